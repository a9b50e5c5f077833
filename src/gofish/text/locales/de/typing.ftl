typing-words-help = hilfe
typing-words-rules = regeln
typing-words-hand = hand
    .also = blatt, meine karten
typing-words-score = stand
    .also = punkte, spielstand
typing-words-last = zuletzt
    .also = letzte, letzte frage
typing-words-history = verlauf
typing-words-hint = tipp
    .also = tip
typing-words-clues = hinweise
    .also = merkhilfe
typing-words-quit = ende
    .also = beenden, aufhören, aufhoeren, tschüss
typing-words-claim = ansage
    .also = ansagen, ich sage, ich sage an, ich sag, sag, sage, sag an, ich melde, melden
typing-words-pass = abgeben
    .also = weitergeben, ich gebe ab, gib ab, zug abgeben, passe, ich passe
typing-words-cancel = abbrechen
    .also = abbruch
typing-words-yes = ja
    .also = j
typing-words-no = nein
typing-words-rematch = revanche
    .also = nochmal

typing-words-review-next = w
    .also = weiter
typing-words-review-back = z
    .also = zurück, zurueck
typing-words-review-end = l
    .also = letzter
typing-words-review-finding = a
    .also = anmerkung
typing-words-review-clues = h
    .also = hinweise
typing-words-review-moments = m
    .also = momente
typing-words-review-summary = f
    .also = fazit
typing-words-review-quit = q
    .also = ende, beenden
typing-words-review-as = als
typing-words-review-all = alle

typing-words-openings = frag, frage, ich, he, hallo, also, bitte, du
typing-words-lead-ins =
    hast, haste, nach, vielleicht, zufällig, noch, denn, mal, ein, eine, einen, einem, einer, ne, nen,
    irgendwelche, der, die, das, den, dem, alle, dein, deine, deinen, gib, gibst, mir, möchte, will,
    hätte, gern, gerne, brauche, jemanden, aus, von, Familie, Karte
typing-words-closings = bitte, Karte, Karten, für mich
typing-words-from = von
typing-words-to = an, zu
typing-words-prefixes = { "" }
typing-words-minor = der, die, das, und, von, aus, Karte, Karten, Familie, Werk, Werke, Werken
typing-words-joker = Joker, Jokern

typing-words-has = hat, habe, hab, hast, hält
typing-words-the = der, die, das, den
typing-words-claim-fillers = und, an, bei, ist, sind, liegt, liegen
typing-words-a = { "" }
typing-words-me = ich, mir, meine, du
typing-words-rest = Rest, übrigen, uebrigen, anderen, alle, alles, alle anderen, alles andere

typing-words-rank-A = { corner-A }
    .also = As
typing-words-rank-2 = 2
    .also = Zweier, zwo
typing-words-rank-3 = 3
    .also = Dreier
typing-words-rank-4 = 4
    .also = Vierer
typing-words-rank-5 = 5
    .also = Fünfer, Fuenf, Fuenfen, Fuenfer
typing-words-rank-6 = 6
    .also = Sechser
typing-words-rank-7 = 7
    .also = Siebener, Siebner
typing-words-rank-8 = 8
    .also = Achter
typing-words-rank-9 = 9
    .also = Neuner
typing-words-rank-10 = 10
    .also = Zehner
typing-words-rank-J = { corner-J }
    .also = J, Bauer, Bauern, Junge, Jungen
typing-words-rank-Q = { corner-Q }
    .also = Q
typing-words-rank-K = { corner-K }
    .also = Koenig, Koenige, Koenigen

typing-words-suit-C = kr
    .also = Treff
typing-words-suit-D = ka
typing-words-suit-H = h
    .also = Herzen
typing-words-suit-S = p
    .also = Schippe

typing-words-low = tief
    .also = t, tiefe, tiefen, tiefes, niedrig, niedrige, niedrigen, klein, kleine, kleinen
typing-words-high = hoch
    .also = h, hohe, hohen, hohes, groß, große, großen

typing-card = { $suit }{ $rank }
    .also = { $suit } { $rank }, { $rank } { $suit }
typing-rank = { $rank }
    .also = { $rank }er, { $rank }en
typing-half = { $suit }{ $half }
    .also = { $suit } { $half }, { $half } { $suit }, { $half } { $suit }karten

typing-example-ask = { $target } { $what }
typing-example-ask-for = frag nach { FORM($what, "dative") }
typing-example-pass = { typing-words-pass } an { $target }
typing-example-claim = { typing-words-claim } Pik tief: { $one } 2 3, { $other } 6 7
typing-example-name-1 = Mia
typing-example-name-2 = Ben
typing-example-seven-of-hearts = Herz 7
typing-example-jack-of-hearts = Herz-Bube

typing-empty = Gib ein, wonach du fragen willst.
typing-too-long = Das ist zu lang für einen Zug: über { $count } Zeichen.
typing-cannot-pass = Abgeben kannst du nur, wenn du dran bist und keine Karten mehr hast.
typing-cannot-pass-yet = Abgeben kannst du nur direkt nach einer richtigen Ansage oder wenn du ohne Karten dran bist.
typing-pass-to-whom = An wen gibst du ab: { LIST($names, type: "or") }?
typing-unknown-player = Hier heißt niemand { $typed }.
typing-unclear-player = { $typed } verstehe ich nicht. Du kannst { LIST($names, type: "or") } fragen.
typing-unknown-card = Hier heißt keine Karte { $typed }.
typing-ask-whom = Wen fragst du nach { FORM($what, "dative") }: { LIST($names, type: "or") }?
typing-ask-for-what = Wonach fragst du { $target }?
typing-which-ask = Das kann heißen: { LIST($options, type: "or") }. Was meinst du?
typing-others = etwas anderes
typing-two-things = Das sind zwei Dinge. Frag nur nach einem.
typing-name-one-card = In diesem Spiel nennst du eine einzelne Karte: { LIST($cards, "accusative", type: "or") }.
typing-name-a-family = In diesem Spiel fragst du nach einer ganzen Familie: { $family }.
typing-rank-and-suit = Nenne Farbe und Wert, zum Beispiel { $example }.
typing-wild-joker = Nach Jokern darf man nicht fragen.
typing-claim-what =
    Sag, welche { $unit ->
        [half-suit] Halbfarbe
       *[family] Familie
    } du ansagst und wer welche Karte hat.
typing-claim-who = Sag, wer { LIST($cards, "accusative") } hat.
typing-claim-start = Nenne zuerst, was du ansagst: { LIST($families, type: "or") }.
typing-which-family = Das kann heißen: { LIST($families, type: "or") }. Was meinst du?
typing-one-or-two = Meint „{ $typed }“ eine Karte oder zwei? Schreib „Ass“ aus.
typing-claim-two-ways = Diese Ansage ist mehrdeutig. Nenne die Karten mit Farbe, zum Beispiel { $example }.
typing-claim-unclear = Aus { $typed } wird nicht klar, wer was hat. Nenne jeden Namen und danach die Karten, zum Beispiel { FORM($card, "accusative") }, und jede Karte nur einmal.
