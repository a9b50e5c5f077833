"""Which move a hint advises: the plain good one, unless a subtler one is better for a reason that
can be told. `benchmarks/coach.py` measures what that costs."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from gofish.bots.expert import Expert
from gofish.coach.clues import card_beliefs, could_take, family_asked, own_cards
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import HandsOver, Reason, TakenBack, WouldShow
from gofish.engine.events import AskEvent
from gofish.engine.moves import Ask, Claim, Move, Pass
from gofish.engine.view import View, team_of

_PLAIN_SHARE = 0.5  # of the best chance of a hit
_CLEARLY_BETTER = 4  # in the network's scores: it is over 50 times as keen


class Choice(NamedTuple):
    """For an ask that needs defending, `drawbacks` say what is wrong with a plainer one."""

    move: Move
    drawbacks: tuple[Reason, ...] = ()


def choose(view: View, ledger: Ledger, chances: Mapping[Ask, float]) -> Choice | None:
    """It makes no sure miss while an ask can hit, and passes over a sure hit only for a sure claim,
    or where anyone could take the cards back. The review's findings rely on that.
    """
    chances = _without_repeats(view, chances)
    sure = [ask for ask, chance in chances.items() if chance == 1]
    if point := _sure_point(view, ledger, sure):
        return Choice(point)
    if view.seat != view.turn:
        return None
    regrets = Expert(0, human_partner=True).prospects(view).regrets

    def best_first(asks: Iterable[Ask]) -> list[Ask]:
        # Of two that are level, the expert lists first the one that signals to a partner.
        order = {move: place for place, move in enumerate(regrets)}
        return sorted(asks, key=lambda a: (regrets.get(a, inf), order.get(a, 0), -chances[a]))

    hopeful = best_first(ask for ask in chances if 0 < chances[ask] < 1)
    if sure:
        hit = best_first(sure)[0]
        if hopeful and not view.rules.must_hold:
            other = _choose_ask(view, ledger, hopeful, chances, regrets).move
            if _is_clearly_better(regrets, other, hit):
                return Choice(other, (TakenBack(hit.target, hit.what),))
        return Choice(hit)
    favourite = min(regrets, key=regrets.__getitem__)
    if not hopeful or isinstance(favourite, Claim) or _is_a_clear_pass(view, ledger, favourite):
        return Choice(favourite)
    # The expert narrows its asks to keep a game from stalling.
    hopeful = [ask for ask in hopeful if ask in regrets] or hopeful
    return _choose_ask(view, ledger, hopeful, chances, regrets)


def _without_repeats(view: View, chances: Mapping[Ask, float]) -> Mapping[Ask, float]:
    """With one opponent, leave the family that has just missed, unless it is sure or alone can hit.

    Repeating it baffles a learner, and wins no more often.
    """
    if view.players > 2 or view.rules.ask_for != "family" or not view.rules.must_hold:
        return chances
    own = [each for each in view.events if isinstance(each, AskEvent) and each.seat == view.seat]
    missed = own[-1].what if own and not own[-1].cards else None
    others = {ask: chance for ask, chance in chances.items() if ask.what != missed or chance == 1}
    return others if any(others.values()) else chances


def _choose_ask(
    view: View,
    ledger: Ledger,
    asks: list[Ask],
    chances: Mapping[Ask, float],
    regrets: Mapping[Move, float],
) -> Choice:
    """`asks` are best first. A plain one is fairly likely to hit, or for the longest family."""
    held = {ask: own_cards(view, ledger, ask).count for ask in asks}
    likeliest, longest = max(asks, key=chances.__getitem__), max(2, *held.values())
    likely = [ask for ask in asks if chances[ask] >= chances[likeliest] * _PLAIN_SHARE]
    plain = next(ask for ask in asks if ask in likely or held[ask] == longest)
    for ask in asks:
        if not _is_clearly_better(regrets, ask, plain):
            break
        if drawbacks := _escaped(view, ledger, ask, plain, chances[plain]):
            return Choice(ask, drawbacks)
    if plain in likely or not _is_clearly_better(regrets, plain, likeliest):
        return Choice(plain)
    return Choice(plain, _escaped(view, ledger, plain, likeliest, chances[likeliest]))


def _sure_point(view: View, ledger: Ledger, sure_hits: list[Ask]) -> Move | None:
    """A point for certain. The expert may put one off, but a hint shouldn't risk losing it."""
    if view.rules.teams:
        assert view.seat is not None
        return next(card_beliefs(view).sure_claims(view.seat, view.claimable), None)
    books = [ask for ask in sure_hits if own_cards(view, ledger, ask).makes_book]
    return max(books, key=lambda ask: view.rules.points(family_asked(view, ask)), default=None)


def _is_clearly_better(regrets: Mapping[Move, float], move: Move, other: Move) -> bool:
    return regrets.get(other, 0) - regrets.get(move, inf) >= _CLEARLY_BETTER


def _is_a_clear_pass(view: View, ledger: Ledger, move: Move) -> bool:
    return isinstance(move, Pass) and could_take(view, ledger, move.target) is not None


def _escaped(view: View, ledger: Ledger, ask: Ask, plain: Ask, chance: float) -> tuple[Reason, ...]:
    """What the plain ask would bring about, and this one would not."""
    rules, seat = view.rules, view.turn
    shown, secret = rules.needed_for(ask.what), rules.needed_for(plain.what)
    if rules.must_hold and ledger.holds(seat, shown) and not ledger.holds(seat, secret):
        # A lone card isn't worth a poor ask to hide.
        is_lone = own_cards(view, ledger, plain).count < 2
        return () if is_lone else (WouldShow(plain.target, plain.what, chance, secret),)
    if rules.after_miss != "asked" or view.pond_size:
        return ()
    ours = range(team_of(seat), view.players, 2) if rules.teams else [seat]
    threat = could_take(view, ledger, plain.target, ours)
    if threat and not could_take(view, ledger, ask.target, ours):
        return HandsOver(plain.target, plain.what, chance), threat
    return ()
