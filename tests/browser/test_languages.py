"""Each device has its own language, and nothing on a screen bypasses the catalogues."""

import re

import pytest
from playwright.sync_api import expect

from gofish.decks.languages import LANGUAGES
from gofish.engine.builtin import builtin_deck
from gofish.text.messages import PSEUDO, Message, best_language, language_tags
from tests.browser.support import assert_accessible
from tests.browser.table import ASKABLE, ask, create_table, skip_waiting, stacked
from tests.browser.test_decks import PETS
from tests.browser.test_games import add
from tests.browser.test_settings import record_speech
from tests.browser.test_small_screens import MISFITS, unfold
from tests.browser.test_together import LITERATURE
from tests.pseudo import plain_words
from tests.season.games import CLUB, claimed_by_the_first

TITLES = [card.label for family in builtin_deck("authors").families for card in family.cards]
ALL_TEXT = """() => {
    const texts = [document.title], walker = document.createTreeWalker(document.body, 4);
    while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest("noscript, style, textarea, .language"))
            texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder", "alt"])
        for (const each of document.querySelectorAll(`body [${name}]`))
            texts.push(each.getAttribute(name));
    return texts.join("\\n");
}"""


def said(tag, id, **args):
    return best_language(tag).say(Message(id, **args))


class Visitor:
    """Finds buttons by their messages, and notes what is amiss on each screen that it looks at."""

    def __init__(self, page, tag):
        self.page, self.tag, self.faults, self.own = page, tag, {}, ["Ana Sam Lee", *TITLES]
        skip_waiting(page)

    def go(self, path):
        self.page.goto(f"{path}{'&' if '?' in path else '?'}lang={self.tag}")
        expect(self.page.locator("h1")).to_be_visible()
        return self.look(path)

    def press(self, id, **args):
        name = re.compile(".?".join(map(re.escape, re.split("(Sam)", said(self.tag, id, **args)))))
        on_top = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        on_top.get_by_role("button", name=name).first.click()
        return self

    def see(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()
        return self.look(selector)

    def look_into(self, *ids, showing="dialog"):
        for id in ids:
            self.press(id)
        self.see(showing).page.keyboard.press("Escape")

    def sit(self, name):
        self.see(".profile").page.locator(".profile .field input").fill(name)
        self.page.keyboard.press("Enter")

    def look(self, where):
        text = re.sub(
            r"http\S+|[\d.]+:\d+\S*|\b[B-DF-HJ-NP-TV-Z]{6}\b", "", self.page.evaluate(ALL_TEXT)
        )
        faults = plain_words(text, *self.own) if self.tag == PSEUDO else self.page.evaluate(MISFITS)
        # Long words may break, and a clash of rules may take the room that it needs to be undone.
        allowed = ("broken", "hides the page") if where == ".undos button" else "broken"
        if faults := [each for each in faults if not each.startswith(allowed)]:
            self.faults[where] = faults
        return self


@pytest.fixture(params=[PSEUDO, "pl", "ar"])
def visitor(request, page):
    visiting = Visitor(page, request.param)
    yield visiting
    assert not visiting.faults, str(visiting.faults)


def test_the_front_page_and_set_up(visitor):
    visitor.own.append("see mer fish")  # the picture of a word list
    page = visitor.go("/").page
    assert_accessible(page)
    page.locator("#table-code").fill("abc")
    visitor.press("home-join").see(".toast")
    visitor.go("/t/BBBBBB").go("/?setup")
    unfold(page)
    for option in ("book-size", "ask-for"):
        page.get_by_label(said(visitor.tag, f"option-{option}"), exact=True).select_option(index=1)
    visitor.see(".undos button").page.locator(".undos button").first.click()
    expect(page.locator(".undos")).to_have_count(0)
    visitor.look_into("lobby-rules")


def test_learning_to_play(visitor):
    visitor.go("/learn/").see(".tutorial")
    visitor.go("/?learn=literature").see(".guide .button")


def test_a_lobby_a_game_its_ending_and_its_review(visitor):
    deal = stacked(
        "classic", ["7C 2C", "7H 3C", "4C 4D"], ["5C"], ending="pond-and-hand", deck="ace-to-seven"
    )
    seats, settings = ["human", "human", "regular"], {"turn_seconds": 600}
    code = create_table(visitor.page, record=deal, seats=seats, settings=settings)
    visitor.go(f"/t/{code}").sit("Ana")
    visitor.see(".lobby").look_into("lobby-tv")
    visitor.look_into("lobby-leave")
    visitor.press("lobby-share").sit("Sam")
    visitor.press("lobby-start").see(".curtain").press("curtain-show").see(ASKABLE)
    for id in ("table-hint", "table-memory", "history-title", "table-menu"):
        visitor.look_into(id)
    visitor.look_into("table-menu", "players-title", showing=".player")
    visitor.press("table-menu").press("menu-give-up-name", name="Sam").press("menu-give-up-confirm")
    visitor.press("table-menu").press("players-title").press("players-bot-for-me").see(".banner")
    visitor.see(".ending").page.locator('[data-key="review"]').click()
    visitor.see(".controls").page.keyboard.press("End")
    visitor.look("the review's end")


def test_a_team_game_with_a_claim(visitor):
    code = create_table(visitor.page, record=stacked("literature", LITERATURE))
    visitor.go(f"/t/{code}").sit("Ana")
    visitor.press("lobby-start").see(ASKABLE).page.locator(ASKABLE).first.click()
    visitor.look_into()
    visitor.press("table-claim").see(".claim .card-button").page.locator(
        ".card-button"
    ).first.click()
    visitor.see(".holders").press("claim-check").see("ul.holders").press("claim-send")
    visitor.see(".team-score .card").look_into("history-title")


def test_your_games(visitor):
    visitor.own += [*CLUB, "notes.json"]
    page = visitor.go("/games/").see(".nothing-yet").page
    add(page, game=claimed_by_the_first().to_json(), notes="")
    visitor.see(".game").press("page-games-standings").see(".season")


def test_the_deck_pages(visitor):
    visitor.own += [PETS, *LANGUAGES.values()]  # languages' names come from CLDR
    page = visitor.go("/review/").go("/decks/").page
    page.locator("textarea").fill(PETS)
    visitor.see("main .card")
    unfold(page)
    visitor.look("a deck")
    page.evaluate("localStorage['gofish.v1.handover'] = '{\"preset\": \"little-fish\"}'")
    visitor.go("/decks/?print").go("/class/?new=handed").press("class-open").see(".code")
    code = page.locator(".code").text_content()
    assert page.request.post(f"/api/classrooms/{code}/pupils", data={"name": "Sam"}).ok
    visitor.see(".unplaced").go(f"/class/?join={code}")


def test_two_devices_see_and_hear_one_table_each_in_its_own_language(new_page):
    child, gran = new_page(locale="fr-CA"), new_page(locale="pl-PL")
    record_speech(child)
    deal = stacked("little-fish", ["fish-1 crab-1", "crab-2 whale-1"], ["shark-1"])
    code = create_table(child, record=deal, seats=["human"] * 2, settings={"small_children": True})
    for page, tag, name in [(child, "fr", "Ana"), (gran, "pl", "Sam")]:
        visiting = Visitor(page, tag)
        page.goto(f"/t/{code}")
        visiting.sit(name)
        expect(page.locator(".lobby")).to_be_visible()
    Visitor(child, "fr").press("lobby-start")
    ask(child, "fish")
    for page, tag in [(child, "fr"), (gran, "pl")]:
        expect(page.locator(".caption")).to_contain_text(said(tag, "talk-go-fish"))
        expect(page.locator("html")).to_have_attribute("lang", tag)
    assert [said("fr", "talk-go-fish"), "fr"] in child.evaluate("spoken")
    assert {language for _, language in child.evaluate("spoken")} == {"fr"}

    gran.get_by_role("button", name=said("pl", "table-menu")).press("Enter")
    chooser = gran.get_by_role("dialog").get_by_role("combobox")
    expect(chooser.get_by_role("option")).to_have_count(len(language_tags()))
    files = []
    gran.on("request", lambda request: files.extend(re.findall(r"messages-(\w+)-", request.url)))
    chooser.select_option("العربية")
    expect(gran.locator("html")).to_have_attribute("dir", "rtl")
    expect(gran.locator(".caption")).to_contain_text(said("ar", "talk-go-fish"))
    gran.goto("/")
    expect(gran.get_by_role("button", name=said("ar", "home-play-now"))).to_be_visible()
    assert set(files) == {"ar"}


def test_a_cards_words_are_measured_in_the_font_of_the_pages_language(page):
    visitor = Visitor(page, "hi").go("/?setup")
    unfold(page)
    visitor.see(".card-words")
    widths = page.locator(".card-words").evaluate_all("all => all.map(it => it.getBBox().width)")
    assert max(widths) <= 92  # of a card's 100


def test_a_device_with_no_voice_for_its_language_says_so_and_stays_quiet(new_page):
    page = new_page(locale="pl")
    record_speech(page)
    page.goto("/")
    page.evaluate("() => { speechSynthesis.getVoices = () => [{lang: 'en-US'}] }")
    page.get_by_role("button", name=said("pl", "game-little-fish")).click()
    expect(page.get_by_role("alert")).to_have_text(said("pl", "table-no-voice", language="polski"))
    assert page.evaluate("spoken") == []
