recall-hardest-deck = { $deck }: palavras mais difíceis
recall-hardest-pairs = { $deck }: pares mais difíceis
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Vários baralhos

recall-word-is = Esta carta é “{ $word }”.
recall-partners-are = “{ $card }” combina com “{ $partner }”.
recall-sum = { $first } mais { $second } dá { $total }.
recall-slip-accents = Quase! Olhe os acentos.
recall-slip-article = Quase! Olhe o artigo.

recall-no-words = A memorização precisa de um baralho de palavras, e este não tem nenhuma.
recall-named-cards = A memorização precisa de um jogo em que se pede uma família, e não uma carta só.
recall-no-cues = Com as palavras escondidas, estas cartas ficariam iguais. Para a memorização, dê a cada palavra uma figura ou um significado.
recall-waiting = { $name } está respondendo. O jogo já continua.
recall-not-asked = Ninguém está pedindo nada para você agora.
recall-report-private = Só a própria pessoa e quem dá a aula podem ver esse relatório.

recall-nameless-deck = Palavras
