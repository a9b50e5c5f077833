typing-words-help = ayuda
typing-words-rules = reglas
typing-words-hand = mano
typing-words-score = puntos
    .also = marcador, puntuación, puntaje
typing-words-last = última
    .also = último
typing-words-history = historial
    .also = historia
typing-words-hint = consejo
    .also = sugerencia, pista
typing-words-clues = pistas
    .also = notas
typing-words-quit = salir
typing-words-claim = declarar
    .also = declaro, declara, yo declaro, cantar, canto
typing-words-pass = pasar
    .also = paso, pasa, yo paso, paso el turno, pasa el turno, pasar el turno
typing-words-cancel = cancelar
    .also = cancela
typing-words-yes = sí
    .also = s
typing-words-no = no
    .also = n
typing-words-rematch = revancha
    .also = otra

typing-words-review-next = s
    .also = siguiente
typing-words-review-back = a
    .also = atrás, anterior
typing-words-review-end = f
    .also = fin, final
typing-words-review-finding = h
    .also = hallazgo
typing-words-review-clues = p
    .also = pistas
typing-words-review-moments = m
    .also = momentos
typing-words-review-summary = r
    .also = resumen
typing-words-review-quit = q
    .also = salir
typing-words-review-as = como
typing-words-review-all = todo
    .also = todas, todos

typing-words-openings = pide a, pido, pedir, pídele, le, pregunta, pregúntale, pregunto, oye, hola, por favor, bueno
typing-words-lead-ins =
    tienes, tenés, tiene, tendrás, tú, dame, das, me, quiero, algún, alguna, algunos, algunas, un,
    una, unos, unas, el, la, los, las, a, al, de, por, tu, tus, su, sus, todos, todas, más, carta,
    cartas, familia
typing-words-closings = por favor, porfa, gracias, carta, cartas, familia
typing-words-from = a, de
typing-words-to = a
typing-words-prefixes = { "" }
typing-words-minor = los, las, del, una, con, por, para, que
typing-words-joker = comodín, comodines

typing-words-has = tiene, tengo, tienes
typing-words-the = el, la, los, las
typing-words-claim-fillers = y, e, con, es, son
typing-words-a = { "" }
typing-words-me = yo, mí, mías, míos
typing-words-rest = resto, demás, otras, todas, todo

typing-words-rank-A = { corner-A }
typing-words-rank-2 = 2
typing-words-rank-3 = 3
typing-words-rank-4 = 4
typing-words-rank-5 = 5
typing-words-rank-6 = 6
typing-words-rank-7 = 7
typing-words-rank-8 = 8
typing-words-rank-9 = 9
typing-words-rank-10 = 10
typing-words-rank-J = { corner-J }
    .also = sota, sotas
typing-words-rank-Q = { corner-Q }
    .also = dama, damas
typing-words-rank-K = { corner-K }

typing-words-suit-C = t
    .also = trébol
typing-words-suit-D = d
    .also = diamante, rombo, rombos
typing-words-suit-H = c
    .also = corazón
typing-words-suit-S = p
    .also = pica, espada, espadas

typing-words-low = bajas
    .also = b, baja, bajo, bajos, menores
typing-words-high = altas
    .also = alta, alto, altos, mayores

typing-card = { $rank }{ $suit }
    .also = { $rank } { $suit }, { $rank } de { $suit }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also = { $half } { $suit }, { $half } de { $suit }, { $suit } { $half }

typing-example-ask = { $target } { $what }
typing-example-ask-for = pido { $what }
typing-example-pass = { typing-words-pass } a { $target }
typing-example-claim = { typing-words-claim } picas bajas: { $one } 2 3, { $other } 6 7
typing-example-name-1 = Ana
typing-example-name-2 = Leo
typing-example-seven-of-hearts = 7c
typing-example-jack-of-hearts = jc

typing-empty = Escribe lo que quieres pedir.
typing-too-long =
    { $count ->
        [one] Es demasiado largo para una jugada: más de { $count } carácter.
       *[other] Es demasiado largo para una jugada: más de { $count } caracteres.
    }
typing-cannot-pass = Solo puedes pasar en tu turno y si no te quedan cartas.
typing-cannot-pass-yet = Solo puedes pasar justo después de acertar una declaración, o en tu turno si no te quedan cartas.
typing-pass-to-whom = ¿A quién pasas el turno: { LIST($names, type: "or") }?
typing-unknown-player = Aquí nadie se llama { $typed }.
typing-unclear-player = No entiendo { $typed }. Puedes pedir a { LIST($names, type: "or") }.
typing-unknown-card = Aquí ninguna carta se llama { $typed }.
typing-ask-whom = ¿A quién le pides { FORM($what, "card") }: { LIST($names, type: "or") }?
typing-ask-for-what = ¿Qué le pides a { $target }?
typing-which-ask = Eso puede ser: { LIST($options, type: "or") }. ¿Cuál?
typing-others = algo más
typing-two-things = Eso son dos cosas. Pide solo una.
typing-name-one-card = En este juego se pide una carta concreta: { LIST($cards, type: "or") }.
typing-name-a-family = En este juego se pide una familia entera: { $family }.
typing-rank-and-suit = Di el valor y el palo, por ejemplo { $example }.
typing-wild-joker = Los comodines no se piden.
typing-claim-what =
    { $unit ->
        [half-suit] Di qué medio palo declaras y quién tiene cada carta.
       *[family] Di qué familia declaras y quién tiene cada carta.
    }
typing-claim-who = Di quién tiene { LIST($cards, "card-object") }.
typing-claim-start = Empieza por lo que declaras: { LIST($families, type: "or") }.
typing-which-family = Eso puede ser { LIST($families, type: "or") }. ¿Cuál?
typing-one-or-two = ¿«{ $typed }» es una carta o dos? Escribe «as» con todas sus letras.
typing-claim-two-ways = Esa declaración se puede leer de dos formas. Escribe las cartas con su palo, por ejemplo { $example }.
typing-claim-unclear = No entiendo quién tiene qué en { $typed }. Nombra a cada persona y luego sus cartas, por ejemplo { $card }, sin repetir ninguna.
