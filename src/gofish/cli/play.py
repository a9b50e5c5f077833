"""`gofish play`."""

import os
import shlex
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gofish.bots import BOTS, Bot, check_bot
from gofish.bots.faults import blaming
from gofish.cli.deck_flags import deck_flags
from gofish.cli.options import (
    DeckOption,
    LanguageOption,
    PresetOption,
    RuleOption,
    choose_rules,
    speaking,
    split_list,
)
from gofish.decks import Choices
from gofish.engine.errors import GoFishError, RulesError
from gofish.engine.rules import Rules
from gofish.table.catalogue import USUAL_BOT
from gofish.table.setups import replaying
from gofish.table.state import State
from gofish.table.stepping import stepper
from gofish.terminal.meta import saved_state, to_record
from gofish.terminal.play import Sitting
from gofish.terminal.saves import SaveFile, load_game
from gofish.terminal.screen import PlainScreen, Screen
from gofish.terminal.table import LocalTable, arrange, seat_all
from gofish.text.explain import oddities
from gofish.text.messages import Language, Message
from gofish.text.naming import NAMELESS, printable
from gofish.wire.requests import LONGEST_TURN, SHORTEST_TURN


class History(StrEnum):
    ALL = "all"
    LAST_TWO = "last-two"
    LAST = "last"
    NONE = "none"


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


PlainOption = Annotated[
    bool, typer.Option("--plain", help="Whole lines only, for screen readers and pipes.")
]
PaceOption = Annotated[Pace, typer.Option(help="How fast the table talks.")]

_PAUSE_SCALE = {Pace.SLOW: 1.8, Pace.NORMAL: 1.0, Pace.FAST: 0.4, Pace.INSTANT: 0.0}
_LARGEST_TEAM = 4


@deck_flags
def play(
    preset: PresetOption = None,
    rule: RuleOption = None,
    deck: DeckOption = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="B,B", help=f"A bot for each seat: {', '.join(BOTS)}, or module:Class."
        ),
    ] = None,
    humans: Annotated[
        str | None, typer.Option(metavar="NAME,NAME", help="The people sharing this screen.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Fill the table to N with the last bot named.")
    ] = None,
    same_team: Annotated[
        bool, typer.Option("--same-team", help="Put the people on one team.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat a deal and its bots.")
    ] = None,
    deal: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play a recorded game's deal again.")
    ] = None,
    history: Annotated[
        History | None, typer.Option(help="What can be looked up; last in team games, else all.")
    ] = None,
    turn_seconds: Annotated[
        int | None,
        typer.Option(
            min=SHORTEST_TURN,
            max=LONGEST_TURN,
            metavar="N",
            help="The speed timer: after N seconds, a random ask or pass is made for you.",
        ),
    ] = None,
    no_hints: Annotated[bool, typer.Option("--no-hints", help="Forbid hints and clues.")] = False,
    hide_counts: Annotated[
        bool, typer.Option("--hide-counts", help="In a team game, don't show the sizes of hands.")
    ] = False,
    leave_claims: Annotated[
        bool, typer.Option("--leave-claims", help="Have bot partners leave their claims to you.")
    ] = False,
    step: Annotated[
        bool, typer.Option("--step", help="Alone with bots, press Enter for each of their moves.")
    ] = False,
    silent: Annotated[
        bool, typer.Option("--silent", help="Cut the talk to the asks and their results.")
    ] = False,
    plain: PlainOption = False,
    pace: PaceOption = Pace.NORMAL,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the latest game, or the one in --save.")
    ] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game here.")] = None,
    tag: LanguageOption = None,
    *,
    choices: Choices,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    with speaking(tag) as language:
        notes: list[str] = []
        played = None
        own_bots = {kind: own_bot(kind) for kind in split_list(bots) if ":" in kind}
        if resume:
            save_file = _find_save(save, notes)
            played = load_game(save_file.path)
            saved_bots = played.meta.get("bots")
            state = saved_state(played, own_bots)
            seated = [player.bot for player in state.players]
            own_bots = {kind: make for kind, make in own_bots.items() if kind in seated}
            if isinstance(saved_bots, list) and saved_bots != seated:
                notes.append(Message("terminal-own-bot-replaced"))
            other_bots = set(split_list(bots)) - own_bots.keys()
            if any(
                (preset, rule, deck, other_bots, humans, players, deal, history, seed is not None)
            ):
                notes.append(Message("terminal-resumed-rules"))
        else:
            if deal and any((preset, rule, deck, players, seed is not None)):
                raise RulesError("conflict", "--deal brings its own rules, cards and table size.")
            old = load_game(deal) if deal else None
            rules = (
                old.rules if old else choose_rules(preset, rule, deck, choices, seed, notes.append)
            )
            people = [NAMELESS] if humans is None else split_list(humans)
            if same_team and not rules.teams:
                raise RulesError("conflict", "--same-team needs a team game, such as literature.")
            if same_team and not bots and players is None and len(people) == _LARGEST_TEAM:
                players = 2 * _LARGEST_TEAM  # the usual table is too small for them
            kinds = _fill_table(
                rules, len(people), split_list(bots), old.players if old else players
            )
            for kind in sorted(set(kinds) - own_bots.keys()):
                check_bot(kind)
            state = replaying(old) if old else State(preset, rules, seed=seed)
            rules.for_players(size := len(people) + len(kinds))
            seat_all(state, *arrange(people, kinds, same_team=same_team))
            state.chosen = {"history": history.value if history else None}
            notes += oddities(rules, size)
            save_file = SaveFile.for_new_game(save)
            if save_file.displaced:
                notes.append(Message("terminal-displaced", file=str(save_file.displaced)))
        settings = state.settings
        _check_suited(state, hide_counts or leave_claims, step)
        state.chosen |= {
            "silent": silent or settings["silent"],
            "hints": settings["hints"] and not no_hints,
            "turn_seconds": turn_seconds or settings["turn_seconds"],
            "hidden_counts": hide_counts or settings["hidden_counts"],
            "leave_claims": leave_claims or settings["leave_claims"],
            "stepping": step or settings["stepping"],
        }
        table = LocalTable(state, played, language, own_bots)
        save_file.write(to_record(table), over=table.game.over)
        _run(table, save_file, open_screen(plain, pace, language), notes)


def _check_suited(state: State, for_teams: bool, step: bool) -> None:
    if for_teams and not state.rules.teams:
        why = "--hide-counts and --leave-claims need a team game, such as literature."
        raise RulesError("conflict", why)
    if step and stepper(state) is None:
        raise RulesError("conflict", "--step is for one person who plays with bots.")


def own_bot(spec: str) -> Callable[[int], Bot]:
    """What makes the user's module:Class from a seed. Only the command line can name one."""
    from gofish.lab.entrants import Entrant

    return blaming(spec)(Entrant.of(spec).maker())


def _find_save(path: Path | None, notes: list[str]) -> SaveFile:
    found = [SaveFile(path.resolve(), chosen=True)] if path else SaveFile.unfinished()
    if not found:
        raise GoFishError("nothing-to-resume", Message("terminal-nothing-to-resume"))
    if len(found) > 1:
        notes.append(Message("terminal-earlier-game", flag=f"--save {_quoted(found[1].path)}"))
    return found[0]


def _quoted(path: Path) -> str:
    return printable(f'"{path}"' if os.name == "nt" else shlex.quote(str(path)))


def _fill_table(rules: Rules, people: int, kinds: list[str], players: int | None) -> list[str]:
    if players is None:
        if kinds:
            return kinds
        players = max(rules.usual_players, people + (people % 2 if rules.teams else 0))
    rules.for_players(players)
    spare_seats = players - people - len(kinds)
    if spare_seats < 0:
        raise RulesError(
            "bad-players", f"{people + len(kinds)} players don't fit at a table of {players}."
        )
    return kinds + (kinds[-1:] or [USUAL_BOT]) * spare_seats


def open_screen(plain: bool, pace: Pace, language: Language) -> Screen:
    if plain or not sys.stdout.isatty() or os.environ.get("TERM") in ("dumb", "unknown"):
        return PlainScreen(language)
    from gofish.terminal.ansi import enable_ansi
    from gofish.terminal.fullscreen import FullScreen

    return FullScreen(_PAUSE_SCALE[pace], language) if enable_ansi() else PlainScreen(language)


def _run(table: LocalTable, save_file: SaveFile, screen: Screen, notes: list[str]) -> None:
    screen.tell(*notes)
    sitting = Sitting(table, save_file, screen)
    sitting.run()
    path, tag = _quoted(sitting.save.path), table.language.tag
    flag = "" if tag == "en" else f" --language {tag}"
    afterwards = PlainScreen(table.language)
    if not table.game.over:
        where = f" --save {path}" if sitting.save.chosen else ""
        where += f" --bots {','.join(table.own_bots)}" if table.own_bots else ""
        afterwards.tell(Message("terminal-saved", command=f"gofish play --resume{where}{flag}"))
        return
    if not isinstance(screen, PlainScreen):
        afterwards.tell(*sitting.final_scores())
    afterwards.tell(Message("terminal-to-review", command=f"gofish review {path}{flag}"))
