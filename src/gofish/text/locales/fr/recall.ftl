recall-hardest-deck = { $deck } : les mots difficiles
recall-hardest-pairs = { $deck } : les paires difficiles
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Plusieurs paquets

recall-word-is = Cette carte, c'est « { $word } ».
recall-partners-are = « { $card } » va avec « { $partner } ».
recall-sum = { $first } et { $second } font { $total }.
recall-slip-accents = Presque ! Regarde bien les accents.
recall-slip-article = Presque ! Regarde bien l'article.


recall-no-words = Pour réviser des mots, il faut un paquet de mots, et celui-ci n'en a pas.
recall-named-cards = Pour réviser des mots, il faut un jeu où l'on demande une famille, et non une seule carte.
recall-no-cues = Sans leurs mots, ces cartes se ressembleraient. Pour les réviser, il faut une image ou un sens pour chaque mot.
recall-waiting = { $name } répond. Le jeu reprend dans un instant.
recall-not-asked = Personne ne te demande rien pour l'instant.
recall-report-private = Seuls l'élève et son enseignant peuvent voir son bilan.

recall-nameless-deck = Mots
