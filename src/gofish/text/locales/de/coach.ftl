hint-word-cards = „{ $word }“-Karten
hint-the-word-cards = die „{ $word }“-Karten
    .dative = den „{ $word }“-Karten
    .weak = „{ $word }“-Karten
    .any-accusative = eine „{ $word }“-Karte
    .any-dative = einer „{ $word }“-Karte
hint-at-least = mindestens { $held }
    .accusative = mindestens { FORM($held, "accusative") }
hint-percent =
    { $bound ->
        [under] unter { NUMBER($chance, style: "percent") }
        [over] über { NUMBER($chance, style: "percent") }
        [about] etwa { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

## Only for other messages

player-has =
    { $player ->
        [you] Du hast
       *[other] { $player } hat
    }
player-had =
    { $player ->
        [you] Du hattest
       *[other] { $player } hatte
    }
    .inverted =
        { $player ->
            [you] hattest du
           *[other] hatte { $player }
        }
player-could =
    { $player ->
        [you] Du hättest
       *[other] { $player } hätte
    }
# These two go on from a participle, after "hat" or "hatte".
hint-card-since =
    { $drawn ->
        [0] { " " }und die Karte seitdem nicht bekommen
       *[other] , seitdem aber { hint-unseen-cards } verdeckt gezogen
    }
hint-family-since =
    { $drawn ->
        [0] { " " }und seitdem keine bekommen
       *[other] , seitdem aber { hint-unseen-cards } verdeckt gezogen
    }
hint-unseen-cards =
    { $drawn ->
        [one] eine Karte
       *[other] { $drawn } Karten
    }
hint-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
hint-those-cards =
    { $count ->
        [one] die Karte
       *[other] die Karten
    }
hint-a-book =
    { $pair ->
        [yes] ein Pärchen
       *[no] einen Satz
    }
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, "accusative", separator: "; ") }
       *[no] { LIST($holdings, "accusative") }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, "accusative", separator: "; ") }
       *[no] { LIST($missing, "accusative", type: "or") }
    }

## Hints

hint-suggestion = { CAPITAL($move) }.
hint-holds-asked = { $player } hat nach { FORM($family, "dative") } gefragt und keine abgegeben.
hint-holds-asked-card = { $player } hat nach { FORM($all, "any-dative") } gefragt und nichts davon abgegeben.
hint-holds-won = { $player } hat { $family } erfragt und hat jetzt { FORM($held, "accusative") }.
hint-holds-fished = { $player } hat mit Glück nach { FORM($family, "dative") } gefischt und hat jetzt { FORM($held, "accusative") }.
hint-holds-deduced = Aus dem Spielverlauf folgt: { $player } hat { FORM($held, "accusative") }.
hint-has-won = { $player } hat { FORM($cards, "accusative") } erfragt und { hint-those-cards } nicht wieder abgegeben.
hint-has-fished = { $player } hat { FORM($cards, "accusative") } gefischt und { hint-those-cards } nicht wieder abgegeben.
hint-has-deduced = Es bleibt nur eine Möglichkeit: { $player } hat { FORM($cards, "accusative") }.
hint-lacks-gave-card = { $player } hat { FORM($card, "accusative") } abgegeben{ hint-card-since }.
hint-lacks-gave = { $player } hat alle { FORM($all, "weak") } abgegeben{ hint-family-since }.
hint-lacks-foul = { $player } hat regelwidrig ohne { $family } gefragt{ hint-family-since }.
hint-lacks-asked-card = { $player } hat nach { FORM($card, "dative") } gefragt{ hint-card-since }.
hint-lacks-denied-card = { $player } hat bei { FORM($card, "dative") } Nein gesagt{ hint-card-since }.
hint-lacks-denied = { $player } hat bei { FORM($family, "dative") } Nein gesagt{ hint-family-since }.
hint-own = Du hast { FORM($held, "accusative") }.
hint-own-book = Du hast { FORM($held, "accusative") }, ein Treffer bringt dir also { hint-a-book }.
hint-chance = Die Trefferchance liegt bei { $chance }.
hint-best-chance = Die Trefferchance liegt bei { $chance }, und keine Frage hat eine höhere.
hint-poor-chance = Das geht wohl daneben: Die Trefferchance liegt bei { $chance }.
hint-best-poor-chance = Das geht wohl daneben: Die Trefferchance liegt bei { $chance }, aber keine Frage hat eine höhere.
hint-sure-to-hit = Das ist ein sicherer Treffer.
hint-longest = Du hast { FORM($held, "accusative") }, und mehr hast du von keiner Sorte.
hint-draws = Geht es daneben, bekommst du immerhin eine Karte aus dem Teich.
hint-draws-quietly = Geht es daneben, bekommst du immerhin eine Karte aus dem Teich, und die Frage verrät nichts Neues.
hint-draws-book =
    Die Chance, dass diese Karte { $pair ->
        [yes] das Pärchen
       *[no] den Satz
    } komplett macht, liegt bei { $chance }.
hint-exposed = Dass du { $family } hast, ist kein Geheimnis. Diese Frage verrät also wenig.
hint-would-show = Fragst du { $target } nach { FORM($what, "dative") }, liegt die Chance bei { $chance }. Aber dann wissen alle, dass du { $family } hast, und können sie sich holen.
hint-hands-over = Fragst du { $target } nach { FORM($what, "dative") }, liegt die Chance bei { $chance }. Aber wenn es danebengeht, ist { $target } dran.
hint-taken-back = { $target } nach { FORM($what, "dative") } zu fragen, ist ein sicherer Treffer. Aber wenn der Satz damit nicht komplett ist, kann man dir danach alle wieder abnehmen.
hint-could-take = Kommt { $player } dran, kann sich { $player } sicher { FORM($cards, "accusative") } holen.
hint-no-hit = Jede deiner Fragen ist aussichtslos.
hint-signal =
    Die Frage zeigt allen, dass dir { $card } fehlt und du eine andere Karte dieser { $unit ->
        [half-suit] Halbfarbe
       *[family] Familie
    } hast.
hint-lucky-draw =
    Geht es daneben, fischst du in einem Teich mit { $count ->
        [one] einer Karte
       *[other] { $count } Karten
    } und bleibst mit Glück dran.
hint-sure-claim = Du kannst alle { FORM($all, "weak") } sicher zuordnen.
hint-guess = Bei { FORM($cards, "dative") } ist diese Ansage geraten.
hint-forced-guess = Du kannst nur noch ansagen und musst bei { FORM($cards, "dative") } raten.
hint-hand-size = { player-has } { hint-cards }.

## The memory aid

aid-nothing = Bisher steht über keine Hand etwas fest.
aid-including = { FORM($held, "accusative") } (darunter { FORM($cards, "accusative") })
aid-holds = { player-has } { aid-holdings }.
aid-lacks = { player-has } keine { LIST($families, "weak", type: "or") }.
aid-lacks-cards = { player-has } nicht: { aid-missing }.

## Reviews

review-holds = { player-had } { aid-holdings }.
review-lacks = { player-had } keine { LIST($families, "weak", type: "or") }.
review-lacks-cards = { player-had } nicht: { aid-missing }.
review-holds-asked = { player-had } nach { FORM($family, "dative") } gefragt und keine abgegeben.
review-holds-asked-card = { player-had } nach { FORM($all, "any-dative") } gefragt und nichts davon abgegeben.
review-holds-won = { player-had } { $family } erfragt und damit { FORM($held, "accusative") } auf der Hand.
review-holds-fished = { player-had } mit Glück nach { FORM($family, "dative") } gefischt und damit { FORM($held, "accusative") } auf der Hand.
review-holds-deduced = Aus dem Spielverlauf folgte: { player-had } { FORM($held, "accusative") }.
review-has-won = { player-had } { FORM($cards, "accusative") } erfragt und { hint-those-cards } nicht wieder abgegeben.
review-has-fished = { player-had } { FORM($cards, "accusative") } gefischt und { hint-those-cards } nicht wieder abgegeben.
review-has-deduced =
    { $player ->
        [you] Du hattest
       *[other] Es blieb nur eine Möglichkeit: { $player } hatte
    } { FORM($cards, "accusative") }.
review-lacks-gave-card = { player-had } { FORM($card, "accusative") } abgegeben{ hint-card-since }.
review-lacks-gave = { player-had } alle { FORM($all, "weak") } abgegeben{ hint-family-since }.
review-lacks-foul = { player-had } regelwidrig ohne { $family } gefragt{ hint-family-since }.
review-lacks-asked-card = { player-had } nach { FORM($card, "dative") } gefragt{ hint-card-since }.
review-lacks-denied-card = { player-had } bei { FORM($card, "dative") } Nein gesagt{ hint-card-since }.
review-lacks-denied = { player-had } bei { FORM($family, "dative") } Nein gesagt{ hint-family-since }.
review-lacks-deduced-card = Aus dem Spielverlauf folgte: { player-had } { FORM($card, "accusative") } nicht.
review-lacks-deduced = Aus dem Spielverlauf folgte: { player-had } keine { FORM($family, "weak") }.
review-own = { player-had } { FORM($held, "accusative") }.
review-own-book = { player-had } { FORM($held, "accusative") }, ein Treffer hätte also { hint-a-book } ergeben.
review-sure-to-hit = Die Frage war ein sicherer Treffer.
review-cannot-hit = Die Frage war aussichtslos.
review-chance = Die Trefferchance lag bei { $chance }.
review-bluff = Diese Karte { player-had.inverted } selbst, die Frage war also ein Bluff.
review-sure-claim = { player-could } alle { FORM($all, "weak") } sicher zuordnen können.
review-guess = Bei { FORM($cards, "dative") } war diese Ansage geraten.
review-forced-guess = { player-had } keine andere Wahl, als anzusagen. Bei { FORM($cards, "dative") } war die Ansage geraten.
review-hand-size = { player-had } { hint-cards }.

review-namesake = { $name } ({ $number })
review-known-deal = Die Verteilung war bekannt: Sie wurde schon einmal gespielt.
review-open-hands = Diese Partie wurde mit offenen Karten gespielt.
review-quick = Das ist eine Schnellanalyse: Sie nennt keine Chancen und findet nur, was klar zu sehen war.
review-unfinished =
    Die Partie ist nach { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    } noch nicht zu Ende.
review-too-long = Die Partie hat { NUMBER($count) } Züge, eine Analyse schafft höchstens { NUMBER($most) }.
review-no-asks = { player-has } keine Frage gestellt.
review-hits =
    { player-had } { $hits } Treffer bei { $asks ->
        [one] einer Frage
       *[other] { $asks } Fragen
    }.
review-expected-hits =
    Nach allem, was { $player ->
        [you] du sehen konntest
       *[other] { $player } sehen konnte
    }, waren im Schnitt { NUMBER($expected, minimumFractionDigits: 1) } Treffer zu erwarten.

review-title-deal = Das Austeilen
review-title-ask = { player-has } { FORM($target, "accusative") } nach { FORM($what, "dative") } gefragt
review-title-pass = { player-has } den Zug an { FORM($target, "accusative") } abgegeben
review-title-claim = { player-has } { $all } angesagt

review-draw =
    { $player ->
        [you] Du ziehst
       *[other] { $player } zieht
    } { talk-some-cards }: { LIST($drawn, "accusative") }.
review-refill =
    { $player ->
        [you] Deine Hand ist leer, du ziehst
       *[other] { $player } hat nichts mehr und zieht
    } { talk-some-cards }: { LIST($drawn, "accusative") }.

review-passed-title = Sicheren Treffer ausgelassen: { $what }
review-passed =
    { player-could } { FORM($target, "accusative") } nach { FORM($what, "dative") } fragen können, { $moves ->
        [one] in Zug { $moves }
       *[other] in den Zügen { $moves }
    }.
review-passed-often = { player-could } { FORM($target, "accusative") } nach { FORM($what, "dative") } fragen können, { $count }-mal zwischen Zug { $first } und Zug { $last }.
review-passed-taken = { player-has } den Treffer in Zug { $move } nachgeholt.
review-passed-left =
    { $finished ->
        [yes] Am Ende der Partie war der Treffer noch zu haben.
       *[no] Am Ende der Aufzeichnung war der Treffer noch zu haben.
    }
review-passed-mistake =
    Das hätte { $pair ->
        [yes] ein Pärchen ergeben, das
       *[no] einen Satz ergeben, den
    } dann in Zug { $move } { $player ->
        [you] du gelegt hast
       *[other] { $player } gelegt hat
    }.
review-passed-lost = Mit Zug { $move } war die Chance vorbei.
review-hopeless-title = Frage ohne Trefferchance: { $what }
review-hopeless = { player-has } { FORM($target, "accusative") } nach { FORM($what, "dative") } gefragt.
review-hopeless-signal = So eine Frage kann Absicht sein: als Signal ans Team oder um zu bestimmen, wer drankommt.
review-hopeless-bluff = So eine Frage kann Absicht sein, um den Rest der Hand geheim zu halten.
review-claim-title = Ableitbare Ansage: { $all }
review-claim-held = { player-had } alle { FORM($all, "weak") }.
review-claim-left =
    { $finished ->
        [yes] Bis zum Ende der Partie hat sie niemand angesagt.
       *[no] Bis zum Ende der Aufzeichnung hat sie niemand angesagt.
    }
review-claim-lost = { player-has } sie in Zug { $move } falsch angesagt, und der Punkt war verloren.
review-claim-gift =
    { player-has } sie in Zug { $move } falsch angesagt. Gepunktet haben die { $team ->
        [0] Sterne
       *[1] Monde
    }.
review-claim-at-once = { player-has } sie sofort angesagt.
review-claim-later = { player-has } sie in Zug { $move } angesagt.
