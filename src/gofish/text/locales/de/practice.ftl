step-not-alone = Schritt für Schritt geht es nur, wenn du allein mit Bots spielst.
check-not-now = Ein Quiz gibt es, während du Schritt für Schritt durch die Züge der Bots gehst, in Spielen mit Tipps und Fragen nach einzelnen Karten.
check-own-turn = Jetzt bist du dran. Warte für ein Quiz, bis ein Bot dran ist.
check-question = Wer hat { FORM($card, "accusative") }?
check-answer = { $name } hat { FORM($card, "accusative") }.
check-out = { $name } hat keine Karten.
check-own = Du hast { FORM($cards, "accusative") }.
check-last-hand = Du hast die Karte auch nicht, also bleibt nur eine Person übrig.
check-last-card =
    Wer fragt, muss eine Karte der { $unit ->
        [half-suit] Halbfarbe
       *[family] Familie
    } haben, und keine andere ist übrig.
left-claim-told = { $name } hat eine sichere Ansage und überlässt sie dem Team: { $family }.
left-claim-none = Diese Ansage hat dir niemand überlassen.

typing-words-step = schritt
typing-words-check = quiz
typing-words-partner = partner
step-help = { typing-words-step }: die Bots vor jedem Zug warten lassen oder das abstellen.
step-on = Die Bots warten jetzt vor jedem Zug auf dich. Noch einmal „{ typing-words-step }“ stellt das ab.
step-off = Die Bots warten nicht mehr auf dich.
step-prompt = Weiter mit Enter.
step-prompt-check = Mit „{ typing-words-check }“ wirst du gefragt, wer eine Karte hat.
step-prompt-claim = Du kannst auch „{ typing-words-claim }“ eingeben.
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = Gib einen der Namen ein, oder drück nur Enter für die Lösung.
left-claim-prompt = Dir zum Ansagen überlassen: { $families }. Wenn du die Karten nicht zuordnen kannst, gib „{ typing-words-partner }“ ein.
left-claim-which = Sag, welche, zum Beispiel: { typing-words-partner } { $family }
signal-pointer = Der Profi in deinem Team gibt mit seinen Fragen Signale. Wie, steht unter „{ typing-words-rules }“.
