"""Claims that bots leave to a person on their team.

A bot chooses its claim as ever, and the table sets that aside and tells everyone the family, which
is less than the claim would have told. The opponents hold none of its cards, so none can move, and
the claim stays right. It is made as it was left if the person calls for it, or can't make it.
"""

from dataclasses import replace

from gofish.bots import BOTS
from gofish.bots.bot import honest_asks
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.public import PublicPlay
from gofish.engine.moves import Claim, Move, Pass
from gofish.engine.view import View, team_of
from gofish.table.edit import Edit
from gofish.table.state import LeftClaim, State, TableError
from gofish.text.cards import family_label
from gofish.text.messages import Message
from gofish.wire import table as wire

_MOST_MISSES, _MOST_IDLE_ASKS = 30, 200  # play has stopped moving by then


def waiting(state: State) -> list[LeftClaim]:
    if not state.left_claims or state.status != "playing":
        return []
    unclaimed = state.game_in_play().view(None).open_families
    return [each for each in state.left_claims if each.family in unclaimed]


def told(state: State) -> list[wire.LeftClaim]:
    """The holders are for the person to work out."""
    return [
        {"seat": seat, "family": family, "text": _announcement(state, seat, family)}
        for seat, family, _ in waiting(state)
    ]


def view_for_bot(state: State, seat: int) -> View:
    """Its own view, less the claims that its team has left."""
    view, left = state.game_in_play().view(seat), _left_by_team(state, seat)
    if not left or state.bots[seat] not in BOTS or _due(state, view):
        return view
    return replace(view, claimable=tuple(each for each in view.claimable if each not in left))


def steered(state: State, seat: int, move: Move | None) -> Move | None:
    """What a bot does in place of its move: a claim that can wait no longer, or a pass for one."""
    if not _left_by_team(state, seat) or state.bots[seat] not in BOTS:
        return move
    view = state.game_in_play().view(seat)
    passes = (Pass(person) for person in _claimers(state, view) if isinstance(move, Pass))
    return _due(state, view) or next((each for each in passes if each in view.legal_moves), move)


def is_left(state: State, seat: int, claim: Claim) -> bool:
    """Whether a bot that has chosen this claim leaves it. A user's own bot plays as written."""
    if not state.settings["leave_claims"] or state.bots[seat] not in BOTS:
        return False
    view = state.game_in_play().view(seat)
    if claim.family in _left_by_team(state, seat) or _must_claim(view):
        return False
    return _can_wait(state, view) and claim in Deduction(view).sure_claims(seat, [claim.family])


def leave(edit: Edit, seat: int, claim: Claim) -> None:
    edit.state.left_claims += (LeftClaim(seat, claim.family, dict(claim.holders)),)


def left_to(state: State, seat: int, family: str) -> LeftClaim:
    if left := _left_by_team(state, seat).get(family):
        return left
    raise TableError("not-left", Message("left-claim-none"))


def _announcement(state: State, seat: int, family: str) -> str:
    name, label = state.names()[seat], family_label(state.rules.deck, family)
    return Message("left-claim-told", name=name, family=label)


def _left_by_team(state: State, seat: int) -> dict[str, LeftClaim]:
    return {each.family: each for each in waiting(state) if team_of(each.seat) == team_of(seat)}


def _claimers(state: State, view: View) -> list[int]:
    """The people on this seat's team who still have cards to claim with."""
    team = range(team_of(view.seat or 0), view.players, 2)
    mates = (mate for mate in team if view.hand_sizes[mate] and mate not in state.bots)
    return [mate for mate in mates if not state.person_at(mate).program]


def _can_wait(state: State, view: View) -> bool:
    if not _claimers(state, view):
        return False
    play = PublicPlay(view)
    return play.misses < _MOST_MISSES and play.idle_asks < _MOST_IDLE_ASKS


def _must_claim(view: View) -> bool:
    """On turn with nothing to ask for. A bluff would only throw the turn away."""
    return view.seat == view.turn and not honest_asks(view)


def _due(state: State, view: View) -> Claim | None:
    left = _left_by_team(state, view.seat or 0)
    families = [family for family in view.claimable if family in left]
    rivals_are_out = not any(view.hand_sizes[1 - team_of(view.seat or 0) :: 2])
    if _can_wait(state, view) and not (rivals_are_out and view.seat == view.turn):
        held = set(map(view.rules.deck.family_of.get, view.hand))
        families = [family for family in families if family in held and _must_claim(view)]
    return left[families[0]].claim if families else None
