"""The one definition of what a seat may do: listed for views, and checked with reasons for moves.

A refusal depends only on what the mover may know, so it gives nothing away.
"""

from collections.abc import Sequence
from functools import reduce

from gofish.engine.deck import Deck, Family
from gofish.engine.errors import IllegalMove
from gofish.engine.messages import EngineMessage
from gofish.engine.moves import Ask, Claim, Pass
from gofish.engine.state import State
from gofish.engine.values import is_int, shown
from gofish.engine.view import team_of


def legal_moves(state: State, seat: int) -> tuple[Ask | Pass, ...]:
    """Asks by target, then in deck order; then any passes."""
    if state.ending or seat != state.turn:
        return ()
    if not state.held[seat]:
        return tuple(map(Pass, _pass_targets(state, seat)))
    wanted = _askable(state, seat)
    moves: list[Ask | Pass] = []
    for target in state.opponents[seat]:
        if state.held[target]:
            moves += map(state.asks[target].__getitem__, wanted)
    if state.may_pass:
        moves += map(Pass, _pass_targets(state, seat))
    return tuple(moves)


def claimable(state: State, seat: int) -> tuple[str, ...]:
    """The families that a seat in a team game may claim now."""
    if not state.ending and not _why_no_claim(state, seat):
        return state.open_families
    return ()


def check_move(state: State, seat: int, move: object) -> None:
    """Raise IllegalMove unless the move can be played. A foul can be, where the rules allow."""
    if state.ending:
        raise IllegalMove("game-over", EngineMessage("engine-game-over"))
    _check_seat(state, seat)
    if isinstance(move, Ask) and seat == state.turn:
        _check_ask(state, seat, move)
    elif isinstance(move, Claim):
        _check_claim(state, seat, move)
    elif not isinstance(move, Ask | Pass):
        raise IllegalMove("bad-move", f"A move is an Ask, a Claim or a Pass, not {shown(move)}.")
    elif isinstance(move, Pass) and seat == state.turn:
        _check_pass(state, seat, move)
    else:
        raise IllegalMove("not-your-turn", EngineMessage("engine-not-your-turn"))


def is_foul(state: State, seat: int, ask: Ask) -> bool:
    return state.rules.must_hold and state.rules.needed_for(ask.what) not in state.held[seat]


def _askable(state: State, seat: int) -> Sequence[str]:
    if not state.rules.must_hold:
        return state.open_families
    if state.partner_of:
        return [each for each in state.open_families if state.partner_of[each] in state.held[seat]]
    families = filter(state.held[seat].__contains__, state.open_families)
    if state.rules.ask_for == "family":
        return [*families]
    hand = () if state.rules.ask_own else state.hands[seat]
    return [card for each in families for card in state.deck.cards_of[each] if card not in hand]


def _ask_targets(state: State, seat: int) -> list[int]:
    return [other for other in state.opponents[seat] if state.held[other]]


def _pass_targets(state: State, seat: int) -> list[int]:
    if not state.rules.teams:
        return []
    team = range(team_of(seat), state.players, 2)
    mates = [mate for mate in team if mate != seat and state.held[mate]]
    if not state.held[seat] and (opponents := _ask_targets(state, seat)):
        return mates or opponents
    return mates if state.may_pass else []


def _why_no_claim(state: State, seat: int) -> str | None:
    """Only a code, since every view asks."""
    on_turn = seat == state.turn
    if not on_turn and state.rules.claim_when == "own-turn":
        return "not-your-turn"
    if state.held[seat] or (on_turn and not _ask_targets(state, seat)):
        return None
    return "no-cards"


def _check_seat(state: State, seat: object) -> None:
    if not is_int(seat) or not 0 <= seat < state.players:
        raise IllegalMove("no-such-seat", EngineMessage("engine-no-such-seat", seat=shown(seat)))


def _check_ask(state: State, seat: int, ask: Ask) -> None:
    rules, target = state.rules, ask.target
    _check_seat(state, target)
    if not state.held[seat]:
        raise IllegalMove("no-cards", EngineMessage("engine-ask-without-cards"))
    if target == seat:
        raise IllegalMove("ask-yourself", EngineMessage("engine-ask-yourself"))
    if rules.teams and team_of(target) == team_of(seat):
        raise IllegalMove("ask-teammate", EngineMessage("engine-ask-teammate"))
    if not state.held[target]:
        raise IllegalMove("empty-target", EngineMessage("engine-empty-target"))
    family = _family_asked(state, ask.what)
    if ask.what in state.hands[seat] and not rules.ask_own:
        label = state.deck.card(ask.what).label
        raise IllegalMove("already-held", EngineMessage("engine-already-held", card=label))
    needed = state.partner_of[family] if state.partner_of else family
    if needed in state.held[seat] or (rules.must_hold and rules.wrong_ask == "lose-turn"):
        return
    if family not in state.unlaid:
        raise IllegalMove("family-gone", _why_not_for(state.deck.family(family), gone=True))
    if rules.must_hold and state.partner_of:
        raise IllegalMove("not-held", _why_no_partner(state.deck, family))
    if rules.must_hold:
        raise IllegalMove("not-held", _why_not_for(state.deck.family(family), gone=False))


def _why_no_partner(deck: Deck, family: str) -> str:
    asked, partner = deck.family(family).name, deck.family(deck.partner_of[family]).name
    if (total := deck.partners_make) is None:
        return EngineMessage("engine-partner-not-held", asked=asked, partner=partner)
    return EngineMessage(
        "engine-partner-sum-not-held", asked=asked, partner=partner, total=str(total)
    )


def _why_not_for(family: Family, *, gone: bool) -> str:
    if family.plural:
        return EngineMessage(
            "engine-family-gone" if gone else "engine-family-not-held", family=family.plural
        )
    return EngineMessage("engine-word-gone" if gone else "engine-word-not-held", word=family.name)


def _family_asked(state: State, what: object) -> str:
    deck, by_card = state.deck, state.rules.ask_for == "card"
    if isinstance(what, str):
        if what in deck.family_of:
            if by_card:
                return deck.family_of[what]
            raise IllegalMove("ask-for-family", EngineMessage("engine-ask-for-family"))
        if what in deck.cards_of:
            if not by_card:
                return what
            raise IllegalMove("ask-for-card", EngineMessage("engine-ask-for-card"))
        if what in state.rules.cards:
            raise IllegalMove("ask-for-joker", EngineMessage("engine-ask-for-joker"))
    raise IllegalMove("unknown-card", EngineMessage("engine-unknown-card", given=shown(what)))


def _check_pass(state: State, seat: int, move: Pass) -> None:
    _check_seat(state, move.target)
    if not state.rules.teams:
        raise IllegalMove("no-teams", EngineMessage("engine-pass-without-teams"))
    if state.held[seat] and not state.may_pass:
        after_claims = state.rules.after_claim == "team"
        why = EngineMessage("engine-pass-unearned" if after_claims else "engine-pass-with-cards")
        raise IllegalMove("cannot-pass", why)
    targets = _pass_targets(state, seat)
    if not targets and state.held[seat]:
        raise IllegalMove("cannot-pass", EngineMessage("engine-pass-to-nobody"))
    if not targets:
        raise IllegalMove("must-claim", EngineMessage("engine-must-claim"))
    if move.target not in targets:
        to_mate = team_of(targets[0]) == team_of(seat)
        raise IllegalMove(
            "bad-pass",
            EngineMessage("engine-pass-to-teammate" if to_mate else "engine-pass-to-opponent"),
        )


def _check_claim(state: State, seat: int, claim: Claim) -> None:
    deck = state.deck
    if not state.rules.teams:
        raise IllegalMove("no-teams", EngineMessage("engine-claim-without-teams"))
    if code := _why_no_claim(state, seat):
        why = EngineMessage(
            "engine-claim-without-cards" if code == "no-cards" else "engine-claim-off-turn"
        )
        raise IllegalMove(code, why)
    if not isinstance(claim.family, str) or claim.family not in deck.cards_of:
        raise IllegalMove(
            "unknown-card", EngineMessage("engine-unknown-family", given=shown(claim.family))
        )
    name, cards = deck.family(claim.family).name, deck.cards_of[claim.family]
    if claim.family not in state.unlaid:
        raise IllegalMove("already-claimed", EngineMessage("engine-already-claimed", family=name))
    if missing := [deck.card(card).label for card in cards if card not in claim.holders]:
        listed = reduce(_add_to_list, missing)
        raise IllegalMove(
            "claim-incomplete", EngineMessage("engine-claim-incomplete", cards=listed)
        )
    for card, holder in claim.holders.items():
        if card not in cards:
            raise IllegalMove(
                "claim-stray-card",
                EngineMessage("engine-claim-stray-card", given=shown(card), family=name),
            )
        _check_seat(state, holder)
        if team_of(holder) != team_of(seat):
            raise IllegalMove("claim-opponent", EngineMessage("engine-claim-opponent"))


def _add_to_list(cards: str, card: str) -> str:
    return EngineMessage("engine-card-list", cards=cards, card=card)
