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
    """Its lines, each with a label, and the runs table."""
    bowling = [f"{cards}: {_result(bowl(read_deal(deal)))}" for cards, deal in (_WICKETS | _EXTRAS).items()]
    batting = [f"{cards}: {_result(bat(read_deal(deal), table))}" for cards, deal in _WICKETS.items()]
    whose = "house figures" if table == HOUSE_TABLE else "your own figures"
    batting.append(f"otherwise runs, from the table above ({whose})")
    if not table.same_suit and (runs := by_second_card(table.mixed)):
        title, grid = "Runs, by the second card", [list(RANKS), list(map(str, runs))]
    else:
        batting += ["a second figure is for one suit"] * bool(table.same_suit)
        title, grid = "Runs: first card down, second across", _grid(table)
    lines = [("Bowler", " · ".join(bowling)), ("Batter", " · ".join(batting)), ("Marks", _MARKS)]
    return {"lines": lines, "title": title, "grid": grid}


def _result(outcome: Outcome | None) -> str:
    if not outcome:
        return "batter plays"
    return f"{outcome.words} {outcome.how_out}".strip()


def _grid(table: RunsTable) -> list[list[str]]:
    """A deal that cannot score in one suit is a wicket, which the line has told of."""
    rows = zip(headed(table.mixed), headed(table.same_suit or table.mixed), strict=True)
    return [
        [mixed if same in (mixed, "–") else f"{mixed}·{same}" for mixed, same in zip(*row, strict=True)]
        for row in rows
    ]
