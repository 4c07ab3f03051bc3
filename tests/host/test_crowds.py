"""More connections than the system, or the server, has room for."""

import http.client
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from companion.host import connections
from tests.cast import balls
from tests.serving import Server
from tests.store.mishaps import limited, needs_limits

pytestmark = needs_limits
FOUR = balls("4")[0]


@pytest.fixture(autouse=True)
def room_for_our_own_end():
    connections.most_connections()


@pytest.mark.parametrize(("files", "sent"), [(1024, b""), (256, b""), (256, b"GET / HTTP/1.1\r\nHo")])
def test_idle_connections_make_way_for_a_tap_and_never_end_a_held_request(tmp_path, files, sent):
    with (
        Server(tmp_path / "data", preexec_fn=limited("RLIMIT_NOFILE", files)) as server,
        ExitStack() as crowd,
    ):
        path = server.new_match()
        watcher = crowd.enter_context(
            closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60))
        )
        watcher.request("GET", f"{path}/live?after=0")
        for _ in range(520):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)).sendall(sent)
        assert server.ask(f"{path}/entries", FOUR).status == 303
        assert watcher.getresponse().status in (200, 204)


def test_fifty_tables_play_within_256_open_files(tmp_path):
    few_files = {"preexec_fn": limited("RLIMIT_NOFILE", 256), "stderr": subprocess.PIPE}
    with Server(tmp_path / "data", **few_files) as server, ExitStack() as crowd:
        paths = [server.new_match() for _ in range(50)]
        phones = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(100)]
        for phone, path in zip(phones, paths * 2, strict=True):
            crowd.enter_context(closing(phone)).request("GET", f"{path}/live?after=0")

        def tap(path):
            while (reply := server.ask(f"{path}/entries", FOUR)).status == 503:  # as the outbox would
                assert b"locked" in reply.body
            return reply.status

        with ThreadPoolExecutor(50) as tables:
            assert set(tables.map(tap, paths)) == {303}
        assert {phone.getresponse().status for phone in phones} <= {200, 204}
        server.process.send_signal(signal.SIGINT)
        assert server.process.communicate(timeout=60)[1] == ""


@pytest.mark.parametrize(("ceiling", "asked", "most"), [(-1, [1024], 480), (400, [400], 368), (256, [], 224)])
def test_a_low_limit_is_raised_as_far_as_the_system_allows(monkeypatch, ceiling, asked, most):
    import resource

    raised, ceiling = [], resource.RLIM_INFINITY if ceiling < 0 else ceiling
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, ceiling))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: raised.append(limits[0]))
    assert (connections.most_connections(), raised) == (most, asked)
