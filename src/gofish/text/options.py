"""The house rules in a few words each, for menus."""

from typing import Any, NamedTuple


class OptionWords(NamedTuple):
    label: str
    values: dict[Any, str]  # hand_size also takes any number


OPTION_WORDS = {
    "book_size": OptionWords("A book is", {None: "the whole family", 2: "a pair"}),
    "hand_size": OptionWords("Cards dealt to each player", {None: "the usual number"}),
    "pond": OptionWords("The pond", {True: "holds the undealt cards", False: "none: deal all"}),
    "ask_for": OptionWords("You ask for", {"family": "a family", "card": "one named card"}),
    "must_hold": OptionWords(
        "You may ask for", {True: "only a family that you hold", False: "any family"}
    ),
    "wrong_ask": OptionWords(
        "Asking for a family that you don't hold",
        {"refuse": "isn't possible", "lose-turn": "loses your turn"},
    ),
    "lucky_draw": OptionWords(
        "Fishing what you asked for", {True: "gives you another turn", False: "ends your turn"}
    ),
    "after_miss": OptionWords(
        "After a miss, the turn goes", {"left": "to the left", "asked": "to the player asked"}
    ),
    "refill": OptionWords(
        "An empty hand draws", {"hand": "a new hand at once", "one": "one card, on its turn"}
    ),
    "ending": OptionWords(
        "The game ends",
        {
            "all-books": "with the last book",
            "pond-and-hand": "when the pond and a hand are empty",
            "first-out": "when any hand is empty",
        },
    ),
    "scoring": OptionWords(
        "Scoring", {"books": "one point a book", "tournament": "aces 4, kings 3, queens 2, jacks 1"}
    ),
    "tie_break": OptionWords(
        "A tie", {"shared": "is shared", "most-cards": "goes to whoever holds most cards"}
    ),
    "jokers": OptionWords("Wild jokers", {False: "none", True: "two"}),
    "teams": OptionWords("Teams", {False: "none", True: "two"}),
    "claim_when": OptionWords(
        "Claims are made", {"own-turn": "on your own turn", "any-time": "at any time"}
    ),
    "misplaced_claim": OptionWords(
        "A claim that only mixes up teammates",
        {"void": "scores for nobody", "opponents": "scores for the opponents"},
    ),
}
