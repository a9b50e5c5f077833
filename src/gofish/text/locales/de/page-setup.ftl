home-play-now = Jetzt spielen
home-bubble = Hast du Siebenen?
home-ways = So kannst du spielen
home-friends = Mit Freunden spielen
home-friends-detail = Alle am eigenen Handy
home-child-detail = Bilder und Stimme, ganz ohne Lesen
home-choose = Spiel auswählen
home-words = Deine eigenen Wörter
home-words-detail = Von der Liste zum Spiel oder Ausdruck
home-promise = Kein Konto, kein Chat, kein Tracking.
home-code = Hast du einen Code?
home-code-unknown = Prüfe die Buchstaben. Zu diesem Code gibt es keinen Tisch und keine Klasse. Wenn sie stimmen, gilt der Code vielleicht nicht mehr.
home-join = Beitreten
home-earlier = Weitere Tische
home-tables = Deine Tische
home-back-to = Zurück zu Tisch { $code }: { $game }
setup-title = Tisch einrichten
setup-game = Spiel
setup-deck = Deck
setup-house-rules = Hausregeln
setup-settings = Einstellungen
setup-as-usual = Wie üblich
setup-class = Mit einer Klasse spielen
setup-print = Dieses Deck drucken
setup-open = Tisch eröffnen
setup-deal = Austeilen
setup-shelf-teams = In zwei Teams
setup-shelf-named = Nach einzelnen Karten fragen
setup-ask-by = Gefragt wird nach
setup-families = Familien im Spiel
setup-all = Alle { $count }
setup-random = { $count } zufällige
setup-person = Ein Mensch
setup-bot = Bot
setup-friend = Mensch
setup-this-device = An diesem Gerät
setup-by-link = Per Link oder an diesem Gerät
setup-fewer = Weniger Plätze
setup-more = Mehr Plätze
setup-seat = Platz { $number }
setup-out-of-date = Manches aus dieser Auswahl gibt es nicht mehr.
setup-drop-rule = Alte Regel verwerfen
setting-children = Kleine Kinder
setting-children-detail = Große Karten, eine Stimme, und Abgeben und Fischen per Fingertipp.
setting-children-rule = Tippe zum Abgeben auf deine Karten und zum Fischen auf den Teich.
setting-open = Offene Karten
setting-open-detail = Wer mitspielt, sieht alle Karten. Bots und Publikum sehen sie nicht.
setting-silent = Stiller Tisch
setting-silent-detail = Nur die Fragen, sonst keine Worte und keine Töne.
setting-hints = Tipps
setting-hints-detail = Man darf sich einen Zug vorschlagen oder zeigen lassen, was schon bekannt ist.
setting-no-hints = Keine Tipps
setting-no-hints-rule = An diesem Tisch gibt es keine Tipps.
setting-pace = Tempo
setting-slow = Langsam
setting-normal = Normal
setting-fast = Schnell
setting-timer = Bedenkzeit
setting-timer-off = Unbegrenzt
setting-timer-label = { $seconds } s pro Zug
setting-history = Nachlesen
setting-history-all = Die ganze Partie
setting-history-last = Nur die letzte Frage
setting-history-label = Nur letzte Frage
setting-history-rule = Du kannst die letzte Frage und ihre Antwort nachlesen, mehr nicht.
setting-known-deal = Bekannte Verteilung
setting-known-deal-rule = Diese Verteilung wurde schon gespielt. Vielleicht erinnert sich jemand an die Karten.
setting-heading = An diesem Tisch
home-choose-detail =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    } und deine Hausregeln
home-code-length =
    Ein Tischcode hat { $count ->
        [one] einen Buchstaben
       *[other] { $count } Buchstaben
    }.
setup-shelf-plain = Go Fish
setup-rules-changed =
    { $count ->
        [one] { $count } Regel geändert
       *[other] { $count } Regeln geändert
    }
setup-column = { $heading } ({ $word })
setup-column-number = Spalte { $number }
setting-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
setting-timer-rule = Nach { setting-seconds } wird zufällig für dich gefragt oder der Zug abgegeben.

# The parts are in the nominative, so they are listed after a colon.
clash = Das passt nicht zusammen: { $first } und { LIST($others, separator: " und ") }. { $reason }
clash-with-rule = „{ $label } → { $value }“
clash-with-own-rule = { $rule } (eine Regel von „{ $game }“)
clash-with-teams = ein Teamspiel
clash-with-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
clash-with-deck = das Deck „{ $deck }“
clash-because-book_size = Seine Familien haben eine ungerade Kartenzahl.
clash-because-scoring = Es hat keine Asse, Könige, Damen oder Buben.
clash-because-high-double = Es hat keine hohen Halbfarben.
clash-because-pair_with = Nicht jede seiner Familien hat einen Partner.
clash-because-jokers = Es hat schon eigene Joker.
clash-because-hand_size = Für den Teich bliebe keine Karte übrig.
clash-use-rule = Nimm { $rule }
clash-use-deck = Nimm das Deck „{ $deck }“
setup-after-claim-team = Nach einer richtigen Ansage bist du dran und darfst den Zug im Team abgeben. Nach jeder anderen ist das andere Team dran.
