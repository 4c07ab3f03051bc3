"""The host, a phone that has joined, a watcher and a stranger."""

import re
import time
from types import SimpleNamespace

import pytest

from companion.store import backups
from companion.store.table_key import TableKey
from companion.web import create_app
from companion.web.joining import views as joining
from tests.cast import balls
from tests.conftest import Phone
from tests.web.routes import every_request, hidden_fields

FOUR = balls("4")[0]


def phone_on_wifi(app, address="192.168.1.7"):
    class OnWifi(Phone):
        is_host = False

        def open(self, *args, **kwargs):
            return super().open(*args, **{"base_url": "http://table.test", **kwargs})

    phone = OnWifi(app, app.response_class, use_cookies=True)
    phone.environ_base["REMOTE_ADDR"] = address
    return phone


@pytest.fixture
def path(host):
    return host.new_match(entries=[FOUR], contest=3)


@pytest.fixture
def stranger(app):
    return phone_on_wifi(app)


def test_a_stranger_sees_nothing_and_changes_nothing_on_any_route(app, store, path, stranger):
    TableKey.of(store)
    before = store.database.query("select * from changes"), store.database.query("select * from settings")
    for method, url in every_request(app, path[3:], token="guess"):
        reply = stranger.open(url, method=method, data=FOUR | {"game": "card-cricket", "name": "x"})
        is_open = url.startswith(("/static", "/app.webmanifest")) or (method, url) == ("GET", "/join")
        assert reply.status_code == (200 if is_open else 403), url
        assert b"Asha" not in reply.data
    assert before == (
        store.database.query("select * from changes"),
        store.database.query("select * from settings"),
    )


def test_a_watcher_sees_one_match_and_nothing_else(app, store, host, path, stranger):
    other = host.new_match(player0="Zoë")
    token = TableKey.of(store).watching(path[3:])
    board = stranger.get(f"/watch{path[2:]}/{token}")
    assert "4/0" in board.words
    assert not re.search(r'<form|<button|href="/m/', board.text)
    for match_id in (path[3:], other[3:]):
        for method, url in every_request(app, match_id, token):
            reply = stranger.open(url, method=method, data=FOUR)
            allowed = url.startswith(("/static", "/app.webmanifest", f"/watch{path[2:]}/")) or (
                method,
                url,
            ) == ("GET", "/join")
            assert reply.status_code == (200 if allowed else 403), url
    assert host.match(path)["revision"] == 1


def test_one_scan_joins_and_the_invitation_is_never_localhost(monkeypatch, host, path, stranger):
    monkeypatch.setattr("companion.web.network.own_addresses", lambda: ["192.168.1.5", "10.0.0.5"])
    page = host.get(f"{path}/invite").words
    assert "localhost" not in page
    assert "http://10.0.0.5" in page
    reply = stranger.get(re.search(r'href="http://192.168.1.5:80(/join/[^"]*)"', page)[1])
    assert reply.location == path
    assert re.search("HttpOnly.*SameSite=Lax", reply.headers["Set-Cookie"])
    assert stranger.post(f"{path}/entries", data=FOUR).status_code == 303


def test_the_code_joins_until_the_host_resets_the_key(store, host, path, stranger):
    key = TableKey.of(store)
    assert stranger.post("/join", data={"code": f" {key.code.lower()}", "next": path}).location == path
    assert stranger.post("/reset-key").status_code == 403
    assert stranger.get(path).status_code == 200
    host.post("/reset-key")
    for old in (path, f"/join/{key.invitation}", f"/watch{path[2:]}/{key.watching(path[3:])}"):
        assert stranger.get(old).status_code == 403


def test_wrong_codes_are_rate_limited(app, store, stranger):
    right = {"code": TableKey.of(store).code}
    assert [stranger.post("/join", data={"code": "0"}).status_code for _ in range(6)] == [403] * 5 + [429]
    assert stranger.post("/join", data=right).status_code == 429
    assert phone_on_wifi(app, "192.168.1.8").post("/join", data=right).status_code == 303
    for number in range(25):
        phone_on_wifi(app, f"192.168.2.{number}").post("/join", data={"code": "0"})
    assert phone_on_wifi(app, "192.168.1.9").post("/join", data=right).status_code == 429


@pytest.mark.parametrize(
    "elsewhere", ["//other.test", "https://other.test", "/\\other.test", "/\n", "/a/../../b", "/join"]
)
def test_joining_never_leads_off_the_app(host, elsewhere):
    assert host.get("/join", query_string={"next": elsewhere}).location == "/"


@pytest.mark.parametrize("protocol", ["HTTP/1.0", "HTTP/1.1"])
@pytest.mark.parametrize("name", ["localhost", "127.0.0.1:8642", "[::1]:8642"])
def test_this_machine_is_a_stranger_without_the_key(app, path, name, protocol):
    local = phone_on_wifi(app, "127.0.0.1")
    for url in ("/", "/export.json", "/invite", "/backups", f"{path}.json"):
        reply = local.get(url, base_url=f"http://{name}", environ_overrides={"SERVER_PROTOCOL": protocol})
        assert reply.status_code == 403


def test_the_key_makes_a_request_the_hosts_from_anywhere_and_no_other_secret_does(store, stranger):
    key = TableKey.of(store)
    for token in (key.invitation, key.code, key.cookie, key.host_cookie, "", "é", "a=b"):
        assert stranger.get("/history", headers={"Authorization": f"Bearer {token}"}).status_code == 403
    bearer = {"Authorization": f"Bearer {key.host}", "Origin": "http://other.test"}
    assert [stranger.get(url, headers=bearer).status_code for url in ("/", "/backups")] == [200, 200]
    assert stranger.post("/matches", data={"game": "card-cricket"}, headers=bearer).status_code == 303
    assert stranger.get("/history").status_code == 403


@pytest.mark.parametrize("is_pasted", [False, True])
def test_the_hosts_browser_stays_the_hosts_when_it_opens_an_invitation_or_resets_the_key(
    app, store, stranger, is_pasted
):
    key, other = TableKey.of(store), phone_on_wifi(app)
    assert "app.py key" in stranger.get("/").words
    stranger.post("/join", data={"code": f"{key.host} "}) if is_pasted else stranger.get(f"/join/{key.host}")
    other.get(f"/join/{key.host}")
    stranger.get(f"/join/{key.invitation}", follow_redirects=True)
    assert key.host not in stranger.get("/invite").text
    assert stranger.post("/reset-key", headers={"Origin": "http://other.test"}).status_code == 403
    assert stranger.post("/reset-key").status_code == 303
    assert stranger.get("/backups").status_code == 200
    assert other.get("/").status_code == other.get(f"/join/{key.host}").status_code == 403
    assert other.get("/", headers={"Authorization": f"Bearer {key.host}"}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Origin": "http://table.test:81"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Referer": "http://other.test/table.test"},
    ],
    ids=str,
)
def test_cross_site_writes_are_refused(store, path, stranger, headers):
    stranger.get(f"/join/{TableKey.of(store).invitation}")
    assert stranger.post(f"{path}/undo", headers=headers).status_code == 403
    assert stranger.post(f"{path}/undo", headers={"Origin": "http://table.test"}).status_code == 303


def test_every_page_has_a_strict_policy(host, path):
    for url in ("/", path, "/nothing"):
        policy = host.get(url).headers["Content-Security-Policy"]
        assert policy.split("; ") == [
            *("default-src 'self'", "base-uri 'none'", "form-action 'self'", "frame-ancestors 'none'"),
            "img-src 'self' data:",
        ]


def test_a_pdf_leaves_the_browsers_viewer_alone_and_is_never_framed(host, path):
    assert host.get(f"{path}.pdf").headers["Content-Security-Policy"] == "frame-ancestors 'none'"


def test_nothing_but_static_files_is_stored_sniffed_or_referred(host, path):
    for url in ("/", path, f"{path}.json", "/nothing", "/static/any/nothing"):
        headers = host.get(url).headers
        assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "same-origin")
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_behind_https_cookies_are_secure_and_localhost_is_a_stranger(store, path):
    local = create_app(store, public_url="https://cricket.test").test_client()
    assert local.get(path).status_code == 403
    assert "Secure" in local.get(f"/join/{TableKey.of(store).invitation}").headers["Set-Cookie"]
    assert local.post(f"{path}/undo", headers={"Origin": "https://cricket.test"}).status_code == 303
    assert "https://cricket.test/join/" in local.get(f"{path}/invite").text
    elsewhere = local.post(f"{path}/undo", headers={"Origin": "http://localhost"})
    assert (elsewhere.status_code, "is at https://cricket.test/" in elsewhere.text) == (403, True)


def test_wrong_codes_are_forgotten_after_a_minute(monkeypatch, store, stranger):
    right, began = {"code": TableKey.of(store).code}, time.monotonic()
    for seconds, code, status in [*[(0, {"code": "0"}, 403)] * 5, (59, right, 429), (61, right, 303)]:
        monkeypatch.setattr(joining, "time", SimpleNamespace(monotonic=lambda now=began + seconds: now))
        assert stranger.post("/join", data=code).status_code == status


def test_one_secret_never_stands_in_for_another(store, path, stranger):
    key, match_id = TableKey.of(store), path[3:]
    for token in (key.invitation, key.watching(match_id), key.code, ""):
        stranger.set_cookie("table", token, domain="table.test")
        assert stranger.get(path).status_code == 403
    assert stranger.get(f"/join/{key.watching(match_id)}").status_code == 403
    assert stranger.get(f"/watch{path[2:]}/{key.watching_competition(match_id)}").status_code == 403


def test_a_sign_in_outlasts_the_browser_and_is_renewed_at_home(store, stranger):
    for url in (f"/join/{TableKey.of(store).invitation}", "/"):
        assert re.search(r"table=.*Max-Age=\d{8}", stranger.get(url).headers["Set-Cookie"])


def test_a_phone_that_has_joined_cannot_restore(store, stranger):
    stranger.get(f"/join/{TableKey.of(store).invitation}")
    page = f"/backups/{backups.take(store.database.folder, 'daily').name}"
    assert {
        reply.status_code for reply in (stranger.get("/backups"), stranger.get(page), stranger.post(page))
    } == {403}
    data = stranger.get("/data").words
    assert ("The newest is from" in data, page in data) == (True, False)


def test_joining_works_under_a_prefix(app, store, path, stranger):
    under = {"base_url": "http://table.test/club/cricket"}
    asked = stranger.get(path, **under)
    assert 'action="/club/cricket/join"' in asked.text
    joined = stranger.post(
        "/join", data=hidden_fields(asked.text) | {"code": TableKey.of(store).code}, **under
    )
    assert joined.location == f"/club/cricket{path}"
    assert "Path=/club/cricket;" in joined.headers["Set-Cookie"]
    assert stranger.get("/join?next=/another-app", **under).location == "/club/cricket/"
    invite = stranger.get(f"{path}/invite", **under).words
    for shown in ("/join/", "/watch/", "</strong>"):
        assert f"http://table.test/club/cricket{shown}" in invite
