"""Following a tutorial's guide, as a learner does."""

from tests.browser.table import NEXT_TAP

DONE = ".ending, .guide .icon"
UNHELPED = '[data-slips="0"]'
GUESSING = f".claim:has({UNHELPED})"
# A question points at nothing, so these go on to guess wrongly, and are then shown the answer.
TAPS = (
    DONE,
    ".pointed",
    ".guide .button",
    f'{GUESSING} [data-key$="H:4"]:not(:checked)',
    f"{GUESSING} .primary",
    f'.my-move:has({UNHELPED}) .seat[data-seat="1"]',
)


def follow_guide(page, before_tap=lambda: None):
    while (selector := page.wait_for_function(NEXT_TAP, arg=TAPS).json_value()) != DONE:
        before_tap()
        page.locator(selector).first.click()
