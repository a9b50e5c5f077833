### The Decks page, where a teacher makes a deck from a word list, prints it, or takes it to a class.
###
### A family is a set of cards that belong together. Unless a comment says otherwise, $name is a deck's name.

# The browser's tab.
page-decks-title = Your own deck · Go Fish
page-decks-heading = Your own deck
page-decks-intro = Paste a word list, open a spreadsheet or a document, or add photos. Then play it or print it.
page-decks-unopened = The page couldn't open
page-decks-try-again = Try again
# A link back to this page.
page-decks-back = Decks

## The list of words

page-decks-words = Your words
page-decks-open-file = Open a file
page-decks-words-help = One family to a line. A word alone makes four matching cards. Words set apart by commas, dashes or spreadsheet cells make a card each, and an emoji among them is the picture.
# Shown in the empty box: words of your language, each with its translation into one that pupils learn.
page-decks-words-placeholder =
    cat - le chat
    dog - le chien
    frog - la grenouille
# For a screen reader: what the program guessed or left out.
page-decks-notices = How the list was read
# For a screen reader: the guesses that the teacher overruled.
page-decks-corrections = Your corrections
# $correction is the label of the button that made it, such as "It isn't a header".
page-decks-undo = Undo: { $correction }
page-decks-go-to-row = Go to row { $row }
page-decks-bad-option = One of the deck's options can't be used.
page-decks-reset = Reset the deck's options
page-decks-encoding = The file's encoding
page-decks-encoding-automatic = Automatic

## Examples. Each button fills the box with its list: a title, a blank line, then the rows.
## Write lists that your teachers would use, with as many rows, and no word that starts two rows.

# Before the three buttons.
page-decks-examples = Try:
# Common words that children learn to read at a glance.
page-decks-example-words = Sight words
page-decks-example-words-list =
    Sight words

    said
    have
    like
    some
    come
    were
    there
    little
page-decks-example-vocabulary = Vocabulary
# The first row names two languages and the column of pictures. Try it: it must be read as a header.
page-decks-example-vocabulary-list =
    In the kitchen

    English - French - Picture
    bread - le pain - 🥖
    cheese - le fromage - 🧀
    egg - l'œuf - 🥚
    milk - le lait - 🥛
    apple - la pomme - 🍎
    carrot - la carotte - 🥕
    cake - le gâteau - 🍰
    spoon - la cuillère - 🥄
    honey - le miel - 🍯
    salt - le sel - 🧂
page-decks-example-verbs = Verb forms
# The verbs can stay English, as a language that is being learned.
page-decks-example-verbs-list =
    Verb forms

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

## The preview of the cards

page-decks-preview = Preview
page-decks-preview-empty = Your cards will show here.
page-decks-preview-mend = Mend the list, and its cards come back.
# For a screen reader: the list of families.
page-decks-families = Families
page-decks-size =
    { $families ->
        [one] { $families } family
       *[other] { $families } families
    }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }.
# The families were picked at random from the $listed families of the list.
page-decks-size-picked =
    { $families ->
        [one] { $families } family
       *[other] { $families } families
    }, picked from { $listed }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }.
# $count is 19 or more.
page-decks-show-all =
    { $count ->
        [one] Show { $count } family
       *[other] Show all { $count } families
    }
page-decks-show-fewer = Show fewer
page-decks-download = Download deck
# Beside "Download deck".
page-decks-download-spreadsheet = As a spreadsheet
# The name of a file, when the deck's name has no letters. One word.
page-decks-file-nameless = deck

## Options

page-decks-options = Options
page-decks-name = Deck name
# Labels a menu of the list's columns: the one whose words players say when they ask.
page-decks-ask-by = Ask by
# In that menu. $word is the first in the column, and $heading what the teacher called the column.
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (column { $number })
# Labels a menu of the languages in which the cards can be read aloud.
page-decks-voice = Voice
# $heading is what the teacher called the column, such as "French" or "Past tense".
page-decks-voice-for-heading = Voice for { $heading }
page-decks-voice-for-column = Voice for column { $number }
# In that menu: the device's own voice.
page-decks-voice-device = The device's own
# Labels a box for a number.
page-decks-pick = Use a random few families
# Shown in that box while it is empty: all $count families.
page-decks-pick-all = All { $count }
page-decks-pick-again = Pick again

## The deck's dialogue: what players say, in the language that they are learning

page-decks-dialogue = Dialogue
# $languages lists the names of languages, as a menu shows them.
page-decks-dialogue-help = What players say, in the language that they are learning. These languages fill in whatever you haven't typed: { $languages }.
# Labels a menu of languages.
page-decks-dialogue-language = Spoken in
# In that menu: the language of the words on the cards.
page-decks-dialogue-as-words = The words' language
# The labels of four boxes. In the first, the teacher types the two braces where a card's word goes.
page-decks-question = Question, with { "{}" } for the word
page-decks-yes = For yes
page-decks-no = For no
page-decks-go-fish = For “go fish”
# Shown in those boxes while they are empty, as players would say them. Any word can stand for the braces.
page-decks-usual-question = Do you have { "{}" }?
page-decks-usual-yes = Yes, here you are.
page-decks-usual-no = No, sorry.
page-decks-usual-go-fish = No. Go fish!
# For a screen reader: two questions and their answers, as an example.
page-decks-exchange = How it will sound

## What to do with the deck. The three buttons share one line of a phone: keep them short.

page-decks-print = Print
page-decks-for-class = For a class
page-decks-play = Play
page-decks-words-first = Type or paste some words first.
page-decks-mend-row = Row { $row } needs mending.
page-decks-no-deck = This makes no deck yet.
page-decks-choose-some = This list is too long for one deck. Choose a part of it.

## Decks that the device remembers, and the built-in ones

page-decks-own = Your decks
# Heads the built-in decks.
page-decks-ready = Ready to print
# A small button.
page-decks-open = Open
page-decks-open-named = Open { $name }
page-decks-print-named = Print { $name }
page-decks-remove-named = Remove { $name }

## Printing

# The browser's tab.
page-decks-print-title = { $name }: Go Fish cards
page-decks-print-heading = Print “{ $name }”
page-decks-paper = Paper
page-decks-paper-a4 = A4
# The North American size of paper.
page-decks-paper-letter = Letter
# The backs of the cards.
page-decks-backs = Patterned backs
page-decks-backs-detail = For printing on both sides.
page-decks-download-sheet = Download the sheet
# The name of the downloaded file.
page-decks-file-cards = { $name }-cards
# For a screen reader: the picture of the pages.
page-decks-pages = The pages to print
page-decks-cards-unloaded = The cards didn't arrive. Reload the page.
page-decks-unprintable = These cards can't be printed yet
page-decks-change-rules = Change the rules
