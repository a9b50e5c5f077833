refusal-name-blank = Ein Name braucht mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
refusal-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
refusal-name-unprintable = Ein Name darf keine Steuerzeichen enthalten: { $name }.
refusal-bad-picture = Wähle eines der angebotenen Bilder.

refusal-unknown-bot = Es gibt keinen Bot namens { $given }. Zur Wahl stehen: { $names }.
refusal-deal-players = Diese Verteilung ist für { $players } Personen, nicht für { $count }.
refusal-unseats = Dann hätte { $name } keinen Platz mehr.
refusal-teacher-only = Nur die Lehrkraft kann das Spiel einer Klasse ändern.
refusal-class-too-large = Eine Klasse kann höchstens { $most } Tische haben.
refusal-seats-empty =
    Am Tisch { $count ->
        [one] ist noch ein Platz
       *[other] sind noch { $count } Plätze
    } frei. Warte auf die anderen oder nimm Bots dazu.
refusal-already-started = An diesem Tisch läuft die Partie schon.

refusal-host-only = Das darf nur die Spielleitung.
refusal-present-only = Das darf nur, wer am Tisch ist.
refusal-seated-only = Das darf nur, wer einen Platz hat.
refusal-own-seat-only = Das darf nur, wer auf diesem Platz sitzt.
refusal-hosting-computer-only = Das geht nur an dem Computer, auf dem das Spiel läuft.

refusal-table-full = An diesem Tisch sind alle Plätze besetzt.
refusal-no-seat = Diesen Platz gibt es an diesem Tisch nicht.
refusal-seat-taken = Dieser Platz ist besetzt.
refusal-nobody-there = Auf diesem Platz sitzt kein Mensch.
refusal-queue-full = Es warten schon zu viele auf einen Platz.
refusal-no-longer-asking = Diese Person wartet nicht mehr auf einen Platz.
refusal-no-room = In diesem Spiel ist kein Platz mehr frei.
refusal-still-here = { $name } ist noch da.
refusal-not-a-bot = Nur der Platz eines Bots lässt sich übergeben.
refusal-not-until-next-game = Dieser Platz lässt sich erst zur nächsten Partie übergeben.

refusal-transfer-pending = Nach diesem Platz fragt schon jemand.
refusal-transfer-lapsed = Diese Platzanfrage ist abgelaufen.
refusal-another-must-answer = Auf diese Anfrage muss jemand anderes antworten.
refusal-only-they-can-answer = Andere dürfen erst antworten, wenn { $name } { $seconds } Sekunden lang weg ist.
refusal-device-has-no-place = Dieses Gerät hat an diesem Tisch keinen Platz mehr.
refusal-seat-moved = Der Platz von { $name } ist jetzt auf einem anderen Gerät.
refusal-not-approved = Deine Platzanfrage wurde nicht angenommen.
refusal-removed = Du hast an diesem Tisch keinen Platz mehr.
refusal-too-many-windows = Dieser Platz ist in zu vielen Fenstern offen.

refusal-not-started = Die Partie hat noch nicht begonnen.
refusal-not-over = Die Partie ist noch nicht vorbei.
refusal-deal-unfinished = Nur die Verteilung einer beendeten Partie lässt sich noch einmal spielen.
refusal-moved-on = Das Spiel ist weitergegangen. Schau noch einmal hin und mach dann deinen Zug.
refusal-cannot-claim = Du kannst gerade nicht ansagen.
refusal-held = { $name } macht eine Ansage. Gleich geht es weiter.
refusal-hold-used = Der Tisch wartet nicht länger auf dich, aber ansagen kannst du noch.
refusal-hints-off = An diesem Tisch gibt es keine Tipps.
refusal-no-record-yet = Die Spieldatei gibt es erst nach der Partie.
refusal-no-record = Diese beendete Partie gibt es an diesem Tisch nicht.
refusal-too-long-to-review = Diese Partie ist zu lang für eine Analyse im Browser. Probiere `gofish review DATEI`.

refusal-not-found = Unter dieser Adresse gibt es nichts.
refusal-no-table = Zu diesem Code gibt es keinen Tisch. Tische schließen nach { $days } Tagen ohne Spiel.
refusal-damaged-table = Die gespeicherte Partie dieses Tischs ist beschädigt und lässt sich nicht öffnen.
refusal-connection-closed = Diese Verbindung zum Tisch ist geschlossen.
refusal-no-invitation = Gäste erreichen diesen Server erst, wenn Handys zugelassen sind.
refusal-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit dem WLAN und versuch es noch einmal.
refusal-bad-host = Dieser Server hört nicht auf den Namen { $name }. Wer ihn betreibt, kann das mit --allow-host oder --public-url erlauben.
refusal-bad-origin = Andere Websites dürfen diesen Server nicht nutzen.

refusal-too-many-requests = Zu viele Anfragen auf einmal. Warte kurz und versuch es noch einmal.
refusal-too-many-openings = Von hier wurden zu viele Tische eröffnet. Warte etwas und versuch es noch einmal.
refusal-too-many-guesses = Von hier wurden zu viele falsche Codes probiert. Warte etwas und versuch es noch einmal.
refusal-too-many-pages = Von dieser Adresse aus sind zu viele Seiten offen.
refusal-too-many-players = Mehr Leute passen nicht auf diesen Server.
refusal-too-many-tables = Mehr Tische passen nicht auf diesen Server. Versuch es später.
refusal-storage-limit =
    Auf diesem Server wird der Platz knapp: Er speichert { $games ->
        [one] eine Partie
       *[other] { NUMBER($games) } Partien
    }, und sein Limit (storage_mb) liegt bei { $limit } MB. Laufende Partien gehen weiter. Sag der Person Bescheid, die ihn betreibt.
refusal-too-many-onlookers = Mehr Leute können an diesem Tisch nicht zuschauen.
refusal-too-large = Das ist zu groß: Erlaubt sind { NUMBER($limit) } KiB.
refusal-too-slow = Die Anfrage war zu lange unterwegs.
refusal-too-much-work = Das war mehr Rechenarbeit, als der Server erlaubt.
refusal-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
refusal-too-busy-for-a-table = Der Server ist für einen weiteren Tisch zu ausgelastet. Versuch es in einer Minute wieder.
refusal-worker-unstarted = Der Arbeitsprozess des Servers konnte nicht starten ({ $cause }). Versuch es noch einmal.
refusal-worker-died = Der Arbeitsprozess des Servers ist mit Code { $code } abgestürzt. Versuch es noch einmal.
refusal-storage-failed = Der Server konnte nicht speichern ({ $cause }), deshalb wurde nichts geändert. Sag der Person Bescheid, die ihn betreibt, und versuch es noch einmal.
refusal-server-error = Auf dem Server ist etwas schiefgegangen.
