"""The end of a game says who won and why, in words that suit whoever is looking."""

from itertools import pairwise, product

from playwright.sync_api import expect

from gofish import Rules
from tests import helpers
from tests.browser.table import ask, create_table, join, open_table, press, sit, stacked

# Each holds a suit, but Ana and the next player have swapped a card.
SUITS = [
    "2C 3C 4C 5C 6C 2D 9C 10C JC QC KC AC",
    "7C 3D 4D 5D 6D 7D 9D 10D JD QD KD AD",
    "2H 3H 4H 5H 6H 7H 9H 10H JH QH KH AH",
    "2S 3S 4S 5S 6S 7S 9S 10S JS QS KS AS",
]


def claim(page, family):
    press(page, "Claim")
    for step in (family, "Check the claim", "Claim it"):
        press(page.get_by_role("dialog"), step)


def assert_side_by_side(cards):
    boxes = [card.bounding_box() for card in cards.all()]
    assert all(b["x"] >= a["x"] + a["width"] or b["y"] > a["y"] for a, b in pairwise(boxes))


def test_a_team_game_ends_with_the_teams_called_by_their_names(page):
    open_table(page, record=stacked("literature", SUITS), seats=["human", *["regular"] * 3])
    for left, family in [(7, "low clubs"), (6, "low diamonds"), (0, "high clubs")]:
        claim(page, family)
        expect(page.locator(".hand .card")).to_have_count(left)
    page.locator(".seat.target").click()
    expect(page.locator(".podium h2")).to_have_text("The Moons win!")
    expect(page.locator(".why")).to_have_text("The Moons beat the Stars, 5 to 3!")


def test_no_mark_of_worth_covers_a_card_and_an_ending_by_majority_says_so(page):
    highs = [f"{rank}{suit}" for suit in "CDHS" for rank in (9, 10, "J", "Q", "K", "A")]
    hands = " ".join(highs[:12]), "", " ".join(highs[12:]), ""
    deal = helpers.stacked(*hands, preset="literature", scoring="high-double", ending="majority")
    open_table(page, record=deal.to_json(), seats=["human", *["regular"] * 3])
    claim(page, "high clubs")
    won = page.locator(".team-score .with-worth")
    card, mark = (won.locator(part).bounding_box() for part in (".card", ".double"))
    assert mark["y"] >= card["y"] + card["height"]
    claim(page, "high diamonds")
    page.locator(".seat.target").click()
    expect(page.locator(".why")).to_contain_text("more than half of all the points")


def test_half_suits_never_overlap_however_many_a_team_has(page):
    halves = list(Rules.preset("literature").deck.cards_of.values())
    hands = (" ".join(cards[seat] for cards in halves) for seat in (0, 1))
    deal = helpers.stacked(*hands, "", "", preset="literature")
    open_table(page, record=deal.to_json(), seats=["human", *["regular"] * 3])
    won = page.locator(".team-score .card")
    for count, half in enumerate(product(("low", "high"), ("clubs", "diamonds", "hearts")), 1):
        claim(page, " ".join(half))
        expect(won).to_have_count(count)
    assert_side_by_side(won)


def test_a_void_half_suit_is_shown_on_the_table(page):
    deal = helpers.stacked("2C 3C 4C 5C", "", "6C 7C", "", "", "", preset="literature")
    open_table(page, record=deal.to_json())
    press(page, "Claim")
    press(page.get_by_role("dialog"), "low clubs")
    for card in ("six of clubs", "seven of clubs"):
        page.get_by_role("group", name=card).get_by_role("radio").last.check()
    press(page, "Check the claim")
    press(page, "Claim it")
    expect(page.locator(".void").get_by_role("img", name="low clubs")).to_be_visible()


def test_books_lie_side_by_side_and_play_again_is_in_view(page):
    pairs = [f"{rank}{suit}" for rank in [*range(2, 11), "J", "Q"] for suit in "CDHS"]
    hands = [" ".join(pairs[:22]), " ".join([*pairs[24:], "KC", "AC"])]
    record = stacked("classic", hands, book_size=2, ending="first-out")
    page.set_viewport_size({"width": 320, "height": 480})
    open_table(page, record=record)
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    books = page.locator(".standings .won .card")
    expect(books).to_have_count(11)
    assert_side_by_side(books)


def test_a_tie_break_on_a_shared_device_names_both_players(page):
    rules = {"book_size": 2, "lucky_draw": False, "ending": "first-out", "tie_break": "most-cards"}
    record = stacked("classic", ["7C 7D 2C 4H", "4C 9C 5C 5D"], ["2S"], **rules)
    join(page, create_table(page, record=record, seats=["human"] * 2), "Ana")
    press(page, "Share this device")
    sit(page, "Sam")
    press(page, "Start the game")
    for family in ("2", "4"):
        press(page, "Show my cards")
        ask(page, family)
    expect(page.locator(".podium h2")).to_have_text("Sam wins!")
    expect(page.locator(".why")).to_contain_text("Sam wins with 2")
    expect(page.locator(".why")).to_contain_text("decided it: Ana 0 and Sam 1.")
