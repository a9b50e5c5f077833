page-language = Langue
page-facts = { LIST($facts, separator: ", ") }
page-name = Go Fish
page-front = Accueil
page-brand = Go Fish : accueil
page-pages = Pages
page-to-light = Passer en clair
page-to-dark = Passer en sombre
page-close = Fermer
page-cancel = Annuler
page-save = Enregistrer
page-back = Retour
page-dismiss = Masquer
page-try-again = Réessayer
page-problem = Ça n'a pas mordu
page-offline = Le jeu ne répond pas. Vérifie la connexion, puis réessaie.
page-failed = Le serveur n'a pas pu le faire (erreur { $status }).
page-dropped = La connexion a été coupée. Ta partie est conservée.
page-in-line =
    { $ahead ->
        [0] On attend le serveur…
       *[other] Le serveur est occupé, tu es dans la file d'attente. Devant toi : { $ahead }.
    }
page-hold-down = Adultes : maintenez ce bouton appuyé.
page-joker-red = JOKER ROUGE
page-joker-black = JOKER NOIR
page-decks = Paquets
page-review = Analyse
page-window = { $title } · Go Fish
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
page-file-unopened = Cela ne s'ouvre pas comme un fichier. Choisissez-le de nouveau, ou prenez-en un autre.
