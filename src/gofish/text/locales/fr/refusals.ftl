refusal-name-blank = Un nom doit avoir au moins une lettre, un chiffre ou un symbole.
refusal-name-too-long = Un nom ne peut pas dépasser { $most } caractères.
refusal-name-unprintable = Un nom ne peut pas contenir de caractères de contrôle : { $name }.
refusal-bad-picture = Choisis une des images proposées.

refusal-unknown-bot = Aucun robot ne s'appelle { $given }. Les robots sont : { $names }.
refusal-deal-players = Cette donne est pour { $players } joueurs, et non { $count }.
refusal-unseats = { $name } n'aurait plus de place.
refusal-teacher-only = Pour changer le jeu d'une classe, il faut en être responsable.
refusal-class-too-large = Une classe ne peut pas avoir plus de { $most } tables.
refusal-seats-empty =
    { $count ->
        [one] Il reste { $count } place libre. Attends quelqu'un, ou ajoute un robot.
       *[other] Il reste { $count } places libres. Attends des joueurs, ou ajoute des robots.
    }
refusal-already-started = La partie a déjà commencé à cette table.

refusal-host-only = Il faut être l'hôte pour faire cela.
refusal-present-only = Il faut être à la table pour faire cela.
refusal-seated-only = Il faut avoir une place pour faire cela.
refusal-own-seat-only = Seule la personne qui occupe cette place peut faire cela.
refusal-hosting-computer-only = Cela ne peut se faire que sur l'ordinateur qui héberge le jeu.

refusal-table-full = Toutes les places de cette table sont prises.
refusal-no-seat = Cette place n'existe pas à cette table.
refusal-seat-taken = Cette place est prise.
refusal-nobody-there = Personne n'occupe cette place.
refusal-queue-full = Trop de monde demande déjà une place.
refusal-no-longer-asking = Cette personne ne demande plus de place.
refusal-no-room = Ce jeu ne peut pas accueillir une personne de plus.
refusal-still-here = { $name } est toujours là.
refusal-not-a-bot = Seule la place d'un robot peut être cédée.
refusal-not-until-next-game = Cette place ne peut pas être cédée avant la prochaine partie.

refusal-transfer-pending = Quelqu'un demande déjà cette place.
refusal-transfer-lapsed = Cette demande de place a expiré.
refusal-another-must-answer = C'est à quelqu'un d'autre de répondre à cette demande.
refusal-only-they-can-answer = C'est à { $name } de répondre, sauf après { $seconds } secondes d'absence.
refusal-device-has-no-place = Cet appareil n'a plus de place à cette table.
refusal-seat-moved = { $name } joue maintenant sur un autre appareil.
refusal-not-approved = Ta demande de place n'a pas été acceptée.
refusal-removed = Tu n'as plus de place à cette table.
refusal-too-many-windows = Cette place est ouverte dans trop de fenêtres.

refusal-not-started = La partie n'a pas encore commencé.
refusal-not-over = La partie n'est pas encore finie.
refusal-deal-unfinished = On ne peut rejouer que la donne d'une partie finie.
refusal-moved-on = Le jeu a avancé. Regarde à nouveau, puis joue.
refusal-cannot-claim = Tu ne peux pas annoncer pour l'instant.
refusal-held = { $name } fait une annonce. Le jeu reprend dans un instant.
refusal-hold-used = La table ne t'attend plus, mais tu peux encore annoncer.
refusal-hints-off = Cette table joue sans conseils.
refusal-no-record-yet = Il n'y a pas de sauvegarde avant la fin de la partie.
refusal-no-record = Cette partie ne figure pas parmi les parties finies de cette table.
refusal-too-long-to-review = Cette partie est trop longue pour être analysée dans le navigateur. Essaie `gofish review FILE`.

refusal-not-found = Il n'y a rien à cette adresse.
refusal-no-table = Aucune table n'a ce code. Les tables ferment après { $days } jours sans jouer.
refusal-damaged-table = La sauvegarde de cette table est endommagée et ne peut pas être ouverte.
refusal-connection-closed = Cette connexion à la table est fermée.
refusal-no-invitation = Les invités ne peuvent pas joindre ce serveur tant que les téléphones ne sont pas autorisés.
refusal-no-network = Cet ordinateur n'est sur aucun réseau. Connecte-le au Wi-Fi, puis réessaie.
refusal-bad-host = Ce serveur ne répond pas au nom { $name }. La personne qui le gère peut l'autoriser avec --allow-host ou --public-url.
refusal-bad-origin = Les pages d'autres sites ne peuvent pas utiliser ce serveur.

refusal-too-many-requests = Trop de requêtes à la fois. Attends un instant, puis réessaie.
refusal-too-many-openings = Trop de tables ont été ouvertes d'ici. Attends un peu, puis réessaie.
refusal-too-many-guesses = Trop de mauvais codes ont été essayés d'ici. Attends un peu, puis réessaie.
refusal-too-many-pages = Trop de pages sont ouvertes depuis cette adresse.
refusal-too-many-players = Ce serveur ne peut pas accueillir plus de joueurs.
refusal-too-many-tables = Ce serveur ne peut pas ouvrir plus de tables. Réessaie plus tard.
refusal-storage-limit =
    Ce serveur manque de place : il conserve { $games ->
        [one] { $games } partie
       *[other] { NUMBER($games) } parties
    } et sa limite (storage_mb) est de { $limit } Mo. Les parties en cours continuent. Préviens la personne qui le gère.
refusal-too-many-onlookers = Cette table ne peut pas accueillir plus de spectateurs.
refusal-too-large = C'est trop volumineux : la limite est de { NUMBER($limit) } Kio.
refusal-too-slow = La requête a mis trop de temps à arriver.
refusal-too-much-work = Cela demande plus de travail que le serveur n'en permet.
refusal-busy = Le serveur est occupé. Réessaie dans un instant.
refusal-too-busy-for-a-table = Le serveur est trop occupé pour ouvrir une autre table. Réessaie dans une minute.
refusal-worker-unstarted = Le processus de calcul du serveur n'a pas pu démarrer ({ $cause }). Réessaie.
refusal-worker-died = Le processus de calcul du serveur s'est arrêté avec le code { $code }. Réessaie.
refusal-storage-failed = Le stockage du serveur a échoué ({ $cause }) : rien n'a été modifié. Préviens la personne qui le gère, puis réessaie.
refusal-server-error = Le serveur a rencontré un problème.
