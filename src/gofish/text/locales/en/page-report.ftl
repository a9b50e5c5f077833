### The recall report, on the page and in its files.

# These five also name a workbook's sheets, so each has at most 31 letters and no colon.
report-by-pupil = By pupil
report-by-word = By word
report-by-pair = By pair
report-by-pupil-and-word = By pupil and word
report-by-pupil-and-pair = By pupil and pair
report-column-pupil = Pupil
report-column-word = Word
# Two partners, such as “4 + 6” or “hot – cold”.
report-column-pair = Pair
report-column-cue = Its card
report-column-tries = Tries
report-column-right = Right
report-column-met = First tries
report-column-right-first = Right first time
report-column-mistakes = Mistaken for
# In place of a wrong word: the pupil pressed "I don't know", or "Go fish" while holding the card.
report-blank-ask = (didn't know)
report-blank-answer = (not recognised)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }

## Only on the page

# $title is the deck's name.
report-title = Report: { $title }
report-file = { $title } report
report-total = Right answers: { $right } of { $tries }
report-out-of = { $part } of { $whole }
report-column-missed = To practise
report-hardest = Make a deck of the hardest
report-print = Print
report-xlsx = Spreadsheet
report-csv = CSV file
report-empty = There are no answers to report yet.
report-elsewhere = A report opens only on the device that played the game or opened its table.
report-back = Back to the table
