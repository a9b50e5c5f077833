puzzle-unknown = Dieses Rätsel gibt es nicht.

puzzle-who = Wer muss { FORM($held, "accusative") } haben?
puzzle-hit = Finde eine Frage, die sicher trifft.
puzzle-claim = Sag { $all } an: Wer hat welche Karte?
puzzle-missed =
    { $wrongly ->
        [yes] In Zug { $move } deiner Partie ging diese Ansage schief. Sie hätte sich ableiten lassen.
       *[no] In Zug { $move } deiner Partie wäre diese Ansage möglich gewesen.
    }

puzzle-rule-hold = Du darfst nur nach einem Wert fragen, den du selbst hast.
puzzle-rule-hand-over = Wer gefragt wird, gibt alle Karten dieses Werts ab.
puzzle-rule-book = Von jedem Wert gibt es vier Karten. Wer alle vier hat, legt sie sofort ab.
puzzle-rule-dealt = Es gibt keinen Teich: Jede Karte im Spiel hat jemand auf der Hand.
puzzle-rule-hold-card = Du fragst jemanden aus dem anderen Team nach einer Karte und musst selbst eine aus derselben Halbfarbe haben.
puzzle-rule-lack = Du darfst nicht nach einer Karte fragen, die du selbst hast.
puzzle-rule-bluff = An diesem Tisch darfst du bluffen und nach einer Karte fragen, die du selbst hast.

puzzle-latest-play = Alles, was gerade passiert ist, der Reihe nach.
puzzle-some-asks = Die Fragen nach { LIST($families, "dative") }, der Reihe nach. Seit Frage 1 sind diese Karten nur so gewandert, wie es hier steht.
puzzle-no-clues = Hierfür brauchst du keine der Fragen.
puzzle-ask =
    { $player ->
        [you] Du fragst
       *[other] { $player } fragt
    } { FORM($target, "accusative") } nach { FORM($what, "dative") }.

puzzle-must-have = { $player } muss { FORM($held, "accusative") } haben.
puzzle-must-have-card = { $player } muss { FORM($card, "accusative") } haben.
puzzle-sure-hit = { $target } nach { FORM($what, "dative") } zu fragen, ist ein sicherer Treffer.
puzzle-cannot-have = { $player } kann keine { FORM($family, "weak") } haben.
puzzle-cannot-have-card = { $player } kann { FORM($card, "accusative") } nicht haben.
puzzle-unproved = Nichts beweist, dass { $player } { $family } hat.
puzzle-unproved-card = Nichts beweist, dass { $player } { FORM($card, "accusative") } hat.
puzzle-other-deal = Auch das würde zu allen Hinweisen passen: { LIST($holdings, separator: "; ") }.
puzzle-drawn-unseen = Auf eine Karte, die du nicht gesehen hast, ist kein Verlass.
puzzle-never-asked = { $player } fragt hier nicht nach { FORM($family, "dative") }, und alle { FORM($family, "weak") }, die du nicht siehst, könnten woanders sein.

puzzle-own = Von { FORM($all, "dative") } hast du nur { FORM($cards, "accusative") }.
puzzle-empty =
    { $players ->
        [1] { $players } hat keine Karten.
       *[other] { $players } haben keine Karten.
    }
puzzle-asked = { $player } hat nach { FORM($family, "dative") } gefragt und seitdem keine abgegeben, hat also { FORM($held, "accusative") }.
puzzle-needed = Zum Fragen brauchte { $player } { FORM($all, "any-accusative") } und hat diese Karte noch.
puzzle-needed-unmoved = Für Frage { $number } brauchte { $player } { FORM($all, "any-accusative") }. Zu diesem Zeitpunkt galt: { LIST($holdings, separator: "; ") }. Also hatte { $player } eine andere Karte und hat sie noch.
puzzle-got = Um nach { FORM($family, "dative") } zu fragen, brauchte { $player } schon eine solche Karte. Dann hat { $player } { $more } dazubekommen und seitdem keine abgegeben, hat also { FORM($held, "accusative") }.
puzzle-neither = { $player } hat nach { FORM($card, "dative") } gefragt, und { $target } hat Nein gesagt. Also haben beide die Karte nicht.
puzzle-no-book = { $player } hat höchstens { FORM($held, "accusative") }, denn ein ganzer Satz wird sofort abgelegt.

puzzle-room = { $player } hat nur { hint-cards }, also höchstens { FORM($held, "accusative") }.
puzzle-room-left = { $player } hat nur { hint-cards }, darunter { LIST($known, "accusative") }. Da bleibt höchstens Platz für { FORM($held, "accusative") }.
puzzle-full =
    { $count ->
        [one] { $player } hat nur { hint-cards }, und die ist oben schon bestimmt.
       *[other] { $player } hat nur { hint-cards }, und die sind oben alle schon bestimmt.
    }
puzzle-fill = Nur { $families } sind noch im Spiel, und { $player } hat { hint-cards }.
puzzle-placed = Damit sind alle { FORM($all, "weak") } zugeordnet.
puzzle-leftover = Der Teich ist leer, und irgendwo müssen alle { $held } sein.
puzzle-nobody-else = Niemand sonst kann { FORM($card, "accusative") } haben. Es bleibt nur { $player }.
puzzle-only = Die Karte, mit der { $player } fragen durfte, muss also { $card } sein.
puzzle-crowd = Die Karten, mit denen { $players } fragen durften, müssen also { $cards } sein, wie auch immer verteilt. Niemand sonst hat diese Karten.
puzzle-so-holds = Also hat { $player } { FORM($held, "accusative") }.
puzzle-so-has-cards = Also hat { $player } { FORM($cards, "accusative") }.
puzzle-so-lacks = Also hat { $player } keine { FORM($family, "weak") }.
puzzle-so-lacks-card = Also hat { $player } { FORM($card, "accusative") } nicht.

terminal-puzzle-how = Gib eine Nummer oder einen Namen aus der Liste ein, { $give_up } für die Lösung oder „{ typing-words-quit }“ zum Aufhören.
terminal-puzzle-who-has = Wer hat diese Karte: { $card }?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = In dieser Partie gibt es keine verpasste Ansage für ein Rätsel.
