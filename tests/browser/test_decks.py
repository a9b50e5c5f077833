"""From a pasted list to a game, a printed sheet or a class."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gofish import Rules
from gofish.decks import print_sheet, read_deck
from gofish.decks.printing import usual_preset
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.text.messages import PSEUDO, best_language, language_tags
from tests.browser.support import DESKTOP, assert_accessible
from tests.browser.table import play_to_end, press, start_from_setup
from tests.decks.support import workbook

PETS = """Pets
English\tFrench
cat\tle chat\t🐈
dog\tle chien
hen\t&lt;i&gt;la poule&lt;/i&gt;
pig\tle cochon
owl\tle hibou
"""
MILLIMETRE = 96 / 25.4


def paste(page, text):
    page.goto("/decks/")
    page.get_by_role("textbox", name="Your words").fill(text)


def choose_files(page, files, button="Open a file"):
    given = [
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        for name, data in files.items()
    ]
    page.get_by_label(button, exact=True).set_input_files(given)


def downloaded(page, button):
    with page.expect_download() as saved:
        press(page, button)
    return Path(saved.value.path()).read_bytes()


def card(page, label):
    return page.get_by_role("list", name="Families").get_by_role("img", name=label, exact=True)


def test_a_pasted_list_is_corrected_and_played_to_the_end(page):
    paste(page, PETS.replace("\tle cochon", ""))
    expect(page.locator(".notice.bad")).to_contain_text("Row 6 (“pig”) has 1 cell")
    assert_accessible(page)
    press(page, "Go to row 6")
    page.keyboard.insert_text("pig\tle cochon")
    expect(card(page, "<i>la poule</i>")).to_be_visible()
    page.get_by_label("Ask by").select_option("le chat (French)")
    page.get_by_label("Question").fill("As-tu {} ?")
    press(page, "Play")
    start_from_setup(page)
    play_to_end(page)
    code = re.search(r"/t/(\w+)", page.url)[1]
    deck = page.request.get(f"/api/tables/{code}/record").json()["deck"]
    assert (deck["name"], deck["question"]) == ("Pets", "As-tu {} ?")
    assert deck["families"][0]["name"] == "le chat"


def test_a_workbook_is_opened_overruled_by_keyboard_downloaded_and_reused(new_page):
    page = new_page(viewport=DESKTOP, color_scheme="dark")
    page.goto("/decks/")
    data = workbook(["word"], ["once"], ["well, well"])
    choose_files(page, {"week 3.xlsx": data})
    page.get_by_role("button", name="It isn't a header").press("Enter")
    expect(card(page, "word")).to_be_visible()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Undo: It isn't a header")).to_be_focused()
    assert_accessible(page)

    page.reload()
    expect(card(page, "word")).to_be_visible()
    with page.expect_download() as saved:
        press(page, "Download deck")
    assert saved.value.suggested_filename == "week-3.json"
    text = Path(saved.value.path()).read_text("utf-8")
    assert [f["name"] for f in json.loads(text)["families"]] == ["word", "once", "well, well"]

    page.get_by_role("textbox", name="Your words").fill("")
    expect(card(page, "word")).to_have_count(0)
    press(page, "Open week 3")
    expect(card(page, "well, well")).to_be_visible()


def test_a_language_fills_in_the_dialogue_around_what_the_teacher_typed(page):
    paste(page, PETS)
    exchange = page.get_by_role("list", name="How it will sound").get_by_role("listitem")
    page.get_by_label("For yes").fill("Yep!")
    page.get_by_label("Spoken in").select_option("English")
    expect(exchange).to_have_text(["Do you have cat?", "Yep!", "Do you have dog?", "No. Go fish!"])
    expect(page.get_by_label("For no")).to_have_value("No, sorry.")
    assert_accessible(page)

    page.get_by_label("Spoken in").select_option("Welsh")
    expect(page.get_by_label("For no")).to_have_value("")
    page.get_by_label("For no").fill("Nac oes.")
    page.get_by_label("Question").fill("Oes gen ti")
    page.reload()
    expect(page.locator(".notice.bad")).to_contain_text("needs one {}")
    expect(page.get_by_label("Question")).to_have_value("Oes gen ti")
    page.get_by_label("Question").fill("Oes gen ti {}?")
    expect(exchange).to_have_text(["Oes gen ti cat?", "Yep!", "Oes gen ti dog?", "Nac oes."])
    dialogue = json.loads(downloaded(page, "Download deck"))["dialogue"]
    assert dialogue == {"language": "cy", "yes": "Yep!", "no": "Nac oes.", "go_fish": None}

    page.get_by_role("textbox", name="Your words").fill("")
    press(page, "Open Pets")
    expect(page.get_by_label("For no")).to_have_value("Nac oes.")


def test_a_copy_of_a_deck_with_an_arabic_name_can_be_printed(page):
    paste(page, PETS.replace("Pets", "حيوانات"))
    press(page, re.compile("^Copy .?حيوانات"))
    press(page, re.compile("^Print .*copy"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("حيوانات (copy)")


def test_the_page_prints_the_cards_and_nothing_else(page):
    page.add_init_script("window.CSSStyleSheet = undefined")  # Safari 16 can't construct one
    paste(page, PETS)
    page.get_by_role("button", name="Print", exact=True).click()
    page.get_by_label("Paper").select_option("Letter")
    page.get_by_role("switch", name="Patterned backs").check()
    expect(page.get_by_role("status")).to_contain_text("4 pages of Letter")
    assert_accessible(page)
    sizes = re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", page.pdf(prefer_css_page_size=True))
    assert sizes == [(b"612", b"792")] * 4
    expected = print_sheet(Rules.preset(deck=read_deck(PETS).deck), "letter", backs=True)
    assert downloaded(page, "Download the sheet").decode() == expected


def test_rules_that_clash_are_told_in_the_forms_words_and_can_be_undone(page):
    setup = {"preset": "classic", "rules": {"ask_for": "card", "book_size": 2}}
    page.goto("/api/health")
    page.evaluate("text => localStorage['gofish.v1.handover'] = text", json.dumps(setup))
    page.goto("/decks/?print")
    expect(page.locator(".notice.bad")).to_have_text(
        "“You ask for: one named card” doesn't go with “A book is: a pair”."
    )
    press(page, "Use “You ask for: a family”")
    expect(page.get_by_role("status")).to_contain_text("52 cards")


def test_an_option_that_the_server_cant_read_can_be_reset(page):
    paste(page, PETS)
    page.get_by_label("Use a random few").fill("1e30")
    expect(page.locator(".notice.bad p")).to_have_text("One of the deck's options can't be used.")
    press(page, "Reset the deck's options")
    expect(card(page, "le chat")).to_be_visible()


@pytest.fixture
def phones_shut_out_after(page):
    yield
    assert page.request.post("/api/server/lan", data={"on": False}).ok


@pytest.mark.usefixtures("phones_shut_out_after")
def test_a_teacher_opens_a_class_whose_size_outlasts_a_reload_and_a_change_of_rules(page):
    assert page.request.post("/api/server/lan", data={"on": False}).ok
    paste(page, PETS)
    press(page, "For a class")
    size = page.get_by_label("Pupils at each")
    size.select_option("6")
    expect(page.get_by_role("status")).to_contain_text("too few cards for 6 players")
    size.select_option("3")
    page.reload()
    expect(size).to_have_value("3")
    press(page, "Open the class")
    press(page, "Let phones join")
    page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth")
    code = page.locator(".code").text_content()
    press(page, "More")
    press(page, "Change the class")
    page.get_by_role("heading", name="Game", exact=True).click()
    page.get_by_role("radio", name="Quick The other").check()
    expect(size).to_have_value("3")
    press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_contain_text(re.compile("Quick.*Pets"))
    expect(page.locator(".code")).to_have_text(code)


BOXES = (
    "all => all.map(each => each.getBoundingClientRect()).map(b => [b.x, b.y, b.width, b.height])"
)


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_backs_lie_behind_poker_size_fronts_when_the_paper_is_turned(page, paper, width):
    page.emulate_media(media="print")
    page.set_content(print_sheet(Rules.preset(deck=read_deck(PETS).deck), paper, backs=True))

    def boxes(number, selector):
        paper = page.locator(".paper").nth(number)
        _, top, _, _ = paper.evaluate_all(BOXES)[0]
        found = paper.locator(selector).evaluate_all(BOXES)
        return [[n / MILLIMETRE for n in (x, y - top, w, h)] for x, y, w, h in found]

    for number, count in ((0, 9), (2, 1)):
        fronts, backs = boxes(number, ".slot:has(.word)"), boxes(number + 1, ".slot:has(svg)")
        assert len(fronts) == count
        for (x, y, *_), back in zip(fronts, backs, strict=True):
            assert back == pytest.approx([width - x - 63.5, y, 63.5, 88.9], abs=0.1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_fits_a_browser_that_keeps_its_own_margins(page, paper):
    """As Safari before 18.2, which knows neither @page nor the property that came with it."""
    sheet = print_sheet(Rules.preset(deck=read_deck(PETS).deck), paper, backs=True)
    page.set_content(sheet.replace("@page", "@unknown").replace("scrollbar-gutter", "unknown"))
    margins = {"left": "6.5mm", "right": "6.5mm", "top": "18mm", "bottom": "18mm"}
    assert page.pdf(format=paper, margin=margins).count(b"/MediaBox") == 4


# Text that leaves its box or its card, and words that are broken though they could be smaller.
MISFITS = """() => [...document.querySelectorAll(".word span, .rules p")].filter(text => {
    const [box, card] = [text.parentElement, text.closest(".word, .rules")];
    const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const at = each => each.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize);
    const broken = /^[\\p{Script=Latin}\\p{Script=Cyrillic}]+$/u.test(text.textContent)
        && at(text).height > 1.5 * size && size > 11;
    return broken || !inside(at(text), at(box)) || !inside(at(text), at(card));
}).map(text => text.textContent)"""
LONG = [
    "Donaudampfschifffahrtsgesellschaftskapitän",
    "WWWMMMWWW",
    "достопримечательность",
    "図書館で本を読むのが大好きです",
    "كيف حالك اليوم يا صديقي؟",
    ("How are you today, my dear old friend? " * 4)[:119],
]


@pytest.mark.parametrize("tag", [*language_tags(), PSEUDO])
def test_every_label_and_rule_fits_its_card(page, tag):
    own = ["\n".join(LONG), "\t".join([*LONG[:5], "I", "🍎" * 7]) + "\na\tb\tc\td\te\tf"]
    decks = [read_deck(text).deck for text in own] + list(map(builtin_deck, BUILTIN_DECKS))
    games = [Rules.preset(usual_preset(deck), deck=deck) for deck in decks]
    for rules in (*games, Rules.preset("jokers", book_size=2, wrong_ask="lose-turn")):
        page.set_content(print_sheet(rules, language=best_language(tag)))
        assert page.locator(".word, .playing").count() == len(rules.cards)
        assert page.evaluate(MISFITS) == []
