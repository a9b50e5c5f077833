from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings

from gofish import Ask, Claim, Game, Rules, hit_chances
from gofish.bots.knowledge.by_card import counting
from gofish.bots.knowledge.by_card.chances import CardBeliefs
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.evidence import Evidence
from gofish.bots.knowledge.by_card.puzzle import Clause, Group, Puzzle, simplified
from gofish.bots.knowledge.by_card.silence import LONG_SILENCE
from gofish.lab.training.decks import plain_deck
from tests.bots.card_enumeration import Worlds
from tests.helpers import ask, games, stacked, steps


def with_pond(families, size, **options):
    return Rules(deck=plain_deck(families, size), ask_for="card", **options)


TINY = {
    "teams": (Rules.preset("literature", deck=plain_deck(3, 3)), 4),
    "teams of three": (Rules.preset("canadian-fish", deck=plain_deck(2, 3)), 6),
    "no pond": (Rules.preset("happy-families", deck=plain_deck(3, 3)), 3),
    "no pond, pairs": (Rules.preset("happy-families", deck=plain_deck(4, 2)), 4),
    "pond": (with_pond(2, 4, hand_size=2), 2),
    "pond, three players": (with_pond(2, 4, hand_size=2), 3),
    "pond, refills": (with_pond(4, 2, hand_size=2), 2),
    "pond, hidden luck": (with_pond(2, 3, hand_size=1, lucky_draw=False, refill="one"), 3),
}


@cache
def enumerated(table):
    """(view, worlds) at each move of a few games: where each card is, in every possible deal."""
    rules, players = TINY[table]
    positions = []
    for seed in range(3):
        game = Game(rules, players, seed=seed)
        worlds = Worlds(game, seed % players)
        for mover, move in steps(game, "random", seed):
            positions.append((game.view(worlds.seat), worlds.holders()))
            worlds.play(move, mover)
    return positions


def share(worlds, holders):
    return sum(holders.items() <= world.items() for world in worlds) / len(worlds)


def same(truth):
    return truth if truth in (0, 1) else pytest.approx(truth)


@pytest.mark.parametrize("table", TINY)
def test_chances_match_enumeration_of_every_deal(table):
    unsure = 0
    for view, worlds in enumerated(table):
        beliefs = CardBeliefs(view)
        for card, seat in product(view.rules.cards, range(view.players)):
            truth = share(worlds, {card: seat})
            assert beliefs.chance(seat, card) == same(truth)
            unsure += 0 < truth < 1
    assert unsure


@pytest.mark.parametrize("table", TINY)
def test_fitted_chances_are_close_and_just_as_certain(table, monkeypatch):
    monkeypatch.setattr(counting, "_MOST_STATES", 1)
    gaps = []
    for view, worlds in enumerated(table):
        beliefs = CardBeliefs(view)
        for card, seat in product(view.rules.cards, range(view.players)):
            truth, chance = share(worlds, {card: seat}), beliefs.chance(seat, card)
            if truth in (0, 1):
                assert chance == truth
            else:
                assert 0 < chance < 1
                gaps.append(abs(chance - truth))
    assert sum(gaps) / len(gaps) < 0.04


@pytest.mark.parametrize("table", ["teams", "teams of three"])
def test_claim_chances_match_enumeration(table):
    for view, worlds in enumerated(table)[::3]:
        beliefs, sure = CardBeliefs(view), []
        for family in view.open_families:
            cards = view.rules.deck.cards_of[family]
            team = range(view.seat % 2, view.players, 2)
            ways = [dict(zip(cards, seats, strict=True)) for seats in product(team, repeat=3)]
            truths = [share(worlds, holders) for holders in ways]
            for holders, truth in zip(ways, truths, strict=True):
                assert beliefs.claim_chance(Claim(family, holders)) == same(truth)
                sure += [Claim(family, holders)] * (truth == 1)
            guess = beliefs.likeliest_claim(view.seat, family)
            assert dict(guess.holders) in ways
            assert share(worlds, guess.holders) >= max(truths) / 2
        assert list(beliefs.sure_claims(view.seat, view.open_families)) == sure


@settings(max_examples=8)
@given(games(ask_for="card") | games(teams=True))
def test_certainties_are_true_and_include_every_deduction(game):
    evidence, deduction = Evidence(game.view(0)), Deduction(game.view(0))
    for number, _ in enumerate(steps(game, "regular")):
        if number % 25:
            continue
        view = game.view(0)
        deduction.update(view)
        beliefs, recent = CardBeliefs(view, evidence), CardBeliefs(view.since_last_ask())
        for seat in range(game.players):
            hand = game.view(seat).hand
            chances = {card: beliefs.chance(seat, card) for card in game.rules.cards}
            assert sum(chances.values()) == pytest.approx(len(hand), abs=0.2)
            for card, chance in chances.items():
                assert chance != (card not in hand)
                assert chance == 0 or deduction.may_hold(seat, card)
                assert chance == 1 or deduction.holder(card) != seat
            assert all(recent.may_hold(seat, card) for card in hand)


def test_a_fresh_deal_spreads_each_card_evenly():
    view = Game(Rules.preset("literature"), seed=1).view(0)
    assert hit_chances(view) == dict.fromkeys(view.legal_moves, pytest.approx(1 / 5))


def test_a_denied_card_can_have_come_only_with_a_later_draw():
    game = stacked("AC 2C 3C", "4C 5C 6C", pond="7C 8C", ask_for="card")
    ask(game, "1 AD")
    assert CardBeliefs(game.view(0)).chance(1, "AD") == 0
    ask(game, "0 4D")
    chances = hit_chances(game.view(0))
    assert 0 < chances[Ask(1, "AD")] < chances[Ask(1, "AH")] / 2


@pytest.mark.parametrize("most_states", [1, 10**4])
def test_only_a_long_silence_tells_against_holding_a_family(most_states, monkeypatch):
    monkeypatch.setattr(counting, "_MOST_STATES", most_states)
    hands = "f0c0 f1c0 f2c0", "f0c1 f1c1 f3c0", "f0c2 f2c1 f3c1", "f1c2 f2c2 f3c2"
    game = stacked(*hands, preset="happy-families", deck=plain_deck(5, 3))
    chances = []
    for _ in range(LONG_SILENCE):
        ask(game, "1 f0c2", "0 f0c2")
        chances.append(CardBeliefs(game.view(3)).chance(0, "f1c0"))
    assert chances[:-1] == [chances[0]] * (LONG_SILENCE - 1)
    assert 0 < chances[-1] < chances[0]


def test_a_foul_shows_that_a_hand_lacks_the_family():
    game = stacked("AC 2C", "3C 4C", ask_for="card", wrong_ask="lose-turn")
    ask(game, "1 3D")
    chances = hit_chances(game.view(1))
    assert chances[Ask(0, "3H")] == 0 < chances[Ask(0, "4H")]


def test_an_onlooker_has_beliefs_but_no_asks():
    game = Game(Rules.preset("literature"), seed=1)
    assert CardBeliefs(game.view(None)).chance(3, "2C") == pytest.approx(1 / 6)
    assert hit_chances(game.view(None)) == {}


def test_the_largest_deck_has_chances_that_fill_each_hand():
    game = Game(with_pond(200, 6), 3, seed=2)
    for number, _ in enumerate(steps(game, "random")):
        if number == 150:
            break
    beliefs = CardBeliefs(game.view(0))
    total = sum(beliefs.chance(1, card) for card in game.rules.cards)
    assert total == pytest.approx(len(game.view(1).hand), abs=0.1)


def test_a_foul_says_nothing_of_a_card_that_was_given_away():
    game = stacked("AC 2C", "AD 3C", "2D 3D", pond="4C", ask_for="card", wrong_ask="lose-turn")
    ask(game, "1 AD", "1 AH", "0 AS")
    assert CardBeliefs(game.view(2)).chance(1, "AS") == 0


def test_three_asks_that_two_cards_cannot_explain_are_a_contradiction():
    clauses = (
        Clause(frozenset("ab"), 0b001),
        Clause(frozenset("a"), 0b010),
        Clause(frozenset("b"), 0b100),
    )
    options = dict.fromkeys("ab", 0b111)
    assert simplified(Puzzle(options, (2, 2, 2), (Group(("a", "b"), clauses),))) is None
