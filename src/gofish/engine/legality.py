"""The one definition of what a seat may do: listed for views, and checked with reasons for moves.

A refusal depends only on what the mover may know, so it gives nothing away.
"""

from collections.abc import Sequence

from gofish.engine.errors import IllegalMove
from gofish.engine.moves import Ask, Claim, Pass
from gofish.engine.state import State
from gofish.engine.values import is_int, shown
from gofish.engine.view import team_of


def legal_moves(state: State, seat: int) -> tuple[Ask | Pass, ...]:
    """Asks by target, then in deck order; or the passes of an empty hand."""
    if state.ending or seat != state.turn:
        return ()
    if not state.held[seat]:
        return tuple(map(Pass, _pass_targets(state, seat)))
    wanted = _askable(state, seat)
    moves: list[Ask] = []
    for target in state.opponents[seat]:
        if state.held[target]:
            moves += map(state.asks[target].__getitem__, wanted)
    return tuple(moves)


def claimable(state: State, seat: int) -> tuple[str, ...]:
    """The families that a seat in a team game may claim now."""
    if not state.ending and not _why_no_claim(state, seat):
        return state.open_families
    return ()


def check_move(state: State, seat: int, move: object) -> None:
    """Raise IllegalMove unless the move can be played. A foul can be, where the rules allow."""
    if state.ending:
        raise IllegalMove("game-over", "The game is over.")
    if _is_ordinary_ask(state, seat, move):
        return
    _check_seat(state, seat)
    if isinstance(move, Claim):
        _check_claim(state, seat, move)
    elif not isinstance(move, Ask | Pass):
        raise IllegalMove("bad-move", f"A move is an Ask, a Claim or a Pass, not {shown(move)}.")
    elif seat != state.turn:
        raise IllegalMove("not-your-turn", "It isn't your turn.")
    elif isinstance(move, Ask):
        _check_ask(state, seat, move)
    else:
        _check_pass(state, seat, move)


def is_foul(state: State, seat: int, ask: Ask) -> bool:
    family = state.deck.family_of.get(ask.what, ask.what)
    return state.rules.must_hold and family not in state.held[seat]


def _is_ordinary_ask(state: State, seat: int, move: object) -> bool:
    """The commonest legal move, told at a glance. Anything else gets the full checks."""
    return (
        type(move) is Ask
        and seat is state.turn
        and state.rules.ask_for == "family"
        and type(move.target) is int
        and type(move.what) is str
        and move.what in state.held[seat]
        and move.target in state.opponents[seat]
        and bool(state.held[move.target])
    )


def _askable(state: State, seat: int) -> Sequence[str]:
    if not state.rules.must_hold:
        return state.open_families
    families = filter(state.held[seat].__contains__, state.open_families)
    if state.rules.ask_for == "family":
        return [*families]
    hand = state.hands[seat]
    return [card for each in families for card in state.deck.cards_of[each] if card not in hand]


def _ask_targets(state: State, seat: int) -> list[int]:
    return [other for other in state.opponents[seat] if state.held[other]]


def _pass_targets(state: State, seat: int) -> list[int]:
    opponents = _ask_targets(state, seat)
    if not state.rules.teams or state.held[seat] or not opponents:
        return []
    return [
        mate for mate in range(team_of(seat), state.players, 2) if state.held[mate]
    ] or opponents


def _why_no_claim(state: State, seat: int) -> tuple[str, str] | None:
    on_turn = seat == state.turn
    if not on_turn and state.rules.claim_when == "own-turn":
        return "not-your-turn", "In this game you can claim only on your turn."
    if state.held[seat] or (on_turn and not _ask_targets(state, seat)):
        return None
    return "no-cards", "You have no cards, so you can't claim."


def _check_seat(state: State, seat: object) -> None:
    if not is_int(seat) or not 0 <= seat < state.players:
        raise IllegalMove("no-such-seat", f"There is no seat {shown(seat)} at this table.")


def _check_ask(state: State, seat: int, ask: Ask) -> None:
    rules, target = state.rules, ask.target
    _check_seat(state, target)
    if not state.held[seat]:
        raise IllegalMove("no-cards", "You have no cards, so you can't ask.")
    if target == seat:
        raise IllegalMove("ask-yourself", "You can't ask yourself.")
    if rules.teams and team_of(target) == team_of(seat):
        raise IllegalMove("ask-teammate", "You can ask only an opponent, not a teammate.")
    if not state.held[target]:
        raise IllegalMove("empty-target", "That player has no cards to ask for.")
    family = _family_asked(state, ask.what)
    if ask.what in state.hands[seat]:
        label = state.deck.card(ask.what).label
        raise IllegalMove("already-held", f"You hold that card ({label}). Ask for one you lack.")
    if family in state.held[seat] or (rules.must_hold and rules.wrong_ask == "lose-turn"):
        return
    described = state.deck.family(family)
    name = described.plural or f"“{described.name}” cards"
    if family not in state.unlaid:
        raise IllegalMove("family-gone", f"All the {name} are out of play.")
    if rules.must_hold:
        raise IllegalMove("not-held", f"You hold no {name}, so you can't ask for them.")


def _family_asked(state: State, what: object) -> str:
    deck, by_card = state.deck, state.rules.ask_for == "card"
    if isinstance(what, str):
        if what in deck.family_of:
            if by_card:
                return deck.family_of[what]
            raise IllegalMove("ask-for-family", "In this game you ask for a family, not one card.")
        if what in deck.cards_of:
            if not by_card:
                return what
            raise IllegalMove("ask-for-card", "In this game you ask for one card, not a family.")
        if what in state.rules.cards:
            raise IllegalMove("ask-for-joker", "Wild jokers can't be asked for.")
    raise IllegalMove("unknown-card", f"There is no card or family {shown(what)} in this deck.")


def _check_pass(state: State, seat: int, move: Pass) -> None:
    _check_seat(state, move.target)
    if not state.rules.teams:
        raise IllegalMove("no-teams", "Only team games have passing.")
    if state.held[seat]:
        raise IllegalMove("cannot-pass", "You can pass only when you have no cards.")
    targets = _pass_targets(state, seat)
    if not targets:
        raise IllegalMove("must-claim", "The other team has no cards, so you must claim the rest.")
    if move.target not in targets:
        whom = "a teammate" if team_of(targets[0]) == team_of(seat) else "an opponent"
        raise IllegalMove("bad-pass", f"You must pass to {whom} who has cards.")


def _check_claim(state: State, seat: int, claim: Claim) -> None:
    deck = state.deck
    if not state.rules.teams:
        raise IllegalMove("no-teams", "Only team games have claims: here books lay themselves.")
    if refusal := _why_no_claim(state, seat):
        raise IllegalMove(*refusal)
    if not isinstance(claim.family, str) or claim.family not in deck.cards_of:
        raise IllegalMove("unknown-card", f"There is no family {shown(claim.family)} in this deck.")
    name, cards = deck.family(claim.family).name, deck.cards_of[claim.family]
    if claim.family not in state.unlaid:
        raise IllegalMove("already-claimed", f"That family ({name}) has already been claimed.")
    if missing := [deck.card(card).label for card in cards if card not in claim.holders]:
        raise IllegalMove("claim-incomplete", f"The claim names nobody for: {', '.join(missing)}.")
    for card, holder in claim.holders.items():
        if card not in cards:
            raise IllegalMove("claim-stray-card", f"{shown(card)} isn't of that family ({name}).")
        _check_seat(state, holder)
        if team_of(holder) != team_of(seat):
            raise IllegalMove("claim-opponent", "A claim can name only players on your own team.")
