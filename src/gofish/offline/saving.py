"""A table as rows of text in the browser's storage. Every earlier layout must go on opening."""

import json

from gofish.engine.deck import Deck
from gofish.engine.errors import GoFishError
from gofish.offline.device import Device
from gofish.table.effects import Store, StoreMove
from gofish.table.recall.attempts import Attempt
from gofish.table.state import State
from gofish.table.stored import SavedGame, to_data
from gofish.text.messages import Message

_PHOTO = "photo "
_ATTEMPT = "attempt "


class Stale(GoFishError):
    """Another tab has changed the table since this one read it."""

    def __init__(self) -> None:
        super().__init__("old-version", Message("refusal-moved-on"))


class SavedTable:
    """Play goes on while storage is blocked or full, and each write brings what was missed."""

    def __init__(self, device: Device, code: str, rows: dict[str, str]) -> None:
        self._device, self.code, self._rows = device, code, rows
        self.revision = int(rows.get("revision", 0))
        self._unsaved: dict[str, str | None] = {}

    @classmethod
    async def read(cls, device: Device, code: str) -> "SavedTable":
        if (rows := json.loads(await device.read(code))) is None:
            raise GoFishError("storage-blocked", Message("offline-unreadable"))
        return cls(device, code, rows)

    @property
    def state(self) -> str | None:
        return self._rows.get("state")

    def game(self, number: int) -> SavedGame | None:
        deal, moves = self._rows.get(f"game {number}"), list[tuple[str | None, str]]()
        while row := self._rows.get(f"game {number} move {len(moves)}"):
            move_id, move = json.loads(row)
            moves.append((move_id, json.dumps(move)))
        return None if deal is None else SavedGame(deal, moves)

    @property
    def photos(self) -> dict[str, str]:
        rows = (row for row in self._rows.items() if row[0].startswith(_PHOTO))
        return {key.removeprefix(_PHOTO): file for key, file in rows}

    @property
    def attempts(self) -> list[Attempt]:
        rows = (text for key, text in self._rows.items() if key.startswith(_ATTEMPT))
        return sorted(map(Attempt.from_json, rows), key=lambda each: each.place)

    @property
    def decks(self) -> dict[int, Deck]:
        """By game, for those that have attempts and are still on record."""
        games = {each.game for each in self.attempts}
        deals = {number: self._rows.get(f"game {number}") for number in games}
        return {n: Deck.from_dict(json.loads(deal)["deck"]) for n, deal in deals.items() if deal}

    async def store_photos(self, photos: dict[str, str]) -> None:
        """A table has its own copies, so that its game outlasts its deck in the library."""
        if photos:
            await self._write({f"{_PHOTO}{id}": file for id, file in photos.items()})

    async def store(self, effect: Store | StoreMove, present: State) -> None:
        if isinstance(effect, Store):
            await self.store_state(*effect)
        else:
            key = f"game {present.deals} move {present.game_in_play().move_count}"
            await self._write({key: json.dumps([effect.move_id, effect.played.to_dict()])})

    async def store_state(self, state: State, before: State | None = None) -> None:
        rows: dict[str, str | None] = {"state": json.dumps(to_data(state))}
        for each in state.attempts_since(before or state):
            rows[f"{_ATTEMPT}{each.version} {each.skill}"] = each.to_json()
        if before and state.game is not before.game:
            if before.game and not before.game.over:
                game = f"game {before.deals}"
                moves = (f"{game} move {number}" for number in range(before.game.move_count))
                rows |= dict.fromkeys([game, *moves])
            if state.game:
                rows[f"game {state.deals}"] = state.game.to_json()
        await self._write(rows)

    async def _write(self, rows: dict[str, str | None]) -> None:
        unsaved = self._unsaved | rows | {"revision": str(self.revision + 1)}
        outcome = await self._device.write(self.code, json.dumps(unsaved))
        if outcome == "stale":
            raise Stale
        self._unsaved = {} if outcome == "stored" else unsaved
        self.revision += outcome == "stored"
        for key, text in rows.items():
            if text is None:
                self._rows.pop(key, None)
            else:
                self._rows[key] = text
