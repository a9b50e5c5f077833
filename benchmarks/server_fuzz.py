"""Whether any bad request gets a 500, a wrong shape or no answer, or damages what is stored.

First, stories of valid calls use every route and socket message, with real tokens and ids. Each is
told again for each of its calls, which is then preceded by mutated copies of itself, and goes on
with whatever the server accepted. The run fails if a route was never reached. Afterwards the server
is started again, and must open every table and class.

With --schemathesis, which needs `pip install schemathesis`, requests are made up from the OpenAPI
document instead, and the answers are checked against it. Random codes would rarely find anything,
so most runs are aimed at a real table or class, with its host's token. The calls that would end
that token's use get a run of their own. Either way, the server's log must hold no traceback.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
from fuzz_caller import Caller, Derailed
from fuzz_stories import CLASS, PAIR, STORIES, TABLE, opened_class, recall, seated, with_photos
from server_client import server_process

from gofish.wire.requests import PageMessage

LIMITS = ("guess_burst", "call_burst", "other_burst", "lag_seconds", "tables")
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"
CHECKS += ",response_schema_conformance"
ENDING = "^(leave|remove_player|back_to_lobby|start|rematch|delete_class)_"


def operations(server):
    paths = httpx.get(f"{server.url}/api/openapi.json", trust_env=False, timeout=60).json()["paths"]
    kinds = (each.__annotations__["type"].__args__[0] for each in PageMessage.__value__.__args__)
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    return routes | {f"socket {kind}" for kind in kinds}


def told_plainly(caller, story):
    """The number of its calls. The deal may not suit it, so it has a few tries."""
    for _ in range(5):
        with suppress(Derailed):
            return caller.tell(story)
    return caller.tell(story)


def mutate_stories(options, server, caller, log):
    stories = [each for each in STORIES if each.__name__ in (options.only or [each.__name__])]
    for story in stories:
        for victim in [*range(told_plainly(caller, story))] * options.rounds:
            # A copy that was accepted may have left the story with nothing to go on with.
            with suppress(Derailed, LookupError, TypeError, ValueError):
                caller.tell(story, victim)
    wanted = set(caller.reached) if options.only else operations(server)
    for name in sorted(wanted):
        counts = caller.reached[name], caller.mutated[name], caller.accepted[name]
        print("{:5,} valid, {:5,} mutated, {:5,} of them accepted:".format(*counts), name)
    missed = [name for name in wanted if not (caller.reached[name] and caller.mutated[name])]
    places = caller.shown_places()
    server.stop()
    server.start(stderr=log)
    lost = dict.fromkeys(places - caller.shown_places(), "can't be opened again")
    faults = caller.findings | lost | dict.fromkeys(missed, "never reached")
    for fault, cause in faults.items():
        print(f"{fault}: {ascii(cause)[:3000]}")
    print(
        f"{len(wanted) - len(missed)} of {len(wanted)} routes and socket messages reached, with "
        f"{caller.mutated.total():,} mutated calls, of which {caller.accepted.total():,} were "
        f"accepted. {len(places) - len(lost):,} tables and classes were opened again."
    )
    return len(faults)


def in_a_lobby(caller):
    return seated(caller, preset="canadian-fish", seats=["human", "regular", "regular", "regular"])[
        0
    ]


def in_a_game(caller):
    caller.post(f"{TABLE}/start", token := in_a_lobby(caller))
    return token


def after_a_game(caller):
    (token,) = seated(caller, preset="little-fish", seats=["human", "regular"])
    caller.post(f"{TABLE}/start", token)
    caller.call("PUT", f"{TABLE}/seats/me/stand-in", token)
    caller.until(lambda: caller.get(f"{TABLE}/view")["view"]["over"])
    return token


def under_recall(caller):
    tokens = seated(caller, seats=PAIR, settings={"recall": {}}, **with_photos(caller))
    caller.post(f"{TABLE}/start", tokens[0])
    recall(caller, tokens)
    return tokens[0]


def in_a_lesson(caller):
    teacher, _ = opened_class(caller, **with_photos(caller))
    caller.post(f"{CLASS}/start", teacher)
    return teacher


def run_schemathesis(options, server, caller, folder):
    def run(scene, *selection):
        caller.tell(lambda _: None)
        token = scene(caller)
        (folder / "schemathesis.toml").write_text(f'[parameters]\n"path.code" = "{caller.code}"\n')
        command = [
            *(options.schemathesis, "run", f"{server.url}/api/openapi.json", *selection),
            *("--checks", CHECKS, "--header", f"Authorization: Bearer {token}"),
            *("--max-time", str(options.seconds), "--request-timeout", "30", "--warnings", "off"),
            *("--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"),
        ]
        return subprocess.run(command, cwd=folder).returncode != 0

    keeping = "--exclude-operation-id-regex", ENDING
    at_a_table = "--include-path-regex", "^/api/(tables|codes)/", *keeping
    runs = [
        (in_a_lobby, "--exclude-path-regex", "code"),
        *((scene, *at_a_table) for scene in (in_a_lobby, in_a_game, after_a_game, under_recall)),
        (in_a_lesson, "--include-path-regex", "^/api/classrooms/", *keeping),
        *((scene, "--include-operation-id-regex", ENDING) for scene in (in_a_game, in_a_lesson)),
    ]
    return sum(run(*each) for each in runs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--only", nargs="+", choices=[story.__name__ for story in STORIES])
    parser.add_argument("--rounds", type=int, default=1, help="for each call of each story")
    parser.add_argument("--seed", type=int, default=1, help="for the mutations, but not the deals")
    parser.add_argument("--schemathesis", nargs="?", const="schemathesis", metavar="COMMAND")
    parser.add_argument("--seconds", type=int, default=25, help="for each run of schemathesis")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("a+") as log:
        folder, raised = Path(name), (f"--limit={limit}=1e9" for limit in LIMITS)
        server = server_process(folder / "home", "--lan", *raised).start(stderr=log)
        caller = Caller(server.url, random.Random(options.seed))
        try:
            if options.schemathesis:
                faults = run_schemathesis(options, server, caller, folder)
            else:
                faults = mutate_stories(options, server, caller, log)
        finally:
            server.stop()
            log.seek(0)
            print(logged := log.read())
    print(f"{faults} faults; {logged.count('Traceback')} tracebacks logged")
    sys.exit(bool(faults or "Traceback" in logged))


if __name__ == "__main__":
    main()
