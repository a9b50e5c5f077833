"""What a checked move does."""

from gofish.engine.events import AskEvent, ClaimEvent, FoulEvent, PassEvent
from gofish.engine.legality import is_foul
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.settle import may_need_settling, settle
from gofish.engine.state import State
from gofish.engine.values import FrozenDict
from gofish.engine.view import team_of


def apply_move(state: State, seat: int, move: Move) -> None:
    state.may_pass = False
    if isinstance(move, Ask):
        state.asks_without_progress += 1
        if state.rules.wrong_ask == "lose-turn" and is_foul(state, seat, move):
            state.history.add(FoulEvent(state.history.length, seat, move.target, move.what))
            state.turn = state.left_of(seat)
        else:
            _ask(state, seat, move)
    elif isinstance(move, Claim):
        _claim(state, seat, move)
        settle(state, seat, ())
        return
    else:
        state.history.add(PassEvent(state.history.length, seat, move.target))
        state.turn = move.target
    if may_need_settling(state, seat):
        settle(state, seat, (seat,))


def _ask(state: State, seat: int, ask: Ask) -> None:
    rules, target, what = state.rules, ask.target, ask.what
    matching = state.deck.cards_of.get(what) or (what,)
    cards: tuple[str, ...] = ()
    if rules.ask_for == "card":
        cards = matching if what in state.hands[target] else ()
    elif what in state.held[target]:
        cards = state.cards_of(target, what)
        if state.partner_of:
            cards = cards[:1]
    go_fish = bool(state.pond) and not cards
    state.history.add(AskEvent(state.history.length, seat, target, what, cards, go_fish))
    if cards:
        state.take(target, cards)
        state.give(seat, cards)
        return
    if go_fish:
        lucky = rules.lucky_draw and state.pond[-1] in matching
        state.draw(seat, (state.pond.pop(),), "fish", lucky)
        if lucky:
            return
    state.turn = target if rules.after_miss == "asked" else state.left_of(seat)


def _claim(state: State, seat: int, claim: Claim) -> None:
    family, cards = claim.family, state.deck.cards_of[claim.family]
    said = FrozenDict({card: claim.holders[card] for card in cards})
    actual = FrozenDict(
        {card: holder for card in cards for holder, hand in enumerate(state.hands) if card in hand}
    )
    ours = team_of(seat)
    team: int | None = 1 - ours
    if said == actual:
        team = ours
    elif state.rules.misplaced_claim == "void" and {*map(team_of, actual.values())} == {ours}:
        team = None
    for card, holder in actual.items():
        state.take(holder, (card,))
    state.retire(family, len(cards))
    if team is not None:
        state.award(range(team, state.players, 2), family)
    state.history.add(ClaimEvent(state.history.length, seat, family, said, actual, team))
    if state.rules.after_claim == "team":
        if team == ours:
            state.turn, state.may_pass = seat, True
        else:
            opponents = state.seats_from(seat)[1::2]
            state.turn = next((other for other in opponents if state.held[other]), state.turn)
