import json
import re
from functools import partial

from playwright.sync_api import expect

from gofish import Claim, Game
from tests.browser.support import DESKTOP, PHONE, assert_accessible
from tests.browser.table import hand, open_table, play_to_end, press, seeded, sit
from tests.coach.positions import ana_has_lost_the_sevens, lee_has_won_the_last_low_clubs


def upload(page, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def faces(page, seat):
    cards = page.locator(".hand-row").nth(seat).locator("[data-card]")
    return cards.evaluate_all("all => all.map(card => card.dataset.card)")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_from_a_games_end_through_its_review_to_the_same_deal_again(page):
    code = open_table(page, record=seeded("little-fish"), seats=["human", "regular"])
    play_to_end(page)
    press(page, "Review this game", "link")
    expect(page.get_by_role("heading", name="Review: Little Fish")).to_be_focused()
    expect(page.locator(".hand-row h3")).to_have_text(
        [re.compile(r" \(you\)$"), re.compile(r"\w$")]
    )
    game = Game.from_json(page.request.get(f"/api/tables/{code}/record").text())
    deal = Game(game.rules, game.players, order=game.order)
    assert [faces(page, seat) for seat in (0, 1)] == [list(deal.view(n).hand) for n in (0, 1)]

    for number, (seat, _, _) in enumerate(game.moves, 1):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".eyebrow")).to_have_text(f"Move {number} of {game.move_count}")
        whose = "What the bot had to go on" if seat else "What there was to go on"
        expect(page.get_by_role("region", name=whose)).to_contain_text("Public clues")
    expect(page.locator(".legend b")).to_have_text([str(score) for score in game.scores])
    expect(page.get_by_role("button", name="Next move", exact=True)).to_be_disabled()
    assert fits(page)
    assert_accessible(page)

    with page.expect_download() as saving:
        press(page, "Save")
    assert Game.from_json(saving.value.path().read_text()).moves == game.moves

    press(page, "Play this deal again")
    press(page, "Open the table")
    sit(page, "Ana")
    assert code not in page.url
    expect(page.get_by_text("Known deal").first).to_be_visible()
    press(page, "Start the game")
    assert hand(page) == list(deal.view(0).hand)


def test_a_review_waits_in_line_says_so_and_outlasts_a_dropped_call(page):
    calls = []
    page.route("**/api/review", lambda route: calls.append(route))
    page.goto("/review/")

    def next_call(act):
        with page.expect_request("**/api/review") as asking:
            act()
        assert asking.value.headers["prefer"].startswith("respond-async, wait=")
        while not calls:
            page.evaluate("0")  # lets Playwright hand the route over
        return calls.pop()

    call = next_call(lambda: upload(page, ana_has_lost_the_sevens().to_json()))
    note = page.locator(".in-line")
    for ahead, words in ((12, r"in line. Ahead of you: \W?12"), (0, "Waiting for the server")):
        call = next_call(partial(call.fulfill, status=202, json={"ahead": ahead}))
        expect(note).to_have_text(re.compile(words))
    next_call(call.abort).continue_()
    expect(page.get_by_text("The game is unfinished, after 4 moves.")).to_be_visible()
    expect(note).to_have_count(0)


def test_an_uploaded_record_shows_its_findings_and_each_seats_view(page):
    game = ana_has_lost_the_sevens()
    game.meta["names"][2] = "<img src=x>"
    page.goto("/review/")
    upload(page, json.dumps({"kind": "gofish-deck"}))
    expect(page.get_by_role("alert")).to_have_text("This isn't a record of a Go Fish game.")
    clashing = json.loads(game.to_json())
    clashing["rules"] |= {"ask_for": "card", "book_size": 2}
    for text in ("Dear diary", json.dumps(clashing)):
        upload(page, text)
        expect(page.get_by_role("alert")).to_contain_text("isn't a saved game. Choose another.")
    upload(page, game.to_json())
    expect(page.get_by_text("The game is unfinished, after 4 moves.")).to_be_visible()
    move = page.locator(".move")

    moments = page.get_by_role("region", name="Moments that mattered")
    expect(moments.get_by_text("The expert would have asked Sam for sevens.")).to_be_visible()
    moments.get_by_role("button", name="Move 3").click()
    expect(move).to_contain_text("The expert would have asked Sam for sevens.")
    page.get_by_role("slider").fill("0")

    press(page, "Next move of interest")
    expect(move).to_contain_text("Point lost. A sure hit passed over: sevens")
    expect(move).to_contain_text("Ana draws a card: the nine of hearts.")
    expect(page.get_by_role("status")).to_contain_text("Move 3. Ana: Sam, do you have any twos?")
    expect(page.get_by_role("img", name=re.compile("Chart.*Sam: 1 at move 4"))).to_be_visible()
    page.wait_for_url(re.compile("#move-3$"))
    page.reload()
    expect(move).to_contain_text("Move 3 of 4")

    page.get_by_label("Whose view").select_option("2")
    assert [faces(page, seat) for seat in range(3)] == [[], [], ["4C", "4D", "5C", "5D", "9D"]]
    expect(move).to_contain_text("Ana draws a card.")
    expect(page.locator("main")).not_to_contain_text(
        re.compile(r"Mistake|Point lost\.|nine of hearts|Ana held")
    )
    expect(page.locator("main img")).to_have_count(0)


def test_a_team_games_claim_is_reached_from_its_players_report(new_page):
    page = new_page(viewport=DESKTOP, color_scheme="dark")
    game = lee_has_won_the_last_low_clubs("canadian-fish")
    game.meta["names"][3] = "W" * 24
    page.clock.install()
    page.goto("/review/")
    upload(page, game.to_json())
    page.locator("summary", has_text="Claims that were deducible").first.press("Enter")
    page.locator(".reports").get_by_role("button", name="Move 2").press("Enter")
    expect(page.locator("#move-title")).to_be_focused()
    expect(page.locator(".move")).to_contain_text("Ana could place all of the low clubs")

    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(20_000)
    expect(page.get_by_role("slider")).to_have_value("5")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    assert fits(page)


def test_teams_have_their_own_names_and_a_nameless_player_is_spoken_to(page):
    game = lee_has_won_the_last_low_clubs("canadian-fish")
    game.meta["names"][0] = "You"
    game.play(Claim("low-C", dict.fromkeys(game.rules.deck.cards_of["low-C"], 0)))
    page.goto("/review/")
    upload(page, game.to_json())
    expect(page.locator(".legend span")).to_have_text(["Stars", "Moons"])
    expect(page.locator(".hand-row .team-chip")).to_have_text(["Stars", "Moons"] * 2)
    for _ in game.moves:
        page.keyboard.press("ArrowRight")
        assert not re.search(r"You's|('s|your) team\b", page.locator(".stage").text_content())
    expect(page.locator(".laid").first).to_contain_text(re.compile("Won by the (Stars|Moons)"))


def test_a_table_with_no_finished_game_says_so(page):
    page.goto("/review/?table=BBBBBB")
    expect(page.get_by_role("alert")).to_contain_text("table")
    expect(page.get_by_role("button", name="Open a saved game")).to_be_visible()
