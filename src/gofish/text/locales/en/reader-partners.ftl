### Lists of partners, such as 3 and 7 or hot and cold: each card makes a book with the other.
### $word, $one, $other, $name and $given come in quotes, and $named is a row's number and text.

partners-fix-on = Play them as partners
partners-fix-off = They aren't partners
partners-suggested = These words could be partners: you hold one, and ask for the other.
partners-suggested-sum = Every row makes { $total }. These numbers could be partners: you hold one, and ask for the other.
# $count is never 2.
partners-not-two =
    { $count ->
        [one] Row { $named } has { $count } word, but partners need two in each row.
       *[other] Row { $named } has { $count } words, but partners need two in each row.
    }
partners-own = If a word is its own partner, write it twice.
partners-two = { $word } has two partners: { $one } in row { $earlier }, and { $other } in row { $row }. A word can have only one, so change one of those rows or leave it out.
# $count is how many such rows there are, and $named the first.
partners-repeated =
    { $count ->
        [1] Row { $named } repeats a pair. Each pair is used once, and works both ways round.
       *[other] Some rows repeat a pair, starting with row { $named }. Each pair is used once, and works both ways round.
    }
partners-odd-sum = Row { $named } doesn't make { $total }, as most rows do.
partners-two-languages = Partners are all spoken in one language. This list has two, so each device uses its own voice.
partners-bad-copies = Each partner can have 2, 4 or 6 cards, not { $given }.
partners-copies-alone = The number of copies can be set only for partners.
partners-not-a-list = { $name } is a finished deck, so its partners can't be changed. Save it as a spreadsheet, and open that.

## On the printed card of rules. Here $one and $other have no quotes.

partners-print-heading = The partners
partners-print-pair = { $one } and { $other }
partners-print-list = { LIST($pairs, separator: "; ") }.
