"""What the cards mean, short enough for the foot of a score sheet."""

from companion.games.card_cricket.deals import HOUSE_TABLE, RANKS, Outcome, RunsTable, bat, bowl, read_deal
from companion.games.card_cricket.figures import by_second_card, headed
from companion.games.values import Plain

# Each kind of deal with one of its kind, so that the rules themselves say what it comes to.
_WICKETS = {"pair, A–J": "5 5", "A–J then next in suit": "7 8 same"}
_EXTRAS = {"K or Q then A–J": "K 4", "K and Q": "K Q", "Q Q": "Q Q", "K K": "K K", "otherwise": "2 5"}
_MARKS = (
    "• no run · wd wide, which takes the over on into the grey cells · 2b byes · "
    "Runs and Wkts are running totals · past 200, go round the strip again"
)


def sheet_key(table: RunsTable) -> Plain:
    """Return a sheet's key: labelled lines, and the runs table by second card if possible, else as grids."""
    bowling = [f"{cards}: {_result(bowl(read_deal(deal)))}" for cards, deal in (_WICKETS | _EXTRAS).items()]
    batting = [f"{cards}: {_result(bat(read_deal(deal), table))}" for cards, deal in _WICKETS.items()]
    whose = "house figures" if table == HOUSE_TABLE else "your own figures"
    batting.append(f"otherwise runs, from the runs table ({whose})")
    lines = [("Bowler", " · ".join(bowling)), ("Batter", " · ".join(batting)), ("Marks", _MARKS)]
    if not table.same_suit and (runs := by_second_card(table.mixed)):
        return {"lines": lines, "by_second_card": list(zip(RANKS, runs, strict=True)), "grids": {}}
    grids = {"Runs": table.mixed, "Runs for two cards of one suit": table.same_suit}
    headed_grids = {title: headed(grid) for title, grid in grids.items() if grid}
    return {"lines": lines, "by_second_card": [], "grids": headed_grids}


def _result(outcome: Outcome | None) -> str:
    if not outcome:
        return "batter plays"
    return f"{outcome.words} {outcome.how_out}".strip()
