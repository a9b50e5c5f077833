"""How the page's files and the catalogue are sent, and what an edit or an upgrade does."""

import re
import shutil
from urllib.parse import urljoin

import pytest

from gofish.bundle import WEB
from gofish.server.api.pages import Pages
from tests.server.support import refused


def script_of(server, page="/"):
    return "/" + re.search(r'src="([^"]+)"', server.http.get(page).text)[1]


@pytest.mark.parametrize(
    "page",
    ["/", "/index.html", "/t/BCDFGH/screen", "/t/B%2FC", "/decks", "/decks/", "/review/index.html"],
)
def test_a_document_names_the_apps_root_from_wherever_it_is(server, page):
    base = re.search(r'<base href="([^"]+)">', server.http.get(page).text)[1]
    assert urljoin(f"http://fish.test/games{page}", base) == "http://fish.test/games/"


def test_built_files_are_kept_for_ever_and_sources_arent_served(server):
    script = server.http.get(script_of(server))
    assert script.headers["cache-control"] == "max-age=31536000, immutable"
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    for path in ("/main.js", "/assets/main-0123456789abcdef.js"):
        missing = server.http.get(path)
        assert refused(missing) == (404, "not-found")
        assert missing.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("br, gzip", "gzip"), ("gzip;q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None)],
)
def test_only_a_client_that_takes_gzip_gets_it(server, accepted, encoding):
    for path in (script_of(server), "/api/catalogue"):
        answer = server.http.get(path, headers={"Accept-Encoding": accepted})
        assert answer.headers.get("content-encoding") == encoding
        assert answer.headers["vary"].startswith("Accept-Encoding")
        assert answer.content == server.http.get(path).content


def test_the_catalogue_is_sent_again_only_when_it_has_changed(serve):
    known = {"If-None-Match": serve().call("GET", "/catalogue").headers["etag"]}
    again = serve().http.get("/api/catalogue", headers=known)
    assert (again.status_code, again.headers["cache-control"]) == (304, "no-cache")
    changed = serve(limits={"class_tables": 3}).http.get("/api/catalogue", headers=known)
    assert changed.json()["limits"]["class_tables"] == 3


@pytest.fixture
def web(tmp_path):
    return shutil.copytree(WEB, tmp_path / "web")


@pytest.fixture
def serve_copy(serve, web, monkeypatch):
    def start(follow_edits):
        monkeypatch.setattr("gofish.server.api.app.page_routes", Pages(web, follow_edits).routes)
        return serve()

    return start


def test_in_a_checkout_an_edit_or_a_mistake_shows_on_reload(serve_copy, web):
    server = serve_copy(follow_edits=True)
    old = script_of(server)
    (web / "main.js").write_text("\nexport default 1;")
    assert "main.js:2: " in server.http.get("/").json()["message"]
    (web / "main.js").write_text("edited();")
    assert "edited();" in server.http.get(script_of(server)).text
    assert server.http.get(old).status_code == 404


def test_an_upgrade_shows_only_after_a_restart_and_never_under_an_old_name(serve_copy, web):
    server = serve_copy(follow_edits=False)
    (web / "main.js").write_text("upgraded();")
    old, tag = script_of(server), server.http.get("/").headers["etag"]
    assert "upgraded();" not in server.http.get(old).text

    server = serve_copy(follow_edits=False)
    assert server.http.get(old).status_code == 404
    assert server.http.get("/", headers={"If-None-Match": tag}).status_code == 200
    assert "upgraded();" in server.http.get(script_of(server)).text
