"""A club night's connections, stopping in the middle of one, and a body that is too big."""

import http.client
import signal
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlencode

import pytest

from companion import limits
from companion.host.server import allow_open_files
from tests.cast import balls
from tests.serving import Server
from tests.store.mishaps import needs_limits

FOUR = balls("4")[0]
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
MOST = limits.UPLOAD_BYTES + limits.FORM_BYTES


@pytest.fixture
def connect():
    allow_open_files(1000)  # for our own ends
    with ExitStack() as crowd:
        yield lambda server: crowd.enter_context(
            closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=15))
        )


def as_on_macos():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


@needs_limits
def test_sixty_phones_and_ten_watchers_may_each_keep_six_connections(tmp_path, connect):
    with Server(tmp_path / "data", preexec_fn=as_on_macos, stderr=subprocess.PIPE) as server:
        paths = [server.new_match() for _ in range(30)]
        waiting = []
        for path in paths * 2 + paths[:10]:
            for _ in range(5):
                (idle := connect(server)).request("GET", f"{path}/live?after=0&now", headers=server.as_host)
                idle.getresponse().read()
            waiting.append(connect(server))
            waiting[-1].request("GET", f"{path}/live?after=0", headers=server.as_host)
        assert {server.ask(f"{path}/entries", FOUR).status for path in paths} == {303}
        assert {phone.getresponse().status for phone in waiting} <= {200, 204}
        server.process.send_signal(signal.SIGINT)
        assert server.process.communicate(timeout=60)[1] == ""


@needs_limits
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_waits_for_a_tap_and_not_for_the_phones(server, connect, stop):
    path = server.new_match()
    for _ in range(60):
        connect(server).request("GET", f"{path}/live?after=0", headers=server.as_host)
    with closing(sqlite3.connect(server.folder / "companion.db")) as db:
        db.execute("begin immediate")  # so that the tap is still being saved
        (tap := connect(server)).request("POST", f"{path}/entries", urlencode(FOUR), FORM | server.as_host)
        time.sleep(1)
        server.process.send_signal(stop)
        time.sleep(0.3)
    assert tap.getresponse().status == 303
    server.process.communicate(timeout=5)  # a phone is held for 15 s
    assert server.process.returncode == 0
    server.start()
    assert server.match(path)["entries"] == [FOUR]


def refusal(connection):
    reply = connection.getresponse()
    return reply.status, "64 MB. For a bigger match file, use the import command" in reply.read().decode()


def test_a_big_upload_is_refused_by_its_length_alone(server, connect):
    (stranger := connect(server)).request(
        "POST", "/import", headers={"Host": "table.test", "Content-Length": str(MOST)}
    )
    assert refusal(stranger) == (413, True)


def test_a_big_upload_of_no_stated_length_is_cut_off_at_the_limit(server, connect):
    stranger = connect(server)
    with suppress(ConnectionError):
        stranger.request("POST", "/import", iter([bytes(MOST)]), {"Host": "table.test"})
    assert refusal(stranger) == (413, True)
