"""Each reader of users' files or text: valid inputs, and the use that is made of what it reads."""

import base64
import io
import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import openpyxl
import pillow_heif
from fuzz_mutations import encoded
from PIL import Image

from gofish import Game, Rules, make_bot, parse_move
from gofish.bots.bot import next_bot_move
from gofish.coach.puzzles import jobs as puzzles
from gofish.coach.review.jobs import review_json
from gofish.decks import Choices, load_deck, read_deck
from gofish.decks.jobs import reading_json
from gofish.decks.photos.album import KnownPhotos
from gofish.decks.photos.cleaning import cleaned
from gofish.decks.printing import lay_out, usual_preset
from gofish.decks.saving import as_json, as_workbook
from gofish.decks.splitting import SEPARATORS
from gofish.engine.deck import Deck
from gofish.engine.presets import PRESETS
from gofish.engine.record import COLLECTION_KIND
from gofish.season.collection import records_in
from gofish.season.results import result_of
from gofish.season.standings import standings
from gofish.server import config
from gofish.table.recall.quiz import Quiz
from gofish.terminal.commands import command_in
from gofish.terminal.meta import saved_state
from gofish.terminal.prompts import Quit
from gofish.terminal.puzzle import PuzzleSolving
from gofish.terminal.season import game_lines, standings_lines
from gofish.text.cards import card_label, family_label
from gofish.text.messages import Language, Message, best_language, language_tags
from gofish.text.talk import Narrator
from gofish.text.vocabulary import words_for

sys.path.insert(0, str(ROOT := Path(__file__).parent.parent))

from tests.pictures import from_a_phone, plain

LANGUAGES = [best_language(tag) for tag in language_tags()]
NAMES = ["Ana", "Sam", "Lee", "Kim", "Ace", "Two Pair"]
LISTS = [
    "Pets\n\nEnglish;French;Picture\ncat;le chat;🐈\ndog;le chien;🐕\n",
    "1. once\r\n2. again\r\n3. every\r\n",
    "Week 3: once, again, every",
    "Title: Verbs\nQuestion: Can you {}?\nLanguages: en\n- fly - flew\n- cut - cut\n",
    'sep=,\n#,Family,Card 2,Card 1,Notes\n1,fruit,"fig, ripe",plum,\n2,fish,"c\nod",eel,x\n',
    "| Word | Meaning |\n|---|---|\n| кошка | 猫 |\n| ёж | 針鼠 | 1️⃣ |\n",
    "#separator:tab\n#html:true\n<b>der Hund</b>\tdog&nbsp;(m)\n{{c1::die Katze}}\tcat\n",
    "Unit 1\nbig = small\nhot = cold\n\nUnit 2\nup = down\nwet = dry (adj.)\n",
    "Partners: yes\nCopies: 2\n3 x 4,12\n2 + 5,7\n½,50%\n",
    "Word\tPhoto\nबिल्ली\tcat.jpg\nقطة\tpets\\Dog.PNG\n狗\thttps://example.org/a.jpg\n",
]
PHOTOS = {"cat.jpg": "c" * 32, "dog.png": "d" * 32}
MOVES = [
    "Sam, do you have any sevens?", "ask Lee for the queen of hearts", "2 7H", "pass to Lee",
    "claim low clubs: me 2 3 4, Lee 5 6, Ace 7", "kim mrs bun", "Two Pair any le chat please",
    "I have the 2 and 3 of spades and Lee has the rest", "10♠ from sam", "little women",
]  # fmt: skip


class Target(NamedTuple):
    seeds: list[bytes]
    run: Callable[[bytes, Random, Language], None]


def typed(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def played(rules: Rules, moves: int) -> Game:
    game = Game(rules, rules.usual_players, seed=1)
    bots = {seat: make_bot("regular", seat) for seat in range(game.players)}
    while game.move_count < moves and (chosen := next_bot_move(game.view, bots, None)):
        game.play(chosen[1], chosen[0])
    game.meta.update(
        names=NAMES[: game.players],
        bots=[None] + ["regular"] * (game.players - 1),
        pictures=["🐙"] * game.players,
        wins=[1] * game.players,
        left_claims={rules.deck.families[0].id: 2},
        date="2027-03-14T09:00:00Z",
        preset="classic",
        history="all",
        turn_seconds=30,
    )
    return game


def use_deck(deck: Deck, rng: Random, language: Language) -> None:
    """It saves and opens again, and now and then is printed and played."""
    assert read_deck(as_json(deck).encode()).deck == deck
    if rng.random() < 0.02:
        as_workbook(deck)
    if rng.random() < 0.2 and len(deck.families) < 50:
        rules = Rules.preset(usual_preset(deck), deck=deck)
        lay_out(rules, "a4", True, language).to_html().encode()
        narrate(played(rules, 3), language)


def narrate(game: Game, language: Language) -> None:
    view = game.view(0)
    narrator = Narrator(view.rules, (NAMES * 2)[: game.players])
    for event in view.events:
        for line in narrator.lines(event):
            language.say(line.text).encode()


def read_file(data: bytes, rng: Random, language: Language) -> None:
    switches = "title", "header", "numbered", "words", "markup", "hidden", "partners"
    every = {name: rng.random() < 0.5 for name in switches} | {
        "separator": rng.choice(list(SEPARATORS)),
        "ask_by": 1,
        "families": 2,
        "copies": 4,
        "dialogue": language.tag,
        "rows": {"2-3": "skip"},
        "columns": {"2": "skip"},
        "cells": {"2:1": "eel"},
    }
    chosen = {name: value for name, value in every.items() if rng.random() < 0.04}
    if rng.random() < 0.3:
        file = base64.b64encode(data).decode()
        reading_json({"file": file, "choices": chosen, "photos": PHOTOS}, language)
    reading = read_deck(data, Choices(**chosen), seed=1, album=KnownPhotos(PHOTOS))
    use_deck(reading.deck, rng, language)


def list_target() -> Target:
    encodings = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030")
    return Target([text.encode(each, "replace") for text in LISTS for each in encodings], read_file)


def office_target() -> Target:
    book = openpyxl.Workbook()
    for row, shown in enumerate(("0.0%", "# ?/?", "d-mmm h:mm", "[$€-407] #,##0.00"), 1):
        book.worksheets[0].cell(row, 1, row + 0.5).number_format = shown
    book.save(numbers := io.BytesIO())
    files = (
        ROOT / "tests/decks/fixtures" / name for name in ("times.xls", "times.ods", "animals.docx")
    )
    seeds = [as_workbook(read_deck(LISTS[0]).deck), numbers.getvalue()]
    return Target([*seeds, *map(Path.read_bytes, files)], read_file)


def deck_target() -> Target:
    album = KnownPhotos(PHOTOS)
    album.photos = {id: plain(size=(8, 8)) for id in PHOTOS.values()}
    decks = [read_deck(text, album=album).deck for text in LISTS]
    decks += [Rules.preset(name).deck for name in ("make-ten", "kids")]
    return Target([as_json(deck).encode() for deck in decks], read_file)


def photo_target() -> Target:
    def run(data: bytes, rng: Random, language: Language) -> None:
        with Image.open(io.BytesIO(cleaned(data)), formats=["JPEG"]) as picture:
            picture.load()
            assert max(picture.size) <= 640
            assert not picture.getexif()

    pillow_heif.register_heif_opener()
    seeds = [from_a_phone(kind) for kind in ("JPEG", "PNG", "WEBP", "HEIF")]
    seeds += [plain(1, "PNG", mode=mode) for mode in ("P", "I;16", "LA")]
    return Target([*seeds, plain(progressive=True), plain(9, mode="CMYK")], run)


def folder_target() -> Target:
    """Each line names a picture in a folder. The lines are also read as a list that lies there."""
    picture = plain(size=(8, 8))

    def run(data: bytes, rng: Random, language: Language) -> None:
        with tempfile.TemporaryDirectory() as name:
            for line in data.splitlines()[:8]:
                with suppress(OSError, ValueError):  # no file can have that name
                    Path(name, os.fsdecode(line.replace(b"/", b""))).write_bytes(picture)
            (listed := Path(name, "list.txt")).write_bytes(data)
            use_deck(load_deck(rng.choice((listed, name))).deck, rng, language)

    names = ["cat.jpg\nCat.png\nred_fox 2.JPEG\nne\u0301.webp\n._cat.jpg", "1.jpg\n10.jpg\n猫.jpg"]
    return Target([*map(encoded, names)], run)


def record_target() -> Target:
    def run(data: bytes, rng: Random, language: Language) -> None:
        game = Game.from_json(data)
        assert Game.from_json(game.to_json()).scores == game.scores
        narrate(game, language)
        saved_state(game)

    own = Rules.preset(deck=read_deck(LISTS[0]).deck, jokers=True, wrong_ask="lose-turn")
    games = [played(own, 9), *(played(Rules.preset(name), 30) for name in PRESETS)]
    kept = map(Path.read_bytes, sorted(ROOT.glob("tests/records/*.json")))
    return Target([*(encoded(game.to_json()) for game in games), *kept], run)


def finished_games() -> list[Game]:
    deck = read_deck("\n".join(f"{n}a,{n}b,{n}c,{n}d" for n in "pqrstu")).deck
    rules = Rules.preset("literature", deck=deck), *map(Rules.preset, ("make-ten", "little-fish"))
    return [played(each, 1000) for each in rules]


def review_target() -> Target:
    def run(data: bytes, rng: Random, language: Language) -> None:
        review_json(data, language, quick=True)
        puzzles.as_json(language, puzzles.missed_in_record, data, rng.randrange(2))

    return Target([encoded(game.to_json()) for game in finished_games()], run)


def season_target() -> Target:
    def run(data: bytes, rng: Random, language: Language) -> None:
        results = [result_of(Game.from_json(record)) for record in records_in(data)]
        lines = [line for result in results for line in game_lines(Path(), result, language)]
        "".join([*lines, *standings_lines(standings(results), language)]).encode()

    games = [{"record": json.loads(game.to_json())} for game in finished_games()]
    files = [{"kind": COLLECTION_KIND, "version": 1, "games": games[n:]} for n in (0, 2)]
    return Target([json.dumps(each).encode() for each in (*files, games[0]["record"])], run)


def move_target(language: Language) -> Target:
    """The first byte chooses a game, so that the words fit it."""
    odd = read_deck("cat,le chat\nany,Sam\n2,pass\n?,🐝 x\nİ,claim\nthe,for\n").deck
    own = (Rules.preset(name, deck=odd) for name in ("classic", "literature"))
    records = [played(each, 0).to_json() for each in (*map(Rules.preset, PRESETS), *own)]
    views = [(game := Game.from_json(record)).view(game.turn) for record in records]
    phrases = own_phrases(language)

    def run(data: bytes, rng: Random, _: Language) -> None:
        place, text = sum(data[:1]) % len(views), typed(data[1:])
        if rng.random() < 0.5:
            cut, space = rng.choice((0, len(text), len(text) // 2)), rng.choice(("", " ", " "))
            text = space.join([text[:cut], rng.choice(phrases), text[cut:]])
        if not command_in(text, language):
            move = parse_move(text, views[place], NAMES[: views[place].players], language.tag)
            Game.from_json(records[place]).play(move)

    claim = Message("typing-example-claim", one="Ana", other="Lee")
    seeds = []
    for place, view in enumerate(views):
        deck, said = view.rules.deck, [MOVES[place % len(MOVES)]]
        for ask in view.legal_moves[:1]:
            what = (card_label if ask.what in deck.family_of else family_label)(deck, ask.what)
            said += [Message("typing-example-ask", target=NAMES[ask.target], what=what)]
        if view.rules.teams:
            said += [claim, claim, Message("typing-example-pass", target="Lee")]
        seeds += [bytes([place]) + encoded(language.say(each)) for each in said]
    return Target(seeds, run)


def own_phrases(language: Language) -> list[str]:
    """The words that a language's typed moves may hold."""
    lists = (id for id in language.sources if id.startswith("typing-words-"))
    return [word for id in lists for word in words_for(id.removeprefix("typing-words-"), language)]


def answer_target() -> Target:
    """A word list, and on the last line what a pupil typed under recall."""

    def run(data: bytes, rng: Random, language: Language) -> None:
        listed, _, given = data.decode("utf-8", "replace").rpartition("\n")
        deck = read_deck(listed, Choices(separator="tab", languages=(language.tag, "en"))).deck
        quiz = Quiz(Rules.preset(deck=deck), language)
        recall = {"by": "typing", "accents": rng.random() < 0.5, "articles": rng.random() < 0.5}
        for family in deck.families[:9]:
            quiz.candidates(family.id, "")
            quiz.is_right(given, family.id, recall)
            assert quiz.is_right(quiz.words[family.id], family.id, recall)

    lists = [
        "l'été (m.)\tsummer\nacteur/-trice\tactor\noù; là\twhere\nl’ete",
        "el/la estudiante\tpupil\nbueno/a\tgood\n¿Qué tal?\thello\nbuena",
        "القِطّة\tcat\nलड़का\tboy\n狗、犬\tdog\n1,5 / 3/2\thalf\nقطة",
    ]
    return Target([*map(encoded, lists)], run)


def puzzle_target() -> Target:
    """The lines that are typed at a puzzle in the terminal."""
    made = [puzzles.numbered(kind, 1, 1) for kind in ("who", "hit", "claim")]

    def run(data: bytes, rng: Random, language: Language) -> None:
        keys = patch("sys.stdin", io.StringIO(typed(data)))
        with keys, redirect_stdout(io.StringIO()), suppress(Quit, EOFError):
            PuzzleSolving(rng.choice(made), language).run("")

    return Target([b"1\n2\n1\n2\n1\n1\n", b"Sam\nlee\n?\n", b"seven\n3\nquit\n"], run)


def setting_target() -> Target:
    """The first byte chooses a flag of `gofish serve`, or a language's tag. Nothing is served."""
    readers = {
        "storage-mb=2e3": lambda text: config.Limits.parse([text]),
        "tables=30": lambda text: config.Limits.parse([text]),
        "https://fish.example.org:443/": config.read_public_url,
        "me@example.org:22": partial(config.read_relay, url="https://example.org", port=None),
        "192.0.2.0/24": config.read_proxy,
        "192.0.2.20": config.read_lan_address,
        "zh-Hant-TW, pt;q=0.9, *;q=0.1": best_language,
    }

    def run(data: bytes, rng: Random, language: Language) -> None:
        [*readers.values()][sum(data[:1]) % len(readers)](typed(data[1:]))

    return Target([bytes([number]) + encoded(text) for number, text in enumerate(readers)], run)


TARGETS = {
    "list": list_target,
    "office": office_target,
    "deck": deck_target,
    "photo": photo_target,
    "folder": folder_target,
    "record": record_target,
    "review": review_target,
    "season": season_target,
    **{f"move-{each.tag}": partial(move_target, each) for each in LANGUAGES},
    "answer": answer_target,
    "puzzle": puzzle_target,
    "setting": setting_target,
}
