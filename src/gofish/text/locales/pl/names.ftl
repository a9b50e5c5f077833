### Polish. This translation is model-made, and native speakers haven't checked it yet.
###
### Glossary: Go Fish = Idź na ryby; book = komplet; pair = para; pond = staw; claim = deklaracja,
### deklarować; half-suit = półkolor (niskie, wysokie); rank = wartość; family = rodzina;
### host = gospodarz; seat = miejsce; table = stół; lobby = poczekalnia; deck = talia; hand = ręka;
### turn = kolej; move = ruch; pass = przekazać kolej; ask = pytanie; hit = trafienie; miss = pudło;
### deal = rozdanie; hint = podpowiedź; clue = trop; memory aid = ściąga; review = analiza;
### finding = uwaga; record = zapis gry; house rules = własne zasady; row = wiersz.
###
### A player's gender is never known, so everything, even a review, is in the present tense or is
### impersonal. A person's name stays in the nominative, after "gracza" where a case is needed.

language-name = Polski
you = ty
    .accusative = ciebie
    .genitive = ciebie
    .declension = declined
nameless = Ty
    .accusative = Ciebie
    .genitive = Ciebie
    .declension = declined
player-numbered = Gracz { $number }
    .accusative = Gracza { $number }
    .genitive = Gracza { $number }
    .declension = declined
team-0 = Gwiazdy
team-1 = Księżyce
points-to-win = Gramy do { $count }

bot-name-finn = Plusk
    .accusative = Pluska
    .genitive = Pluska
    .declension = declined
bot-name-coral = Koral
    .accusative = Korala
    .genitive = Korala
    .declension = declined
bot-name-marlin = Szczupak
    .accusative = Szczupaka
    .genitive = Szczupaka
    .declension = declined
bot-name-pearl = Perła
    .accusative = Perłę
    .genitive = Perły
    .declension = declined
bot-name-gill = Bąbel
    .accusative = Bąbla
    .genitive = Bąbla
    .declension = declined
bot-name-sandy = Fala
    .accusative = Falę
    .genitive = Fali
    .declension = declined
bot-name-ray = Nurek
    .accusative = Nurka
    .genitive = Nurka
    .declension = declined
bot-name-wade = Wodnik
    .accusative = Wodnika
    .genitive = Wodnika
    .declension = declined

picture-fox = lis
picture-panda = panda
picture-tiger = tygrys
picture-koala = koala
picture-unicorn = jednorożec
picture-frog = żaba
picture-monkey = małpa
picture-rabbit = królik
picture-owl = sowa
picture-dinosaur = dinozaur
picture-butterfly = motyl
picture-ladybird = biedronka
picture-rocket = rakieta
picture-rainbow = tęcza
picture-sunflower = słonecznik
picture-strawberry = truskawka

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }

## Only for other messages

count-in-words =
    { $count ->
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
       *[other] { $count }
    }
count-feminine =
    { $count ->
        [2] dwie
       *[other] { count-in-words }
    }
cards-accusative =
    { $count ->
        [one] kartę
        [few] { count-feminine } karty
       *[many] { count-feminine } kart
    }
target-accusative =
    { FORM($target, "declension") ->
        [declined] { FORM($target, "accusative") }
       *[other] gracza { $target }
    }
target-genitive =
    { FORM($target, "declension") ->
        [declined] { FORM($target, "genitive") }
       *[other] gracza { $target }
    }

corner-A = A
corner-J = W
corner-Q = D
corner-K = K
