"""Whether any request that schemathesis can think of gets a 500, a wrong shape or no answer.

Needs `pip install schemathesis`. Random codes would rarely find a table, so the first run is aimed
at the calls that need none, and the rest at real tables, with the host's seat's token: one in its
lobby, one in a team game and one whose game is over. The calls that would end that token's use get
a last run of their own. The server's log must hold no traceback.
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from server_client import Connection, server_process

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"
CHECKS += ",response_schema_conformance"
AT_A_TABLE = ["--include-path-regex", "code"]
ENDING = "^(leave|remove_player|back_to_lobby|start|rematch)_"


async def open_table(port, state):
    http = Connection(port)
    preset = "little-fish" if state == "over" else "canadian-fish"
    seats = ["human", "regular", "human" if state == "lobby" else "regular", "regular"]
    made = await http.call("POST", "/tables", preset=preset, seats=seats)
    path = f"/tables/{made['code']}"
    token = (await http.call("POST", f"{path}/seats", made["host_token"], name="Ana"))["token"]
    if state != "lobby":
        await http.call("POST", f"{path}/start", token)
    if state == "over":
        await http.call("PUT", f"{path}/seats/0/stand-in", token)
        while not (await http.call("GET", f"{path}/view"))["view"]["over"]:
            await asyncio.sleep(0.1)
    http.close()
    return made["code"], token


def fuzz(options, server, folder, state, *selection):
    code, token = asyncio.run(open_table(server.port, state))
    (folder / "schemathesis.toml").write_text(f'[parameters]\n"path.code" = "{code}"\n')
    command = [
        *(options.command, "run", f"{server.url}/api/openapi.json", *selection),
        *("--checks", CHECKS, "--header", f"Authorization: Bearer {token}"),
        *("--max-time", str(options.seconds), "--request-timeout", "30", "--warnings", "off"),
        *("--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"),
    ]
    return subprocess.run(command, cwd=folder).returncode


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=int, default=25, help="for each of the five runs")
    parser.add_argument("--command", default="schemathesis")
    options = parser.parse_args()
    keeping = [*AT_A_TABLE, "--exclude-operation-id-regex", ENDING]
    runs = [
        ("lobby", "--exclude-path-regex", "code"),
        *((state, *keeping) for state in ("lobby", "playing", "over")),
        ("playing", "--include-operation-id-regex", ENDING),
    ]
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as log:
        folder = Path(name)
        server = server_process(folder / "home", "--limit=guess_burst=1e9").start(stderr=log)
        try:
            failed = sum(bool(fuzz(options, server, folder, *run)) for run in runs)
        finally:
            server.stop()
        log.seek(0)
        print(logged := log.read())
    print(f"{failed} of {len(runs)} runs failed; {logged.count('Traceback')} tracebacks logged")
    sys.exit(bool(failed or "Traceback" in logged))


if __name__ == "__main__":
    main()
