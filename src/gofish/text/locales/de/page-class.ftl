home-teachers = Für Lehrkräfte
home-classes = Deine Klassen
home-class-teach = Deine Klasse: { $title } ({ $code })
home-class-join = Zurück zur Klasse: { $title } ({ $code })
table-in-class = Tisch { $number }
ending-in-class = Die nächste Partie beginnt gleich.

class-classes = Deine Klassen
class-intro = Alle treten mit einem Code bei, und du leitest sämtliche Tische von einem Bildschirm aus.
class-new = Neue Klasse
class-pupils =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
class-stage-waiting = Nicht gestartet
class-stage-playing = Läuft
class-stage-paused = Pause
class-stage-ended = Stunde vorbei
class-earlier-tables = Früher eröffnete Tische
class-earlier-watch = Bei Tisch { $number } zuschauen
class-earlier-manage = Tisch { $number } verwalten
class-no-key = Diesem Gerät fehlt der Schlüssel zu dieser Klasse. Öffne hier den Link für die Lehrkraft.
class-finding = Klasse wird gesucht …

class-name = Name der Klasse (optional)
class-per-table = Lernende pro Tisch
class-bots = Bots pro Tisch
class-bot-kind = Art des Bots
class-limit = Zeitlimit
class-no-limit = Keins
class-minutes = { $count } Min.
class-automatic = Automatisch einteilen
class-automatic-detail = Auch wer später kommt. Bots füllen freie Plätze, und du kannst alle noch umsetzen.
class-made-up = Fantasienamen
class-made-up-detail = Alle bekommen einen Namen wie Panda und geben selbst keinen ein.
class-open = Klasse öffnen
class-change = Klasse oder Spiel ändern
class-change-detail = Der Code und die Lernenden bleiben. Neue Regeln gelten an jedem Tisch ab der nächsten Partie.

class-code = Klassencode { $letters }
class-code-larger = QR-Code zeigen
class-code-smaller = QR-Code ausblenden
class-unreachable = Die Geräte der Lernenden erreichen diese Klasse noch nicht.
class-here = { $here } von { $count } da
class-time-left = Restzeit
class-nobody = Wer beitritt, erscheint hier.
class-without-table = Ohne Tisch: { $count }
class-will-be-grouped = Beim Start werden alle eingeteilt. Tippe auf einen Namen zum Umsetzen, Umbenennen oder Entfernen.
class-how-to-group = Tippe auf Namen und wähle dann ihren Tisch.
class-game-number = Partie { $number }
class-finished = Fertig
class-as-it-stood = nach Zwischenstand gewertet
class-no-games = In dieser Stunde wurde nicht gespielt.
class-stuck = hakt es?
class-away-bot = weg, Bot spielt
class-next-game = nächste Partie
class-on-turn = Ist dran
class-won = Gewonnen
class-comeback = { $name } möchte auf einem anderen Gerät weiterspielen. Prüfe, ob dort { $check } steht.
class-comeback-doubtful = Das erste Gerät ist noch verbunden.

class-start = Starten
class-pause = Pause
class-resume = Weiter
class-extend = +{ $count } Min.
class-end = Stunde beenden
class-end-detail = Alle Partien enden sofort und werden nach dem Zwischenstand gewertet.
class-next-lesson = Neue Stunde
class-regroup = Gruppen mischen
class-regroup-waiting = Neue Gruppen ersetzen die, die du gebildet hast.
class-regroup-playing = Alle Partien werden nach dem Zwischenstand gewertet, und die neuen Gruppen bekommen neue Karten.
class-deal-again = An Tisch { $number } neu austeilen
class-deal-again-detail = Die Partie wird nach dem Zwischenstand gewertet. Wer auf diesen Tisch wartet, spielt dann mit.
class-deal = Austeilen
class-move-to = An Tisch { $number } setzen
class-move-to-new = An einen neuen Tisch setzen
class-rename = Umbenennen
class-new-name = Neuer Name
class-remove-detail = Ein Bot spielt die Hand zu Ende. Bisherige Antworten bleiben im Bericht.
class-more = Mehr
class-door = Beitritt erlauben
class-door-detail = Wer schon in der Klasse ist, kann immer um Rückkehr bitten.
class-link = Link für die Lehrkraft
class-link-detail = Er öffnet diese Klasse auf einem anderen Gerät. Wer ihn hat, kann die Klasse leiten und den Bericht lesen. Zeig ihn also nicht am Beamer.
class-show = Anzeigen
class-delete = Klasse löschen
class-delete-detail = Namen, Partien und Antworten der Lernenden werden vom Server gelöscht. Das lässt sich nicht rückgängig machen.
class-delete-confirm = Endgültig löschen
class-kept =
    Eine Klasse wird nach { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } ohne Nutzung gelöscht.

class-report = Bericht
class-report-detail = Der Bericht zeigt, wer welche Fehler gemacht hat. Falls die Klasse diesen Bildschirm sieht, schalte vorher den Beamer aus.
class-report-needs-recall = Antworten werden erfasst, wenn „{ page-recall-name }“ eingeschaltet ist, und bei Partnerkarten wie in „Verliebte Zahlen“.
class-report-in-play = Die Antworten einer Partie kommen dazu, sobald sie endet.
class-lesson = Stunde
class-all-lessons = Alle Stunden

class-join-title = Der Klasse beitreten
class-first-name = Dein Vorname
class-name-given = Du bekommst einen Namen zum Spielen.
class-join = Beitreten
class-closed = Gerade kann niemand neu beitreten.
class-was-here = Ich war auf einem anderen Gerät
class-who = Wer bist du?
class-name-taken = Diesen Namen gibt es in der Klasse schon
class-someone-else = Ich bin jemand anderes
class-who-detail = Warst du schon auf einem anderen Gerät dabei? Dann tippe auf deinen Namen.
class-show-number = Zeig deiner Lehrkraft diese Zahl
class-show-number-detail = Dann kann sie dir deinen Platz zurückgeben.
class-wait-start = Warte, bis deine Lehrkraft startet
class-wait-table = Warte, bis deine Lehrkraft dir einen Tisch gibt
class-wait-next-game = Warte auf die nächste Partie an deinem Tisch
class-ended = Die Stunde ist vorbei
class-wait-next-lesson = Startet deine Lehrkraft eine neue, geht es hier von selbst weiter.
class-own-score = Partien: { $games } · Siege: { $wins } · Punkte: { $points }
class-paused = Pause
class-paused-detail = Schau nach vorn und hör zu. Deine Karten warten auf dich.
class-not-me = Ich bin nicht { $name }
class-not-me-detail = Dieses Gerät gibt den Platz frei, und du kannst mit deinem Namen beitreten.
class-not-me-confirm = Freigeben
