"""The whole app works under a prefix, and with no threads."""

import re
import threading

import pytest
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response

from companion.host.first_run import ROOT
from tests.cast import END, SHORT_GAME, THREE_ON_OFFER, balls, bid, cricket, ten_wickets
from tests.competitions import club
from tests.host.waiting import chance_of
from tests.web.crawl import crawl

PREFIX = "/games/cricket"
BOOK = [
    cricket(
        "1 4 B dec | 2 w", id="playing", contest={"id": "cup", "matches": 3, "number": 2, "swapped": True}
    ),
    cricket("6 dec | 1 dec", id="won", contest={"id": "cup", "matches": 3}),
    cricket(
        [{"type": "tally", "innings": n, "runs": 9 * n, "wickets": 10} for n in (1, 2)],
        {"stop_at_target": False},
    ),
    ten_wickets([*THREE_ON_OFFER, bid(0, 1, 20)], {"track_bids": True}),
    ten_wickets(SHORT_GAME[:2]),
    ten_wickets([END]),
    ten_wickets(SHORT_GAME),
]


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)


def mount_at_prefix(app, monkeypatch):
    monkeypatch.setattr(app, "wsgi_app", DispatcherMiddleware(Response(status=404), {PREFIX: app.wsgi_app}))


def test_every_page_works_under_a_prefix_with_threads_forbidden(no_threads, app, host, monkeypatch):
    host.load(*BOOK)
    for kind in ("league", "knockout"):
        host.post(f"{club.create(host, format=kind).location}/fixtures/1")
    mount_at_prefix(app, monkeypatch)
    found = list(crawl(host.get, f"{PREFIX}/"))
    faults = {
        (address, page)
        for address, page, reply in found
        if not address.startswith(f"{PREFIX}/") or (reply is not None and reply.status_code >= 400)
    }
    assert faults == set()
    assert {f"{PREFIX}/m/won.pdf", f"{PREFIX}/m/playing/entries/1"} <= {address for address, _, _ in found}
    manifest = host.get(f"{PREFIX}/app.webmanifest").json
    assert manifest["start_url"] == manifest["scope"] == f"{PREFIX}/"
    assert {host.get(icon["src"]).status_code for icon in manifest["icons"]} == {200}
    started = host.post(f"{PREFIX}/matches", data={"game": "card-cricket"}).location
    assert host.post(f"{started}/entries", data=balls("4")[0]).location == started
    assert started.startswith(f"{PREFIX}/m/")


def test_every_cookie_keeps_to_the_prefix(app, host, monkeypatch):
    host.load(cricket("4", id="a"))
    mount_at_prefix(app, monkeypatch)
    phone = app.test_client()
    replies = [phone.get(f"{PREFIX}/m/a"), phone.post(f"{PREFIX}/m/a/undelete")]
    cookies = [cookie for reply in replies for cookie in reply.headers.getlist("Set-Cookie")]
    paths = {cookie.partition("=")[0]: re.search("Path=([^;]*)", cookie)[1] for cookie in cookies}
    assert paths == {"device": PREFIX, "session": PREFIX}


def test_no_sentence_runs_into_the_next(host):
    caught = {"type": "cards", "innings": 1, "bowler": "2 5", "batter": "7 7"}
    overs = [
        cricket([*balls(". . . . ."), caught], {"overs": overs}, id=f"caught{overs}") for overs in (1, 2)
    ]
    host.load(*BOOK, *overs, cricket("L", id="lbw"))
    pages = {
        address: reply
        for address, _, reply in crawl(host.get, "/")
        if reply and reply.mimetype == "text/html" and not reply.location
    }
    assert {"/m/caught1", "/m/caught2", "/m/lbw"} <= set(pages)
    for address, reply in pages.items():
        text = re.sub("<[^>]*>", " ", re.sub(r"</?(a|b|bdi|i|span|strong)\b[^>]*>", "", reply.text))
        assert re.findall(r"\w*[a-z](?:[.!?][A-Z]|\.\.)\w*", text) == [], address


def test_work_that_is_usually_in_the_background_is_done_without_threads(no_threads, host, store):
    host.load(cricket("", {"overs": 2}, id="a"))
    host.enter("/m/a", balls("1"))
    assert "win chance" in chance_of(host, "/m/a")
    assert list(store.database.folder.glob("backups/*-daily.db"))


def test_scripts_take_their_addresses_from_the_page():
    scripts = (ROOT / "static/js").rglob("*.js")
    assert [
        path.name for path in scripts if re.search(r"""(?<!endsWith\()["'`]/\w""", path.read_text("utf-8"))
    ] == []
