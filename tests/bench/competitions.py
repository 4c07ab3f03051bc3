"""The page of a 32-player league with every match played, against a tap and against the size of the book."""

import json
from contextlib import closing
from statistics import median

from companion.book.competitions import draws
from companion.exchange import transfer
from companion.store import Store
from tests.bench.client import Client
from tests.bench.speed import key_of, stocked
from tests.cast import NOON, cricket, file_of, random_match
from tests.serving import Server

PLAYERS = [f"Member {number}" for number in range(1, 33)]
OTHER_MATCHES = 5000


def played_league():
    """As a match file. Its matches are kept ball by ball, since those have the longest summaries."""
    kinds = [random_match(cricket(rules={"overs": 10}), seed) for seed in range(20)]
    matches, steps, when = [], [], NOON.isoformat()
    for number, meeting in enumerate(draws.league(len(PLAYERS), legs=1), 1):
        players, match = [PLAYERS[meeting.first], PLAYERS[meeting.second]], f"fixture-{number}"
        matches.append(kinds[number % 20] | {"id": match, "players": players})
        act = {"type": "play", "stage": 1, "players": players, "match": match}
        steps.append({"id": match, "number": number, "when": when, "act": act})
    league = {"id": "season", "game": "card-cricket", "rules": {"overs": 10}, "players": PLAYERS}
    return file_of(*matches, competitions=[league | {"started": when, "steps": steps}])


def league_page(folder):
    stocked(folder / "big", OTHER_MATCHES)
    for book in ("small", "big"):
        with closing(Store(folder / book)) as store:
            transfer.import_file(store, played_league())
    with Server(folder / "small") as small, Server(folder / "big") as big:
        phones = [Client(server).join(key_of(server)) for server in (small, big)]
        assert sum(row["played"] for row in json.loads(small.ask("/c/season.json").body)["table"]) == 992
        path, turns = small.new_match(), []
        for seen, entry in enumerate(random_match(cricket(), 1)["entries"]):
            replies = [phones[0].tap(path, entry, seen), *(phone.ask("/c/season") for phone in phones)]
            assert {reply.status for reply in replies} == {200}
            turns.append([reply.milliseconds for reply in replies])
    tap, alone, among_many = map(median, zip(*turns, strict=True))
    yield "A 32-player league’s page (x a tap)", 10, alone / tap, f"{alone:.1f} ms against {tap:.2f} ms"
    what = f"That page with {OTHER_MATCHES:,} other matches (x)"
    yield what, 1.25, among_many / alone, f"{among_many:.1f} ms against {alone:.1f} ms"
