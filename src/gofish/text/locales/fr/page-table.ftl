table-label = La table
table-menu = Menu
table-mute = Couper le son
table-watching = Tu regardes
table-hand = Ta main
table-wild-jokers = jokers
table-pond-empty = Vide
table-void = À personne
table-late = Temps écoulé
table-lucky = Bonne pioche !
table-pair = Paire !
table-book = Famille !
table-bot-plays = robot
table-away = pas là
table-on-turn = joue
table-other = Autre…
table-other-label = Autres demandes possibles
table-claim = Annoncer
table-hint = Conseil
table-memory = Aide-mémoire
table-recover = Une de ces places est à toi ?
table-seconds = { $seconds } s
table-move-unsure = Le jeu ne répond pas. Ton coup peut encore arriver ; sinon, rejoue-le.
table-too-late = Trop tard : le jeu avait déjà avancé.
table-claiming = { $name } fait une annonce.
table-drawn = Pioché par { $name } : { $cards }.
table-laid = Posé par { $name } : { $family }.
prompt-card = Touche une carte pour la demander.
prompt-family =
    { $unit ->
        [half-suit] Choisis d'abord une demi-couleur.
       *[family] Choisis d'abord une famille.
    }
prompt-card-for = Touche la carte à demander à { $name }.
prompt-whom = À qui demander { FORM($what, "some") } ?
prompt-pass = Plus de cartes ! À qui passes-tu le tour ?
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Choisis une demi-couleur, ou un partenaire à qui passer le tour.
       *[family] Choisis une famille, ou un partenaire à qui passer le tour.
    }
prompt-claim-or-pass = Fais une annonce, ou choisis un partenaire à qui passer le tour.
prompt-claim = Plus rien à demander : fais une annonce.
prompt-child-turn = { $turn } Touche une carte.
offer-ask = Demander { FORM($what, "some") } à { $name }
offer-pass = Passer le tour à { $name }
picker-family = Que demander ?
picker-card = Quelle carte demander ?
picker-yours = À toi
picker-bluff = Bluff
picker-bluff-label = Bluff : { $card }, déjà dans ta main
table-double = Deux points
advice-not-now = Demande un conseil quand c'est ton tour.
advice-none = Rien à conseiller pour l'instant.
advice-choose = Je choisis
advice-play = Jouer ce coup
advice-about-you = Ce que les autres savent de toi
advice-has = Possède
advice-lacks = N'a pas
advice-nothing = On ne sait rien.
advice-public = Seulement ce que tout le monde pouvait déduire en écoutant.
history-title = Historique
history-last = À cette table, tu ne peux revoir que la dernière demande.
history-order = Le plus récent d'abord.
table-rules-title = { $game } : les règles
claim-title = Faire une annonce
claim-not-held = La table ne t'attend pas : le jeu peut avancer.
claim-which =
    { $unit ->
        [half-suit] Quelle demi-couleur ?
       *[family] Quelle famille ?
    }
claim-you-hold = Tu en as { $count }
claim-in-hand = Dans ta main
claim-check = Vérifier l'annonce
claim-unplaced = Dis d'abord qui a cette carte : { $card }.
claim-final = Une annonce est définitive.
claim-send = Annoncer
claim-moved-on = Le jeu a avancé. Vérifie à nouveau l'annonce.
claim-missed = Le jeu a avancé avant ton annonce.
menu-invite = Inviter à la table { $code }
menu-stop = Arrêter cette partie
menu-stop-title = Arrêter cette partie ?
menu-stop-detail = Elle s'arrête pour tout le monde, personne ne gagne, et la table revient au salon.
menu-stop-confirm = Arrêter la partie
menu-give-up = Céder ma place
menu-give-up-title = Céder ta place ?
menu-give-up-name = { $name } cède sa place
menu-give-up-name-title = { $name } cède sa place ?
menu-give-up-detail = Un robot prend la place pour de bon. Pour revenir plus tard, ferme simplement la page.
menu-give-up-confirm = Céder la place
menu-voice = Voix
menu-voice-detail = Lire tout haut ce qui se dit à table.
menu-sounds = Sons
menu-sounds-detail = Des ploufs et des clochettes.
menu-at-once = Sans attente
menu-at-once-detail = Montrer chaque coup aussitôt.
menu-night = Nuit
menu-night-detail = Couleurs sombres.
menu-keys = Touches : ← → pour choisir une carte ou un joueur, Entrée pour valider, Échap pour revenir, ↑ ↓ pour passer des joueurs à ta main.
ending-tie = Égalité !
ending-you = Tu as gagné !
ending-name = { $name } a gagné !
ending-your-team = Ton équipe a gagné !
ending-you-share = Tu partages la victoire !
ending-shared = Victoire partagée !
ending-again = Rejouer
ending-name-deals = { $name } peut redistribuer.
ending-host-deals = L'hôte peut redistribuer.
ending-next-game = Partie suivante
ending-to-lobby = Aller au salon
ending-grown-ups = Pour les adultes
ending-review = Analyser la partie
ending-change = Changer de jeu ou de joueurs
ending-download = Télécharger la sauvegarde
table-said = { $name } : { $text }
table-seconds-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }

table-pond = La pioche : { $cards }
table-pond-fish = Piocher : { $cards }
table-group = { $family } : { $cards }
table-group-give = Donner { $family } : { $cards }

prompt-fish = Touche la pioche.
prompt-child-whom = Qui a { FORM($what, "some") } ? Touche un joueur.
prompt-give-one =
    { FORM($family, "gender") ->
        [masculine] Touche ton { $family } pour le donner.
        [feminine] Touche ta { $family } pour la donner.
       *[other] Touche ta carte « { $family } » pour la donner.
    }
prompt-give-all = Touche tes { FORM($family, "cards") } pour les donner.

claim-held = La table t'attend. { $clock }
claim-place = { CAPITAL($family) } : qui a quoi ?
claim-confirm = { CAPITAL($family) } : annoncer ainsi ?
claim-mate-has =
    { $count ->
        [one] { $name } a { $count } carte.
       *[other] { $name } a { $count } cartes.
    }
ending-team =
    { $team ->
        [0] Les Étoiles ont gagné !
       *[1] Les Lunes ont gagné !
    }
ending-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ending-score = Score
table-no-voice = Cet appareil n'a pas de voix en { $language } : ces mots ne seront pas lus.
