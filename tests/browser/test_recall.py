from playwright.sync_api import expect

from tests.browser.table import ASKABLE, ask, open_table, press
from tests.helpers import stacked
from tests.table.recalling import CAT, DECK, PUPIL, WORDS


def words_on(page):
    """In text, labels and attributes alike."""
    html = page.evaluate("document.body.innerHTML")
    return [word for word in WORDS if word in html]


def test_a_lone_learner_goes_from_typing_a_word_to_a_deck_of_the_hardest(page):
    hands = "card-1-1 card-3-1", "card-2-1 card-4-1"
    game = stacked(*hands, pond="card-5-1 card-6-1", deck=DECK)
    settings = {"recall": {"by": "typing", "accents": True}}
    code = open_table(page, record=game.to_json(), seats=["human", "random"], settings=settings)
    expect(page.locator(ASKABLE)).to_have_count(2)
    assert words_on(page) == []
    ask(page, PUPIL)
    expect(page.get_by_role("dialog")).to_contain_text("What is the French word for this card?")
    page.get_by_label("Your answer").fill("l'el")
    press(page, "è")
    page.keyboard.type("ve\n")
    expect(page.get_by_role("dialog")).to_contain_text("Look at the accents.")
    press(page, "Go on")

    expect(page.get_by_role("button", name="Go fish!")).to_be_visible()
    page.reload()
    page.locator(f'{ASKABLE}[data-family="{CAT}"]').click()
    press(page, "Go on")
    press(page, "Look back")
    expect(page.locator(".history")).to_contain_text("pupil")
    assert [word for word in WORDS if word in page.get_by_role("dialog").inner_html()] == []

    page.goto("/")
    press(page, "Your practice reports", role="link")
    press(page, "Pets", role="link")
    assert code in page.url
    expect(page.locator(".report")).to_contain_text("Right answers: 0 of 2")
    expect(page.get_by_role("row", name="l'élève")).to_contain_text("l'elève")
    with page.expect_download() as download:
        press(page, "CSV file")
    assert "l'élève,pupil,1,0,1,0,l'elève" in download.value.path().read_text("utf-8")
    press(page, "Make a deck of the hardest")
    expect(page.locator("summary", has_text="Pets: hardest words")).to_be_visible()
    expect(page.get_by_role("switch", name="Hide the words")).to_be_checked()
