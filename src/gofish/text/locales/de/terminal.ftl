terminal-opening = Go Fish: { $title }.
terminal-title = { $title }.
terminal-known-deal = Diese Verteilung ist bekannt.
terminal-playing = Es spielen: { $players }.
terminal-bot = { $name } (Bot: { $kind })
terminal-bot-kind =
    { $kind ->
        [random] Zufall
        [gentle] lieb
        [beginner] Anfänger
        [regular] normal
        [expert] Profi
        [guest] Gast
       *[other] { $kind }
    }
terminal-resumed-rules = Eine fortgesetzte Partie behält ihre Regeln und ihre Besetzung.
terminal-own-bot-replaced = Ein Bot dieser Partie ist nicht eingebaut und wurde nicht mit --bots genannt. Ein normaler Bot übernimmt.
terminal-nothing-to-resume = Es gibt keine offene Partie zum Fortsetzen.
terminal-displaced = Die Partie aus dieser Datei liegt jetzt in { $file }.
terminal-earlier-game = Für die Partie davor ergänze { $flag }
terminal-saved = Die Partie ist gespeichert. Weiter geht es mit: { $command }
terminal-to-review = Zur Analyse der Partie: { $command }
terminal-games-won = Siege: { LIST($tallies, separator: ", ") }.
terminal-play-again = Noch eine Partie? Das Austeilen geht nach links weiter. ({ typing-words-yes } oder { typing-words-no })

terminal-cannot-read = { $file } lässt sich nicht lesen: { $reason }.
terminal-cannot-open = { $file } lässt sich nicht öffnen. { $error }
terminal-cannot-save = Die Partie lässt sich nicht in { $file } speichern: { $reason }.
terminal-not-saved-over = { $error } Die Datei wird nicht überschrieben.
terminal-play-goes-on = { $error } Das Spiel geht weiter, und nach jedem Zug wird das Speichern neu versucht.
terminal-file-trouble =
    { $code ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [EACCES] keine Berechtigung
        [EISDIR] Das ist ein Ordner
        [ENOSPC] kein Speicherplatz mehr
       *[other] { $reason }
    }

terminal-first-ask = Frag nach etwas (zum Beispiel: { $example }) oder gib „{ typing-words-help }“ ein.
terminal-try-help = Mit „{ typing-words-help }“ siehst du, was du eingeben kannst.
terminal-ask-or-claim = Frag oder sag an.
terminal-must-claim = Es gibt nichts zu fragen, also musst du ansagen: Gib „{ typing-words-claim }“ ein.
terminal-must-pass = Du hast keine Karten. Gib den Zug an { LIST($names, type: "or") } ab, mit „{ $example }“.
terminal-may-pass = Frag, sag an oder gib den Zug an { LIST($names, type: "or") } ab, mit „{ $example }“.
terminal-claim-or-pass = Sag an oder gib den Zug an { LIST($names, type: "or") } ab, mit „{ $example }“.
terminal-seconds =
    { $count ->
        [one] Du hast { $count } Sekunde.
       *[other] Du hast { $count } Sekunden.
    }
terminal-countdown = noch { $count } s
terminal-also-a-card = „{ $word }“ ist auch eine Karte. So fragst du danach: { $example }
terminal-page-more = Weiter mit Enter.
terminal-page-back = Mit Enter zurück zum Tisch.

terminal-hand-over = { $name } ist dran. { $name }, drück Enter, wenn nur du hinschaust.
terminal-others-may-claim = Alle anderen können vorher „{ typing-words-claim }“ eingeben.
terminal-look-alone = { $name }, drück Enter, wenn nur du hinschaust.
terminal-hide-cards = Drück Enter, um deine Karten zu verdecken.

terminal-offer-claim = Gib „{ typing-words-claim }“ ein, um jetzt anzusagen, oder mach mit Enter weiter.
terminal-stop-to-claim = Drück Enter, um den Tisch anzuhalten und anzusagen.
terminal-table-waits = Der Tisch wartet. Gib „{ typing-words-claim }“ ein oder mach mit Enter weiter.
terminal-only-claim = Du bist nicht dran und kannst nur ansagen.
terminal-who-claims = Wer sagt an: { LIST($names, type: "or") }?
terminal-not-a-claimer = Das ist keiner dieser Namen, die Ansage ist abgebrochen.
terminal-claim-which = Was sagst du an: { LIST($families, type: "or") }? (oder { typing-words-cancel })
terminal-claim-who-has = Wer hat { FORM($card, "accusative") }: { LIST($names, type: "or") }? (oder { typing-words-cancel })
terminal-claim-teammates = Nenne jemanden aus deinem Team: { LIST($names, type: "or") }.
terminal-claim-summary = Du sagst { $family } an: { LIST($holdings, separator: "; ") }.
terminal-claim-confirm = So ansagen? ({ typing-words-yes } oder { typing-words-no })
terminal-claim-cancelled = Die Ansage ist abgebrochen.

terminal-help-ask = Gib zum Fragen einen Namen ein und was du willst. Kannst du nur eine Person fragen, lass den Namen weg.
terminal-help-example = Zum Beispiel: { $example }
terminal-help-claim = { typing-words-claim }: Schritt für Schritt ansagen. Mit „{ typing-words-cancel }“ steigst du aus.
terminal-help-claim-in-full = { $example }: eine Ansage in einer Zeile. Deine Karten werden ergänzt.
terminal-help-pass = { typing-words-pass } an NAME: den Zug abgeben, wenn du keine Karten hast.
terminal-help-pass-on = { typing-words-pass } an NAME: den Zug abgeben, nach einer richtigen Ansage oder ohne Karten.
terminal-command-hand = { typing-words-hand }: deine Karten.
terminal-command-score = { typing-words-score }: Sätze, Punkte und Zahl der Handkarten.
terminal-command-last = { typing-words-last }: die letzte Frage und ihre Antwort.
terminal-command-history = { typing-words-history }: alles bisher, soweit der Tisch es erlaubt.
terminal-command-hint = { typing-words-hint }: ein Zugvorschlag mit Begründung.
terminal-command-clues = { typing-words-clues }: was das Spiel allen verraten hat.
terminal-command-rules = { typing-words-rules }: die Regeln an diesem Tisch.
terminal-command-quit = { typing-words-quit }: aufhören. Die Partie wird nach jedem Zug gespeichert.

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = Gerade ist keine Hand zu sehen.
terminal-nobody-asked = Noch hat niemand gefragt.
terminal-only-latest = An diesem Tisch kann man nur die letzte Frage nachlesen.
terminal-no-hints = An diesem Tisch gibt es keine Tipps.
terminal-no-hints-without-history = Es gibt keine Tipps, wenn man nur die letzte Frage nachlesen darf (--history last).
terminal-nothing-to-do = Für dich gibt es gerade nichts zu tun.

terminal-no-cards = Du hast keine Karten.
terminal-hand = Deine Hand: { $cards }.
terminal-jokers-held =
    { $count ->
        [one] ein Joker
       *[other] { count-in-words } Joker
    }
terminal-hand-heading = Deine Hand:
terminal-hand-family = { CAPITAL($family) }: { LIST($cards, separator: ", ") }.
terminal-hand-lacks =
    { $cards ->
        [one] Dir fehlt { $cards }.
       *[other] Dir fehlen { $cards }.
    }

terminal-glance-pond = Teich: { $count }.
terminal-glance-cards = Karten: { LIST($tallies, separator: ", ") }.
terminal-glance-score = Stand: { LIST($tallies, separator: ", ") }.
terminal-your-team = { $team } (dein Team)
terminal-score-for = { $score } ({ $families })
terminal-score-player = { $name }: { $score }, { hint-cards } auf der Hand.
terminal-score-pond = Teich: { hint-cards }.
terminal-score-team = { $team } ({ $players }): { $score }.
terminal-score-void = Verfallen: { $families }.

terminal-board-known-deal = (bekannte Verteilung)
terminal-board-pond =
    { $count ->
        [0] Teich leer
       *[other] Teich { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = Verfallen:
terminal-cards = { hint-cards }
terminal-speaker = { $name }:
terminal-joker = Joker
terminal-face-joker = JK
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] S
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = ohne { LIST($cards, separator: ", ") }
terminal-see-lacking = (Mit „{ typing-words-hand }“ siehst du, was dir fehlt.)

terminal-rules-games = Spiele (gofish rules SPIEL erklärt eins; gofish play --preset SPIEL startet es)
terminal-rules-house-rules = Hausregeln (--rule NAME=WERT), der Standard steht jeweils vorn
terminal-rules-a-file = eine Datei
terminal-rules-a-number = eine Zahl

terminal-review-heading =
    { $count ->
        [one] Analyse: { $title }, { $count } Zug.
       *[other] Analyse: { $title }, { $count } Züge.
    }
terminal-review-players = Am Tisch: { $players }.
terminal-review-open = Alle Karten sind offen.
terminal-review-seen-by =
    { $you ->
        [yes] Du siehst nur, was du beim Spielen gesehen hast.
       *[no] Du siehst nur, was { $name } gesehen hat.
    }
terminal-review-move = Zug { $number } von { $last }: { $title }.
terminal-review-timeout = Die Zeit war um, deshalb wurde automatisch gezogen.
terminal-review-stand-in = Für diesen Zug ist ein Bot ({ $kind }) eingesprungen.
terminal-review-clues = Hinweise für alle: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] Aus deiner Sicht: { $clues }
       *[no] Aus Sicht von { $name }: { $clues }
    }
terminal-review-known = Was vor diesem Zug allen bekannt war:
terminal-review-nothing-known = Noch nichts.
terminal-review-finding =
    { $mistake ->
        [yes] Fehler. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Zug { $number }: { $finding }
terminal-review-hand = Auf der Hand, { $name }: { $cards }.
terminal-review-no-cards = keine Karten
terminal-review-jokers = { $count } Joker
terminal-review-families = { LIST($families, separator: "; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score }, geholt { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] beim Austeilen
       *[other] in Zug { $number }
    }
terminal-review-chart = Der Spielstand vom Austeilen bis zum letzten Zug:
terminal-review-play-again = Diese Verteilung noch einmal spielen: gofish play --deal DATEI
terminal-review-no-such-player = { $typed } passt nicht auf genau eine Person. Wähle { LIST($names, type: "or") }.
terminal-review-last-move = Die Züge gehen nur bis { $last }.
terminal-review-no-findings = Nach diesem Zug gibt es keine Anmerkungen mehr.
terminal-review-prompt = Enter: weiter, { typing-words-review-back }: zurück, { typing-words-review-finding }: Anmerkung, { typing-words-review-summary }: Fazit, ?: mehr, { typing-words-review-quit }: Ende

terminal-review-key-next = Enter oder { typing-words-review-next }
terminal-review-help-next = der nächste Zug
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = der Zug davor
terminal-review-key-number = 12
terminal-review-help-number = zu Zug 12; 0 ist das Austeilen, { typing-words-review-end } der letzte Zug
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = die nächste Anmerkung, etwa ein ausgelassener Treffer
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = alles, was vor diesem Zug allen bekannt war
terminal-review-key-as = { typing-words-review-as } NAME
terminal-review-help-as = nur sehen, was diese Person gesehen hat
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = alle Karten aufdecken
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = die Schlüsselmomente aller am Tisch
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = Ergebnis, Spielstand und alle Anmerkungen
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = beenden
