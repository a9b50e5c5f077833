"""Lists whose rows are partners."""

import json
import re

import pytest

from gofish import Game, Rules, make_bot
from gofish.decks import Choices, ListError, load_deck, pick_families, read_deck, save_deck
from gofish.decks.printing import lay_out, usual_preset
from gofish.decks.printing.ten_frame import ten_frame_paths
from gofish.engine.builtin import builtin_deck
from gofish.engine.events import BookEvent
from gofish.text.explain import title
from tests.terminal.conftest import gofish as gofish

PARTNERS = Choices(partners=True)
OPPOSITES = "hot, cold\nbig, small\nup, down\nwet, dry\n"
MAKE_TWENTY = "".join(f"{n}, {20 - n}\n" for n in range(1, 20))


def pairs_in(deck):
    named = ((deck.family(a), deck.family(b)) for a, b in deck.partner_of.items())
    return {(f"{a.name}{a.picture or ''}", b.name) for a, b in named}


def both_ways(text):
    pairs = [pair.split("/") for pair in text.split()]
    return {(a, b) for a, b in pairs} | {(b, a) for a, b in pairs}


def refusal(text, choices=PARTNERS):
    with pytest.raises(ListError) as caught:
        read_deck(text, choices)
    return caught.value


def fixed(text, fix, choices=PARTNERS):
    return read_deck(text, fix.applied_to(choices)).deck


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("hot, cold", "hot/cold"),
        ("Word\tOpposite\nhot\tcold\nbig\tsmall", "hot/cold big/small"),
        ("hot: cold\nbig: small", "hot/cold big/small"),
        ("1. hot - cold\n2. big - small", "hot/cold big/small"),
        ("1, 9\n2, 8\n3, 7\n9, 1\n5, 5", "1/9 2/8 3/7 5/5"),
        ("1 - 9\n2 - 8\n3 - 7", "1/9 2/8 3/7"),
        ("1 + 9\n2 + 8\n3 + 7", "1/9 2/8 3/7"),
        ("1 9\n2 8\n3 7", "1/9 2/8 3/7"),
        ("1, 9, 1, 9\n5, 5, 5, 5", "1/9 5/5"),
        ("hot, cold\nCold, Hot\nup, down", "hot/cold up/down"),
        ("hot, cold\nhot, cold\nup, down\nup, down", "hot/cold up/down"),
        ("Number, Partner\n1, 9\n2, 8\n3, 7", "1/9 2/8 3/7"),
    ],
)
def test_a_list_gives_each_word_its_partner(text, pairs):
    assert pairs_in(read_deck(text, PARTNERS).deck) == both_ways(pairs)


def test_a_picture_goes_with_the_word_before_it_or_is_a_partner_itself():
    text = "hot, 🔥, cold, 🧊\nup, , down, ⬇️\nday, ☀️, night,"
    named = {word for word, _ in pairs_in(read_deck(text, PARTNERS).deck)}
    assert named == {"hot🔥", "cold🧊", "up", "down⬇️", "day☀️", "night"}
    apples = read_deck("1, 🍎\n2, 🍎🍎", PARTNERS).deck
    assert pairs_in(apples) == {("1", "🍎"), ("🍎🍎", "1"), ("2", "🍎🍎"), ("🍎🍎🍎🍎", "2")}


def test_make_twenty_both_ways_round_plays_to_its_end_and_every_book_makes_twenty():
    reading = read_deck(MAKE_TWENTY, PARTNERS)
    deck = reading.deck
    assert [family.name for family in deck.families] == [str(n) for n in range(1, 20)]
    assert [notice.row for notice in reading.notices if notice.code == "repeated"] == [11]
    assert [row.number for row in reading.grid.rows if row.left_out] == [*range(11, 20)]
    rules = Rules.preset(usual_preset(deck), deck=deck)
    assert title(rules).startswith("Partners, with")
    game, bot = Game(rules, seed=1), make_bot("random", 1)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    books = [event.cards for event in game.view(None).events if isinstance(event, BookEvent)]
    assert [sum(int(deck.card(card).label) for card in book) for book in books] == [20] * 19


def test_a_word_with_two_partners_names_both_rows_and_either_can_be_left_out():
    text = "big, small\nhot, cold\nlittle, Big"
    error = refusal(text)
    assert error.message.startswith(
        "“big” has two partners: “small” in row 1, and “little” in row 3"
    )
    assert len(error.grid.rows) == 3
    assert [pairs_in(fixed(text, fix)) for fix in error.fixes] == [
        both_ways("big/small hot/cold"),
        both_ways("hot/cold little/Big"),
    ]
    assert refusal("5, 5\n4, 6\n5, 3").code == "two-partners"


@pytest.mark.parametrize("text", [OPPOSITES + "ten", "a, b, c\nd, e, f", OPPOSITES + "a, b, c"])
def test_a_row_without_two_words_is_refused_with_a_fix_that_works(text):
    error = refusal(text)
    assert error.code == "not-two-partners"
    assert fixed(text, error.fixes[0]).partner_of


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        (MAKE_TWENTY, True),
        ("1, 9, 1, 9\n2, 8, 2, 8", True),
        ("Word, Opposite\n" + OPPOSITES, True),
        (OPPOSITES, False),
        ("2, 4\n3, 9\n4, 16", False),
    ],
)
def test_partners_are_offered_but_never_assumed(text, offered):
    reading = read_deck(text)
    assert not reading.deck.partner_of
    fixes = [fix for notice in reading.notices for fix in notice.fixes if fix.choice == "partners"]
    assert [bool(fixed(text, fix).partner_of) for fix in fixes] == [True] * offered


@pytest.mark.parametrize("suffix", ["json", "xlsx"])
@pytest.mark.parametrize(
    "text",
    [
        MAKE_TWENTY,
        "Partners: 6 of each\nLanguages: fr\nchaud, froid",
        "Dialogue: Spanish\nPartners: yes\nhot, , cold, 🧊\nfront, , back,\n1. Mai, , mai,",
        "1, 🍎\n2, 🍎🍎",
    ],
)
def test_a_saved_deck_opens_whole_with_no_choice_made(text, suffix, tmp_path):
    deck = read_deck(text, PARTNERS).deck
    save_deck(deck, path := tmp_path / f"saved.{suffix}")
    assert load_deck(path).deck == deck


def test_the_built_in_numbers_can_be_edited_as_a_list(tmp_path):
    save_deck(builtin := builtin_deck("one-to-nine"), path := tmp_path / "ten.xlsx")
    deck = load_deck(path).deck
    assert (pairs_in(deck), deck.family_size) == (pairs_in(builtin), 4)
    assert not load_deck(path, Choices(partners=False)).deck.partner_of


@pytest.mark.parametrize("count", [1, 6, 7])
def test_a_pick_never_parts_partners(count):
    whole = read_deck(MAKE_TWENTY, PARTNERS).deck
    for seed in range(10):
        deck = read_deck(MAKE_TWENTY, Choices(partners=True, families=count), seed).deck
        assert deck == pick_families(whole, count, seed)
        assert max(count - 1, 1) <= len(deck.partner_of) == len(deck.families) <= max(count, 2)


def test_a_row_that_misses_the_usual_sum_is_pointed_out():
    def odd_rows(text):
        return [each.row for each in read_deck(text, PARTNERS).notices if each.code == "odd-sum"]

    assert odd_rows("5, 15\n6, 14\n7, 12\n10, 10") == [3]
    assert odd_rows("2, 4\n3, 9\n5, 25") == odd_rows(MAKE_TWENTY) == odd_rows(OPPOSITES) == []


def test_choices_that_do_not_suit_are_explained():
    assert "2, 4 or 6" in refusal(OPPOSITES, Choices(partners=True, copies=3)).message
    assert "only for partners" in refusal(OPPOSITES, Choices(copies=4)).message
    assert "finished deck" in refusal(json.dumps(read_deck(OPPOSITES).deck.to_dict())).message
    reading = read_deck("English, French\ncat, chat", Choices(partners=True, ask_by="French"))
    assert (reading.deck.languages, reading.notices[-1].code) == ((), "languages")
    assert read_deck("Partners: Ana\ncat: chat").deck.families[0].name == "Partners"


def test_numbers_print_with_their_ten_frames_and_the_rules_list_the_partners():
    sheet = lay_out(Rules.preset("make-ten"))
    faces = re.findall(r'aria-label="(\d)".*?class="counters" d="(.*?)"', sheet.body)
    assert faces == [(str(n), ten_frame_paths(n)[1]) for n in range(1, 10) for _ in range(4)]
    assert "1 and 9; 2 and 8; 3 and 7; 4 and 6; 5 and 5." in sheet.body
    deck = read_deck("hot, <b\nup, down", PARTNERS).deck
    words = lay_out(Rules.preset(usual_preset(deck), deck=deck)).body
    assert "hot and &lt;b; up and down." in words
    assert "Ask one player for the card that goes with" in words
    pictured = read_deck("1, 🍎, 9, 🍌", PARTNERS).deck
    assert "🍌" in lay_out(Rules.preset("make-ten", deck=pictured)).body
    assert "The partners" not in lay_out(Rules.preset("pairs", deck=deck)).body


def test_the_commands_show_and_play_partners(gofish, tmp_path):
    (path := tmp_path / "opposites.csv").write_text(OPPOSITES)
    shown = gofish("deck", "show", path, "--partners")
    played = gofish("--deck", path, "--partners", "--copies", 4, "--preset", "quick", "--seed", 1)
    assert (shown.finish(), played.finish()) == (0, 0)
    assert "  hot ↔ cold\n  big ↔ small\n" in shown.shown
    assert "two cards that go together" in played.shown
