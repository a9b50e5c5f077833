"""Copying the database, whether or not a server is using it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from gofish.engine.errors import GoFishError
from gofish.server.storage.database import DATABASE, FULL_SYNC, is_damage


def back_up(folder: Path, copy: Path) -> None:
    """A copy is left only if it is sound, so that it can't displace a good backup unnoticed."""
    source = folder / DATABASE
    if not source.is_file():
        raise GoFishError("no-tables", f"There is nothing to back up: {source} doesn't exist.")
    if copy.exists():
        raise GoFishError("file-exists", f"{copy} already exists. Name a new file.")
    try:
        if _copy_and_check(source, copy):
            return
        problem = f"{source} is damaged, so no backup was made. Keep your earlier backups."
    except (OSError, sqlite3.Error) as error:
        problem = f"{copy} can't be written: {getattr(error, 'strerror', None) or error}."
    with suppress(OSError):
        copy.unlink()
    raise GoFishError("storage-failed", problem)


def _copy_and_check(source: Path, copy: Path) -> bool:
    copy.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as saved:
            saved.execute(f"PRAGMA {FULL_SYNC}")
            live.backup(saved)
            return saved.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
