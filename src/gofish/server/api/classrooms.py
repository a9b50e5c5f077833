"""Calls about a class: the teacher's, the pupils', and those of someone who has only its code."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Concatenate, NamedTuple, ParamSpec

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from gofish.server.api.channels import LONGEST_WAIT, wait_for_news
from gofish.server.api.context import (
    address_of,
    answer,
    costly,
    key_in,
    language_of,
    may_only_join,
    parts_of,
)
from gofish.server.api.faraway import joining_only
from gofish.server.api.photos import claimed_photos
from gofish.server.api.qr import SVG, qr_of
from gofish.server.api.recall import REPORT_FILES, Format, sent_report
from gofish.server.live.class_runner import ClassRunner
from gofish.server.refusal import Refusal
from gofish.server.storage import attempts, classes
from gofish.table.catalogue import HUMAN
from gofish.table.classes import joining, teaching
from gofish.table.classes.edit import ClassEdit
from gofish.table.classes.report import class_report, games_in_play
from gofish.table.classes.state import ClassState
from gofish.table.presence import Page
from gofish.table.setups import about_setup, new_state
from gofish.table.tokens import new_token
from gofish.text.messages import Message
from gofish.wire import classes as wire
from gofish.wire.answers import Done, GoodSetup
from gofish.wire.recall import Report
from gofish.wire.requests import Answer, OwnToken, Setup

P = ParamSpec("P")

router = APIRouter(prefix="/api")
BODY_LIMITS = {"/api/classrooms(/[^/]+)?": 1 << 20}  # the game may carry a deck
FOR_FARAWAY_GUESTS = ["[A-Z]+ /api/classrooms/.+", "GET /api/codes/.+"]

_CLASS = "/classrooms/{code}"
_WAITS_PER_KEY = 8
_USUAL_PUPILS = 4


class Visit(NamedTuple):
    """A call at a class, with the key of its token if it has one."""

    runner: ClassRunner
    key: str | None

    @property
    def state(self) -> ClassState:
        return self.runner.classroom.state

    async def edit(
        self, command: Callable[Concatenate[ClassEdit, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Done:
        classroom = self.runner.classroom
        await self.runner.do(classroom.edit, self.key, lambda e: command(e, *args, **kwargs))
        return {}


async def _enter(request: Request, code: str) -> Visit:
    key = key_in(request)
    return Visit(await parts_of(request).classrooms.enter(code, key, address_of(request)), key)


InClass = Annotated[Visit, Depends(_enter)]


async def _as_teacher(visit: InClass) -> Visit:
    visit.state.check_teacher(visit.key)
    return visit


AsTeacher = Annotated[Visit, Depends(_as_teacher)]


@router.get("/codes/{code}")
async def look_up(request: Request, code: str) -> wire.Found:
    """Whether a code is a table's or a class's. Asking each in turn would be a wrong guess."""
    parts, address = parts_of(request), address_of(request)
    if found := await parts.classrooms.named_by(code, address):
        await parts.classrooms.enter(found, None, address)
        return {"kind": "class", "code": found}
    return {"kind": "table", "code": (await parts.tables.enter(code, None, address)).table.code}


@router.post("/classrooms")
async def open_classroom(request: Request, choices: wire.ClassChoices) -> wire.OpenedClassroom:
    parts, address = parts_of(request), address_of(request)
    parts.allowances.openings.check(address)
    token, key = new_token()
    game = await _chosen_game(request, choices.get("game", {}))
    code = await parts.classrooms.create(teaching.new_class(key, choices, game), address)
    return {"code": code, "teacher_token": token}


@router.get(_CLASS, response_model=wire.AboutClass)
async def about_class(
    request: Request,
    visit: InClass,
    tag: Annotated[str, Query(max_length=64)] = "",
    wait: Annotated[float, Query(ge=0, le=LONGEST_WAIT)] = LONGEST_WAIT,
) -> Response:
    """With a token and the `tag` of the last answer, it waits until there is something new."""
    runner, page = visit.runner, Page(visit.key, language=language_of(request))
    if not visit.state.knows(visit.key):
        return answer(to_json(await runner.about(page)))
    if runner.classroom.pages_with(visit.key) >= _WAITS_PER_KEY:
        raise Refusal(429, "too-fast", Message("refusal-too-many-windows"), retry_after=wait)
    about = await runner.follow(page, tag, lambda news: wait_for_news(request, news, wait))
    return answer(to_json(about))


@router.patch(_CLASS)
async def change_class(request: Request, visit: AsTeacher, choices: wire.ClassChoices) -> Done:
    game = await _chosen_game(request, choices["game"], visit.state) if "game" in choices else None
    return await visit.edit(teaching.change, choices, game)


@router.delete(_CLASS)
async def delete_class(request: Request, visit: AsTeacher) -> Done:
    """Its pupils, tables, games, attempts and photos go with it."""
    await asyncio.shield(parts_of(request).classrooms.delete(visit.runner.classroom.code))
    return {}


@router.get(_CLASS + "/game")
async def about_game(request: Request, visit: AsTeacher) -> GoodSetup:
    return await asyncio.to_thread(about_setup, visit.state.game, language_of(request))


@router.get(_CLASS + "/report", response_model=Report, responses=REPORT_FILES)
async def get_class_report(
    request: Request,
    visit: AsTeacher,
    lesson: Annotated[int | None, Query(ge=1)] = None,
    format: Format | None = None,
) -> Response:
    """Recall's attempts by pupil and by word: those of one lesson, or of all."""
    costly(request, visit.key)
    classroom, store = visit.runner.classroom, parts_of(request).services.store
    if lesson and lesson > len(visit.state.began):
        raise Refusal(404, "no-lesson", Message("refusal-class-not-started"))
    async with visit.runner.turns:  # so that no game is dealt between the two
        made = await classes.attempts_in(store, classroom.code)
        in_play = games_in_play(classroom.tables)
        codes = {number: table.code for number, table in classroom.tables.items()}
    dealt = await attempts.decks_at(store, *codes.values())
    decks = {number: dealt[code] for number, code in codes.items()}
    parts = visit.state, made, decks, in_play, lesson, language_of(request)
    return await sent_report(request, await asyncio.to_thread(class_report, *parts), format)


@router.get(_CLASS + "/qr.svg", response_class=Response, responses=SVG)
async def class_qr(visit: InClass, faraway: bool = False) -> Response:
    invitation, afar, _ = visit.runner.classroom.surroundings
    return await qr_of(invitation, afar, faraway)


@router.post(_CLASS + "/pupils")
async def join(request: Request, visit: InClass, enrolling: wire.Enrolling) -> wire.Enrolled:
    token, key = new_token(enrolling.get("token"))
    await visit.edit(joining.join, key, enrolling.get("name", ""), language_of(request))
    return {"token": token}


@router.patch(_CLASS + "/pupils/{pupil}")
async def change_pupil(visit: InClass, pupil: int, wanted: wire.PupilChange) -> Done:
    return await visit.edit(teaching.change_pupil, pupil, wanted)


@router.delete(_CLASS + "/pupils/mine")
async def give_up_place(visit: InClass) -> Done:
    """The token ends, and its pupil is away."""
    return await visit.edit(joining.give_up)


@router.delete(_CLASS + "/pupils/{pupil}")
async def remove_pupil(visit: InClass, pupil: int) -> Done:
    return await visit.edit(teaching.remove, pupil)


@router.post(_CLASS + "/pupils/{pupil}/comebacks")
async def ask_to_come_back(
    request: Request, visit: InClass, pupil: int, own: OwnToken | None = None
) -> wire.Enrolled:
    """Ask the teacher to move a pupil's place to this device. The token then becomes theirs."""
    costly(request, visit.runner.classroom.code, address_of(request))
    token, key = new_token((own or {}).get("token"))
    await visit.edit(joining.ask_to_come_back, key, pupil)
    return {"token": token}


@router.delete(_CLASS + "/comebacks/mine")
async def withdraw(visit: InClass) -> Done:
    return await visit.edit(joining.withdraw)


@router.post(_CLASS + "/comebacks/{comeback}")
async def answer_comeback(visit: InClass, comeback: int, reply: Answer) -> Done:
    return await visit.edit(joining.answer_comeback, comeback, reply["approve"])


@router.post(_CLASS + "/start")
async def start_lesson(visit: InClass) -> Done:
    """Begin, or go on after a pause."""
    return await visit.edit(teaching.start)


@router.post(_CLASS + "/pause")
async def pause_lesson(visit: InClass) -> Done:
    return await visit.edit(teaching.pause)


@router.post(_CLASS + "/end")
async def end_lesson(visit: InClass) -> Done:
    return await visit.edit(teaching.end)


@router.post(_CLASS + "/next-lesson")
async def next_lesson(visit: InClass) -> Done:
    return await visit.edit(teaching.next_lesson)


@router.post(_CLASS + "/regroup")
async def regroup(visit: InClass) -> Done:
    return await visit.edit(teaching.regroup)


@router.post(_CLASS + "/tables/{number}/deal")
async def deal_again(visit: InClass, number: int, redeal: wire.Redeal) -> Done:
    return await visit.edit(teaching.deal_again, number, redeal["game"])


async def _chosen_game(
    request: Request, setup: Setup, before: ClassState | None = None
) -> teaching.ChosenGame:
    seats = setup.get("seats") or ([*before.layout] if before else [HUMAN] * _USUAL_PUPILS)
    table = await asyncio.to_thread(new_state, {**setup, "seats": seats})
    deck = table.rules.deck
    is_upload = setup.get("record") or isinstance((setup.get("rules") or {}).get("deck"), dict)
    is_new = before is None or deck != before.game.rules.deck
    if may_only_join(request) and ((is_upload and is_new) or setup.get("photos")):
        raise joining_only()
    return teaching.ChosenGame(table, await claimed_photos(request, setup, deck))
