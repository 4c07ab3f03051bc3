"""What Ten Wickets' correction forms ask for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from companion.games.ten_wickets import boxes
from companion.games.ten_wickets.commentary import batter_words
from companion.games.ten_wickets.fixing import SIDES
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_NAMES
from companion.games.words import count
from companion.matches.correction import Pair
from companion.web.screens.ten_wickets.match import TenWicketsMatch

__all__ = ["BATTERS", "COLUMN_NAMES", "SIDES"]  # passed on to the templates

RULES = {
    "track_bids": "Every bid",
    "count_cards": "Count cards",
    "forced_take_counts": "A forced take counts",
}
_AT_THE_TABLE = (
    "bid",
    "draw",
    "take",
    "wicket",
    "deal",
    "pass",
    "fix-table",
    "fix-wicket",
    "stop-bids",
    "end",
)


def kinds(match: TenWicketsMatch, number: int, inserting: bool) -> list[str]:
    """The types of entry that have a form of their own on this entry's page, its own type first."""
    if not inserting and box(match, number):
        return []
    before = match.history[number - 1]
    names = _AT_THE_TABLE if before.table else ("wicket", "end") if before.in_play else ("bonus",)
    return sorted(names, key=lambda name: name != match.log.entries[number - 1]["type"])


def fixed(match: TenWicketsMatch, number: int) -> dict[str, object]:
    """The fields that such a form does not ask for."""
    counts = ("cards", "cards0", "cards1", "hand0", "hand1")
    unasked: dict[str, object] = {} if match.state.rules.count_cards else dict.fromkeys(counts, "")
    return unasked | {"uncounted": "if-need-be"}


def box(match: TenWicketsMatch, number: int) -> boxes.Box | None:
    return boxes.box_of(match.history, match.entries, number)


def box_form(box: boxes.Box) -> dict[str, object]:
    fields = asdict(box.wicket) | {"forced": str(box.wicket.forced).lower()}
    for later, added in box.forced.items():
        fields |= {f"{later}-runs": added.runs, f"{later}-batter": added.batter}
    return fields


def taken_by(match: TenWicketsMatch, number: int) -> int | None:
    return boxes.taken_by(match.entries, number)


def marks(match: TenWicketsMatch) -> list[tuple[str, str]]:
    """What a preview compares besides the score."""
    rows, state = [], match.state
    for player, (name, sheet) in enumerate(zip(match.players, state.sheets, strict=True)):
        crossed = Counter(place.column for place in sheet.crossed)
        crosses = (f"{crossed[column]} {batter_words(column)}" for column in COLUMN_NAMES if crossed[column])
        rows.append((f"{name}’s run boxes", ", ".join(map(str, sheet.boxes)) or "None"))
        rows.append((f"Crosses on {name}’s sheet", ", ".join(crosses) or "None"))
        if state.table and state.rules.count_cards:
            hand = state.table.hands[player]
            rows.append((f"{name}’s hand", "Not known" if hand is None else count(hand, "card")))
    return rows


def notes(before: TenWicketsMatch, after: TenWicketsMatch, corrected: Sequence[Pair]) -> Iterator[str]:
    """Why a corrected bid or batter leaves the sheets as they were."""
    for old, new in corrected if before.state.sheets == after.state.sheets else ():
        if old and new and (later := boxes.overruled_by(after.entries, before.entries[old - 1], new)):
            yield f"No box changes, since this came later: {after.describe(later).long}."
        elif (
            old and (take := boxes.won_by(before.entries, old)) and not _same_bidder(before, old, after, new)
        ):
            kept = before.describe(take).long
            yield f"No box changes, since a take always stands: {kept}. To change that, correct its box."


def _same_bidder(before: TenWicketsMatch, old: int, after: TenWicketsMatch, new: int | None) -> bool:
    was, now = before.log.entries[old - 1], after.log.entries[new - 1] if new else {}
    return all(was[name] == now.get(name) for name in ("type", "player", "slot"))
