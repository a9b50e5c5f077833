"""How a route waits for heavy work."""

from collections.abc import Callable
from typing import TypeVar, cast

from fastapi import Request

from gofish.server.api.channels import wait_for_news
from gofish.server.api.context import address_of, parts_of, patience_of
from gofish.server.limits.allowances import with_other_guests
from gofish.server.live.heavy import Answer, Job, size_of
from gofish.server.refusal import NotYet
from gofish.text.messages import Message

T = TypeVar("T", bound=Answer)

_SECONDS = 15
_FREE_ANSWER_BYTES = 256 << 10  # about the size of the page's script, which anyone can fetch


async def run_heavy(
    request: Request,
    function: Callable[..., T],
    *args: object,
    seconds: float = _SECONDS,
    fallback: Callable[..., T] | None = None,
    varies: bool = False,
) -> T:
    """Call a function in a worker process, unless its answer to those arguments is at hand."""
    parts, job = parts_of(request), Job(function, args, seconds, fallback, varies)
    answer = parts.services.heavy_work.answer_to(job)
    if answer is None:
        answer = await _wait_for(request, job)
    if (size := size_of(answer)) > _FREE_ANSWER_BYTES:
        parts.allowances.spend_costly(address_of(request), "answers", size)
    return cast(T, answer)


async def _wait_for(request: Request, job: Job) -> Answer:
    parts, address = parts_of(request), address_of(request)
    work, body = parts.services.heavy_work, request.scope["state"].get("body", b"")
    if not work.has(job):
        parts.allowances.spend_costly(address, "work")
    with work.asking(job, with_other_guests(address), len(body)) as place:
        is_there = await wait_for_news(request, place.job.done, patience_of(request))
        if not place.job.done.is_set():
            ahead = work.keep(place) if is_there else 0
            raise NotYet(503, "busy", Message("refusal-busy"), ahead=ahead)
    if isinstance(outcome := place.job.outcome, Exception):
        raise outcome.with_traceback(None)  # or each asker's would be added to the last's
    return outcome
