"""`gofish deck`: look at, save and print a deck."""

import functools
import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from gofish.cli.deck_flags import deck_flags, with_its_flags
from gofish.cli.options import (
    LanguageOption,
    PresetOption,
    RuleOption,
    choose_deck,
    choose_rules,
    open_deck,
    speaking,
)
from gofish.decks import Choices, ListError, Reading
from gofish.decks.choices import excerpt, quoted
from gofish.engine.deck import Deck, Family
from gofish.text.cards import deck_in
from gofish.text.messages import Language, Message, best_language
from gofish.text.naming import printable

if TYPE_CHECKING:
    from gofish.decks.grid import Grid

_commands = typer.Typer(rich_markup_mode=None, add_completion=False)


class _OnDemand(TyperGroup):
    """Typer builds every flag of every command at each start, and a game would wait for these."""

    def list_commands(self, ctx: Any) -> list[str]:
        return typer.main.get_group(_commands).list_commands(ctx)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return typer.main.get_group(_commands).get_command(ctx, cmd_name)


app = typer.Typer(
    cls=_OnDemand,
    help="Show, save or print a deck made from a word list.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A text or CSV file, a workbook, a docx, a saved deck, a folder of pictures, "
        "or a built-in deck's name.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeats the pick of --families.")]


def _refusing_in_its_language(command: Callable[..., None]) -> Callable[..., None]:
    """For a command with the parameter `tag`."""

    @functools.wraps(command)
    def worded(*args: Any, **kwargs: Any) -> None:
        with speaking(kwargs["tag"]):
            command(*args, **kwargs)

    return worded


@_commands.command()
@_refusing_in_its_language
@deck_flags
def show(
    file: Source,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    grid: Annotated[
        bool, typer.Option("--grid", help="Show the rows and columns, each with its job.")
    ] = False,
    seed: Seed = None,
    tag: LanguageOption = None,
    *,
    choices: Choices,
) -> None:
    """List a deck's families, and say how its file was read."""
    language = best_language(tag)
    if grid:
        _show_grid(file, choices, seed, as_json, language)
        return
    reading = open_deck(file, choices, seed)
    reading = reading._replace(deck=deck_in(reading.deck, language))
    if as_json:
        _say_json(_summary(reading, language))
    else:
        for line in _listing(reading):
            _say(language.say(line))


@_commands.command()
@_refusing_in_its_language
@deck_flags
def save(
    file: Source,
    output: Annotated[
        Path, typer.Argument(metavar="SAVED", help="NAME.json, or NAME.xlsx for a spreadsheet.")
    ],
    seed: Seed = None,
    tag: LanguageOption = None,
    *,
    choices: Choices,
) -> None:
    """Save a deck with its question, languages and every other choice."""
    from gofish.decks.saving import as_file

    _keep_the_list(file, output)
    language = best_language(tag)
    deck = _choose_deck(file, choices, seed, language)
    _write(output, as_file(deck, output), language)
    _say(language.say(Message("reader-saved", deck=_described(deck), file=str(output))))
    if deck.photo_ids and output.suffix.lower() == ".xlsx":
        _say(language.say(Message("photo-not-in-workbook")))


@_commands.command("print")
@_refusing_in_its_language
@deck_flags
def print_cards(
    file: Source,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Where to write the sheet, or - for standard output. NAME-cards.html if unset.",
        ),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    backs: Annotated[
        bool, typer.Option(help="Add patterned backs, for two-sided printing.")
    ] = False,
    tag: LanguageOption = None,
    preset: PresetOption = None,
    rule: RuleOption = None,
    seed: Seed = None,
    *,
    choices: Choices,
) -> None:
    """Write a page of cards to print and cut out, with a card of the game's rules."""
    from gofish.decks.printing import lay_out, usual_preset

    language = best_language(tag)
    deck = _choose_deck(file, choices, seed, language)
    rules = choose_rules(preset or usual_preset(deck), rule, deck, choices)
    sheet = lay_out(rules, paper, backs, language)
    if output == Path("-"):
        sys.stdout.buffer.write(sheet.to_html().encode())
        return
    output = output or Path(f"{Path(file).stem or Path(file).resolve().name}-cards.html")
    _keep_the_list(file, output)
    if output.suffix.lower() == ".pdf":
        raise ListError("bad-choice", Message("print-not-pdf"))
    _write(output, sheet.to_html().encode(), language)
    _say(language.say(Message("print-wrote", file=str(output), advice=sheet.advice)))


def _choose_deck(file: str, choices: Choices, seed: int | None, language: Language) -> Deck:
    return choose_deck(file, choices, seed, lambda text: print(language.say(text), file=sys.stderr))


def _write(output: Path, data: bytes, language: Language) -> None:
    """Scripts write over their own files, so one that is in the way is kept and not refused."""
    from gofish.decks.backups import back_up
    from gofish.decks.saving import write_file

    if backup := back_up(output, data):
        told = Message("reader-backed-up", file=str(output), backup=str(backup))
        print(printable(language.say(told)), file=sys.stderr)
    write_file(output, data)


def _keep_the_list(file: str, output: Path) -> None:
    """A list may hold more than its deck does: other sheets, notes, families not picked."""
    try:
        same = output.samefile(file)
    except (OSError, ValueError):
        return
    if same:
        raise ListError("bad-choice", Message("reader-same-file", path=quoted(file, 200)))


def _say(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def _say_json(data: object) -> None:
    utf8 = (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(data, ensure_ascii=not utf8, indent=2))


def _show_grid(
    file: str, choices: Choices, seed: int | None, as_json: bool, language: Language
) -> None:
    """A list that makes no deck is shown too, since that is when the grid is most wanted."""
    from gofish.decks.answers import grid_data
    from gofish.decks.reader import load_deck

    problem = None
    try:
        reading = load_deck(file, choices, seed)
        grid, notices = reading.grid, reading.notices
    except ListError as error:
        grid, notices = error.grid, error.notices
        problem = ListError(error.code, with_its_flags(error), error.row)
    if grid is None:
        raise problem or ListError("bad-choice", Message("reader-no-grid"))
    if as_json:
        _say_json(grid_data(grid, 0, len(grid.rows)))
    else:
        for line in (*_grid_lines(grid, language), "", *map(with_its_flags, notices)):
            _say(language.say(line))
    if problem:
        raise problem


def _grid_lines(grid: "Grid", language: Language) -> list[str]:
    """Jobs aren't translated, since they are what --row and --column take."""
    from gofish.terminal.widths import padded, width_of

    codes = {row.left_out for row in grid.rows if row.left_out}
    left_out = {code: language.say(Message("reader-grid-left-out", code=code)) for code in codes}
    corner = map(language.say, (Message("reader-grid-row"), Message("reader-grid-job")))
    table = [[*corner, *(f"{column.number}: {column.job}" for column in grid.columns)]]
    for row in grid.rows:
        job = left_out[row.left_out] if row.left_out else row.job
        table.append([str(row.number), job, *(excerpt(cell, 30) for cell in row.cells)])
    widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]
    return ["  ".join(map(padded, row, widths)).rstrip() for row in table]


def _described(deck: Deck) -> str:
    name, count = Message("reader-quoted", text=deck.name), len(deck.families)
    return Message(
        "reader-deck", name=name, count=count, size=deck.family_size, cards=len(deck.card_ids)
    )


def _listing(reading: Reading) -> list[str]:
    from gofish.decks.dialogue import parts_of
    from gofish.decks.shaping import partner_pairs

    deck = reading.deck
    lines = [_described(deck)]
    if reading.listed > len(deck.families):
        lines.append(Message("reader-picked-from", count=reading.listed))
    for part, text in {"dialogue": deck.dialogue.language, **parts_of(deck)}.items():
        if text:
            lines.append(Message("reader-shown-dialogue", part=part, value=text))
    alike = all(len({card.label for card in f.cards}) == 1 for f in deck.families)
    if any(deck.columns) and not alike:
        headings = [each or "?" for each in deck.columns]
        lines.append(Message("reader-shown-columns", headings=headings))
    if any(deck.languages):
        tags = list(dict.fromkeys(filter(None, deck.languages)))
        lines.append(Message("reader-shown-languages", tags=tags))
    if deck.photo_ids:
        lines.append(Message("photo-count", count=len(deck.photo_ids)))
    lines.append("")
    pairs = partner_pairs(deck)
    lines += (f"  {_pictured(one)} ↔ {_pictured(other)}" for one, other in pairs)
    for family in () if pairs else deck.families:
        labels = [card.label for card in family.cards]
        cards = f"{labels[0]} ×{len(labels)}" if alike else " / ".join(labels)
        name = "" if family.name == labels[0] else f"{family.name}: "
        lines.append(f"  {f'{family.picture} ' if family.picture else ''}{name}{cards}")
    notices = [with_its_flags(notice) for notice in reading.notices]
    return [*lines, "", *notices] if notices else lines


def _pictured(family: Family) -> str:
    return " ".join(dict.fromkeys(filter(None, (family.picture, family.name))))


def _summary(reading: Reading, language: Language) -> dict[str, Any]:
    deck = reading.deck
    return {
        "name": deck.name,
        "question": deck.question,
        "dialogue": asdict(deck.dialogue),
        "columns": deck.columns,
        "languages": deck.languages,
        "ask_by": deck.ask_by,
        "families": [
            {"name": f.name, "picture": f.picture, "cards": [card.label for card in f.cards]}
            | (
                {"partner": deck.family(deck.partner_of[f.id]).name}
                if f.id in deck.partner_of
                else {}
            )
            for f in deck.families
        ],
        "photos": len(deck.photo_ids),
        "title": reading.title,
        "header": reading.header,
        "sections": [each._asdict() for each in reading.grid.sections] if reading.grid else [],
        "notices": [language.say(with_its_flags(notice)) for notice in reading.notices],
    }
