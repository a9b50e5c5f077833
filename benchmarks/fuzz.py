"""Feed mutated decks, records and moves to their parsers, looking for a traceback or a hang.

Each parser starts from valid inputs. Text and bytes are cut, repeated, spliced and sprinkled with
the words and signs that it treats specially; JSON also has its values swapped for others of any
type, and a workbook is mutated inside its archive. An input that is accepted, or refused in a new
way, is kept to be mutated further. A parser may only answer or raise a GoFishError, within two
seconds of CPU time, and what it accepts must be usable: a deck saves and prints, a record saves and
is put into words, and a move is played or refused. The same seed tries the same inputs in the same
order. Each finding is written to a file, and fails the run.
"""

import argparse
import io
import json
import random
import re
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from gofish import Game, GoFishError, Rules, make_bot, parse_move
from gofish.bots.bot import next_bot_move
from gofish.decks import Choices, print_sheet, read_deck
from gofish.decks.saving import as_json, as_workbook
from gofish.decks.splitting import SEPARATORS
from gofish.engine.presets import PRESETS
from gofish.text.talk import Narrator

HANG_SECONDS = 2
MOST_KEPT = 3000
NAMES = ["Ana", "Sam", "Lee", "Kim", "Ace", "Two Pair"]
SIGNS = [
    *" \t\n\r,;:|\"'-–=/\\#*.()[]{}<>&\0\x1b\ufeff\u200d\u202e\u0301\ud800é²٣İß猫🐝",
    "{}",
    "9" * 30,
]
ODD_VALUES = [None, True, 0, -1, 1, 2, 7, 10**30, 0.5, float("nan"), "", " ", "A", "JOKER1",
              "\ud800", "x" * 200, [], [[]], [None], {}, {"": {}}, "standard"]  # fmt: skip
LISTS = [
    "Pets\n\nEnglish;French;Picture\ncat;le chat;🐈\ndog;le chien;🐕\n",
    "1. once\r\n2. again\r\n3. every\r\n",
    "Week 3: once, again, every",
    "Title: Verbs\nQuestion: Can you {}?\nLanguages: en\n- fly - flew\n- cut - cut\n",
    'sep=,\n#,Family,Card 2,Card 1,Notes\n1,fruit,"fig, ripe",plum,\n2,fish,"c\nod",eel,x\n',
    "| Word | Meaning |\n|---|---|\n| кошка | 猫 |\n| ёж | 針鼠 | 1️⃣ |\n",
]
MOVES = [
    "Sam, do you have any sevens?", "ask Lee for the queen of hearts", "2 7H", "pass to Lee",
    "claim low clubs: me 2 3 4, Lee 5 6, Ace 7", "kim mrs bun", "Two Pair any le chat please",
    "I have the 2 and 3 of spades and Lee has the rest", "10♠ from sam", "little women",
]  # fmt: skip


class Target(NamedTuple):
    seeds: list[bytes]
    run: Callable[[bytes, random.Random], None]


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def played(rules: Rules, moves: int) -> Game:
    game = Game(rules, rules.usual_players, seed=1)
    bots = {seat: make_bot("regular", seat) for seat in range(game.players)}
    for _ in range(moves):
        if chosen := next_bot_move(game.view, bots, None):
            game.play(chosen[1], chosen[0])
    return game


def deck_target() -> Target:
    def run(data: bytes, rng: random.Random) -> None:
        flags = {name: rng.random() < 0.5 for name in ("title", "header", "numbered", "words")}
        every = flags | {"separator": rng.choice(list(SEPARATORS)), "ask_by": 1, "families": 2}
        chosen = {name: value for name, value in every.items() if rng.random() < 0.08}
        deck = read_deck(data, Choices(**chosen), seed=1).deck
        assert read_deck(as_json(deck).encode()).deck == deck
        if rng.random() < 0.05:
            print_sheet(Rules.preset(deck=deck)).encode()
        if rng.random() < 0.01:
            as_workbook(deck)

    decks = [read_deck(text).deck for text in LISTS]
    encodings = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
    seeds = [text.encode(encoding, "ignore") for text in LISTS for encoding in encodings]
    return Target([*seeds, as_json(decks[0]).encode(), as_workbook(decks[0]), numbers()], run)


def numbers() -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    for row, shown in enumerate(("0.0%", "# ?/?", "d-mmm h:mm", "[$€-407] #,##0.00"), 1):
        book.worksheets[0].cell(row, 1, row + 0.5).number_format = shown
    book.save(file := io.BytesIO())
    return file.getvalue()


def record_target() -> Target:
    def run(data: bytes, rng: random.Random) -> None:
        game = Game.from_json(data)
        assert Game.from_json(game.to_json()).scores == game.scores
        view = game.view(0)
        narrator = Narrator(view.rules, (NAMES * 2)[: game.players])
        for event in view.events:
            narrator.lines(event)

    own = Rules.preset(deck=read_deck(LISTS[0]).deck, jokers=True, wrong_ask="lose-turn")
    games = [played(own, 9), *(played(Rules.preset(name), 30) for name in PRESETS)]
    return Target([encoded(game.to_json()) for game in games], run)


def move_target() -> Target:
    odd = read_deck("cat,le chat\nany,Sam\n2,pass\n?,🐝 x\nİ,claim\nthe,for\n").deck
    rules = [
        *map(Rules.preset, PRESETS),
        Rules.preset(deck=odd),
        Rules.preset("literature", deck=odd),
    ]
    records = [played(each, 3).to_json() for each in rules]
    views = [(game := Game.from_json(record)).view(game.turn) for record in records]

    def run(data: bytes, rng: random.Random) -> None:
        place = rng.randrange(len(views))
        names = NAMES[: views[place].players]
        move = parse_move(data.decode("utf-8", "surrogateescape"), views[place], names)
        Game.from_json(records[place]).play(move)

    return Target(list(map(encoded, MOVES)), run)


def mutate(data: bytes, pool: list[bytes], rng: random.Random) -> bytes:
    if data.startswith(b"PK") and rng.random() < 0.9:
        with suppress(Exception):  # an archive that was damaged earlier is mutated as bytes
            return mutate_archive(data, rng)
    if data.startswith(b"{") and rng.random() < 0.85:
        with suppress(ValueError, RecursionError):
            return json.dumps(mutate_json(json.loads(data), rng)).encode()
    return mutate_bytes(data, rng.choice(pool), rng)


def mutate_bytes(data: bytes, other: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randint(0, len(data))
        end = start + rng.choice((0, 0, 1, 2, 8))
        inserts = (
            b"",
            rng.randbytes(1),
            encoded(rng.choice(SIGNS)),
            encoded(rng.choice(SIGNS)) * rng.choice((1, 2, 3, 3, 40, 5000)),
            rng.choice(re.findall(rb"\w+\W?", other[:4000]) or [b""]),
            data[start : start + 20] * rng.choice((2, 2, 2, 300)),
        )
        data = data[:start] + rng.choice(inserts) + data[end:]
    return data


def mutate_json(value: Any, rng: random.Random) -> Any:
    if not isinstance(value, dict | list) or not value or rng.random() < 0.08:
        return rng.choice(ODD_VALUES)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, chance = rng.choice(keys), rng.random()
    if chance < 0.06:
        del value[key]
    elif chance < 0.15:
        value[key] = value[rng.choice(keys)]
    else:
        value[key] = mutate_json(value[key], rng)
    return value


def mutate_archive(data: bytes, rng: random.Random) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    name = rng.choice([name for name in parts if re.search("sheet1|styles|Strings|workbook", name)])
    part = parts[name]
    # Changing only a value keeps the XML well formed, and so reaches further.
    spot = rng.choice(list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', part)))
    odd = rng.choice((b"1e308", b"-1", b"99999999999", b"nan", b"XFD1048576", b"d", b"b", b"e"))
    value = odd if rng.random() < 0.5 else mutate_bytes(spot[0], part, rng)
    parts[name] = part[: spot.start()] + value + part[spot.end() :]
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for each, content in parts.items():
            new.writestr(zipfile.ZipInfo(each), content)
    return file.getvalue()


class Hang(BaseException):
    """Not an Exception, so that no parser can take it for damage to its input."""


def hang(*_: object) -> None:
    raise Hang


def fuzz(name: str, target: Target, seconds: float, seed: int) -> int:
    rng, pool = random.Random(seed), list(target.seeds)
    refusals: set[str] = set()
    findings: set[str] = set()
    tried = accepted = 0
    deadline = time.process_time() + seconds
    while time.process_time() < deadline:
        data = mutate(rng.choice(rng.choice((pool, target.seeds))), pool, rng)
        tried += 1
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            target.run(data, rng)
            accepted += 1
            keep = len(data) < 20_000
        except GoFishError as error:
            kind = error.code + re.sub(r"[“'\"].*|\d+", "", error.message)[:60]
            keep = kind not in refusals
            refusals.add(kind)
        except (Exception, Hang) as error:
            keep = False
            place = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, Hang) else -1]
            if (
                finding := f"{type(error).__name__} at {place.filename}:{place.lineno}"
            ) not in findings:
                findings.add(finding)
                with tempfile.NamedTemporaryFile(prefix=f"fuzz-{name}-", delete=False) as file:
                    file.write(data)
                print(
                    f"{name}: {finding}: {ascii(error)[:200]}; the input is in {file.name}",
                    flush=True,
                )
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        if keep and len(pool) < MOST_KEPT:
            pool.append(data)
    print(f"{name}: {tried:,} inputs, {accepted:,} accepted, {len(findings)} findings", flush=True)
    return len(findings)


def main() -> None:
    targets = {"deck": deck_target, "record": record_target, "move": move_target}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=targets, help="one parser, in place of all three")
    parser.add_argument("--seconds", type=float, default=50, help="CPU time for each parser")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    signal.signal(signal.SIGPROF, hang)
    names = [args.only] if args.only else targets
    sys.exit(min(sum(fuzz(name, targets[name](), args.seconds, args.seed) for name in names), 1))


if __name__ == "__main__":
    main()
