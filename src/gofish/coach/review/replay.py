"""Playing a record through again, and noting at each move what its player could know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from gofish.bots.beliefs.card_evidence import Evidence
from gofish.bots.bot import events_since
from gofish.coach.aid import read_ledger
from gofish.coach.ledger import Ledger
from gofish.coach.review import verdicts
from gofish.coach.review.findings import Findings
from gofish.coach.review.meta import bot_kind, read_notes, read_seats
from gofish.coach.review.model import Player, Review, Said, Step
from gofish.coach.review.outlook import Outlook
from gofish.coach.wording import Voice
from gofish.engine.errors import RecordError
from gofish.engine.events import AskEvent, DrawEvent, Event
from gofish.engine.game import Game
from gofish.engine.moves import Ask
from gofish.engine.record import PlayedMove
from gofish.engine.view import View, team_of
from gofish.text.explain import title
from gofish.text.naming import card_name, counted, listed
from gofish.text.talk import NAMELESS

MAX_MOVES = 10_000


def review(game: Game) -> Review:
    """Review a game, finished or not. It shows every hand, so it isn't for a game still in play."""
    if game.move_count > MAX_MOVES:
        raise RecordError(
            "too-long",
            f"The game has {game.move_count:,} moves, and a review takes at most {MAX_MOVES:,}.",
        )
    return _Replay(game).run()


@dataclass(slots=True)
class _Asking:
    asks: int = 0
    hits: int = 0
    expected: float = 0.0


class _Position(TypedDict):
    turn: int | None
    hands: tuple[tuple[str, ...], ...]
    pond_size: int
    books: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]


class _Replay:
    def __init__(self, played: Game) -> None:
        self._played = played
        self._game = Game(played.rules, played.players, order=played.order, first=played.first)
        self._seats = read_seats(played.meta, played.players)
        names = [each.name for each in self._seats]
        you = names.index(NAMELESS) if NAMELESS in names else None
        self._voice = Voice(played.rules, names, you, past=True)
        self._ledger = Ledger(self._game.view(None))
        self._evidence: dict[int, Evidence] = {}
        self._findings = Findings(played.rules)
        self._asking = [_Asking() for _ in names]
        self._look()

    def run(self) -> Review:
        game, voice = self._game, self._voice
        steps = [self._deal(), *(self._step(n, m) for n, m in enumerate(self._played.moves, 1))]
        if game.over:
            result = [line.text for line in voice.narrator.result(self._table)]
        else:
            result = [f"The game is unfinished, after {counted(game.move_count, 'move')}."]
        return Review(
            title=title(game.rules),
            rules=game.rules,
            finished=game.over,
            result=tuple(result),
            notes=read_notes(self._played.meta),
            players=tuple(map(self._player, range(game.players))),
            steps=tuple(steps),
            findings=tuple(verdicts.finding(voice, c, game.over) for c in self._findings.cases()),
        )

    def _look(self) -> None:
        self._table = self._game.view(None)
        self._views = [self._game.view(seat) for seat in range(self._game.players)]
        self._hands = tuple(view.hand for view in self._views)
        self._ledger.update(self._table)

    def _deal(self) -> Step:
        return Step(
            number=0,
            seat=None,
            move=None,
            title="The deal",
            bot=None,
            timeout=False,
            lines=self._talk(self._table.events),
            clues=(),
            known=(),
            private=(),
            chance=None,
            **self._position(),
        )

    def _step(self, number: int, played: PlayedMove) -> Step:
        seat, move, meta = played
        voice = self._voice
        timeout, stand_in = meta.get("timeout") is True, bot_kind(meta.get("bot"))
        chosen = not timeout and (stand_in is None or self._seats[seat].bot is not None)
        outlooks = [Outlook(view, self._ledger, self._evidence) for view in self._views]
        outlook = outlooks[seat]
        clues = tuple(map(voice.say, outlook.public_clues(move)))
        private = tuple(map(voice.say, outlook.private_clues(move)))
        known = tuple(read_ledger(self._table, self._ledger, voice).lines())
        chance = outlook.chances.get(move) if isinstance(move, Ask) else None
        for each in outlooks:
            if each.view.claimable and (chosen or each is not outlook):
                self._findings.before_any_move(number, each, self._hands)
        if chosen and isinstance(move, Ask):
            self._findings.before_ask(number, outlook, move)

        start = len(self._table.events)
        self._game.play(move, seat)
        self._look()
        events = events_since(self._table, start)
        self._findings.after(number, seat, move, chosen, events, self._hands)
        if chosen and chance is not None:
            asking = self._asking[seat]
            asking.asks += 1
            asking.hits += isinstance(events[0], AskEvent) and bool(events[0].cards)
            asking.expected += chance
        return Step(
            number=number,
            seat=seat,
            move=move,
            title=verdicts.move_title(voice, seat, move),
            bot=None if timeout else stand_in or self._seats[seat].bot,
            timeout=timeout,
            lines=self._talk(events),
            clues=clues,
            known=known,
            private=private,
            chance=chance,
            **self._position(),
        )

    def _position(self) -> _Position:
        table = self._table
        return {
            "turn": None if table.over else table.turn,
            "hands": self._hands,
            "pond_size": table.pond_size,
            "books": table.books,
            "scores": table.scores,
        }

    def _talk(self, events: Sequence[Event]) -> tuple[Said, ...]:
        said = []
        for event in events:
            for line in self._voice.narrator.lines(event):
                if isinstance(event, DrawEvent) and not event.shown and event.reason != "deal":
                    cards = _drawn(self._views[event.seat], event)
                    secret = f"{line.text.removesuffix('.')}: {cards}."
                    said.append(Said(line.text, line.speaker, line.kind, event.seat, secret))
                else:
                    said.append(Said(line.text, line.speaker, line.kind))
        return tuple(said)

    def _player(self, seat: int) -> Player:
        game, asking = self._game, self._asking[seat]
        return Player(
            seat=seat,
            **self._seats[seat]._asdict(),
            team=team_of(seat) if game.rules.teams else None,
            score=game.scores[seat],
            winner=seat in game.winners,
            asks=asking.asks,
            hits=asking.hits,
            expected_hits=round(asking.expected, 2),
            summary=verdicts.summary(self._voice, seat, asking.asks, asking.hits, asking.expected),
        )


def _drawn(view: View, draw: DrawEvent) -> str:
    """The cards of a hidden draw, from the view of the seat that made it."""
    own = events_since(view, draw.index)[0]
    assert isinstance(own, DrawEvent)
    exact = view.rules.ask_for == "card"
    return listed(card_name(view.rules.deck, card, exact=exact) for card in own.cards)
