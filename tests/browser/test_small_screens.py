"""The pages around the table, on the narrowest phone and with the browser's text enlarged."""

from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table import create_table, join, press
from tests.browser.test_decks import PETS, paste
from tests.browser.test_review import upload
from tests.coach.positions import lee_has_won_the_last_low_clubs

SIZES = [(320, 16), (320, 24), (320, 32), (640, 32), (900, 32)]  # the screen, and the root's font

# A page can hide its overflow, so each thing is measured, and not only the page's width.
MISFITS = """() => {
    const faults = [], width = document.documentElement.clientWidth, range = new Range();
    const say = (fault, each) => faults.push(`${fault}: ${each.textContent || each.className}`);
    if (document.documentElement.scrollWidth > width) faults.push("scrolls sideways");
    const boxes = ".button, .tile, .way, .panel, .class-table, .shelf li, .controls";
    for (const each of document.querySelectorAll("body :not(svg *, option, .papers)")) {
        if (!each.checkVisibility() || each.closest(".visually-hidden, textarea")) continue;
        const box = each.getBoundingClientRect();
        const outer = each.parentElement.closest(boxes)?.getBoundingClientRect();
        const leaves = ({left, right}) =>
            left < (outer?.left ?? 0) - 1 || right > (outer?.right ?? width) + 1;
        if (each.matches("a, button, input, select") && leaves(box)) say("sticks out", each);
        if (getComputedStyle(each).textOverflow === "ellipsis") continue;
        for (const text of [...each.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
            for (const {0: word, index} of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                if (leaves(range.getBoundingClientRect())) say("sticks out", each);
                if (word.length < 10 && range.getClientRects().length > 1) say("broken", each);
            }
    }
    for (const bar of document.querySelectorAll(".action-bar, .controls"))
        if (getComputedStyle(bar).position !== "static" && bar.offsetHeight > innerHeight / 3)
            say("hides the page", bar);
    return [...new Set(faults)];
}"""


def misfits(page):
    browser, found = page.context.new_cdp_session(page), {}
    for width, font in SIZES:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": 640})
        page.wait_for_function(
            "size => getComputedStyle(document.documentElement).fontSize === size", arg=f"{font}px"
        )
        if faults := page.evaluate(MISFITS):
            found[width, font] = faults
    return found


def unfold(page):
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")


def test_the_front_page_and_set_up_fit(page):
    page.goto("/")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    assert misfits(page) == {}
    press(page, "Play with friends", "link")
    expect(page.get_by_role("button", name="Open the table", exact=True)).to_be_visible()
    unfold(page)
    page.get_by_label("Pace").select_option("Fast")
    page.get_by_role("switch").last.click()
    assert misfits(page) == {}
    page.set_viewport_size(PHONE)
    summaries = page.locator(".folding summary .muted")
    assert summaries.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")


def test_the_deck_pages_fit(page):
    paste(page, PETS)
    press(page, "For a class")
    page.get_by_label("Pupils at each").select_option("2")
    assert misfits(page) == {}
    press(page, "Open the class")
    expect(page.locator(".code")).to_be_visible()
    code = page.locator(".code").text_content()
    for name in ("Ana", "Alexandria"):
        assert page.request.post(f"/api/classrooms/{code}/pupils", data={"name": name}).ok
    press(page, "Shuffle groups")
    expect(page.locator(".class-table")).to_be_visible()
    assert misfits(page) == {}
    page.set_viewport_size(PHONE)
    expect(page.locator(".teacher > :last-child .class-table")).to_be_visible()
    tops = page.locator(".teacher > :visible").evaluate_all("all => all.map(it => it.offsetTop)")
    assert tops == sorted(tops), "the keyboard goes in another order than the eye"
    page.goto("/decks/?print")
    expect(page.locator(".paper").first).to_be_visible()
    assert misfits(page) == {}
    page.goto("/decks/")
    expect(page.get_by_role("button", name="Download deck")).to_be_visible()
    assert misfits(page) == {}


def test_a_review_fits(page):
    page.goto("/review/")
    upload(page, lee_has_won_the_last_low_clubs("canadian-fish").to_json())
    press(page, "Next move of interest")
    unfold(page)
    assert misfits(page) == {}
    press(page, "Play this deal again")
    assert misfits(page) == {}


def test_the_lobbys_button_keeps_to_one_line(page):
    join(page, create_table(page, seats=["human", "regular"]), "Ana")
    start, heights = page.get_by_role("button", name="Start the game"), {}
    # Where it is squeezed depends on the font.
    for width in range(330, 500, 20):
        page.set_viewport_size({"width": width, "height": 844})
        heights[width] = start.bounding_box()["height"]
    assert heights == dict.fromkeys(heights, 50)
