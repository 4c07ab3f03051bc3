"""A competition as JSON and as a spreadsheet."""

from collections.abc import Sequence

from companion.competitions import words
from companion.competitions.competition import Competition
from companion.competitions.league import COLUMNS
from companion.games.values import Plain
from companion.games.words import rounded
from companion.sharing.other_apps import csv_file


def as_plain(competition: Competition) -> Plain:
    """Return the competition as the JSON data that docs/interfaces.md describes."""
    names, winners = competition.names, competition.winners
    table = [
        {"player": names[row.player], **row.columns, "tie_break": float(row.tie_break)}
        for row in competition.table
    ]
    fixtures = [
        {
            "number": fixture.number,
            "round": fixture.round,
            "players": [player and names[player] for player in fixture.players],
            "match": fixture.match and fixture.match.summary.id,
            "no_result": fixture.no_result,
        }
        for fixture in competition.fixtures
    ]
    return {"table": table, "fixtures": fixtures, "winner": winners[0] if len(winners) == 1 else None}


def table_csv(competition: Competition) -> bytes:
    """Return a league's table as CSV, or a knockout's fixtures."""
    rows: list[Sequence[object]]
    if tie_break := competition.tie_break:
        rows = [["Place", "Player", *map(str.title, COLUMNS), tie_break.title]]
        for row in competition.table:
            figure = (
                int(row.tie_break) if row.tie_break.denominator == 1 else float(rounded(row.tie_break, 3))
            )
            rows.append([row.place, competition.names[row.player], *row.columns.values(), figure])
        return csv_file(rows)
    rows = [["Fixture", "Round", "Player 1", "Player 2", "Total 1", "Total 2", "Winner", "Result"]]
    for fixture in competition.fixtures:
        drawn = [fixture.number, competition.round_name(fixture.round), *words.sides(competition, fixture)]
        totals = (fixture.match and fixture.match.summary.totals) or ("", "")
        winner = competition.names.get(fixture.winner or "", "")
        rows.append([*drawn, *totals, winner, words.outcome(competition, fixture)])
    return csv_file(rows)
