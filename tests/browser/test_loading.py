"""What a browser fetches, under a path of its own, and that joined modules run as modules do."""

import re
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from gofish.bundle.scripts import join_script
from tests.browser.table import hand, press, skip_waiting
from tests.proxy import Proxy


@pytest.fixture
def proxy(server):
    with Proxy(server.port, "/games/fish") as running:
        yield running


def fetched(proxy):
    """Since the last look. A browser fetches the icon when it likes."""
    answered, proxy.answered = proxy.answered, []
    return sorted(
        (PurePosixPath(path).suffix or path.removeprefix(proxy.mount), status)
        for path, status in answered
        if "/icon-" not in path
    )


def test_the_front_page_takes_five_requests_and_a_reload_only_checks_two(page, proxy):
    play = page.get_by_role("button", name="Play now")
    page.goto(proxy.url)
    expect(play).to_be_visible()
    assert fetched(proxy) == [
        (each, 200) for each in (".css", ".js", ".json", "/", "/api/catalogue")
    ]
    page.reload()
    expect(play).to_be_visible()
    assert fetched(proxy) == [("/", 304), ("/api/catalogue", 304)]

    press(page, "Play now")
    assert hand(page)
    # So an upgrade can't reach a page that is open.
    assert [each for each, _ in fetched(proxy) if not each.startswith("/api/")] == []


def test_every_page_works_under_a_sub_path(page, proxy):
    skip_waiting(page)
    page.goto(proxy.url)
    press(page, "Play now")
    assert hand(page)
    table = page.url
    assert re.fullmatch(rf"{proxy.url}t/\w+", table)
    page.reload()
    assert hand(page)
    page.goto(f"{table}/screen")
    expect(page.locator(".table")).to_be_visible()

    page.goto(proxy.url)
    press(page, "Your own words", "link")
    page.get_by_role("textbox", name="Your words").fill("cat\ndog\nhen\npig\nowl")
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.get_by_label("Paper")).to_be_visible()
    press(page, "Games", "link")
    press(page, "Review a game from a file", "link")
    expect(page.get_by_role("heading", name="Review a game")).to_be_visible()
    press(page, "Go Fish: front page", "link")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    assert page.url == proxy.url
    assert 101 in {status for _, status in proxy.answered}
    # "Your games" is told that the game left above has no record yet.
    assert {status for _, status in proxy.answered if status >= 400} <= {409}


MODULES = {
    "main.js": """import { next as first } from "./lib/count.js";
        import {
          Box,
          later,
        } from "./box.js";
        const name = "main";
        ran.push(name, first(), new Box().number, await later());""",
    "box.js": """ran.push(`box ${next()}${name}`);
        import { next } from "./lib/count.js";
        export function then(resolve) { resolve({}); }
        export class Box { number = next(); }
        export async function later() { return "later"; }""",
    "lib/count.js": """let count = await Promise.resolve(0);
        export const next = () => ++count;
        ran.push("count", typeof this); // and no newline""",
}


def test_joined_modules_do_what_the_browser_does_with_them_apart(page, server):
    sources = {path: text.encode() for path, text in MODULES.items()}
    scripts = MODULES | {"joined.js": join_script("main.js", sources).text}
    page.route(
        "**/trial/**",
        lambda route: route.fulfill(
            body=scripts[route.request.url.partition("/trial/")[2]], content_type="text/javascript"
        ),
    )
    page.goto("/review/")
    run = "async path => { window.ran = []; await import(`${origin}/trial/${path}`); return ran; }"
    expected = ["count", "undefined", "box 1", "main", 2, 3, "later"]
    assert page.evaluate(run, "joined.js") == page.evaluate(run, "main.js") == expected
