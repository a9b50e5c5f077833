"""Whether killing the server in mid-play loses or doubles anything that it has acknowledged.

Some scripts play at tables, against each other and a bot. Others teach classes: they upload photos,
enrol pupils, change the class, and play its games with recall. Some 5 to 40 answers after each
start, the server gets SIGKILL: at a random moment, or every second time between a commit and its
answers. A script whose call fails sends it again, with the same id or token, until it has an
answer. What the server then shows must be exactly what it acknowledged. This tests a dying process,
not a power cut. With --fault, the server is broken on purpose, and the run should fail.
"""

import argparse
import asyncio
import base64
import hashlib
import io
import random
import secrets
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

from forked_server import FAULTS, ForkedServer
from PIL import Image
from server_client import Connection, Refused

from gofish.decks.photos.packing import packed
from tests.server.photos import deck_of

KINDS = ("moves", "attempts", "joinings", "photos", "class changes")
# Nothing may happen at a class's table but what its script does, however slow the machine is.
LIMITS = ["absence_seconds=1e6", "next_game_seconds=1e6", "call_burst=1e6", "other_burst=1e6"]
serial = count()


class Tally:
    def __init__(self):
        self.acknowledged, self.resent = Counter(), Counter()
        self.lost, self.doubled, self.derailed = Counter(), Counter(), Counter()

    def compare(self, kind, acknowledged, shown):
        """Says whether the two hold the same things, each as many times."""
        acknowledged, shown = Counter(acknowledged), Counter(shown)
        self.lost[kind] += (acknowledged - shown).total()
        self.doubled[kind] += (shown - acknowledged).total()
        return acknowledged == shown


class Script:
    def __init__(self, port, tally):
        self.http, self.tally = Connection(port), tally
        self.stopping = False

    async def run(self):
        while not self.stopping:
            try:
                await self.play()
            except Refused as refusal:
                self.tally.derailed[refusal.args[1]] += 1
            except (LookupError, TypeError) as error:  # an answer lacks what it must have had
                self.tally.derailed[repr(error)] += 1
        self.http.close()

    async def call(self, method, path, token=None, kind=None, /, **body):
        """Try until the server answers."""
        answer, resent = None, False
        while answer is None:
            try:
                answer = await self.http.call(method, path, token, **body)
            except (OSError, EOFError):
                self.http.close()
                resent = True
                await asyncio.sleep(0.03)
        if kind:
            self.tally.acknowledged[kind] += 1
            self.tally.resent[kind] += resent
        return answer

    async def join(self, path, name):
        own = secrets.token_urlsafe(18)
        return (await self.call("POST", path, None, "joinings", name=name, token=own))["token"]

    async def deck_with_photos(self):
        """A setup whose two photos have never been uploaded before."""
        files = {secrets.token_hex(16): _noise() for _ in range(2)}
        receipts = {}
        for id, file in packed(files).items():
            answer = await self.call("POST", "/photos", None, "photos", photos={id: file})
            receipts |= answer["photos"]
        return {"rules": {"deck": deck_of(*files)}, "photos": receipts}

    async def check_photos(self, table, receipts):
        """A table also keeps those of its last few games, so others are no fault."""
        files = (await self.call("GET", f"/tables/{table}/photos"))["photos"]
        served = {id: hashlib.sha256(base64.b64decode(files[id])).hexdigest() for id in files}
        wanted = [(id, served[id]) for id in served if id in receipts]
        return self.tally.compare("photos", [*receipts.items()], wanted)


class Players(Script):
    """Two people and a bot play one game at a new table, which may have photos."""

    async def play(self):
        setup = await self.deck_with_photos() if random.random() < 0.5 else {}
        made = await self.call("POST", "/tables", seats=["human", "human", "regular"], **setup)
        path, names = f"/tables/{made['code']}", ["Ana", "Sam"]
        tokens = [await self.join(f"{path}/seats", name) for name in names]
        try:
            await self.call("POST", f"{path}/start", made["host_token"])
        except Refused:  # the first try may have dealt
            if (await self.call("GET", path))["table"]["status"] == "lobby":
                raise
        acknowledged = await self.play_game(path, tokens)
        record = await self.call("GET", f"{path}/record")
        # The deal is version 1, so the first move makes version 2.
        moves = [(version, *_told(move)) for version, move in enumerate(record["moves"], 2)]
        self.tally.compare("moves", acknowledged, [each for each in moves if each[1] < 2])
        self.tally.compare("joinings", names, record["meta"]["names"][:2])
        await self.check_photos(made["code"], setup.get("photos", {}))

    async def play_game(self, path, tokens):
        acknowledged, seat = [], 0
        while True:
            seen = await self.call("GET", f"{path}/view", tokens[seat])
            view = seen["view"]
            if view["over"]:
                return acknowledged
            if view["turn"] != seat:
                seat = view["turn"] % 2
                await asyncio.sleep(0.002)
                continue
            move = random.choice(view["legal_moves"])
            body = {"id": next(serial), "version": seen["version"], "move": move}
            answer = await self.call("POST", f"{path}/moves", tokens[seat], "moves", **body)
            acknowledged.append((answer["version"], *_told(move | {"seat": seat})))


class Teacher(Script):
    """A class has two lessons, in which pupils come two by two and each pair takes a table."""

    async def play(self):
        game = await self.new_game()
        made = await self.call("POST", "/classrooms", game=game, automatic=False)
        self.path, self.token = f"/classrooms/{made['code']}", made["teacher_token"]
        self.receipts, self.pupils, self.attempts = game["photos"], {}, []
        self.expected = {"title": "", "stage": "waiting", "lesson": 1}
        await self.enrol_pair()
        for lesson in (1, 2):
            self.asks = defaultdict(list)  # by table and game
            await self.change("POST", "/start", {"stage": "playing"})
            for _ in range(25):
                await random.choice([*[self.take_turn] * 4, self.meddle])()
                if not await self.is_as_acknowledged():
                    return
            await self.change("POST", "/end", {"stage": "ended"})
            await self.check_lesson()
            await self.change("POST", "/next-lesson", {"stage": "waiting", "lesson": lesson + 1})

    async def new_game(self):
        settings = {"recall": {"by": "typing"}}
        return await self.deck_with_photos() | {"seats": ["human"] * 2, "settings": settings}

    async def look(self, token=None):
        return await self.call("GET", f"{self.path}?wait=0", token or self.token)

    async def change(self, method, path, outcome, **body):
        await self.call(method, self.path + path, self.token, "class changes", **body)
        self.expected |= outcome

    async def enrol_pair(self):
        """In mid-lesson, the first is dealt a game with a bot, whose seat the second takes."""
        number = len(self.pupils) // 2 + 1
        for _ in range(2):
            token = await self.join(f"{self.path}/pupils", name := f"P{next(serial)}")
            id = (await self.look(token))["pupil"]["id"]
            self.pupils[id], self.expected[id, "name"] = token, name
            await self.change("PATCH", f"/pupils/{id}", {(id, "table"): number}, table=number)

    async def meddle(self):
        word, id, what = f"N{next(serial)}", random.choice([*self.pupils]), random.randrange(5)
        if what == 0:
            await self.change("PATCH", "", {"title": word}, title=word)
        elif what == 1:
            await self.change("PATCH", f"/pupils/{id}", {(id, "name"): word}, name=word)
        elif what == 2:
            await self.change("PATCH", "", {}, game=(game := await self.new_game()))
            self.receipts = game["photos"]
        else:
            await self.change("POST", "/pause", {"stage": "paused"})
            if len(self.pupils) < 8:
                await self.enrol_pair()
            await self.change("POST", "/start", {"stage": "playing"})

    async def take_turn(self):
        live = random.choice((await self.look())["teacher"]["tables"])
        if live["status"] != "playing" or not all(seat["pupil"] for seat in live["seats"]):
            await self.change("POST", f"/tables/{live['number']}/deal", {}, game=live["game"])
            return
        ids = [seat["pupil"] for seat in live["seats"]]
        code = (await self.look(self.pupils[ids[0]]))["pupil"]["table"]
        path = f"/tables/{code}"
        seat = (await self.call("GET", f"{path}/view"))["view"]["turn"]
        asker, target = ids[seat], ids[1 - seat]
        seen = await self.call("GET", f"{path}/view", self.pupils[asker])
        move, version = random.choice(seen["view"]["legal_moves"]), seen["version"]
        # An ask waits for an answer only if its target has a page open.
        await self.call("POST", f"{path}/channels", self.pupils[target], answers=True)
        word = f"wrong{next(serial)}"  # the report lists wrong words, so each can be found there
        body = {"version": version, "target": move["target"], "family": move["what"], "word": word}
        await self.call("POST", f"{path}/recall/ask", self.pupils[asker], "attempts", **body)
        self.tally.acknowledged["moves"] += 1
        self.attempts.append((asker, word))
        self.asks[code, live["game"]].append(_told(move | {"seat": seat}))
        with suppress(Refused):  # a kill closed the page, and the ask was played without it
            body = {"version": version, "family": None}
            await self.call(
                "POST", f"{path}/recall/answer", self.pupils[target], "attempts", **body
            )
            self.attempts.append((target, None))

    async def is_as_acknowledged(self):
        about = await self.look()
        pupils = about["teacher"]["pupils"]
        shown = {name: about[name] for name in ("title", "stage", "lesson")}
        shown |= {(each["id"], name): each[name] for each in pupils for name in ("name", "table")}
        changed = [(name, shown.get(name)) for name in self.expected]
        self.tally.lost["class changes"] += len(self.expected.items() - changed)
        return all(
            [
                self.tally.compare("joinings", [*self.pupils], [each["id"] for each in pupils]),
                await self.check_photos(about["teacher"]["photos_at"], self.receipts),
                self.expected.items() == {*changed},
            ]
        )

    async def check_lesson(self):
        stored = []
        for game in (await self.look())["teacher"]["games"]:
            record = await self.call("GET", f"/tables/{game['table']}/record?game={game['game']}")
            moves = [_told(move) for move in record["moves"] if game["pupils"][move["seat"]]]
            stored += [(game["table"], game["game"], *move) for move in moves]
        asked = [(*game, *move) for game, moves in self.asks.items() for move in moves]
        self.tally.compare("moves", asked, stored)
        ids, reported = {self.expected[id, "name"]: id for id in self.pupils}, []
        for pupil in (await self.call("GET", f"{self.path}/report", self.token))["pupils"]:
            mistakes = [each for word in pupil["words"] for each in word["mistakes"]]
            typed = [
                each["given"] for each in mistakes if each["given"] for _ in range(each["count"])
            ]
            answers = [None] * (pupil["tries"] - len(typed))
            reported += [(ids.get(pupil["name"]), word) for word in typed + answers]
        self.tally.compare("attempts", self.attempts, reported)


def _told(move):
    return move["seat"], move["target"], move["what"]


def _noise():
    Image.frombytes("L", (96, 96), random.randbytes(96 * 96)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


async def measure(server, options):
    tally = Tally()
    kinds = [Players] * options.tables + [Teacher] * options.classes
    scripts = [kind(server.port, tally) for kind in kinds]
    playing = asyncio.gather(*(script.run() for script in scripts))
    for number in range(options.kills):
        enough = tally.acknowledged.total() + random.randint(5, 40)
        while tally.acknowledged.total() < enough:
            if (await asyncio.wait([playing], timeout=random.uniform(0, 0.02)))[0]:
                playing.result()  # a script has failed
        await asyncio.to_thread(server.kill, after_commit=number % 2)
        await asyncio.to_thread(server.start)
    for script in scripts:
        script.stopping = True
    await playing
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=3)
    parser.add_argument("--classes", type=int, default=5)
    parser.add_argument("--folder", default=".", help="on the disk to test")
    parser.add_argument("--fault", choices=FAULTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as home:
        server = ForkedServer(home, LIMITS, options.fault)
        server.start()
        try:
            tally = asyncio.run(measure(server, options))
        finally:
            server.kill()
    print(f"{options.kills} kills")
    for kind in KINDS:
        print(
            f"{kind}: {tally.acknowledged[kind]:,} acknowledged, {tally.resent[kind]:,} of them "
            f"sent again; {tally.lost[kind]} lost, {tally.doubled[kind]} doubled"
        )
    print(f"Scripts that met a refusal or a gap, and began again: {dict(tally.derailed) or 'none'}")
    sys.exit(bool(tally.lost.total() or tally.doubled.total() or tally.derailed))


if __name__ == "__main__":
    main()
