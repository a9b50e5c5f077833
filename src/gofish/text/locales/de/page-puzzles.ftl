page-puzzles = Rätsel
page-puzzles-about = Jedes stammt aus einer Partie und lässt sich ohne Raten lösen. Schaffst du es auf Anhieb, gibt es einen Stern.
page-puzzles-all = Alle Rätsel
page-puzzles-making = Wir fischen nach einem Rätsel …
page-puzzles-solve = Lösen
page-puzzles-look-again = Noch mal ansehen
page-puzzles-level = Stufe { $level }
page-puzzles-number = Nr. { $number }
page-puzzles-stars = Sterne: { $count } von { $most }

page-puzzles-daily = Rätsel des Tages
page-puzzles-daily-about = Für alle dasselbe. Montags ist es leicht, sonntags schwer.
page-puzzles-daily-solved = Gelöst! Morgen gibt es ein neues.
page-puzzles-streak = { $days } Tage in Folge
page-puzzles-kind-who = Wer muss eine Sieben haben?
page-puzzles-kind-hit = Finde den sicheren Treffer
page-puzzles-kind-claim = Mach die Ansage
page-puzzles-about-who = Achte auf die Fragen und zähl die Karten.
page-puzzles-about-hit = Erst Go Fish, ab Stufe 3 Literature.
page-puzzles-about-claim = Literature: Sag, wer welche Karte einer Halbfarbe hat.
page-puzzles-own = Aus deinen Partien
page-puzzles-own-about = Verpasst du bei Literature eine Ansage, die du hättest ableiten können, kommt sie hier als Rätsel wieder.
page-puzzles-own-waiting =
    { $count ->
        [one] { $count } verpasste Ansage wartet
       *[other] { $count } verpasste Ansagen warten
    } auf einen neuen Versuch.
page-puzzles-own-done = Du bist alle verpassten Ansagen durchgegangen.
page-puzzles-game-gone = Dieses Rätsel stammt aus einer Partie, die nicht auf diesem Gerät ist.

page-puzzles-rules = Diese Regeln brauchst du
page-puzzles-table = Der Tisch jetzt
page-puzzles-cards-now = So viele Karten haben sie jetzt
page-puzzles-pond = Teich
page-puzzles-hand = Deine Hand jetzt
page-puzzles-your-team = Karten deines Teams jetzt
page-puzzles-opponents = Karten des anderen Teams jetzt
page-puzzles-held = Du hast
page-puzzles-not-held = Du hast nicht
page-puzzles-left = Noch im Spiel
page-puzzles-notes = Deine Notizen
page-puzzles-notes-about = Tippe einmal auf ein Feld für Nein, zweimal für Ja.
page-puzzles-mark-blank = nicht markiert
page-puzzles-mark-no = nein
page-puzzles-mark-yes = ja

page-puzzles-answer = Deine Antwort
page-puzzles-ask-what = Wonach fragst du?
page-puzzles-ask-whom = Wen fragst du?
page-puzzles-check = Prüfen
page-puzzles-hint = Tipp
page-puzzles-show = Lösung zeigen
page-puzzles-hint-clues =
    { $clues ->
        [1] Sieh dir Frage { $clues } an.
       *[other] Sieh dir die Fragen { $clues } an.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] Aus Frage { $clues }
       *[other] Aus den Fragen { $clues }
    }
page-puzzles-hint-count = Zähl die Karten auf jeder Hand.
page-puzzles-result-star = Auf Anhieb richtig!
page-puzzles-result-solved = Richtig!
page-puzzles-result-tried = Nicht ganz. Versuch es noch mal.
page-puzzles-result-shown = Die Lösung
page-puzzles-also = Auch richtig: { $text }
page-puzzles-next = Nächstes Rätsel
page-puzzles-next-level = Weiter zu Stufe { $level }
page-puzzles-same-level = Noch so eins
page-puzzles-more = Mehr Rätsel
