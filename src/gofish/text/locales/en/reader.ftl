### What the reader of word lists tells a teacher: what it guessed, what it left out, and why a list makes no deck.
###
### Each row of a list is a family of cards. A reader-fix- message is the label of a button that overrules the reader.
### $text, $name, $word, $other and $path are the teacher's own words, already in reader-quoted.
### $row and $column are numbers. $named and $like are rows as in reader-row. $count and $most are numbers to select on.
### $options are words to be typed as they are, such as tab or utf-8.

# Here $text is bare.
reader-quoted = “{ $text }”
# A row's number and its words. It follows the word for "row".
reader-row = { $row } ({ $text })

## Files

# $error is the system's code, and $cause its own words for any other.
reader-unreadable =
    { $path } can't be read: { $error ->
        [ENOENT] no such file or directory
        [EACCES] permission denied
        [EISDIR] is a directory
        [name] that isn't a file's name
       *[other] { $cause }
    }.
# $error is the system's code, and $cause its own words for any other.
reader-unwritable =
    { $path } can't be written: { $error ->
        [ENOENT] No such file or directory
        [EACCES] Permission denied
        [EISDIR] Is a directory
        [ENOSPC] No space left on device
       *[other] { $cause }
    }.
reader-saved-as-what = A deck is saved as .json or .xlsx, not as { $name }.
reader-same-file = { $path } is the file being read. Choose another name.
reader-damaged = The saved deck is damaged. Open another copy, or its word list.
reader-damaged-at = The saved deck is damaged at line { $line }. Open another copy, or its word list.
reader-other-json = This file is JSON, but not a saved deck. Save the words as text, CSV or xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] This file is a PDF.
        [rtf] This file is rich text (RTF).
        [picture] This file is a picture.
        [compressed] This file is compressed.
        [html] This file is a web page.
        [xml] This file is XML.
        [opendocument] This file is an OpenDocument, but not a spreadsheet.
        [old-office] This file is an old Office document, or one with a password.
       *[archive] This file is an archive that holds no workbook or document.
    } Save the words as text, CSV or xlsx, or copy and paste them.
reader-file-too-large = The file is too large for a deck: the limit is { $most } MiB.
reader-unpacked-too-large = The file is too large for a deck: unpacked, it may be { $most } MiB at most.
reader-text-too-large = The file is too large: its cells hold over { $most } MiB of text.
reader-too-many-sheets = The file is too large: it has over { $most } sheets.
reader-too-many-rows = The list is too long: it may have { NUMBER($most) } rows at most.
reader-too-many-cells = The file has too many cells, or they lie too far apart. Copy the words out.
# $count is 2 or more.
reader-more = There are { NUMBER($count) } more notices like that one.

## Encodings. $encoding is an encoding's name: UTF-8, or one of the first three messages.

reader-encoding-little-endian = { $standard }, little-endian
reader-encoding-big-endian = { $standard }, big-endian
# $standard is a name such as Windows-1252, and $script says what it writes.
reader-encoding =
    { $standard } ({ $script ->
       *[western] Western
        [central] Central European
        [cyrillic] Cyrillic
        [baltic] Baltic
        [greek] Greek
        [turkish] Turkish
        [hebrew] Hebrew
        [arabic] Arabic
        [thai] Thai
        [japanese] Japanese
        [chinese] Chinese
        [korean] Korean
    })
reader-guessed-encoding = The file was read as { $encoding }. If { $text } looks wrong, choose another encoding.
# $text is some of the list's words as that encoding would read them.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = The encoding must be one of { LIST($options, separator: ", ") }, not { $name }.
reader-bad-bytes = Row { $row } has bytes that aren't { $encoding } text, after { $text }. Save the file again as UTF-8.

## Workbooks and documents. $cell is a cell's name, such as B3. A sheet is a workbook's tab.

reader-bad-workbook = The file is damaged or has a password. Open it and save it again, or paste its cells.
reader-images = The file's images were left out: a picture is an emoji.
reader-outside-tables = Text outside the tables, such as { $text }, was left out.
reader-one-sheet = Only the sheet { $name } was read, not { LIST($others, separator: ", ") }.
reader-fix-sheet = Read { $name }
reader-no-sheet = There is no sheet { $name }. The sheets are { LIST($sheets, separator: ", ") }.
reader-far-below = Row { $row } lies far below any list. Clear it.
reader-merged = The merged cell { $cell } was read as { $text } wherever it reaches.
reader-hidden-row = Row { $row } is hidden, and was left out.
reader-hidden-column = The column of { $cell } ({ $text }) is hidden, and was left out.
reader-fix-hidden = Read what is hidden too
reader-cell-error = Row { $row } shows the error { $text } in { $cell }.
reader-cell-unsaved = Row { $row } has a formula with no saved result, in { $cell }. Open the workbook and save it again.
reader-cell-changed =
    { $kind ->
        [date] Row { $row }: { $cell } holds a date, read as { $text }.
        [time] Row { $row }: { $cell } holds a time, read as { $text }.
        [truth] Row { $row }: { $cell } holds a truth value, read as { $text }.
       *[format] Row { $row }: { $cell } holds a specially formatted number, read as { $text }.
    } Format the cell as text to keep what was typed.

## Lines of settings above the list

# Anki is a program for flashcards.
reader-anki = The lines at the top that begin with # were taken as Anki's settings.
reader-took-title = { $text } was taken as the title.
reader-took-question = { $text } was taken as the question.
reader-took-languages = { $text } was taken as the languages.
reader-took-dialogue = { $text } was taken as the language of the dialogue.
reader-took-yes = { $text } was taken as the answer for yes.
reader-took-no = { $text } was taken as the answer for no.
reader-took-go-fish = { $text } was taken as the answer for “go fish”.
reader-title-cut = The title was cut to { $most } characters.

## Splitting lines into cells. $sign is a mark in reader-quoted.

reader-fix-split-tab = Split at tabs
# A bar is |.
reader-fix-split-bar = Split at bars
reader-fix-split-semicolon = Split at semicolons
reader-fix-split-dash = Split at dashes
reader-fix-split-comma = Split at commas
reader-fix-split-equals = Split at equals signs
reader-fix-split-slash = Split at slashes
reader-fix-split-colon = Split at colons
reader-fix-split-space = Split at spaces
reader-fix-whole-lines = Keep each line whole
reader-split-at = Rows were split at { $sign }.
reader-row-split-at = Row { $named } was split at { $sign }, unlike the other rows.
reader-split-line = The line was split into words at its spaces.
reader-hyphens = Every row has a hyphen, and words such as { $text } were kept whole.
reader-fix-hyphens = Split at the hyphens
reader-few-commas = Few rows have commas, so { $text } was kept as one phrase.
reader-unknown-separator = The separator is one of { LIST($options, separator: ", ") }, or a sign that stands in the list, not { $name }.
reader-row-sign = Each { $sign } was taken as the end of a row.
reader-fix-no-row-sign = Only the end of a line ends a row
reader-no-row-sign = The list has no { $sign } between its rows.
reader-lines-joined = Row { $row }: lines were joined in { $text }.
# Markup is HTML's tags, or Markdown's marks.
reader-markup = Markup, as in row { $row } ({ $text }), was left off the cards.
# "It" is the markup.
reader-fix-markup = Keep it as it is written

## Families that take several lines. A block is lines between blank lines.

# The labels begin the lines, as Q: and A: do.
reader-labelled-lines = Every two lines were taken as a pair, without their labels.
reader-named-lists = Rows such as { $text } were read as a name and a list.
reader-blocks-of-two = Each block of two lines was taken as a pair.
reader-blocks-of = The lines stand in blocks of { $count }, and each line was taken as a word.
reader-maybe-pairs = Each line was taken as a word, though { $word } and { $other } may be a pair.
reader-fix-as-rows = Read each line as it stands
reader-fix-blocks = Each block is a family
reader-fix-alternate = Every two lines are a pair

## Rows' jobs. A header names the columns. A section is a part of the list, such as a week's words.

reader-row-title = Row { $named } was taken as the title.
reader-row-question = Row { $named } was taken as the question.
reader-row-section = Row { $named } was taken as the heading of a section.
reader-row-joined = Row { $named } has no tab, and was joined to the row above it.
reader-row-header = Row { $named } was taken as the header.
# "It" is the header.
reader-row-header-again = Row { $row } repeats it, and was left out.
# "It" is the title.
reader-row-subtitle = Row { $named }, under it, was left out.
reader-row-note = Row { $named } was taken as a note, and left out.
reader-row-cards = Row { $named } was taken as cards.
reader-row-blank = Row { $row } is blank, so the job given to it changes nothing.
reader-fix-is-title = The first row is a title
# Here and in the next two, "it" is a row.
reader-fix-no-title = It isn't a title
reader-fix-is-header = It is a header
reader-fix-no-header = It isn't a header
reader-fix-row-cards = Use row { $row } as cards
reader-fix-skip-row = Leave out row { $row }
reader-fix-all-words = Every cell is a word of its own
reader-numbers-left-off = The list's numbers, as in { $text }, were left off the cards.
reader-bullets-left-off = The list's bullets, as in { $text }, were left off the cards.
# "They" are numbers.
reader-fix-numbered = They only number the rows
# "Them" is numbers or bullets.
reader-fix-not-numbered = Keep them on the cards

## Columns' jobs

reader-column-empty = The column { $name } is empty.
# $job is what the column does in place of making cards.
reader-column-headed =
    { $job ->
        [section] The column { $name } only sorts the rows into sections.
        [family] The column { $name } only names the families.
       *[skip] The column { $name } was left off the cards.
    }
# The same for a column with no heading.
reader-column-unheaded =
    { $job ->
        [section] Column { $column }, which holds { $text }, only sorts the rows into sections.
        [family] Column { $column }, which holds { $text }, only names the families.
       *[skip] Column { $column }, which holds { $text }, was left off the cards.
    }
reader-column-numbers = The column that numbers the rows was left off the cards.
reader-column-counts = The numbers 1, 2, 3… were taken as cards.
reader-column-repeats = The column with { $text } repeats a few values, and was taken as cards.
reader-fix-column-cards = Make cards of column { $column }
reader-fix-skip-column = Leave out column { $column }
reader-fix-column-sections = Column { $column } names sections
# "They" are the names in a column that was taken to name families.
reader-fix-are-sections = They are sections of a word list
reader-quiz = The list was read as a quiz: each question is paired with its right answer, and the other columns were left off the cards.
reader-fix-every-answer = Make a card of every answer
reader-saved-phrases = The first two columns name each phrase's languages, and were left off the cards.
# "Them" is those two columns.
reader-fix-languages-too = Make cards of them too

## Sections

# $count is 2 or more.
reader-all-sections = The list has { NUMBER($count) } sections, and all of them were used.
reader-no-section = There is no section { $name }. The first sections are { LIST($sections, separator: ", ") }.
reader-no-sections = There is no section { $name }: the list has no sections.
reader-empty-sections = There are no words in the sections that were chosen.
reader-fix-section = Only { $name }
reader-fix-sections-families = Each section is a family

## Faults in rows

reader-no-words = There are no words in the list.
reader-only-header = There are no words under the header.
reader-no-card-column = No column holds cards. Give that job to at least one.
# $code is a character's number, such as U+0007.
reader-control-character = Row { $row } holds a control character ({ $code }) in { $text }. Remove it, or check that this file is a list of words.
reader-lost-letter = Row { $row } has lost a letter in { $text }, before the list came here. Retype it.
reader-garbled = Row { $row }: { $text } looks garbled in the file.
reader-unclosed = Row { $row } opens a quotation mark that isn't closed, at { $text }.
reader-no-card-word = Row { $named } has no word for a card.
reader-no-word-to-ask = Row { $named } has no word to ask for.
reader-no-answer = Row { $named } has no right answer, and was left out.
reader-not-a-picture = Row { $row }: the picture { $text } isn't an emoji, and was left out.
# $count is 2 or more.
reader-two-pictures = Row { $named } has { $count } pictures, and a family has one.
reader-too-long = Row { $row } was left out, because { $text } is longer than the { $most } characters that a card holds.
reader-all-too-long = Row { $named } and any others are longer than the { $most } characters that a card holds.
reader-twice-in-row = Row { $row } has { $word } twice, and one was left out.
# Here and in the next, $earlier is a row's number.
reader-repeated = Row { $row } was left out, because row { $earlier } already has { $word }.
reader-only-capitals = { $word } differs from { $other } only in capitals, which can't be heard in a question. To keep both, add a word to one of them.
reader-shared-label = { $word } is on a card in both row { $earlier } and row { $row }.
reader-far-too-wide = Row { $named } is far too wide for a family.
# $count is 7 or more.
reader-too-wide = Row { $named } has { $count } cells, and a family has 2 to 6 cards.
reader-fix-two-columns = Use the first two columns
reader-too-many-families = The list has { $count } families, and a deck holds at most { $most }. Play with a random few of them.
reader-or-sections = Or choose some of its sections or units.
# $count is a number of families.
reader-fix-pick = Pick { $count } at random

## Uneven rows have more or fewer cells than the others. $usual is the others' number.

reader-uneven-left-out = Row { $named } was left out, because its cells don't match the other rows'.
reader-empty-cell = Row { $named } has an empty cell where row { $like } has a card.
reader-uneven-family = Row { $row } begins { $name }, a family of { $count }, but { $other } is a family of { $usual }. Every family needs the same number of cards.
reader-uneven =
    Row { $named } has { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }, but row { $like } has { $usual }. Every family needs the same number of cards.
reader-uneven-too = Row { $row } is uneven too.
# $count is 2 or more, and $rows are the first five of their numbers, or all if there are no more.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] { NUMBER($count) } more rows are uneven, beginning with { LIST($rows, separator: ", ") }.
    }
# Only for other messages. Here $rows are all of the uneven rows that are left.
reader-uneven-all = Rows { $rows } are uneven too.
reader-fix-lone-joins = Join each one-cell row to the row above
reader-fix-lone-heads = Use one-cell rows as section headings
reader-fix-extra-cells = Leave out the extra cells
reader-fix-uneven-rows = Leave out the uneven rows

## Choices that don't fit the list. To "ask by" a column is to name the families by its words.

reader-not-one-of = { $text } isn't one of { LIST($options, separator: ", ") }.
reader-bad-rows = Rows are named as 5 or 5-9, not { $text }.
reader-too-many-ranges = At most { $most } ranges of rows can be named.
reader-no-column = There is no column { $name }. Name one by its heading, or by a number from 1 to { $count }.
reader-bad-cell = A cell is named by its row and column, as 5:2, not { $text }.
reader-bad-language = { $text } isn't a language's name, or a tag such as fr or pt-BR.
# $count is more than $columns, which is from 2 to 6.
reader-too-many-languages = There are { $count } languages for { $columns } columns.
# $name is the deck's.
reader-own-names = The families of { $name } have names of their own, so they can't be asked for by a column.
reader-family-twice = Column { $column } can't be asked by: { $word } is in the families of both { $other } and { $name }.
reader-no-ask-by =
    There is no column { $name } to ask by. { $headings ->
        [0] The columns are 1 to { $count }.
       *[other] The columns are 1 to { $count }, { LIST($headings, separator: ", ") }.
    }
# $wanted is the number that was typed.
reader-bad-pick = The list has { $count } families, so { $wanted } can't be picked from it.

## In a terminal

# $label is a reader-fix- message, and $flags what to type for it.
reader-flags = [{ $label }: { $flags }]
# $flag is typed, as --row is.
reader-flag-needs-place = { $flag } needs a place, then = and its value, not { $text }.
# $size is the number of cards in each family, and $cards, 2 or more, the number in all.
reader-deck =
    { $name } ({ $count ->
        [one] { $count } family
       *[other] { $count } families
    } of { $size }, { $cards } cards)
# $deck is as in reader-deck, and $file a file's name.
reader-saved = Saved { $deck } as { $file }.
reader-backed-up = The earlier { $file } is kept as { $backup }.
# $count is the number of families in the whole list.
reader-picked-from = Picked at random from { $count }.
# A part of the deck's dialogue. $value is not in quotation marks.
reader-shown-dialogue =
    { $part ->
        [dialogue] Dialogue: { $value }
        [yes] Yes: { $value }
        [no] No: { $value }
        [go_fish] Go fish: { $value }
       *[question] Question: { $value }
    }
reader-shown-columns = Columns: { LIST($headings, separator: " / ") }
reader-shown-languages = Languages: { LIST($tags, separator: ", ") }
# The grid is a list's rows and columns, each with its job.
reader-no-grid = A saved deck has no grid. Only a list has one.
# The headings of the grid's first two columns.
reader-grid-row = Row
reader-grid-job = Job
# In place of a row's job. $code is for programs, and stays in English.
reader-grid-left-out = left out ({ $code })
# The row is a line such as "Title: Pets" in a spreadsheet.
reader-beside-setting = Row { $row } is a setting, and the cells beside it were left out.
