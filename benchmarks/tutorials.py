"""How long each guided game takes in Chromium, at the usual pace.

python -m benchmarks.tutorials

The table's own time is measured, with a learner who taps at once. A person's is added to it: a
second for each tap, and 180 words a minute for all that the guide says but its corrections.
"""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from gofish.table.tutorials.scripts import TUTORIALS
from tests.browser.conftest import FLAGS
from tests.browser.install_chromium import find_chromium
from tests.browser.support import PHONE, start_server
from tests.browser.tutorials import UNHELPED, follow_guide

WORDS_A_MINUTE = 180
SECONDS_A_TAP = 1
WORDS_TO_READ = f"document.querySelector('.guide-words{UNHELPED}')?.textContent ?? ''"


def measure(page: Page, tutorial: str) -> str:
    read: list[str] = []

    def note() -> None:
        read.append(page.evaluate(WORDS_TO_READ))

    page.goto(f"/?learn={tutorial}")
    began = time.monotonic()
    follow_guide(page, note)
    seconds, taps = time.monotonic() - began, len(read)
    note()
    words = sum(len(text.split()) for text in set(read))
    whole = seconds + words * 60 / WORDS_A_MINUTE + taps * SECONDS_A_TAP
    return f"{tutorial}: {seconds:.0f} s, {words} words and {taps} taps make {whole:.0f} s"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = start_server(Path(home))
        try:
            browser = playwright.chromium.launch(
                executable_path=find_chromium(playwright), args=FLAGS
            )
            page = browser.new_page(base_url=server.url, viewport=PHONE)
            for tutorial in TUTORIALS:
                print(measure(page, tutorial))
        finally:
            server.stop()
