"""Competitions as they grow: their pages, other pages beside them, and imports."""

import json
import time
from contextlib import closing
from statistics import median

from companion.competitions import draws, renaming
from companion.store import Store
from companion.transfer.export_import import export, import_file
from tests.bench.book import against_a_tap, stock
from tests.bench.client import Client
from tests.cast import NOON, cricket, file_of, random_match
from tests.serving import Server

ROUNDS = 9


def played_leagues(size, leagues=1):
    """As a match file. The first three leagues have their own players, and the rest share theirs."""
    kinds = [random_match(cricket(rules={"overs": 10}), seed) for seed in range(20)]
    matches, competitions, when = [], [], NOON.isoformat()
    for league in range(leagues):
        names, steps = [f"Member {min(league, 3)}-{number}" for number in range(size)], []
        for number, meeting in enumerate(draws.league(size, legs=1), 1):
            players, match = [names[meeting.first], names[meeting.second]], f"fixture-{league}-{number}"
            matches.append(kinds[number % 20] | {"id": match, "players": players})
            act = {"type": "play", "stage": 1, "players": players, "match": match}
            steps.append({"id": match, "number": number, "when": when, "act": act})
        terms = {"id": f"season-{league}", "game": "card-cricket", "rules": {"overs": 10}, "players": names}
        competitions.append(terms | {"started": when, "steps": steps})
    return file_of(*matches, competitions=competitions)


def league_page(folder):
    stock(folder / "league", played_leagues(32))
    with Server(folder / "league") as server:
        assert sum(row["played"] for row in json.loads(server.ask("/c/season-0.json").body)["table"]) == 992
        tap, page = against_a_tap(server, [(Client(server), "/c/season-0")])
    yield "A 32-player league’s page (x a tap)", 10, page / tap, f"{page:.1f} ms against {tap:.2f} ms"


def page_in_taps(folder, path):
    with Server(folder) as server:
        tap, page = against_a_tap(server, [(Client(server), path)])
    return page / tap


def seconds_to_import(store, data):
    began = time.perf_counter()
    import_file(store, data)
    return time.perf_counter() - began


def one_match_import(folder):
    """In milliseconds. The book has a merge, which makes an import look for its old name among entrants."""
    with closing(Store(folder)) as store:
        renaming.rename(store, "Member 1-0", "Member 2-0")
        files = (file_of(random_match(cricket(id=f"one-{n}"), n)) for n in range(ROUNDS))
        return 1000 * median(seconds_to_import(store, data) for data in files)


def growth(folder):
    for size in (16, 64):
        stock(folder / f"size-{size}", played_leagues(size))
        taps = page_in_taps(folder / f"size-{size}", "/m/fixture-0-1/card")
        yield f"A fixture’s scorecard, in a league of {size} (x a tap)", 10, taps, ""
    for leagues in (10, 400):
        stock(folder / f"leagues-{leagues}", played_leagues(4, leagues))
    few, many = (page_in_taps(folder / f"leagues-{n}", "/player?name=Member+0-0") for n in (10, 400))
    yield "A player’s page, 400 leagues against 10 (x)", 2, many / few, f"{many:.1f} taps against {few:.1f}"
    few, many = (one_match_import(folder / f"leagues-{n}") for n in (10, 400))
    yield "One match imported, 400 leagues against 10 (x)", 2, many / few, f"{many:.1f} ms against {few:.1f}"
    with closing(Store(folder / "leagues-400")) as store, closing(Store(folder / "empty")) as empty:
        data = b"".join(export(store))
        first, again = seconds_to_import(empty, data), seconds_to_import(empty, data)
    yield (
        "An unchanged export against its first import (x)",
        1,
        again / first,
        f"{again:.1f} s against {first:.1f}",
    )
