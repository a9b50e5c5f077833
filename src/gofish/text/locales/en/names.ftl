### Names and small pieces that Python and the page both use.

# This language's name for itself, as the chooser shows it.
language-name = English
# The player who is being addressed. A sentence selects on it: { $player -> [you] … *[other] … }
you = you
# In place of the name of a player who gave none, shown to them alone.
nameless = You
# A player whose name isn't known, by their seat.
player-numbered = Player { $number }
# The two teams, as labels.
team-0 = Stars
team-1 = Moons
# A label: the points with which a team wins at once.
points-to-win = First to { $count }

## Bots' names: short, watery, unlike each other, and easy to type.

bot-name-finn = Finn
bot-name-coral = Coral
bot-name-marlin = Marlin
bot-name-pearl = Pearl
bot-name-gill = Gill
bot-name-sandy = Sandy
bot-name-ray = Ray
bot-name-wade = Wade

## The pictures that players choose from. Someone who gives no name is called after theirs.

picture-fox = fox
picture-panda = panda
picture-tiger = tiger
picture-koala = koala
picture-unicorn = unicorn
picture-frog = frog
picture-monkey = monkey
picture-rabbit = rabbit
picture-owl = owl
picture-dinosaur = dinosaur
picture-butterfly = butterfly
picture-ladybird = ladybird
picture-rocket = rocket
picture-rainbow = rainbow
picture-sunflower = sunflower
picture-strawberry = strawberry

## Joining

# Whole sentences, one after another.
sentences = { LIST($sentences, separator: " ") }
# Parts of a user's own sentence, each in its own language.
pieces = { LIST($pieces, separator: "") }
capitalised = { CAPITAL($text) }
# Only for other messages. A language can have any such messages of its own, or none.
count-in-words =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }

## The letters in a card's corner, such as V, D and R in French. Keep to Latin letters if your
## players know them, since right-to-left letters can disorder a row of cards.

corner-A = A
corner-J = J
corner-Q = Q
corner-K = K
