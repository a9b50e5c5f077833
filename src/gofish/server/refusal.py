"""Errors as HTTP sees them."""

from collections.abc import Mapping
from typing import Any

from gofish.engine.errors import GoFishError
from gofish.engine.values import shown
from gofish.table.state import TableError
from gofish.wire.answers import Problem

# A table's other refusals are 409.
_TABLE_CODES = {
    401: ("no-token", "bad-token", "removed", "seat-moved", "transfer-refused"),
    403: ("not-host", "not-seated", "not-allowed", "hints-off"),
    404: ("no-seat", "no-transfer", "no-record", "no-pupil"),
    422: ("bad-request",),
    429: ("too-fast",),
}
_STATUSES = {code: status for status, codes in _TABLE_CODES.items() for code in codes}


class Refusal(GoFishError):
    """The server's own error, with its status."""

    def __init__(self, status: int, code: str, message: str, retry_after: float = 0) -> None:
        super().__init__(code, message)
        self.status = status
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.status, self.code, self.message, self.retry_after)


class NotYet(Refusal):
    """The same call will do later. A caller who has offered to wait is told so, with a 202."""

    def __init__(
        self, status: int, code: str, message: str, retry_after: float = 0, ahead: int = 0
    ) -> None:
        super().__init__(status, code, message, retry_after)
        self.ahead = ahead


def status_of(error: GoFishError) -> int:
    """The engine's errors all mean that the request was understood, and can't be done."""
    if isinstance(error, TableError):
        return _STATUSES.get(error.code, 409)
    return error.status if isinstance(error, Refusal) else 422


def error_dict(error: GoFishError) -> Problem:
    return {"code": error.code, "message": error.message}


def wrong_field(fault: Mapping[str, Any], otherwise: str) -> Refusal:
    """From one of pydantic's errors, whose place begins with the body or the kind of message."""
    # A part such as constrained-str names one of the types that the field may have.
    parts = [str(part) for part in fault["loc"][1:3] if not str(part).startswith("constrained-")]
    if fault["type"] == "json_invalid" or not parts:
        return Refusal(422, "bad-request", otherwise)
    message = f"The request's {shown('.'.join(parts))} is wrong. {fault['msg']}."
    return Refusal(422, "bad-request", message)
