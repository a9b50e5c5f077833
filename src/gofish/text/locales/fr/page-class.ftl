home-teachers = Pour les profs
home-classes = Vos classes
home-class-teach = Votre classe : { $title } ({ $code })
home-class-join = Retour en classe : { $title } ({ $code })
table-in-class = Table { $number }
ending-in-class = La prochaine partie commence dans un instant.

class-classes = Vos classes
class-intro = Les élèves entrent avec un seul code, et vous menez toutes les tables depuis un seul écran.
class-new = Nouvelle classe
class-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-stage-waiting = Pas commencée
class-stage-playing = En cours
class-stage-paused = En pause
class-stage-ended = Séance terminée
class-earlier-tables = Tables ouvertes auparavant
class-earlier-watch = Regarder la table { $number }
class-earlier-manage = Gérer la table { $number }
class-no-key = Cet appareil n'a pas la clé de cette classe. Ouvrez-y le lien du prof.
class-finding = Recherche de la classe…

class-name = Nom de la classe (facultatif)
class-per-table = Élèves par table
class-bots = Robots par table
class-bot-kind = Type de robot
class-limit = Durée
class-no-limit = Sans limite
class-minutes = { $count } min
class-automatic = Former les groupes pour moi
class-automatic-detail = Retardataires compris. Des robots prennent les places libres, et vous pouvez déplacer qui vous voulez.
class-made-up = Noms inventés
class-made-up-detail = Chaque élève reçoit un nom comme Panda, sans taper le sien.
class-open = Ouvrir la classe
class-change = Modifier la classe ou son jeu
class-change-detail = Le code et les élèves restent. Chaque table adopte les nouvelles règles à sa prochaine partie.

class-code = Code de la classe { $letters }
class-code-larger = Afficher le code QR
class-code-smaller = Masquer le code QR
class-unreachable = Pour l'instant, les appareils des élèves n'ont pas accès à cette classe.
class-here = Présents : { $here } sur { $count }
class-time-left = Temps restant
class-nobody = Les élèves s'affichent ici à leur arrivée.
class-without-table = Sans table : { $count }
class-will-be-grouped = Les tables seront attribuées au départ. Touchez un nom pour le déplacer, le changer ou le retirer.
class-how-to-group = Touchez des noms, puis choisissez leur table.
class-game-number = Partie { $number }
class-finished = Terminée
class-as-it-stood = comptée en l'état
class-no-games = Aucune partie n'a été jouée pendant cette séance.
class-stuck = besoin d'aide ?
class-away-bot = hors ligne, un robot joue
class-next-game = prochaine partie
class-on-turn = À son tour
class-won = Victoire
class-comeback = { $name } demande à revenir sur un autre appareil. Vérifiez que son écran affiche { $check }.
class-comeback-doubtful = Son premier appareil est toujours connecté.

class-start = Commencer
class-pause = Pause
class-resume = Reprendre
class-extend = Ajouter { $count } min
class-end = Terminer la séance
class-end-detail = Toutes les parties s'arrêtent maintenant, et sont comptées en l'état.
class-next-lesson = Nouvelle séance
class-regroup = Mélanger les groupes
class-regroup-waiting = De nouveaux groupes remplacent ceux que vous avez formés.
class-regroup-playing = Toutes les parties sont comptées en l'état, et les nouveaux groupes en commencent d'autres.
class-deal-again = Redistribuer à la table { $number }
class-deal-again-detail = Sa partie est comptée en l'état. Les élèves qui attendent cette table entrent en jeu.
class-deal = Distribuer
class-move-to = Placer à la table { $number }
class-move-to-new = Placer à une nouvelle table
class-rename = Renommer
class-new-name = Nouveau nom
class-remove-detail = Un robot finit toute main en cours. Les réponses déjà données restent dans le bilan.
class-more = Plus
class-door = Accepter de nouveaux élèves
class-door-detail = Les élèves déjà dans la classe peuvent toujours demander à revenir.
class-link = Lien du prof
class-link-detail = Il ouvre cette classe sur un autre appareil. Quiconque l'a peut mener la classe et lire le bilan : ne le projetez pas.
class-show = Afficher
class-delete = Supprimer la classe
class-delete-detail = Les noms des élèves, leurs parties et leurs réponses sont effacés du serveur. C'est définitif.
class-delete-confirm = Supprimer définitivement
class-kept =
    Une classe est supprimée après { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } sans utilisation.

class-report = Bilan
class-report-detail = Le bilan montre les erreurs de chaque élève. Si cet écran est projeté, coupez d'abord la projection.
class-report-needs-recall = Les réponses sont notées quand « { page-recall-name } » est activé, et dans les jeux de compléments, comme Faire dix.
class-report-in-play = Les réponses d'une partie sont ajoutées quand elle se termine.
class-lesson = Séance
class-all-lessons = Toutes les séances

class-join-title = Rejoins la classe
class-first-name = Ton prénom
class-name-given = Tu vas recevoir un nom pour jouer.
class-join = Entrer
class-closed = Les nouveaux élèves ne peuvent pas entrer pour l'instant.
class-was-here = J'étais sur un autre appareil
class-who = Qui es-tu ?
class-name-taken = Ce prénom est déjà dans la classe
class-someone-else = Je suis quelqu'un d'autre
class-who-detail = Si tu étais sur un autre appareil, touche ton nom.
class-show-number = Montre ce nombre à ton prof
class-show-number-detail = Ton prof pourra alors te rendre ta place.
class-wait-start = On attend que ton prof lance le jeu
class-wait-table = On attend que ton prof te donne une table
class-wait-next-game = On attend la prochaine partie à ta table
class-ended = La séance est terminée
class-wait-next-lesson = Si ton prof en lance une autre, cette page t'y emmènera.
class-own-score = Parties : { $games }. Victoires : { $wins }. Points : { $points }.
class-paused = Pause
class-paused-detail = Lève les yeux et écoute. Tes cartes t'attendent.
class-not-me = Je ne suis pas { $name }
class-not-me-detail = Cet appareil rend cette place, et tu pourras entrer sous ton nom.
class-not-me-confirm = Rendre la place
