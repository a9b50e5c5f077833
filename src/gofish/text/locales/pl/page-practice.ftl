setting-history-two = Dwa ostatnie pytania
setting-history-two-rule = Możesz sprawdzić tylko dwa ostatnie pytania i odpowiedzi na nie.
setting-history-none = Bez historii
setting-history-none-rule = Każde pytanie pada tylko raz i nie można do niego wrócić.
setting-history-hints-need-all = Podpowiedzi są tylko wtedy, gdy widać całą grę.
setting-counts = Ukryta liczba kart
setting-counts-detail = Widzisz, kto nie ma kart, ale nie ile mają pozostali.
setting-claims = Zostaw mi deklaracje
setting-claims-detail = Boty z twojej drużyny zostawiają ci deklaracje, gdy mogą, i pomagają, jeśli nie wiesz, gdzie są karty.
setting-stepping = Krok po kroku
setting-stepping-detail = Gdy grasz tylko z botami, czekają na ciebie przed każdym ruchem, a czas nie biegnie.
step-next = Dalej
check-offer = Quiz
check-none = Teraz nie ma karty do ustalenia. Spróbuj po kilku pytaniach.
check-right = Zgadza się!
check-wrong = Niestety nie.
check-another = Inna karta
check-done = Wróć do gry
left-claim-label = Do deklaracji
left-claim-by = { $name } ci zostawia
left-claim-stuck = { $name } wie, gdzie są wszystkie. Nie umiesz ich wskazać?
left-claim-call = Niech zadeklaruje bot
signal-offer = Bot ekspert z twojej drużyny daje sygnały.
signal-how = Jak?
signal-title = Sygnał bota eksperta
signal-rule =
    { $unit ->
        [half-suit] Gdy bot ekspert jako pierwszy pyta o kartę z danego półkoloru, prosi o następną po tej, którą ma. Jeśli prosi o pierwszą kartę półkoloru, ma ostatnią.
       *[family] Gdy bot ekspert jako pierwszy pyta o kartę z danej rodziny, prosi o następną po tej, którą ma. Jeśli prosi o pierwszą kartę rodziny, ma ostatnią.
    }
signal-example = Jeśli więc zaczyna niskie trefle od pytania o piątkę, ma czwórkę. Przeciwnicy też to słyszą.
signal-yours = Ty też możesz dawać sygnały: proś o pierwszą brakującą kartę po tej, którą masz. Bot na początku ci nie dowierza, ufa coraz bardziej, gdy sygnały się sprawdzają, a przestaje po pierwszym fałszywym.
signal-claims = Twoje sygnały kierują jego pytaniami. Deklaruje tylko to, czego jest pewien, chyba że nie ma innego ruchu albo gra utknęła.
