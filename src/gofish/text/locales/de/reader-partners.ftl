partners-fix-on = Als Partnerkarten spielen
partners-fix-off = Das sind keine Partner
partners-suggested = Diese Wörter könnten Partner sein: Du hast das eine und fragst nach dem anderen.
partners-suggested-sum = Jede Zeile ergibt { $total }. Diese Zahlen könnten Partner sein: Du hast die eine und fragst nach der anderen.
partners-not-two =
    Zeile { $named } hat { $count ->
        [one] nur ein Wort
       *[other] { $count } Wörter
    }, aber Partnerkarten brauchen zwei pro Zeile.
partners-own = Ist ein Wort sein eigener Partner, schreib es zweimal.
partners-two = { $word } hat zwei Partner: { $one } in Zeile { $earlier } und { $other } in Zeile { $row }. Ein Wort darf nur einen haben. Ändere eine der Zeilen oder lass sie aus.
partners-repeated =
    { $count ->
        [1] Zeile { $named } wiederholt ein Pärchen.
       *[other] Einige Zeilen wiederholen ein Pärchen, zuerst Zeile { $named }.
    } Jedes wird einmal verwendet und gilt in beide Richtungen.
partners-odd-sum = Zeile { $named } ergibt nicht { $total } wie die meisten anderen.
partners-two-languages = Partnerkarten werden alle in einer Sprache vorgelesen. Diese Liste hat zwei, also nimmt jedes Gerät seine eigene Stimme.
partners-bad-copies = Von jedem Partner kann es 2, 4 oder 6 Karten geben, nicht { $given }.
partners-copies-alone = Die Zahl der Exemplare lässt sich nur für Partnerkarten festlegen.
partners-not-a-list = { $name } ist ein fertiges Deck, seine Partner lassen sich nicht ändern. Speichere es als Tabelle und öffne diese.

partners-print-heading = Die Partner
partners-print-pair = { $one } und { $other }
partners-print-list = { LIST($pairs, separator: "; ") }.
