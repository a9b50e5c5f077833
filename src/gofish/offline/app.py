"""All that the worker calls. What crosses between the two languages is text, numbers or bytes."""

import json
import logging
from urllib.parse import parse_qsl

from gofish.engine.errors import GoFishError
from gofish.offline import routes
from gofish.offline.device import Device
from gofish.offline.parts import readable
from gofish.offline.tables import Tables
from gofish.table.presence import Page, Timing
from gofish.table.tokens import key_of
from gofish.text.messages import Message, best_language

log = logging.getLogger("gofish")


class App:
    def __init__(self, device: Device, timing: Timing | None = None) -> None:
        self.tables = Tables(device, timing or Timing())

    async def call(
        self, method: str, address: str, token: str, language_tag: str, content: bytes
    ) -> tuple[bool, bytes]:
        """Whether it was done, and the answer or the refusal, as a server would send them."""
        language = await readable(self.tables.device, best_language(language_tag))
        path, _, query = address.partition("?")
        try:
            route, named = routes.find(method, path)
            key, named = key_of(token) if token else None, dict(parse_qsl(query)) | named
            answer = await route(routes.Call(self.tables, key, language, content, named))
            return True, answer if isinstance(answer, bytes) else json.dumps(answer or {}).encode()
        except GoFishError as error:
            refusal = {"code": error.code, "message": error.message}
        except Exception:
            log.exception("%s %s failed.", method, path)
            refusal = {"code": "failed", "message": Message("offline-failed")}
        return False, json.dumps(language.worded(refusal)).encode()

    async def follow(self, number: int, code: str, token: str, language_tag: str) -> None:
        page = Page(
            key_of(token) if token else None, True, best_language(language_tag), answers=True
        )
        await self.tables.follow(number, code, page)
