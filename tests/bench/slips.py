"""The slips that a Ten Wickets scorer makes, and the keys that put each right."""

from itertools import pairwise
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.ten_wickets.sheet import COLUMN_NAMES
from tests.browser.clumsy import table_key
from tests.browser.phone import starting
from tests.cast import PLAYERS, played

TURNS = ("wicket", "bid", "take", "draw")
LATENESS = (0, 2, 2)  # turns until each of a game's slips is seen


class Slip(NamedTuple):
    kind: str
    at: int  # the entry that is tapped wrongly
    seen: int  # the entry after which it is put right
    wrong: dict
    keys: list


def _on_a_sheet(before, entry, rng, page):
    """Each way to get a wicket wrong: its kind, the wrong fields, and the keys that put it right."""

    def box(owner):
        return page.locator(f"#box{owner}-{len(before.sheets[owner].boxes)}")

    taker, runs, column = entry["player"], entry["runs"], entry.get("column", entry["batter"])
    if entry.get("forced") or runs > 62:
        return
    yield "number", {"runs": _near(runs, rng)}, [box(1 - taker), str(runs)]
    yield "sheet", {"player": 1 - taker}, [box(taker), f"{PLAYERS[1 - taker]}’s sheet"]
    if entry["batter"] in COLUMN_NAMES:
        other = rng.choice([each for each in COLUMN_NAMES if each != column])
        yield "column", {"batter": other}, [box(1 - taker), "Another column", COLUMN_NAMES[column]]


def _on_the_table(before, entry, rng, page):
    """The same for a minimum or a bid."""
    slot, offers = entry["slot"], before.table.slots
    if entry["type"] == "deal":
        keys = [page.locator(f"#offer{slot}"), str(entry["minimum"])]
        yield "minimum", {"minimum": _near(entry["minimum"], rng)}, keys
    if entry["type"] != "bid" or entry.get("good_balls") or entry["runs"] > 62:
        return
    player, runs, other = entry["player"], entry["runs"], (slot + rng.choice((1, 2))) % 3
    if (near := _near(runs, rng)) >= offers[slot].minimum:
        yield "number", {"runs": near}, [table_key(page, "bid", player, slot), str(runs)]
    yield "player", {"player": 1 - player}, [table_key(page, "bid", 1 - player, slot), starting("It was")]
    if runs >= offers[other].minimum:
        keys = [table_key(page, "bid", player, other), "Another wicket"]
        yield (
            "wicket",
            {"slot": other},
            [*keys, page.locator(f"[data-for=slot] [data-to-slot][value='{slot}']")],
        )


def _near(number, rng):
    """A neighbour on the grid."""
    return rng.choice([number + step for step in (-7, -1, 1, 7) if 1 <= number + step <= 55] or [55])


def _can_go_unseen(written, slip):
    """Nobody misses a slip that is in the way of the next thing they tap."""
    entries, later = written["entries"], written["entries"][slip.at + 1 : slip.seen + 1]
    if written["rules"]:
        return not {each.get("slot") for each in later} & {slip.wrong["slot"], entries[slip.at]["slot"]}
    try:
        return played(written | {"entries": [*entries[: slip.at], slip.wrong, *later]}).state.in_play
    except Refusal:
        return False


def _possible(written, late, rng, page):
    entries, history = written["entries"], played(written).history
    turns = [at for at, entry in enumerate(entries) if entry["type"] in TURNS and history[at + 1].in_play]
    for at, entry in enumerate(entries):
        ahead = [at, *(each for each in turns if each > at)]
        if entry["type"] not in ("wicket", "bid", "deal") or not ahead[max(late, 1) :]:
            continue
        ways = _on_the_table if written["rules"] else _on_a_sheet
        seen = ahead[late] + (entries[ahead[late]]["type"] == "take")  # with the new wicket turned up
        for kind, fields, keys in ways(history[at], entry, rng, page):
            if _can_go_unseen(written, slip := Slip(kind, at, seen, entry | fields, keys)):
                yield slip


def choose(written, rng, page):
    """Three slips of different kinds, each put right before the next is made."""
    choices = [list(_possible(written, late, rng, page)) for late in LATENESS]
    while True:
        slips = sorted(map(rng.choice, choices), key=lambda slip: slip.at)
        if len({slip.kind for slip in slips}) == 3 and all(a.seen < b.at for a, b in pairwise(slips)):
            return slips
