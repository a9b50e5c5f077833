"""Small changes to a valid input, for both fuzzers."""

import io
import json
import random
import re
import zipfile
from contextlib import suppress
from copy import deepcopy
from typing import Any

SIGNS = [
    *" \t\n\r,;:|\"'-–=/\\#*.()[]{}<>&%",
    *"\0\x1b\ufeff\uffff\u200d\u202e\u0301\u094d\ud800é²٣İßﷺ猫，🐝",
    "{}",
    "9" * 30,
]
ODD_VALUES = [
    None, True, 0, -1, 1, 2, 7, 2**31, 2**63, 10**30, 0.5, float("nan"), "", " ", "A", "JOKER1",
    "\ud800", "x" * 200, [], [[]], [None], {}, {"": {}}, "standard",
]  # fmt: skip
READ_PARTS = r"(sheet1|styles|Strings|workbook|^content|document|numbering)\.xml"


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def mutate(data: bytes, pool: list[bytes], rng: random.Random) -> bytes:
    if data.startswith(b"PK") and rng.random() < 0.9:
        with suppress(Exception):  # an archive that was damaged earlier is mutated as bytes
            return mutate_archive(data, rng)
    if data.startswith(b"{") and rng.random() < 0.85:
        with suppress(ValueError, RecursionError):
            return json.dumps(mutate_json(json.loads(data), rng)).encode()
    if b"\0\0" in data and rng.random() < 0.8:
        return mutate_in_place(data, rng)
    return mutate_bytes(data, rng.choice(pool), rng)


def mutate_in_place(data: bytes, rng: random.Random) -> bytes:
    """A binary file is full of offsets, so one whose length has changed is refused at once."""
    changed = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 4))):
        changed[rng.randrange(len(data))] = rng.choice((0, 1, 127, 255, rng.randrange(256)))
    return bytes(changed)


def mutate_bytes(data: bytes, other: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randint(0, len(data))
        end = start + rng.choice((0, 0, 1, 2, 8))
        inserts = (
            b"",
            rng.randbytes(1),
            encoded(rng.choice(SIGNS)),
            encoded(rng.choice(SIGNS)) * rng.choice((1, 2, 3, 3, 40, 5000)),
            rng.choice(re.findall(rb"\w+\W?", other[:4000]) or [b""]),
            data[start : start + 20] * rng.choice((2, 2, 2, 300)),
        )
        data = data[:start] + rng.choice(inserts) + data[end:]
    return data


def mutate_text(text: str, rng: random.Random) -> str:
    data = mutate_bytes(encoded(text), encoded(text), rng)
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return data.decode("utf-8", "replace")


def mutate_json(value: Any, rng: random.Random) -> Any:
    """It changes the value that it is given."""
    if isinstance(value, str) and rng.random() < 0.6:
        return mutate_text(value, rng)
    if not isinstance(value, dict | list) or not value or rng.random() < 0.08:
        return deepcopy(rng.choice(ODD_VALUES))
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, chance = rng.choice(keys), rng.random()
    if chance < 0.06:
        del value[key]
    elif chance < 0.15:
        value[key] = deepcopy(value[rng.choice(keys)])
    elif chance < 0.2 and isinstance(value, dict):
        value[mutate_text(key, rng)] = value.pop(key)
    elif chance < 0.2:
        value.append(deepcopy(value[key]))
    else:
        value[key] = mutate_json(value[key], rng)
    return value


def mutate_archive(data: bytes, rng: random.Random) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    name = rng.choice([name for name in parts if re.search(READ_PARTS, name)])
    part = parts[name]
    # Changing only a value keeps the XML well formed, and so reaches further.
    spot = rng.choice(list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', part)))
    odd = rng.choice((b"1e308", b"-1", b"99999999999", b"nan", b"XFD1048576", b"d", b"b", b"e"))
    value = odd if rng.random() < 0.5 else mutate_bytes(spot[0], part, rng)
    parts[name] = part[: spot.start()] + value + part[spot.end() :]
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for each, content in parts.items():
            new.writestr(zipfile.ZipInfo(each), content)
    return file.getvalue()
