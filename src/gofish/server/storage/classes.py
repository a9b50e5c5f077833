"""Classes on disk. A class's tables are stored like any other, but last as long as it does."""

import json
from collections.abc import Iterator

from gofish.server.storage.database import Store, Write
from gofish.table.classes.report import Made
from gofish.table.classes.state import ClassState
from gofish.table.classes.stored import to_data
from gofish.table.recall.attempts import Attempt
from gofish.table.tokens import new_code


def save(code: str, state: ClassState) -> Write:
    """A class is `running` while a time limit counts down, and is then woken after a restart."""
    running = state.stage == "playing" and state.minutes is not None
    return (
        "INSERT INTO classes VALUES (?, served(), ?, ?) ON CONFLICT (code) DO UPDATE "
        "SET touched = excluded.touched, running = excluded.running, data = excluded.data",
        (code, running, json.dumps(to_data(state), separators=(",", ":"))),
    )


def touch(code: str) -> Write:
    return "UPDATE classes SET touched = served() WHERE code = ?", (code,)


def add_table(code: str, number: int, table: str) -> list[Write]:
    """A commit that was reported as failed may have landed, so a second try replaces the first."""
    return [
        ("DELETE FROM class_tables WHERE class = ? AND number = ?", (code, number)),
        ("INSERT INTO class_tables VALUES (?, ?, ?)", (table, code, number)),
    ]


def delete(code: str) -> Write:
    """Its tables go with it, and their games, attempts and photos with them."""
    return "DELETE FROM classes WHERE code = ?", (code,)


async def read(store: Store, code: str) -> str | None:
    rows = await store.select("SELECT data FROM classes WHERE code = ?", code)
    return rows[0][0] if rows else None


async def tables_of(store: Store, code: str) -> dict[int, str]:
    return dict(await store.select("SELECT number, code FROM class_tables WHERE class = ?", code))


async def named_by(store: Store, code: str) -> str | None:
    """The class that has that code, or whose table has."""
    query = (
        "SELECT code FROM classes WHERE code = ? "
        "UNION SELECT class FROM class_tables WHERE code = ?"
    )
    rows = await store.select(query, code, code)
    return rows[0][0] if rows else None


async def attempts_in(store: Store, code: str) -> Iterator[Made]:
    """Those of all its tables, earliest first. Each is read only as it is taken."""
    query = (
        "SELECT made, number, attempt FROM class_tables JOIN attempts USING (code) "
        "WHERE class = ? ORDER BY made, version, skill DESC"
    )
    rows = await store.select(query, code)
    return (Made(when, table, Attempt.from_json(text)) for when, table, text in rows)


async def running(store: Store) -> list[str]:
    return [code for (code,) in await store.select("SELECT code FROM classes WHERE running")]


async def untouched_for(store: Store, seconds: float) -> list[str]:
    query = "SELECT code FROM classes WHERE touched < ?"
    return [code for (code,) in await store.select(query, await store.ago(seconds))]


async def unused_code(store: Store) -> str:
    """One box takes the codes of tables and of classes, so no two of either are the same."""
    query = "SELECT 1 FROM tables WHERE code = ? UNION SELECT 1 FROM classes WHERE code = ?"
    while await store.select(query, code := new_code(), code):
        pass
    return code
