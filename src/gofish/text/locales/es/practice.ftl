step-not-alone = Solo puede ir paso a paso quien juega únicamente con bots.
check-not-now = Las pruebas son para cuando vas paso a paso por las jugadas de los bots, en juegos con consejos donde se piden cartas concretas.
check-own-turn = Ahora te toca a ti. Para hacer una prueba, espera al turno de un bot.
check-question = ¿Quién tiene { FORM($card, "card-object") }?
check-answer = { $name } tiene { FORM($card, "card-object") }.
check-out = { $name } no tiene cartas.
check-own = Tú tienes { FORM($cards, "card-object") }.
check-last-hand = Tú tampoco tienes esa carta, así que solo queda una mano.
check-last-card =
    { $unit ->
        [half-suit] Para pedir hay que tener una carta del medio palo, y no queda ninguna otra.
       *[family] Para pedir hay que tener una carta de la familia, y no queda ninguna otra.
    }
left-claim-told = { $name } ya podría declarar, y se lo deja a su equipo: { $family }.
left-claim-none = Nadie de tu equipo te dejó esa declaración.
typing-words-step = pausa
typing-words-check = prueba
typing-words-partner = equipo
step-help = { typing-words-step }: hacer que los bots te esperen antes de cada jugada, o que dejen de hacerlo.
step-on = Ahora los bots te esperan antes de cada jugada. Para dejarlo, escribe { typing-words-step } otra vez.
step-off = Los bots ya no te esperan.
step-prompt = Pulsa Enter para seguir.
step-prompt-check = Escribe { typing-words-check } para deducir quién tiene una carta.
step-prompt-claim = También puedes escribir { typing-words-claim }.
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = Escribe uno de los nombres, o pulsa solo Enter para ver la respuesta.
left-claim-prompt = Te dejaron para declarar: { $families }. Si no sabes dónde están las cartas, escribe { typing-words-partner }.
left-claim-which = Di cuál, por ejemplo: { typing-words-partner } { $family }
signal-pointer = El bot experto de tu equipo hace señas al pedir. Para ver cómo, escribe { typing-words-rules }.
