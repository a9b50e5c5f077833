moment-title-mistake = Fehler
moment-title-good-choice = Gute Wahl
moment-title-good-luck = Glück gehabt
moment-title-bad-luck = Pech gehabt

moment-played = { $title }.
moment-claim-chance = Die Chance, dass die Ansage stimmt, lag bei { $chance }.
moment-result-hit = Es war ein Treffer.
moment-result-miss = Es ging daneben.
moment-result-fished = Es ging daneben, aber aus dem Teich kam genau die gesuchte Karte.
moment-result-drew-book = Es ging daneben, aber die Karte aus dem Teich passte.
moment-result-foul = Das war ein Regelverstoß.
moment-result-right = Die Ansage war richtig.
moment-result-wrong = Die Ansage war falsch.
moment-book = Das ergab { $book }.

moment-expert-same = Der Profi hätte es genauso gemacht.
moment-expert-ask = Der Profi hätte { FORM($target, "accusative") } nach { FORM($what, "dative") } gefragt.
moment-expert-pass = Der Profi hätte den Zug an { FORM($target, "accusative") } abgegeben.
moment-expert-claim = Der Profi hätte { $all } so angesagt: { LIST($holdings, separator: "; ") }.
moment-expert-wait = Der Profi hätte abgewartet.

moment-chance = Die Gewinnchance lag bei { $chance }.
moment-either-way = So oder so lag die Gewinnchance bei { $chance }.
moment-chances = Die Gewinnchance lag mit dem gespielten Zug bei { $chance }, mit dem des Profis bei { $other }.
moment-too-close = Das ist zu knapp für ein Urteil: Die Gewinnchance lag mit dem gespielten Zug bei { $chance }, mit dem des Profis bei { $other }.
moment-next-best = Die Gewinnchance lag mit diesem Zug bei { $chance }, mit dem nächstbesten bei { $other }.
moment-luck-at-once = Der Zufall machte daraus { $chance }.
moment-luck-later = Bis Zug { $move } machten der Zufall und das Spiel der anderen daraus { $chance }.
moment-luck-end =
    { $result ->
        [win] Am Ende wurde die Partie gewonnen.
        [tie] Am Ende ging die Partie unentschieden aus.
       *[loss] Am Ende ging die Partie verloren.
    }

terminal-moments = Schlüsselmomente
terminal-moments-of = { $name }:
terminal-moments-none = Kein Zug fiel besonders auf.
terminal-moment = Zug { $number }: { $title }.
terminal-moments-whole = Alle Züge und Anmerkungen: gofish review DATEI --whole
terminal-moments-go = Gib die Nummer eines Zugs ein, um dorthin zu springen, oder 0 fürs Austeilen.
