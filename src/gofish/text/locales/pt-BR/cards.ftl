### Forms. A noun has .plural and .gender (m or f; a user's noun has neither gender), and .single
### where one of its cards isn't called by its name: uma obra de Jane Austen.
###
### .object is a card or a family after a verb. A family is asked for in the singular, "pediu um
### três", since "pediu três" would be a number of cards. .object-nor joins several with "nem".
### A family also has .none (nenhum três), and a whole one .all and .one-of. The .typed forms are
### only for players to type.

card-the =
    { FORM($card, "gender") ->
        [m] o { $card }
        [f] a { $card }
       *[other] { $card }
    }
card-a =
    { FORM($card, "gender") ->
        [m] um { $card }
        [f] uma { $card }
       *[other] uma carta de { $card }
    }
card-numbered = { $card } { $number }
    .object = { card-the } { $number }
card-title = “{ $title }”
word-quoted = “{ $word }”
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
    .object =
        { $either ->
            [yes] { LIST($cards, "object", type: "or") }
           *[no] { LIST($cards, "object") }
        }
    .object-nor = { LIST($cards, "object", separator: ", ", last: " nem ") }
cards-of-suit =
    { $either ->
        [yes] { LIST($ranks, "the", type: "or") } de { $suit }
       *[no] { LIST($ranks, "the") } de { $suit }
    }
    .object-nor = { LIST($ranks, "the", separator: ", ", last: " nem ") } de { $suit }
family-plural = { FORM($family, "plural") }
    .gender = { FORM($family, "gender") }
    .object =
        { FORM($family, "gender") ->
            [m] um { FORM($family, "single") }
            [f] uma { FORM($family, "single") }
           *[other] { FORM($family, "plural") }
        }
    .none = { family-none }
family-the =
    { FORM($family, "gender") ->
        [m] os { FORM($family, "plural") }
        [f] as { FORM($family, "plural") }
       *[other] as cartas de { $family }
    }
    .all =
        { FORM($family, "gender") ->
            [m] todos
           *[other] todas
        } { family-the }
    .one-of = { family-one }
family-count =
    { $count ->
        [0] { family-none }
        [1] { family-one }
       *[other]
            { FORM($family, "gender") ->
                [m]
                    { FORM($family, "counted") ->
                        [cards] { count-in-words } cartas de { $family }
                       *[other]
                            { $count ->
                                [2] dois
                               *[other] { count-in-words }
                            } { FORM($family, "plural-counted") }
                    }
                [f] { count-in-words } { FORM($family, "plural-counted") }
               *[other] { count-in-words } cartas de { $family }
            }
    }
family-one =
    { FORM($family, "gender") ->
        [m] um { FORM($family, "single") }
        [f] uma { FORM($family, "single") }
       *[other] uma carta de { $family }
    }
family-none =
    { FORM($family, "gender") ->
        [m] nenhum { FORM($family, "single") }
        [f] nenhuma { FORM($family, "single") }
       *[other] nenhuma carta de { $family }
    }
word-count =
    { $count ->
        [0] nenhuma carta “{ $word }”
        [1] uma carta “{ $word }”
       *[other] { count-in-words } cartas “{ $word }”
    }
family-own = { $name }
    .plural = { $plural }
    .gender = unknown

playing-card = { $rank } de { $suit }
    .gender = { FORM($rank, "gender") }
    .object = { FORM($rank, "the") } de { $suit }
rank-A = ás
    .plural = ases
    .the = o ás
    .gender = m
# "Dois 2" and "três 3" read better than "dois dois" and "três três".
rank-2 = dois
    .plural = dois
    .plural-counted = 2
    .counted = cards
    .the = o dois
    .gender = m
rank-3 = três
    .plural = três
    .plural-counted = 3
    .counted = cards
    .the = o três
    .gender = m
rank-4 = quatro
    .plural = quatros
    .the = o quatro
    .gender = m
rank-5 = cinco
    .plural = cincos
    .the = o cinco
    .gender = m
rank-6 = seis
    .plural = seis
    .the = o seis
    .gender = m
rank-7 = sete
    .plural = setes
    .the = o sete
    .gender = m
rank-8 = oito
    .plural = oitos
    .the = o oito
    .gender = m
rank-9 = nove
    .plural = noves
    .the = o nove
    .gender = m
rank-10 = dez
    .plural = dez
    .the = o dez
    .gender = m
rank-J = valete
    .plural = valetes
    .the = o valete
    .gender = m
rank-Q = dama
    .plural = damas
    .the = a dama
    .gender = f
rank-K = rei
    .plural = reis
    .the = o rei
    .gender = m
suit-C = paus
suit-D = ouros
suit-H = copas
suit-S = espadas
joker-red = curinga vermelho
    .object = o curinga vermelho
    .typed = coringa vermelho
    .gender = m
joker-black = curinga preto
    .object = o curinga preto
    .typed = coringa preto
    .gender = m
half-suit-low = baixas de { $suit }
    .single = baixa de { $suit }
    .gender = f
half-suit-high = altas de { $suit }
    .single = alta de { $suit }
    .gender = f
half-suit-eights = oitos e curingas
    .single = oito ou curinga
    .plural-counted = oitos ou curingas
    .gender = m

deck-standard = Baralho comum
deck-no-faces = Do ás ao dez
deck-ace-to-seven = Do ás ao sete
deck-literature-48 = Meios-naipes, sem oitos
deck-literature-54 = Meios-naipes, oitos e curingas
deck-literature-no-sevens = Meios-naipes, sem setes
deck-animals = Bichos
deck-sea = Fundo do mar
deck-authors = Autores
deck-happy-families = Jogo das Famílias
deck-one-to-nine = Do um ao nove

family-animals-cat = gato
    .plural = gatos
    .gender = m
family-animals-dog = cachorro
    .plural = cachorros
    .gender = m
family-animals-pig = porco
    .plural = porcos
    .gender = m
family-animals-cow = vaca
    .plural = vacas
    .gender = f
family-animals-horse = cavalo
    .plural = cavalos
    .gender = m
family-animals-sheep = ovelha
    .plural = ovelhas
    .gender = f
family-animals-duck = pato
    .plural = patos
    .gender = m
family-animals-frog = sapo
    .plural = sapos
    .gender = m
family-animals-owl = coruja
    .plural = corujas
    .gender = f
family-animals-rabbit = coelho
    .plural = coelhos
    .gender = m
family-animals-lion = leão
    .plural = leões
    .gender = m
family-animals-elephant = elefante
    .plural = elefantes
    .gender = m
family-animals-monkey = macaco
    .plural = macacos
    .gender = m
family-sea-fish = peixe
    .plural = peixes
    .gender = m
family-sea-crab = caranguejo
    .plural = caranguejos
    .gender = m
family-sea-octopus = polvo
    .plural = polvos
    .gender = m
family-sea-whale = baleia
    .plural = baleias
    .gender = f
family-sea-turtle = tartaruga
    .plural = tartarugas
    .gender = f
family-sea-shark = tubarão
    .plural = tubarões
    .gender = m
family-sea-shell = concha
    .plural = conchas
    .gender = f

## An author's or a family's gender is that of its cards: obras, membros.

family-authors-alcott = Louisa May Alcott
    .single = obra de Louisa May Alcott
    .plural = obras de Louisa May Alcott
    .gender = f
family-authors-austen = Jane Austen
    .single = obra de Jane Austen
    .plural = obras de Jane Austen
    .gender = f
family-authors-bronte = Charlotte Brontë
    .single = obra de Charlotte Brontë
    .plural = obras de Charlotte Brontë
    .gender = f
family-authors-dickens = Charles Dickens
    .single = obra de Charles Dickens
    .plural = obras de Charles Dickens
    .gender = f
family-authors-eliot = George Eliot
    .single = obra de George Eliot
    .plural = obras de George Eliot
    .gender = f
family-authors-hugo = Victor Hugo
    .single = obra de Victor Hugo
    .plural = obras de Victor Hugo
    .gender = f
family-authors-poe = Edgar Allan Poe
    .single = obra de Edgar Allan Poe
    .plural = obras de Edgar Allan Poe
    .gender = f
family-authors-shakespeare = William Shakespeare
    .single = obra de William Shakespeare
    .plural = obras de William Shakespeare
    .gender = f
family-authors-stevenson = Robert Louis Stevenson
    .single = obra de Robert Louis Stevenson
    .plural = obras de Robert Louis Stevenson
    .gender = f
family-authors-tagore = Rabindranath Tagore
    .single = obra de Rabindranath Tagore
    .plural = obras de Rabindranath Tagore
    .gender = f
family-authors-tolstoy = Liev Tolstói
    .single = obra de Liev Tolstói
    .plural = obras de Liev Tolstói
    .gender = f
family-authors-twain = Mark Twain
    .single = obra de Mark Twain
    .plural = obras de Mark Twain
    .gender = f
family-authors-verne = Júlio Verne
    .single = obra de Júlio Verne
    .plural = obras de Júlio Verne
    .gender = f

member-mr = Papai { FORM($family, "surname") }
    .object = o Papai { FORM($family, "surname") }
    .typed = Pai { FORM($family, "surname") }
    .typed-long = Pai da família { FORM($family, "surname") }
member-mrs = Mamãe { FORM($family, "surname") }
    .object = a Mamãe { FORM($family, "surname") }
    .typed = Mãe { FORM($family, "surname") }
    .typed-long = Mãe da família { FORM($family, "surname") }
member-master = Filho { FORM($family, "surname") }
    .object = o Filho { FORM($family, "surname") }
    .typed-long = Filho da família { FORM($family, "surname") }
member-miss = Filha { FORM($family, "surname") }
    .object = a Filha { FORM($family, "surname") }
    .typed-long = Filha da família { FORM($family, "surname") }
family-happy-families-bun = Broa da padaria
    .surname = Broa
    .single = membro da família Broa
    .plural = membros da família Broa
    .gender = m
family-happy-families-bloom = Flores do jardim
    .surname = Flores
    .single = membro da família Flores
    .plural = membros da família Flores
    .gender = m
family-happy-families-plank = Serrote da marcenaria
    .surname = Serrote
    .single = membro da família Serrote
    .plural = membros da família Serrote
    .gender = m
family-happy-families-pill = Xarope do hospital
    .surname = Xarope
    .single = membro da família Xarope
    .plural = membros da família Xarope
    .gender = m
family-happy-families-furrow = Espiga da fazenda
    .surname = Espiga
    .single = membro da família Espiga
    .plural = membros da família Espiga
    .gender = m
family-happy-families-hook = Anzol da pescaria
    .surname = Anzol
    .single = membro da família Anzol
    .plural = membros da família Anzol
    .gender = m
family-happy-families-brush = Pincel do ateliê
    .surname = Pincel
    .single = membro da família Pincel
    .plural = membros da família Pincel
    .gender = m
family-happy-families-button = Botão da alfaiataria
    .surname = Botão
    .single = membro da família Botão
    .plural = membros da família Botão
    .gender = m
family-happy-families-chalk = Giz da escola
    .surname = Giz
    .single = membro da família Giz
    .plural = membros da família Giz
    .gender = m
family-happy-families-ladle = Panela da cozinha
    .surname = Panela
    .single = membro da família Panela
    .plural = membros da família Panela
    .gender = m
family-happy-families-stamp = Selo do correio
    .surname = Selo
    .single = membro da família Selo
    .plural = membros da família Selo
    .gender = m
