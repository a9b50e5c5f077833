"""The server's routes, as far as one device can answer them. docs/reference/http.md describes them.

Only our own page calls these, so a body's shape is trusted. What it means is checked as ever.
"""

import json
import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from gofish.engine.errors import GoFishError
from gofish.offline.parts import every_language, load
from gofish.offline.running import restored
from gofish.offline.tables import Tables
from gofish.table import dealing, seating, setups, stepping, transfers
from gofish.table.edit import Edit
from gofish.table.questions.telling import report_for
from gofish.table.state import record_of
from gofish.table.table import Table
from gofish.table.tokens import new_token
from gofish.text.messages import Language, Message
from gofish.thinking import advise, pose_check

P = ParamSpec("P")
T = TypeVar("T")


class Call(NamedTuple):
    tables: Tables
    key: str | None
    language: Language
    content: bytes
    named: dict[str, str]  # from the path and the query

    @property
    def body(self) -> Any:
        return json.loads(self.content or "{}")

    @property
    def code(self) -> str:
        return self.named["code"].upper()

    @property
    def seat(self) -> int | None:
        return None if self.named["seat"] == "me" else int(self.named["seat"])

    async def do(self, command: Callable[..., Any], *args: object) -> Any:
        return await (await self.tables.running(self.code)).do(command, self.key, *args)

    async def edit(
        self, command: Callable[Concatenate[Edit, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        answer: T = await self.do(Table.edit, lambda edit: command(edit, *args, **kwargs))
        return answer


# It returns encoded content, or data to encode. None stands for an empty object.
Route = Callable[[Call], Awaitable[Any]]


async def _open_table(call: Call) -> Any:
    code, token = await call.tables.create(setups.new_state(call.body))
    await _claim_photos(call, code)
    return {"code": code, "host_token": token}


async def _change_setup(call: Call) -> None:
    await _claim_photos(call, call.code)
    await call.edit(setups.change, call.body)


async def _upload_photos(call: Call) -> Any:
    """The page has shrunk them, and they go to no other device, so they are kept as they are."""
    photos = call.body["photos"]
    call.tables.uploads |= photos
    return {"photos": {id: id for id in photos}}


async def _claim_photos(call: Call, code: str) -> None:
    uploads, ids = call.tables.uploads, call.body.get("photos") or ()
    photos = {id: uploads.pop(id) for id in ids if id in uploads}
    await (await call.tables.running(code)).store_photos(photos)


async def _table_photos(call: Call) -> Any:
    return {"photos": (await call.tables.saved(call.code)).photos}


async def _check_setup(call: Call) -> Any:
    return setups.checked(call.body, call.language)


async def _about_table(call: Call) -> Any:
    table = restored(await call.tables.saved(call.code), call.tables.timing)
    return table.about(time.monotonic(), call.key, call.language)


async def _record(call: Call) -> bytes:
    saved, wanted = await call.tables.saved(call.code), call.named.get("game", "")
    state = restored(saved, call.tables.timing).state
    game = saved.game(state.deal_for_record(int(wanted) if wanted.isdecimal() else None))
    return record_of(game and game.game()).encode()


async def _move(call: Call) -> Any:
    return {"version": await call.do(Table.move, call.body)}


async def _recall(call: Call) -> Any:
    return await call.do(Table.recall, call.body, call.language)


async def _report(call: Call) -> Any:
    saved = await call.tables.saved(call.code)
    state = restored(saved, call.tables.timing).state
    report = report_for(state, call.key, saved.attempts, saved.decks, call.language)
    kind = call.named.get("format")
    return await _as_file(call, {"report": report, "format": kind}) if kind else report


async def _sit(call: Call) -> Any:
    token, key = new_token(call.body.get("token"))
    return {"seat": await call.edit(seating.sit, key, call.body), "token": token}


async def _join_queue(call: Call) -> Any:
    token, key = new_token(call.body.get("token"))
    return {"id": await call.edit(seating.join_queue, key, call.body), "token": token}


async def _ask_to_move_seat(call: Call) -> Any:
    token, key = new_token(call.body.get("token"))
    transfer = await call.edit(transfers.ask, key, int(call.named["seat"]))
    return {"id": transfer.id, "token": token, "check": transfer.check}


def _advice(kind: str) -> Route:
    async def route(call: Call) -> Any:
        await load(call.tables.device, "numpy")
        state = (await call.tables.running(call.code)).table.state
        advice = advise(kind, *state.view_for_advice(call.key, call.language))
        return {"version": state.version, kind: call.language.worded(advice)}

    return route


async def _check(call: Call) -> Any:
    state, number = (await call.tables.running(call.code)).table.state, call.named.get("number", 0)
    check = pose_check(*stepping.view_for_check(state, call.key), int(number))
    return {"version": state.version, "check": call.language.worded(check)}


async def _call_left_claim(call: Call) -> Any:
    return {"version": await call.do(Table.call_left_claim, call.body["family"])}


# What follows is imported when it is first used, so that a game needn't wait for it.


async def _review(call: Call) -> bytes:
    await load(call.tables.device, "numpy", *every_language())
    from gofish.coach.review.jobs import review_json

    return review_json(call.content, call.language)


async def _results(call: Call) -> bytes:
    from gofish.season.jobs import results_json

    return results_json(call.body, call.language)


async def _standings(call: Call) -> bytes:
    from gofish.season.jobs import standings_json

    return standings_json(call.body)


async def _puzzle(call: Call) -> bytes:
    from gofish.coach.puzzles import jobs

    named, answer = call.named, partial(jobs.as_json, call.language)
    if "day" in named:
        return answer(jobs.daily, named["day"])
    if "kind" in named:
        return answer(jobs.numbered, named["kind"], int(named["level"]), int(named["number"]))
    await load(call.tables.device, *every_language())
    return answer(jobs.missed_in_record, call.content, int(named["seat"]))


async def _read_list(call: Call) -> bytes:
    await load(call.tables.device, "lists", *every_language())
    from gofish.decks.jobs import reading_json

    return reading_json(call.body, call.language)


async def _save_deck(call: Call) -> bytes:
    await load(call.tables.device, "lists", *every_language())
    from gofish.decks.jobs import saved_file

    return saved_file(call.body)


async def _print_cards(call: Call) -> bytes:
    await load(call.tables.device, "lists", *every_language())
    from gofish.decks.jobs import sheet_json

    return sheet_json(call.body, call.language)


async def _as_file(call: Call, body: Any) -> bytes:
    await load(call.tables.device, "lists")
    from gofish.decks.reports import report_file

    return report_file(body, call.language)


_TABLE = "api/tables/{code}"
ROUTES: dict[str, Route] = {
    "POST api/setups/check": _check_setup,
    "POST api/tables": _open_table,
    "POST api/photos": _upload_photos,
    "POST api/review": _review,
    "POST api/results": _results,
    "POST api/standings": _standings,
    "GET api/puzzles/daily/{day}": _puzzle,
    "GET api/puzzles/{kind}/{level}/{number}": _puzzle,
    "POST api/puzzles/missed": _puzzle,
    "POST api/decks/read": _read_list,
    "POST api/decks/save": _save_deck,
    "POST api/decks/sheet": _print_cards,
    "POST api/reports/file": lambda c: _as_file(c, c.body),
    f"GET {_TABLE}": _about_table,
    f"PATCH {_TABLE}": _change_setup,
    f"GET {_TABLE}/photos": _table_photos,
    f"GET {_TABLE}/record": _record,
    f"GET {_TABLE}/hint": _advice("hint"),
    f"GET {_TABLE}/memory": _advice("memory"),
    f"POST {_TABLE}/moves": _move,
    f"POST {_TABLE}/recall/ask": _recall,
    f"POST {_TABLE}/recall/answer": _recall,
    f"GET {_TABLE}/report": _report,
    f"POST {_TABLE}/hold": lambda c: c.do(Table.hold),
    f"DELETE {_TABLE}/hold": lambda c: c.do(Table.release),
    f"PUT {_TABLE}/stepping": lambda c: c.edit(stepping.switch, c.body["on"]),
    f"POST {_TABLE}/steps": lambda c: c.do(Table.step, c.body["version"]),
    f"GET {_TABLE}/check": _check,
    f"POST {_TABLE}/left-claims": _call_left_claim,
    f"POST {_TABLE}/start": lambda c: c.edit(dealing.start, c.body.get("fill")),
    f"POST {_TABLE}/rematch": lambda c: c.edit(dealing.rematch, c.body.get("same_deal", False)),
    f"POST {_TABLE}/lobby": lambda c: c.edit(dealing.to_lobby, c.body.get("same_deal", False)),
    f"POST {_TABLE}/leave": lambda c: c.edit(seating.leave),
    f"POST {_TABLE}/take-back": lambda c: c.edit(transfers.take_back),
    f"POST {_TABLE}/queue": _join_queue,
    f"POST {_TABLE}/queue/{{person}}": lambda c: c.edit(
        seating.answer_queue, int(c.named["person"]), c.body
    ),
    f"POST {_TABLE}/seats": _sit,
    f"PATCH {_TABLE}/seats/{{seat}}": lambda c: c.edit(seating.rename, c.seat, c.body),
    f"DELETE {_TABLE}/seats/{{seat}}": lambda c: c.edit(seating.remove, int(c.named["seat"])),
    f"PUT {_TABLE}/seats/{{seat}}/stand-in": lambda c: c.edit(
        seating.stand_in, c.seat, c.body.get("bot")
    ),
    f"DELETE {_TABLE}/seats/{{seat}}/stand-in": lambda c: c.edit(seating.play_again, c.seat),
    f"POST {_TABLE}/seats/{{seat}}/transfers": _ask_to_move_seat,
    f"POST {_TABLE}/transfers/{{transfer}}": lambda c: c.edit(
        transfers.answer, c.named["transfer"], c.body["approve"]
    ),
}


def find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for pattern, route in ROUTES.items():
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", pattern), f"{method} {path}"):
            return route, found.groupdict()
    raise GoFishError("needs-server", Message("page-offline-needs-server"))
