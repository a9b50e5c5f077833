"""The table's talk: the one place where events become sentences."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple, assert_never

from gofish.engine.events import (
    AskEvent,
    BookEvent,
    ClaimEvent,
    DrawEvent,
    EndEvent,
    Event,
    FoulEvent,
    PassEvent,
    SkipEvent,
    SpareEvent,
)
from gofish.engine.moves import Ask, Move, Pass
from gofish.engine.rules import STALL_LIMIT, Rules
from gofish.engine.view import View, team_of
from gofish.text import cards as named
from gofish.text.formatting import with_capital
from gofish.text.messages import ENGLISH, Foreign, Language, Message, language_named, sentences
from gofish.text.naming import NAMELESS, capitalised, printable, score_of


class Line(NamedTuple):
    """A sentence or two, said by the `speaker` or else narrated.

    `term` is the deck's own word within the text, and `language` the voice for it.
    """

    text: str
    speaker: int | None = None
    kind: str = "note"
    term: str | None = None
    language: str | None = None

    def to_dict(self, reader: Language = ENGLISH) -> dict[str, Any]:
        """Worded for the reader. A line with words of another language has `speech`: its pieces."""
        text, speaker, kind, term, language = self
        language = reader.tag if isinstance(term, Message) else language
        line = {
            "text": reader.worded(text),
            "speaker": speaker,
            "kind": kind,
            "term": term and reader.worded(term),
            "language": language,
        }
        if reader is ENGLISH or not reader.needs_other_voices(text):
            return line
        pieces = reader.pieces(text)
        if any(tag != reader.tag for _, tag in pieces):
            return line | {"speech": [{"text": part, "language": tag} for part, tag in pieces]}
        return line

    def written(self, names: Sequence[str]) -> str:
        if self.speaker is None:
            return self.text
        return Message("talk-written", name=printable(names[self.speaker]), text=self.text)


class Narrator:
    """Words a game for the seat `you`, or for the whole table.

    When `silent`, only the moves and their bare results are worded. `timeouts` holds the indexes of
    the events that the turn timer caused.
    """

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str],
        you: int | None = None,
        silent: bool = False,
        timeouts: Container[int] = (),
    ) -> None:
        self.rules = rules
        self.deck = rules.deck
        self.names = [printable(name) for name in names]
        self.you = you
        self.silent = silent
        self.timeouts = timeouts

    def lines(self, event: Event) -> list[Line]:
        if event.index in self.timeouts and not isinstance(event, EndEvent):
            late = Line(Message("talk-timeout", player=self.whom(event.seat)), kind="timeout")
            return [late, *self._lines(event)]
        return self._lines(event)

    def _lines(self, event: Event) -> list[Line]:
        match event:
            case AskEvent():
                return [self._question(event), self._answer(event)]
            case FoulEvent():
                return [self._question(event), self._foul(event)]
            case ClaimEvent():
                return self._claim(event)
            case PassEvent():
                player, target = self.whom(event.seat), self.whom(event.target)
                return [Line(Message("talk-pass", player=player, target=target), kind="pass")]
            case DrawEvent() | BookEvent() | SpareEvent() | SkipEvent() | EndEvent():
                return [] if self.silent else self._aside(event)
        assert_never(event)

    def turn(self, view: View) -> Line:
        """Whose turn it is, with "again" after a hit or a lucky draw."""
        again = not self.silent and _goes_again(view)
        text = Message("talk-turn-again" if again else "talk-turn", player=self.whom(view.turn))
        return Line(text, kind="turn")

    def result(self, view: View) -> list[Line]:
        """Who won, and why."""
        texts = [self._team_result(view)] if self.rules.teams else self._solo_result(view)
        return [Line(text, kind="result") for text in texts]

    def move(self, move: Move) -> str:
        """A move as advice: ask Sam for sixes."""
        if isinstance(move, Ask):
            return Message(
                "talk-move-ask", target=self.whom(move.target), what=self.wanted(move.what)
            )
        if isinstance(move, Pass):
            return Message("talk-move-pass", target=self.whom(move.target))
        family, holdings = named.the_family(self.deck, move.family), self.holdings(move.holders)
        return Message("talk-move-claim", family=family, holdings=holdings)

    def whom(self, seat: int) -> str:
        name = self.names[seat]
        # As plain text, someone called "you" would choose the variants meant for the reader.
        return Message("you") if seat == self.you else Foreign(name) if name == "you" else name

    def cards(self, cards: Sequence[str], last: str = "and") -> str:
        exact = self.rules.ask_for == "card"
        return named.cards_named(self.deck, cards, exact=exact, either=last == "or")

    def wanted(self, what: str) -> str:
        if what in self.deck.family_of:
            return named.card_name(self.deck, what)
        return named.family_name(self.deck, what)

    def holdings(self, holders: Mapping[str, int], *, past: bool = False) -> list[str]:
        return [
            Message(
                "talk-had" if past else "talk-has",
                player=self.whom(seat),
                cards=self.cards([card for card, holder in holders.items() if holder == seat]),
            )
            for seat in sorted(set(holders.values()))
        ]

    def _term(self, what: str) -> tuple[str, str | None]:
        """The deck's own word for a card or family, and its language."""
        deck = named.worded_deck(self.deck)
        if what in deck.family_of:
            term, column = deck.card(what).label, deck.cards_of[deck.family_of[what]].index(what)
        else:
            term, column = deck.family(what).plural or deck.family(what).name, deck.ask_by
        return term, deck.languages[column] if column < len(deck.languages) else None

    def _question(self, event: AskEvent | FoulEvent) -> Line:
        deck, what, name = self.deck, event.what, self.names[event.target]
        term, language = self._term(what)
        if deck.question:
            word = named.card_label(deck, what) if what in deck.family_of else term
            question = self._own_question(
                self._pattern(deck.question, what), word, opens=name == NAMELESS
            )
        elif what in deck.family_of:
            question = Message("talk-question-card", card=self.wanted(what))
        elif card := self._one_wanted(what):
            term = named.family_label(deck, what)
            question = Message("talk-question-card", card=named.card_name(deck, card, exact=False))
        elif deck.family(what).plural:
            question = Message("talk-question-family", family=named.family_noun(deck, what))
        else:
            question = Message("talk-question-word", word=self.wanted(what))
        if name != NAMELESS:
            question = Message("talk-addressed", name=name, question=question)
        elif not deck.question:
            question = capitalised(question)
        return Line(question, event.seat, "ask", term, language)

    def _one_wanted(self, family: str) -> str | None:
        """A partner is won a card at a time. This is one that can stand for them all: a 7."""
        own = self.deck.family(family)
        alike = all(card.label == own.name for card in own.cards)
        return own.cards[0].id if self.rules.pair_with == "partner" and alike else None

    def _pattern(self, question: str, what: str) -> str:
        """A language's stock question suits a lone word. A plural may need "des" or "any"."""
        deck, language = self.deck, language_named(self.deck.dialogue.language)
        is_plural = what not in deck.family_of and deck.family(what).plural
        if language and is_plural and question == language.say(Message("dialogue-question")):
            return with_capital(language.say(Message("talk-question-family", family="{}")))
        return question

    def _own_question(self, question: str, word: str, *, opens: bool) -> str:
        start = len(question) - len(question.lstrip("¿¡"))
        if not opens and question[start + 1 : start + 2].islower():
            question = question[: start + 1].lower() + question[start + 1 :]
        before, _, after = (with_capital(question) if opens else question).partition("{}")
        language = self.deck.dialogue_language
        if getattr(word, "language", None) in (None, language):
            return Message("pieces", pieces=[Foreign(before + word + after, language)])
        return Message("pieces", pieces=[Foreign(before, language), word, Foreign(after, language)])

    def _answer(self, event: AskEvent) -> Line:
        count, by_card = len(event.cards), event.what in self.deck.family_of
        own, kind = self.deck.dialogue, "hit" if count else "miss"
        text = own.yes if count else (own.go_fish or own.no) if event.go_fish else own.no
        if text:
            text = Message("pieces", pieces=[Foreign(text, self.deck.dialogue_language)])
        elif self.silent and count and not by_card:
            text = Message("talk-bare-count", count=count)
        elif self.silent:
            text = Message("talk-bare-yes" if count else "talk-bare-no")
        elif not count:
            text = Message("talk-go-fish" if event.go_fish else "talk-sorry")
        elif by_card or self.rules.cards_per_book == 2:
            text = Message("talk-here-you-are")
        else:
            text = Message("talk-here-are", count=count)
        return Line(text, event.target, kind)

    def _foul(self, event: FoulEvent) -> Line:
        if self.silent:
            return Line(Message("talk-bare-foul"), kind="foul")
        none = named.count_of(self.deck, self.rules.needed_for(event.what), 0)
        return Line(Message("talk-foul", player=self.whom(event.seat), none=none), kind="foul")

    def _claim(self, event: ClaimEvent) -> list[Line]:
        ours, held = team_of(event.seat), self.holdings(event.actual, past=True)
        reveals: list[str] = [
            Message("talk-claim-was", holdings=self.holdings(event.holders)),
            Message("talk-claim-in-fact", holdings=held),
        ]
        if event.team == ours:
            verdict, truth = Message("talk-claim-right"), Message("talk-claim-held", holdings=held)
            reveals = [capitalised(truth) if min(event.actual.values()) == self.you else truth]
        elif all(team_of(holder) == ours for holder in event.actual.values()):
            verdict = Message("talk-claim-misplaced")
        else:
            verdict = Message("talk-claim-wrong")
        score = Message("talk-nobody-scores")
        if event.team is not None:
            double = self.rules.points(event.family) == 2
            score = Message("talk-team-double" if double else "talk-team-scores", team=event.team)
        family = named.the_family(self.deck, event.family)
        return [
            Line(Message("talk-claim", family=family), event.seat, "claim"),
            *(Line(text, kind="reveal") for text in reveals),
            Line(sentences([verdict, score]), kind="book" if event.team == ours else "foul"),
        ]

    def _aside(
        self, event: DrawEvent | BookEvent | SpareEvent | SkipEvent | EndEvent
    ) -> list[Line]:
        if isinstance(event, DrawEvent):
            return self._deal(event) if event.reason == "deal" else [self._draw(event)]
        if isinstance(event, BookEvent):
            return [self._book(event)]
        if isinstance(event, SpareEvent):
            player, cards = self.whom(event.seat), self.cards(event.cards)
            return [Line(Message("talk-spare", player=player, cards=cards), kind="spare")]
        if isinstance(event, SkipEvent):
            return [Line(Message("talk-skip", player=self.whom(event.seat)), kind="skip")]
        reason = "claimed" if self.rules.teams and event.reason == "all-books" else event.reason
        return [Line(Message(f"talk-end-{reason}", asks=STALL_LIMIT), kind="end")]

    def _deal(self, event: DrawEvent) -> list[Line]:
        if event.seat == self.you:
            return [Line(Message("talk-dealt-you", count=event.count), kind="deal")]
        is_first = self.you is None and event.index == 0
        return [Line(Message("talk-dealt"), kind="deal")] if is_first else []

    def _draw(self, event: DrawEvent) -> Line:
        seen = event.cards and (event.shown or event.seat == self.you)
        cards = self.cards(event.cards) if seen else Message("talk-some-cards", count=event.count)
        player = self.whom(event.seat)
        if event.reason == "refill":
            return Line(Message("talk-refill", player=player, cards=cards), kind="draw")
        if event.shown:
            return Line(Message("talk-lucky", player=player, cards=cards), kind="lucky")
        return Line(Message("talk-draw", player=player, cards=cards), kind="draw")

    def book(self, event: BookEvent) -> tuple[str, str]:
        """What was laid, as in "a book of sixes", and the family's name within that."""
        deck, family, pair = self.deck, event.family, self.rules.cards_per_book == 2
        term, label = self._term(family)[0], named.family_label(deck, family)
        if self.rules.pair_with == "partner":
            return named.pair_named(deck, *event.cards), label
        if len(term.split()) > 3 and deck.family(family).plural:
            # "A book of works by Jane Austen" is a mouthful.
            return Message("talk-book-named", pair=pair, family=label), label
        return Message("talk-book-of", pair=pair, family=named.family_name(deck, family)), term

    def _book(self, event: BookEvent) -> Line:
        deck, family = self.deck, event.family
        (book, term), language = self.book(event), self._term(family)[1]
        player, jokers = self.whom(event.seat), sum(c not in deck.family_of for c in event.cards)
        text = Message("talk-lay", player=player, book=book, jokers=jokers)
        if self.rules.scoring == "tournament":
            points = self.rules.points(family)
            text = Message(
                "talk-lay-for-points", player=player, book=book, jokers=jokers, points=points
            )
        return Line(text, None, "book", term, language)

    def _team_result(self, view: View) -> str:
        high, low = max(view.scores), min(view.scores)
        if high == low:
            return Message("talk-teams-level", score=high)
        return Message("talk-team-beat", team=team_of(view.winners[0]), high=high, low=low)

    def _solo_result(self, view: View) -> list[str]:
        winners, best = sorted(view.winners, key=lambda seat: seat == self.you), max(view.scores)
        players, score = list(map(self.whom, winners)), score_of(self.rules, best)
        texts: list[str] = [
            Message("talk-win", player=players[0], score=score)
            if len(winners) == 1
            else Message("talk-shared-win", players=players, score=score, you=self.you in winners)
        ]
        leaders = [seat for seat, points in enumerate(view.scores) if points == best]
        if len(leaders) > len(winners):
            counts = [_tally(self.whom(seat), view.hand_sizes[seat]) for seat in leaders]
            texts.append(Message("talk-tie-break", counts=counts))
        if self.rules.scoring == "tournament":
            texts += [self._points_of(view, seat) for seat in range(view.players)]
        return texts

    def _points_of(self, view: View, seat: int) -> str:
        player, points = self.whom(seat), view.scores[seat]
        books = [
            _tally(named.book_name(self.rules, family), self.rules.points(family))
            for family in view.books[seat]
            if self.rules.points(family)
        ]
        if books:
            return Message("talk-points-for", player=player, points=points, books=books)
        return Message("talk-points", player=player, points=points)


def _tally(what: str, count: int) -> str:
    return Message("talk-tally", what=what, count=count)


def _goes_again(view: View) -> bool:
    for event in reversed(view.events):
        if isinstance(event, DrawEvent) and event.shown:
            return event.seat == view.turn
        if isinstance(event, AskEvent):
            return event.seat == view.turn and bool(event.cards)
        if event.type in ("foul", "pass", "skip"):
            break
    return False
