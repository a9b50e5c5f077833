### Forms. A noun has .plural and .gender (m or f; a user's noun has neither gender), and a rank .the.
### A named card may have .card (with its article), .card-object (with the personal "a") and
### .card-object-nor (joined by "ni"). A whole family has .all and .single.

card-the =
    { FORM($card, "gender") ->
        [m] el { $card }
        [f] la { $card }
       *[other] { $card }
    }
card-a =
    { FORM($card, "gender") ->
        [m] un { $card }
        [f] una { $card }
       *[other] una carta de { $card }
    }
card-numbered = { $card } { $number }
    .card = { card-the } { $number }
card-title = «{ $title }»
word-quoted = «{ $word }»
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
    .card-object =
        { $either ->
            [yes] { LIST($cards, "card-object", type: "or") }
           *[no] { LIST($cards, "card-object") }
        }
    .card-object-nor = { LIST($cards, "card-object", separator: " ni ") }
cards-of-suit =
    { $either ->
        [yes] { LIST($ranks, "the", type: "or") } de { $suit }
       *[no] { LIST($ranks, "the") } de { $suit }
    }
    .card-object-nor = { LIST($ranks, "the", separator: " ni ") } de { $suit }
family-plural = { FORM($family, "plural") }
    .gender = { FORM($family, "gender") }
family-the =
    { FORM($family, "gender") ->
        [m] los { FORM($family, "plural") }
        [f] las { FORM($family, "plural") }
       *[other] las cartas de { FORM($family, "plural") }
    }
    .all =
        { FORM($family, "gender") ->
            [m] todos
           *[other] todas
        } { family-the }
    .single =
        { FORM($family, "gender") ->
            [m] uno
           *[other] una
        } de { family-the }
family-count =
    { $count ->
        [0]
            { $group ->
                [yes] { family-none-of }
               *[no] { family-none }
            }
        [one]
            { $group ->
                [yes] { family-the.single }
               *[no] { family-one }
            }
       *[other] { count-in-words } { FORM($family, "plural") }
    }
family-one =
    { FORM($family, "gender") ->
        [m] un { $family }
        [f] una { $family }
       *[other] una carta de { $family }
    }
family-none =
    { FORM($family, "gender") ->
        [m] ningún { $family }
        [f] ninguna { $family }
       *[other] ninguna carta de { $family }
    }
family-none-of =
    { FORM($family, "gender") ->
        [m] ninguno
       *[other] ninguna
    } de { family-the }
word-count =
    { $count ->
        [0] ninguna carta de «{ $word }»
        [one] una carta de «{ $word }»
       *[other] { count-in-words } cartas de «{ $word }»
    }
family-own = { $name }
    .plural = { $plural }
    .gender = unknown

playing-card = { $rank } de { $suit }
    .gender = { FORM($rank, "gender") }
    .card = { FORM($rank, "the") } de { $suit }
rank-A = as
    .plural = ases
    .the = el as
    .gender = m
rank-2 = dos
    .plural = doses
    .the = el dos
    .gender = m
rank-3 = tres
    .plural = treses
    .the = el tres
    .gender = m
rank-4 = cuatro
    .plural = cuatros
    .the = el cuatro
    .gender = m
rank-5 = cinco
    .plural = cincos
    .the = el cinco
    .gender = m
rank-6 = seis
    .plural = seises
    .the = el seis
    .gender = m
rank-7 = siete
    .plural = sietes
    .the = el siete
    .gender = m
rank-8 = ocho
    .plural = ochos
    .the = el ocho
    .gender = m
rank-9 = nueve
    .plural = nueves
    .the = el nueve
    .gender = m
rank-10 = diez
    .plural = dieces
    .the = el diez
    .gender = m
rank-J = jota
    .plural = jotas
    .the = la jota
    .gender = f
rank-Q = reina
    .plural = reinas
    .the = la reina
    .gender = f
rank-K = rey
    .plural = reyes
    .the = el rey
    .gender = m
suit-C = tréboles
    .gender = m
suit-D = diamantes
    .gender = m
suit-H = corazones
    .gender = m
suit-S = picas
    .gender = f
joker-red = comodín rojo
    .gender = m
joker-black = comodín negro
    .gender = m
half-suit-low =
    { FORM($suit, "gender") ->
        [f] { $suit } bajas
       *[m] { $suit } bajos
    }
    .gender = { FORM($suit, "gender") }
half-suit-high =
    { FORM($suit, "gender") ->
        [f] { $suit } altas
       *[m] { $suit } altos
    }
    .gender = { FORM($suit, "gender") }
half-suit-eights = ochos y comodines
    .gender = m

deck-standard = Baraja de póker
deck-no-faces = Del as al diez
deck-ace-to-seven = Del as al siete
deck-literature-48 = Medios palos, sin ochos
deck-literature-54 = Medios palos, ochos y comodines
deck-literature-no-sevens = Medios palos, sin sietes
deck-animals = Animales
deck-sea = El mar
deck-authors = Autores
deck-happy-families = Las familias
deck-one-to-nine = Del uno al nueve

family-animals-cat = gato
    .plural = gatos
    .gender = m
family-animals-dog = perro
    .plural = perros
    .gender = m
family-animals-pig = cerdo
    .plural = cerdos
    .gender = m
family-animals-cow = vaca
    .plural = vacas
    .gender = f
family-animals-horse = caballo
    .plural = caballos
    .gender = m
family-animals-sheep = oveja
    .plural = ovejas
    .gender = f
family-animals-duck = pato
    .plural = patos
    .gender = m
family-animals-frog = rana
    .plural = ranas
    .gender = f
family-animals-owl = búho
    .plural = búhos
    .gender = m
family-animals-rabbit = conejo
    .plural = conejos
    .gender = m
family-animals-lion = león
    .plural = leones
    .gender = m
family-animals-elephant = elefante
    .plural = elefantes
    .gender = m
family-animals-monkey = mono
    .plural = monos
    .gender = m
family-sea-fish = pez
    .plural = peces
    .gender = m
family-sea-crab = cangrejo
    .plural = cangrejos
    .gender = m
family-sea-octopus = pulpo
    .plural = pulpos
    .gender = m
family-sea-whale = ballena
    .plural = ballenas
    .gender = f
family-sea-turtle = tortuga
    .plural = tortugas
    .gender = f
family-sea-shark = tiburón
    .plural = tiburones
    .gender = m
family-sea-shell = caracola
    .plural = caracolas
    .gender = f

## An author's or a family's gender is that of its plural.

family-authors-alcott = Louisa May Alcott
    .plural = obras de Louisa May Alcott
    .gender = f
family-authors-austen = Jane Austen
    .plural = obras de Jane Austen
    .gender = f
family-authors-bronte = Charlotte Brontë
    .plural = obras de Charlotte Brontë
    .gender = f
family-authors-dickens = Charles Dickens
    .plural = obras de Charles Dickens
    .gender = f
family-authors-eliot = George Eliot
    .plural = obras de George Eliot
    .gender = f
family-authors-hugo = Victor Hugo
    .plural = obras de Victor Hugo
    .gender = f
family-authors-poe = Edgar Allan Poe
    .plural = obras de Edgar Allan Poe
    .gender = f
family-authors-shakespeare = William Shakespeare
    .plural = obras de William Shakespeare
    .gender = f
family-authors-stevenson = Robert Louis Stevenson
    .plural = obras de Robert Louis Stevenson
    .gender = f
family-authors-tagore = Rabindranath Tagore
    .plural = obras de Rabindranath Tagore
    .gender = f
family-authors-tolstoy = León Tolstói
    .plural = obras de León Tolstói
    .gender = f
family-authors-twain = Mark Twain
    .plural = obras de Mark Twain
    .gender = f
family-authors-verne = Julio Verne
    .plural = obras de Julio Verne
    .gender = f

member-mr = Papá { FORM($family, "surname") }
    .card-object = a Papá { FORM($family, "surname") }
member-mrs = Mamá { FORM($family, "surname") }
    .card-object = a Mamá { FORM($family, "surname") }
member-master = Nene { FORM($family, "surname") }
    .card-object = a Nene { FORM($family, "surname") }
member-miss = Nena { FORM($family, "surname") }
    .card-object = a Nena { FORM($family, "surname") }
family-happy-families-bun = Miga el panadero
    .surname = Miga
    .plural = miembros de la familia Miga
    .gender = m
family-happy-families-bloom = Maceta la jardinera
    .surname = Maceta
    .plural = miembros de la familia Maceta
    .gender = m
family-happy-families-plank = Serrucho el carpintero
    .surname = Serrucho
    .plural = miembros de la familia Serrucho
    .gender = m
family-happy-families-pill = Jarabe la doctora
    .surname = Jarabe
    .plural = miembros de la familia Jarabe
    .gender = m
family-happy-families-furrow = Surco el granjero
    .surname = Surco
    .plural = miembros de la familia Surco
    .gender = m
family-happy-families-hook = Anzuelo el pescador
    .surname = Anzuelo
    .plural = miembros de la familia Anzuelo
    .gender = m
family-happy-families-brush = Brocha la pintora
    .surname = Brocha
    .plural = miembros de la familia Brocha
    .gender = m
family-happy-families-button = Dedal el sastre
    .surname = Dedal
    .plural = miembros de la familia Dedal
    .gender = m
family-happy-families-chalk = Tiza la maestra
    .surname = Tiza
    .plural = miembros de la familia Tiza
    .gender = m
family-happy-families-ladle = Cazuela el cocinero
    .surname = Cazuela
    .plural = miembros de la familia Cazuela
    .gender = m
family-happy-families-stamp = Postal el cartero
    .surname = Postal
    .plural = miembros de la familia Postal
    .gender = m
