print-title = { $name }: Karten für Go Fish
print-advice =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } und die Regeln auf { $pages ->
        [one] einer Seite
       *[other] { $pages } Seiten
    } im Format { $paper ->
        [letter] US Letter
       *[a4] A4
    }. { $backs ->
        [yes] Drucke mit 100 %, ohne Ränder und beidseitig, über die lange Kante gewendet.
       *[no] Drucke mit 100 % und ohne Ränder.
    } Schneide entlang der Linien.
print-joker-corner = JOKER

print-rules-title = Spielregeln
print-rules-title-numbered = Spielregeln ({ $number } von { $count })
print-rules-heading = { $heading }:
print-say-question = So fragst du
print-say-yes = So sagst du Ja
print-say-no = So sagst du Nein
print-say-go-fish = So sagst du „Geh fischen“

print-wrote = { $file } ist fertig: Öffne die Datei im Browser. { $advice }
print-not-pdf = Der Bogen ist eine .html-Datei. Für ein PDF druckst du ihn im Browser als PDF.
print-bad-paper = Das Papier ist a4 oder letter, nicht { $paper }.
