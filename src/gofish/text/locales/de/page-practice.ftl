setting-history-two = Die letzten zwei Fragen
setting-history-two-rule = Du kannst die letzten zwei Fragen und Antworten nachlesen, mehr nicht.
setting-history-none = Kein Nachlesen
setting-history-none-rule = Jede Frage hörst du einmal. Nachlesen kannst du sie nicht.
setting-history-hints-need-all = Tipps gibt es nur, wenn man die ganze Partie nachlesen darf.
setting-counts = Kartenzahl geheim
setting-counts-detail = Du siehst, wer keine Karten hat, aber nicht, wie viele die anderen haben.
setting-claims = Ansagen mir überlassen
setting-claims-detail = Bots in deinem Team überlassen dir ihre Ansagen, wenn es geht, und helfen, wenn du nicht weiterweißt.
setting-stepping = Schritt für Schritt
setting-stepping-detail = Spielst du allein, warten die Bots vor jedem Zug auf dich, und keine Uhr läuft.
step-next = Weiter
check-offer = Quiz
check-none = Gerade lässt sich keine Karte sicher zuordnen. Versuch es nach ein paar Fragen wieder.
check-right = Richtig!
check-wrong = Nicht ganz.
check-another = Noch eine Karte
check-done = Zurück zum Spiel
left-claim-label = Anzusagen
left-claim-by = Von { $name } überlassen
left-claim-stuck = { $name } weiß, wo alle sind. Kommst du nicht drauf?
left-claim-call = Den Bot ansagen lassen

signal-offer = Der Profi in deinem Team gibt Signale.
signal-how = Wie?
signal-title = Das Signal deines Profis
signal-rule =
    Stellt ein Profi die erste Frage in einer { $unit ->
        [half-suit] Halbfarbe
       *[family] Familie
    }, fragt er nach der Karte direkt nach einer, die er hat. Fragt er nach der ersten Karte, hat er die letzte.
signal-example = Eröffnet er also Kreuz tief mit der Frage nach der Fünf, hat er die Vier. Das hört auch das andere Team.
signal-yours = Auch du kannst Signale geben: Frag nach der ersten Karte, die dir nach einer eigenen fehlt. Anfangs zweifelt er, mit jedem wahren Signal traut er dir mehr, und beim ersten falschen ist es damit vorbei.
signal-claims = Deine Signale lenken seine Fragen. Er sagt nur an, was er sicher weiß, außer er hat keinen anderen Zug oder das Spiel steckt fest.
