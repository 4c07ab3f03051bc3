"""Taps against the floor, and starting up."""

import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from companion.store import Store
from companion.store.table_key import TableKey
from tests.bench.book import season, stock
from tests.bench.client import Client
from tests.cast import balls, cricket, random_match, ten_wickets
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


def start(folder):
    stock(folder / "start", season(1000))
    seconds = []
    for _ in range(5):
        began = time.perf_counter()
        with Server(folder / "start") as server:
            assert server.ask("/").status == 200
            seconds.append(time.perf_counter() - began)
    yield "First page after starting (s)", 1, median(seconds), "median of 5, with 1,000 matches stored"
