page-review-tab = Analyse · Go Fish
page-review-tab-of = Analyse : { $game } · Go Fish
page-review-welcome = Analyser une partie
page-review-about = Vois toutes les mains, les indices qu'avaient les robots et les occasions manquées.
page-review-open = Ouvrir une sauvegarde
page-review-drop = Ou dépose le fichier ici. Toute partie finie peut s'enregistrer depuis son analyse, et celles du terminal s'enregistrent toutes seules.
page-review-loading = Analyse de la partie…
page-review-refused-damaged = Ce fichier est endommagé, ou n'est pas une sauvegarde. Choisis-en un autre.
page-review-refused-too-large = Ce fichier est trop volumineux pour être analysé ici. Est-ce bien une sauvegarde ?
page-review-refused-too-long = Cette partie est trop longue pour être analysée ici.

page-review-heading = Analyse : { $game }
page-review-save = Enregistrer
page-review-back = Retour à la table

page-review-controls = Parcourir la partie
page-review-previous = Coup précédent
page-review-next = Coup suivant
page-review-play = Lecture
page-review-pause = Pause
page-review-next-finding = Remarque suivante
page-review-slider = Coup
page-review-counter = { $move }/{ $last }

page-review-move = Coup { $move }
page-review-move-of = Coup { $move } sur { $last }
page-review-before = Avant le premier coup
page-review-how-to-step = Parcours la partie avec la barre ci-dessous, ou avec les flèches gauche et droite. Le drapeau mène à la remarque suivante.
page-review-timeout = Le temps était écoulé : la table a joué ce coup.
page-review-stand-in = Le { page-review-bot } a joué ce coup en remplacement.
page-review-bot-clues = Ce que savait le robot
page-review-clues = Ce qu'on pouvait savoir
page-review-public = Indices publics
page-review-no-clues = Le jeu n'avait révélé à tous aucune de ces cartes.
page-review-private =
    { $you ->
        [yes] Ce que tu voyais
       *[no] Ce que voyait { $name }
    }
page-review-known = Tout ce que le jeu avait montré
page-review-mistake = Point perdu.

page-review-spoken-move = Coup { $move }.
page-review-spoken-line = { $name } : { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] Point perdu. { $title }.
       *[no] { $title }.
    }

page-review-cards = Les cartes
page-review-view = Point de vue
page-review-view-all = Toutes les mains
page-review-view-of =
    { $you ->
        [yes] Vu par toi
       *[no] Vu par { $name }
    }
page-review-bot =
    { $bot ->
        [random] robot farfelu
        [gentle] robot gentil
        [beginner] robot débutant
        [regular] robot moyen
        [expert] robot expert
        [guest] robot invité
       *[other] robot { $bot }
    }
page-review-you = (toi)
page-review-to-play = va jouer
page-review-hand =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
page-review-new-card = { $card }, nouvelle carte
page-review-books = Familles
page-review-team-books =
    { $team ->
        [0] Gagnées par les Étoiles
       *[1] Gagnées par les Lunes
    }
page-review-pond =
    { $count ->
        [0] La pioche est vide
        [one] { $count } carte dans la pioche
       *[other] { $count } cartes dans la pioche
    }

page-review-score = Le score
page-review-axis-deal = donne
page-review-axis-move = coup { $move }
page-review-chart = Graphique du score. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name } : aucun point.
       *[other] { $name } : { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } au coup { $move }

page-review-moments = Les moments décisifs
page-review-on-moments = Le robot expert ne voit que ce que voyait la personne qui jouait. Un coup n'est une erreur que si celui de l'expert était nettement meilleur.
page-review-no-moments = Aucun coup ne se détache.
page-review-players = Le bilan des joueurs
page-review-on-mistakes = Les bons joueurs font souvent exprès de garder un coup sûr pour plus tard, ou de demander l'impossible. Dans ces listes, un coup n'est marqué « Point perdu » que si un point assuré a ensuite été perdu.
page-review-on-bots = Les robots ne voient que leur main et ce qui se joue devant tout le monde.
page-review-winner = victoire
page-review-kind-sure-hit-passed = Coups sûrs laissés de côté
page-review-kind-could-not-hit = Demandes sans espoir
page-review-kind-deducible-claim = Annonces qui se déduisaient
page-review-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
page-review-points-lost = Avec un point perdu : { $count }

page-review-again = Rejouer cette donne
page-review-again-about = Les mêmes cartes, dans le même ordre. Toute la table saura que c'est une donne connue. Qui joue chaque main ?
page-review-again-hand =
    { $you ->
        [yes] Tes cartes
       *[no] Les cartes qu'avait { $name }
    }
page-review-again-person = Une personne
page-review-again-open = Ouvrir la table
page-review-not-utf8 = Pour rejouer cette donne, enregistre le fichier en texte UTF-8, puis rouvre-le.
