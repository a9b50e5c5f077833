### A noun's value is its bare nominative. "singular" is its form after an article, and "plural-weak"
### after "die", "alle" or "keine". "typed" is its spelling on a keyboard with no umlauts.
### The ways of naming cards have "accusative" and "dative", and a family's also have "weak".

card-the =
    { FORM($card, "gender") ->
        [masculine] der { FORM($card, "singular") }
        [feminine] die { $card }
        [neuter] das { $card }
       *[other] { $card }
    }
    .accusative =
        { FORM($card, "gender") ->
            [masculine] den { FORM($card, "singular-accusative") }
            [feminine] die { $card }
            [neuter] das { $card }
           *[other] { $card }
        }
    .dative =
        { FORM($card, "gender") ->
            [masculine] dem { FORM($card, "singular-dative") }
            [feminine] der { $card }
            [neuter] dem { $card }
           *[other] { $card }
        }
card-a =
    { FORM($card, "gender") ->
        [feminine] eine
       *[other] ein
    } { FORM($card, "singular") }
    .accusative =
        { FORM($card, "gender") ->
            [masculine] einen
            [neuter] ein
           *[feminine] eine
        } { FORM($card, "singular-accusative") }
    .dative =
        { FORM($card, "gender") ->
            [feminine] einer
           *[other] einem
        } { FORM($card, "singular-dative") }
card-numbered = { $card } { $number }
card-title = „{ $title }“
word-quoted = „{ $word }“
    .weak = „{ $word }“-Karten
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
    .dative =
        { $either ->
            [yes] { LIST($cards, "dative", type: "or") }
           *[no] { LIST($cards, "dative") }
        }
cards-of-suit =
    { $suit } { $either ->
        [yes] { LIST($ranks, type: "or") }
       *[no] { $ranks }
    }
family-plural = { FORM($family, "plural") }
    .dative = { FORM($family, "plural-dative") }
    .weak = { FORM($family, "plural-weak") }
# "any" is one card of the family, no matter which.
family-the = die { FORM($family, "plural-weak") }
    .dative = den { FORM($family, "plural-dative-weak") }
    .weak = { FORM($family, "plural-weak") }
    .any-accusative = { family-one.accusative }
    .any-dative = { family-one.dative }
family-count =
    { $count ->
        [0] keine { FORM($family, "plural-weak") }
        [one] { family-one }
       *[other] { count-in-words } { FORM($family, "plural-counted") }
    }
    .accusative =
        { $count ->
            [0] keine { FORM($family, "plural-weak") }
            [one] { family-one.accusative }
           *[other] { count-in-words } { FORM($family, "plural-counted") }
        }
family-one =
    { FORM($family, "gender") ->
        [feminine] eine
       *[other] ein
    } { FORM($family, "singular") }
    .accusative =
        { FORM($family, "gender") ->
            [masculine] einen
            [neuter] ein
           *[feminine] eine
        } { FORM($family, "singular-accusative") }
    .dative =
        { FORM($family, "gender") ->
            [feminine] einer
           *[other] einem
        } { FORM($family, "singular-dative") }
word-count =
    { $count ->
        [one] eine „{ $word }“-Karte
       *[other] { count-in-words } „{ $word }“-Karten
    }
# A user's word has no known gender or dative, so it leans on "Karte" or stands in quotes.
family-own = { $name }
    .gender = feminine
    .singular = „{ $name }“-Karte
    .plural = { $plural }
    .plural-dative = „{ $plural }“
    .plural-dative-weak = „{ $name }“-Karten

playing-card = { $suit }-{ $rank }
    .gender = { FORM($rank, "gender") }
    .singular-accusative = { $suit }-{ FORM($rank, "singular-accusative") }
    .singular-dative = { $suit }-{ FORM($rank, "singular-dative") }
rank-A = Ass
    .gender = neuter
    .plural = Asse
    .plural-dative = Assen
rank-2 = Zwei
    .gender = feminine
    .plural = Zweien
rank-3 = Drei
    .gender = feminine
    .plural = Dreien
rank-4 = Vier
    .gender = feminine
    .plural = Vieren
rank-5 = Fünf
    .gender = feminine
    .plural = Fünfen
rank-6 = Sechs
    .gender = feminine
    .plural = Sechsen
rank-7 = Sieben
    .gender = feminine
    .plural = Siebenen
rank-8 = Acht
    .gender = feminine
    .plural = Achten
rank-9 = Neun
    .gender = feminine
    .plural = Neunen
rank-10 = Zehn
    .gender = feminine
    .plural = Zehnen
rank-J = Bube
    .gender = masculine
    .singular-accusative = Buben
    .singular-dative = Buben
    .plural = Buben
rank-Q = Dame
    .gender = feminine
    .plural = Damen
rank-K = König
    .gender = masculine
    .plural = Könige
    .plural-dative = Königen
suit-C = Kreuz
suit-D = Karo
suit-H = Herz
suit-S = Pik
joker-red = roter Joker
    .gender = masculine
    .singular = rote Joker
    .singular-accusative = roten Joker
    .singular-dative = roten Joker
joker-black = schwarzer Joker
    .gender = masculine
    .singular = schwarze Joker
    .singular-accusative = schwarzen Joker
    .singular-dative = schwarzen Joker
half-suit-low = { $suit } tief
    .gender = feminine
    .singular = tiefe { $suit }karte
    .singular-dative = tiefen { $suit }karte
    .plural = tiefe { $suit }karten
    .plural-weak = tiefen { $suit }karten
    .plural-dative = tiefen { $suit }karten
half-suit-high = { $suit } hoch
    .gender = feminine
    .singular = hohe { $suit }karte
    .singular-dative = hohen { $suit }karte
    .plural = hohe { $suit }karten
    .plural-weak = hohen { $suit }karten
    .plural-dative = hohen { $suit }karten
half-suit-eights = Achten und Joker
    .gender = feminine
    .singular = Karte aus „Achten und Joker“
    .plural-counted = Karten aus „Achten und Joker“
    .plural-dative = Achten und Jokern

deck-standard = Normale Spielkarten
deck-no-faces = Ass bis Zehn
deck-ace-to-seven = Ass bis Sieben
deck-literature-48 = Halbfarben ohne Achten
deck-literature-54 = Halbfarben, Achten und Joker
deck-literature-no-sevens = Halbfarben ohne Siebenen
deck-animals = Tiere
deck-sea = Meer
deck-authors = Dichter
deck-happy-families = Familienquartett
deck-one-to-nine = Eins bis Neun

family-animals-cat = Katze
    .gender = feminine
    .plural = Katzen
family-animals-dog = Hund
    .gender = masculine
    .plural = Hunde
    .plural-dative = Hunden
family-animals-pig = Schwein
    .gender = neuter
    .plural = Schweine
    .plural-dative = Schweinen
family-animals-cow = Kuh
    .gender = feminine
    .plural = Kühe
    .plural-dative = Kühen
    .typed-plural = Kuehe
family-animals-horse = Pferd
    .gender = neuter
    .plural = Pferde
    .plural-dative = Pferden
family-animals-sheep = Schaf
    .gender = neuter
    .plural = Schafe
    .plural-dative = Schafen
family-animals-duck = Ente
    .gender = feminine
    .plural = Enten
family-animals-frog = Frosch
    .gender = masculine
    .plural = Frösche
    .plural-dative = Fröschen
    .typed-plural = Froesche
family-animals-owl = Eule
    .gender = feminine
    .plural = Eulen
family-animals-rabbit = Hase
    .gender = masculine
    .singular-accusative = Hasen
    .singular-dative = Hasen
    .plural = Hasen
family-animals-lion = Löwe
    .gender = masculine
    .singular-accusative = Löwen
    .singular-dative = Löwen
    .plural = Löwen
    .typed = Loewe
    .typed-plural = Loewen
family-animals-elephant = Elefant
    .gender = masculine
    .singular-accusative = Elefanten
    .singular-dative = Elefanten
    .plural = Elefanten
family-animals-monkey = Affe
    .gender = masculine
    .singular-accusative = Affen
    .singular-dative = Affen
    .plural = Affen
family-sea-fish = Fisch
    .gender = masculine
    .plural = Fische
    .plural-dative = Fischen
family-sea-crab = Krabbe
    .gender = feminine
    .plural = Krabben
family-sea-octopus = Krake
    .gender = masculine
    .singular-accusative = Kraken
    .singular-dative = Kraken
    .plural = Kraken
family-sea-whale = Wal
    .gender = masculine
    .plural = Wale
    .plural-dative = Walen
family-sea-turtle = Schildkröte
    .gender = feminine
    .plural = Schildkröten
    .typed = Schildkroete
    .typed-plural = Schildkroeten
family-sea-shark = Hai
    .gender = masculine
    .plural = Haie
    .plural-dative = Haien
family-sea-shell = Muschel
    .gender = feminine
    .plural = Muscheln

family-authors-alcott = Louisa May Alcott
    .gender = neuter
    .singular = Werk von Louisa May Alcott
    .plural = Werke von Louisa May Alcott
    .plural-dative = Werken von Louisa May Alcott
family-authors-austen = Jane Austen
    .gender = neuter
    .singular = Werk von Jane Austen
    .plural = Werke von Jane Austen
    .plural-dative = Werken von Jane Austen
family-authors-bronte = Charlotte Brontë
    .gender = neuter
    .singular = Werk von Charlotte Brontë
    .plural = Werke von Charlotte Brontë
    .plural-dative = Werken von Charlotte Brontë
family-authors-dickens = Charles Dickens
    .gender = neuter
    .singular = Werk von Charles Dickens
    .plural = Werke von Charles Dickens
    .plural-dative = Werken von Charles Dickens
family-authors-eliot = George Eliot
    .gender = neuter
    .singular = Werk von George Eliot
    .plural = Werke von George Eliot
    .plural-dative = Werken von George Eliot
family-authors-hugo = Victor Hugo
    .gender = neuter
    .singular = Werk von Victor Hugo
    .plural = Werke von Victor Hugo
    .plural-dative = Werken von Victor Hugo
family-authors-poe = Edgar Allan Poe
    .gender = neuter
    .singular = Werk von Edgar Allan Poe
    .plural = Werke von Edgar Allan Poe
    .plural-dative = Werken von Edgar Allan Poe
family-authors-shakespeare = William Shakespeare
    .gender = neuter
    .singular = Werk von William Shakespeare
    .plural = Werke von William Shakespeare
    .plural-dative = Werken von William Shakespeare
family-authors-stevenson = Robert Louis Stevenson
    .gender = neuter
    .singular = Werk von Robert Louis Stevenson
    .plural = Werke von Robert Louis Stevenson
    .plural-dative = Werken von Robert Louis Stevenson
family-authors-tagore = Rabindranath Tagore
    .gender = neuter
    .singular = Werk von Rabindranath Tagore
    .plural = Werke von Rabindranath Tagore
    .plural-dative = Werken von Rabindranath Tagore
family-authors-tolstoy = Leo Tolstoi
    .gender = neuter
    .singular = Werk von Leo Tolstoi
    .plural = Werke von Leo Tolstoi
    .plural-dative = Werken von Leo Tolstoi
family-authors-twain = Mark Twain
    .gender = neuter
    .singular = Werk von Mark Twain
    .plural = Werke von Mark Twain
    .plural-dative = Werken von Mark Twain
family-authors-verne = Jules Verne
    .gender = neuter
    .singular = Werk von Jules Verne
    .plural = Werke von Jules Verne
    .plural-dative = Werken von Jules Verne

member-mr = Vater { FORM($family, "surname") }
member-mrs = Mutter { FORM($family, "surname") }
member-master = Sohn { FORM($family, "surname") }
member-miss = Tochter { FORM($family, "surname") }
family-happy-families-bun = Bäcker Brezel
    .surname = Brezel
    .gender = feminine
    .singular = Karte der Familie Brezel
    .plural = Karten der Familie Brezel
family-happy-families-bloom = Gärtner Tulpe
    .surname = Tulpe
    .gender = feminine
    .singular = Karte der Familie Tulpe
    .plural = Karten der Familie Tulpe
family-happy-families-plank = Tischler Hobel
    .surname = Hobel
    .gender = feminine
    .singular = Karte der Familie Hobel
    .plural = Karten der Familie Hobel
family-happy-families-pill = Doktor Pille
    .surname = Pille
    .gender = feminine
    .singular = Karte der Familie Pille
    .plural = Karten der Familie Pille
family-happy-families-furrow = Bauer Korn
    .surname = Korn
    .gender = feminine
    .singular = Karte der Familie Korn
    .plural = Karten der Familie Korn
family-happy-families-hook = Fischer Haken
    .surname = Haken
    .gender = feminine
    .singular = Karte der Familie Haken
    .plural = Karten der Familie Haken
family-happy-families-brush = Maler Pinsel
    .surname = Pinsel
    .gender = feminine
    .singular = Karte der Familie Pinsel
    .plural = Karten der Familie Pinsel
family-happy-families-button = Schneider Knopf
    .surname = Knopf
    .gender = feminine
    .singular = Karte der Familie Knopf
    .plural = Karten der Familie Knopf
family-happy-families-chalk = Lehrer Kreide
    .surname = Kreide
    .gender = feminine
    .singular = Karte der Familie Kreide
    .plural = Karten der Familie Kreide
family-happy-families-ladle = Koch Kelle
    .surname = Kelle
    .gender = feminine
    .singular = Karte der Familie Kelle
    .plural = Karten der Familie Kelle
family-happy-families-stamp = Postbote Stempel
    .surname = Stempel
    .gender = feminine
    .singular = Karte der Familie Stempel
    .plural = Karten der Familie Stempel
