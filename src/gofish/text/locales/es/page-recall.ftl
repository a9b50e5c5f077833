page-recall-name = Practicar palabras
page-recall-practise = Practicar
page-recall-switch = Ocultar las palabras
page-recall-detail = Para pedir, das la palabra. Cuando te piden, buscas su carta. Un informe muestra cómo te fue.
page-recall-rule = Para pedir, das la palabra correcta para tu carta. Tras un error ves la respuesta y el juego sigue.
page-recall-not-here = En este juego se piden cartas sueltas. Para practicar palabras, elige uno en el que se pida una familia.
page-recall-by = Para pedir
page-recall-picking = Elegir la respuesta
page-recall-typing = Escribir la respuesta
page-recall-column = Palabras que se practican
page-recall-accents = Los acentos cuentan
page-recall-accents-detail = «arbol» no vale por «árbol».
page-recall-articles = Los artículos cuentan
page-recall-articles-detail = «gato» no vale por «el gato».


page-recall-ask = Pedir a { $name }
page-recall-find-partner = Toca una carta para buscar su pareja.
page-recall-whom = Toca a quien le quieres pedir.
page-recall-which-word = ¿Cuál es la palabra de esta carta?
page-recall-which-word-in = ¿Cuál es la palabra de esta carta en { $language }?
page-recall-which-partner = ¿Qué va con esta carta?
page-recall-which-number = ¿Cuánto le falta a { $number } para llegar a { $total }?
page-recall-your-answer = Tu respuesta
page-recall-send = Pedir
page-recall-dont-know = No lo sé
page-recall-hint = Pide a { $name } la carta que va con «{ $card }».


page-recall-tap = ¿La tienes? Toca su carta.
page-recall-go-fish = ¡A pescar!
page-recall-none = No la tengo
page-recall-again = Oír otra vez
page-recall-answering = { $name } está respondiendo…


page-recall-right = ¡Bien! { $answer }
page-recall-not-quite = ¡Buen intento!
page-recall-go-on = Seguir
page-recall-asking-you = ¡{ $name } tiene una pregunta para ti!
page-recall-your-turn = Te toca, y los demás te esperan.
page-recall-sum = { $first } y { $second } suman { $total }
page-recall-pair = { $first } con { $second }
page-recall-report = Informe
page-recall-your-report = Tu informe
page-recall-report-of = Informe de { $name }
page-recall-reports = Tus informes de práctica
