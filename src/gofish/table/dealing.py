"""Commands that start and end games."""

from gofish.engine.game import Game
from gofish.engine.view import team_of
from gofish.table.catalogue import GUEST_BOT, USUAL_BOT
from gofish.table.edit import Edit
from gofish.table.names import name_bots, new_bot
from gofish.table.seating import seat_queue
from gofish.table.state import KnownDeal, State, TableError
from gofish.text.messages import Message


def start(edit: Edit, fill: str | None = None) -> None:
    edit.as_host()
    empty = edit.in_lobby().seats.count(None)
    if empty and fill is None:
        raise TableError("seats-empty", Message("refusal-seats-empty", count=empty))
    deal(edit.state, fill or USUAL_BOT)


def rematch(edit: Edit, same_deal: bool = False) -> None:
    edit.as_host()
    if not edit.state.game_in_play().over:
        raise TableError("not-over", Message("refusal-not-over"))
    to_lobby(edit, same_deal)
    seat_queue(edit)
    deal(edit.state)


def to_lobby(edit: Edit, same_deal: bool = False) -> None:
    edit.as_host()
    state, game = edit.state, edit.state.game_in_play()
    if game.over:
        state.first = (game.first + 1) % game.players
        _announce_result(state, game)
    elif same_deal:
        raise TableError("not-over", Message("refusal-deal-unfinished"))
    else:
        state.announce("abandoned")
    state.known_deal = KnownDeal(game.order, game.first) if same_deal else None
    state.tutorial = None
    clear_game(state)
    # Standing in, or playing out a leaver's hand, lasts for one game.
    for seat, player in enumerate(state.players):
        player.stand_in = None
        if player.inherited and player.bot:
            promised = sum(each.accepted for each in state.queue) > state.seats.count(None)
            state.seats[seat] = None if promised else new_bot(state, player.bot)
    name_bots(state)


def clear_game(state: State) -> None:
    state.base_version, state.game = state.version + 1, None
    state.seed = None if state.seed is None else state.seed + 1


def deal(state: State, fill: str = USUAL_BOT) -> None:
    state.seats = [player or new_bot(state, fill) for player in state.seats]
    name_bots(state)
    known, size, open_hands = state.known_deal, len(state.seats), state.settings["open_hands"]
    state.base_version, state.deals, state.scored = state.version + 1, state.deals + 1, False
    state.left_claims = ()
    state.game = Game(
        state.rules,
        size,
        seed=None if known else state.seed,
        order=known.order if known else None,
        first=known.first if known else state.first % size,
        meta={
            "preset": state.preset,
            "names": state.names(),
            "bots": [GUEST_BOT if player.program else player.bot for player in state.players],
            "pictures": [player.picture for player in state.players],
            "known_deal": known is not None,
            "open_hands": open_hands,
        },
    )
    state.announce("dealt", number=state.games_played + 1)
    if state.tutorial:
        state.game.meta["tutorial"] = state.tutorial
    elif known:
        state.announce("known-deal")
    if open_hands:
        state.announce("open-hands")
    state.score_game()  # some house rules can end a game at the deal


def _announce_result(state: State, game: Game) -> None:
    """For pages that were away when the game ended, and would find only the next one."""
    number, winners = state.games_played, game.winners
    if len(winners) == game.players:
        state.announce("tied", number=number)
    elif game.rules.teams:
        state.announce("team-won", number=number, team=team_of(winners[0]))
    else:
        state.announce("won", number=number, names=[state.names()[seat] for seat in winners])
