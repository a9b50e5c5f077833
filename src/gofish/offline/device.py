"""What Python needs of the browser. web/offline/worker.js provides it."""

from typing import Literal, Protocol

Fault = Literal["blocked", "full"]


class Device(Protocol):
    async def read(self, code: str) -> str:
        """A table's stored rows as a JSON object, or null if storage is blocked."""

    async def write(self, code: str, rows: str) -> Literal["stored", "stale"] | Fault:
        """Store all of these rows or none, where null deletes one. They are stale unless their
        `revision` is one more than the stored one."""

    async def load(self, part: str) -> bool:
        """Unpack "numpy", "lists" or a language. It returns False if that can't be fetched."""

    def tell(self, page: int, message: str) -> None: ...

    def claim(self, code: str) -> None:
        """Have other tabs give the table up."""
