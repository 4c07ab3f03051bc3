"""Asha and Ben, and short ways to write what they play."""

import json
import random
from datetime import UTC, datetime

from msgspec import Raw

from companion.errors import Refusal
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS
from companion.matches.log import Enter
from companion.transfer import match_file

PLAYERS = ["Asha", "Ben"]
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
TEN_KINDS = [column for column, boxes in COLUMNS.items() for _ in range(boxes)]


def balls(notation):
    """As a scorer writes them: "1 4 . B w 2b dec", with "|" where the next innings starts."""
    entries = []
    for innings, marks in enumerate(notation.split("|"), 1):
        for mark in marks.split():
            if mark == "dec":
                entry = {"type": "declare"}
            elif mark in "BLCR":
                entry = {"type": "wicket", "how": mark}
            elif mark == "w" or mark.endswith("b"):
                entry = {"type": "extras", "runs": 1 if mark == "w" else int(mark[0])}
            else:
                entry = {"type": "runs", "runs": 0 if mark == "." else int(mark)}
            entries.append(entry | {"innings": innings})
    return entries


def wicket(player, batter, runs, **more):
    return {"type": "wicket", "player": player, "batter": batter, "runs": runs, **more}


def deals(*offers):
    return [
        {"type": "deal", "slot": slot, "batter": batter, "minimum": minimum}
        for slot, (batter, minimum) in enumerate(offers)
    ]


def bid(player, slot, runs, **more):
    return {"type": "bid", "player": player, "slot": slot, "runs": runs, **more}


def draw(player, good_ball=False):
    return {"type": "draw", "player": player, "good_ball": good_ball}


def take(player, slot, **more):
    return {"type": "take", "player": player, "slot": slot, **more}


def untapped(player):
    return {"type": "untapped", "player": player}


def bonus(player, card):
    return {"type": "bonus", "player": player, "card": card}


END = {"type": "end"}
THREE_ON_OFFER = deals(("opener", 32), ("keeper", 14), ("pinch-hitter", 41))
# Asha 27+12 and 275 in penalties, less two crosses; Ben 35. Both then draw their cards.
SHORT_GAME = [
    *(wicket(1, "opener", 27), wicket(0, "keeper", 35), wicket(1, "tail-ender", 12), END),
    *(bonus(0, 5), bonus(1, 7), bonus(1, 9)),
]


def cricket(notation="", rules=None, **more):
    entries = balls(notation) if isinstance(notation, str) else notation
    return {"game": "card-cricket", "players": PLAYERS, "rules": rules or {}, "entries": entries, **more}


def ten_wickets(entries=(), rules=None, **more):
    return {"game": "ten-wickets", "players": PLAYERS, "rules": rules or {}, "entries": list(entries), **more}


def played(written):
    return match_file.read_match(Raw(json.dumps(written).encode()))


def file_of(*matches, **more):
    return json.dumps({"format": "cricket-companion", "version": 1, "matches": matches, **more}).encode()


def any_entry(match, rng):
    """An entry that might be made next, legal or not."""
    state = match.state
    if match.game.name == "card-cricket":
        mark = rng.choice(". . . . 1 1 1 2 3 4 6 w w 2b B L C R".split())  # noqa: SIM905
        return balls(mark)[0] | {"innings": len(state.innings)}
    player, batter, column = rng.randrange(2), rng.choice(list(BATTERS)), rng.choice(list(COLUMNS))
    if not state.in_play:
        return bonus(player, rng.randrange(63))
    if not state.table:
        return wicket(player, batter, rng.randint(1, 70), column=column, forced=rng.random() < 0.2)
    slot, turn = rng.randrange(3), state.table.turn
    return rng.choice([
        {"type": "deal", "slot": slot, "batter": batter, "minimum": rng.randint(1, 55)},
        bid(turn, slot, rng.randint(1, 90), good_balls=rng.choice([0, 0, 1, 2])),
        draw(turn, rng.random() < 0.7),
        {"type": "take", "player": turn, "slot": slot, "column": column},
    ])  # fmt: skip


def play_on(match, seed, most=10**6):
    """Random legal entries, to the result or to that many."""
    rng = random.Random(seed)
    for _ in range(20_000):
        if match.result or len(match.entries) >= most:
            break
        try:
            match = match.after(Enter(any_entry(match, rng), NOON))
        except Refusal:
            continue
    return match


def random_match(written, seed, most=10**6):
    return written | {"entries": play_on(played(written), seed, most).log.entries}
