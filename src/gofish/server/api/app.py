"""The routes, put together behind the guard."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from gofish.engine.errors import GoFishError
from gofish.server.api import (
    channels,
    classrooms,
    decks,
    photos,
    play,
    practice,
    puzzles,
    recall,
    reviews,
    season,
    seats,
    sharing,
    site,
    sockets,
)
from gofish.server.api.context import Parts
from gofish.server.api.faraway import TunnelGuard
from gofish.server.api.guard import Guard, error_response
from gofish.server.api.pages import page_routes
from gofish.server.refusal import Refusal, wrong_field
from gofish.text.messages import Message
from gofish.wire.answers import Problem

# Each has a `router`, and may have BODY_LIMITS by a pattern of paths. Outside a table, a
# tunnel's guests are refused unless FOR_FARAWAY_GUESTS has a pattern for the "METHOD /path".
ROUTERS = [
    play,
    practice,
    sockets,
    channels,
    seats,
    sharing,
    site,
    reviews,
    decks,
    photos,
    recall,
    season,
    classrooms,
    puzzles,
]

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": "Refused"} for status in ("4XX", 503)
}


def make_apps(parts: Parts) -> tuple[ASGIApp, ASGIApp]:
    """The same routes behind two guards: for those at home, and for a tunnel's guests."""
    app = FastAPI(
        title="Go Fish",
        version=version("gofish-cards"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # its page would load scripts from elsewhere
        redoc_url=None,
        redirect_slashes=False,
        responses=_REFUSALS,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.parts, app.state.channels = parts, {}
    app.state.records_sent = reviews.RecordsSent()
    app.openapi = partial(_with_tokens, app.openapi)  # type: ignore[method-assign]
    body_limits: dict[str, int] = {}
    for module in ROUTERS:
        app.include_router(module.router)
        body_limits |= getattr(module, "BODY_LIMITS", {})
    app.router.routes.extend(page_routes())
    for kind in (GoFishError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(Exception, _apologise)
    calls = [call for module in ROUTERS for call in getattr(module, "FOR_FARAWAY_GUESTS", ())]
    return Guard(app, parts, body_limits), TunnelGuard(app, parts, body_limits, calls)


def _with_tokens(describe: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Routes read their tokens themselves, so FastAPI doesn't know to describe them."""
    schema = describe()
    schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return schema | {"security": [{}, {"token": []}]}


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, GoFishError):
        return error_response(request, error)
    if isinstance(error, RequestValidationError):
        otherwise = "The request's body must be a JSON object."
        return error_response(request, wrong_field(error.errors()[0], otherwise))
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        return error_response(request, Refusal(404, "not-found", Message("refusal-not-found")))
    response = error_response(
        request, Refusal(error.status_code, "bad-request", f"{error.detail}.")
    )
    response.headers.update(error.headers or {})
    return response


async def _apologise(request: Request, error: Exception) -> Response:
    return error_response(request, Refusal(500, "server-error", Message("refusal-server-error")))
