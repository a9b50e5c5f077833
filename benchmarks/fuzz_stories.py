"""Short stories of valid calls, which between them use every route and every socket message.

A path is written as the OpenAPI document has it. `code` stays as it was last given.
"""

import base64
import json
import secrets

from fuzz_readers import LISTS, PHOTOS, finished_games

from gofish.decks import read_deck
from gofish.decks.photos.packing import packed
from gofish.table.catalogue import PICTURES
from tests.pictures import from_a_phone, plain
from tests.server.photos import CAT, deck_of

TABLE, CLASS = "/tables/{code}", "/classrooms/{code}"
PAIR = ["human", "human"]
RECORD = json.loads(finished_games()[0].to_json())
PARTNERS = read_deck("Partners: yes\n" + "".join(f"2 x {n},{2 * n}\n" for n in range(1, 9))).deck


def person(name):
    """With a token of its own, every copy after the first would be taken for a repeat."""
    return {"name": name, "picture": next(iter(PICTURES))}


def own_token():
    return {"token": secrets.token_urlsafe(18)}


def seated(caller, **setup):
    """Opens a table, and returns the tokens of its people. The first is its host."""
    made = caller.post("/tables", body=setup)
    caller.code, host = made["code"], made["host_token"]
    names = ["Ana", "Sam"][: setup["seats"].count("human")]
    seats = (
        caller.post(f"{TABLE}/seats", by, person(name))
        for by, name in zip((host, None), names, strict=False)
    )
    return [seat["token"] for seat in seats]


def with_photos(caller):
    receipts = caller.post("/photos", body={"photos": packed({CAT: plain()})})
    return {"rules": {"deck": deck_of(CAT)}, **receipts}


def next_move(caller, tokens):
    """The seat whose turn it is, and a move for it."""
    seat = caller.get(f"{TABLE}/view")["view"]["turn"]
    seen = caller.get(f"{TABLE}/view", tokens[seat])
    version = seen["version"]
    return seat, {"id": f"m{version}", "version": version, "move": seen["view"]["legal_moves"][0]}


def recall(caller, tokens):
    seat, moving = next_move(caller, tokens)
    version, move = moving["version"], moving["move"]
    caller.post(f"{TABLE}/channels", tokens[1 - seat], {"answers": True})
    ask = {"version": version, "target": move["target"], "family": move["what"], "word": "l'été"}
    caller.post(f"{TABLE}/recall/ask", tokens[seat], ask)
    caller.post(f"{TABLE}/recall/answer", tokens[1 - seat], {"version": version, "family": None})


def server(caller):
    for path in ("/health", "/catalogue", "/server", "/server/share", "/decks/choices"):
        caller.get(path)
    # The server's only address for phones is 127.0.0.2, and its tunnel programs do nothing.
    caller.post("/server/lan", body={"on": True})
    caller.post("/server/share", body={"on": False, "guests_may_open": False})
    caller.post("/classes", body={"count": 2, "preset": "kids", "seats": PAIR})
    caller.post("/setups/check", body={"rules": {"deck": PARTNERS.to_dict()}, "seats": PAIR})
    caller.post("/tables", body={"tutorial": "go-fish"})
    caller.post("/tables", body={"record": RECORD})


def decks(caller):
    choices = {
        "separator": "semicolon",
        "columns": {"3": "skip"},
        "rows": {"1-2": "skip"},
        "cells": {"4:2": "le chaton"},
        "languages": ["en", "fr"],
        "question": "Avez-vous {} ?",
        "dialogue": "fr",
        "name": "Pets",
        "ask_by": 1,
    }
    caller.post("/decks/read", body={"text": LISTS[0], "choices": choices, "grid_start": 1})
    file = {"file": base64.b64encode(LISTS[-1].encode()).decode(), "filename": "pets.tsv"}
    caller.post("/decks/read", body=file | {"photos": PHOTOS, "seed": 1, "grid_rows": 9})
    deck = deck_of(CAT) | {"photos": packed({CAT: plain()})}
    caller.post("/decks/save", body={"deck": deck, "format": "xlsx"})
    caller.post("/decks/sheet", body={"rules": {"deck": deck}, "paper": "letter", "backs": True})
    caller.post("/photos/convert", body=from_a_phone("PNG"))


def records(caller):
    caller.post("/review", body=RECORD)
    caller.post("/puzzles/missed", body=RECORD, query={"seat": 0})
    caller.get("/puzzles/daily/{day}", day="2027-03-15")
    caller.get("/puzzles/{kind}/{level}/{number}", kind="who", level=1, number=7)
    read = caller.post("/results", body={"records": [json.dumps(RECORD)]})
    caller.post("/standings", body={"results": [read["results"][0]["result"]]})


def lobby(caller):
    ana, sam = seated(caller, seats=[*PAIR, "regular"], preset="kids")
    caller.get("/codes/{code}")
    caller.get(TABLE, ana)
    caller.get(f"{TABLE}/qr.svg", query={"faraway": False})
    settings = {"turn_seconds": 600, "history": "last", "pace": None, "hidden_counts": True}
    change = with_photos(caller) | {"seats": [1, 0, "regular"], "settings": settings}
    caller.call("PATCH", TABLE, ana, change)
    caller.get(f"{TABLE}/photos")
    caller.call("PATCH", TABLE + "/seats/{seat}", sam, {"name": "Samuel"}, seat="me")
    queued = caller.post(f"{TABLE}/queue", None, person("Lee"))
    caller.post(TABLE + "/queue/{person}", ana, {"approve": True, "seat": 2}, person=queued["id"])
    asked = caller.post(TABLE + "/seats/{seat}/transfers", None, own_token(), seat=0)
    caller.post(TABLE + "/transfers/{transfer}", sam, {"approve": True}, transfer=asked["id"])
    caller.post(f"{TABLE}/take-back", ana)
    caller.call("DELETE", TABLE + "/seats/{seat}", ana, seat=2)
    caller.post(f"{TABLE}/leave", asked["token"])
    caller.post(f"{TABLE}/start", ana, {"fill": "beginner"})


def following(caller):
    tokens = seated(caller, seats=PAIR)
    caller.post(f"{TABLE}/start", tokens[0])
    seat, moving = next_move(caller, tokens)
    how = {"paced": True, "answers": True, "since": {"game": 1, "events": 1}, "language": "fr"}
    how["page"] = "first"
    shown = {"type": "shown", "version": moving["version"], "covered": False}
    hello = {"type": "hello", "token": tokens[seat], **how}
    for message in (None, shown, {"type": "ping"}, {"type": "move", **moving}):
        caller.send(hello, message)
    channel = caller.post(f"{TABLE}/channels", tokens[0], how)["channel"]
    caller.post(TABLE + "/channels/{channel}", tokens[0], shown, channel=channel)
    caller.get(TABLE + "/channels/{channel}", tokens[0], query={"wait": 0}, channel=channel)
    seat, moving = next_move(caller, tokens)
    caller.get(f"{TABLE}/hint", tokens[seat])
    caller.get(f"{TABLE}/memory", tokens[seat])
    caller.post(f"{TABLE}/moves", tokens[seat], moving)
    caller.post(f"{TABLE}/reactions", tokens[0], {"picture": "👏"})


def recalling(caller):
    settings = {"recall": {"by": "typing", "accents": True, "articles": False}}
    tokens = seated(caller, seats=PAIR, settings=settings, **with_photos(caller))
    caller.post(f"{TABLE}/start", tokens[0])
    recall(caller, tokens)
    caller.get(f"{TABLE}/report", tokens[0], query={"format": "csv"})
    reports = (caller.get(f"{TABLE}/report", token) for token in tokens)
    report = max(reports, key=lambda each: each["tries"])
    caller.post("/reports/file", body={"report": report, "format": "xlsx"})


def playing_again(caller):
    deck = read_deck("cat\ndog\nhen\npig").deck.to_dict()
    (ana,) = seated(caller, seats=["human", "regular"], rules={"deck": deck})
    caller.post(f"{TABLE}/start", ana)
    for path in ("rematch", "lobby"):
        caller.call("PUT", TABLE + "/seats/{seat}/stand-in", ana, {"bot": "regular"}, seat=0)
        caller.until(lambda: caller.get(f"{TABLE}/view")["view"]["over"])
        caller.call("DELETE", TABLE + "/seats/{seat}/stand-in", ana, seat="me")
        caller.get(f"{TABLE}/record", query={"game": 1})
        caller.post(f"{TABLE}/{path}", ana, {"same_deal": True})


def practising(caller):
    """The person plays any move, until a bot partner leaves them a claim."""
    settings = {"leave_claims": True, "stepping": True}
    seats = ["human", *["regular"] * 3]
    (ana,) = seated(caller, preset="canadian-fish", seats=seats, settings=settings)
    caller.post(f"{TABLE}/start", ana)
    caller.post(f"{TABLE}/hold", ana)
    caller.call("DELETE", f"{TABLE}/hold", ana)

    def play_on(is_there):
        seen = caller.get(f"{TABLE}/view", ana)
        if found := is_there(seen):
            return found
        if moves := seen["view"]["legal_moves"]:
            moving = {"id": seen["version"], "version": seen["version"], "move": moves[0]}
            caller.post(f"{TABLE}/moves", ana, moving)
        return None

    version = caller.until(lambda: play_on(lambda seen: seen["view"]["turn"] and seen["version"]))
    caller.get(f"{TABLE}/check", ana, query={"number": 1})
    caller.post(f"{TABLE}/steps", ana, {"version": version})
    caller.call("PUT", f"{TABLE}/stepping", ana, {"on": False})
    left = caller.until(lambda: play_on(lambda _: caller.get(TABLE, ana)["table"]["left_claims"]))
    caller.post(f"{TABLE}/left-claims", ana, {"family": left[0]["family"]})


def opened_class(caller, **game):
    choices = {"title": "5B", "bot": "beginner", "minutes": 30, "open": True, "automatic": True}
    made = caller.post("/classrooms", body=choices | {"game": {"seats": PAIR, **game}})
    caller.code = made["code"]
    pupils = [caller.post(f"{CLASS}/pupils", None, person(name)) for name in ("Ana", "Sam")]
    tokens = [each["token"] for each in pupils]
    places = [caller.get(CLASS, token, query={"wait": 0, "tag": "x"}) for token in tokens]
    ids = [place["pupil"]["id"] for place in places]
    return made["teacher_token"], dict(zip(ids, tokens, strict=True))


def enrolling(caller):
    teacher, pupils = opened_class(caller)
    ana, sam = pupils
    pupil = CLASS + "/pupils/{pupil}"
    caller.get(f"{CLASS}/qr.svg")
    change = {"title": "6A", "made_up_names": True, "automatic": False, "game": with_photos(caller)}
    caller.call("PATCH", CLASS, teacher, change)
    caller.get(f"{CLASS}/game", teacher)
    caller.call("PATCH", pupil, teacher, {"name": "Anna", "table": 2}, pupil=ana)
    first = caller.post(f"{pupil}/comebacks", None, own_token(), pupil=ana)["token"]
    caller.call("DELETE", f"{CLASS}/comebacks/mine", first)
    second = caller.post(f"{pupil}/comebacks", pupil=ana)["token"]
    id = caller.get(CLASS, second, query={"wait": 0})["comeback"]["id"]
    caller.post(CLASS + "/comebacks/{comeback}", teacher, {"approve": True}, comeback=id)
    caller.call("DELETE", f"{CLASS}/pupils/mine", second)
    caller.call("DELETE", pupil, teacher, pupil=sam)
    caller.post(f"{CLASS}/start", teacher)
    caller.call("DELETE", CLASS, teacher)


def teaching(caller):
    settings = {"recall": {"by": "typing"}}
    teacher, pupils = opened_class(caller, settings=settings, rules={"deck": deck_of()})
    caller.post(f"{CLASS}/start", teacher)
    (live,) = caller.get(CLASS, teacher, query={"wait": 0})["teacher"]["tables"]
    tokens, code = [pupils[seat["pupil"]] for seat in live["seats"]], caller.code
    caller.code = caller.get(CLASS, tokens[0], query={"wait": 0})["pupil"]["table"]
    recall(caller, tokens)
    caller.code = code
    caller.post(CLASS + "/tables/{number}/deal", teacher, {"game": live["game"]}, number=1)
    for path in ("regroup", "pause", "end", "next-lesson"):
        caller.post(f"{CLASS}/{path}", teacher)
    caller.get(f"{CLASS}/report", teacher, query={"lesson": 1, "format": "xlsx"})


STORIES = [
    server, decks, records, lobby, following, recalling, playing_again, practising, enrolling,
    teaching,
]  # fmt: skip
