home-play-now = Jouer
home-bubble = As-tu des sept ?
home-ways = Façons de jouer
home-friends = Jouer entre amis
home-friends-detail = Un téléphone par personne
home-child-detail = Des images, une voix : rien à lire
home-choose = Choisir un jeu
home-words = Vos propres mots
home-words-detail = Une liste à jouer ou à imprimer
home-promise = Sans compte, sans messagerie, sans pistage.
home-code = Tu as un code ?
home-code-unknown = Vérifie les lettres. Aucune table ni aucune classe n'a ce code. Si elles sont justes, il n'est peut-être plus valable.
home-join = Entrer
home-earlier = Autres tables
home-tables = Tes tables
home-back-to = Reprendre : { $game }, table { $code }
setup-title = Préparer une table
setup-game = Jeu
setup-deck = Paquet
setup-house-rules = Règles maison
setup-settings = Réglages de la table
setup-as-usual = Comme d'habitude
setup-class = Jouer avec une classe
setup-print = Imprimer ce paquet
setup-open = Ouvrir la table
setup-deal = Distribuer
setup-shelf-teams = En deux équipes
setup-shelf-named = Demander une carte précise
setup-ask-by = Mot à demander
setup-families = Familles en jeu
setup-all = Toutes ({ $count })
setup-random = { $count } au hasard
setup-person = Une personne
setup-bot = Robot
setup-friend = Ami
setup-this-device = Sur cet appareil
setup-by-link = Par lien, ou sur cet appareil
setup-fewer = Moins de joueurs
setup-more = Plus de joueurs
setup-seat = Place { $number }
setup-out-of-date = Certains de ces choix ne sont plus proposés.
setup-drop-rule = Retirer l'ancienne règle
setting-children = Jeunes enfants
setting-children-detail = De grandes cartes, une voix, et on touche pour donner et piocher.
setting-children-rule = Touche tes cartes pour les donner, et la pioche pour piocher.
setting-open = Cartes sur table
setting-open-detail = Les joueurs voient les cartes des autres. Pas les robots ni les spectateurs.
setting-silent = Silence
setting-silent-detail = Ni paroles ni sons, à part les demandes.
setting-hints = Conseils
setting-hints-detail = On peut demander quoi jouer, ou ce que le jeu a révélé.
setting-no-hints = Sans conseils
setting-no-hints-rule = Cette table joue sans conseils.
setting-pace = Rythme
setting-slow = Lent
setting-normal = Normal
setting-fast = Rapide
setting-timer = Temps par tour
setting-timer-off = Illimité
setting-timer-label = { $seconds } s par tour
setting-history = Historique
setting-history-all = Toute la partie
setting-history-last = La dernière demande
setting-history-label = Dernière demande seule
setting-history-rule = Tu peux revoir la dernière demande et sa réponse, rien de plus.
setting-known-deal = Donne connue
setting-known-deal-rule = Cette donne a déjà été jouée : quelqu'un se souvient peut-être des cartes.
setting-heading = À cette table
home-choose-detail =
    { $count ->
        [one] { $count } jeu, et tes règles maison
       *[other] { $count } jeux, et tes règles maison
    }
home-code-length =
    { $count ->
        [one] Le code d'une table a { $count } lettre.
       *[other] Le code d'une table a { $count } lettres.
    }
setup-shelf-plain = Jeux de pêche
setup-rules-changed =
    { $count ->
        [one] { $count } règle modifiée
       *[other] { $count } règles modifiées
    }
setup-column = { $heading } ({ $word })
setup-column-number = Colonne { $number }
setting-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
setting-timer-rule = Après { setting-seconds }, la table demande ou passe au hasard à ta place.

clash = Impossible de combiner { $first } avec { $others }. { $reason }
clash-with-rule = « { $label } : { $value } »
clash-with-own-rule = { $rule } (une règle du jeu « { $game } »)
clash-with-teams = un jeu en équipes
clash-with-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
clash-with-deck = le paquet « { $deck } »
clash-because-book_size = Ses familles ont un nombre impair de cartes.
clash-because-scoring = Il n'a ni as, ni rois, ni dames, ni valets.
clash-because-high-double = Il n'a pas de demi-couleurs de gros.
clash-because-pair_with = Ses familles n'ont pas toutes un complément.
clash-because-jokers = Il a déjà ses jokers.
clash-because-hand_size = Il ne resterait aucune carte pour la pioche.
clash-use-rule = Choisir { $rule }
clash-use-deck = Choisir le paquet « { $deck } »
setup-after-claim-team = Une annonce exacte te donne le tour, que tu peux passer à un partenaire. Toute autre annonce le donne à l'équipe adverse.
