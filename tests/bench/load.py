"""Fifty tables at once, then Ctrl-C with every phone still waiting."""

import gzip
import http.client
import random
import re
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

from tests.bench.client import Client, percentile
from tests.bench.speed import key_of
from tests.cast import balls
from tests.serving import Server

TABLES, SECONDS = 50, 60
PLAY = balls("1 . 4 2 . 6 " * 10)


def evening(folder):
    with Server(folder / "load") as server:
        key, over, errors, times, shown = key_of(server), threading.Event(), [], [], {}
        paths = [server.new_match() for _ in range(TABLES)]

        def watch(path, tab):
            phone = Client(server).join(key)
            while not over.is_set():
                reply = phone.ask(f"{path}/live?after={shown[path, tab]}&tab={tab}")
                if reply.status == 200:
                    revision = int(re.search(rb'data-revision="(\d+)"', gzip.decompress(reply.body))[1])
                    shown[path, tab] = max(shown[path, tab], revision)
                elif reply.status != 204:
                    errors.append(reply.status)
                time.sleep(int(reply.getheader("Retry-After", 0)))

        def play(path):
            phones, began = {tab: Client(server).join(key) for tab in "ab"}, time.monotonic()
            began += random.Random(paths.index(path)).random()
            for second, entry in enumerate(PLAY[:SECONDS]):
                time.sleep(max(0, began + second - time.monotonic()))
                tab = "ab"[second % 2]
                reply = phones[tab].tap(path, entry, shown[path, tab], tab)
                shown[path, tab] = second + 1
                times.append(reply.milliseconds)
                if reply.status != 200:
                    errors.append(reply.status)

        def run(job, *args):
            def guarded():
                try:
                    job(*args)
                except (OSError, http.client.HTTPException) as error:
                    if not over.is_set():
                        errors.append(error)

            thread = threading.Thread(target=guarded, daemon=True)
            thread.start()
            return thread

        for path, tab in ((path, tab) for path in paths for tab in "ab"):
            shown[path, tab] = 0
            run(watch, path, tab)
        for table in [run(play, path) for path in paths]:
            table.join()
        lost = sum(server.match(path)["entries"] != PLAY[:SECONDS] for path in paths)
        yield "50 tables: errors", 0, len(errors), f"of {len(times):,} taps and their updates"
        yield "50 tables: matches with anything lost", 0, lost, ""
        yield (
            "50 tables: tap p99 (ms)",
            100,
            percentile(times, 0.99),
            f"median {percentile(times, 0.5):.1f} ms",
        )
        with suppress(FileNotFoundError):  # only Linux has it
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
            yield "50 tables: peak memory (MB)", 80, int(peak[1]) * 1024 / 10**6, "with nothing printed"
        over.set()
        began = time.perf_counter()
        server.process.send_signal(signal.SIGINT)
        server.process.communicate(timeout=30)
        yield "Ctrl-C with 100 phones waiting (s)", 1, time.perf_counter() - began, ""
