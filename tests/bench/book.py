"""The record book as it grows: its lists, and taps during a long import and a long rename."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from statistics import median

from tests.bench.client import Client
from tests.cast import NOON, balls, cricket, file_of, random_match, ten_wickets
from tests.serving import Server, run

FEW, MANY = 2000, 20_000
DAYS = 1500  # over which they were played
MEMBERS = 30
LISTS = {
    "Home": "/",
    "History": "/history",
    "History of a player": "/history?player=member+1",
    "Players": "/players",
    "Players this year": "/players?since=year",
}


def season(matches, until=NOON):
    """A club of 30, three of whom play a third of the matches each."""
    games = [cricket(), ten_wickets(), cricket("", {"overs": 10}), ten_wickets()]
    kinds = [random_match(games[seed % 4], seed) for seed in range(20)]
    return file_of(
        *(
            kinds[n % 20]
            | {"id": f"m{n}", "players": [f"Member {n % 3}", f"Member {3 + n // 3 % (MEMBERS - 3)}"]}
            | {"started": (until - timedelta(days=DAYS * n / matches)).isoformat()}
            for n in range(matches)
        )
    )


def stock(folder, data):
    (file := folder.with_suffix(".json")).write_bytes(data)
    run(folder, "import", file, check=True)


def against_a_tap(server, pages):
    """The median time of a tap, then of each (phone, path). They take turns, since the machine swings."""
    phone, match, turns = Client(server), server.new_match(), []
    for seen, entry in enumerate(random_match(cricket(), 1)["entries"]):
        replies = [phone.tap(match, entry, seen), *(each.ask(path) for each, path in pages)]
        assert {reply.status for reply in replies} == {200}
        turns.append([reply.milliseconds for reply in replies])
    return map(median, zip(*turns, strict=True))


def lists(folder):
    until = NOON.replace(year=date.today().year, month=12, day=31)  # so that this year is a whole one
    stock(folder / "few", season(FEW, until))
    stock(folder / "many", season(MANY, until))
    with Server(folder / "few") as small, Server(folder / "many") as big:
        for name, path in LISTS.items():
            tap, few, many = against_a_tap(small, [(Client(small), path), (Client(big), path)])
            yield f"{name}, {FEW:,} matches (x a tap)", 10, few / tap, f"{few:.1f} ms against {tap:.1f} ms"
            yield f"{name}, {MANY:,} against {FEW:,} (x)", MANY // FEW, many / few, f"{many:.1f} ms"


def taps_during(server, work):
    """How many taps were lost or doubled while the work went on, and how long they waited."""
    path, phone, waits, again, began = server.new_match(), Client(server), [], 0, time.perf_counter()
    with ThreadPoolExecutor(1) as aside:
        running = aside.submit(work)
        while not (waits and running.done()):
            tap, tapped = balls("w")[0] | {"key": secrets.token_hex(6)}, time.perf_counter()
            while phone.ask(f"{path}/entries", tap).status == 503 and time.perf_counter() < tapped + 600:
                again += 1  # with the same key, as a phone does
                time.sleep(1)
            waits.append(time.perf_counter() - tapped)
            time.sleep(0.1)
        running.result()
    took = f"{len(waits):,} taps in {time.perf_counter() - began:.0f} s, sent again {again} times"
    return abs(len(server.match(path)["entries"]) - len(waits)), f"{took}; the slowest {max(waits):.2f} s"


def book(folder):
    data = season(MANY)
    with Server(folder / "many") as server:

        def rename():
            assert server.ask("/player", {"name": "Member 1", "new": "Asha Rao"}).status == 303

        importing = taps_during(server, lambda: stock(server.folder, data))
        yield f"Taps lost while {MANY:,} matches are imported", 0, *importing
        yield f"Taps lost while a player of {MANY // 3:,} matches is renamed", 0, *taps_during(server, rename)
