"""Proxies, cookies and tokens, at the edges where a slip would let someone in."""

import pytest

from companion.store.table_key import TableKey
from companion.web import access, create_app
from tests.web.joining.test_access import phone_on_wifi
from tests.web.routes import hidden_fields

HTTP_1_0 = {"environ_overrides": {"SERVER_PROTOCOL": "HTTP/1.0"}}


@pytest.fixture
def path(host):
    return host.new_match()


@pytest.fixture
def stranger(app):
    return phone_on_wifi(app)


def test_a_proxy_that_is_declared_may_speak_http_1_0(store):
    local = create_app(store, public_url="https://cricket.test").test_client()
    assert local.get("/history", **HTTP_1_0).status_code == 403
    local.get(f"/join/{TableKey.of(store).invitation}", **HTTP_1_0)
    assert local.get("/invite", **HTTP_1_0).status_code == 200
    lookalike = {"Origin": "https://cricket.test.other.test"}
    assert local.post("/matches", data={"game": "card-cricket"}, headers=lookalike).status_code == 403


def test_a_watch_token_never_writes(store):
    app = create_app(store)  # not a shared one, since it gains a route
    stranger = phone_on_wifi(app)
    app.add_url_rule("/later/<match_id>/<token>", "watching.later", lambda **_: "", methods=["GET", "POST"])
    url = f"/later/a/{TableKey.of(store).watching('a')}"
    assert (stranger.get(url).status_code, stranger.post(url).status_code) == (200, 403)


def test_a_competitions_token_is_for_that_competition_alone(store, host, stranger):
    terms = {"game": "card-cricket", "format": "league", "players": "Asha\nBen\nZoë"}
    ours, other = (host.post("/competitions", data=terms | {"name": name}).location for name in "AB")
    token = TableKey.of(store).watching_competition(ours[3:])
    asked = (f"/watch{ours}/{token}", f"/watch{other}/{token}", ours)
    assert [stranger.get(url).status_code for url in asked] == [200, 403, 403]


def test_a_device_is_named_once_and_briefly(app, host, path):
    assert ["device=" in str(host.get(path).headers) for _ in range(2)] == [True, False]
    with app.test_request_context(headers={"Cookie": f"device={'x' * 999}"}):
        assert len(access.device()) == 40


def test_joining_after_a_refused_tap_leads_home(path, stranger):
    assert hidden_fields(stranger.post(f"{path}/undo").text)["next"] == "/"


def test_an_old_invitation_does_not_turn_away_a_phone_that_is_in(store, stranger):
    stranger.get(f"/join/{TableKey.of(store).invitation}")
    assert stranger.get("/join/ended").location == "/"


def test_a_link_cannot_point_the_invitation_at_another_site(host):
    assert "other.test" not in host.get("/invite?at=http://other.test").text


def test_the_pocket_edition_makes_no_key(store):
    assert phone_on_wifi(create_app(store, pocket=True)).get("/").status_code == 200
    assert store.settings.get("key") is None
