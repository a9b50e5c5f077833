"""Each player's games, wins, claims and rating, over many results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from gofish.bots import BOTS
from gofish.text.naming import look_of
from gofish.wire.season import GameResult, SeatResult, Standing, Standings

# OpenSkill's cautious estimate starts at 0 and moves by a point or two, which reads badly.
_FIRST_RATING, _POINTS_A_UNIT = 1000, 20


class _Who(NamedTuple):
    """Our own bots are known by kind, since their names change. `copy` tells namesakes apart."""

    is_our_bot: bool
    known_as: str
    copy: int


def _in_order(results: Iterable[GameResult]) -> list[GameResult]:
    """Each game once, the earliest first. Those with no date come first, as they were given."""
    by_date = sorted(results, key=lambda result: result["date"] or "")
    return list({result["id"]: result for result in by_date}.values())


def standings(results: Iterable[GameResult]) -> Standings:
    """Our own bots are rated, so that it counts whom one has beaten, but aren't listed."""
    games, model = _in_order(results), PlackettLuce()
    ratings = defaultdict[_Who, PlackettLuceRating](model.rating)
    played = defaultdict[_Who, list[SeatResult]](list)
    for game in games:
        sides = defaultdict[object, dict[_Who, SeatResult]](dict)
        for who, seat in _identified(game["seats"]):
            played[who].append(seat)
            sides[who if seat["team"] is None else seat["team"]][who] = seat
        if len(sides) > 1:
            ratings |= _rated(model, ratings, list(sides.values()))
    rows = [_row(seats, ratings[who]) for who, seats in played.items() if not who.is_our_bot]
    rows.sort(key=lambda row: (-row["rating"], -row["wins"], _person_called(row["name"])))
    return {"games": len(games), "players": rows}


def _person_called(name: str) -> str:
    """The same for names that differ only in case or spacing."""
    return look_of(name).replace(" ", "")


def _identified(seats: list[SeatResult]) -> Iterator[tuple[_Who, SeatResult]]:
    copies = Counter[tuple[bool, str]]()
    for seat in seats:
        kind = seat["bot"] or ""
        known = (True, kind) if kind in BOTS else (False, _person_called(seat["name"]))
        copies[known] += 1
        yield _Who(*known, copies[known]), seat


def _rated(
    model: PlackettLuce,
    ratings: defaultdict[_Who, PlackettLuceRating],
    sides: list[dict[_Who, SeatResult]],
) -> dict[_Who, PlackettLuceRating]:
    # Winning comes before the score, for the games that break a tie.
    finishes = [max((seat["won"], seat["score"]) for seat in side.values()) for side in sides]
    ranks = [float(sum(other > finish for other in finishes)) for finish in finishes]
    after = model.rate([[ratings[who] for who in side] for side in sides], ranks=ranks)
    return {
        who: rating
        for side, rated in zip(sides, after, strict=True)
        for who, rating in zip(side, rated, strict=True)
    }


def _row(seats: list[SeatResult], rating: PlackettLuceRating) -> Standing:
    return {
        "name": Counter(seat["name"] for seat in seats).most_common(1)[0][0],
        "games": len(seats),
        "wins": sum(seat["won"] for seat in seats),
        "claims_right": sum(seat["claims_right"] for seat in seats),
        "claims_wrong": sum(seat["claims_wrong"] for seat in seats),
        "rating": round(_FIRST_RATING + _POINTS_A_UNIT * rating.ordinal()),
    }
