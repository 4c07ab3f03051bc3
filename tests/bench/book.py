"""The record book as it grows: Players, and taps during a long import and a long rename."""

import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from statistics import median

from companion.exchange import transfer
from companion.store import Store
from companion.web import create_app
from tests.bench.client import Client
from tests.cast import NOON, balls, cricket, file_of, random_match, ten_wickets
from tests.serving import Server, run

FEW, MANY = 2000, 20_000
DAYS = 1500  # over which they were played, up to NOON
SINCE = f"{NOON - timedelta(days=400):%Y-%m-%d}"


def season(matches):
    games = [cricket(), ten_wickets(), cricket("", {"overs": 10}), ten_wickets()]
    kinds = [random_match(games[seed % 4], seed) for seed in range(20)]
    return file_of(
        *(
            kinds[n % 20]
            | {"id": f"m{n}", "players": [f"Member {n % 7}", f"Guest {n % 3}"]}
            | {"started": (NOON - timedelta(days=DAYS * n / matches)).isoformat()}
            for n in range(matches)
        )
    )


def taps_during(server, work):
    """How many taps failed while the work went on, and how the rest fared."""
    path, phone, replies, began = server.new_match(), Client(server), [], time.perf_counter()
    with ThreadPoolExecutor(1) as aside:
        running = aside.submit(work)
        while not running.done():
            replies.append(phone.ask(f"{path}/entries", balls("w")[0]))
            time.sleep(0.1)
        running.result()
    waits = [reply.milliseconds for reply in replies]
    took = f"{len(waits):,} taps in {time.perf_counter() - began:.0f} s"
    detail = f"{took}: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms"
    return sum(reply.status != 200 for reply in replies), detail


def peak_megabytes(folder, path):
    with closing(Store(folder)) as store:
        phone = create_app(store).test_client()
        phone.get(path)  # compiles the templates
        tracemalloc.start()
        assert phone.get(path).status_code == 200
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return peak / 10**6


def book(folder):
    with closing(Store(folder / "few")) as store:
        transfer.import_file(store, season(FEW))
    (file := folder / "many.json").write_bytes(season(MANY))
    with Server(folder / "few") as small, Server(folder / "many") as big:

        def import_many():
            assert run(big.folder, "import", file, timeout=600).returncode == 0

        def rename():
            assert big.ask("/player", {"name": "Guest 1", "new": "Asha Rao"}).status == 303

        yield f"Taps that fail while {MANY:,} matches are imported", 0, *taps_during(big, import_many)
        phones = Client(small), Client(big)
        for name, path in (("Players", "/players"), ("Players since a date", f"/players?since={SINCE}")):
            turns = [[phone.ask(path).milliseconds for phone in phones] for _ in range(100)]
            first, second = map(median, zip(*turns, strict=True))
            what = f"{name}, {MANY:,} against {FEW:,} matches (x)"
            yield what, 2, second / first, f"{second:.2f} ms against {first:.2f} ms"
        yield (
            f"Taps that fail while a player of {MANY // 3:,} matches is renamed",
            0,
            *taps_during(big, rename),
        )
    for name, path in (("Players", "/players"), ("A player’s page", "/player?name=Asha+Rao")):
        megabytes = peak_megabytes(folder / "many", path)
        yield f"{name} at {MANY:,} matches (MB)", 10, megabytes, "the most that Python holds for it"
