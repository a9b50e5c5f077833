"""Drawing the table: the pond, and each player's hand size, score and books."""

from rich.text import Text

from gofish.engine.view import View, team_of
from gofish.table import showing
from gofish.terminal.cards import family_colour, family_tag
from gofish.terminal.seen import SeenTable
from gofish.terminal.summary import bot_kind, team_label, void_families
from gofish.terminal.widths import cut, width_of
from gofish.text.messages import Message
from gofish.text.naming import score_of

_SEAT_COLOURS = (
    *("cyan", "yellow", "green", "magenta"),
    *("bright_blue", "bright_red", "bright_cyan", "bright_magenta"),
)
_MOST_BACKS = 10
_NARROWEST_WITH_BACKS = 60
_COUNT_WIDTH = 8  # at least, so that the columns seldom move
_USUAL_COLUMNS = 26  # a bot's kind, a hand size and a score; longer words need more room
_SHORTEST_HEADING = 12


def seat_colour(view: View, seat: int) -> str:
    return _SEAT_COLOURS[team_of(seat) if view.rules.teams else seat]


def draw_board(table: SeenTable, view: View, width: int) -> list[Text]:
    say, facts = table.language.say, Text()
    if table.known_deal:
        facts.append(f"  {say(Message('terminal-board-known-deal'))}", "yellow")
    if view.rules.pond:
        facts.append(f"   {say(Message('terminal-board-pond', count=view.pond_size))} ", "bold")
    if view.rules.ending == "majority":
        facts.append(f"   {say(Message('points-to-win', count=view.rules.majority))} ", "bold")
    top = Text.assemble(("><> ", "bold cyan"), (say(table.title), "bold"))
    cut(top, max(width - width_of(facts), _SHORTEST_HEADING))
    top.append_text(facts).append("≈" * min(12, (view.pond_size + 2) // 3), "blue")
    seats = _teams(table, view, width) if view.rules.teams else _players(table, view, width)
    lines = [top, *seats]
    for line in lines:
        cut(line, width)
    return lines


def _column(texts: list[str], least: int = 0, *, right: bool = False) -> list[str]:
    width = max(least, *map(width_of, texts))
    gaps = (" " * (width - width_of(text)) for text in texts)
    return [gap + text if right else text + gap for text, gap in zip(texts, gaps, strict=True)]


def _kinds(table: SeenTable) -> list[str]:
    return _column([table.language.say(bot_kind(kind)) if kind else "" for kind in table.bots])


def _sizes(table: SeenTable, view: View) -> list[str]:
    def cards(count: int | None) -> str:
        return "" if count is None else table.language.say(Message("terminal-cards", count=count))

    # A singular is padded to the plural's width, so that the numbers line up.
    sizes = (showing.hand_size(view, seat, table.settings) for seat in range(view.players))
    padded = [_column([cards(size)], width_of(cards(2)))[0] for size in sizes]
    return _column(padded, _COUNT_WIDTH, right=True)


def _seats(table: SeenTable, view: View, most_backs: int) -> list[Text]:
    names = _column(list(map(table.language.say, table.names)))
    kinds, sizes = _kinds(table), _sizes(table, view)
    turn = None if view.over else view.turn
    return [
        Text.assemble(
            ("▶ " if seat == turn else "★ " if seat in view.winners else "  ", "bold yellow"),
            (names[seat], f"bold {seat_colour(view, seat)}"),
            (f" {kinds[seat]} ", "dim"),
            (f"{'▮' * min(size, most_backs):>{most_backs}}", "blue"),
            f" {sizes[seat]}",
        )
        for seat, size in enumerate(view.hand_sizes)
    ]


def _books(table: SeenTable, families: tuple[str, ...] | list[str]) -> Text:
    rules, deck, say = table.rules, table.rules.deck, table.language.say

    def tag(family: str) -> str:
        own = say(family_tag(deck, family))
        if rules.pair_with == "partner":
            return f"{own}+{say(family_tag(deck, rules.pairs_with(family)))}"
        return f"{own}×2" if rules.teams and rules.points(family) == 2 else own

    return Text(" ").join(
        Text(tag(family), f"bold {family_colour(deck, family)}") for family in families
    )


def _players(table: SeenTable, view: View, width: int) -> list[Text]:
    said = [table.language.say(score_of(view.rules, score)) for score in view.scores]
    scores = _column(said, _COUNT_WIDTH)
    extra = width_of(_kinds(table)[0] + _sizes(table, view)[0] + scores[0]) - _USUAL_COLUMNS
    most_backs = _MOST_BACKS if width - max(extra, 0) >= _NARROWEST_WITH_BACKS else 0
    return [
        Text.assemble(player, f"   {scores[seat]} ", _books(table, view.books[seat]))
        for seat, player in enumerate(_seats(table, view, most_backs))
    ]


def _teams(table: SeenTable, view: View, width: int) -> list[Text]:
    """The two teams side by side, or one under the other where that won't fit."""
    columns, seats, say = [], _seats(table, view, 0), table.language.say
    for team in (0, 1):
        score = Message("terminal-board-team", team=team_label(view, team), score=view.scores[team])
        heading = Text(f"  {say(score)}", f"bold {seat_colour(view, team)}")
        books = Text.assemble("  ", _books(table, view.books[team]))
        columns.append([heading, *seats[team::2], books])
    half = width // 2
    if any(width_of(line) >= half for column in columns for line in column):
        lines = columns[0] + columns[1]
    else:
        for line in columns[0]:
            line.pad_right(half - width_of(line))
        lines = [left + right for left, right in zip(*columns, strict=True)]
    if void := void_families(view):
        label = f"  {say(Message('terminal-board-void'))} "
        lines.append(Text.assemble((label, "dim"), _books(table, void)))
    return lines
