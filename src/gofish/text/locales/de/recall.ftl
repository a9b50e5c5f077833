recall-hardest-deck = { $deck }: schwerste Wörter
recall-hardest-pairs = { $deck }: schwerste Pärchen
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Mehrere Decks

recall-word-is = Diese Karte heißt „{ $word }“.
recall-partners-are = „{ $card }“ passt zu „{ $partner }“.
recall-sum = { $first } plus { $second } ist { $total }.
recall-slip-accents = Fast! Achte auf Akzente und Umlaute.
recall-slip-article = Fast! Achte auf den Artikel.

recall-no-words = Die Abfrage braucht ein Deck mit Wörtern, und dieses hat keine.
recall-named-cards = Die Abfrage braucht ein Spiel, in dem man nach einer Familie fragt, nicht nach einer Karte.
recall-no-cues = Mit verdeckten Wörtern sähen diese Karten gleich aus. Gib jedem Wort für die Abfrage ein Bild oder eine Bedeutung.
recall-waiting = { $name } antwortet gerade. Gleich geht es weiter.
recall-not-asked = Dich fragt gerade niemand.
recall-report-private = Einen Bericht sehen nur die Person selbst und ihre Lehrkraft.

recall-nameless-deck = Wörter
