rule-title-deck = { $game }, mit dem Deck „{ $deck }“
rule-title-house = { $game }, mit Hausregeln
rule-title-deck-house = { $game }, mit dem Deck „{ $deck }“ und Hausregeln

rule-heading-aim = Das Ziel
rule-heading-deal = Das Austeilen
rule-heading-turn = Dein Zug
rule-heading-books = Sätze
rule-heading-end = Das Ende
rule-heading-oddities = Gut zu wissen
rule-heading-asking = Fragen
rule-heading-claiming = Ansagen
rule-heading-running-out = Keine Karten mehr

# Only for other messages. Its value is the accusative, and "held" is the dative of one that you hold.
rule-unit =
    { $unit ->
        [rank] einen Wert
        [half-suit] eine Halbfarbe
       *[family] eine Familie
    }
    .genitive =
        { $unit ->
            [rank] eines Werts
            [half-suit] einer Halbfarbe
           *[family] einer Familie
        }
    .held =
        { $unit ->
            [rank] einem Wert, den du
            [half-suit] einer Halbfarbe, von der du eine Karte
           *[family] einer Familie, von der du eine Karte
        } auf der Hand hast
rule-aim-pairs = Sammle Sätze. Ein Satz ist hier ein Pärchen: zwei Karten { rule-unit.genitive }.
rule-aim =
    { $count ->
        [4] Sammle Sätze. Ein Satz ist ein Quartett: alle vier Karten { rule-unit.genitive }.
       *[other] Sammle Sätze. Ein Satz sind alle { count-in-words } Karten { rule-unit.genitive }.
    }
rule-deck = Das Deck „{ $deck }“ hat { $count } Karten.
rule-deck-with-jokers = Das Deck „{ $deck }“ hat { $count } Karten und zwei Joker.
rule-deal-all = Alle Karten werden ausgeteilt, auch wenn manche dann eine mehr haben.
rule-deal-two-players = Zu zweit gibt es je bis zu 10 Karten, und der Rest wird zum Teich.
rule-deal = Alle bekommen { hint-cards }. Der Rest liegt verdeckt in der Mitte: Das ist der Teich.
rule-deal-usual = Alle bekommen 7 Karten (ab vier Personen 5; weniger, wenn das Deck nicht reicht). Der Rest liegt verdeckt in der Mitte: Das ist der Teich.

rule-ask-card = Frag jemanden nach einer Karte, die dir fehlt. Du musst selbst eine Karte { rule-same-unit } haben.
# Only for other messages.
rule-same-unit =
    { $unit ->
        [rank] desselben Werts
        [half-suit] derselben Halbfarbe
       *[family] derselben Familie
    }
rule-ask-held = Frag jemanden nach { rule-unit.held }.
rule-ask-any =
    Frag jemanden nach { $unit ->
        [rank] einem beliebigen Wert, der
        [half-suit] einer beliebigen Halbfarbe, die
       *[family] einer beliebigen Familie, die
    } noch im Spiel ist.
rule-hit-card = Hat die Person die Karte, bekommst du sie und bist noch einmal dran.
rule-hit = Hat die Person welche, bekommst du alle und bist noch einmal dran.
rule-miss-left = Wenn nicht, geht es links von dir weiter.
rule-miss-asked = Wenn nicht, ist die gefragte Person dran.
rule-fish-left = Wenn nicht, heißt es „Geh fischen!“: Zieh eine Karte, solange der Teich welche hat. Dann geht es links von dir weiter.
rule-fish-asked = Wenn nicht, heißt es „Geh fischen!“: Zieh eine Karte, solange der Teich welche hat. Dann ist die gefragte Person dran.
rule-lucky-draw = Fischst du genau das, wonach du gefragt hast, zeigst du es und bist noch einmal dran.
rule-no-lucky-draw = Dein Zug endet auch dann, wenn du genau das fischst, wonach du gefragt hast.
rule-foul = Wer fragt, ohne eine Karte { rule-same-unit } zu haben, verstößt gegen die Regeln: Es geht links weiter.

rule-lay = Einen Satz legst du offen ab, sobald du ihn hast. Das ändert nie, wer dran ist.
rule-third-card = Bei drei Gleichen legst du ein Pärchen ab und behältst die dritte Karte.
rule-jokers = Nach Jokern darf man nicht fragen. Sie machen einen Satz komplett, sobald es geht; mindestens eine echte Karte muss dabei sein.
rule-spares = Karten, die von einem Satz mit Joker übrig sind, werden ohne Punkte dazugelegt.
rule-only-jokers = Eine Hand nur mit Jokern gilt als leer.
rule-refill-hand = Hast du keine Karten mehr, ziehst du sofort eine neue Hand, solange der Teich reicht.
rule-refill-one = Hast du keine Karten mehr, ziehst du eine, wenn du dran bist, solange der Teich reicht.
rule-sit-out = Wer keine Karten hat und nichts ziehen kann, setzt aus.

rule-ending-all-books = Die Partie endet, wenn der letzte Satz abgelegt ist.
rule-ending-pond-and-hand = Die Partie endet, wenn der Teich und eine Hand leer sind.
rule-ending-first-out = Die Partie endet, sobald irgendeine Hand leer ist.
rule-ending-without-pond = Die Partie endet, wenn eine Hand leer ist.
rule-most-books = Wer die meisten Sätze hat, gewinnt.
rule-most-points = Ein Satz Asse zählt 4, Könige 3, Damen 2, Buben 1 und alle anderen 0. Wer die meisten Punkte hat, gewinnt.
rule-tie-shared = Bei Gleichstand wird der Sieg geteilt.
rule-tie-most-cards = Bei Gleichstand gewinnt, wer die meisten Handkarten hat.
rule-stall = Die Partie endet auch, wenn { NUMBER($asks) } Fragen lang nichts gezogen, abgelegt oder angesagt wird.

rule-teams = Zwei Teams mit je { $count } Personen sitzen abwechselnd.
rule-teams-any-size = Zwei Teams mit je 2, 3 oder 4 Personen sitzen abwechselnd.
rule-teams-aim =
    Alle { $cards } Karten werden ausgeteilt. Sie bilden { $families } { $unit ->
        [rank] Werte
        [half-suit] Halbfarben
       *[family] Familien
    } zu je { count-in-words } Karten. Das Team, das mehr davon holt, gewinnt.
rule-teams-aim-points = Alle Karten werden ausgeteilt. Eine hohe Halbfarbe zählt 2 Punkte, jede andere 1. Das Team mit mehr Punkten gewinnt.
rule-half-suits = Tief ist Zwei bis Sieben, hoch ist Neun bis Ass.
rule-half-suits-no-sevens = Tief ist Ass bis Sechs, hoch ist Acht bis König.
rule-half-suits-with-eights = Tief ist Zwei bis Sieben, hoch ist Neun bis Ass. Die Achten und zwei Joker bilden eine weitere Halbfarbe.
rule-teams-ask = Frag jemanden aus dem anderen Team nach einer Karte, die dir fehlt. Du musst selbst eine Karte { rule-same-unit } haben.
rule-teams-answer = Hat die Person die Karte, bekommst du sie und bist noch einmal dran. Wenn nicht, ist die gefragte Person dran.
rule-teams-bluff = Als Bluff darfst du auch nach einer Karte fragen, die du selbst hast. Diese Frage geht daneben.
rule-teammates = Im Team darf man sich nicht gegenseitig fragen und nicht über die Karten reden.
rule-claim-own-turn = Wenn du dran bist, darfst du { rule-unit } ansagen: Sag für jede Karte, wer aus deinem Team sie hat. Du selbst musst keine davon haben.
rule-claim-any-time = Solange du Karten hast, darfst du jederzeit { rule-unit } ansagen: Sag für jede Karte, wer aus deinem Team sie hat. Du selbst musst keine davon haben.
rule-claim-scores = Stimmt alles, punktet dein Team. Hat das andere Team eine der Karten, punktet das andere Team.
rule-misplaced-void = Hat dein Team alle, aber du ordnest eine falsch zu, punktet niemand.
rule-misplaced-opponents = Hat dein Team alle, aber du ordnest eine falsch zu, punktet das andere Team.
rule-claim-shown = Die Karten werden gezeigt und sind aus dem Spiel. Eine Ansage ändert nie, wer dran ist.
rule-claim-moves-turn = Die Karten werden gezeigt und sind aus dem Spiel. Nach einer richtigen Ansage bist du dran und darfst den Zug an ein Teammitglied mit Karten abgeben. Sonst ist links von dir die nächste Person aus dem anderen Team dran, die Karten hat.
rule-pass = Bist du ohne Karten dran, gibst du den Zug an ein Teammitglied mit Karten ab, notfalls ans andere Team.
rule-claim-the-rest = Hat das andere Team keine Karten mehr, sagt den ganzen Rest an, wer gerade dran ist.
rule-teams-end = Die Partie endet, wenn alles angesagt ist. Bei Gleichstand gewinnen beide Teams.
rule-teams-end-majority = Die Partie endet, sobald ein Team mehr als die Hälfte aller Punkte hat, also { $needed } von { $all }, oder wenn alles angesagt ist. Bei Gleichstand gewinnen beide Teams.

rule-odd-two-players = Zu zweit wüsste man ohne Teich genau, wer was hat. Deshalb gibt es je { hint-cards }, und der Rest wird zum Teich.
rule-odd-few-score = Mit diesem Deck zählen nur { $families }.
rule-odd-alike = Manche Karten sehen gleich aus und werden deshalb nummeriert.
rule-odd-pairs-end-soon = Mit Pärchen ist eine Hand schnell leer. Die Partie kann also schon beim Austeilen oder kurz danach enden.
rule-odd-small-hands = Bei so wenigen Handkarten kann die Partie mit dem ersten Treffer enden.
rule-odd-no-refill = Die Partie endet, bevor jemand nachziehen kann. Die Regel für eine leere Hand greift also nie.
rule-odd-no-draws = Ohne Teich zieht niemand. Die Regeln fürs Ziehen greifen also nie.
rule-odd-no-fouls = Man darf nach jeder Familie fragen, also gibt es keine Regelverstöße.
rule-odd-ties-shared = Nach dem letzten Satz sind alle Hände leer. Bei Gleichstand wird der Sieg also trotzdem geteilt.
rule-odd-no-claims = Ansagen gibt es nur in Teamspielen. Die Regeln dafür greifen also nie.

option-book-size = Ein Satz ist
option-book-size-none = die ganze Familie
option-book-size-2 = ein Pärchen
option-hand-size = Handkarten zu Beginn
option-hand-size-none = so viele wie üblich
option-pond = Der Teich
option-pond-true = enthält die übrigen Karten
option-pond-false = entfällt: alle austeilen
option-ask-for = Du fragst nach
option-ask-for-family = einer Familie
option-ask-for-card = einer bestimmten Karte
option-must-hold = Fragen darfst du
option-must-hold-true = nur nach Familien, die du hast
option-must-hold-false = nach jeder Familie
option-wrong-ask = Die Frage nach einer Familie, die du nicht hast,
option-wrong-ask-refuse = ist nicht möglich
option-wrong-ask-lose-turn = kostet dich den Zug
option-lucky-draw = Fischst du das Gesuchte,
option-lucky-draw-true = bist du noch mal dran
option-lucky-draw-false = endet dein Zug trotzdem
option-after-miss = Ohne Treffer geht der Zug
option-after-miss-left = nach links
option-after-miss-asked = an die gefragte Person
option-refill = Bei leerer Hand ziehst du
option-refill-hand = sofort eine neue Hand
option-refill-one = eine Karte in deinem Zug
option-ending = Die Partie endet
option-ending-all-books = mit dem letzten Satz
option-ending-pond-and-hand = wenn Teich und Hand leer sind
option-ending-first-out = wenn eine Hand leer ist
option-ending-majority = bei der Mehrheit der Punkte
option-scoring = Wertung
option-scoring-books = ein Punkt pro Satz
option-scoring-tournament = Ass 4, König 3, Dame 2, Bube 1
option-scoring-high-double = hohe Halbfarben 2, andere 1
option-tie-break = Bei Gleichstand
option-tie-break-shared = wird der Sieg geteilt
option-tie-break-most-cards = gewinnt die größte Hand
option-jokers = Joker
option-jokers-false = keine
option-jokers-true = zwei
option-teams = Teams
option-teams-false = keine
option-teams-true = zwei
option-claim-when = Ansagen darfst du
option-claim-when-own-turn = wenn du dran bist
option-claim-when-any-time = jederzeit
option-misplaced-claim = Eine im Team vertauschte Ansage
option-misplaced-claim-void = zählt für niemanden
option-misplaced-claim-opponents = zählt fürs andere Team
option-after-claim = Nach einer richtigen Ansage
option-after-claim-stay = bleibt dran, wer dran war
option-after-claim-team = spielst du oder gibst ab
option-ask-own = Die Frage nach einer eigenen Karte
option-ask-own-false = ist nicht möglich
option-ask-own-true = ist als Bluff erlaubt

bot-kind-random = Zufalls-Bot
bot-kind-random-summary = Fragt einfach irgendwas.
bot-kind-gentle = Lieber Bot
bot-kind-gentle-summary = Lässt dich meistens gewinnen. Gut für kleine Kinder.
bot-kind-beginner = Anfänger-Bot
bot-kind-beginner-summary = Vergisst das meiste.
bot-kind-regular = Normaler Bot
bot-kind-regular-summary = Merkt sich alles, was gesagt wurde.
bot-kind-expert = Profi-Bot
bot-kind-expert-summary = Rechnet Chancen aus und verrät möglichst wenig. Er spickt nie.
