game-classic = Clásico
game-classic-summary = Junta las cuatro cartas de cada valor, hasta el último grupo.
game-quick = Rápido
game-quick-summary = La otra regla habitual: termina al vaciarse el estanque y una mano.
game-tournament = Torneo
game-tournament-summary = Una partida rápida en la que solo puntúan ases, reyes, reinas y jotas.
game-pairs = Parejas
game-pairs-summary = Bastan dos cartas iguales para hacer un grupo.
game-jokers = Comodines
game-jokers-summary = Dos comodines pueden completar cualquier grupo.
game-ask-anyone = Pide lo que quieras
game-ask-anyone-summary = Pide cualquier valor, aunque no lo tengas.
game-kids = Infantil
game-kids-summary = Una partida corta, del as al siete.
game-no-faces = Sin figuras
game-no-faces-summary = Solo números: del as al diez.
game-little-fish = Pececitos
game-little-fish-summary = Parejas con dibujos del mar, para peques que aún no leen.
game-make-ten = Suma diez
game-make-ten-summary = Pide el número que suma diez con el tuyo.
game-authors = Autores
game-authors-summary = El juego clásico con su antiguo nombre y grandes figuras de las letras.
game-authors-traditional = Autores tradicional
game-authors-traditional-summary = Sin estanque: pide cada obra por su título.
game-happy-families = Las familias
game-happy-families-summary = Sin estanque: pregunta por Mamá Miga y sus vecinos, uno a uno.
game-literature = Literature
game-literature-summary = Dos equipos deducen quién tiene cada carta y declaran medios palos.
game-canadian-fish = Pesca canadiense
game-canadian-fish-summary = Literature con nueve medios palos, declaraciones en cualquier momento y sin perdón para los despistes.

engine-game-over = La partida ya terminó.
engine-not-your-turn = No es tu turno.
engine-no-such-seat = En esta mesa no hay asiento { $seat }.
engine-ask-without-cards = No tienes cartas, así que no puedes pedir.
engine-ask-yourself = Tienes que pedirle a otra persona.
engine-ask-teammate = Solo puedes pedir al equipo rival, no al tuyo.
engine-empty-target = Esa persona no tiene cartas que pedirle.
engine-already-held = Ya tienes esa carta ({ $card }). Pide una que te falte.
engine-family-gone = Ya no quedan { $family } en juego.
engine-word-gone = Ya no quedan cartas de «{ $word }» en juego.
engine-family-not-held = No tienes { $family }, así que no puedes pedir esas cartas.
engine-word-not-held = No tienes cartas de «{ $word }», así que no puedes pedirlas.
engine-partner-sum-not-held = { $asked } y { $partner } suman { $total }, pero no tienes ningún { $partner }. Elige una de tus cartas: ¿cuánto le falta para llegar a { $total }?
engine-partner-not-held = «{ $asked }» va con «{ $partner }», y esa carta no la tienes. Elige una de las tuyas: ¿qué va con ella?
engine-ask-for-family = En este juego se pide una familia, no una carta.
engine-ask-for-card = En este juego se pide una carta, no una familia.
engine-ask-for-joker = Los comodines no se piden.
engine-unknown-card = En esta baraja no hay ninguna carta ni familia { $given }.
engine-pass-without-teams = Solo se pasa el turno en los juegos por equipos.
engine-pass-with-cards = Solo puedes pasar si no tienes cartas.
engine-pass-unearned = Si tienes cartas, solo puedes pasar justo después de acertar una declaración.
engine-pass-to-nobody = Nadie más de tu equipo tiene cartas, así que no puedes pasar.
engine-must-claim = El otro equipo no tiene cartas, así que debes declarar lo que queda.
engine-pass-to-teammate = Debes pasar el turno a alguien de tu equipo que tenga cartas.
engine-pass-to-opponent = Debes pasar el turno a alguien del equipo rival que tenga cartas.
engine-claim-without-teams = Solo se declara en los juegos por equipos: aquí los grupos se bajan solos.
engine-claim-off-turn = En este juego solo puedes declarar en tu turno.
engine-claim-without-cards = No tienes cartas, así que no puedes declarar.
engine-unknown-family = En esta baraja no hay ninguna familia { $given }.
engine-already-claimed = Esa familia ({ $family }) ya se declaró.
engine-claim-incomplete = La declaración no dice quién tiene: { $cards }.
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } no es de esa familia ({ $family }).
engine-claim-opponent = Al declarar solo puedes nombrar a gente de tu equipo.

engine-unknown-game = No hay ningún juego llamado { $given }. Los juegos son: { $names }.
engine-unknown-deck = No hay ninguna baraja llamada { $given }. Las barajas son: { $names }.
engine-unknown-option = No existe la opción { $given }. Las opciones son: { $names }.
engine-option-of-two = { $option } debe ser { $first } o { $second }, no { $given }.
engine-option-of-three = { $option } debe ser { $first }, { $second } o { $third }, no { $given }.
engine-option-of-four = { $option } debe ser { $first }, { $second }, { $third } o { $fourth }, no { $given }.
engine-bad-hand-size = hand_size debe ser none o un número de cartas desde 1, no { $given }.
engine-bad-players = En una partida juegan de 2 a 8 personas, no { $given }.
engine-bad-team-players = Por equipos juegan 4, 6 u 8 personas, no { $players }.
engine-bad-first = No hay asiento { $seat } que pueda empezar.
engine-too-few-cards = La baraja tiene pocas cartas para { $players } jugadores: tiene { $cards } y hacen falta al menos { $fewest }.
engine-no-pond-left = Repartir { $count } por persona (hand_size={ $count }) a { $players } jugadores no deja estanque: la baraja solo tiene { $cards } cartas.
engine-teams-need = Un juego por equipos necesita { $option }={ $value }: solo puede diferir de literature en la baraja (deck) y en las reglas de la casa para equipos (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority).
engine-needs-teams = { $option }={ $value } es una regla para juegos por equipos, como literature.
engine-partners-with-named-cards = Las parejas de complementarios (pair_with=partner) no se pueden combinar con pedir cartas concretas (ask_for=card).
engine-partners-with-jokers = Las parejas de complementarios (pair_with=partner) no se pueden combinar con comodines.
engine-partners-need-pairs = Las parejas de complementarios (pair_with=partner) necesitan grupos de dos cartas (book_size=2).
engine-no-partners = Las parejas de complementarios (pair_with=partner) necesitan una baraja que diga qué familias van juntas, y la baraja «{ $deck }» no lo dice.
engine-partner-missing = Con pair_with=partner cada familia necesita su complementaria, y «{ $family }» no la tiene en la baraja «{ $deck }».
engine-nothing-doubles = Con scoring=high-double los medios palos altos valen doble, y la baraja «{ $deck }» no tiene ninguno.
engine-named-cards-with-jokers = Pedir cartas concretas (ask_for=card) no se puede combinar con comodines.
engine-named-cards-with-pairs = Pedir cartas concretas (ask_for=card) no se puede combinar con parejas (book_size=2).
engine-named-cards-unheld = Pedir cartas concretas (ask_for=card) no se puede combinar con pedir familias que no tienes (must_hold=false).
engine-pairs-of-odd-families = Las parejas (book_size=2) necesitan familias con un número par de cartas, y las de la baraja «{ $deck }» tienen { $count }.
engine-nothing-scores = La puntuación de torneo (scoring=tournament) solo cuenta ases, reyes, reinas y jotas, y la baraja «{ $deck }» no tiene esas familias.
engine-hand-size-without-pond = Fijar las cartas por persona (hand_size) requiere un estanque: con pond=false se reparten todas.
engine-jokers-twice = No se pueden añadir comodines: la baraja «{ $deck }» ya tiene los suyos.

engine-text-missing = { $part } necesita algún texto.
engine-text-too-long = { $part } tiene más de { $most } caracteres: «{ $text }».
engine-text-unprintable = { $part } contiene un carácter de control: «{ $text }».
engine-part-card-id = El id de una carta
engine-part-card-label = El texto de una carta
engine-part-card-picture = El dibujo de una carta
engine-part-card-rank = El valor de una carta
engine-part-family-id = El id de una familia
engine-part-family-name = El nombre de una familia
engine-part-family-picture = El dibujo de una familia
engine-part-family-plural = El plural de una familia
engine-part-family-partner = La complementaria de una familia
engine-part-deck-id = El id de la baraja
engine-part-deck-name = El nombre de la baraja
engine-part-deck-question = La pregunta de la baraja
engine-part-deck-dialogue = El diálogo de la baraja
engine-part-column-heading = El encabezado de una columna
engine-part-column-language = El idioma de una columna
engine-unknown-suit = La carta «{ $card }» tiene un palo desconocido.
engine-family-size = Una familia tiene de 2 a 6 cartas, pero «{ $family }» tiene { $count }.
engine-family-count = Una baraja tiene de 1 a { $most } familias, no { $count }.
engine-uneven-families = Todas las familias deben tener el mismo número de cartas, pero «{ $family }» tiene { $count } y «{ $first }» tiene { $size }.
engine-joker-id = El id { $id } está reservado para un comodín.
engine-repeated-id = El id «{ $id }» se usa dos veces en la baraja.
engine-one-sided-partner = «{ $family }» tiene como complementaria a «{ $partner }», pero no al revés.
engine-question-gap = La pregunta necesita un { "{}" } donde va la palabra, como en: ¿Te gusta { "{}" }?
engine-too-many-headings = La baraja tiene más encabezados que columnas.
engine-too-many-languages = La baraja tiene más idiomas que columnas.
engine-no-such-column = La columna por la que se pide no está en la baraja.
engine-newer-deck = Esta baraja se guardó con una versión más reciente de Go Fish. Actualiza para abrirla.
engine-unreadable-deck = La baraja guardada está dañada: no se puede leer.
engine-unreadable-version = La baraja guardada está dañada: no se puede leer su versión.
engine-unreadable-families = La baraja guardada está dañada: no se pueden leer sus familias.
engine-unreadable-columns = La baraja guardada está dañada: no se pueden leer sus columnas.
engine-unreadable-languages = La baraja guardada está dañada: no se pueden leer sus idiomas.
engine-unreadable-dialogue = La baraja guardada está dañada: no se puede leer su diálogo.
engine-unreadable-family = La baraja guardada está dañada: no se puede leer una familia.
engine-unreadable-cards = La baraja guardada está dañada: no se pueden leer las cartas de una familia.
engine-unreadable-card = La baraja guardada está dañada: no se puede leer una carta.

engine-many-records = Este archivo contiene una lista de partidas. Añádelo a la página «Tus partidas» y analízalas desde allí.
engine-not-a-record = Esto no es el registro de una partida de Go Fish.
engine-record-too-large = El registro es demasiado grande: el límite es de { $limit } MiB.
engine-record-newer = El registro es de una versión más reciente de Go Fish (formato { $given }; esta lee el formato { $known }). Actualiza para abrirlo.
engine-record-bad-rules = No se pueden usar las reglas del registro. { $reason }
engine-record-bad-deal = No se puede repartir la partida del registro. { $reason }
engine-record-illegal-move = La jugada { $number } del registro no es válida. { $reason }
engine-record-cut-short = El registro está dañado: está incompleto o es otro tipo de archivo.
engine-record-too-deep = El registro está dañado: tiene demasiados niveles anidados.
engine-record-no-version = El registro está dañado: no existe la versión de formato { $given }.
engine-record-lacks-options = El registro está dañado: sus reglas no incluyen { $names }.
engine-record-lacks-field = El registro está dañado: falta «{ $name }».
engine-record-bad-field = El registro está dañado: «{ $name }» no puede ser { $given }.
engine-record-seatless-move = El registro está dañado: la jugada { $number } no tiene asiento.
engine-record-unreadable-move = El registro está dañado: no se puede leer la jugada { $number }. { $reason }
engine-order-unreadable = El orden debe ser una lista de ids de cartas.
engine-order-lacks = El orden necesita cada carta una vez, pero no incluye { $ids }.
engine-order-repeats = El orden necesita cada carta una vez, pero tiene de más { $ids }.
engine-unreadable-photo = La baraja nombra una foto de un modo que no se puede leer.
