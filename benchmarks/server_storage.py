"""How many games the default `storage_mb` holds, before a server refuses new tables.

Each game has a table of its own, at which one person plays as the regular bot would, against
regular bots. Its size is how much the database grew.
"""

import asyncio
import secrets
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from server_client import Connection, server_process, start_table

from gofish import View, make_bot
from gofish.decks import read_deck
from gofish.server.config import Limits
from gofish.server.storage.database import DATABASE
from gofish.server.storage.room import OPENINGS_SHARE

GAMES = 40
WORDS = read_deck("\n".join(f"word {n},le mot {n}" for n in range(20))).deck.to_dict()
KINDS = {
    "Go Fish for three": (3, {}),
    "Literature for six": (6, {"preset": "literature"}),
    "A list of 20 words and their translations, for four": (4, {"rules": {"deck": WORDS}}),
}


async def play(port, players, setup):
    http, bot = Connection(port), make_bot("regular")
    path, _, (token,) = await start_table(http, ["human"] + ["regular"] * (players - 1), **setup)
    while not (seen := await http.call("GET", f"{path}/view", token))["view"]["over"]:
        if seen["view"]["turn"] == 0:
            move = bot.choose(View.from_dict(seen["view"])).to_dict()
            body = {"id": secrets.token_hex(8), "version": seen["version"], "move": move}
            await http.call("POST", f"{path}/moves", token, **body)
        else:
            await asyncio.sleep(0.2)
    http.close()


async def play_all(port, players, setup):
    await asyncio.gather(*(play(port, players, setup) for _ in range(GAMES)))


def size_of(home):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return db.execute(query).fetchone()[0]


def main():
    room = OPENINGS_SHARE * Limits().storage_mb * 2**20
    with tempfile.TemporaryDirectory() as name, server_process(home := Path(name)) as server:
        for kind, game in KINDS.items():
            before = size_of(home)
            asyncio.run(play_all(server.port, *game))
            each = (size_of(home) - before) / GAMES
            print(f"{kind}: {each / 1024:.1f} KB each, so {room / each:,.0f} games", flush=True)


if __name__ == "__main__":
    main()
