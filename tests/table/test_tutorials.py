"""The guided games, and that what their guide says is so."""

import re

import pytest

from gofish import Ask, Claim, Game, RulesError, hit_chances, sample_game
from gofish.table import dealing, setups
from gofish.table.state import TableError
from gofish.table.tutorials.scripts import CORAL, FINN, GILL, MARLIN, PEARL, TUTORIALS
from gofish.text.messages import ENGLISH, Message, best_language, language_tags
from gofish.text.unspaced import pieces_of
from tests.table.room import MAKER, Room

YOU = 0
LOW_HEARTS = {"2H", "3H", "4H", "5H", "6H", "7H"}


def seated_at(tutorial, name="Ana"):
    room = Room(tutorial=tutorial)
    room.sit(name, device=MAKER)
    room.edit(name, dealing.start)
    screen = room.open(name, paced=True)
    room.wait()
    return room, screen


def follow(room, screen):
    """Do as the guide says, and yield each guide with the game as it then stands."""
    while True:
        guide, version = screen["state"]["guide"], room.state.version
        yield guide, Moment(room.state.game.copy())
        if guide["step"] == guide["steps"]:
            return
        room.show(screen)
        if guide["task"]:
            moving = {"id": version, "version": version, "move": guide["task"]["move"]}
            room.do(room.table.move, screen.page.key, moving)
        else:
            room.wait(1)


class Moment:
    """A game, and the events of its latest move."""

    def __init__(self, game):
        self.game, self.view, self.rules = game, game.view(YOU), game.rules
        self.turn, self.sizes, self.books = game.turn, self.view.hand_sizes, self.view.books
        self.latest = {event.type: event for event in map(_Told, self.view.since_last_ask().events)}
        self.asks = [event for event in map(_Told, self.view.events) if event.type == "ask"]

    def holds(self, family, seat=YOU):
        return set(self.game.view(seat).hand) & set(self.rules.deck.cards_of[family])

    def asked(self, seat, target, what, got):
        ask = self.latest["ask"]
        return (ask.seat, ask.target, ask.what, len(ask.cards)) == (seat, target, what, got)

    def chance(self, target, what):
        return hit_chances(self.view)[Ask(target, what)]

    def draws_since(self, ask, seat):
        later = map(_Told, list(self.view.events)[ask.index :])
        return sum(event.count for event in later if event.type == "draw" and event.seat == seat)

    def can_be_sure(self, card, seat):
        """Every deal that fits what the learner has seen has the card there."""
        deals = (sample_game(self.view, seed=seed) for seed in range(12))
        return all(card in deal.view(seat).hand for deal in deals)


class _Told:
    def __init__(self, event):
        vars(self).update(event.to_dict())


# Each text: the cards that it names, and what must be so when it is shown.
# fmt: off
SAID = {
    "go-fish-aim": ("", lambda m: m.rules.cards_per_book == 4 and m.rules.scoring == "books"),
    "go-fish-hold": ("", lambda m: m.rules.must_hold and len(m.holds("7")) > 1),
    "go-fish-hit": ("", lambda m: m.asked(YOU, FINN, "7", 1) and len(m.holds("7")) == 3),
    "go-fish-book": ("7", lambda m: m.latest["book"].family == "7" and m.books[YOU] == ("7",)),
    "go-fish-lucky": ("", lambda m: m.asked(YOU, FINN, "3", 0) and m.latest["draw"].shown),
    "go-fish-miss": ("A 4", lambda m: m.asked(YOU, CORAL, "A", 0)
                     and m.latest["draw"].cards == ["4S"] and m.turn != YOU),
    "go-fish-overheard": ("A", lambda m: m.asked(FINN, YOU, "A", 3) and not m.holds("A")),
    "go-fish-fished": ("4", lambda m: m.holds("4") == {"4S"}),
    "go-fish-fours-question": ("4", lambda m: m.chance(CORAL, "4") == 1 > m.chance(FINN, "4")),
    "go-fish-fours-answer": ("4", lambda m: m.asked(CORAL, FINN, "4", 0)),
    "go-fish-remember": ("", lambda m: [a.cards for a in m.asks if a.what == "3"] == [[]]),
    "go-fish-threes-question": ("3", lambda m: m.chance(CORAL, "3") > m.chance(FINN, "3")),
    "go-fish-threes-answer": ("3", lambda m: [
        (a.target, m.draws_since(a, FINN)) for a in m.asks if a.what == "3"] == [(FINN, 1)]),
    "go-fish-refill": ("", lambda m: (m.latest["draw"].seat, m.latest["draw"].reason)
                       == (YOU, "refill")),
    "go-fish-sit-out": ("", lambda m: not m.sizes[YOU] + m.view.pond_size and not m.game.over),
    "go-fish-end": ("", lambda m: m.game.over and m.game.scores == (4, 3, 0)),
    "literature-teams": ("", lambda m: m.rules.teams and [*range(0, m.game.players, 2)]
                         == [YOU, CORAL, PEARL]),
    "literature-half-suits": ("2 7 9 A", lambda m: set(m.rules.deck.cards_of["low-H"]) == LOW_HEARTS
                              and m.rules.deck.cards_of["high-H"][::5] == ("9H", "AH")
                              and "8H" not in m.rules.cards),
    "literature-hold": ("", lambda m: len(m.holds("low-H")) > 1),
    "literature-hit": ("2 3 4", lambda m: m.asked(YOU, FINN, "4H", 1)
                       and m.holds("low-H") == {"2H", "3H", "4H"}),
    "literature-miss": ("5 6 7", lambda m: m.asked(YOU, FINN, "5H", 0) and m.turn == FINN
                        and LOW_HEARTS - m.holds("low-H") == {"5H", "6H", "7H"}),
    "literature-noted": ("5 6 7", lambda m: m.asked(CORAL, GILL, "5H", 1)),
    "literature-deduce": ("6", lambda m: m.asked(MARLIN, YOU, "6H", 0)),
    "literature-seven-question": ("", lambda m: m.chance(MARLIN, "7H") == 1),
    "literature-seven-answer": ("2 3 4 5 6 7", lambda m: m.holds("low-H") == {"2H", "3H", "4H"}
                                and "5H" in m.holds("low-H", CORAL)
                                and m.holds("low-H", MARLIN) == {"7H"}),
    "literature-claim": ("", lambda m: m.asked(YOU, MARLIN, "7H", 1)
                         and "low-H" in m.view.claimable),
    "literature-partner": ("5", lambda m: any((a.seat, a.what) == (CORAL, "5H") for a in m.asks)),
    "literature-holders-question": ("5 6", lambda m: m.can_be_sure("5H", CORAL)),
    "literature-holders-answer": ("6", lambda m: m.can_be_sure("6H", CORAL)),
    "literature-end": ("", lambda m: m.game.scores[:2] == (1, 0) and m.view.legal_moves),
}
# fmt: on


@pytest.mark.parametrize("tutorial", TUTORIALS)
def test_all_that_the_guide_says_is_true_when_it_is_said(tutorial):
    said = {}
    for guide, moment in follow(*seated_at(tutorial)):
        task = guide["task"] or {}
        answer = task["correction"].args["sentences"][1:] if task.get("question") else []
        for text in filter(None, [*guide["texts"], task.get("question"), *answer]):
            said.setdefault(text.id.removeprefix("tutorial-"), moment)
        assert not task or moment.turn == YOU
    assert [id for id, moment in said.items() if not SAID[id][1](moment)] == []
    written = {id.removeprefix("tutorial-") for id in ENGLISH.sources_in("tutorials.ftl")}
    assert said.keys() == {id for id in written if id.startswith(tutorial)} - {f"{tutorial}-title"}


@pytest.mark.parametrize("tag", language_tags())
def test_each_language_names_the_cards_that_are_meant(tag):
    language, names = best_language(tag), dict.fromkeys(TUTORIALS["literature"].cast, "")
    for id, (ranks, _) in SAID.items():
        text = " ".join(pieces_of(language.say(Message(f"tutorial-{id}", **names))))
        for rank in (Message(f"rank-{rank}") for rank in ranks.split()):
            words = [language.say(rank), *(w for w in language.forms(rank).values() if w[1:])]
            assert re.search(rf"(\b|و)({'|'.join(words)})(?!\w)", text), (id, rank)


def test_sitting_out_is_put_down_to_an_empty_hand_as_well_as_an_empty_pond():
    assert Message("tutorial-go-fish-sit-out").startswith("You have no cards and the pond is empty")


def test_the_bots_wait_for_a_learner_who_is_slow_or_away_even_across_a_restart():
    room, screen = seated_at("go-fish")
    guide = next(guide for guide, _ in follow(room, screen) if not guide["task"])
    room.wait(600)
    room.close(screen)
    room.wait(600)
    room.restart()
    room.wait(600)
    screen = room.open("Ana", paced=True)
    assert screen["state"]["guide"] == guide
    *_, (_, end) = follow(room, screen)
    assert end.game.winners == (YOU,)
    assert Game.from_json(end.game.to_json()).meta["tutorial"] == "go-fish"


def test_another_move_is_refused_with_the_one_to_make_and_only_the_learner_is_guided():
    room, screen = seated_at("go-fish", name="Finn")
    with pytest.raises(TableError, match="Ask Marlin for sevens"):
        room.move("Finn", Ask(CORAL, "7"))
    assert room.state.game.move_count == 0
    assert screen["state"]["guide"]["task"]["text"] == "Ask Marlin for sevens."
    assert "guide" not in room.open()["state"]


def test_literature_can_be_played_on_to_its_end_and_the_next_game_is_no_tutorial():
    room, screen = seated_at("literature")
    *_, (_, end) = follow(room, screen)
    assert isinstance(end.game.moves[-1].move, Claim)
    room.play_out()
    assert "guide" not in screen["state"]
    room.edit("Ana", dealing.rematch)
    assert (screen["table"]["tutorial"], screen["rules"]["title"]) == (None, "Literature")


def test_a_game_stored_under_an_earlier_script_goes_on_unguided():
    room, screen = seated_at("go-fish")
    room.state.game.play(Ask(CORAL, "3"))
    room.play_out()
    assert screen["state"]["over"]
    assert "guide" not in screen["state"]


@pytest.mark.parametrize("tutorial", TUTORIALS)
def test_a_tutorial_leads_on_to_a_game_that_can_be_played(tutorial):
    about = seated_at(tutorial)[1]["table"]["tutorial"]
    setup = {"preset": about["next_preset"], "seats": about["next_seats"]}
    assert setups.checked(setup, ENGLISH)["ok"]


@pytest.mark.parametrize(
    "setup", [{"tutorial": "chess"}, {"tutorial": "go-fish", "preset": "pairs"}]
)
def test_a_setup_names_a_tutorial_and_nothing_else(setup):
    with pytest.raises(RulesError, match=r"no lesson called|its own setup"):
        setups.new_state(setup)
