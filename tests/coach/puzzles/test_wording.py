"""What a learner reads, in stacked positions."""

from gofish.coach.puzzles import jobs
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.shown import asks_about, latest_play
from gofish.coach.puzzles.wording import worded
from tests.helpers import ask, stacked

NAMES = ["Ana", "Sam", "Lee", "Kim", "Max", "Zoe"]


def told(explanation):
    reasons = explanation["reasons"]
    return [explanation["text"], *(f"{each['text']} {each['clues']}" for each in reasons)]


def choice(puzzle, seat, what):
    return next(each for each in puzzle["choices"] if (each["seat"], each["what"]) == (seat, what))


def test_a_seven_that_has_moved_on():
    game = stacked("2C 3C", "7C 4C", "7D 5C", "6C 8C", pond="9C 10C JC", first=1)
    ask(game, "3 7", "1 7", "0 5", "2 6")
    puzzle = worded(Puzzle("who", latest_play(game.view(0), 8), "7"), 1, NAMES[:4])
    assert puzzle["question"] == "Who must have at least one seven?"
    assert [(clue["text"], clue["outcome"]) for clue in puzzle["clues"][:3]] == [
        ("Sam asks Kim for sevens.", "Go fish! Sam draws a card."),
        ("Lee asks Sam for sevens.", "Yes, here is one."),
        ("Lee asks you for fives.", "Go fish! Lee draws a card."),
    ]
    assert told(puzzle["solution"]) == [
        "Lee must have at least one seven.",
        "To ask for sevens, Lee needed one already. Lee then got 1 more and has given none away "
        "since, so holds at least two sevens. [2]",
    ]
    assert told(choice(puzzle, 1, "7")) == [
        "Sam can't have any sevens.",
        "Sam handed over all the sevens in hand, and hasn't gained any since. [2]",
    ]
    assert told(choice(puzzle, 3, "7")) == [
        "Nothing proves that Kim has any sevens.",
        "Kim said no to sevens, but has drawn 1 unseen card since. "
        "You can't count on a card that you haven't seen. [1]",
    ]


def test_both_of_two_sure_hits_are_accepted():
    game = stacked("7H 5D", "7C 4C", "5C 2C", "6C 8C", pond="9C 10C JC", first=1)
    ask(game, "3 7", "3 5", "1 6")
    puzzle = worded(Puzzle("hit", latest_play(game.view(0), 8), None), 1, NAMES[:4])
    assert {each["text"] for each in puzzle["choices"] if each["right"]} == {
        "Asking Sam for sevens is sure to hit.",
        "Asking Lee for fives is sure to hit.",
    }


def after_sams_two_asks(**options):
    hands = "2C 3C 4C", "5C", "6C", "7C"
    game = stacked(*hands, preset="literature", first=1, **options)
    ask(game, "0 6C", "1 7C")
    return Puzzle("hit", asks_about(game.view(0), ("low-C",), 8), "low-C")


def test_the_one_card_that_explains_an_ask():
    puzzle = worded(after_sams_two_asks(), 3, NAMES[:4])
    assert puzzle["hand"] == ["2C", "3C", "4C"]
    assert told(puzzle["solution"]) == [
        "Asking Sam for the five of clubs is sure to hit.",
        "To ask, Sam needed one of the low clubs, and still has it. [1]",
        "Of the low clubs, you have just the two, three and four of clubs. []",
        "Sam asked for the six of clubs, and hasn't gained it since. [1]",
        "Sam said no to the seven of clubs, and hasn't gained it since. [2]",
        "So the card that allowed Sam to ask must be the five of clubs. []",
    ]
    assert told(choice(puzzle, 3, "6C")) == [
        "Nothing proves that Kim has the six of clubs.",
        "This would fit every clue too: Sam has the five of clubs; "
        "Lee has the six and seven of clubs. []",
    ]


def test_a_reason_names_who_held_each_moved_card_at_the_time_of_the_ask():
    game = stacked("2C 3C", "4C 5C", "6C", "7C", preset="literature", first=0)
    ask(game, "1 4C", "1 7C", "2 6C", "0 7C")
    puzzle = worded(Puzzle("hit", asks_about(game.view(0), ("low-C",), 8), "low-C"), 3, NAMES[:4])
    assert (
        "To make ask 3, Sam needed one of the low clubs. At that point, you had the four of clubs; "
        "Lee had the six of clubs. So Sam held a different one, and still has that card. [1, 3]"
    ) in told(choice(puzzle, 1, "5C"))


def test_reasons_name_the_players_and_cards_that_they_count_on():
    assert (
        "Pearl has only 4 cards, including three fours. That leaves room for at most one three. []"
        in told(jobs.numbered("who", 5, 1)["solution"])
    )
    assert (
        "Finn asked for the nine of hearts and Coral said no, so neither of them has it. [8]"
        in (told(jobs.numbered("hit", 5, 1)["solution"]))
    )


def test_it_is_no_proof_where_the_ask_may_be_a_bluff():
    assert not after_sams_two_asks(ask_own=True).is_answered
