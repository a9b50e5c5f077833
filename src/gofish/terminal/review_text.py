"""A review as whole lines of text, with all hands open or as one seat saw it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gofish.coach.review import Finding, Moment, Review, Step
from gofish.terminal.summary import bot_kind, introduced, tallies
from gofish.text.cards import SUIT_SYMBOLS, card_label, count_of
from gofish.text.messages import ENGLISH, Language, Message, sentences
from gofish.text.naming import NAMELESS, teams_line
from gofish.text.vocabulary import rank_letter

_BARS = "▁▂▃▄▅▆▇█"
_MOMENT_STYLES = {"mistake": "red", "good-choice": "green", "good-luck": "cyan", "bad-luck": "cyan"}


class Row(NamedTuple):
    """`style` is Rich's name for how the line looks, where there is colour."""

    text: str
    style: str = ""


class ReviewText:
    """`seat` is whose eyes the game is seen through, or None for all hands open."""

    def __init__(
        self, review: Review, seat: int | None = None, language: Language = ENGLISH
    ) -> None:
        self.review = review
        self.seat = seat
        self.language = language
        self._deck = review.rules.deck
        self._names = [player.name for player in review.players]

    def row(self, text: str, style: str = "", indent: int = 0) -> Row:
        return Row(" " * indent + self.language.say(text), style)

    def opening(self, *, people_last: bool = False) -> Iterator[Row]:
        yield from self.heading()
        yield from map(self.row, self.review.result)
        if self.review.moments:
            yield Row("")
            yield from self.moments(people_last=people_last)

    def moments(self, *, people_last: bool = False) -> Iterator[Row]:
        """People come before bots or, so that a prompt leaves them in sight, after them."""
        yield self.row(Message("terminal-moments"), "bold")
        players = [player for player in self.review.players if self._sees(player.seat)]
        for player in sorted(players, key=lambda player: (player.bot is None) == people_last):
            yield Row("")
            yield self.row(Message("terminal-moments-of", name=player.name), "bold")
            own = [moment for moment in self.review.moments if moment.seat == player.seat]
            for moment in own:
                yield from self._moment(moment)
            if not own:
                yield self.row(Message("terminal-moments-none"), indent=2)

    def _moment(self, moment: Moment) -> Iterator[Row]:
        title = Message("terminal-moment", number=moment.step, title=moment.title)
        played, *rest = moment.lines
        yield self.row(sentences([title, played]), _MOMENT_STYLES[moment.kind], 2)
        yield self.row(sentences(rest), indent=4)

    def short(self) -> Iterator[Row]:
        yield from self.opening()
        yield Row("")
        for player in self.review.players:
            if self._sees(player.seat):
                yield self.row(player.summary)
        yield self.row(Message("terminal-moments-whole"))

    def whole(self) -> Iterator[Row]:
        yield from self.opening()
        for step in self.review.steps:
            yield Row("")
            yield from self.step(step, only_changes=True)
        yield Row("")
        yield from self.summary()

    def heading(self) -> Iterator[Row]:
        review = self.review
        count = len(review.steps) - 1
        yield self.row(Message("terminal-review-heading", title=review.title, count=count), "bold")
        players = [introduced(player.name, player.bot) for player in review.players]
        if review.rules.teams:
            yield self.row(teams_line(players))
        else:
            yield self.row(Message("terminal-review-players", players=players))
        yield from map(self.row, review.notes)
        yield self.perspective()

    def perspective(self) -> Row:
        if self.seat is None:
            return self.row(Message("terminal-review-open"))
        name = self._names[self.seat]
        return self.row(Message("terminal-review-seen-by", name=name, you=name == NAMELESS))

    def step(self, step: Step, *, only_changes: bool = False) -> Iterator[Row]:
        last = len(self.review.steps) - 1
        title = Message("terminal-title", title=step.title)
        if step.number:
            title = Message("terminal-review-move", number=step.number, last=last, title=step.title)
        yield self.row(title, "bold")
        yield from (self.row(text, style, 2) for text, style in self._happenings(step))
        for moment in self.review.moments:
            if moment.step == step.number and self._sees(moment.seat):
                yield from self._moment(moment)
        yield from self._position(step, only_changes)

    def _happenings(self, step: Step) -> Iterator[tuple[str, str]]:
        if step.timeout:
            yield Message("terminal-review-timeout"), ""
        elif step.bot and step.seat is not None and not self.review.players[step.seat].bot:
            yield Message("terminal-review-stand-in", kind=bot_kind(step.bot)), ""
        for line in step.lines:
            text = line.secret if line.secret and self._sees(line.seen_by) else line.text
            if line.speaker is not None:
                text = Message("talk-written", name=self._names[line.speaker], text=text)
            yield text, ""
        if step.clues:
            yield Message("terminal-review-clues", clues=sentences(step.clues)), "cyan"
        if step.seat is not None and step.private and self._sees(step.seat):
            name, clues = self._names[step.seat], sentences(step.private)
            own = Message("terminal-review-own-view", name=name, you=name == NAMELESS, clues=clues)
            yield own, "cyan"
        yield from (_finding(each) for each in self.findings() if each.step == step.number)

    def known(self, step: Step) -> Iterator[Row]:
        yield self.row(Message("terminal-review-known"), "bold")
        for line in step.known or [Message("terminal-review-nothing-known")]:
            yield self.row(line, indent=2)

    def findings(self) -> list[Finding]:
        return [finding for finding in self.review.findings if self._sees(finding.seat)]

    def summary(self, chart_width: int | None = None) -> Iterator[Row]:
        """The result, the score as a chart that wide or else in words, and each player's part."""
        yield from (self.row(line, "bold") for line in self.review.result)
        yield from self._chart(chart_width) if chart_width else self._scoring()
        yield self.row(Message("terminal-review-play-again"))
        for player in self.review.players:
            if self._sees(player.seat):
                yield Row("")
                yield self.row(player.summary, "bold")
                for each in self.review.findings:
                    if each.seat == player.seat:
                        text, style = _finding(each)
                        text = Message("terminal-review-finding-at", number=each.step, finding=text)
                        yield self.row(text, style, 2)

    def _sees(self, seat: int | None) -> bool:
        return self.seat is None or self.seat == seat

    def _position(self, step: Step, only_changes: bool) -> Iterator[Row]:
        before = self.review.steps[step.number - 1] if step.number else None
        for seat, hand in enumerate(step.hands):
            changed = before is None or before.hands[seat] != hand
            if changed or not only_changes:
                unseen = Message("terminal-cards", count=len(hand))
                cards = self._cards(hand) if self._sees(seat) else unseen
                held = Message("terminal-review-hand", name=self._names[seat], cards=cards)
                yield self.row(held, "" if changed else "dim", 2)
        pond = [Message("terminal-glance-pond", count=step.pond_size)] * self.review.rules.pond
        score = Message("terminal-glance-score", tallies=tallies(self._sides(), step.scores))
        yield self.row(sentences([*pond, score]), indent=2)

    def _cards(self, hand: Sequence[str]) -> str | list[str]:
        deck = self._deck
        if not hand:
            return Message("terminal-review-no-cards")
        if self.review.rules.ask_for == "family":
            return [
                count_of(deck, family, n) if family else Message("terminal-review-jokers", count=n)
                for family, n in Counter(map(deck.family_of.get, hand)).items()
            ]
        families = [
            Message("terminal-labels", cards=list(map(self._card, cards)))
            for _, cards in groupby(hand, deck.family_of.get)
        ]
        return Message("terminal-review-families", families=families)

    def _card(self, card_id: str) -> str:
        card = self._deck.card(card_id)
        if card.rank and card.suit:
            return self.language.say(rank_letter(card.rank)) + SUIT_SYMBOLS[card.suit]
        return card_label(self._deck, card_id)

    def _sides(self) -> list[str]:
        if self.review.rules.teams:
            return [Message(f"team-{team}") for team in (0, 1)]
        return self._names

    def _scoring(self) -> Iterator[Row]:
        steps = self.review.steps
        for seat, side in enumerate(self._sides()):
            numbers = [0] * bool(steps[0].scores[seat]) + [
                step.number
                for before, step in pairwise(steps)
                if step.scores[seat] > before.scores[seat]
            ]
            moments = [Message("terminal-review-moment", number=number) for number in numbers]
            score = Message("score-points", count=steps[-1].scores[seat])
            yield self.row(
                Message("terminal-review-scored", side=side, score=score, moments=moments)
            )

    def _chart(self, width: int) -> Iterator[Row]:
        steps = self.review.steps
        columns = max(2, min(width, len(steps)))
        sampled = [steps[n * (len(steps) - 1) // (columns - 1)] for n in range(columns)]
        top = max(*steps[-1].scores, 1)
        yield self.row(Message("terminal-review-chart"))
        for seat, side in enumerate(self._sides()):
            heights = (round(step.scores[seat] * (len(_BARS) - 1) / top) for step in sampled)
            bars = "".join(_BARS[height] for height in heights)
            yield Row(f"  {bars} {steps[-1].scores[seat]:>2} {self.language.say(side)}")


def _finding(finding: Finding) -> tuple[str, str]:
    """Its text and style."""
    title, text, mistake = finding.title, finding.text, finding.mistake
    worded = Message("terminal-review-finding", title=title, text=text, mistake=mistake)
    return worded, "red" if mistake else "yellow"
