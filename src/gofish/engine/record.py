"""A game as versioned JSON. Reading checks the shape; the game checks the moves by playing them."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn, TypeVar

from gofish.engine.errors import IllegalMove, RecordError, RulesError
from gofish.engine.messages import EngineMessage
from gofish.engine.moves import Move, move_from_dict
from gofish.engine.rules import DEFAULTS, OPTIONS, Rules
from gofish.engine.values import FrozenDict, is_int, nests_deeper, shown

T = TypeVar("T")

RECORD_KIND = "gofish-record"
COLLECTION_KIND = "gofish-games"
RECORD_VERSION = 2
MAX_RECORD_BYTES = 10 * 1024 * 1024
MAX_META_DEPTH = 32

# What format 1 lacks. A game that needs none of it is written in format 1, for older readers.
_OPTIONS_SINCE_2 = ("pair_with", "after_claim", "ask_own")
_VALUES_SINCE_2 = (("scoring", "high-double"), ("ending", "majority"))

NO_META: Mapping[str, Any] = FrozenDict()


class PlayedMove(NamedTuple):
    seat: int
    move: Move
    meta: Mapping[str, Any] = NO_META

    def to_dict(self) -> dict[str, Any]:
        data = {"seat": self.seat, **self.move.to_dict()}
        return data | {"meta": dict(self.meta)} if self.meta else data


class Record(NamedTuple):
    rules: Rules
    players: int
    first: int
    order: tuple[str, ...]
    moves: tuple[PlayedMove, ...]
    meta: Mapping[str, Any]


def copy_meta(meta: object) -> dict[str, Any]:
    """A copy as it will be read back, or a RecordError now for what could never be saved."""
    if not isinstance(meta, Mapping):
        raise RecordError("bad-meta", f"meta must be a JSON object, not {shown(meta)}.")
    try:
        copy: dict[str, Any] = json.loads(json.dumps(dict(meta), allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError("bad-meta", f"meta must be plain JSON data: {error}.") from None
    if nests_deeper(copy, MAX_META_DEPTH):
        raise RecordError("bad-meta", f"meta is nested more than {MAX_META_DEPTH} levels deep.")
    return copy


def write_record(record: Record) -> str:
    rules = record.rules.to_dict()
    deck = rules.pop("deck")
    version = RECORD_VERSION
    if _fits_format_1(rules):
        version, rules = 1, {name: rules[name] for name in rules if name not in _OPTIONS_SINCE_2}
    data = {
        "kind": RECORD_KIND,
        "version": version,
        "meta": copy_meta(record.meta),
        "rules": rules,
        "deck": deck,
        "players": record.players,
        "first": record.first,
        "order": record.order,
        "moves": [played.to_dict() for played in record.moves],
    }
    return json.dumps(data, separators=(",", ":"))


def _fits_format_1(options: dict[str, Any]) -> bool:
    return all(options[name] == DEFAULTS[name] for name in _OPTIONS_SINCE_2) and not any(
        options[name] == value for name, value in _VALUES_SINCE_2
    )


def read_record(text: str | bytes) -> Record:
    data = _decode(text)
    _check_version(data)
    options = _part(data, "rules", dict)
    unwritten = ("deck", *(_OPTIONS_SINCE_2 if data["version"] == 1 else ()))
    if missing := [name for name in OPTIONS if name not in options and name not in unwritten]:
        _damaged(EngineMessage("engine-record-lacks-options", names=", ".join(missing)))
    try:
        rules = Rules.from_dict(options | {"deck": data.get("deck")})
    except RulesError as error:
        why = EngineMessage("engine-record-bad-rules", reason=error.message)
        raise RecordError("bad-setup", why) from error
    return Record(
        rules=rules,
        players=_part(data, "players", int),
        first=_part(data, "first", int),
        order=tuple(_part(data, "order", list)),
        moves=tuple(_read_move(n, each) for n, each in enumerate(_part(data, "moves", list), 1)),
        meta=data.get("meta", {}),
    )


def _decode(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        _damaged(f"The record is damaged: it should be text, not {shown(text)}.")
    if isinstance(text, str) and len(text) <= MAX_RECORD_BYTES:
        text = text.encode(errors="surrogatepass")
    if len(text) > MAX_RECORD_BYTES:
        why = EngineMessage("engine-record-too-large", limit=MAX_RECORD_BYTES >> 20)
        raise RecordError("too-large", why)
    try:
        data = json.loads(text)
    except RecursionError:
        _damaged(EngineMessage("engine-record-too-deep"))
    except ValueError as error:
        _damaged(EngineMessage("engine-record-cut-short"), error)
    if isinstance(data, dict) and data.get("kind") == COLLECTION_KIND:
        raise RecordError("not-a-record", EngineMessage("engine-many-records"))
    if not isinstance(data, dict) or data.get("kind") != RECORD_KIND:
        raise RecordError("not-a-record", EngineMessage("engine-not-a-record"))
    return data


def _check_version(data: dict[str, Any]) -> None:
    version = _part(data, "version", int)
    if version > RECORD_VERSION:
        why = EngineMessage("engine-record-newer", given=shown(version), known=RECORD_VERSION)
        raise RecordError("newer-version", why)
    if version < 1:
        _damaged(EngineMessage("engine-record-no-version", given=shown(version)))


def _read_move(number: int, data: object) -> PlayedMove:
    if not isinstance(data, dict) or not is_int(data.get("seat")):
        _damaged(EngineMessage("engine-record-seatless-move", number=number))
    try:
        return PlayedMove(data["seat"], move_from_dict(data), data.get("meta", NO_META))
    except IllegalMove as error:
        _damaged(
            EngineMessage("engine-record-unreadable-move", number=number, reason=error.message)
        )


def _part(data: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        _damaged(EngineMessage("engine-record-lacks-field", name=name))
    value = data[name]
    if not isinstance(value, kind) or isinstance(value, bool):
        _damaged(EngineMessage("engine-record-bad-field", name=name, given=shown(value)))
    return value


def _damaged(message: str, cause: Exception | None = None) -> NoReturn:
    raise RecordError("damaged", message) from cause
