terminal-opening = Go Fish : { $title }.
terminal-title = { $title }.
terminal-known-deal = C'est une donne connue.
terminal-playing = À table : { $players }.
terminal-bot = { $name } (robot { $kind })
terminal-bot-kind =
    { $kind ->
        [random] farfelu
        [gentle] gentil
        [beginner] débutant
        [regular] moyen
        [expert] expert
        [guest] invité
       *[other] { $kind }
    }
terminal-resumed-rules = Une partie reprise garde ses règles et ses joueurs.
terminal-own-bot-replaced = Un robot de cette partie n'est pas fourni avec le jeu et n'a pas été nommé avec --bots. Un robot moyen le remplace.
terminal-nothing-to-resume = Il n'y a aucune partie à reprendre.
terminal-displaced = La partie qui était dans ce fichier est maintenant dans { $file }.
terminal-earlier-game = Pour la partie d'avant, ajoute { $flag }
terminal-saved = La partie est enregistrée. Pour la reprendre : { $command }
terminal-to-review = Pour analyser la partie : { $command }
terminal-games-won = Parties gagnées : { LIST($tallies, separator: ", ") }.
terminal-play-again = On rejoue ? La donne passe à gauche. ({ typing-words-yes } ou { typing-words-no })

terminal-cannot-read = Impossible de lire { $file } : { $reason }.
terminal-cannot-open = Impossible d'ouvrir { $file }. { $error }
terminal-cannot-save = Impossible d'enregistrer la partie dans { $file } : { $reason }.
terminal-not-saved-over = { $error } Le fichier ne sera pas écrasé.
terminal-play-goes-on = { $error } Le jeu continue, avec un nouvel essai d'enregistrement après chaque coup.
terminal-file-trouble =
    { $code ->
        [ENOENT] fichier ou dossier introuvable
        [EACCES] accès refusé
        [EISDIR] c'est un dossier
        [ENOSPC] le disque est plein
       *[other] { $reason }
    }

terminal-first-ask = Fais une demande (par exemple : { $example }), ou tape { typing-words-help }.
terminal-try-help = Tape { typing-words-help } pour voir ce que tu peux écrire.
terminal-ask-or-claim = Demande, ou annonce.
terminal-must-claim = Plus rien à demander, tu dois annoncer : tape { typing-words-claim }.
terminal-must-pass = Tu n'as plus de cartes. Passe le tour à { LIST($names, type: "or") } : tape { $example }.
terminal-may-pass = Demande, annonce, ou passe le tour à { LIST($names, type: "or") } : tape { $example }.
terminal-claim-or-pass = Annonce, ou passe le tour à { LIST($names, type: "or") } : tape { $example }.
terminal-seconds =
    { $count ->
        [one] Tu as { $count } seconde.
       *[other] Tu as { $count } secondes.
    }
terminal-countdown = encore { $count } s
terminal-also-a-card = « { $word } » est aussi une carte. Pour la demander, tape : { $example }
terminal-page-more = Appuie sur Entrée pour la suite.
terminal-page-back = Appuie sur Entrée pour revenir à la table.

terminal-hand-over = À { $name } de jouer. { $name }, appuie sur Entrée à l'abri des regards.
terminal-others-may-claim = Les autres peuvent d'abord taper { typing-words-claim }.
terminal-look-alone = { $name }, appuie sur Entrée à l'abri des regards.
terminal-hide-cards = Appuie sur Entrée pour cacher tes cartes.

terminal-offer-claim = Tape { typing-words-claim } pour annoncer, ou appuie sur Entrée pour continuer.
terminal-stop-to-claim = Appuie sur Entrée pour arrêter la table et annoncer.
terminal-table-waits = La table attend. Tape { typing-words-claim }, ou appuie sur Entrée pour continuer.
terminal-only-claim = Ce n'est pas ton tour : tu peux seulement annoncer.
terminal-who-claims = Qui annonce : { LIST($names, type: "or") } ?
terminal-not-a-claimer = Ce n'est aucun de ces noms : l'annonce est annulée.
terminal-claim-which = Qu'annonces-tu : { LIST($families, type: "or") } ? (ou { typing-words-cancel })
terminal-claim-who-has = Qui a { $card } : { LIST($names, type: "or") } ? (ou { typing-words-cancel })
terminal-claim-teammates = Nomme quelqu'un de ton équipe : { LIST($names, type: "or") }.
terminal-claim-summary = Tu annonces { $family } : { LIST($holdings, separator: " ; ") }.
terminal-claim-confirm = Faire cette annonce ? ({ typing-words-yes } ou { typing-words-no })
terminal-claim-cancelled = L'annonce est annulée.

terminal-help-ask = Pour demander, tape un nom et ce que tu veux. S'il n'y a qu'un adversaire, le nom est inutile.
terminal-help-example = Par exemple : { $example }
terminal-help-claim = { typing-words-claim } : une annonce pas à pas. Tape { typing-words-cancel } pour renoncer.
terminal-help-claim-in-full = { $example } : une annonce en une ligne. Tes cartes y sont ajoutées.
terminal-help-pass = { typing-words-pass } NOM : passer le tour quand tu n'as plus de cartes.
terminal-help-pass-on = { typing-words-pass } NOM : passer le tour après une annonce exacte, ou quand tu n'as plus de cartes.
terminal-command-hand = { typing-words-hand } : tes cartes.
terminal-command-score = { typing-words-score } : les familles, les scores et la taille des mains.
terminal-command-last = { typing-words-last } : la dernière demande et sa réponse.
terminal-command-history = { typing-words-history } : tout depuis le début, si la table le permet.
terminal-command-hint = { typing-words-hint } : un coup à jouer, et pourquoi.
terminal-command-clues = { typing-words-clues } : ce que le jeu a révélé à tout le monde.
terminal-command-rules = { typing-words-rules } : les règles de cette table.
terminal-command-quit = { typing-words-quit } : partir. La partie est enregistrée après chaque coup.

terminal-rules-section = { $heading } : { LIST($sentences, separator: " ") }
terminal-no-hand-showing = Aucune main n'est affichée.
terminal-nobody-asked = Personne n'a encore rien demandé.
terminal-only-latest = À cette table, on ne peut revoir que la dernière demande.
terminal-no-hints = Cette table joue sans conseils.
terminal-no-hints-without-history = Il n'y a pas de conseils quand on ne peut revoir que la dernière demande (--history last).
terminal-nothing-to-do = Tu n'as rien à faire pour l'instant.

terminal-no-cards = Tu n'as pas de cartes.
terminal-hand = Ta main : { $cards }.
terminal-jokers-held =
    { $count ->
        [one] un joker
       *[other] { count-in-words } jokers
    }
terminal-hand-heading = Ta main :
terminal-hand-family = { CAPITAL($family) } : { LIST($cards, separator: ", ") }.
terminal-hand-lacks = Il te manque { $cards }.

terminal-glance-pond = Pioche : { $count }.
terminal-glance-cards = Cartes : { LIST($tallies, separator: ", ") }.
terminal-glance-score = Score : { LIST($tallies, separator: ", ") }.
terminal-your-team = { $team } (ton équipe)
terminal-score-for = { $score } ({ $families })
terminal-score-player =
    { $count ->
        [one] { $name } : { $score }, { $count } carte en main.
       *[other] { $name } : { $score }, { $count } cartes en main.
    }
terminal-score-pond =
    { $count ->
        [one] Pioche : { $count } carte.
       *[other] Pioche : { $count } cartes.
    }
terminal-score-team = { $team } ({ $players }) : { $score }.
terminal-score-void = À personne : { $families }.

terminal-board-known-deal = (donne connue)
terminal-board-pond =
    { $count ->
        [0] Pioche vide
       *[other] Pioche { $count }
    }
terminal-board-team = { $team } : { $score }
terminal-board-void = À personne :
terminal-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
terminal-speaker = { $name } :
terminal-joker = joker
terminal-face-joker = JK
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] N
    }
terminal-held-heading = { $family } :
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = il manque { LIST($cards, "the", separator: ", ") }
terminal-see-lacking = (Tape { typing-words-hand } pour voir ce qui te manque.)

terminal-rules-games = Jeux (gofish rules JEU en explique un ; gofish play --preset JEU le lance)
terminal-rules-house-rules = Règles maison (--rule CLÉ=VALEUR), avec la valeur par défaut en premier
terminal-rules-a-file = un fichier
terminal-rules-a-number = un nombre

terminal-review-heading =
    { $count ->
        [one] Analyse : { $title }, { $count } coup.
       *[other] Analyse : { $title }, { $count } coups.
    }
terminal-review-players = Joueurs : { $players }.
terminal-review-open = Toutes les mains sont visibles.
terminal-review-seen-by =
    { $you ->
        [yes] Tu ne vois que ce que tu voyais en jouant.
       *[no] Tu ne vois que ce que voyait { $name }.
    }
terminal-review-move = Coup { $number } sur { $last } : { $title }.
terminal-review-timeout = Le temps était écoulé : la table a joué ce coup.
terminal-review-stand-in = Un robot { $kind } a joué ce coup en remplacement.
terminal-review-clues = Indices publics : { $clues }
terminal-review-own-view =
    { $you ->
        [yes] Ce que tu voyais : { $clues }
       *[no] Ce que voyait { $name } : { $clues }
    }
terminal-review-known = Ce que le jeu avait montré à tout le monde avant ce coup :
terminal-review-nothing-known = Encore rien.
terminal-review-finding =
    { $mistake ->
        [yes] Erreur. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Coup { $number }. { $finding }
terminal-review-hand = En main, { $name } : { $cards }.
terminal-review-no-cards = aucune carte
terminal-review-jokers =
    { $count ->
        [one] { $count } joker
       *[other] { $count } jokers
    }
terminal-review-families = { LIST($families, separator: " ; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side } : { $score }.
       *[other] { $side } : { $score }, en marquant { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] à la donne
       *[other] au coup { $number }
    }
terminal-review-chart = Le score, de la donne au dernier coup :
terminal-review-play-again = Pour rejouer cette donne : gofish play --deal FICHIER
terminal-review-no-such-player = { $typed } ne désigne pas une personne précise. Choisis { LIST($names, type: "or") }.
terminal-review-last-move = Les coups vont jusqu'à { $last }.
terminal-review-no-findings = Il n'y a plus de remarques après ce coup.
terminal-review-prompt = Entrée : suite, { typing-words-review-back } : retour, { typing-words-review-finding } : remarque, { typing-words-review-summary } : bilan, ? : aide, { typing-words-review-quit } : quitter

terminal-review-key-next = Entrée ou { typing-words-review-next }
terminal-review-help-next = le coup suivant
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = le coup précédent
terminal-review-key-number = 12
terminal-review-help-number = aller au coup 12 ; 0 est la donne, et { typing-words-review-end } le dernier coup
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = la remarque suivante, comme un coup sûr laissé de côté
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = tous les indices publics avant ce coup
terminal-review-key-as = { typing-words-review-as } NOM
terminal-review-help-as = ne voir que ce que voyait cette personne
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = montrer toutes les mains
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = les moments décisifs de chaque joueur
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = le résultat, le score et les remarques par joueur
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = quitter
