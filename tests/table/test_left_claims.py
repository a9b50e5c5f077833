"""Bot partners leave their claims to a person."""

import pytest

from gofish import Ask, Claim, GoFishError, Pass, make_bot
from gofish.table import dealing, seating
from gofish.table.state import LeftClaim
from tests.helpers import ranks, stacked
from tests.table.room import Room

ACES = Claim("A", dict.fromkeys(["AC", "AD", "AH", "AS"], 2))
# Ana's partner holds every ace, and can only miss.
HANDS = "2C 2D 2H 3C 4C", "3D 3H 4D 5C 5D", "AC AD AH AS 2S", "3S 4H 4S 5H 5S"


def seated(hands=HANDS, preset="literature", partner="regular", first=2, **settings):
    game = stacked(*hands, preset=preset, deck=ranks("A 2 3 4 5"), first=first)
    settings = {"leave_claims": True, "stepping": True} | settings
    return with_real_bots(
        Room.started("Ana", bots=["regular", partner, "regular"], game=game, settings=settings)
    )


def with_real_bots(room):
    bots = {}

    def think(asked):
        bot = make_bot(asked.kind, asked.seat, human_partner=asked.human_partner)
        return bots.setdefault(asked.seat, bot).choose(asked.view)

    room.think = think
    return room


def step(room):
    room.do(room.table.step, "Ana", room.state.version)
    room.wait()
    return room.state.game.moves[-1]


def left(room):
    return [each["family"] for each in room.about()["table"]["left_claims"]]


@pytest.mark.parametrize("partner", ["random", "beginner", "regular", "expert"])
def test_a_partner_asks_instead_and_everyone_is_told_the_family_alone(partner):
    room = seated(partner=partner)
    screen = room.open()
    assert isinstance(step(room).move, Ask)
    text = f"{room.seats[2]['name']} is sure of a claim, and leaves it to a teammate: ace."
    assert screen["table"]["left_claims"] == [{"seat": 2, "family": "A", "text": text}]


def test_with_the_setting_off_or_no_person_on_its_team_a_bot_claims():
    assert step(seated(leave_claims=False)).move == ACES
    rivals = seated((HANDS[0], HANDS[2], HANDS[1], HANDS[3]), first=1)
    assert step(rivals).move.family == "A"


def test_someone_who_cannot_place_the_cards_calls_on_the_partner_even_after_a_restart():
    room = seated(preset="canadian-fish")
    step(room)
    room.restart()
    screen = room.open("Ana")
    with pytest.raises(GoFishError, match="No partner has left"):
        room.do(room.table.call_left_claim, "Ana", "2")
    room.do(room.table.call_left_claim, "Ana", "A")
    assert room.state.game.moves[-1] == (0, ACES, {"bot": "regular"})
    assert (room.state.game.scores[0], screen["table"]["left_claims"]) == (1, [])


def test_calling_on_a_partner_is_no_way_to_claim_out_of_turn():
    room = seated()
    step(room)
    with pytest.raises(GoFishError) as refusal:
        room.do(room.table.call_left_claim, "Ana", "A")
    assert (refusal.value.code, left(room)) == ("not-your-turn", ["A"])


def test_a_bot_that_has_no_other_move_claims_and_passes_to_the_person_for_the_rest():
    hands = "2C 2D 2H 3C", "3D 3H 4D 5C", "AC AD AH AS", "3S 4H 4S 5H", "4C 5D 5S 6C", "6D 6H 6S 2S"
    game = stacked(*hands, preset="literature", deck=ranks("A 2 3 4 5 6"), first=2)
    settings = {"leave_claims": True, "stepping": True}
    room = with_real_bots(Room.started("Ana", bots=["regular"] * 5, game=game, settings=settings))
    assert step(room).move == ACES
    room.state.left_claims = (LeftClaim(4, "4", {}),)
    room.think = lambda asked: Pass(4)
    assert step(room).move == Pass(0)


def test_a_bot_does_not_throw_its_turn_away_on_a_bluff_to_leave_a_claim():
    hands = "2C 2D 2H 3C", "3D 3H 4D 4C", "AC AD AH AS", "3S 4H 4S 2S"
    game = stacked(*hands, preset="literature", deck=ranks("A 2 3 4"), first=2, ask_own=True)
    settings = {"leave_claims": True, "stepping": True}
    room = Room.started("Ana", bots=["regular"] * 3, game=game, settings=settings)
    assert step(with_real_bots(room)).move == ACES


def test_a_claim_is_left_no_longer_once_play_has_stopped_moving(monkeypatch):
    room = seated(preset="canadian-fish")
    step(room)
    monkeypatch.setattr("gofish.table.left_claims._MOST_MISSES", 1)
    assert step(room)[:2] == (2, ACES)


def test_a_stand_in_makes_what_was_left_and_the_next_game_starts_afresh():
    room = seated(preset="canadian-fish")
    step(room)
    room.edit("Ana", seating.stand_in, None)
    room.wait(600)
    assert room.state.game.moves[1].move == ACES
    room.edit("Ana", dealing.rematch)
    assert left(room) == []


@pytest.mark.parametrize(
    ("preset", "partners", "rules"),
    [
        ("literature", "expert", {"ask_own": True, "after_claim": "team"}),
        ("canadian-fish", "regular", {}),
    ],
)
def test_nothing_is_lost_to_a_person_who_never_claims_unless_forced(preset, partners, rules):
    bots, settings = ["regular", partners] * 2 + ["regular"], {"leave_claims": True}
    room = Room.started("Ana", bots=bots, preset=preset, rules=rules, settings=settings)
    game, learner = with_real_bots(room).state.game, make_bot("random", 1, human_partner=True)
    while not game.over:
        room.wait(1)
        view = game.view(0)
        if view.legal_moves:
            room.move("Ana", room.rng.choice(view.legal_moves))
        elif left(room) and not game.over:
            room.do(room.table.call_left_claim, "Ana", left(room)[0])
        elif not game.over:
            room.move("Ana", learner.choose(view))
    families = [each.family for each in room.state.left_claims]
    assert families
    assert set(families) <= set(game.view(0).books[0])
    assert (game.view(0).ending, room.logged) == ("all-books", [])
