### Cards, families and the built-in decks.
###
### A noun has a value and, as attributes, whatever other forms its language needs. Sentences ask for
### one with FORM($family, "plural"). A form that is missing is sought without its last part, so
### "plural-genitive" gives way to "plural", and that to the value. A user's own word has no forms.

## The ways in which a sentence names cards. Give these the forms that your sentences ask for.

# One playing card: the queen of hearts.
card-the = the { $card }
# Any one of a family of identical cards: an owl. $card is the family's noun.
card-a = { FORM($card, "a") }
# One of several identical cards, told apart: owl 2.
card-numbered = { $card } { $number }
# A book in Authors, in a sentence.
card-title = { $title }
# A word from a user's deck.
word-quoted = “{ $word }”
# Several cards, each named as above. $either is yes for "this or that".
cards-listed =
    { $either ->
        [yes] { LIST($cards, type: "or") }
       *[no] { $cards }
    }
cards-of-suit =
    { $either ->
        [yes] the { LIST($ranks, type: "or") } of { $suit }
       *[no] the { $ranks } of { $suit }
    }
# A family as it is asked for: sixes, low clubs.
family-plural = { FORM($family, "plural") }
family-the = the { FORM($family, "plural") }
# $group is yes where the family's name isn't also what one of its cards is called, as with low clubs.
family-count =
    { $count ->
        [one]
            { $group ->
                [yes] one of the { FORM($family, "plural") }
               *[no] one { $family }
            }
       *[other] { count-in-words } { FORM($family, "plural") }
    }
word-count =
    { $count ->
        [one] one “{ $word }” card
       *[other] { count-in-words } “{ $word }” cards
    }
# The noun for a family of a user's deck that gives its own plural. $vowel says how $name starts.
family-own = { $name }
    .plural = { $plural }
    .a =
        { $vowel ->
            [yes] an { $name }
           *[no] a { $name }
        }

## Playing cards

playing-card = { $rank } of { $suit }
rank-A = ace
    .plural = aces
rank-2 = two
    .plural = twos
rank-3 = three
    .plural = threes
rank-4 = four
    .plural = fours
rank-5 = five
    .plural = fives
rank-6 = six
    .plural = sixes
rank-7 = seven
    .plural = sevens
rank-8 = eight
    .plural = eights
rank-9 = nine
    .plural = nines
rank-10 = ten
    .plural = tens
rank-J = jack
    .plural = jacks
rank-Q = queen
    .plural = queens
rank-K = king
    .plural = kings
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
joker-red = red joker
joker-black = black joker
# The lower six cards of a suit.
half-suit-low = low { $suit }
# The higher six.
half-suit-high = high { $suit }
half-suit-eights = eights and jokers

## The decks' names

deck-standard = Standard cards
deck-no-faces = Ace to ten
deck-ace-to-seven = Ace to seven
deck-literature-48 = Half-suits, no eights
deck-literature-54 = Half-suits, eights and jokers
deck-literature-no-sevens = Half-suits, no sevens
deck-animals = Animals
deck-sea = Sea
deck-authors = Authors
deck-happy-families = Happy Families
deck-one-to-nine = One to nine

## Picture cards. The value is printed on the card.

family-animals-cat = cat
    .plural = cats
    .a = a cat
family-animals-dog = dog
    .plural = dogs
    .a = a dog
family-animals-pig = pig
    .plural = pigs
    .a = a pig
family-animals-cow = cow
    .plural = cows
    .a = a cow
family-animals-horse = horse
    .plural = horses
    .a = a horse
family-animals-sheep = sheep
    .plural = sheep
    .a = a sheep
family-animals-duck = duck
    .plural = ducks
    .a = a duck
family-animals-frog = frog
    .plural = frogs
    .a = a frog
family-animals-owl = owl
    .plural = owls
    .a = an owl
family-animals-rabbit = rabbit
    .plural = rabbits
    .a = a rabbit
family-animals-lion = lion
    .plural = lions
    .a = a lion
family-animals-elephant = elephant
    .plural = elephants
    .a = an elephant
family-animals-monkey = monkey
    .plural = monkeys
    .a = a monkey
family-sea-fish = fish
    .plural = fish
    .a = a fish
family-sea-crab = crab
    .plural = crabs
    .a = a crab
family-sea-octopus = octopus
    .plural = octopuses
    .a = an octopus
family-sea-whale = whale
    .plural = whales
    .a = a whale
family-sea-turtle = turtle
    .plural = turtles
    .a = a turtle
family-sea-shark = shark
    .plural = sharks
    .a = a shark
family-sea-shell = shell
    .plural = shells
    .a = a shell

## Authors. Each card is a book, which keeps its published title.

family-authors-alcott = Louisa May Alcott
    .plural = works by Louisa May Alcott
family-authors-austen = Jane Austen
    .plural = works by Jane Austen
family-authors-bronte = Charlotte Brontë
    .plural = works by Charlotte Brontë
family-authors-dickens = Charles Dickens
    .plural = works by Charles Dickens
family-authors-eliot = George Eliot
    .plural = works by George Eliot
family-authors-hugo = Victor Hugo
    .plural = works by Victor Hugo
family-authors-poe = Edgar Allan Poe
    .plural = works by Edgar Allan Poe
family-authors-shakespeare = William Shakespeare
    .plural = works by William Shakespeare
family-authors-stevenson = Robert Louis Stevenson
    .plural = works by Robert Louis Stevenson
family-authors-tagore = Rabindranath Tagore
    .plural = works by Rabindranath Tagore
family-authors-tolstoy = Leo Tolstoy
    .plural = works by Leo Tolstoy
family-authors-twain = Mark Twain
    .plural = works by Mark Twain
family-authors-verne = Jules Verne
    .plural = works by Jules Verne

## Happy Families. Each surname is a tool or a product of the trade.

member-mr = Mr { FORM($family, "surname") }
member-mrs = Mrs { FORM($family, "surname") }
member-master = Master { FORM($family, "surname") }
member-miss = Miss { FORM($family, "surname") }
family-happy-families-bun = Bun the Baker
    .surname = Bun
    .plural = members of the Bun family
family-happy-families-bloom = Bloom the Gardener
    .surname = Bloom
    .plural = members of the Bloom family
family-happy-families-plank = Plank the Carpenter
    .surname = Plank
    .plural = members of the Plank family
family-happy-families-pill = Pill the Doctor
    .surname = Pill
    .plural = members of the Pill family
family-happy-families-furrow = Furrow the Farmer
    .surname = Furrow
    .plural = members of the Furrow family
family-happy-families-hook = Hook the Fisher
    .surname = Hook
    .plural = members of the Hook family
family-happy-families-brush = Brush the Painter
    .surname = Brush
    .plural = members of the Brush family
family-happy-families-button = Button the Tailor
    .surname = Button
    .plural = members of the Button family
family-happy-families-chalk = Chalk the Teacher
    .surname = Chalk
    .plural = members of the Chalk family
family-happy-families-ladle = Ladle the Cook
    .surname = Ladle
    .plural = members of the Ladle family
family-happy-families-stamp = Stamp the Postie
    .surname = Stamp
    .plural = members of the Stamp family
