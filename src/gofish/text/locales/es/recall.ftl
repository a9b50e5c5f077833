recall-hardest-deck = { $deck }: las más difíciles
recall-hardest-pairs = { $deck }: las parejas más difíciles
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Varias barajas

recall-word-is = Esta carta es «{ $word }».
recall-partners-are = «{ $card }» va con «{ $partner }».
recall-sum = { $first } y { $second } suman { $total }.
recall-slip-accents = ¡Casi! Fíjate en los acentos.
recall-slip-article = ¡Casi! Fíjate en el artículo.


recall-no-words = Para practicar palabras hace falta una baraja que las tenga, y esta no tiene.
recall-named-cards = Para practicar palabras hace falta un juego en el que se pide una familia, no una sola carta.
recall-no-cues = Sin sus palabras, estas cartas se verían iguales. Para practicarlas, dale a cada palabra una imagen o un significado.
recall-waiting = { $name } está respondiendo. El juego sigue en un momento.
recall-not-asked = Ahora nadie te está preguntando.
recall-report-private = Solo quien juega y su docente pueden ver su informe.

recall-nameless-deck = Palabras
