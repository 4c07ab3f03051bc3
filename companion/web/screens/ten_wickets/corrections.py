"""What Ten Wickets' correction forms ask for."""

from msgspec.structs import asdict

from companion.games.ten_wickets import boxes
from companion.games.ten_wickets.fixing import SIDES
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_NAMES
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
    rows = []
    for name, sheet in zip(match.players, match.state.sheets, strict=True):
        columns = [BATTERS[place.column].lower() for place in sheet.crossed]
        filled = (f"{runs} {column}" for runs, column in zip(sheet.boxes, columns, strict=False))
        rows.append((f"{name}’s sheet", ", ".join(filled) or "Empty"))
    return rows
