"""Training must see the game that the expert plays, learn, and lose nothing when stopped."""

import runpy
import shutil
import sys
from dataclasses import fields, replace
from functools import partial

import jax
import numpy as np
import pytest
from hypothesis import given, settings

from gofish import Ask, Claim, Game, GoFishError, Rules
from gofish.bots.expert import Expert
from gofish.bots.expert.by_card import options
from gofish.bots.expert.by_card.scribe import Scribe
from gofish.bots.expert.by_family.notes import Notes
from gofish.bots.expert.by_family.player import position
from gofish.bots.expert.weights import FILES, SHIPPED, read_weights
from gofish.lab import simulate
from gofish.lab.kernel.tables import Tables
from gofish.lab.training import checkpoint, runs, shipping, trainer
from gofish.lab.training.by_card import games as by_card
from gofish.lab.training.by_family import games as by_family
from gofish.lab.training.by_family.styles import REGULAR
from gofish.lab.training.command import main
from gofish.lab.training.course import LEARNER, RIVAL, Fixture, shares_of_win
from gofish.lab.training.decks import plain_deck
from gofish.lab.training.lessons import batches
from gofish.lab.training.trainer import Plan
from tests.helpers import steps, tables
from tests.lab.kernel_moves import columns_of

ONLY = np.array([0])
SMALL = {
    "two": Fixture(Rules.preset("ask-anyone", deck=plain_deck(5, 4), hand_size=3), 2, 96),
    "teams": Fixture(Rules.preset("literature", deck=plain_deck(4, 4)), 4, 48),
}


@pytest.fixture(autouse=True)
def small_courses(monkeypatch, tmp_path):
    """Short games, notes that needn't be compiled, and a copy of the shipped weights to replace."""
    monkeypatch.setattr(by_family, "_note", by_family._note.py_func)
    for kind, fixture in SMALL.items():
        room = {name: rows // 8 for name, rows in runs.COURSES[kind].room.items()}
        course = replace(runs.COURSES[kind], fixtures=lambda *_, only=fixture: [only], room=room)
        monkeypatch.setitem(runs.COURSES, kind, course)
    (tmp_path / "shipped").mkdir()
    for name in FILES.values():
        shutil.copy(SHIPPED / name, tmp_path / "shipped")
    monkeypatch.setattr(shipping, "SHIPPED", tmp_path / "shipped")
    monkeypatch.chdir(tmp_path)


def twins(rules, players, seed=3, first=1):
    stepped = Tables(rules, players, np.array([seed]), np.array([first]))
    return Game(rules, players, seed=seed, first=first), stepped


def same(one, other):
    return jax.tree.all(jax.tree.map(np.array_equal, one, other))


@settings(max_examples=12)
@given(tables(ask_for="family", pair_with="same"))
def test_practice_by_family_shows_the_network_what_a_view_does(table):
    game, stepped = twins(*table)
    practice, notes = by_family.Games(stepped), Notes(game.view(None))
    for seat, ask in steps(game, "regular"):
        notes.update(game.view(None))
        assert same(practice.positions(ONLY)[0], position(game.view(seat), notes))
        practice.ask(ONLY, ask.target - seat, np.array([notes.column[ask.what]]))
    assert practice.books[0].sum(axis=1).tolist() == [*map(len, game.view(None).books)]


@pytest.mark.parametrize(
    ("rules", "players", "bots"),
    [
        (Rules.preset("literature"), 6, ["regular", "random"] * 3),
        (Rules.preset("happy-families", deck=plain_deck(12, 2)), 2, "regular"),
        (Rules.preset("kids", ask_for="card", lucky_draw=False, refill="one"), 4, "regular"),
    ],
)
def test_practice_by_card_keeps_the_notes_that_a_view_gives(rules, players, bots):
    game, stepped = twins(rules, players)
    practice, scribe = by_card.Games(stepped), Scribe(game.view(None))
    for seat, move in steps(game, bots):
        scribe.update(game.view(None))
        assert np.array_equal(practice.truth(ONLY)[:, :, seat], scribe.hand(game.view(seat)))
        assert np.array_equal(practice.truth(ONLY).sum(axis=(0, 1)), scribe.notes.sizes)
        for field in fields(scribe.notes)[2:]:
            ours, theirs = (getattr(n, field.name) for n in (practice.notes, scribe.notes))
            assert np.allclose(ours, theirs), field.name
        _, _, target, family, member, holders = columns_of(rules, seat, move)
        kind = {Ask: options.ASK, Claim: options.CLAIM}.get(type(move), options.PASS)
        made = options.Options(*np.array([[0], [family], [member], [target], [kind]]))
        practice.play(made, np.array([holders], int))
    assert (practice.results == 1).sum() == game.scores[0]


@pytest.mark.parametrize("kind", SMALL)
def test_a_batch_gives_each_decision_the_chance_that_it_had_in_play(kind):
    course, rng = runs.COURSES[kind], np.random.default_rng(1)
    weights = course.untrained(rng) | read_weights(SHIPPED / FILES[kind])
    dealt = course.deal(SMALL[kind]._replace(games=24), 0.5, rng)
    lessons = course.practise(*dealt, {LEARNER: weights, RIVAL: weights}, rng)
    cut, assess = list(batches(lessons, course.room, rng)), jax.jit(course.assess)
    assert len(cut) > 1
    for name in course.room:
        rows = sum(each[name].counts.sum() for each in lessons)
        assert sum(batch[name]["real"].sum() for batch in cut) == rows
    for batch in cut:
        odds, offered = np.exp(assess(weights, batch)[0], dtype=float), batch["option"]
        owners = offered["position"][offered["taken"]]
        chances = odds[offered["taken"]] / np.bincount(offered["position"], odds)[owners]
        assert chances == pytest.approx(np.exp(batch["position"]["log_chance"][owners]), rel=1e-3)


def test_it_learns_and_the_expert_plays_by_what_it_wrote(tmp_path):
    main(["--only", "two", "--rounds", "12"])
    assert [path.name for path in (tmp_path / "weights-1").iterdir()] == ["family_two.npz"]
    course, trained = runs.COURSES["two"], read_weights(tmp_path / "weights-1" / FILES["two"])

    def wins(weights):
        rng = np.random.default_rng(1)
        stepped, _ = course.deal(SMALL["two"]._replace(games=500), 0, rng)
        course.practise(stepped, np.tile([RIVAL, REGULAR], (500, 1)), {RIVAL: weights}, rng)
        return shares_of_win(stepped)[:, 0].mean()

    assert wins(trained) > wins(course.untrained(np.random.default_rng(1))) + 0.1
    ours, shipped = (
        simulate([partial(Expert, weights=folder)], "kids", games=3, seed=1, jobs=1).lengths
        for folder in ("weights-1", None)
    )
    assert ours != shipped


def test_the_critic_and_the_reader_learn_at_named_cards():
    course = replace(runs.COURSES["teams"], opponents={REGULAR: 1})
    rng, plan = np.random.default_rng(5), Plan(rounds=4, seed=1)
    progress = trainer.begin(course, plan, None)
    before = progress.weights
    lessons = course.practise(*course.deal(SMALL["teams"], 0, rng), {LEARNER: before}, rng)
    list(trainer.train(course, plan, progress))
    held_out, assess = list(batches(lessons, course.room, rng)), jax.jit(course.assess)

    def loss(weights):
        return sum(assess(weights, batch)[1] for batch in held_out)

    for network in ("critic", "reader"):
        assert loss(before | {network: progress.weights[network]}) < loss(before)


def test_a_league_gains_the_learner_and_a_response_that_met_only_it():
    course, met = runs.COURSES["two"], []

    def practise(stepped, styles, players, rng):
        met.append((styles[:, 1], players))
        return runs.COURSES["two"].practise(stepped, styles, players, rng)

    course, plan = replace(course, practise=practise), Plan(4, 1, responses=1, warm=True)
    start = read_weights(SHIPPED / FILES["two"])
    progress = trainer.begin(course, plan, start)
    reports = list(trainer.train(course, plan, progress))
    assert [report.responding for report in reports] == [False, False, True, True, False, False]
    first, learner, response = progress.league
    assert same(first["chooser"], start["chooser"])
    assert same(met[1][1][LEARNER]["chooser"], start["chooser"])  # only the critic has learnt
    for styles, players in met[2:4]:
        assert (styles == RIVAL).all()
        assert players[RIVAL] is learner
    assert met[4][1][LEARNER] is learner
    assert not same(response, learner)
    assert 0.3 < (met[4][0] == RIVAL).mean() < 0.7


def test_a_run_that_is_stopped_writes_no_weights_and_resumes_to_the_same_ones(
    monkeypatch, tmp_path, capsys
):
    line = ["--only", "two", "--rounds", "4", "--league", "1", "--out"]
    main([*line, "whole"])
    save = checkpoint.save

    def save_and_stop(path, plan, progress):
        save(path, plan, progress)
        if progress.done == 3:  # in the middle of the response
            raise KeyboardInterrupt

    monkeypatch.setattr(checkpoint, "save", save_and_stop)
    with pytest.raises(SystemExit, match="130"):
        main([*line, "cut"])
    assert "--resume cut" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "cut").iterdir()] == ["family_two.checkpoint"]
    with pytest.raises(SystemExit):
        main([*line, "cut", "--seed", "2"])
    assert "another run" in capsys.readouterr().err
    main(["--resume", "cut"])
    assert same(*(read_weights(tmp_path / each / FILES["two"]) for each in ("whole", "cut")))


def test_the_released_command_writes_weights_that_are_shipped_only_when_told(monkeypatch, tmp_path):
    def shipped():
        return {path.name: path.read_bytes() for path in (tmp_path / "shipped").iterdir()}

    before = shipped()
    monkeypatch.setattr(sys, "argv", ["", "teams", "new", "--rounds", "1"])
    runpy.run_module("gofish.lab.training.card_training", run_name="__main__")
    assert shipped() == before
    main(["--ship", "new"])
    assert [name for name in before if shipped()[name] != before[name]] == [FILES["teams"]]
    assert same(*(read_weights(tmp_path / each / FILES["teams"]) for each in ("shipped", "new")))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--ship empty", "no finished weights"),
        ("--ship junk", "can't be read as weights"),
        ("--ship other", "other arrays"),
        ("--start empty", "can't be read as weights"),
        ("--resume empty", "no unfinished run"),
        ("--resume junk", "can't be resumed"),
        ("--resume junk --seed 2", "stand alone"),
        ("--rounds 0", "1 or more"),
        ("--rounds 2 --league 2", "more rounds"),
        ("--out junk/family_two.npz", "family_two.npz"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause, tmp_path, capsys):
    for folder in ("empty", "junk", "other"):
        (tmp_path / folder).mkdir()
    for name in ("family_two.npz", "family_two.checkpoint"):
        (tmp_path / "junk" / name).write_bytes(b"PK\3\4 junk")
    shutil.copy(SHIPPED / FILES["teams"], tmp_path / "other" / FILES["two"])
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert cause in capsys.readouterr().err


def test_an_expert_given_a_folder_with_no_weights_says_so():
    with pytest.raises(GoFishError, match="no weights in nowhere"):
        Expert(weights="nowhere")
