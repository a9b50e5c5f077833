"""The rules, the menus and the engine's refusals come wholly from the catalogues."""

import json
import pickle
import random
import subprocess
import sys
from itertools import product

import pytest

from gofish import Ask, Card, Claim, Deck, Family, Game, GoFishError, Pass, Rules, make_bot
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.presets import PRESETS
from gofish.engine.rules import CHOICES, OPTIONS, spelled
from gofish.table.catalogue import catalogue, player_counts
from gofish.text.explain import explain, title
from gofish.text.illegal import check_worded
from gofish.text.messages import ENGLISH
from gofish.text.naming import check_name
from tests.helpers import with_partners
from tests.pseudo import PSEUDO_LANGUAGE, plain_words

TYPED = (*OPTIONS, *PRESETS, *BUILTIN_DECKS, *(spelled(v) for vs in CHOICES.values() for v in vs))
# Its words have no letters to be mistaken for English.
OWN = Deck(
    "1",
    [Family(f"{n}", f"{n}", [Card(f"{n}.{m}", f"{n}.{m}") for m in range(3)]) for n in range(9)],
)
OPPOSITES = Deck("2", [Family(n, n, [Card(f"{n}1", n), Card(f"{n}2", n)]) for n in "<>"])


def mixes(count):
    """Rules that can be played, and the refusals of those that can't."""
    rng = random.Random(0)
    choices = CHOICES | {"deck": (*BUILTIN_DECKS, OWN), "hand_size": (1, 2, 30)}
    for _ in range(count):
        changed = {
            name: rng.choice(choices[name]) for name in rng.sample(OPTIONS, rng.randrange(5))
        }
        try:
            yield Rules.preset(rng.choice(list(PRESETS)), **changed)
        except GoFishError as error:
            yield error


def refusal_of(attempt, *args):
    try:
        attempt(*args)
    except GoFishError as error:
        return error
    return None


def plain_in(error, *own):
    """As it would come back from a worker process."""
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.code, copy.message) == (error.code, error.message)
    return plain_words(PSEUDO_LANGUAGE.say(copy.message), *own)


def test_every_sentence_of_the_rules_is_a_message():
    said = set()
    rare = [
        Rules(ending="first-out", refill="one"),
        Rules.preset("make-ten", deck=with_partners(OPPOSITES)),
    ]
    for rules in (*mixes(1500), *rare):
        if isinstance(rules, Rules):
            said.add(title(rules))
            for players in (None, *player_counts(rules)[:1]):
                for heading, sentences in explain(rules, players):
                    said |= {heading, *sentences}
    assert plain_words(" ".join(map(PSEUDO_LANGUAGE.say, said))) == []
    ids = {id for id in ENGLISH.sources if id.startswith("rule-")}
    assert ids - {each.id for each in said} == {"rule-unit"}


def test_the_menus_are_messages():
    offered = PSEUDO_LANGUAGE.worded(catalogue())
    values = [value for option in offered["options"] for value in option["values"]]
    for each in (*offered["presets"], *offered["options"], *values, *offered["bots"]):
        words = " ".join(each.get(key, "") for key in ("title", "label", "summary"))
        assert words.strip()
        assert plain_words(words) == []


def test_rules_that_clash_are_refused_in_messages():
    errors = [each for each in mixes(1500) if isinstance(each, GoFishError)]
    playable = [each for each in mixes(100) if isinstance(each, Rules)]
    errors += [refusal_of(rules.for_players, n) for rules, n in product(playable, (1, 3, 8))]
    for error in filter(None, errors):
        names_any = error.message.id in ("engine-teams-need", "engine-needs-teams")
        assert plain_in(error, *(TYPED if names_any else ())) == []


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: Rules.preset("?"),
        lambda: Rules.preset(deck="?"),
        lambda: Rules.preset(x=1),
        lambda: Rules.preset(pond=1),
        lambda: Rules.preset(ending=1),
        lambda: Rules.preset(hand_size=0),
        lambda: make_bot("?"),
        lambda: check_name(" "),
        lambda: check_name("x" * 99),
        lambda: check_name("x\x07"),
        lambda: Game.from_json("{"),
        lambda: Game.from_json("[]"),
    ],
)
def test_a_wrong_name_or_file_is_refused_in_a_message(attempt):
    assert (
        plain_in(refusal_of(attempt), *TYPED, "random gentle beginner regular expert", "x07") == []
    )


@pytest.mark.parametrize(
    "rules",
    [
        *map(Rules.preset, PRESETS),
        Rules(deck=OWN),
        Rules.preset("literature", deck="animals"),
        Rules.preset("literature", deck="happy-families"),
    ],
    ids=title,
)
def test_illegal_moves_name_their_cards_in_the_readers_language(rules):
    game, deck, errors = Game(rules, 4, seed=1), rules.deck, {}
    bots = [make_bot("regular", seat) for seat in range(4)]
    moves = [Ask(seat, what) for seat in (0, 1, 2) for what in (*deck.cards_of, *rules.cards, "?")]
    moves += [*map(Pass, range(5)), Claim("?", {})]
    for family, cards in deck.cards_of.items():
        holders = dict.fromkeys(cards, 0)
        moves += [Claim(family, each) for each in ({}, holders, holders | {"?": 0})]
    rng = random.Random(0)
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        for move, seat in product(rng.sample(moves, 8), (game.turn, 0)):
            if error := refusal_of(check_worded, game, move, seat):
                errors[error.message] = error
                assert refusal_of(game.check, move, seat).args == error.args
    books = [card.label for family in builtin_deck("authors").families for card in family.cards]
    for error in errors.values():
        assert plain_in(error, *(books if deck.id == "authors" else ())) == []


def damaged(data):
    """Copies with one part missing or wrong."""
    yield from (None, 0, 99, "", "?" * 200, "\x07", [], [0] * 9)
    if isinstance(data, dict):
        for key, value in data.items():
            yield {other: data[other] for other in data if other != key}
            yield from (data | {key: each} for each in damaged(value))
    elif isinstance(data, list) and data:
        yield from (data[1:], data[:1] + data)
        yield from ([each, *data[1:]] for each in damaged(data[0]))


def test_a_damaged_record_or_deck_is_refused_in_a_message():
    game = Game(Rules(deck=OWN), seed=1)
    game.play(game.view(0).legal_moves[0])
    record, ids = json.loads(game.to_json()), set()
    for copy in damaged(record):
        error = refusal_of(Game.from_json, json.dumps(copy))
        # These two describe JSON, to whoever wrote it.
        if error and error.code != "bad-meta" and "unreadable-move" not in error.message.id:
            assert plain_in(error, *record, *TYPED, "None x07") == []
            ids.add(error.message.args.get("reason", error.message).id)
    assert len(ids) > 25


def test_the_engine_refuses_without_loading_a_library():
    script = (
        "import sys, gofish\n"
        "try: gofish.Rules.preset('little-fish', scoring='tournament')\n"
        "except gofish.RulesError as error: print(error)\n"
        "assert not {'fluent', 'babel'} & set(sys.modules)"
    )
    assert b"Sea" in subprocess.check_output([sys.executable, "-X", "utf8", "-c", script])
