page-partners = Als Partnerkarten spielen
page-partners-detail = Du hast ein Wort einer Zeile und fragst nach dem anderen. Für Gegenteile oder Zahlen, die zusammen zwanzig ergeben.
page-partners-off = Nicht als Partnerkarten
page-partners-copies = Karten pro Wort
page-partners-copies-count = je { $count }
page-partners-with = zu { $word }

partners-game = Partnerkarten
partners-game-summary = Frag nach der Karte, die zu deiner passt.
