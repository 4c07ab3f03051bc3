"""The page of a 32-player league with every match played, against a tap."""

import json

from companion.competitions import draws
from tests.bench.book import against_a_tap, stock
from tests.bench.client import Client
from tests.cast import NOON, cricket, file_of, random_match
from tests.serving import Server

PLAYERS = [f"Member {number}" for number in range(1, 33)]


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
    stock(folder / "league", played_league())
    with Server(folder / "league") as server:
        assert sum(row["played"] for row in json.loads(server.ask("/c/season.json").body)["table"]) == 992
        tap, page = against_a_tap(server, [(Client(server), "/c/season")])
    yield "A 32-player league’s page (x a tap)", 10, page / tap, f"{page:.1f} ms against {tap:.2f} ms"
