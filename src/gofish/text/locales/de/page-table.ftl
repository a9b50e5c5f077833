table-label = Der Tisch
table-menu = Menü
table-mute = Ton aus
table-watching = Du schaust zu
table-hand = Deine Hand
table-wild-jokers = Joker
table-pond-empty = Leer
table-void = Verfallen
table-late = Zeit um
table-lucky = Glück!
table-pair = Pärchen!
table-book = Ein Satz!
table-bot-plays = Bot spielt
table-away = weg
table-on-turn = ist dran
table-other = Andere …
table-other-label = Nach etwas anderem fragen
table-claim = Ansage
table-hint = Tipp
table-memory = Merkhilfe
table-recover = Ist einer dieser Plätze deiner?
table-seconds = { $seconds } s
table-move-unsure = Das Spiel ist nicht erreichbar. Vielleicht kommt dein Zug noch an; wenn nicht, mach ihn noch einmal.
table-too-late = Das kam zu spät, das Spiel war schon weiter.
table-claiming = { $name } macht eine Ansage.
table-drawn = { $name }, gezogen: { $cards }.
table-laid = { $name }, abgelegt: { $family }.
prompt-card = Tippe auf eine Karte, um danach zu fragen.
prompt-family =
    { $unit ->
        [half-suit] Tippe zum Fragen auf eine Halbfarbe.
       *[family] Tippe zum Fragen auf eine Familie.
    }
prompt-card-for = Wonach fragst du { $name }? Tippe auf eine Karte.
prompt-whom = Wen fragst du nach { FORM($what, "dative") }?
prompt-pass = Keine Karten mehr. Tippe an, wer weiterspielt.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Wähle eine Halbfarbe oder gib im Team ab.
       *[family] Wähle eine Familie oder gib im Team ab.
    }
prompt-claim-or-pass = Sag an oder tippe an, wer im Team weiterspielt.
prompt-claim = Es gibt nichts zu fragen: Mach eine Ansage.
prompt-child-turn = { $turn } Tippe auf eine Karte.
offer-ask = { $name } nach { FORM($what, "dative") } fragen
offer-pass = An { $name } abgeben
picker-family = Wonach fragst du?
picker-card = Nach welcher Karte?
picker-yours = Deine
picker-bluff = Bluff
picker-bluff-label = Bluff: { $card }, hast du selbst
table-double = Zwei Punkte
advice-not-now = Einen Tipp gibt es, wenn du dran bist.
advice-none = Gerade gibt es nichts vorzuschlagen.
advice-choose = Selbst wählen
advice-play = So spielen
advice-about-you = Was die anderen über dich wissen
advice-has = Hat:
advice-lacks = Hat nicht:
advice-nothing = Nichts ist bekannt.
advice-public = Nur das, worauf alle durch Zuhören kommen könnten.
history-title = Nachlesen
history-last = An diesem Tisch kannst du nur die letzte Frage nachlesen.
history-order = Das Neueste steht oben.
table-rules-title = { $game }: die Regeln
claim-title = Ansage machen
claim-not-held = Der Tisch wartet nicht, das Spiel kann also weitergehen.
claim-which =
    { $unit ->
        [half-suit] Welche Halbfarbe?
       *[family] Welche Familie?
    }
claim-you-hold = Du hast { $count }
claim-in-hand = Auf deiner Hand
claim-check = Ansage prüfen
claim-unplaced = Sag zuerst, wer { FORM($card, "accusative") } hat.
claim-final = Eine Ansage lässt sich nicht zurücknehmen.
claim-send = Ansagen
claim-moved-on = Das Spiel ist weitergegangen. Prüfe die Ansage noch einmal.
claim-missed = Das Spiel ging weiter, bevor die Ansage gemacht war.
menu-invite = An Tisch { $code } einladen
menu-stop = Partie abbrechen
menu-stop-title = Diese Partie abbrechen?
menu-stop-detail = Sie endet für alle ohne Sieg, und es geht zurück in die Lobby.
menu-stop-confirm = Partie beenden
menu-give-up = Meinen Platz aufgeben
menu-give-up-title = Deinen Platz aufgeben?
menu-give-up-name = Platz von { $name } aufgeben
menu-give-up-name-title = Platz von { $name } aufgeben?
menu-give-up-detail = Ein Bot übernimmt den Platz für immer. Willst du später wiederkommen, schließ einfach die Seite.
menu-give-up-confirm = Aufgeben
menu-voice = Stimme
menu-voice-detail = Liest vor, was am Tisch gesagt wird.
menu-sounds = Töne
menu-sounds-detail = Plätschern und Klingeln.
menu-at-once = Ohne Warten
menu-at-once-detail = Zeigt jeden Zug sofort.
menu-night = Nacht
menu-night-detail = Dunkle Farben.
menu-keys = Tasten: ← → wählen eine Karte oder Person, Enter bestätigt, Esc geht zurück, ↑ ↓ wechseln zwischen Tisch und Hand.
ending-tie = Unentschieden!
ending-you = Du gewinnst!
ending-name = { $name } gewinnt!
ending-your-team = Dein Team gewinnt!
ending-you-share = Ihr teilt euch den Sieg!
ending-shared = Geteilter Sieg!
ending-again = Noch mal spielen
ending-name-deals = { $name } kann neu austeilen.
ending-host-deals = Die Spielleitung kann neu austeilen.
ending-next-game = Zur nächsten Partie
ending-to-lobby = Zur Lobby
ending-grown-ups = Für Erwachsene
ending-review = Partie analysieren
ending-change = Spiel oder Runde ändern
ending-download = Spieldatei herunterladen
table-said = { $name }: { $text }
table-seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }

table-pond = Der Teich: { $cards }
table-pond-fish = Im Teich fischen: { $cards }
table-group = { $family }: { $cards }
table-group-give = Abgeben: { $family }, { $cards }

prompt-fish = Tippe zum Fischen auf den Teich.
prompt-child-whom = Wer hat { FORM($what, "accusative") }? Tippe auf jemanden.
prompt-give-one =
    Tippe zum Abgeben auf { FORM($family, "gender") ->
        [masculine] deinen { FORM($family, "singular-accusative") }
        [feminine] deine { FORM($family, "singular-accusative") }
        [neuter] dein { FORM($family, "singular-accusative") }
       *[other] deine Karte { $family }
    }.
prompt-give-all = Tippe zum Abgeben auf deine { FORM($family, "weak") }.

claim-held = Der Tisch wartet auf dich. { $clock }
claim-place = { CAPITAL($family) }: Wer hat was?
claim-confirm = { CAPITAL($family) } so ansagen?
claim-mate-has = { $name } hat { page-cards }.
ending-team =
    { $team ->
        [0] Die Sterne gewinnen!
       *[1] Die Monde gewinnen!
    }
ending-record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
ending-score = Punkte
table-no-voice = Dieses Gerät hat keine Stimme für { $language }. Diese Wörter werden deshalb nicht vorgelesen.
