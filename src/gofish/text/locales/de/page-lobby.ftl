lobby-finding = Tisch wird gesucht …
lobby-window = { $game } an Tisch { $code } · Go Fish
join-heading = Wer fischt mit?
join-where = { $game } an Tisch { $code }
join-name = Dein Name
join-picture = Dein Bild
join-sit = Platz nehmen
join-host-only = Leiten, ohne mitzuspielen
join-watch = Nur zuschauen
join-recover = Meinen Platz zurückholen
join-share-title = Noch jemand an diesem Gerät
join-rename-title = Dein Name und dein Bild
join-queue = Um einen Platz bitten
join-queue-send = Spielleitung fragen
lobby-invite = Freunde einladen
lobby-players = Am Tisch
lobby-rules = Regeln
lobby-change = Spiel ändern
lobby-take-seat = Platz nehmen
lobby-share = Gerät teilen
lobby-rename = Namen ändern
lobby-move-here = Platz hierher holen
lobby-tv = Am Fernseher zeigen
lobby-leave = Verlassen
lobby-leave-title = Diesen Tisch verlassen?
lobby-leave-seat = Dein Platz wird für jemand anderen frei.
lobby-leave-host = Jemand am Tisch übernimmt die Spielleitung.
lobby-left = Du hast den Tisch verlassen.
lobby-full-for-you = Alle Plätze sind besetzt. Du kannst zuschauen oder die Spielleitung um einen Platz bitten.
lobby-full = Alle Plätze sind besetzt.
lobby-queue = Jemand wartet auf einen Platz.
lobby-waiting-for = Warten, bis { $name } austeilt …
lobby-waiting-for-host = Warten, bis die Spielleitung austeilt …
lobby-start = Spiel starten
lobby-free = Frei
lobby-more-seats = Mehr Plätze
lobby-fewer-seats = Weniger Plätze
lobby-rename-other = { $name } umbenennen
lobby-leaving-title = Geht { $name }?
lobby-leaving-seat = Der Platz wird für jemand anderen frei.
lobby-remove-name = { $name } entfernen
lobby-remove-title = { $name } entfernen?
lobby-remove = Entfernen
lobby-remove-seat = Der Platz wird wieder frei.
lobby-remove-in-game = Ein Bot spielt die Hand zu Ende.
lobby-move-up = { $name } nach oben setzen
invite-title = Jemanden einladen
invite-qr = QR-Code des Links
invite-code = Tischcode { $letters }
invite-copy = Link kopieren
invite-copied = Link kopiert.
invite-selected = Der Link ist markiert: Kopiere ihn von dort.
invite-closed = Bisher erreicht nur der Computer, auf dem das Spiel läuft, diesen Tisch.
invite-open = Handys zulassen
invite-open-detail = Wer in deinem WLAN ist und den Code hat, kann dann mitspielen oder zuschauen.
invite-ask-host = Bitte die Person an diesem Computer, auf „Handys zulassen“ zu klicken.
invite-shut = Handys sperren
invite-shut-title = Handys sperren?
invite-shut-detail = Handys an allen Tischen hier verlieren die Verbindung, bis du sie wieder zulässt.
invite-shut-confirm = Sperren
invite-tv-type = Gib im Browser des Fernsehers ein:
invite-tv-detail = Zu sehen ist der Tisch, aber keine Handkarten.
invite-tv-here = Auf diesem Gerät öffnen
curtain-pass = Gib das Gerät an { $name } weiter
curtain-no-peeking = Alle anderen: Nicht gucken!
curtain-show = Meine Karten zeigen
banner-reconnecting = { $trouble } Neu verbinden …
banner-take-back = Platz zurückholen
banner-allow-there = Erlaube das auf dem Gerät, das den Platz von { $name } gerade hat. Deine Zahl ist { $number }.
banner-ask-another = Bitte jemanden am Tisch, dich auf den Platz von { $name } zu lassen. Deine Zahl ist { $number }.
banner-approve = Ein neues Gerät möchte Platz und Karten von { $name }. Erlaube es nur, wenn { $name } dir die Zahl { $number } zeigt.
banner-allow = Erlauben
banner-request-lapsed = Die Anfrage für diesen Platz ist abgelaufen. Du kannst noch einmal fragen.
banner-refuse = Ablehnen
banner-promised = { $name } spielt in der nächsten Partie mit.
banner-asked = { $name } hat um einen Platz gebeten. Die Spielleitung muss noch antworten …
banner-asking = { $name } möchte mitspielen.
banner-make-room = Platz machen
banner-next-game = In der nächsten Partie
banner-in-place-of = Anstelle von { $name }
banner-no = Nein
banner-waiting = { $name } ist weg, und das Spiel wartet.
banner-stand-in = Bot spielen lassen
players-title = Mitspielende und Sätze
players-or-recover = Plätze, oder meinen zurückholen
players-books = Sätze
players-hand = Hand
players-void = Zählt für niemanden
players-bot-for-me = Bot für mich spielen lassen
players-bot-for = Bot für { $name } spielen lassen
players-recover = Ich bin { $name }: Platz hierher holen
lobby-waiting =
    { $count ->
        [one] Es fehlt noch { $count } Person …
       *[other] Es fehlen noch { $count } Personen …
    }
lobby-start-with-bots =
    { $count ->
        [one] Mit { $count } Bot starten
       *[other] Mit { $count } Bots starten
    }
lobby-move-seat-up = Platz { $number } nach oben setzen
invite-scan = Scanne das, oder öffne { $host } und gib ein:
invite-others = Falls das nicht klappt, probiere { LIST($addresses, type: "or") }

banner-seat-soon = Deine Zahl ist { $number }. Meldet sich das alte Gerät von { $name } nicht zurück, kann der Platz gleich umziehen.
banner-seat-wanted = Ein neues Gerät möchte den Platz von { $name }. Bleibt { $name } weg, lässt sich das gleich erlauben.
banner-host-away = Die Spielleitung ist weg. Gleich übernimmt jemand, der da ist.
banner-name-away = { $name } hat die Spielleitung und ist weg. Gleich übernimmt jemand, der da ist.
banner-counting = { $text } { $seconds } s.

banner-bot-for-you = Ein Bot spielt für dich.
banner-bot-for = Ein Bot spielt für { $name }.

note-you = du
note-this-device = dieses Gerät
note-host = Spielleitung
note-stand-in = ein Bot spielt
note-score = Punkte: { $score }
note-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
