"""Tables on disk, in SQLite. One thread owns the connection, and writes share commits.

A game is kept as its deal, which is a record with no moves, and a row for each move. Whatever
expires is stamped with `served()`, the time by the clock of `ages`.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from gofish.engine.errors import GoFishError
from gofish.server.refusal import Refusal
from gofish.server.storage.ages import Clock
from gofish.table.stored import SavedGame
from gofish.text.messages import Message

T = TypeVar("T")
Write: TypeAlias = tuple[str, tuple[Any, ...]]

DATABASE = "tables.sqlite3"
_SAVE_MOVE, _ANOTHER_MOVE = (
    "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?, ?)",
    ", (?, ?, ?, ?, ?)",
)
_MOST_MOVES_TOGETHER = 64
FULL_SYNC = "fullfsync = ON"  # on macOS, a plain fsync leaves the data in the drive's cache
_NOTE_SECONDS = 600
_STAMPS = {"tables": "touched", "classes": "touched", "photos": "uploaded"}
log = logging.getLogger("gofish")

# The script at index n takes the schema from version n to n + 1. Never change one; add another.
_MIGRATIONS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, touched REAL NOT NULL, running INTEGER NOT NULL, data TEXT NOT NULL
    );
    CREATE INDEX tables_by_age ON tables (touched);
    CREATE INDEX running_tables ON tables (touched) WHERE running;
    CREATE TABLE games (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, game INTEGER NOT NULL,
        deal TEXT NOT NULL,
        PRIMARY KEY (code, game)
    );
    CREATE TABLE moves (
        code TEXT NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL,
        id TEXT, move TEXT NOT NULL,
        PRIMARY KEY (code, game, number),
        FOREIGN KEY (code, game) REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    """,
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;",
    """
    CREATE TABLE photos (digest TEXT PRIMARY KEY, uploaded REAL NOT NULL, jpeg BLOB NOT NULL);
    CREATE TABLE table_photos (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, id TEXT NOT NULL,
        digest TEXT NOT NULL,
        PRIMARY KEY (code, id)
    ) WITHOUT ROWID;
    CREATE INDEX photo_uses ON table_photos (digest);
    CREATE TRIGGER drop_unused_photo AFTER DELETE ON table_photos BEGIN
        DELETE FROM photos WHERE digest = old.digest
        AND NOT EXISTS (SELECT 1 FROM table_photos WHERE digest = old.digest);
    END;
    """,
    """
    CREATE TABLE attempts (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, version INTEGER NOT NULL,
        skill TEXT NOT NULL, attempt TEXT NOT NULL,
        PRIMARY KEY (code, version, skill)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE classes (
        code TEXT PRIMARY KEY, touched REAL NOT NULL, running INTEGER NOT NULL, data TEXT NOT NULL
    );
    CREATE INDEX classes_by_age ON classes (touched);
    CREATE TABLE class_tables (
        code TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        number INTEGER NOT NULL,
        UNIQUE (class, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER drop_class_table AFTER DELETE ON class_tables BEGIN
        DELETE FROM tables WHERE code = old.code;
    END;
    ALTER TABLE attempts ADD COLUMN made REAL NOT NULL DEFAULT 0;
    """,
)


def save_table(code: str, data: str, running: bool) -> Write:
    """`running` tables have bots or a timer at work, and are woken after a restart."""
    return (
        "INSERT INTO tables VALUES (?, served(), ?, ?) ON CONFLICT (code) DO UPDATE "
        "SET touched = excluded.touched, running = excluded.running, data = excluded.data",
        (code, running, data),
    )


def touch_table(code: str, running: bool) -> Write:
    return "UPDATE tables SET touched = served(), running = ? WHERE code = ?", (running, code)


# A commit that was reported as failed may have landed, so a second try replaces the first.
def save_deal(code: str, game: int, deal: str) -> Write:
    return "INSERT OR REPLACE INTO games VALUES (?, ?, ?)", (code, game, deal)


def save_move(code: str, game: int, number: int, move_id: str | None, move: str) -> Write:
    return _SAVE_MOVE, (code, game, number, move_id, move)


def delete_game(code: str, game: int) -> Write:
    return "DELETE FROM games WHERE code = ? AND game = ?", (code, game)


def save_setting(name: str, value: float | str) -> Write:
    return "INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value)


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = _lock_folder(folder)
            try:
                self._db = _open(self.path)
                self._start_clock()
            except BaseException:
                self._lock.close()
                raise
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            remedy = "Restore a backup" if is_damage(error) else "Mend that"
            raise GoFishError(
                "storage-failed",
                f"Games can't be kept in {self.path}: {cause}. "
                f"{remedy}, or set GOFISH_HOME to another folder.",
            ) from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._latest: asyncio.Future[None] | None = None
        self._last_complaint = ""

    async def write(self, *writes: Write) -> None:
        """Return once all of these are on disk, or raise with none of them there."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, done))
        self._latest = done
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await done

    async def caught_up(self) -> None:
        """Return once the writes so far have succeeded or failed."""
        if self._latest and not self._latest.done():
            await asyncio.wait([self._latest])

    async def select(self, query: str, *values: Any) -> list[Any]:
        return await self._run(self._select, query, *values)

    async def table(self, code: str) -> str | None:
        rows = await self._run(self._select, "SELECT data FROM tables WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def setting(self, name: str) -> Any:
        rows = await self._run(self._select, "SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def game(self, code: str, game: int) -> SavedGame | None:
        return await self._run(self._read_game, code, game)

    async def running_tables(self, since: float, most: int) -> list[str]:
        query = (
            "SELECT code FROM tables WHERE running AND touched > ? ORDER BY touched DESC LIMIT ?"
        )
        return [code for (code,) in await self._run(self._select, query, since, most)]

    async def expire(self, before: float, but: Collection[str], most: int) -> int:
        """Delete some of the tables that were last touched before then, and say how many."""
        return await self._run(self._expire, before, but, most)

    async def ago(self, seconds: float) -> float:
        """Whatever has an earlier stamp than this is surely that old."""
        return await self._run(self._clock.ago, seconds)

    async def note_time(self, within: float = _NOTE_SECONDS) -> None:
        """Keep the clock for the next run, unless it was kept lately and has seen no gap since."""
        if not await self._run(self._clock.is_noted, within):
            await self.write(await self._run(self._clock_note))

    async def wipe_log(self) -> None:
        """What has been deleted is overwritten in the database, but lingers in its log till now."""
        await self.select("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        with suppress(Refusal):
            await self.note_time(within=0)
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._db.close()
        self._lock.close()

    async def _write_waiting(self) -> None:
        # Whatever arrives during one commit goes into the next, so one fsync serves many moves.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failure = None
            try:
                await self._run(self._commit, [each for writes, _ in batch for each in writes])
            except Exception as error:
                failure = error
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(failure) if failure else done.set_result(None)
        self._writer = None

    async def _run(self, job: Callable[..., T], *args: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job, *args)
        except (OSError, sqlite3.Error) as error:
            cause = str(getattr(error, "strerror", None) or error)
            if cause != self._last_complaint:
                self._last_complaint = cause
                log.error("Games can't be kept in %s: %s.", self.path, cause)
            why = Message("refusal-storage-failed", cause=cause)
            raise Refusal(503, "storage-failed", why) from None

    def _commit(self, writes: Sequence[Write]) -> None:
        self.path.stat()  # SQLite would go on writing to a file that has been deleted
        statements = list(_merged(writes))
        if len(statements) == 1:
            self._db.execute(*statements[0])
            return
        try:
            self._db.execute("BEGIN IMMEDIATE")
            for statement, values in statements:
                self._db.execute(statement, values)
            self._db.execute("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):
                self._db.execute("ROLLBACK")
            raise

    def _start_clock(self) -> None:
        notes = self._select("SELECT value FROM settings WHERE name = 'clock'")
        self._clock = Clock(notes[0][0] if notes else None, self._stamp("max"))
        self._db.create_function("served", 0, self._clock.now)
        # Before there was a note, a wrong date could leave a stamp in the future.
        clamps: list[Write] = [
            (f"UPDATE {table} SET {stamp} = served() WHERE {stamp} > ?", (self._clock.now(),))
            for table, stamp in _STAMPS.items()
        ]
        self._commit([*clamps, self._clock_note()])

    def _clock_note(self) -> Write:
        return save_setting("clock", self._clock.note(self._stamp("min")))

    def _stamp(self, which: str) -> float | None:
        """The `min` or `max` of all the stamps."""
        each = (f"SELECT {which}({stamp}) AS stamp FROM {name}" for name, stamp in _STAMPS.items())
        query = f"SELECT {which}(stamp) FROM ({' UNION ALL '.join(each)})"
        found: float | None = self._select(query)[0][0]
        return found

    def _select(self, query: str, *values: Any) -> list[Any]:
        return self._db.execute(query, values).fetchall()

    def _read_game(self, code: str, game: int) -> SavedGame | None:
        deals = self._select("SELECT deal FROM games WHERE code = ? AND game = ?", code, game)
        query = "SELECT id, move FROM moves WHERE code = ? AND game = ? ORDER BY number"
        return SavedGame(deals[0][0], self._select(query, code, game)) if deals else None

    def _expire(self, before: float, but: Collection[str], most: int) -> int:
        query = (
            "SELECT code FROM tables WHERE touched < ? "
            "AND code NOT IN (SELECT code FROM class_tables) LIMIT ?"
        )
        old = [row for row in self._select(query, before, most + len(but)) if row[0] not in but]
        if old := old[:most]:
            self._commit([("DELETE FROM tables WHERE code = ?", row) for row in old])
        return len(old)


def _merged(writes: Sequence[Write]) -> Iterator[Write]:
    """Moves share a statement, since after each one this thread must wait its turn to go on."""
    for is_move, group in groupby(writes, lambda write: write[0] is _SAVE_MOVE):
        if not is_move:
            yield from group
        while is_move and (rows := [values for _, values in islice(group, _MOST_MOVES_TOGETHER)]):
            yield _SAVE_MOVE + _ANOTHER_MOVE * (len(rows) - 1), tuple(chain(*rows))


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _lock_folder(folder: Path) -> sqlite3.Connection:
    """Two servers would each think that they held a table. SQLite's lock works on every system."""
    lock = sqlite3.connect(
        folder / "tables.lock", timeout=1, isolation_level=None, check_same_thread=False
    )
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise GoFishError(
            "folder-in-use",
            f"Another Go Fish server is using {folder}. "
            "Stop it, or set GOFISH_HOME to another folder.",
        ) from None
    return lock


def _open(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # it holds everyone's cards
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise GoFishError(
                "newer-version", f"{path} was written by a newer Go Fish. Upgrade to open it."
            )
        for pragma in (FULL_SYNC, "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("PRAGMA cache_size = -32000")  # in KiB: every table in play has its own page
        db.execute("PRAGMA wal_autocheckpoint = 8000")  # moves must wait for each checkpoint
        db.execute("PRAGMA secure_delete = ON")  # a deleted class must leave no names behind
        db.executescript(
            f"BEGIN; {''.join(_MIGRATIONS[version:])} "
            f"PRAGMA user_version = {len(_MIGRATIONS)}; COMMIT;"
        )
    except BaseException:
        db.close()
        raise
    return db
