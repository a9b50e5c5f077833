"""No byte that someone is sent depends on a card that is hidden from them.

Each test plays the same moves on two deals that differ only in such cards, and compares everything
that was sent. Only the table's code is blanked out.
"""

import random
from contextlib import suppress

import pytest

from gofish import Ask, Game, Rules
from gofish.engine.errors import IllegalMove
from tests.helpers import steps
from tests.server.support import ok

MOVES = 8
TABLES = {
    "classic": (Rules.preset("classic"), 3, {}),
    "jokers": (Rules.preset("jokers", wrong_ask="lose-turn", lucky_draw=False), 3, {}),
    "named cards": (Rules.preset("happy-families"), 4, {"silent": True}),
    "teams": (Rules.preset("canadian-fish"), 6, {}),
}


def twin_of(game, seat):
    """A game that looks the same to the seat, with as many other cards swapped as can be."""
    rng, order = random.Random(1), list(game.order)
    for _ in range(150):
        trial, (a, b) = list(order), rng.sample(range(len(order)), 2)
        trial[a], trial[b] = trial[b], trial[a]
        twin = replayed(game, trial)
        if twin and twin.view(seat) == game.view(seat):
            order = trial
    return replayed(game, order)


def replayed(game, order):
    twin = Game(game.rules, game.players, order=order)
    try:
        for mover, move, _ in game.moves:
            twin.play(move, mover)
    except IllegalMove:
        return None
    return twin


def bad_moves(game, seat):
    """Moves that are refused: for someone with no seat, any move."""
    deck = game.rules.deck
    asks = [Ask(1, what) for what in (*list(deck.cards_of)[::4], *deck.card_ids[::13])]
    for move in asks:
        with suppress(IllegalMove):
            if seat is not None:
                game.check(move, seat)
                continue
        yield move.to_dict()


def everything_sent(server, game, who, settings):
    table = server.dealt(game, settings=settings)
    token = table.host if who == "host" else table.tokens[who]
    seat = None if who == "host" else who
    live, sent = table.page(token), []

    def call(method, path, **body):
        response = table.call(method, path, token, **body)
        headers = [header for header in response.headers.raw if header[0] != b"date"]
        sent.append(f"{response.status_code} {headers} {response.text}")

    def look_around(position):
        for path in ("", "/view", "/record", "/record?game=1", "/hint", "/memory"):
            call("GET", path)
        for move in bad_moves(position, seat):
            call("POST", "/moves", id="bad", version=position.move_count + 1, move=move)
        call("POST", "/moves", id="old", version=0, move={})
        sent.append(table.page(token).texts[0])

    position = Game(game.rules, game.players, order=game.order)
    for number, (mover, move, _) in enumerate(game.moves):
        if number == 0:
            look_around(position)
        answer = ok(table.move(mover, move.to_dict(), version=number + 1))
        sent.append(str(answer) if mover == seat else "")
        position.play(move, mover)
    look_around(position)
    return [text.replace(table.code, "CODE") for text in sent + live.sync().texts]


def opening(name):
    rules, players, settings = TABLES[name]
    game = Game(rules, players, seed=3)
    for number, _ in enumerate(steps(game, "regular")):
        if number == MOVES:
            break
    return game, settings


@pytest.mark.parametrize("who", [0, None, "host"])
@pytest.mark.parametrize("name", TABLES)
def test_nothing_sent_depends_on_a_hidden_card(server, name, who):
    game, settings = opening(name)
    twin = twin_of(game, None if who == "host" else who)
    assert all(twin.view(seat).hand != game.view(seat).hand for seat in range(1, game.players))
    assert everything_sent(server, game, who, settings) == everything_sent(
        server, twin, who, settings
    )


def test_open_hands_stay_hidden_from_onlookers(server):
    game, settings = opening("classic")[0], {"open_hands": True}
    twin = twin_of(game, None)
    assert everything_sent(server, game, None, settings) == everything_sent(
        server, twin, None, settings
    )


def test_the_comparison_does_notice_a_card_that_is_shown(server):
    game, settings = opening("classic")[0], {"open_hands": True}
    twin = twin_of(game, 0)
    assert everything_sent(server, game, 0, settings) != everything_sent(server, twin, 0, settings)


def test_each_deal_and_token_is_fresh_and_tokens_are_stored_hashed(server):
    tables = [server.started("human", "human", rules={"hand_size": 20}) for _ in range(3)]
    assert len({tuple(table.view(0)["hand"]) for table in tables}) == 3
    stored = b"".join(file.read_bytes() for file in server.folder.glob("*.sqlite3*"))
    for table in tables:
        assert table.code.encode() in stored
        assert not any(token.encode() in stored for token in (table.host, table.tokens[0]))
