"""Talking a player through a claim."""

from collections.abc import Callable

from gofish.engine.errors import GoFishError, IllegalMove
from gofish.engine.moves import Claim
from gofish.engine.view import View, team_of
from gofish.terminal.prompts import why_not
from gofish.terminal.screen import Screen
from gofish.terminal.seen import SeenTable
from gofish.text.cards import card_name, family_name, the_family
from gofish.text.keywords import keyword
from gofish.text.lexicon import split_words
from gofish.text.lexicons import player_lexicon
from gofish.text.messages import Message
from gofish.text.parse import MAX_TYPED
from gofish.text.parse_claim import ClaimDraft, read_claim


class _Cancelled(Exception):
    pass


def guide_claim(
    table: SeenTable, view: View, draft: ClaimDraft, screen: Screen, ask: Callable[[str], str]
) -> Claim | None:
    """Ask for whatever the draft lacks, then for a yes. None if the player backs out."""
    assert view.seat is not None
    seat, deck, language = view.seat, view.rules.deck, table.language

    def answer(prompt: str) -> tuple[str, ...]:
        words = split_words(ask(prompt)[:MAX_TYPED])
        if keyword(words, ["cancel"], language):
            raise _Cancelled
        return words

    def check(family: str, holders: dict[str, int]) -> None:
        """Refuse a bad claim at once, not after six questions."""
        whole = dict.fromkeys(deck.cards_of[family], seat) | holders
        table.check(Claim(family, whole), seat)

    try:
        if draft.family is None:
            check(view.open_families[0], {})
        else:
            check(draft.family, draft.holders)
        while draft.family is None:
            options = [family_name(deck, family) for family in view.claimable]
            try:
                words = answer(Message("terminal-claim-which", families=options))
                typed = read_claim(words, view, table.names, language)
                if typed.family:
                    check(typed.family, typed.holders)
                draft = typed
            except GoFishError as error:
                screen.tell(why_not(error))
        holders = dict(draft.holders)
        for card in draft.missing(view):
            holders[card] = _ask_holder(table, view, card, screen, answer)
        claim = Claim(draft.family, holders)
        while True:
            screen.tell(_summary(table, seat, claim))
            reply = keyword(answer(Message("terminal-claim-confirm")), ["yes", "no"], language)
            if reply == "yes":
                return claim
            if reply == "no":
                raise _Cancelled
    except IllegalMove as error:
        screen.tell(error.message)
    except _Cancelled:
        screen.tell(Message("terminal-claim-cancelled"))
    return None


def _summary(table: SeenTable, seat: int, claim: Claim) -> str:
    narrator = table.narrator(seat)
    family, holdings = the_family(narrator.deck, claim.family), narrator.holdings(claim.holders)
    return Message("terminal-claim-summary", family=family, holdings=holdings)


def _ask_holder(
    table: SeenTable,
    view: View,
    card: str,
    screen: Screen,
    answer: Callable[[str], tuple[str, ...]],
) -> int:
    assert view.seat is not None
    team = range(team_of(view.seat), view.players, 2)
    mates = [mate for mate in team if mate != view.seat and view.hand_sizes[mate]]
    if len(mates) <= 1:
        return mates[0] if mates else view.seat
    names, named = [table.names[mate] for mate in mates], card_name(view.rules.deck, card)
    players = player_lexicon(table.names, table.language, me=view.seat)
    while True:
        words = answer(Message("terminal-claim-who-has", card=named, names=names))
        seats = [seat for seat in players.find(words).meanings if seat in team]
        if len(seats) == 1:
            return seats[0]
        screen.tell(Message("terminal-claim-teammates", names=names))
