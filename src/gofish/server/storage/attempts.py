"""Recall's attempts on disk. They last as long as their table."""

import json
import time

from gofish.engine.deck import Deck
from gofish.server.storage.database import Store, Write
from gofish.table.recall.attempts import Attempt


def save(code: str, attempt: Attempt) -> Write:
    values = code, attempt.version, attempt.skill, attempt.to_json(), time.time()
    return "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)", values


async def made_at(store: Store, code: str) -> list[Attempt]:
    """All of a table's, earliest first."""
    rows = await store.select("SELECT attempt FROM attempts WHERE code = ?", code)
    return sorted((Attempt.from_json(text) for (text,) in rows), key=lambda each: each.place)


async def decks_at(store: Store, *codes: str) -> dict[str, dict[int, Deck]]:
    """By table and by game, the deck that was dealt. Each deck is read once."""
    query = (
        "SELECT json_extract(deal, '$.deck') AS deck, json_group_array(json_array(code, game)) "
        "FROM games WHERE code IN (SELECT value FROM json_each(?)) GROUP BY deck"
    )
    decks: dict[str, dict[int, Deck]] = {code: {} for code in codes}
    for text, games in await store.select(query, json.dumps(codes)):
        deck = Deck.from_dict(json.loads(text))
        for code, game in json.loads(games):
            decks[code][game] = deck
    return decks
