game-classic = Klassisch
game-classic-summary = Sammle Quartette, bis das letzte auf dem Tisch liegt.
game-quick = Schnell
game-quick-summary = Die andere übliche Regel: Schluss ist, wenn der Teich und eine Hand leer sind.
game-tournament = Turnier
game-tournament-summary = Eine schnelle Partie, in der nur Asse, Könige, Damen und Buben zählen.
game-pairs = Pärchen
game-pairs-summary = Schon zwei gleiche Karten sind ein Satz.
game-jokers = Mit Jokern
game-jokers-summary = Zwei Joker können jeden Satz komplett machen.
game-ask-anyone = Frei fragen
game-ask-anyone-summary = Frag nach jedem Wert, auch wenn du ihn selbst nicht hast.
game-kids = Für Kinder
game-kids-summary = Eine kurze Partie mit Ass bis Sieben.
game-no-faces = Ohne Bildkarten
game-no-faces-summary = Nur Zahlen: Ass bis Zehn.
game-little-fish = Kleiner Fisch
game-little-fish-summary = Pärchen mit Meeresbildern, für Kinder, die noch nicht lesen.
game-make-ten = Verliebte Zahlen
game-make-ten-summary = Frag nach der Zahl, die mit deiner zusammen zehn ergibt.
game-authors = Dichter
game-authors-summary = Das klassische Spiel mit großen Namen der Weltliteratur.
game-authors-traditional = Dichterquartett
game-authors-traditional-summary = Ohne Teich: Frag nach jedem Werk mit seinem Titel.
game-happy-families = Familienquartett
game-happy-families-summary = Ohne Teich: Frag nach Mutter Brezel und ihren Nachbarn.
game-literature = Literature
game-literature-summary = Zwei Teams tüfteln aus, wer welche Karte hat, und sagen Halbfarben an.
game-canadian-fish = Canadian Fish
game-canadian-fish-summary = Literature mit neun Halbfarben, Ansagen zu jeder Zeit und ohne Gnade bei Fehlern.

engine-game-over = Die Partie ist vorbei.
engine-not-your-turn = Du bist nicht dran.
engine-no-such-seat = An diesem Tisch gibt es keinen Platz { $seat }.
engine-ask-without-cards = Ohne Karten kannst du nicht fragen.
engine-ask-yourself = Du kannst dich nicht selbst fragen.
engine-ask-teammate = Du darfst nur das andere Team fragen, nicht dein eigenes.
engine-empty-target = Diese Person hat keine Karten mehr.
engine-already-held = Diese Karte hast du selbst ({ $card }). Frag nach einer, die dir fehlt.
engine-family-gone = Alle { FORM($family, "weak") } sind aus dem Spiel.
engine-word-gone = Alle „{ $word }“-Karten sind aus dem Spiel.
engine-family-not-held = Du hast keine { FORM($family, "weak") } und darfst deshalb nicht danach fragen.
engine-word-not-held = Du hast keine „{ $word }“-Karten und darfst deshalb nicht danach fragen.
engine-partner-sum-not-held = { $asked } plus { $partner } ist { $total }, aber du hast keine { $partner }. Such dir eine deiner Karten aus: Wie viel fehlt bis zur { $total }?
engine-partner-not-held = „{ $asked }“ passt zu „{ $partner }“, und das hast du nicht. Such dir eine deiner Karten aus: Was passt dazu?
engine-ask-for-family = In diesem Spiel fragst du nach einer Familie, nicht nach einer einzelnen Karte.
engine-ask-for-card = In diesem Spiel fragst du nach einer einzelnen Karte, nicht nach einer Familie.
engine-ask-for-joker = Nach Jokern darf man nicht fragen.
engine-unknown-card = In diesem Deck gibt es keine Karte oder Familie { $given }.
engine-pass-without-teams = Den Zug abgeben kann man nur in Teamspielen.
engine-pass-with-cards = Du kannst den Zug nur abgeben, wenn du keine Karten hast.
engine-pass-unearned = Mit Karten auf der Hand kannst du den Zug nur direkt nach deiner richtigen Ansage abgeben.
engine-pass-to-nobody = In deinem Team hat sonst niemand Karten, also kannst du den Zug nicht abgeben.
engine-must-claim = Das andere Team hat keine Karten mehr, also musst du den Rest ansagen.
engine-pass-to-teammate = Gib den Zug an jemanden aus deinem Team ab, der Karten hat.
engine-pass-to-opponent = Gib den Zug an jemanden aus dem anderen Team ab, der Karten hat.
engine-claim-without-teams = Ansagen gibt es nur in Teamspielen: Hier werden Sätze von selbst abgelegt.
engine-claim-off-turn = In diesem Spiel darfst du nur ansagen, wenn du dran bist.
engine-claim-without-cards = Ohne Karten kannst du nicht ansagen.
engine-unknown-family = In diesem Deck gibt es keine Familie { $given }.
engine-already-claimed = Diese Familie ({ $family }) wurde schon angesagt.
engine-claim-incomplete = In der Ansage fehlt noch: { $cards }.
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } gehört nicht zu dieser Familie ({ $family }).
engine-claim-opponent = In einer Ansage darfst du nur dein eigenes Team nennen.

engine-unknown-game = Es gibt kein Spiel namens { $given }. Zur Wahl stehen: { $names }.
engine-unknown-deck = Es gibt kein Deck namens { $given }. Zur Wahl stehen: { $names }.
engine-unknown-option = Es gibt keine Option { $given }. Zur Wahl stehen: { $names }.
engine-option-of-two = { $option } muss { $first } oder { $second } sein, nicht { $given }.
engine-option-of-three = { $option } muss { $first }, { $second } oder { $third } sein, nicht { $given }.
engine-option-of-four = { $option } muss { $first }, { $second }, { $third } oder { $fourth } sein, nicht { $given }.
engine-bad-hand-size = hand_size muss none oder eine Kartenzahl ab 1 sein, nicht { $given }.
engine-bad-players = Mitspielen können 2 bis 8 Personen, nicht { $given }.
engine-bad-team-players = Ein Teamspiel braucht 4, 6 oder 8 Personen, nicht { $players }.
engine-bad-first = Es gibt keinen Platz { $seat }, der anfangen könnte.
engine-too-few-cards = Das Deck hat zu wenige Karten für { $players } Personen: { $cards } statt mindestens { $fewest }.
engine-no-pond-left = Mit hand_size={ $count } bleibt bei { $players } Personen kein Teich übrig: Das Deck hat nur { $cards } Karten.
engine-teams-need = Ein Teamspiel braucht { $option }={ $value }: Von literature darf es nur im Deck und in den Hausregeln für Teams abweichen (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority).
engine-needs-teams = { $option }={ $value } ist eine Hausregel für Teamspiele wie literature.
engine-partners-with-named-cards = Partnerkarten (pair_with=partner) passen nicht zum Fragen nach einzelnen Karten (ask_for=card).
engine-partners-with-jokers = Partnerkarten (pair_with=partner) passen nicht zu Jokern.
engine-partners-need-pairs = Partnerkarten (pair_with=partner) brauchen Sätze aus zwei Karten (book_size=2).
engine-no-partners = Partnerkarten (pair_with=partner) brauchen ein Deck, das festlegt, welche Familien zusammengehören. Das Deck „{ $deck }“ tut das nicht.
engine-partner-missing = Bei Partnerkarten (pair_with=partner) braucht jede Familie einen Partner, und „{ $family }“ hat im Deck „{ $deck }“ keinen.
engine-nothing-doubles = scoring=high-double verdoppelt die hohen Halbfarben, und das Deck „{ $deck }“ hat keine.
engine-named-cards-with-jokers = Das Fragen nach einzelnen Karten (ask_for=card) passt nicht zu Jokern.
engine-named-cards-with-pairs = Das Fragen nach einzelnen Karten (ask_for=card) passt nicht zu Pärchen (book_size=2).
engine-named-cards-unheld = Das Fragen nach einzelnen Karten (ask_for=card) passt nicht zum freien Fragen (must_hold=false).
engine-pairs-of-odd-families = Pärchen (book_size=2) brauchen Familien mit gerader Kartenzahl, und im Deck „{ $deck }“ haben sie { $count } Karten.
engine-nothing-scores = scoring=tournament zählt nur Asse, Könige, Damen und Buben, und die gibt es im Deck „{ $deck }“ nicht.
engine-hand-size-without-pond = hand_size braucht einen Teich: Mit pond=false werden alle Karten ausgeteilt.
engine-jokers-twice = Es können keine Joker dazukommen: Das Deck „{ $deck }“ hat schon eigene.

engine-text-missing = { $part } darf nicht leer sein.
engine-text-too-long = { $part } ist länger als { $most } Zeichen: „{ $text }“.
engine-text-unprintable = { $part } enthält ein Steuerzeichen: „{ $text }“.
engine-part-card-id = Die ID einer Karte
engine-part-card-label = Die Aufschrift einer Karte
engine-part-card-picture = Das Bild einer Karte
engine-part-card-rank = Der Wert einer Karte
engine-part-family-id = Die ID einer Familie
engine-part-family-name = Der Name einer Familie
engine-part-family-picture = Das Bild einer Familie
engine-part-family-plural = Der Plural einer Familie
engine-part-family-partner = Der Partner einer Familie
engine-part-deck-id = Die ID des Decks
engine-part-deck-name = Der Name des Decks
engine-part-deck-question = Die Frage des Decks
engine-part-deck-dialogue = Der Dialog des Decks
engine-part-column-heading = Die Überschrift einer Spalte
engine-part-column-language = Die Sprache einer Spalte
engine-unknown-suit = Die Karte „{ $card }“ hat eine unbekannte Farbe.
engine-family-size = Eine Familie hat 2 bis 6 Karten, aber „{ $family }“ hat { $count }.
engine-family-count = Ein Deck hat 1 bis { $most } Familien, nicht { $count }.
engine-uneven-families = Alle Familien müssen gleich groß sein, aber „{ $family }“ hat { $count } Karten und „{ $first }“ hat { $size }.
engine-joker-id = Die ID { $id } ist für einen Joker reserviert.
engine-repeated-id = Die ID „{ $id }“ kommt im Deck zweimal vor.
engine-one-sided-partner = Der Partner von „{ $family }“ ist „{ $partner }“, aber nicht umgekehrt.
engine-question-gap = Die Frage braucht genau ein { "{}" } für das Wort, etwa so: Magst du { "{}" }?
engine-too-many-headings = Das Deck hat mehr Überschriften als Spalten.
engine-too-many-languages = Das Deck hat mehr Sprachen als Spalten.
engine-no-such-column = Die Spalte, nach der gefragt werden soll, gibt es im Deck nicht.
engine-newer-deck = Dieses Deck stammt aus einer neueren Version von Go Fish. Zum Öffnen brauchst du ein Update.
engine-unreadable-deck = Das gespeicherte Deck ist beschädigt: Es ist nicht lesbar.
engine-unreadable-version = Das gespeicherte Deck ist beschädigt: Seine Version ist nicht lesbar.
engine-unreadable-families = Das gespeicherte Deck ist beschädigt: Seine Familien sind nicht lesbar.
engine-unreadable-columns = Das gespeicherte Deck ist beschädigt: Seine Spalten sind nicht lesbar.
engine-unreadable-languages = Das gespeicherte Deck ist beschädigt: Seine Sprachen sind nicht lesbar.
engine-unreadable-dialogue = Das gespeicherte Deck ist beschädigt: Sein Dialog ist nicht lesbar.
engine-unreadable-family = Das gespeicherte Deck ist beschädigt: Eine Familie ist nicht lesbar.
engine-unreadable-cards = Das gespeicherte Deck ist beschädigt: Die Karten einer Familie sind nicht lesbar.
engine-unreadable-card = Das gespeicherte Deck ist beschädigt: Eine Karte ist nicht lesbar.

engine-many-records = Diese Datei enthält eine Liste von Partien. Füge sie auf der Seite „Deine Partien“ hinzu und analysiere sie dort.
engine-not-a-record = Das ist keine Spieldatei von Go Fish.
engine-record-too-large = Die Spieldatei ist zu groß: Erlaubt sind { $limit } MiB.
engine-record-newer = Die Spieldatei stammt aus einer neueren Version von Go Fish (Format { $given }; diese liest Format { $known }). Zum Öffnen brauchst du ein Update.
engine-record-bad-rules = Die Regeln in der Spieldatei sind nicht spielbar. { $reason }
engine-record-bad-deal = Die Partie in der Spieldatei lässt sich nicht austeilen. { $reason }
engine-record-illegal-move = Zug { $number } in der Spieldatei ist nicht erlaubt. { $reason }
engine-record-cut-short = Die Spieldatei ist beschädigt: Sie ist unvollständig oder eine ganz andere Art von Datei.
engine-record-too-deep = Die Spieldatei ist beschädigt: Sie ist zu tief verschachtelt.
engine-record-no-version = Die Spieldatei ist beschädigt: Es gibt keine Formatversion { $given }.
engine-record-lacks-options = Die Spieldatei ist beschädigt: In ihren Regeln fehlt { $names }.
engine-record-lacks-field = Die Spieldatei ist beschädigt: „{ $name }“ fehlt.
engine-record-bad-field = Die Spieldatei ist beschädigt: „{ $name }“ kann nicht { $given } sein.
engine-record-seatless-move = Die Spieldatei ist beschädigt: Bei Zug { $number } fehlt der Platz.
engine-record-unreadable-move = Die Spieldatei ist beschädigt: Zug { $number } ist nicht lesbar. { $reason }
engine-order-unreadable = Die Reihenfolge muss eine Liste von Karten-IDs sein.
engine-order-lacks = Die Reihenfolge braucht jede Karte genau einmal. Es fehlt: { $ids }.
engine-order-repeats = Die Reihenfolge braucht jede Karte genau einmal. Zu oft kommt vor: { $ids }.
engine-unreadable-photo = Ein Verweis auf ein Foto im Deck ist nicht lesbar.
