"""An error with an HTTP status."""

from typing import Any

from gofish.engine.errors import GoFishError


class Refusal(GoFishError):
    def __init__(self, status: int, code: str, message: str, retry_after: float = 0) -> None:
        super().__init__(code, message)
        self.status = status
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.status, self.code, self.message, self.retry_after)


def status_of(error: GoFishError) -> int:
    """The engine's errors all mean that the request was understood, and can't be done."""
    return error.status if isinstance(error, Refusal) else 422


def error_dict(error: GoFishError) -> dict[str, str]:
    return {"code": error.code, "message": error.message}
