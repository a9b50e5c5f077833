"""The state of the table in whole sentences, for commands and for plain output."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from gofish.engine.events import AskEvent, FoulEvent
from gofish.engine.view import View, team_of
from gofish.table import showing
from gofish.terminal.seen import SeenTable
from gofish.text.cards import book_name, card_label, card_name, count_of, family_label, family_name
from gofish.text.explain import aim
from gofish.text.messages import Message, sentences
from gofish.text.naming import score_of, teams_line


def group_hand(view: View) -> list[tuple[str | None, list[str]]]:
    """The hand by family, with wild jokers last under None."""
    groups = groupby(view.hand, view.rules.deck.family_of.get)
    return [(family, list(cards)) for family, cards in groups]


def hand_lines(view: View) -> list[str]:
    deck = view.rules.deck
    if not view.hand:
        return [Message("terminal-no-cards")]
    groups = group_hand(view)
    if view.rules.ask_for == "family":
        counts = [
            count_of(deck, family, len(cards))
            if family
            else Message("terminal-jokers-held", count=len(cards))
            for family, cards in groups
        ]
        return [Message("terminal-hand", cards=counts)]
    lines: list[str] = [Message("terminal-hand-heading")]
    for family, cards in groups:
        assert family is not None  # named-card games have no wild jokers
        labels = [card_label(deck, card) for card in cards]
        line: str = Message("terminal-hand-family", family=family_label(deck, family), cards=labels)
        lacking = [card_name(deck, card) for card in deck.cards_of[family] if card not in cards]
        if lacking and not deck.card(cards[0]).rank:
            line = sentences([line, Message("terminal-hand-lacks", cards=lacking)])
        lines.append(line)
    return lines


def glance(table: SeenTable, view: View) -> str:
    """Pond, hand sizes and scores in one line."""
    pond = [Message("terminal-glance-pond", count=view.pond_size)] if view.rules.pond else []
    sides = [team_label(view, team) for team in (0, 1)] if view.rules.teams else table.names
    score = Message("terminal-glance-score", tallies=tallies(sides, view.scores))
    return sentences([*pond, *_hand_sizes(table, view), score])


def tallies(sides: Sequence[str], counts: Iterable[int]) -> list[str]:
    """A team's count is its first seat's, so there may be more counts than sides."""
    pairs = zip(sides, counts, strict=False)
    return [Message("talk-tally", what=side, count=count) for side, count in pairs]


def team_label(view: View, team: int) -> str:
    name = Message(f"team-{team}")
    yours = view.seat is not None and team_of(view.seat) == team
    return Message("terminal-your-team", team=name) if yours else name


def _hand_sizes(table: SeenTable, view: View) -> list[str]:
    sizes = (showing.hand_size(view, seat, table.settings) for seat in range(view.players))
    shown = {seat: size for seat, size in enumerate(sizes) if size is not None}
    counts = tallies([table.names[seat] for seat in shown], shown.values())
    return [Message("terminal-glance-cards", tallies=counts)] if counts else []


def score_lines(table: SeenTable, view: View) -> list[str]:
    deck = view.rules.deck

    def score(seat: int) -> str:
        points = score_of(view.rules, view.scores[seat])
        books = [book_name(view.rules, family) for family in view.books[seat]]
        return Message("terminal-score-for", score=points, families=books) if books else points

    lines: list[str]
    if not view.rules.teams:
        lines = [
            Message("terminal-score-player", name=name, score=score(seat), count=size)
            for seat, (name, size) in enumerate(zip(table.names, view.hand_sizes, strict=True))
        ]
        return lines + [Message("terminal-score-pond", count=view.pond_size)] * view.rules.pond
    whom = table.narrator(view.seat).whom
    lines = [
        Message(
            "terminal-score-team",
            team=Message(f"team-{team}"),
            players=list(map(whom, range(team, view.players, 2))),
            score=score(team),
        )
        for team in (0, 1)
    ]
    if void := [family_name(deck, family) for family in void_families(view)]:
        lines.append(Message("terminal-score-void", families=void))
    return lines if view.over else [*lines, *_hand_sizes(table, view)]


def final_scores(table: SeenTable, view: View) -> list[str]:
    result = [line.text for line in table.narrator(view.seat).result(view)]
    return [*score_lines(table, view), *result]


def void_families(view: View) -> list[str]:
    accounted = {*view.open_families, *view.books[0], *view.books[1]}
    return [family for family in view.rules.deck.cards_of if family not in accounted]


def aim_line(view: View) -> str:
    return sentences(aim(view.rules, view.players))


def seating_line(table: SeenTable) -> str:
    players = list(map(introduced, table.names, table.bots))
    if table.rules.teams:
        return teams_line(players)
    return Message("terminal-playing", players=players)


def has_expert_partner(table: SeenTable, view: View) -> bool:
    if view.seat is None or not view.rules.teams:
        return False
    return "expert" in table.bots[team_of(view.seat) :: 2] and table.bots[view.seat] is None


def is_out_of_earshot(table: SeenTable, view: View) -> bool:
    """Whether the latest ask has been made, at a table where none can be looked back at."""
    asked = isinstance(view.since_last_ask().events[0], AskEvent | FoulEvent)
    return asked and showing.asks_kept(table.settings) == 0


def introduced(name: str, bot: str | None) -> str:
    return Message("terminal-bot", name=name, kind=bot_kind(bot)) if bot else name


def bot_kind(kind: str) -> str:
    return Message("terminal-bot-kind", kind=kind)


def told(table: SeenTable, view: View) -> list[str]:
    """The view's events as lines of talk."""
    narrator = table.narrator(view.seat)
    return [line.written(table.names) for event in view.events for line in narrator.lines(event)]
