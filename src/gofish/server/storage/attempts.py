"""Recall's attempts on disk. They last as long as their table."""

import time

from gofish.server.storage.database import Store, Write
from gofish.table.recall.attempts import Attempt


def save(code: str, attempt: Attempt) -> Write:
    values = code, attempt.version, attempt.skill, attempt.to_json(), time.time()
    return "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)", values


async def made_at(store: Store, code: str) -> list[Attempt]:
    """All of a table's, earliest first."""
    rows = await store.select("SELECT attempt FROM attempts WHERE code = ?", code)
    return sorted((Attempt.from_json(text) for (text,) in rows), key=lambda each: each.place)
