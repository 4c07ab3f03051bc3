"""A cricket match as a spreadsheet's rows. No cell is like 4/1, which would be taken for a date."""

from collections.abc import Iterator

from companion.games.card_cricket.batting_card import batter_name
from companion.games.card_cricket.deals import HOW_OUT
from companion.games.card_cricket.entries import BALLS_IN_OVER
from companion.games.card_cricket.match import AnyEntry, State
from companion.games.hooks.paper import Row, Spreadsheet
from companion.games.values import Plain

HEADINGS = (
    "Innings",
    "Over",
    "Ball",
    "Batter",
    "Extras",
    "How out",
    "Innings runs",
    "Wickets",
    "Balls bowled",
)


def rows(before: State, entry: AnyEntry, after: State) -> Iterator[Row]:
    was, innings = before.current, after.innings[len(before.innings) - 1]
    cells: Plain = {"Innings": len(before.innings), "Innings runs": innings.runs, "Wickets": innings.wickets}
    if innings.balls_known:
        cells["Balls bowled"] = innings.balls
    if after.ball:
        outcome = after.ball.outcome
        cells |= {
            "Over": after.ball.over,
            "Ball": was.balls % BALLS_IN_OVER + 1,
            "Batter": batter_name(after.teams[was.batting], was.order.striker),
            "Extras": outcome.runs if outcome.is_extra else "",
            "How out": HOW_OUT.get(outcome.how_out, ""),
        }
    yield Row(cells, was.batting, innings.runs - was.runs)


SPREADSHEET = Spreadsheet(HEADINGS, rows)
