"""Held requests: who is woken, and what makes a board stale."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.store.table_key import TableKey
from companion.web import live
from tests.cast import balls

FOUR = balls("4")[0]


@pytest.fixture
def hold(app, monkeypatch):
    """Begin a request, and return once it is being held. Only waking can end it within the test."""
    held = threading.Semaphore(0)

    class Noticed(threading.Event):
        def wait(self, timeout=None):
            held.release()
            return super().wait(timeout)

    waiter = live._Waiter
    monkeypatch.setattr(live, "_Waiter", lambda topics, tab, _: waiter(topics, tab, Noticed()))
    monkeypatch.setattr(live, "HOLD_SECONDS", 600)

    def begin(phone, url, **options):
        reply = pool.submit(phone.get, url, **options)
        assert held.acquire(timeout=30)
        return reply

    begin.again = lambda: held.acquire(timeout=30)
    with ThreadPoolExecutor() as pool:
        yield begin
        app.extensions["live"].close()


def live_url(phone, path, tab="ben"):
    revision, stamp = re.search(r'data-revision="(\d+)".*?data-stamp="(\w+)"', phone.get(path).text).groups()
    return f"{path}/live?after={revision}&stamp={stamp}&tab={tab}"


def test_a_tap_wakes_the_other_phone(app, host, hold):
    path, ben = host.new_match(), app.test_client()
    reply = hold(ben, live_url(ben, path))
    host.enter(path, [FOUR])
    assert "Another phone: 4 runs" in reply.result(30).words


def test_a_held_request_checks_its_sign_in_again(app, store, host, hold):
    path, ben = host.new_match(), app.test_client()
    ben.set_cookie("table", TableKey.of(store).cookie, domain="table.test")
    reply = hold(ben, f"{path}/live?after=0", base_url="http://table.test")
    host.post("/reset-key", data={"sure": "yes"})
    host.enter(path, [FOUR])
    assert (reply.result(30).status_code, "4/0" in reply.result().text) == (403, False)


def test_a_result_elsewhere_redraws_only_the_boards_that_show_it(app, host, hold):
    first, ben = host.new_match(entries=balls("4 dec | dec"), contest=3), app.test_client()
    reply = hold(ben, live_url(ben, host.post(f"{first}/next").location))
    host.new_match(player0="Zoë")
    assert hold.again()
    assert not reply.done()
    host.post(f"{first}/undo")
    assert "level at 0–0" in reply.result(30).words


def test_a_standing_that_changed_between_two_requests_is_noticed(host):
    first = host.new_match(entries=balls("4 dec | dec"), contest=3)
    url = live_url(host, host.post(f"{first}/next").location) + "&now=1"
    assert host.get(url).status_code == 204
    host.post(f"{first}/undo")
    assert host.get(url).status_code == 200


def test_a_phones_own_tap_brings_it_no_second_board(app, host):
    path = host.new_match()
    url = live_url(host, path, tab="asha")
    host.post(f"{path}/entries", data=FOUR | {"key": "asha.1"})
    app.extensions["live"].close()
    assert [host.get(each).status_code for each in (url, url.replace("asha", "ben"))] == [204, 200]
