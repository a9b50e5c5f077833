page-recall-name = Révision des mots
page-recall-practise = Réviser
page-recall-switch = Cacher les mots
page-recall-detail = Pour demander, tu donnes le mot. Quand on te demande, tu trouves sa carte. Un bilan fait le point.
page-recall-rule = Pour demander, tu donnes le bon mot pour ta carte. Après une erreur, la réponse s'affiche et le jeu continue.
page-recall-not-here = Dans ce jeu, on demande une carte précise. Pour réviser des mots, il faut un jeu où l'on demande une famille.
page-recall-by = Pour demander
page-recall-picking = Choisir la réponse
page-recall-typing = Écrire la réponse
page-recall-column = Mots à retrouver
page-recall-accents = Les accents comptent
page-recall-accents-detail = « eleve » ne suffit pas pour « élève ».
page-recall-articles = Les articles comptent
page-recall-articles-detail = « chat » ne suffit pas pour « le chat ».


page-recall-ask = Demander à { $name }
page-recall-find-partner = Touche une carte pour chercher celle qui va avec.
page-recall-whom = Touche la personne à qui tu veux demander.
page-recall-which-word = Quel est le mot de cette carte ?
page-recall-which-word-in = Quel est le mot de cette carte en { $language } ?
page-recall-which-partner = Qu'est-ce qui va avec cette carte ?
page-recall-which-number = { $number } et combien font { $total } ?
page-recall-your-answer = Ta réponse
page-recall-send = Demander
page-recall-dont-know = Je ne sais pas
page-recall-hint = Demande à { $name } la carte qui va avec « { $card } ».


page-recall-tap = Tu l'as ? Touche sa carte.
page-recall-go-fish = Pioche !
page-recall-none = Je ne l'ai pas
page-recall-again = Réécouter
page-recall-answering = { $name } répond…


page-recall-right = Bravo ! { $answer }
page-recall-not-quite = Bien essayé !
page-recall-go-on = Continuer
page-recall-asking-you = { $name } a une question pour toi !
page-recall-your-turn = C'est à toi, les autres t'attendent.
page-recall-sum = { $first } et { $second } font { $total }
page-recall-pair = { $first } et { $second }
page-recall-report = Bilan
page-recall-your-report = Ton bilan
page-recall-report-of = Bilan : { $name }
page-recall-reports = Tes bilans de révision
