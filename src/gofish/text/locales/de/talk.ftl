talk-addressed = { $name }, { $question }
talk-question-family = hast du { FORM($family, "plural") }?
talk-question-card = hast du { FORM($card, "accusative") }?
talk-question-word = hast du { $word }?
talk-go-fish = Geh fischen!
talk-sorry = Nein, leider nicht.
talk-here-you-are = Ja, bitte schön.
talk-here-are =
    { $count ->
        [one] Ja, eine Karte. Bitte schön.
       *[other] Ja, hier sind { count-in-words }.
    }
talk-claim = Ich sage { $family } an.
talk-written = { $name }: { $text }

talk-bare-no = Nein.
talk-bare-yes = Ja.
talk-bare-count = { CAPITAL(count-in-words) }.
talk-bare-foul = Regelverstoß.

dialogue-question = Hast du { "{}" }?
dialogue-yes = Ja, bitte schön.
dialogue-no = Nein, leider nicht.
dialogue-go-fish = Nein. Geh fischen!

talk-turn =
    { $player ->
        [you] Du bist dran.
       *[other] { $player } ist dran.
    }
talk-turn-again =
    { $player ->
        [you] Du bist noch mal dran.
       *[other] { $player } ist noch mal dran.
    }
talk-timeout =
    { $player ->
        [you] Deine Zeit ist um.
       *[other] Die Zeit für { $player } ist um.
    }
talk-pass =
    { $player ->
        [you] Du gibst
       *[other] { $player } gibt
    } den Zug an { FORM($target, "accusative") } ab.
talk-foul = Regelverstoß! { player-has } { $none }, also geht es links weiter.
talk-dealt-you = Du bekommst { hint-cards }.
talk-dealt = Die Karten sind ausgeteilt.
talk-some-cards =
    { $count ->
        [one] eine Karte
       *[other] { count-in-words } Karten
    }
talk-draw =
    { $player ->
        [you] Du ziehst
       *[other] { $player } zieht
    } { FORM($cards, "accusative") }.
talk-refill =
    { $player ->
        [you] Deine Hand ist leer, du ziehst
       *[other] { $player } hat nichts mehr und zieht
    } { FORM($cards, "accusative") }.
talk-lucky =
    Glück gehabt! { $player ->
        [you] Du fischst
       *[other] { $player } fischt
    } { FORM($cards, "accusative") }, wie gewünscht.
talk-lay = { talk-lays }!
talk-lay-for-points =
    { talk-lays }, { $points ->
        [0] ohne Punkte
        [one] für einen Punkt
       *[other] für { $points } Punkte
    }!
# Only for other messages.
talk-lays =
    { $player ->
        [you] Du legst
       *[other] { $player } legt
    } { $book }{ $jokers ->
        [0] { "" }
        [1] , mit einem Joker
       *[other] , mit beiden Jokern
    }
talk-book-of =
    { $pair ->
        [yes] { talk-book-named }
       *[no] { hint-a-book } { $family }
    }
talk-book-named = { hint-a-book }: { $family }
talk-spare =
    { $player ->
        [you] Du legst
       *[other] { $player } legt
    } { FORM($cards, "accusative") } zum Satz mit dem Joker, ohne Punkte.
talk-skip =
    { $player ->
        [you] Du kannst
       *[other] { $player } kann
    } niemanden fragen, also geht es links weiter.

talk-claim-was = Die Ansage: { LIST($holdings, separator: "; ") }.
talk-claim-held = { LIST($holdings, separator: "; ") }.
talk-claim-in-fact = So war es wirklich: { LIST($holdings, separator: "; ") }.
talk-has =
    { $player ->
        [you] du hast
       *[other] { $player } hat
    } { FORM($cards, "accusative") }
talk-had =
    { $player ->
        [you] du hattest
       *[other] { $player } hatte
    } { FORM($cards, "accusative") }
talk-claim-right = Richtig!
talk-claim-misplaced = Falsch: Das Team hatte alle, aber anders verteilt.
talk-claim-wrong = Falsch: Das andere Team hatte etwas davon.
talk-nobody-scores = Niemand punktet.
talk-team-scores =
    { $team ->
        [0] Punkt für die Sterne.
       *[1] Punkt für die Monde.
    }
talk-team-double =
    { $team ->
        [0] Zwei Punkte für die Sterne.
       *[1] Zwei Punkte für die Monde.
    }

talk-move-ask = frag { FORM($target, "accusative") } nach { FORM($what, "dative") }
talk-move-pass = gib den Zug an { FORM($target, "accusative") } ab
talk-move-claim = sag { $family } an: { LIST($holdings, separator: "; ") }

talk-end-all-books = Alles ist abgelegt, die Partie ist zu Ende.
talk-end-pond-and-hand = Der Teich und eine Hand sind leer, die Partie ist zu Ende.
talk-end-first-out = Eine Hand ist leer, die Partie ist zu Ende.
talk-end-stall = Seit { NUMBER($asks) } Fragen wurde nichts gezogen oder abgelegt, die Partie ist zu Ende.
talk-end-claimed = Alles ist angesagt, die Partie ist zu Ende.
talk-end-majority = Ein Team hat mehr als die Hälfte aller Punkte, die Partie ist zu Ende.
talk-teams-level = Es steht { $score } zu { $score }, also gewinnen beide Teams.
talk-team-beat =
    { $team ->
        [0] Die Sterne schlagen die Monde mit { $high } zu { $low }!
       *[1] Die Monde schlagen die Sterne mit { $high } zu { $low }!
    }
talk-win =
    { $player ->
        [you] Du gewinnst
       *[other] { $player } gewinnt
    } mit { FORM($score, "dative") }!
talk-shared-win =
    { $you ->
        [yes] { $players }, ihr teilt euch
       *[no] { $players } teilen sich
    } den Sieg mit je { FORM($score, "dative") }!
talk-tie-break = Bei Gleichstand entscheiden die meisten Handkarten: { $counts }.
talk-tally = { $what } { $count }
talk-points = { talk-scores }.
talk-points-for = { talk-scores }: { $books }.
# Only for other messages.
talk-scores =
    { player-has } { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
score-books =
    { $count ->
        [one] { $count } Satz
       *[other] { $count } Sätze
    }
    .dative =
        { $count ->
            [one] einem Satz
           *[other] { $count } Sätzen
        }
score-pairs = { $count } Pärchen
    .dative =
        { $count ->
            [one] einem Pärchen
           *[other] { $count } Pärchen
        }
score-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
    .dative =
        { $count ->
            [one] einem Punkt
           *[other] { $count } Punkten
        }
teams-line = Teams: { $stars } (Sterne) gegen { $moons } (Monde).
