page-puzzles = Énigmes
page-puzzles-about = Chacune vient d'une partie et se résout sans deviner. Trouve du premier coup pour gagner une étoile.
page-puzzles-all = Toutes les énigmes
page-puzzles-making = On pêche une énigme…
page-puzzles-solve = Résoudre
page-puzzles-look-again = Revoir
page-puzzles-level = Niveau { $level }
page-puzzles-number = Nº { $number }
page-puzzles-stars = Étoiles : { $count } sur { $most }

page-puzzles-daily = L'énigme du jour
page-puzzles-daily-about = La même pour tout le monde. Facile le lundi, difficile le dimanche.
page-puzzles-daily-solved = Résolue ! Il y en aura une autre demain.
page-puzzles-streak = { $days } jours de suite
page-puzzles-kind-who = Qui a forcément un sept ?
page-puzzles-kind-hit = Trouve le coup sûr
page-puzzles-kind-claim = Fais l'annonce
page-puzzles-about-who = Écoute les demandes et compte les cartes.
page-puzzles-about-hit = Le jeu classique d'abord, puis Literature dès le niveau 3.
page-puzzles-about-claim = Literature : dis qui a chaque carte d'une demi-couleur.
page-puzzles-own = Tirées de tes parties
page-puzzles-own-about = Quand tu manques à Literature une annonce que tu pouvais déduire, elle revient ici en énigme.
page-puzzles-own-waiting =
    { $count ->
        [one] { $count } annonce manquée attend un nouvel essai.
       *[other] { $count } annonces manquées attendent un nouvel essai.
    }
page-puzzles-own-done = Tu as revu toutes tes annonces manquées.
page-puzzles-game-gone = Cette énigme vient d'une partie qui n'est pas sur cet appareil.

page-puzzles-rules = Les règles utiles
page-puzzles-table = La table maintenant
page-puzzles-cards-now = Leur nombre de cartes maintenant
page-puzzles-pond = Pioche
page-puzzles-hand = Ta main maintenant
page-puzzles-your-team = Les cartes de ton équipe maintenant
page-puzzles-opponents = Les cartes de tes adversaires maintenant
page-puzzles-held = Tu as
page-puzzles-not-held = Tu n'as pas
page-puzzles-left = Encore en jeu
page-puzzles-notes = Tes notes
page-puzzles-notes-about = Touche une case une fois pour « non », deux fois pour « oui ».
page-puzzles-mark-blank = sans marque
page-puzzles-mark-no = non
page-puzzles-mark-yes = oui

page-puzzles-answer = Ta réponse
page-puzzles-ask-what = Demander quoi ?
page-puzzles-ask-whom = À qui ?
page-puzzles-check = Vérifier
page-puzzles-hint = Indice
page-puzzles-show = Voir la réponse
page-puzzles-hint-clues =
    { $clues ->
        [1] Regarde la demande { $clues }.
       *[other] Regarde les demandes { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] D'après la demande { $clues }
       *[other] D'après les demandes { $clues }
    }
page-puzzles-hint-count = Compte les cartes de chaque main.
page-puzzles-result-star = Du premier coup !
page-puzzles-result-solved = C'est ça !
page-puzzles-result-tried = Pas tout à fait. Essaie encore.
page-puzzles-result-shown = La réponse
page-puzzles-also = Autre bonne réponse : { $text }
page-puzzles-next = Énigme suivante
page-puzzles-next-level = Passer au niveau { $level }
page-puzzles-same-level = Une autre du même niveau
page-puzzles-more = D'autres énigmes
