"""Lists as people really type, paste and save them."""

import unicodedata

import pytest

from gofish.decks import Choices
from gofish.decks.answers import reading_data
from tests.decks.support import cards, notice, read, refusal, table, told, words

WORDS = ["again", "every", "know", "once", "thank"]
PAIRS = [
    ["bread", "el pan"],
    ["apple", "la manzana"],
    ["coffee", "el café"],
    ["pineapple", "la piña"],
]
VERBS = [["ride", "rode", "ridden"], ["cut", "cut", "cut"], ["fly", "flew", "flown"]]


def lines(pattern, end="\n"):
    return "".join(
        pattern.format(word=word, n=n, a="abcde"[n - 1]) + end for n, word in enumerate(WORDS, 1)
    )


@pytest.mark.parametrize(
    "pattern",
    [
        "{word}",
        "  {word}  ",
        "\t{word}",
        "{word}\t\t",
        "{word},",
        ",{word},,",
        "{word};;",
        '"{word}"',
        "{word}\n",
        "{word}\n \n",
        "\xa0{word}\u200b",
        "{n}. {word}",
        "{n}) {word}",
        "({n}) {word}",
        "{n}.{word}",
        "{n}.\t{word}",
        "  {n}.   {word}",
        "{n} {word}",
        "#{n} {word}",
        "1. {word}",
        "{n}.,{word}",
        "{a}) {word}",
        "{a}. {word}",
        "- {word}",
        "  - {word}",
        "* {word}",
        "• {word}",
        "•{word}",
        "•\t{word}",
        "\uf0b7\t{word}",
        "o\t{word}",
        "– {word}",
        "- [ ] {word}",
        "☐ {word}",
    ],
)
def test_a_word_a_line_makes_four_identical_cards(pattern):
    assert words(lines(pattern)) == WORDS


@pytest.mark.parametrize(
    "between", [",", ", ", ";", " ; ", "\t", " - ", " – ", " / ", " | ", " ", "、", "，"]
)
def test_a_file_of_one_line_is_a_list_of_words(between):
    assert words(between.join(WORDS) + "\n\n") == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\nagain, every, know, once, thank",
        "Week 3: again, every, know, once, thank",
        "Week 3\n\n1. again, 2. every, 3. know, 4. once, 5. thank",
    ],
)
def test_one_line_of_words_may_have_a_title(text):
    assert (read(text).deck.name, words(text)) == ("Week 3", WORDS)


def test_one_line_may_hold_pairs_or_pictures():
    assert cards("bread - el pan; apple - la manzana") == PAIRS[:2]
    deck = read("bee,🐝,ant,🐜").deck
    assert [(f.name, f.picture) for f in deck.families] == [("bee", "🐝"), ("ant", "🐜")]


@pytest.mark.parametrize(
    "between",
    [
        ",",
        ", ",
        ";",
        "; ",
        "\t",
        " \t ",
        "\t\t",
        ",,",
        " - ",
        " – ",
        " — ",
        " -- ",
        "  -  ",
        "\xa0–\xa0",
        " / ",
        " = ",
        ": ",
        "|",
    ],
)
@pytest.mark.parametrize("rows", [PAIRS, VERBS])
def test_several_cells_make_that_many_cards(rows, between):
    assert cards(table(rows, between)) == rows


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_gives_the_same_deck(encoding, end):
    text = table(PAIRS, ";", "\n" if (encoding, end) == ("cp1252", "\u2028") else end)
    assert read(text.encode(encoding)).deck == read(table(PAIRS)).deck


@pytest.mark.parametrize(
    "text",
    [
        "\n\n" + table(PAIRS, end="\n,\n"),
        table([["", *row, ""] for row in PAIRS]),
        table([[f'"{cell}"' for cell in row] for row in PAIRS], ", "),
        "sep=;\n" + table(PAIRS, ";"),
        f"```csv\n{table(PAIRS)}```\n",
        "| English | Spanish |\n|---|:--|\n" + "".join(f"| {a} | {b} |\n" for a, b in PAIRS),
        "".join(f"{n}.\t{a} - {b}\n" for n, (a, b) in enumerate(PAIRS, 1)),
        "".join(f"- {a} - {b}\n" for a, b in PAIRS),
        "#,English,Spanish\n" + "".join(f"{n},{a},{b}\n" for n, (a, b) in enumerate(PAIRS, 1)),
        "Card 2,Card 1\n" + table(row[::-1] for row in PAIRS),
        "Word,Translation,Notes\n" + table([*row, "week 2"] for row in PAIRS),
        "Exported:,2031-04-02\nBy:,Room 4\n\nTerm,Definition\n" + table(PAIRS),
        "Food\nfor Friday's test\n\n" + table(PAIRS),
        unicodedata.normalize("NFD", table(PAIRS)),
        table(PAIRS) + "\x1a",
    ],
)
def test_clutter_round_a_table_changes_nothing(text):
    assert cards(text) == PAIRS


@pytest.mark.parametrize(
    "rows",
    [
        [["кошка", "cat"], ["собака", "dog"], ["ёж", "hedgehog"]],
        [["猫", "ねこ"], ["犬", "いぬ"], ["鳥", "とり"]],
        [["قطة", "חתול"], ["كلب", "כלב"], ["می\u200cروم", "הולך"]],
        [["बिल्ली", "แมว"], ["कुत्ता", "หมา"], ["घर", "บ้าน"]],
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_script_is_kept(rows, encoding):
    assert cards(table(rows, "\t").encode(encoding)) == rows


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("cp1251", "кошка собака лошадь корова медведь птица рыба"),
        ("cp932", "ねこ いぬ とり さかな 学校 先生 りんご"),
        ("cp1253", "γάτα σκύλος άλογο αγελάδα σπίτι νερό"),
        ("gb18030", "猫 狗 学校 老师"),
        ("mac-roman", "l'école l'été garçon tête"),
        ("cp1252", "Spaß… weiß” créée AÇÃO"),
        ("cp1252", "été œuf Größe süß ¿qué? ¡hola! coração blåbær l’île 5€ Þórður L'École"),
    ],
)
def test_a_code_page_is_guessed_aloud(encoding, listed):
    data = "\n".join(listed.split()).encode(encoding)
    assert words(data) == listed.split()
    assert "choose another encoding" in told(data)


def test_a_header_tells_a_code_page_that_looks_western():
    assert cards("English;Czech\ncat;kočka\nriver;řeka".encode("cp1250"))[0] == ["cat", "kočka"]


def test_the_user_can_name_the_encoding():
    assert words("čaj\nřeka\n".encode("cp1250"), encoding="windows-1250") == ["čaj", "řeka"]
    assert refusal(b"a\nb", encoding="rot13").code == "bad-choice"


@pytest.mark.parametrize(
    "listed",
    [
        ["no", "true", "null", "None", "NaN", "N/A", "false"],
        ["1st", "2nd", "3rd"],
        ["-ing", "-ed", "-er", "un-"],
        ["1.5", "2.5", "3.5"],
        ["1", "2", "3", "007"],
        ["1 o'clock", "2 o'clock", "3 o'clock"],
        ["1 + 1", "2 + 2", "3 + 3"],
        ["1/2", "1/4", "3:30", "1,000", "50%"],
        ["English", "French", "German", "Polish"],
        ["back", "front", "name", "picture"],
        ["the", "word", "was", "card"],
        ["A. Lincoln", "G. Washington", "T. Jefferson"],
        ["ice cream", "cake", "well-known", "pie"],
        ["New York", "Paris", "Rome"],
        ["Good morning", "Yes, please", "Thank you", "See you", "No, thanks"],
        ['"Hello" she said', '5" nail', "it's"],
        ["=1+1", "+44", "@home", "#1", "<name>", "[red]x[/red]"],
        ["a", "I", "K", "Q", "J", "JOKER1", "family-1", "card-1-1", "constructor"],
        ["Maße", "Masse", "ou", "où"],
        ["©", "→", "+", "-", "*", "="],
    ],
)
def test_words_that_look_like_something_else_stay_words(listed):
    assert words("\n".join(listed)) == listed


@pytest.mark.parametrize(
    "rows",
    [
        [["word", "le mot"], ["book", "le livre"], ["pen", "le stylo"]],
        [["English", "anglais"], ["French", "français"], ["German", "allemand"]],
        [["title", "le titre"], ["language", "la langue"], ["book", "le livre"]],
        [["no", "non"], ["yes", "oui"], ["true", "vrai"]],
        [["1", "uno"], ["2", "dos"], ["3", "tres"]],
        [["Ice cream", "La glace"], ["cake", "le gâteau"], ["pie", "la tarte"]],
        [["1 x 2", "2"], ["2 x 2", "4"], ["3 x 2", "6"]],
        [["1 times 1", "1"], ["2 times 2", "4"], ["3 times 3", "9"]],
        [["1 o'clock", "une heure"], ["2 o'clock", "deux heures"], ["3 o'clock", "trois heures"]],
    ],
)
@pytest.mark.parametrize("between", [",", ": "])
def test_a_first_row_that_looks_special_stays_a_family(rows, between):
    assert cards(table(rows, between)) == rows


@pytest.mark.parametrize("between", ["\t", ";", " - "])
def test_phrases_keep_their_commas(between):
    rows = [
        ["Yes, please", "Oui, merci"],
        ["Hello, Sam", "Salut, Sam"],
        ["Well, well", "Tiens, tiens"],
    ]
    assert cards(table(rows, between)) == rows


def test_quotes_keep_separators_and_line_breaks_inside_a_cell():
    text = '"Yes, please",oui\n"say ""hi""","dis\nbonjour"\n'
    assert cards(text) == [["Yes, please", "oui"], ['say "hi"', "dis bonjour"]]
    assert "Row 2: lines were joined" in told(text)


@pytest.mark.parametrize(
    "picture",
    ["🐝", "❤", "❤️", "👍🏽", "👩‍👩‍👧", "🇯🇵", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "1️⃣", "#️⃣", "🍎🍎🍎", "➡️", "⭐", "🏳️‍🌈", "🫎"],
)
@pytest.mark.parametrize("pattern", ["one,{}\ntwo\n", "{} - one\n🐜 - two\n"])
def test_a_cell_of_only_emoji_is_the_picture(picture, pattern):
    text = pattern.format(picture)
    assert words(text) == ["one", "two"]
    assert read(text).deck.families[0].picture == picture


def test_an_emoji_beside_a_word_is_part_of_it_and_one_alone_is_a_family():
    families = read("bee 🐝\n🐜\n").deck.families
    assert [(f.name, f.picture) for f in families] == [("bee 🐝", None), ("🐜", "🐜")]


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("Room 4\n\n", "Room 4"),
        ("Sight words\n", "Sight words"),
        ("Tricky ones\n", "Tricky ones"),
        ("# Tricky\n", "Tricky"),
        ("Tricky:\n", "Tricky"),
        ("Tricky\n======\n", "Tricky"),
        ("Title: tricky, part 2\n", "tricky, part 2"),
        ("Week 3 - sight words\n\n", "Week 3 - sight words"),
        ("Unit 2, spelling\n", "Unit 2, spelling"),
        ("Tricky\nWord\n", "Tricky"),
        ("Tricky\n\nWords\n", "Tricky"),
    ],
)
@pytest.mark.parametrize("pattern", ["{word}", "{n}. {word}"])
def test_a_title_above_a_list_names_the_deck(above, name, pattern):
    text = above + lines(pattern)
    assert (read(text).deck.name, words(text)) == (name, WORDS)
    assert "taken as the title" in told(text)


@pytest.mark.parametrize("above", ["Food\n", "Food,\n,\n", "Food\n\nEnglish,Spanish\n", ",Food\n"])
def test_a_title_above_a_table_names_the_deck(above):
    reading = read(above + table(PAIRS))
    assert (reading.title, reading.deck.name, len(reading.deck.families)) == ("Food", "Food", 4)


@pytest.mark.parametrize(
    "header",
    [
        "Term,Definition",
        "WORD , TRANSLATION ",
        "card1,card2",
        "English,Español",
        "Front,Back",
        "Englisch,Spanisch",
        "English word,Spanish word",
        "Word (en),Word (es-MX)",
    ],
)
def test_usual_column_names_are_a_header(header):
    text = f"{header}\n{table(PAIRS)}"
    assert cards(text) == PAIRS
    assert "Row 1" in told(text)
    assert "taken as the header" in told(text)


def test_languages_in_the_header_are_spoken():
    assert read("English;Español\n" + table(PAIRS, ";")).deck.languages == ("en", "es")
    assert read("French\nchat\nchien").deck.languages == ("fr",) * 4


def test_a_list_may_set_its_question_and_languages():
    deck = read(
        "Food\nQuestion: Please, do you like {}?\nLanguages: en-GB, Spanish\n" + table(PAIRS)
    ).deck
    assert (deck.name, deck.question) == ("Food", "Please, do you like {}?")
    assert deck.languages == ("en-GB", "es")
    assert read("Can you read {}?\n" + lines("{word}")).deck.question == "Can you read {}?"


def test_a_family_column_beside_numbered_cards_only_names_the_family():
    deck = read("Family,Card 1,Card 2\nfruit,fig,plum\nfish,cod,eel").deck
    assert (deck.families[0].name, deck.family_size) == ("fruit", 2)


def test_the_user_overrules_title_header_numbers_and_separator():
    assert words("word\nagain\nonce", header=False) == ["word", "again", "once"]
    assert cards("Food,Comida\n" + table(PAIRS), header=True) == PAIRS
    assert words("Santa Claus\nelf\nsleigh", title=False) == ["Santa Claus", "elf", "sleigh"]
    assert read("pets\ncat\ndog", title=True).deck.name == "pets"
    assert read("Food\n\nMine,Theirs\n" + table(PAIRS), header=True).header == ("Mine", "Theirs")
    assert words("Week 3\n\nTricky\nonce\nagain", header=True) == ["once", "again"]
    assert words("1. Mai\n2. Juni", numbered=False) == ["1. Mai", "2. Juni"]
    assert words(lines("{n},{word}"), numbered=True) == WORDS
    assert words("Yes, please\nNo, thanks", separator="none") == ["Yes, please", "No, thanks"]
    assert words("again,every,know\nonce,thank", words=True) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "word\nagain\nonce",
        "Santa Claus\nelf\nsleigh",
        "1. Mai\n2. Juni",
        "1,one\n2,two\n3,three",
        "a - b, c\nd - e, f",
        "Food,Comida\n" + table(PAIRS),
        "pets\n\ncat\ndog",
        "Pets\ncat\ndog",
        "Yes, please\nNo, thanks",
    ],
)
def test_every_doubt_comes_with_a_fix_that_changes_the_reading(text):
    fixes = [fix for notice in read(text).notices for fix in notice.fixes]
    assert fixes
    for fix in fixes:
        assert cards(text, **{fix.choice: fix.value}) != cards(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Word,Picture\nbee,bee.png\nant,🐜", "“bee.png” was left out"),
        ("Word,Notes\nbee,easy\nant,", "“Notes” was left off"),
        ("lie,lay\nlay,laid", "“lay” is on a card in both row 1 and row 2"),
        ("Term,Meaning\na,b\nTerm,Meaning\nc,d", "Row 3 repeats it"),
        ("Word,Picture\n,🐝\n,🐜", "“Word” is empty"),
        ("Picture\n🐝\n🐜", "taken as the header"),
        ("cafÃ©\ntea", "looks garbled"),
        ("Food\nfor Friday\n\n" + table(PAIRS), "“for Friday”), under it, was left out"),
    ],
)
def test_nothing_is_left_out_or_doubtful_without_a_word(text, said):
    assert said in told(text)


@pytest.mark.parametrize(
    ("data", "code", "row", "named"),
    [
        ("ride,rode,ridden\n\nfly,flew\ncut,cut,cut", "uneven-rows", 3, "fly"),
        ("fly,flew\nride,rode,ridden\ncut,cut,cut", "uneven-rows", 1, "fly"),
        ("fly\nride,rode,ridden\ncut,cut,cut", "uneven-rows", 1, "fly"),
        ("ride,rode,ridden\nfly,,flown\ncut,cut,cut", "uneven-rows", 2, "fly"),
        ("ride,rode,ridden\ncut,cut,cut\nfly", "uneven-rows", 3, "fly"),
        ("English,Spanish,French\ncat,gato,\ndog,,chien", "uneven-rows", 3, "dog"),
        ("bee\nant,wasp\nfly\nmoth", "uneven-rows", 2, "ant"),
        ("a,b,c,d,e,f,g\nh,i,j,k,l,m,n", "too-wide", 1, "7 cells"),
        ("bee,🐝,🍯\nant,🐜", "two-pictures", 1, "bee"),
        ("\n" + "z" * 121, "too-long", 2, "120"),
        ('bee,abeja\n"ant,hormiga\nfly,mosca', "bad-text", 2, "quotation"),
        ("bee\nan\x1b[31mt", "bad-text", 2, "U+001B"),
        ("bee\nan\u202et", "bad-text", 2, "U+202E"),
        ("bee\ncaf\ufffd", "bad-text", 2, "lost a letter"),
        ("été\nforêt\n".encode() + b"caf\xe9", "bad-encoding", 3, "caf"),
        ("", "empty", None, "no words"),
        (" \n,,\n", "empty", None, "no words"),
        ("Word,Picture\n", "empty", None, "under the header"),
        (b"%PDF-1.7", "not-a-list", None, "PDF"),
        ('{"words": []}', "not-a-list", None, "JSON"),
        ('{"kind": "gofish-deck", ', "bad-deck", None, "damaged at line 1. Open another"),
    ],
)
def test_what_is_wrong_is_refused_by_row_and_cause(data, code, row, named):
    error = refusal(data)
    assert (error.code, error.row) == (code, row)
    assert named in error.message
    assert row is None or f"Row {row} " in error.message
    assert error.message.isprintable()


def test_limits_are_above_what_a_teacher_brings():
    def listed(count):
        return "\n".join(f"w{n}x" for n in range(count))

    assert len(words(listed(200))) == 200
    assert refusal(listed(201)).code == "too-many-families"
    reading = read(listed(1000), families=13)
    assert (reading.listed, len(reading.deck.families)) == (1000, 13)
    assert refusal(listed(20_011), families=13).code == "too-large"
    assert "row 8 already has “w7x”" in told(listed(300) + "\nw7x", families=2)
    assert refusal(b"a" * (2**20 + 1)).code == "too-large"


@pytest.mark.parametrize(
    ("more", "told"),
    [
        (2, "Rows 10 and 11 are uneven too."),
        (5, "Rows 10, 11, 12, 13 and 14 are uneven too."),
        (6, "6 more rows are uneven, beginning with 10, 11, 12, 13, 14."),
    ],
)
def test_uneven_rows_are_said_to_begin_a_list_only_when_some_go_unnamed(more, told):
    rows = [f"a{letter},b{letter},c{letter}" for letter in "abcdefgh"]
    rows += [f"d{letter},e{letter}" for letter in "abcdefg"[: more + 1]]
    assert str(refusal("\n".join(rows))).endswith(told)


def test_a_stray_uneven_row_doesnt_block_a_list_of_twenty():
    rows = [f"{letter}at,{letter}ot" for letter in "bcdfghjklmnprstvwyz"]
    text = "\n".join([*rows[:5], "odd", *rows[5:]])
    assert len(cards(text)) == 19
    assert "Row 6 (“odd”) was left out" in told(text)
    assert refusal(text.removesuffix("\nzat,zot")).code == "uneven-rows"


@pytest.mark.parametrize(
    "top",
    [
        "Title: Pets, too\t\tsee me\nLanguages: en, fr\tchecked by Jo\t\n",
        "Title:\tPets, too\tsee me\nLanguages:\ten\tfr\n",
        '"Title: Pets, too",,see me\n"Languages: en, fr",checked by Jo,\n',
        "Title: Pets, too;see me;\nLanguages: en, fr;;checked by Jo\n",
    ],
)
def test_what_stands_beside_a_setting_is_no_part_of_it(top):
    sign = next(each for each in "\t;," if each in top)
    text = top + "cat|chat|\ndog|chien|\nhen|poule|\n".replace("|", sign)
    deck = read(text).deck
    assert (deck.name, deck.languages, len(deck.families)) == ("Pets, too", ("en", "fr"), 3)
    assert "Row 1 is a setting, and the cells beside it were left out." in told(text)


@pytest.mark.parametrize("title", ["Cats, dogs", "1,000 words"])
def test_a_typed_title_keeps_its_comma(title):
    assert read(f"Title: {title}\ncat,chat\ndog,chien").deck.name == title


@pytest.mark.parametrize("row", ["{n}. {a} – {b}", "{n}. {a}", "{a} – {b}", "{n}) {a}, {b}"])
def test_a_title_may_have_a_name_under_it(row):
    rows = (row.format(n=n, a=a, b=b) for n, (a, b) in enumerate(PAIRS, 1))
    text = "Year 7 French – Autumn\nMrs Smith\n\n" + "\n".join(rows)
    deck = read(text).deck
    assert deck.name == "Year 7 French – Autumn"
    assert [family.name for family in deck.families] == [a for a, _ in PAIRS]
    assert "Mrs Smith" in told(text)


def test_words_that_differ_only_in_capitals_are_both_quoted():
    said = told("essen;to eat\nEssen;food\nsie;she")
    assert "row 1 already has “essen”. “Essen” differs from “essen” only in capitals" in said
    assert "capitals" not in told("essen;to eat\nessen;to dine\nsie;she")


def test_a_long_list_offers_its_units_and_marks_the_rows_of_the_others():
    text = "Unit,English,French\n" + "".join(f"Unit {n // 30},a{n},b{n}\n" for n in range(240))
    assert "sections or units" in reading_data(text, Choices())["problem"]["message"]
    grid = reading_data(text, Choices(sections=("Unit 1",)))["grid"]
    assert grid["sections"][1] == {"name": "Unit 1", "rows": 30, "start": 31}
    assert [row["left_out"] for row in grid["rows"][30:32]] == ["other-section", None]


PETS = "dog, der Hund\ncat, die Katze\n{}\nbear, der Bär\nowl, die Eule"


@pytest.mark.parametrize("sign", [" - ", " – ", " = ", "; ", "|"])
def test_a_row_with_another_sign_is_split_there_with_a_notice(sign):
    text = PETS.format(f"mouse{sign}die Maus")
    assert cards(text) == cards(PETS.format("mouse, die Maus"))
    assert notice(text, "other-separator").row == 3


@pytest.mark.parametrize("row", ["mouse - die Maus - rat", "mouse-trap", '"a mouse, a rat"'])
def test_a_row_that_no_other_sign_makes_even_is_still_uneven(row):
    assert refusal(PETS.format(row)).row == 3
