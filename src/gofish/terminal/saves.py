"""Keeping the terminal's games on disk, so that none is ever lost."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gofish.engine.errors import GoFishError, RecordError
from gofish.engine.game import Game
from gofish.engine.record import MAX_RECORD_BYTES
from gofish.files import move, write_whole
from gofish.home import data_folder
from gofish.text.messages import Message
from gofish.text.naming import printable

T = TypeVar("T")


def load_game(path: Path) -> Game:
    return opened(path, Game.from_json, MAX_RECORD_BYTES)


def opened(path: Path, read: Callable[[bytes], T], most_bytes: int) -> T:
    """`read` is given one byte more than it allows, and a refusal gets the file's name."""
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            return read(file.read(most_bytes + 1))
    except OSError as error:
        message = Message("terminal-cannot-read", file=name, reason=_reason(error))
        raise RecordError("unreadable", message) from None
    except RecordError as error:
        message = Message("terminal-cannot-open", file=name, error=error.message)
        raise RecordError(error.code, message) from None


def finished_folder() -> Path:
    return _folder("finished")


class SaveFile:
    """Where a game is kept: a file that the player chose, or one in the data folder.

    Those in the data folder move from `unfinished` to `finished`, so that finding the game to
    resume doesn't mean reading them all.
    """

    def __init__(self, path: Path, *, chosen: bool) -> None:
        self.path = path
        self.chosen = chosen
        self.displaced: Path | None = None

    @staticmethod
    def for_new_game(chosen: Path | None) -> "SaveFile":
        """A game already in the chosen file is first copied to the data folder."""
        if chosen is None:
            return SaveFile(_fresh_path("unfinished"), chosen=False)
        save = SaveFile(chosen.resolve(), chosen=True)
        if save.path.exists() and (not save.path.is_file() or save.path.stat().st_size):
            try:
                old = load_game(chosen)
            except RecordError as error:
                message = Message("terminal-not-saved-over", error=error.message)
                raise GoFishError("cannot-save", message) from None
            save.displaced = _fresh_path("finished" if old.over else "unfinished")
            _write(save.displaced, old.to_json())
        return save

    @staticmethod
    def unfinished() -> list["SaveFile"]:
        """The games that can be resumed, the latest first."""
        saves = [SaveFile(path, chosen=False) for path in _folder("unfinished").glob("*.json")]
        with suppress(OSError, ValueError):  # no game is under way in a chosen file
            saves.append(SaveFile(Path(_pointer().read_text(encoding="utf-8")), chosen=True))
        present = (save for save in saves if save.path.is_file())
        return sorted(present, key=lambda save: -save.path.stat().st_mtime_ns)

    def write(self, record: str, *, over: bool) -> None:
        _write(self.path, record)
        try:
            if self.chosen:
                self._point_here(over=over)
            elif over and self.path.parent == _folder("unfinished"):
                finished = finished_folder() / self.path.name
                finished.parent.mkdir(exist_ok=True)
                self.path = move(self.path, finished)
        except (OSError, ValueError, GoFishError):
            pass  # the game itself is safe, and can be resumed by naming its file

    def _point_here(self, *, over: bool) -> None:
        pointer = _pointer()
        points_here = pointer.exists() and pointer.read_text(encoding="utf-8") == str(self.path)
        if over and points_here:
            pointer.unlink()
        elif not over and not points_here:
            _write(pointer, str(self.path))


def _folder(state: str) -> Path:
    return data_folder() / "games" / state


def _pointer() -> Path:
    return data_folder() / "games" / "chosen-file.txt"


def _fresh_path(state: str) -> Path:
    return _folder(state) / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}.json"


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode())
    except OSError as error:
        message = Message("terminal-cannot-save", file=printable(str(path)), reason=_reason(error))
        raise GoFishError("cannot-save", message) from None


def _reason(error: OSError) -> str:
    """The commonest are translated, unless the system had more to say than usual."""
    number = error.errno or 0
    code = errno.errorcode.get(number, "") if error.strerror == os.strerror(number) else ""
    return Message("terminal-file-trouble", code=code, reason=str(error.strerror))
