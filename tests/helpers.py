"""Stacked deals, whole games and random rules, for every test folder."""

from dataclasses import replace

import pytest
from hypothesis import reject
from hypothesis import strategies as st

from gofish import Ask, Deck, Game, IllegalMove, Rules, RulesError, make_bot
from gofish.bots.bot import next_bot_move
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.presets import CLAIM_RULES
from gofish.engine.rules import CHOICES, choices_for


def stacked(*hands, pond="", preset="classic", first=0, **options):
    """A game in which each seat is dealt the cards listed, such as "7H 7S KD".

    `pond` lists the top of the pond. The other cards lie under it in deck order or, in a game with
    no pond, are dealt in deck order to fill the hands up.
    """
    hands = [hand.split() for hand in hands]
    if Rules.preset(preset, **options).pond:
        options.setdefault("hand_size", len(hands[0]))
    rules = Rules.preset(preset, **options)
    named = {card for hand in hands for card in hand} | set(pond.split())
    rest = [card for card in rules.cards if card not in named]
    dealt = rules.hand_size * len(hands) if rules.pond else len(rules.cards)
    order = [(hands[(first + n) % len(hands)] or rest).pop(0) for n in range(dealt)]
    return Game(rules, len(hands), order=order + pond.split() + rest, first=first)


def ranks(names):
    """A short deck of playing cards, such as ranks("A 2 3")."""
    return Deck("Short", [Rules().deck.family(name) for name in names.split()])


def with_partners(deck):
    """The first family goes with the last, and so on inwards."""
    pairs = zip(deck.families, reversed(deck.families), strict=True)
    return replace(deck, families=[replace(one, partner=other.id) for one, other in pairs])


def ask(game, *asks):
    """Play asks written as "target what", such as "1 7"."""
    for each in asks:
        target, what = each.split()
        game.play(Ask(int(target), what))


def hand(game, seat):
    return " ".join(game.view(seat).hand)


def refusal(game, move, seat=None):
    """The code with which a move is refused, having checked that it changed nothing."""
    before = game.to_json()
    with pytest.raises(IllegalMove) as caught:
        game.play(move, seat)
    assert game.to_json() == before
    return caught.value.code


def steps(game, bots="random", seed=0):
    """Let bots play the game, yielding each (seat, move) before it is made."""
    names = [bots] * game.players if isinstance(bots, str) else bots
    players = {seat: make_bot(name, seed * 8 + seat) for seat, name in enumerate(names)}
    mover = None
    while chosen := next_bot_move(game.view, players, mover):
        yield chosen
        mover, move = chosen
        game.play(move, mover)


def play_out(game, bots="random", seed=0):
    for _ in steps(game, bots, seed):
        pass
    return game


@st.composite
def tables(draw, teams=None, **fixed):
    """(rules, players) for a random legal combination of options."""
    options = {"deck": draw(st.sampled_from(BUILTIN_DECKS))}
    if teams is None:
        teams = not fixed and draw(st.integers(0, 4)) == 4
    names = [name for name in CHOICES if name != "teams" and (teams or name not in CLAIM_RULES)]
    options |= {name: draw(st.sampled_from(choices_for(name, teams=teams))) for name in names}
    options |= fixed
    if teams and not options["deck"].startswith("literature"):
        options["scoring"] = "books"
    if not teams:
        _mend_conflicts(options)
        if options["pond"]:
            options.setdefault("hand_size", draw(st.none() | st.integers(1, 6)))
    players = draw(st.sampled_from([4, 6, 8]) if teams else st.integers(2, 8))
    try:
        rules = Rules.preset("literature" if teams else "classic", **options)
        rules.for_players(players)
    except RulesError:
        reject()
    return rules, players


def _mend_conflicts(options):
    """Most random combinations are refused. Mend the usual causes, to waste fewer examples."""
    if options["ask_for"] == "card":
        options.update(jokers=False, book_size=None, must_hold=True, pair_with="same")
    if options["jokers"]:
        options["pair_with"] = "same"
    if options["deck"] not in ("standard", "no-faces", "ace-to-seven"):
        options["scoring"] = "books"
    if options["pair_with"] == "partner":
        options.update(book_size=2, deck=with_partners(builtin_deck(options["deck"])))


@st.composite
def games(draw, teams=None, **fixed):
    """A freshly dealt game under random legal options."""
    rules, players = draw(tables(teams, **fixed))
    seed, first = draw(st.integers(0, 2**32)), draw(st.integers(0, players - 1))
    return Game(rules, players, seed=seed, first=first)
