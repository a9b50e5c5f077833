"""Checks each of the coach's reasons against the real cards and the events that it cites."""

import pytest

from gofish import Ask, Game, IllegalMove, hit_chances
from gofish.coach.reasons import Exposed
from gofish.engine.events import AskEvent, BookEvent, DrawEvent, FoulEvent

NAMES = ["Ana", "Sam", "Lee", "Kim", "Joe", "Max", "Eva", "Tom"]


def held(game, seat, what):
    """The cards of a family that a seat really holds, or the one card."""
    matching = game.rules.deck.cards_of.get(what, (what,))
    return [card for card in game.view(seat).hand if card in matching]


def family_of(game, what):
    return game.rules.deck.family_of.get(what, what)


def at_move(game, count):
    """The game as it stood after that many moves."""
    earlier = Game(game.rules, game.players, order=game.order, first=game.first)
    for seat, move, _ in game.moves[:count]:
        earlier.play(move, seat)
    return earlier


def check(game, move, reason):
    """Assert a reason given for a move in the game's present position."""
    CHECKS[reason.kind](game, move, reason)


def _events_after(game, index):
    return game.view(None).events[index + 1 :]


def _holds(game, move, fact):
    assert len(held(game, fact.seat, fact.family)) >= fact.count >= 1
    if fact.source == "deduced":
        return
    event = game.view(None).events[fact.event]
    assert event.seat == fact.seat
    if fact.source == "fished":
        assert event.shown
        assert family_of(game, event.cards[0]) == fact.family
    else:
        assert isinstance(event, AskEvent)
        won = fact.source == "won"
        shown = family_of(game, event.what) if won else game.rules.needed_for(event.what)
        assert shown == fact.family
        assert bool(event.cards) == won
    for later in _events_after(game, fact.event):
        if isinstance(later, AskEvent) and later.cards and later.target == fact.seat:
            assert family_of(game, later.what) != fact.family, "some were given away"


def _has_cards(game, move, fact):
    for card in fact.cards:
        assert held(game, fact.seat, card)
        if fact.source != "deduced":
            shown = [e for e in game.view(None).events if card in getattr(e, "cards", ())]
            assert shown[-1].seat == fact.seat
            assert isinstance(shown[-1], AskEvent if fact.source == "won" else DrawEvent)


def _lacks(game, move, fact):
    if not fact.drawn:
        assert not held(game, fact.seat, fact.what)
    if fact.source == "deduced":
        return
    event = game.view(None).events[fact.event]
    assert isinstance(event, FoulEvent if fact.source == "foul" else AskEvent)
    assert fact.what in (event.what, family_of(game, event.what))
    if fact.source in ("denied", "gave"):
        assert (event.target, bool(event.cards)) == (fact.seat, fact.source == "gave")
    else:
        assert event.seat == fact.seat
    draws = [e for e in _events_after(game, fact.event) if isinstance(e, DrawEvent)]
    assert fact.drawn == sum(e.count for e in draws if e.seat == fact.seat and not e.shown)


def _own(game, move, reason):
    assert len(held(game, reason.seat, reason.family)) == reason.count
    if reason.makes_book and held(game, move.target, move.what):
        after = at_move(game, game.move_count)
        after.play(move)
        books = _events_after(after, len(game.view(None).events))
        assert (reason.seat, reason.family) in [
            (book.seat, family_of(game, card))
            for book in books
            if isinstance(book, BookEvent)
            for card in book.cards
        ]


def _longest(game, move, reason):
    counts = [len(held(game, reason.seat, family)) for family in game.rules.deck.cards_of]
    assert len(held(game, reason.seat, reason.family)) == reason.count == max(counts) > 1


def _draws(game, move, reason):
    assert game.view(None).pond_size
    if reason.quiet:
        assert game.rules.ask_for == "family"
        _exposed(game, move, Exposed(reason.seat, game.rules.needed_for(move.what)))


def _draws_book(game, move, reason):
    assert len(held(game, game.turn, reason.family)) == game.rules.cards_per_book - 1
    assert 0 < reason.chance <= 1
    if game.players == 2 and not held(game, move.target, move.what):
        pond = game.order[-game.view(None).pond_size :]
        finishers = [card for card in pond if family_of(game, card) == reason.family]
        assert reason.chance == pytest.approx(len(finishers) / len(pond))


def _exposed(game, move, reason):
    assert held(game, reason.seat, reason.family)
    assert any(
        isinstance(event, AskEvent)
        and event.seat == reason.seat
        and reason.family in (event.what, game.rules.needed_for(event.what))
        for event in game.view(None).events
    )


def _chance(game, move, reason):
    chances = hit_chances(game.view(game.turn))
    assert reason.chance == chances[Ask(reason.target, reason.what)]
    assert not reason.likeliest or reason.chance == max(chances.values())
    if reason.chance in (0, 1):
        assert bool(held(game, reason.target, reason.what)) == bool(reason.chance)


def _other_ask(game, move, reason):
    other = Ask(reason.target, reason.what)
    assert other != move
    assert hit_chances(game.view(game.turn))[other] == getattr(reason, "chance", 1)
    after = game.copy()
    after.play(other)
    return after


def _would_show(game, move, reason):
    _other_ask(game, move, reason)
    assert game.rules.must_hold
    assert reason.family == game.rules.needed_for(reason.what) != game.rules.needed_for(move.what)
    assert len(held(game, game.turn, reason.family)) > 1


def _hands_over(game, move, reason):
    after = _other_ask(game, move, reason)
    assert reason.target != move.target
    assert held(game, reason.target, reason.what) or after.turn == reason.target


def _taken_back(game, move, reason):
    _other_ask(game, move, reason)
    assert held(game, reason.target, reason.what)
    assert not game.rules.must_hold


def _could_take(game, move, reason):
    step = 2 if game.rules.teams else game.players
    rivals = [seat for seat in range(game.players) if (seat - reason.seat) % step]
    assert reason.cards
    for card in reason.cards:
        assert held(game, reason.seat, family_of(game, card))
        assert any(held(game, seat, card) for seat in rivals)


def _no_hit(game, move, reason):
    asks = [each for each in game.view(reason.seat).legal_moves if isinstance(each, Ask)]
    assert not any(held(game, ask.target, ask.what) for ask in asks)


def _signal(game, move, reason):
    assert not game.rules.ask_own, "it could be a bluff"
    assert not held(game, reason.seat, reason.card)
    assert held(game, reason.seat, family_of(game, reason.card))


def _bluff(game, move, reason):
    assert game.rules.ask_own
    assert held(game, reason.seat, move.what)


def _lucky_draw(game, move, reason):
    assert game.rules.lucky_draw
    assert reason.pond == game.view(None).pond_size > 0


def _sure_claim(game, move, reason):
    assert move.family == reason.family
    assert all(held(game, seat, card) for card, seat in move.holders.items())


def _guess(game, move, reason):
    assert reason.cards
    assert all(held(game, s, card) for card, s in move.holders.items() if card not in reason.cards)
    assert reason.forced == (not game.view(reason.seat).legal_moves)


def _hand_size(game, move, reason):
    assert len(game.view(reason.seat).hand) == reason.count


CHECKS = {
    "holds": _holds,
    "has-cards": _has_cards,
    "lacks": _lacks,
    "own": _own,
    "longest": _longest,
    "draws": _draws,
    "draws-book": _draws_book,
    "exposed": _exposed,
    "chance": _chance,
    "would-show": _would_show,
    "hands-over": _hands_over,
    "taken-back": _taken_back,
    "could-take": _could_take,
    "no-hit": _no_hit,
    "signal": _signal,
    "bluff": _bluff,
    "lucky-draw": _lucky_draw,
    "sure-claim": _sure_claim,
    "guess": _guess,
    "hand-size": _hand_size,
}


def twin(game, seat, rng, tries=12):
    """A game that looks the same from a seat, with two cards that it hasn't seen swapped."""
    view = game.view(seat)
    seen = {card for event in view.events for card in getattr(event, "cards", ())}
    seen |= {card for event in view.events for card in getattr(event, "actual", ())}
    unseen = [place for place, card in enumerate(game.order) if card not in seen]
    hands = [game.view(each).hand for each in range(game.players)]
    for _ in range(tries if len(unseen) > 1 else 0):
        order = list(game.order)
        one, other = rng.sample(unseen, 2)
        order[one], order[other] = order[other], order[one]
        double = Game(game.rules, game.players, order=order, first=game.first)
        try:
            for mover, move, _ in game.moves:
                double.play(move, mover)
        except IllegalMove:
            continue
        differs = hands != [double.view(each).hand for each in range(game.players)]
        if differs and double.view(seat) == view:
            return double
    return None
