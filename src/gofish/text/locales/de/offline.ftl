offline-no-table = Diese Partie ist nicht auf diesem Gerät.
offline-unreadable = Dieser Browser lässt das Spiel seine gespeicherten Daten nicht lesen.
offline-elsewhere = Diese Partie ist jetzt in einem anderen Tab offen. Tippe auf „{ page-try-again }“, um hier zu spielen.
offline-part-missing = Dieser Teil des Spiels ist noch nicht heruntergeladen. Geh online und versuch es noch einmal.
offline-failed = Im Spiel ist etwas schiefgegangen.
