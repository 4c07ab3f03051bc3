"""Many tables at once, then Ctrl-C with every phone still waiting."""

import gzip
import http.client
import random
import re
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

from tests.bench.book import stock
from tests.bench.client import Client, percentile
from tests.bench.speed import key_of
from tests.cast import balls, cricket, file_of
from tests.serving import Server

SECONDS = 60
TABLES, WATCHERS = 30, 5
OVERS = (12, 20, 25)  # their odds are worked out as play starts
SPARE_CONNECTIONS = 4  # a browser opens six for a first page, and keeps them
PLAY = balls("1 . 4 2 . 6 " * 10)


def text_of(reply):
    return (gzip.decompress(reply.body) if reply.getheader("Content-Encoding") else reply.body).decode()


class Evening:
    """Two phones at each table take turns to tap, a second apart. Both stay live, and ask for the chance."""

    def __init__(self, server):
        self.server, self.key, self.over = server, key_of(server), threading.Event()
        self.errors, self.times, self.shown, self.chance_came = [], [], {}, {}
        self.began = time.monotonic()

    def start(self, job, *args):
        def guarded():
            try:
                job(Client(self.server).join(self.key), *args)
            except (OSError, http.client.HTTPException) as error:
                if not self.over.is_set():
                    self.errors.append(error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def watch(self, phone, path, tab):
        while not self.over.is_set():
            reply = phone.ask(f"{path}/live?after={self.shown[path, tab]}&tab={tab}")
            if reply.status == 200:
                revision = int(re.search(r'data-revision="(\d+)"', text_of(reply))[1])
                self.shown[path, tab] = max(self.shown[path, tab], revision)
            elif reply.status != 204:
                self.errors.append(reply.status)
            time.sleep(int(reply.getheader("Retry-After", 0)))

    def ask_for_chance(self, phone, path, tab):
        while wait := re.search(r"delay:(\d+)ms", text_of(phone.ask(f"{path}/chance"))):
            time.sleep(int(wait[1]) / 1000)
        self.chance_came[path, tab] = time.monotonic() - self.began
        phone.connection.close()

    def play(self, phone, path):
        phones = {"a": phone, "b": Client(self.server).join(self.key)}
        began = time.monotonic() + random.Random(path).random()
        for second, entry in enumerate(PLAY[:SECONDS]):
            time.sleep(max(0, began + second - time.monotonic()))
            tab = "ab"[second % 2]
            reply = phones[tab].tap(path, entry, second, tab)  # whatever the other phone did is seen
            self.times.append(reply.milliseconds)
            if reply.status != 200:
                self.errors.append(reply.status)
                return
            self.shown[path, tab] = second + 1


def club_night(folder):
    club = f"{TABLES} tables"
    matches = [cricket("", {"overs": OVERS[table % 3]}, id=f"table-{table}") for table in range(TABLES)]
    stock(folder / "load", file_of(*matches))
    paths = [f"/m/{match['id']}" for match in matches]
    with Server(folder / "load") as server:
        night = Evening(server)
        phones = [(path, tab) for path in paths for tab in "ab"]
        screens = phones + [(path, "watcher") for path in paths[:WATCHERS]]
        spare = [(Client(server), path) for path, _ in screens * SPARE_CONNECTIONS]
        for connection, path in spare:
            connection.ask(path)
        for path, tab in screens:
            night.shown[path, tab] = 0
            night.start(night.watch, path, tab)
        for path, tab in phones:
            night.start(night.ask_for_chance, path, tab)
        for table in [night.start(night.play, path) for path in paths]:
            table.join()
        times, came = night.times, night.chance_came
        lost = sum(server.match(path)["entries"] != PLAY[:SECONDS] for path in paths)
        yield f"{club}: errors", 0, len(night.errors), f"of {len(times):,} taps and their updates"
        yield f"{club}: matches with anything lost", 0, lost, ""
        median = f"median {percentile(times, 0.5):.1f} ms"
        yield f"{club}: tap p99 (ms)", 100, percentile(times, 0.99), median
        last = f"the last came after {max(came.values(), default=0):.0f} s"
        yield f"{club}: phones with no win chance", 0, len(phones) - len(came), last
        with suppress(FileNotFoundError):  # only Linux has it
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
            yield f"{club}: peak memory (MB)", 100, int(peak[1]) * 1024 / 10**6, "with nothing printed"
        night.over.set()
        began = time.perf_counter()
        server.process.send_signal(signal.SIGINT)
        server.process.communicate(timeout=30)
        yield f"Ctrl-C with {len(screens)} phones waiting (s)", 1, time.perf_counter() - began, ""
