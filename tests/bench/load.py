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

from companion.web.screens.card_cricket.bookmaker import MOST_BYTES

from tests.bench.client import Client, percentile
from tests.bench.speed import key_of
from tests.cast import balls, cricket, file_of
from tests.serving import Server, run

SECONDS = 60
RUNS_TABLES = 5  # the house's, and four of the players' own
PLAY = balls("1 . 4 2 . 6 " * 10)


def rule_set(number):
    """From 12 to 50 overs. Their odds are worked out as play starts."""
    rules = {"overs": 12 + 2 * number, "innings": 1 + number % 4, "byes_use_ball": number % 3 > 0}
    if own := number % RUNS_TABLES:
        runs = [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 6]
        rng = random.Random(own)
        rules["runs_table"] = {"mixed": [rng.choices(runs, k=13) for _ in range(13)]}
    return rules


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


def evening(folder):
    yield from play_out(folder, "50 tables", [{}] * 50, megabytes=80)


def club_night(folder):
    """Their odds take memory, which `bookmaker.MOST_BYTES` bounds."""
    rules = [rule_set(table % 20) for table in range(60)]
    yield from play_out(folder, "60 tables over 20 rule sets", rules, megabytes=80 + MOST_BYTES // 10**6)


def play_out(folder, club, rules, megabytes):
    matches = [cricket("", each, id=f"table-{table}") for table, each in enumerate(rules)]
    (folder / "tables.json").write_bytes(file_of(*matches))
    run(folder / "load", "import", folder / "tables.json", check=True)
    paths = [f"/m/{match['id']}" for match in matches]
    with Server(folder / "load") as server:
        night = Evening(server)
        for path in paths:  # as phones do before they tap
            server.ask(path)
        for path, tab in ((path, tab) for path in paths for tab in "ab"):
            night.shown[path, tab] = 0
            night.start(night.watch, path, tab)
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
        yield f"{club}: phones with no win chance", 0, 2 * len(paths) - len(came), last
        with suppress(FileNotFoundError):  # only Linux has it
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
            yield f"{club}: peak memory (MB)", megabytes, int(peak[1]) * 1024 / 10**6, "with nothing printed"
        night.over.set()
        began = time.perf_counter()
        server.process.send_signal(signal.SIGINT)
        server.process.communicate(timeout=30)
        yield f"Ctrl-C with {2 * len(paths)} phones waiting (s)", 1, time.perf_counter() - began, ""
