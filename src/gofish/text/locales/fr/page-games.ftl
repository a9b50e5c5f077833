page-games = Tes parties
page-games-tab = Tes parties · { page-name }
page-games-about = Ces parties ne sont gardées que dans ce navigateur. Pour les mettre sur un autre appareil ou les donner à ton club, enregistre-les dans un fichier.
page-games-loading = Recherche de tes parties…
page-games-none = Chaque partie que tu termines sera ici, avec son analyse.
page-games-play = Faire une partie
page-games-add = Ajouter des fichiers
page-games-save-all = Tout enregistrer
page-games-list = Parties
page-games-standings = Classement
page-games-game = Jeu
page-games-all = Tous les jeux
page-games-since = Depuis le
page-games-none-match = Aucune partie sur cette période.
page-games-more = Voir les parties précédentes
page-games-undated = Sans date
page-games-won = Victoire
page-games-review = Analyse : { $game }, { $date }
page-games-review-file = Analyser une partie à partir d'un fichier
page-games-save = Enregistrer dans un fichier : { $game }, { $date }
page-games-remove = Retirer : { $game }, { $date }
page-games-remove-title = Retirer cette partie ?
page-games-remove-text = Elle disparaîtra de cet appareil et du classement. Seul un fichier enregistré pourra la ramener.
page-games-remove-yes = Retirer
page-games-added =
    { $count ->
        [0] Aucune partie ajoutée.
        [one] 1 partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
page-games-repeats =
    { $count ->
        [one] 1 était déjà là et ne compte qu'une fois.
       *[other] { $count } étaient déjà là et ne comptent qu'une fois.
    }
page-games-left-out = Laissé de côté dans { $file } : { $why }
page-games-too-large = C'est trop grand pour être ouvert ici.
page-games-unknown-file = Ce fichier de parties est abîmé, ou vient d'une version plus récente.
page-games-storage-blocked = Ce navigateur ne permet pas de garder les parties. Il est peut-être en navigation privée.
page-games-storage-full = Cet appareil n'a plus de place pour d'autres parties. Enregistre-les dans un fichier, puis retires-en quelques-unes.
page-games-gone = Cette partie n'est pas gardée sur cet appareil.
page-games-after =
    { $count ->
        [one] Après { $count } partie
       *[other] Après { $count } parties
    }
page-games-only-bots = Seuls des robots ont joué ces parties, et ils ne sont pas classés.
page-games-column-name = Nom
page-games-column-games = Parties
page-games-column-wins = Victoires
page-games-column-claims-right = Annonces justes
page-games-column-claims-wrong = Annonces fausses
page-games-column-rating = Cote
page-games-on-ratings = Tout le monde commence à 1000. Une victoire compte plus contre des adversaires solides, et la cote reste prudente tant qu'elle repose sur peu de parties.
