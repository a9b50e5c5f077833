### A noun's value is its nominative. Every plural is non-virile, so it is its own accusative.
### A card is denied in the "genitive", and a family in the "plural-genitive".

card-the = { $card }
    .accusative = { FORM($card, "accusative") }
    .genitive = { FORM($card, "genitive") }
card-a = { $card }
    .accusative = { FORM($card, "accusative") }
    .genitive = { FORM($card, "genitive") }
card-numbered = { $card } { $number }
    .accusative = { FORM($card, "accusative") } { $number }
    .genitive = { FORM($card, "genitive") } { $number }
card-title = „{ $title }”
    .accusative = książkę „{ $title }”
    .genitive = książki „{ $title }”
word-quoted = „{ $word }”
    .accusative = kartę „{ $word }”
    .genitive = karty „{ $word }”
    .plural-genitive = kart „{ $word }”
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
    .accusative =
        { $either ->
            [yes] { LIST($cards, "accusative", type: "or") }
           *[no] { LIST($cards, "accusative") }
        }
    .genitive =
        { $cards ->
            [2] { LIST($cards, "genitive", separator: " ani ") }
           *[other] { LIST($cards, "genitive", separator: ", ") }
        }
cards-of-suit =
    { $either ->
        [yes] { LIST($ranks, type: "or") }
       *[no] { $ranks }
    } { $suit }
    .accusative =
        { $either ->
            [yes] { LIST($ranks, "accusative", type: "or") }
           *[no] { LIST($ranks, "accusative") }
        } { $suit }
    .genitive =
        { $ranks ->
            [2] { LIST($ranks, "genitive", separator: " ani ") }
           *[other] { LIST($ranks, "genitive", separator: ", ") }
        } { $suit }
family-plural = { FORM($family, "plural") }
    .plural-genitive = { FORM($family, "plural-genitive") }
family-the = { FORM($family, "plural") }
    .plural-genitive = { FORM($family, "plural-genitive") }
# A count of 0 follows "nie ma".
family-count =
    { $count ->
        [0] { FORM($family, "plural-genitive") }
        [one] { family-one }
        [few] { family-few }
       *[many] { count-in-words } { FORM($family, "plural-genitive-counted") }
    }
    .accusative =
        { $count ->
            [one] { family-one.accusative }
            [few] { family-few }
           *[many] { count-in-words } { FORM($family, "plural-genitive-counted") }
        }
family-one =
    { FORM($family, "gender") ->
        [masculine] { family-one.masculine }
        [feminine] { family-one.feminine }
       *[other] jedna karta { FORM($family, "label") }
    }
    .masculine =
        { $group ->
            [yes] jeden z { FORM($family, "plural-genitive") }
           *[no] jeden { $family }
        }
    .feminine =
        { $group ->
            [yes] jedna z { FORM($family, "plural-genitive") }
           *[no] jedna { $family }
        }
    .accusative =
        { FORM($family, "gender") ->
            [masculine] jednego { family-one-of }
            [feminine] jedną { family-one-of }
           *[other] jedną kartę { FORM($family, "label") }
        }
family-one-of =
    { $group ->
        [yes] z { FORM($family, "plural-genitive") }
       *[no] { FORM($family, "accusative") }
    }
family-few =
    { FORM($family, "gender") ->
        [masculine] { count-in-words } { FORM($family, "plural") }
        [feminine] { count-feminine } { FORM($family, "plural") }
       *[other] { count-feminine } karty { FORM($family, "label") }
    }
word-count =
    { $count ->
        [0] kart
        [one] jedna karta
        [few] { count-feminine } karty
       *[many] { count-feminine } kart
    } „{ $word }”
    .accusative =
        { $count ->
            [one] jedną kartę
            [few] { count-feminine } karty
           *[many] { count-feminine } kart
        } „{ $word }”
family-own = { $name }
    .accusative = kartę „{ $name }”
    .genitive = karty „{ $name }”
    .plural = { $plural }
    .plural-genitive = kart „{ $name }”
    .label = „{ $name }”
    .gender = unknown

playing-card = { $rank } { $suit }
    .accusative = { FORM($rank, "accusative") } { $suit }
    .genitive = { FORM($rank, "genitive") } { $suit }
suit-C = trefl
    .plural = trefle
    .plural-genitive = trefli
suit-D = karo
    .plural = kara
    .plural-genitive = kar
suit-H = kier
    .plural = kiery
    .plural-genitive = kierów
suit-S = pik
    .plural = piki
    .plural-genitive = pików
joker-red = czerwony joker
    .accusative = czerwonego jokera
    .genitive = czerwonego jokera
joker-black = czarny joker
    .accusative = czarnego jokera
    .genitive = czarnego jokera
half-suit-low = niskie { FORM($suit, "plural") }
    .plural-genitive = niskich { FORM($suit, "plural-genitive") }
    .plural-genitive-counted = kart z niskich { FORM($suit, "plural-genitive") }
    .label = z niskich { FORM($suit, "plural-genitive") }
    .gender = unknown
half-suit-high = wysokie { FORM($suit, "plural") }
    .plural-genitive = wysokich { FORM($suit, "plural-genitive") }
    .plural-genitive-counted = kart z wysokich { FORM($suit, "plural-genitive") }
    .label = z wysokich { FORM($suit, "plural-genitive") }
    .gender = unknown
half-suit-eights = ósemki i jokery
    .plural-genitive = ósemek i jokerów
    .plural-genitive-counted = kart z ósemek i jokerów
    .label = z ósemek i jokerów
    .gender = unknown

deck-standard = Zwykłe karty
deck-no-faces = Od asa do dziesiątki
deck-ace-to-seven = Od asa do siódemki
deck-literature-48 = Półkolory bez ósemek
deck-literature-54 = Półkolory, ósemki i jokery
deck-literature-no-sevens = Półkolory bez siódemek
deck-animals = Zwierzęta
deck-sea = Morze
deck-authors = Pisarze
deck-happy-families = Wesołe rodzinki
deck-one-to-nine = Od jednego do dziewięciu

member-mr = pan { FORM($family, "surname") }
    .accusative = pana { FORM($family, "surname-genitive") }
    .genitive = pana { FORM($family, "surname-genitive") }
member-mrs = pani { FORM($family, "surname") }
    .accusative = panią { FORM($family, "surname") }
member-master = syn { FORM($family, "surname-household") }
    .accusative = syna { FORM($family, "surname-household") }
    .genitive = syna { FORM($family, "surname-household") }
member-miss = córka { FORM($family, "surname-household") }
    .accusative = córkę { FORM($family, "surname-household") }
    .genitive = córki { FORM($family, "surname-household") }

rank-A = as
    .accusative = asa
    .genitive = asa
    .plural = asy
    .plural-genitive = asów
    .gender = masculine
rank-2 = dwójka
    .accusative = dwójkę
    .genitive = dwójki
    .plural = dwójki
    .plural-genitive = dwójek
    .gender = feminine
rank-3 = trójka
    .accusative = trójkę
    .genitive = trójki
    .plural = trójki
    .plural-genitive = trójek
    .gender = feminine
rank-4 = czwórka
    .accusative = czwórkę
    .genitive = czwórki
    .plural = czwórki
    .plural-genitive = czwórek
    .gender = feminine
rank-5 = piątka
    .accusative = piątkę
    .genitive = piątki
    .plural = piątki
    .plural-genitive = piątek
    .gender = feminine
rank-6 = szóstka
    .accusative = szóstkę
    .genitive = szóstki
    .plural = szóstki
    .plural-genitive = szóstek
    .gender = feminine
rank-7 = siódemka
    .accusative = siódemkę
    .genitive = siódemki
    .plural = siódemki
    .plural-genitive = siódemek
    .gender = feminine
rank-8 = ósemka
    .accusative = ósemkę
    .genitive = ósemki
    .plural = ósemki
    .plural-genitive = ósemek
    .gender = feminine
rank-9 = dziewiątka
    .accusative = dziewiątkę
    .genitive = dziewiątki
    .plural = dziewiątki
    .plural-genitive = dziewiątek
    .gender = feminine
rank-10 = dziesiątka
    .accusative = dziesiątkę
    .genitive = dziesiątki
    .plural = dziesiątki
    .plural-genitive = dziesiątek
    .gender = feminine
rank-J = walet
    .accusative = waleta
    .genitive = waleta
    .plural = walety
    .plural-genitive = waletów
    .gender = masculine
rank-Q = dama
    .accusative = damę
    .genitive = damy
    .plural = damy
    .plural-genitive = dam
    .gender = feminine
rank-K = król
    .accusative = króla
    .genitive = króla
    .plural = króle
    .plural-genitive = króli
    .gender = masculine

family-animals-cat = kot
    .accusative = kota
    .genitive = kota
    .plural = koty
    .plural-genitive = kotów
    .gender = masculine
family-animals-dog = pies
    .accusative = psa
    .genitive = psa
    .plural = psy
    .plural-genitive = psów
    .gender = masculine
family-animals-pig = świnka
    .accusative = świnkę
    .genitive = świnki
    .plural = świnki
    .plural-genitive = świnek
    .gender = feminine
family-animals-cow = krowa
    .accusative = krowę
    .genitive = krowy
    .plural = krowy
    .plural-genitive = krów
    .gender = feminine
family-animals-horse = koń
    .accusative = konia
    .genitive = konia
    .plural = konie
    .plural-genitive = koni
    .gender = masculine
family-animals-sheep = owca
    .accusative = owcę
    .genitive = owcy
    .plural = owce
    .plural-genitive = owiec
    .gender = feminine
family-animals-duck = kaczka
    .accusative = kaczkę
    .genitive = kaczki
    .plural = kaczki
    .plural-genitive = kaczek
    .gender = feminine
family-animals-frog = żaba
    .accusative = żabę
    .genitive = żaby
    .plural = żaby
    .plural-genitive = żab
    .gender = feminine
family-animals-owl = sowa
    .accusative = sowę
    .genitive = sowy
    .plural = sowy
    .plural-genitive = sów
    .gender = feminine
family-animals-rabbit = królik
    .accusative = królika
    .genitive = królika
    .plural = króliki
    .plural-genitive = królików
    .gender = masculine
family-animals-lion = lew
    .accusative = lwa
    .genitive = lwa
    .plural = lwy
    .plural-genitive = lwów
    .gender = masculine
family-animals-elephant = słoń
    .accusative = słonia
    .genitive = słonia
    .plural = słonie
    .plural-genitive = słoni
    .gender = masculine
family-animals-monkey = małpa
    .accusative = małpę
    .genitive = małpy
    .plural = małpy
    .plural-genitive = małp
    .gender = feminine
family-sea-fish = rybka
    .accusative = rybkę
    .genitive = rybki
    .plural = rybki
    .plural-genitive = rybek
    .gender = feminine
family-sea-crab = krab
    .accusative = kraba
    .genitive = kraba
    .plural = kraby
    .plural-genitive = krabów
    .gender = masculine
family-sea-octopus = ośmiornica
    .accusative = ośmiornicę
    .genitive = ośmiornicy
    .plural = ośmiornice
    .plural-genitive = ośmiornic
    .gender = feminine
family-sea-whale = wieloryb
    .accusative = wieloryba
    .genitive = wieloryba
    .plural = wieloryby
    .plural-genitive = wielorybów
    .gender = masculine
family-sea-turtle = żółw
    .accusative = żółwia
    .genitive = żółwia
    .plural = żółwie
    .plural-genitive = żółwi
    .gender = masculine
family-sea-shark = rekin
    .accusative = rekina
    .genitive = rekina
    .plural = rekiny
    .plural-genitive = rekinów
    .gender = masculine
family-sea-shell = muszelka
    .accusative = muszelkę
    .genitive = muszelki
    .plural = muszelki
    .plural-genitive = muszelek
    .gender = feminine

family-authors-alcott = Louisa May Alcott
    .plural = książki Louisy May Alcott
    .plural-genitive = książek Louisy May Alcott
    .gender = feminine
family-authors-austen = Jane Austen
    .plural = książki Jane Austen
    .plural-genitive = książek Jane Austen
    .gender = feminine
family-authors-bronte = Charlotte Brontë
    .plural = książki Charlotte Brontë
    .plural-genitive = książek Charlotte Brontë
    .gender = feminine
family-authors-dickens = Karol Dickens
    .plural = książki Karola Dickensa
    .plural-genitive = książek Karola Dickensa
    .gender = feminine
family-authors-eliot = George Eliot
    .plural = książki George Eliot
    .plural-genitive = książek George Eliot
    .gender = feminine
family-authors-hugo = Wiktor Hugo
    .plural = książki Wiktora Hugo
    .plural-genitive = książek Wiktora Hugo
    .gender = feminine
family-authors-poe = Edgar Allan Poe
    .plural = książki Edgara Allana Poego
    .plural-genitive = książek Edgara Allana Poego
    .gender = feminine
family-authors-shakespeare = William Szekspir
    .plural = książki Williama Szekspira
    .plural-genitive = książek Williama Szekspira
    .gender = feminine
family-authors-stevenson = Robert Louis Stevenson
    .plural = książki Roberta Louisa Stevensona
    .plural-genitive = książek Roberta Louisa Stevensona
    .gender = feminine
family-authors-tagore = Rabindranath Tagore
    .plural = książki Rabindranatha Tagorego
    .plural-genitive = książek Rabindranatha Tagorego
    .gender = feminine
family-authors-tolstoy = Lew Tołstoj
    .plural = książki Lwa Tołstoja
    .plural-genitive = książek Lwa Tołstoja
    .gender = feminine
family-authors-twain = Mark Twain
    .plural = książki Marka Twaina
    .plural-genitive = książek Marka Twaina
    .gender = feminine
family-authors-verne = Juliusz Verne
    .plural = książki Juliusza Verne’a
    .plural-genitive = książek Juliusza Verne’a
    .gender = feminine

family-happy-families-bun = Piekarz Rogalik
    .surname = Rogalik
    .surname-genitive = Rogalika
    .surname-household = Rogalików
    .plural = karty rodziny Rogalików
    .plural-genitive = kart rodziny Rogalików
    .plural-asked = kogoś z rodziny Rogalików
    .gender = feminine
family-happy-families-bloom = Ogrodnik Kwiatek
    .surname = Kwiatek
    .surname-genitive = Kwiatka
    .surname-household = Kwiatków
    .plural = karty rodziny Kwiatków
    .plural-genitive = kart rodziny Kwiatków
    .plural-asked = kogoś z rodziny Kwiatków
    .gender = feminine
family-happy-families-plank = Stolarz Wiórek
    .surname = Wiórek
    .surname-genitive = Wiórka
    .surname-household = Wiórków
    .plural = karty rodziny Wiórków
    .plural-genitive = kart rodziny Wiórków
    .plural-asked = kogoś z rodziny Wiórków
    .gender = feminine
family-happy-families-pill = Doktor Syropek
    .surname = Syropek
    .surname-genitive = Syropka
    .surname-household = Syropków
    .plural = karty rodziny Syropków
    .plural-genitive = kart rodziny Syropków
    .plural-asked = kogoś z rodziny Syropków
    .gender = feminine
family-happy-families-furrow = Rolnik Kłosek
    .surname = Kłosek
    .surname-genitive = Kłoska
    .surname-household = Kłosków
    .plural = karty rodziny Kłosków
    .plural-genitive = kart rodziny Kłosków
    .plural-asked = kogoś z rodziny Kłosków
    .gender = feminine
family-happy-families-hook = Rybak Haczyk
    .surname = Haczyk
    .surname-genitive = Haczyka
    .surname-household = Haczyków
    .plural = karty rodziny Haczyków
    .plural-genitive = kart rodziny Haczyków
    .plural-asked = kogoś z rodziny Haczyków
    .gender = feminine
family-happy-families-brush = Malarz Pędzelek
    .surname = Pędzelek
    .surname-genitive = Pędzelka
    .surname-household = Pędzelków
    .plural = karty rodziny Pędzelków
    .plural-genitive = kart rodziny Pędzelków
    .plural-asked = kogoś z rodziny Pędzelków
    .gender = feminine
family-happy-families-button = Krawiec Guzik
    .surname = Guzik
    .surname-genitive = Guzika
    .surname-household = Guzików
    .plural = karty rodziny Guzików
    .plural-genitive = kart rodziny Guzików
    .plural-asked = kogoś z rodziny Guzików
    .gender = feminine
family-happy-families-chalk = Nauczyciel Kleks
    .surname = Kleks
    .surname-genitive = Kleksa
    .surname-household = Kleksów
    .plural = karty rodziny Kleksów
    .plural-genitive = kart rodziny Kleksów
    .plural-asked = kogoś z rodziny Kleksów
    .gender = feminine
family-happy-families-ladle = Kucharz Rondelek
    .surname = Rondelek
    .surname-genitive = Rondelka
    .surname-household = Rondelków
    .plural = karty rodziny Rondelków
    .plural-genitive = kart rodziny Rondelków
    .plural-asked = kogoś z rodziny Rondelków
    .gender = feminine
family-happy-families-stamp = Listonosz Znaczek
    .surname = Znaczek
    .surname-genitive = Znaczka
    .surname-household = Znaczków
    .plural = karty rodziny Znaczków
    .plural-genitive = kart rodziny Znaczków
    .plural-asked = kogoś z rodziny Znaczków
    .gender = feminine
