"""Playing a record through again, and noting at each move what its player could know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict

from gofish.bots.knowledge.following import events_since
from gofish.coach.aid import read_ledger
from gofish.coach.ledger import Ledger
from gofish.coach.review import verdicts
from gofish.coach.review.findings import Findings
from gofish.coach.review.model import Finding, Moment, Player, Review, Said, Step
from gofish.coach.review.moment_words import moment
from gofish.coach.review.moments import Moments
from gofish.coach.review.outlook import Outlooks
from gofish.coach.wording import Voice
from gofish.engine.errors import RecordError
from gofish.engine.events import AskEvent, DrawEvent, Event
from gofish.engine.game import Game
from gofish.engine.moves import Ask
from gofish.engine.record import PlayedMove
from gofish.engine.view import View, team_of
from gofish.text.cards import card_name
from gofish.text.explain import title
from gofish.text.messages import Message
from gofish.text.naming import NAMELESS
from gofish.text.record_meta import bot_kind, read_notes, read_seats

MAX_MOVES = 10_000
# The work of the odds goes by moves times cards. With 52 cards, this is over 500 moves.
_THOROUGH_UP_TO = 30_000


def review(game: Game, *, quick: bool | None = None) -> Review:
    """Review a game, finished or not. It shows every hand, so it isn't for a game still in play.

    A `quick` review leaves out the odds, the moments and the subtler certainties. By default only
    a very large game gets one.
    """
    if game.move_count > MAX_MOVES:
        raise RecordError(
            "too-long", Message("review-too-long", count=game.move_count, most=MAX_MOVES)
        )
    if quick is None:
        quick = game.move_count * len(game.order) > _THOROUGH_UP_TO
    return _Replay(game, quick).run()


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
    def __init__(self, played: Game, quick: bool) -> None:
        self._played, self._quick = played, quick
        self._game = Game(played.rules, played.players, order=played.order, first=played.first)
        self._seats = read_seats(played.meta, played.players)
        names = [each.name for each in self._seats]
        you = names.index(NAMELESS) if NAMELESS in names else None
        self._voice = Voice(played.rules, names, you, past=True)
        self._ledger = Ledger(self._game.view(None))
        self._findings = Findings(played.rules)
        self._moments = None if quick else Moments(played.players)
        self._asking = [_Asking() for _ in names]
        self._look()
        self._outlooks = Outlooks(self._views, self._ledger, quick)

    def run(self) -> Review:
        game, voice = self._game, self._voice
        steps = [self._deal(), *(self._step(n, m) for n, m in enumerate(self._played.moves, 1))]
        if game.over:
            result = [line.text for line in voice.narrator.result(self._table)]
        else:
            result = [Message("review-unfinished", count=game.move_count)]
        findings = tuple(verdicts.finding(voice, c, game.over) for c in self._findings.cases())
        return Review(
            title=title(game.rules, self._played.meta.get("preset")),
            rules=game.rules,
            finished=game.over,
            result=tuple(result),
            notes=read_notes(self._played.meta) + (Message("review-quick"),) * self._quick,
            players=tuple(map(self._player, range(game.players))),
            steps=tuple(steps),
            findings=findings,
            moments=tuple(self._that_mattered(findings)),
        )

    def _that_mattered(self, findings: Sequence[Finding]) -> Iterator[Moment]:
        blamed = {finding.step for finding in findings if finding.mistake}
        for seat in range(self._game.players):
            for kind, decision in self._moments.of(seat, blamed) if self._moments else ():
                yield moment(self._voice, kind, decision, self._game.move_count)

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
            title=Message("review-title-deal"),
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
        outlooks = [self._outlooks.of(view, self._hands) for view in self._views]
        outlook = outlooks[seat]
        clues = tuple(map(voice.say, outlook.public_clues(move)))
        private = tuple(map(voice.say, outlook.private_clues(move)))
        known = tuple(read_ledger(self._table, self._ledger, voice).lines())
        fair_ask = move if isinstance(move, Ask) and move in outlook.view.legal_moves else None
        chance = outlook.chance(fair_ask) if fair_ask else None
        for each in outlooks:
            if each.view.claimable and (chosen or each is not outlook):
                self._findings.before_any_move(number, each)
        if chosen and isinstance(move, Ask):
            self._findings.before_ask(number, outlook, move)
        if self._moments:
            self._moments.before(number, outlook, move, chosen)

        start = len(self._table.events)
        self._game.play(move, seat)
        self._look()
        events = events_since(self._table, start)
        self._findings.after(number, seat, move, chosen, events, self._hands)
        if self._moments:
            self._moments.after(number, events, self._table)
        if chosen and fair_ask:
            asking = self._asking[seat]
            asking.asks += 1
            asking.hits += isinstance(events[0], AskEvent) and bool(events[0].cards)
            asking.expected += chance or 0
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
                    secret = _named_draw(self._voice, self._views[event.seat], event)
                    said.append(Said(line.text, line.speaker, line.kind, event.seat, secret))
                else:
                    said.append(Said(line.text, line.speaker, line.kind))
        return tuple(said)

    def _player(self, seat: int) -> Player:
        game, asking = self._game, self._asking[seat]
        expected = None if self._quick else round(asking.expected, 2)
        return Player(
            seat=seat,
            **self._seats[seat]._asdict(),
            team=team_of(seat) if game.rules.teams else None,
            score=game.scores[seat],
            winner=seat in game.winners,
            asks=asking.asks,
            hits=asking.hits,
            expected_hits=expected,
            summary=verdicts.summary(self._voice, seat, asking.asks, asking.hits, expected),
        )


def _named_draw(voice: Voice, view: View, draw: DrawEvent) -> str:
    """A hidden draw with its cards, from the view of the seat that made it."""
    own = events_since(view, draw.index)[0]
    assert isinstance(own, DrawEvent)
    exact = view.rules.ask_for == "card"
    return Message(
        "review-refill" if draw.reason == "refill" else "review-draw",
        player=voice.whom(draw.seat),
        count=draw.count,
        drawn=[card_name(view.rules.deck, card, exact=exact) for card in own.cards],
    )
