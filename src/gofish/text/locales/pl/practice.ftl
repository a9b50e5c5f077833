step-not-alone = Krok po kroku można grać tylko z samymi botami.
check-not-now = Sprawdzić się można w grze krok po kroku, podczas ruchów botów, gdy pyta się o konkretne karty i podpowiedzi są dozwolone.
check-own-turn = Teraz twoja kolej. Żeby się sprawdzić, poczekaj na kolej bota.
check-question = Kto ma { FORM($card, "accusative") }?
check-answer = { $name } ma { FORM($card, "accusative") }.
check-out = { $name } nie ma kart.
check-own = Ty masz { FORM($cards, "accusative") }.
check-last-hand = Ty też nie masz tej karty, więc zostaje tylko jedna ręka.
check-last-card =
    { $unit ->
        [half-suit] Żeby pytać, trzeba mieć kartę z tego półkoloru, a innej już nie ma.
       *[family] Żeby pytać, trzeba mieć kartę z tej rodziny, a innej już nie ma.
    }
left-claim-told = { $name } ma pewną deklarację i zostawia ją drużynie: { $family }.
left-claim-none = Nikt z drużyny nie zostawił ci tej deklaracji.
typing-words-step = krok
typing-words-check = quiz
typing-words-partner = partner
step-help = { typing-words-step }: włącz lub wyłącz czekanie botów przed każdym ruchem.
step-on = Boty czekają teraz na ciebie przed każdym ruchem. Aby to wyłączyć, wpisz znów { typing-words-step }.
step-off = Boty już na ciebie nie czekają.
step-prompt = Naciśnij Enter, aby grać dalej.
step-prompt-check = Wpisz { typing-words-check }, aby ustalić, kto ma kartę.
step-prompt-claim = Możesz też wpisać { typing-words-claim }.
check-choices = { $question } ({ LIST($names, separator: ", ", last: " czy ") })
check-type-a-name = Wpisz jedno z imion albo naciśnij sam Enter, aby poznać odpowiedź.
left-claim-prompt = Czeka na twoją deklarację: { $families }. Jeśli nie wiesz, gdzie są karty, wpisz { typing-words-partner }.
left-claim-which = Wskaż którą, na przykład: { typing-words-partner } { $family }
signal-pointer = Bot ekspert z twojej drużyny daje sygnały pytaniami. Aby zobaczyć jak, wpisz { typing-words-rules }.
