"""Taps against the floor, lists against the number of matches, and starting up."""

import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from companion.exchange import transfer
from companion.store import Store
from companion.store.table_key import TableKey
from tests.bench.client import Client
from tests.cast import balls, cricket, file_of, random_match, ten_wickets
from tests.host.waiting import eventually
from tests.serving import Server


def key_of(server):
    with closing(Store(server.folder)) as store:
        return TableKey.of(store)


def taps(folder):
    (folder / "floor").mkdir()
    floor_program = [sys.executable, str(Path(__file__).with_name("floor.py"))]
    with Server(folder / "taps") as server, Server(folder / "floor", program=floor_program) as floor_server:
        phone, floor = Client(server).join(key_of(server)), Client(floor_server)

        for _ in range(1100):  # commits get quicker once SQLite starts to reuse its log
            floor.ask("/", {"runs": 4})

        def against_floor(matches, skip=0):
            ours, floors = [], []
            for written in matches:
                path = server.new_match(written["game"], **written["rules"])
                eventually(lambda path=path: b"hx-get" not in server.ask(f"{path}/chance").body)
                for seen, entry in enumerate(written["entries"]):
                    reply, bare = phone.tap(path, entry, seen), floor.ask("/", {"runs": 4})
                    assert reply.status == bare.status == 200
                    if seen >= skip:
                        ours.append(reply.milliseconds)
                        floors.append(bare.milliseconds)
            return median(ours) / median(floors), f"{median(ours):.2f} ms against {median(floors):.2f} ms"

        yield (
            "A ball, ordinary match (x floor)",
            3,
            *against_floor(random_match(cricket(), n) for n in range(8)),
        )
        long = cricket(balls("|".join(["1 . 4 2 . w 1 " * 50] * 4))[:1150], {"overs": 50, "innings": 4})
        yield "A ball near 1,100 of a long match (x floor)", 3, *against_floor([long] * 3, skip=1050)
        for name, rules, games in (("wickets only", {}, 30), ("every bid", {"track_bids": True}, 6)):
            matches = (random_match(ten_wickets([], rules), seed) for seed in range(games))
            yield f"Ten Wickets, {name} (x floor)", 3, *against_floor(matches)


def stocked(folder, matches):
    kinds = [random_match(cricket() if seed % 2 else ten_wickets(), seed) for seed in range(20)]
    season = (
        kinds[n % 20] | {"id": f"m{n}", "players": [f"Player {n % 7}", f"Guest {n % 5}"]}
        for n in range(matches)
    )
    data, began = file_of(*season, cricket("1 4")), time.perf_counter()
    with closing(Store(folder)) as store:
        transfer.import_file(store, data)
    return time.perf_counter() - began


def lists(folder):
    for few in (200, 1000):
        seconds = [stocked(folder / str(matches), matches) for matches in (few, few * 10)]
        with Server(folder / str(few)) as small, Server(folder / str(few * 10)) as big:
            phones = Client(small), Client(big)
            for name, path in (
                ("Home", "/"),
                ("History", "/history"),
                ("History of a player", "/history?player=guest+1"),
            ):
                turns = [[phone.ask(path).milliseconds for phone in phones] for _ in range(200)]
                first, second = map(median, zip(*turns, strict=True))
                what = f"{name}, {few * 10:,} against {few:,} matches (x)"
                yield what, 2, second / first, f"{second:.2f} ms against {first:.2f} ms"
        what = f"Import, {few * 10:,} against {few:,} matches (x)"
        yield what, 15, seconds[1] / seconds[0], f"{seconds[1]:.1f} s against {seconds[0]:.1f} s"


def start(folder):
    stocked(folder / "start", 1000)
    seconds = []
    for _ in range(5):
        began = time.perf_counter()
        with Server(folder / "start") as server:
            assert server.ask("/").status == 200
            seconds.append(time.perf_counter() - began)
    yield "First page after starting (s)", 1, median(seconds), "median of 5, with 1,000 matches stored"
