"""What came of one game."""

import hashlib
import json
from collections import Counter

from gofish.engine.errors import RecordError
from gofish.engine.events import ClaimEvent
from gofish.engine.game import Game
from gofish.engine.moves import Claim
from gofish.engine.view import team_of
from gofish.text.explain import title
from gofish.text.messages import Message
from gofish.text.record_meta import read_date, read_seats
from gofish.wire.season import GameResult


def result_of(game: Game) -> GameResult:
    if not game.over:
        raise RecordError("not-over", Message("season-unfinished"))
    seats, claims = read_seats(game.meta, game.players), _own_claims(game)
    # Not the meta: a terminal rewrites it, and a club may correct a name in it.
    moves = [(played.seat, played.move.to_dict()) for played in game.moves]
    essence = [game.order, game.first, moves]
    return {
        "id": hashlib.sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest()[:32],
        "date": read_date(game.meta),
        "title": title(game.rules, game.meta.get("preset")),
        "seats": [
            {
                "name": name,
                "bot": bot,
                "picture": picture,
                "team": team_of(seat) if game.rules.teams else None,
                "score": game.scores[seat],
                "won": seat in game.winners,
                "claims_right": claims[seat, True],
                "claims_wrong": claims[seat, False],
            }
            for seat, (name, bot, picture) in enumerate(seats)
        ],
    }


def _own_claims(game: Game) -> Counter[tuple[int, bool]]:
    """By seat and rightness. What a stand-in or the timer claimed for a player isn't theirs."""
    moves = [played for played in game.moves if isinstance(played.move, Claim)]
    events = [event for event in game.view(None).events if isinstance(event, ClaimEvent)]
    return Counter(
        (event.seat, event.holders == event.actual)
        for played, event in zip(moves, events, strict=True)
        if not any(map(played.meta.get, ("bot", "person", "timeout")))
    )
