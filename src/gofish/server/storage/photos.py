"""Photos on disk. Each is kept once, by the digest of its bytes, and tables refer to it."""

import hashlib
import json
import logging
from collections.abc import Collection, Iterable, Mapping

from gofish.server.refusal import Refusal
from gofish.server.storage.database import Store, Write
from gofish.text.messages import Message

log = logging.getLogger("gofish")

_UNCLAIMED_SECONDS = 3600
_REVIEWED_GAMES = 5  # how many of a table's latest games keep their photos after a change of deck
_UNCLAIMED = "uploaded < ? AND digest NOT IN (SELECT digest FROM table_photos)"
_LISTED = "(SELECT value FROM json_each(?))"


async def keep(store: Store, files: Mapping[str, bytes], megabytes: float) -> dict[str, str]:
    """Returns each one's digest, by which a table can claim it."""
    digests = {id: hashlib.sha256(jpeg).hexdigest() for id, jpeg in files.items()}
    query = f"SELECT total(length(jpeg)) FROM photos WHERE digest NOT IN {_LISTED}"
    ((others,),) = await store.select(query, json.dumps([*digests.values()]))
    if others + sum(map(len, files.values())) > megabytes * 2**20:
        log.warning("Photos were refused, because the limit photos_mb is %g.", megabytes)
        raise Refusal(503, "server-full", Message("photo-server-full"))
    statement = (
        "INSERT INTO photos VALUES (?, served(), ?) "
        "ON CONFLICT (digest) DO UPDATE SET uploaded = excluded.uploaded"
    )
    await store.write(*((statement, (digests[id], files[id])) for id in files))
    return digests


async def check_kept(store: Store, digests: Iterable[str]) -> None:
    query = f"SELECT 1 FROM {_LISTED} WHERE value NOT IN (SELECT digest FROM photos) LIMIT 1"
    if await store.select(query, json.dumps([*digests])):
        raise Refusal(422, "no-photo", Message("photo-not-uploaded"))


def claim(code: str, digests: Mapping[str, str]) -> Write:
    statement = "INSERT OR IGNORE INTO table_photos SELECT ?, key, value FROM json_each(?)"
    return statement, (code, json.dumps(digests))


def release(code: str, but: Collection[str]) -> Write:
    return (
        f"DELETE FROM table_photos WHERE code = ? AND id NOT IN {_LISTED} AND NOT EXISTS "
        "(SELECT 1 FROM (SELECT deal FROM games WHERE code = ? ORDER BY game DESC LIMIT ?) "
        "WHERE instr(deal, table_photos.id))",
        (code, json.dumps([*but]), code, _REVIEWED_GAMES),
    )


async def drop_unclaimed(store: Store) -> None:
    before = await store.ago(_UNCLAIMED_SECONDS)
    if await store.select(f"SELECT 1 FROM photos WHERE {_UNCLAIMED} LIMIT 1", before):
        await store.write((f"DELETE FROM photos WHERE {_UNCLAIMED}", (before,)))


async def claimed_by(store: Store, code: str) -> dict[str, str]:
    query = "SELECT id, digest FROM table_photos WHERE code = ? ORDER BY id"
    return dict(await store.select(query, code))


async def read(store: Store, digest: str) -> bytes | None:
    rows = await store.select("SELECT jpeg FROM photos WHERE digest = ?", digest)
    return rows[0][0] if rows else None
