"""The browser client's files, built in memory. A request only picks from them."""

import asyncio
import logging
from functools import partial
from pathlib import Path, PurePosixPath

from fastapi import HTTPException, Request, Response
from starlette.routing import Route

from gofish.bundle import ASSETS, WEB, BundleError, build, documents_in, read_sources, served_at
from gofish.server.api.caching import FOR_EVER, Cacheable
from gofish.server.refusal import Refusal

log = logging.getLogger("gofish")

# Not from mimetypes, which on Windows may call a script text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def page_routes() -> list[Route]:
    in_checkout = (WEB.parents[2] / "pyproject.toml").exists()
    return Pages(WEB, follow_edits=in_checkout).routes()


class Pages:
    def __init__(self, folder: Path, follow_edits: bool) -> None:
        self._folder, self._follow_edits = folder, follow_edits
        # Read now, so that an upgrade under a running server can't give it a newer page.
        self._sources = read_sources(folder)
        self._documents: dict[str, bytes] = {}
        self._assets: dict[str, Cacheable] = {}
        self._check: asyncio.Task[None] | None = None

    def routes(self) -> list[Route]:
        routes = [Route(f"/{ASSETS}/{{name}}", self._send_asset, include_in_schema=False)]
        for document in documents_in(self._sources):
            folder = f"/{document}".removesuffix("/index.html")
            send = partial(self._send_document, document)
            others = [folder] if folder else ["/t/{rest:path}", "/tv/{rest:path}"]
            for path in (f"/{document}", f"{folder}/", *others):
                routes.append(Route(path, send, include_in_schema=False))
        return routes

    async def _send_document(self, document: str, request: Request) -> Response:
        if self._follow_edits or not self._documents:
            await self._bring_up_to_date()
        # As the browser sees it, where an escaped slash isn't a step.
        path = request.scope["raw_path"].decode("latin-1").removeprefix("/")
        return Cacheable(served_at(path, self._documents[document]), "text/html").answer(request)

    async def _send_asset(self, request: Request) -> Response:
        if not self._documents:
            await self._bring_up_to_date()
        if asset := self._assets.get(f"{ASSETS}/{request.path_params['name']}"):
            return asset.answer(request)
        raise HTTPException(404)

    async def _bring_up_to_date(self) -> None:
        # A class arriving at once shares one look at the sources.
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(asyncio.to_thread(self._build_if_changed))
        try:
            await asyncio.shield(self._check)
        except BundleError as error:
            log.error("The page can't be built. %s", error)
            raise Refusal(500, "server-error", f"The page can't be built. {error}") from None

    def _build_if_changed(self) -> None:
        sources = read_sources(self._folder) if self._follow_edits else self._sources
        if self._documents and sources == self._sources:
            return
        files = build(sources)
        self._assets = {
            path: Cacheable(content, _TYPES[PurePosixPath(path).suffix], FOR_EVER)
            for path, content in files.items()
            if path.startswith(f"{ASSETS}/")
        }
        self._documents = {path: files[path] for path in documents_in(sources)}
        self._sources = sources
