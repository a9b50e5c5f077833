### Spanish, neutral between Spain and Latin America, with tú. This translation is model-made, and
### native speakers haven't checked it yet.
###
### Go Fish: ¡A pescar! (Go Fish where the program's versions are meant)
### book: grupo           pair: pareja          family: familia       rank: valor
### half-suit: medio palo pond: estanque        deck: baraja          hand: mano
### joker: comodín        draw: robar           lay: bajar            deal: repartir, reparto
### ask for: pedir        an ask: pregunta      hit: acierto          miss: fallo
### claim: declarar, declaración                move: jugada          one game: partida
### table: mesa           seat: asiento         lobby: sala           opponent: rival
### host: quien dirige la mesa                  teammate: alguien de tu equipo
### hint: consejo         clue: pista           review: análisis      finding: hallazgo
### record: registro      device: dispositivo   computer: computadora phone: teléfono

language-name = Español
you = tú
nameless = Tú
player-numbered = Persona { $number }
team-0 = Estrellas
team-1 = Lunas
points-to-win = Se gana con { $count }

bot-name-finn = Aleta
bot-name-coral = Coral
bot-name-marlin = Marlín
bot-name-pearl = Perla
bot-name-gill = Nilo
bot-name-sandy = Duna
bot-name-ray = Brisa
bot-name-wade = Tritón

picture-fox = zorro
picture-panda = panda
picture-tiger = tigre
picture-koala = koala
picture-unicorn = unicornio
picture-frog = rana
picture-monkey = mono
picture-rabbit = conejo
picture-owl = búho
picture-dinosaur = dinosaurio
picture-butterfly = mariposa
picture-ladybird = mariquita
picture-rocket = cohete
picture-rainbow = arcoíris
picture-sunflower = girasol
picture-strawberry = fresa

sentences = { LIST($sentences, separator: " ") }
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
count-in-words =
    { $count ->
        [0] ninguna
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K
