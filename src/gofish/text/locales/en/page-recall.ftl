### Recall and Make Ten: the setting, and the questions at the table.

page-recall-name = Recall
# A button on the deck page, which starts a game with recall.
page-recall-practise = Practise
page-recall-switch = Hide the words
page-recall-detail = To ask, you give the word. When asked, you find its card. A report shows how it went.
page-recall-rule = To ask, you give the right word for your card. After a mistake you are shown the answer, and play goes on.
page-recall-not-here = This game asks for single cards. To practise words, choose a game that asks for a family.
page-recall-by = To ask
page-recall-picking = Pick the answer
page-recall-typing = Type the answer
page-recall-column = Words to recall
page-recall-accents = Accents count
page-recall-accents-detail = “eleve” won't do for “élève”.
page-recall-articles = Articles count
page-recall-articles-detail = “chat” won't do for “le chat”.

## Asking

page-recall-ask = Ask { $name }
page-recall-find-partner = Tap a card to find its partner.
page-recall-whom = Tap the player you want to ask.
page-recall-which-word = What is the word for this card?
# In its place where the list has two languages. $language is the name that the browser has for the one that is wanted.
page-recall-which-word-in = What is the { $language } word for this card?
page-recall-which-partner = What goes with this card?
page-recall-which-number = { $number } and what make { $total }?
page-recall-your-answer = Your answer
page-recall-send = Ask
page-recall-dont-know = I don't know
# A hint that doesn't say what the partner is. $card is the one in the player's hand.
page-recall-hint = Ask { $name } for the card that goes with “{ $card }”.

## Being asked

page-recall-tap = Do you have it? Tap its card.
page-recall-go-fish = Go fish!
# In place of "Go fish!" when the pond is empty.
page-recall-none = I don't have it
page-recall-again = Hear it again
page-recall-answering = { $name } is answering…

## Afterwards

# $answer is a whole sentence.
page-recall-right = Right! { $answer }
page-recall-not-quite = Good try!
page-recall-go-on = Go on
# These two are added to a correction that is keeping the table waiting.
page-recall-asking-you = { $name } has a question for you!
page-recall-your-turn = It's your turn, and the others are waiting.
# What a book of partners reads.
page-recall-sum = { $first } and { $second } make { $total }
page-recall-pair = { $first } and { $second }
page-recall-report = Report
page-recall-your-report = Your report
page-recall-report-of = Report: { $name }
page-recall-reports = Your practice reports
