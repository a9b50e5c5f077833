"""A hint is the plain good move, or says what is wrong with that."""

from itertools import islice

import pytest

from gofish import Ask, Game, Pass, Rules, hit_chances, make_bot
from gofish.coach import choosing, hint
from gofish.coach.reasons import DrawsBook, NoHit
from gofish.coach.review import review
from tests.coach.positions import sam_has_shown_a_seven
from tests.coach.test_hints import checked_hint
from tests.coach.truth import NAMES
from tests.helpers import ask, stacked, steps


@pytest.fixture
def expert_likes(monkeypatch):
    """Make the expert's network dislike all but one move by so much."""

    def like(move, by):
        real = make_bot("expert")

        class Partial:
            def prospects(self, view):
                regrets = dict.fromkeys(view.legal_moves, by) | {move: 0}
                return real.prospects(view)._replace(regrets=regrets)

        monkeypatch.setattr(choosing, "Expert", lambda *_, **__: Partial())

    return like


def test_a_sure_hit_is_taken_however_little_the_expert_likes_it(expert_likes):
    expert_likes(Ask(2, "2"), by=30)
    assert checked_hint(sam_has_shown_a_seven("7C 6D 6H 2C"), 0).move == Ask(1, "7")


def test_a_sure_hit_is_left_where_anyone_could_take_it_back(expert_likes):
    game = sam_has_shown_a_seven("KH 6D 6H 2C", must_hold=False)
    ask(game, "1 Q", "0 K", "2 Q", "0 Q")
    expert_likes(Ask(2, "6"), by=30)
    advice = checked_hint(game, 0)
    assert advice.move == Ask(2, "6")
    assert advice.because[-1] == (
        "Asking Sam for kings is a sure hit, but unless it finishes a book, "
        "anyone could then take them all from you."
    )
    game.play(advice.move)
    assert [each for each in review(game).findings if each.step == game.move_count] == []


def ana_has_shown_a_two(hand, drawn="QC"):
    game = stacked(hand, "KC KD 3C 3D", pond=f"9C JD {drawn} JH")
    ask(game, "1 2", "0 K", "1 9", "0 K")
    return game


def test_a_miss_is_not_repeated_at_once_unless_nothing_else_can_hit(expert_likes):
    expert_likes(Ask(1, "2"), by=30)
    for drawn, repeats in (("9C", False), ("2H", True)):
        game = stacked("2C 2D", "KC KD", pond=f"{drawn} JD", lucky_draw=False)
        ask(game, "1 2", "0 K")
        assert (checked_hint(game, 0).move == Ask(1, "2")) == repeats


def test_a_subtle_ask_says_what_the_plain_one_would_give_away(expert_likes):
    expert_likes(Ask(1, "2"), by=10)
    advice = checked_hint(ana_has_shown_a_two("2C 7C 7D 7H"), 0)
    assert advice.move == Ask(1, "2")
    assert advice.because == (
        "It will probably miss: the chance of a hit is about 16%.",
        "Sam said no to twos, but has drawn 2 unseen cards since.",
        "You hold one two.",
        "A miss still gets you a card from the pond, and the ask shows nothing new.",
        "Asking Sam for sevens has a chance of about 13%, but it would show everyone that you "
        "hold sevens, and they could come and take them.",
    )


@pytest.mark.parametrize(("hand", "by"), [("2C 7C 7D 8C", 3), ("2C 6C 7C 8C", 10)])
def test_the_plain_ask_stands_if_it_is_nearly_as_good_or_has_little_to_hide(expert_likes, hand, by):
    expert_likes(Ask(1, "2"), by)
    assert checked_hint(ana_has_shown_a_two(hand), 0).move != Ask(1, "2")


def test_a_long_shot_for_a_book_says_what_a_miss_gains_and_is_not_put_down_to_a_lone_card(
    expert_likes,
):
    expert_likes(Ask(1, "2"), by=10)
    advice = checked_hint(ana_has_shown_a_two("2C 2D 2H 5C"), 0)
    assert advice.text == (
        "Ask Sam for twos. It will probably miss: the chance of a hit is about 5%. "
        "Sam said no to twos, but has drawn 2 unseen cards since. "
        "You hold three twos, so a hit makes a book. "
        "A miss still gets you a card from the pond, and the ask shows nothing new. "
        "The chance that this card finishes the book is about 2%."
    )


def test_a_long_shot_for_the_longest_family_says_so(expert_likes):
    expert_likes(Ask(1, "2"), by=10)
    advice = checked_hint(ana_has_shown_a_two("2C 2D 5C 6C"), 0)
    assert "You hold two twos, and no more than that of anything else." in advice.because
    assert "would show" not in advice.text


def test_secrecy_is_not_given_as_the_reason_where_the_expert_hardly_cares(expert_likes):
    texts = []
    for by in (1, 10):
        expert_likes(Ask(1, "2"), by)
        texts.append(checked_hint(ana_has_shown_a_two("2C 2D 2H 5C", drawn="5D"), 0).text)
    assert all(text.startswith("Ask Sam for twos.") for text in texts)
    assert ["would show" in text for text in texts] == [False, True]


def test_the_draws_chance_allows_for_the_card_being_in_a_third_hand(expert_likes):
    expert_likes(Ask(1, "7"), by=10)
    game = stacked("7C 7D 7H", "KC KD 3C", "4C 4D 5C")
    (draw,) = [each for each in checked_hint(game, 0).reasons if isinstance(each, DrawsBook)]
    # After a miss, the last seven is any of the cards in the pond or in Lee's hand.
    assert draw.chance == pytest.approx(1 / (game.view(0).pond_size + 3), rel=0.01)


def test_a_sure_miss_is_advised_only_when_every_ask_is_one(expert_likes):
    expert_likes(Ask(1, "7"), by=30)
    game = stacked("7C 2C", "7D 3C", pond="9C")
    ask(game, "1 7")
    assert checked_hint(game, 0).move == Ask(1, "2")

    game = stacked("7C 7H", "7D 3C", pond="9C")
    ask(game, "1 7")
    advice = checked_hint(game, 0)
    assert advice.reasons[0] == NoHit(0)
    assert "cannot hit" not in advice.text
    game.play(advice.move)
    assert review(game).findings == ()


def test_the_turn_is_passed_to_a_partner_who_has_a_sure_hit():
    hands = "2C 3C 4C 5C 6C 7C 5H", "2H", "3H", "4H"
    game = stacked(*hands, preset="literature", first=2, after_claim="team")
    ask(game, "1 4H", "0 5H", "0 4H")
    game.play(hint(game.view(0), NAMES).move)
    advice = checked_hint(game, 0)
    assert advice.move == Pass(2)
    assert advice.because == (
        "With the turn, Lee could take the four and five of hearts for certain.",
    )


@pytest.mark.parametrize("preset", ["classic", "happy-families", "literature"])
def test_in_play_no_sure_hit_is_passed_over_and_no_miss_is_needless(preset):
    game, sure_hits = Game(Rules.preset(preset), 4, seed=3), 0
    for seat, _ in islice(steps(game, "beginner"), 10, 70, 4):
        chances, advice = hit_chances(game.view(seat)), checked_hint(game, seat)
        if isinstance(advice.move, Ask):
            best, chance = max(chances.values()), chances[advice.move]
            assert (chance == 1, chance == 0) == (best == 1, best == 0)
            assert advice.because[0].startswith("It will probably miss") == (0 < chance < 0.495)
            assert (advice.because[0] == "It is sure to hit.") == (chance == 1)
            sure_hits += best == 1
    assert sure_hits
