"""The parts of the app that are fetched only once they are needed."""

import asyncio

from gofish.engine.errors import GoFishError
from gofish.offline.device import Device
from gofish.text.messages import ENGLISH, PSEUDO, Language, Message, language_named, language_tags


async def load(device: Device, *parts: str) -> None:
    if not all(await asyncio.gather(*map(device.load, parts))):
        raise GoFishError("offline", Message("offline-part-missing"))


def language_parts(*tags: str | None) -> list[str]:
    """Each of our languages but English is a part, named by its tag."""
    languages = filter(None, map(language_named, tags))
    return [each.tag for each in languages if each.tag not in ("en", PSEUDO)]


def every_language() -> list[str]:
    """For work on a list or a record, whose deck may have its dialogue in any."""
    return language_parts(*language_tags())


async def readable(device: Device, language: Language) -> Language:
    """That language, or English if it can't be fetched: better so than no game."""
    loaded = [await device.load(part) for part in language_parts(language.tag)]
    return language if all(loaded) else ENGLISH
