"""Matches in forms that other places take: a spreadsheet, and BG Stats."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from datetime import UTC
from urllib.parse import quote

from companion.games import title_of
from companion.games.hooks.paper import Row
from companion.games.values import Abandon
from companion.games.words import rounded
from companion.matches.match import Match
from companion.matches.names import fold_name
from companion.matches.summary import Summary


def csv_file(rows: Iterable[Sequence[object]]) -> bytes:
    """Write rows as CSV, with a BOM for Excel. Text that would run as a formula gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def results_csv(summaries: Iterable[Summary]) -> bytes:
    rows: list[Sequence[object]] = [
        ["Date", "Game", "Player 1", "Player 2", "Total 1", "Total 2", "Winner", "Result", "Contest", "Match"]
    ]
    for match in summaries:
        winner = "" if match.winner is None else match.players[match.winner]
        played = [f"{match.started:%Y-%m-%d %H:%M}", title_of(match.game), *match.players]
        contest = match.contest.id if match.contest else ""
        rows.append([*played, *(match.totals or ("", "")), winner, match.verdict, contest, match.id])
    return csv_file(rows)


def entries_csv(match: Match) -> bytes:
    """The totals run on from row to row, so each is the sum of the runs above it."""
    headings, totals = match.game.paper.spreadsheet.headings, [0, 0]
    whose = [f"{name}’s total" for name in match.players]
    table: list[Sequence[object]] = [["Entry", "What happened", *headings, "Scored by", "Runs", *whose]]
    for number in range(1, len(match.entries) + 1):
        for row in _rows_of(match, number):
            scored: tuple[object, object] = ("", "")
            if row.scorer is not None:
                scored = match.players[row.scorer], row.runs
                totals[row.scorer] += row.runs
            cells = (row.cells.get(heading, "") for heading in headings)
            table.append([number, row.words or match.describe(number).long, *cells, *scored, *totals])
    return csv_file(table)


def _rows_of(match: Match, number: int) -> Iterable[Row]:
    entry = match.entries[number - 1]
    if isinstance(entry, Abandon):
        return [Row({})]
    return match.game.paper.spreadsheet.rows(match.history[number - 1], entry, match.history[number])


def bg_stats_link(match: Match) -> str:
    """Return a link that logs a finished match in BG Stats. It wants every key, so some are left blank."""
    assert match.result
    ended, totals = match.log.ended, match.score["totals"]
    players = []
    for seat, name in enumerate(match.players):
        won = match.result.winner in (seat, None) if match.game.tie_is_a_win else match.result.winner == seat
        players.append({
            "name": name,
            "sourcePlayerId": fold_name(name),
            "winner": won,
            "startPlayer": seat == 0,
            "score": totals[seat],
            "rank": 1 if totals[seat] == max(totals) else 2,
            "role": "",
        })  # fmt: skip
    play = {
        "sourceName": "Cricket Companion",
        "sourcePlayId": match.id,
        "playDate": f"{ended.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": int(rounded((ended - match.setup.started).total_seconds() / 60)),
        "location": "",
        "board": "",
        "comments": f"{match.verdict}. {match.headline}.",
        "game": {
            "name": match.game.title,
            "sourceGameId": match.game.name,
            "bggId": 0,  # its Android app is reported to refuse a play that has none
            "highestWins": True,
            "noPoints": False,
        },
        "players": players,
    }
    return "https://app.bgstatsapp.com/createPlay.html?data=" + quote(json.dumps(play), safe="")
