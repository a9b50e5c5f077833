"""Retake the manual's screenshots: `make pictures`, or `python -m tools.pictures NAME...`.

Each scene follows a guide's steps by the words on the screen, so it fails if they have changed.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.app import STARTING_MS
from tests.browser.conftest import FLAGS
from tests.browser.install_chromium import find_chromium
from tests.server.process import ServerProcess
from tools.pictures import playing, teaching
from tools.pictures.studio import Studio

FOLDER = Path("docs/pictures")
SCENES = {scene.__name__.replace("_", "-"): scene for scene in playing.SCENES + teaching.SCENES}
# Only shown in invitations, in place of a port that differs each time.
SHOWN_ADDRESS = "https://fish.example.org"


class SeededServer(ServerProcess):
    module = "tools.pictures.seeded_gofish"


def take(name, browser):
    """Each scene has a server of its own, so that it comes out the same whatever ran before."""
    with (
        tempfile.TemporaryDirectory() as home,
        SeededServer(home, "--public-url", SHOWN_ADDRESS) as server,
        closing(Studio(browser, server.url)) as studio,
    ):
        SCENES[name](studio)
        studio.save(path := FOLDER / f"{name}.png")
    print(f"{path}: {path.stat().st_size // 1000} KB")


def main(names):
    if unknown := set(names) - set(SCENES):
        sys.exit(f"No picture is called {min(unknown)}. There are: {', '.join(SCENES)}.")
    expect.set_options(timeout=3 * STARTING_MS)  # the app must also be stored whole
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        for name in names or SCENES:
            take(name, browser)


main(sys.argv[1:])
