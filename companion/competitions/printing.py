"""Hand a competition to `printables` as plain data. Importing this loads ReportLab, so do it late."""

from collections.abc import Callable, Sequence

import printables.competition
import printables.competition_bracket
from companion.competitions import words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.competitions.knockout import Bye
from companion.competitions.league import COLUMNS, Row
from companion.competitions.terms import repeated
from companion.errors import Refusal
from companion.games.values import Plain
from companion.sharing import printing
from printables.names import printable_name

Names = dict[str, str]


def wall_chart(competition: Competition, job: printing.Job) -> printing.Document:
    names = _printable(competition)
    champions = [names[player] for player, name in competition.names.items() if name in competition.winners]
    chart = {
        "name": printable_name(competition.name, competition.terms.format.title()),
        "about": f"{words.about(competition)} · {words.progress(competition)}",
        "credit": competition.game.small_print,
        "champion": words.together(champions) if champions else "",
    }
    if competition.bracket:
        part = printables.competition_bracket.draw, chart | _knockout(competition, names)
    else:
        part = printables.competition.draw, chart | _league(competition, names)
    return printing.within_page_limit(printing.Document(f"{competition.name}: wall chart", job, [part]))


def score_sheets(
    competition: Competition, round: int, job: printing.Job, tally: Callable[[Fixture], Sequence[str]]
) -> printing.Document:
    """Return a blank sheet for each unsettled fixture of a round. An unknown player's name is left blank."""
    blanks = []
    for fixture in competition.rounds[round]:
        if not fixture.is_settled:
            first, second = (competition.names.get(player or "", "") for player in fixture.players)
            caption = f"{competition.name} · {words.label(competition, fixture)}"
            blanks.append(printing.Blank((first, second), caption, tally(fixture)))
    if not blanks:
        raise Refusal(
            f"{competition.round_name(round)}: every fixture has its result, so none needs a sheet."
        )
    return printing.within_page_limit(
        printing.blank_sheets(competition.game, competition.terms.rules, blanks, job)
    )


def _printable(competition: Competition) -> Names:
    """Return each entrant's printable name. All are numbered if two would otherwise print alike."""
    numbered = list(enumerate(competition.names.items(), 1))
    names = {player: printable_name(name, f"Player {number}") for number, (player, name) in numbered}
    if repeated(names.values()):
        return {player: f"{names[player]} ({number})" for number, (player, _) in numbered}
    return names


def _league(competition: Competition, names: Names) -> Plain:
    assert competition.tie_break
    rounds = []
    for round, fixtures in competition.rounds.items():
        if not fixtures:
            continue
        resting = competition.sitting_out(round)
        rounds.append({
            "name": competition.round_name(round),
            "resting": f"{names[resting[0]]} sits out" if len(resting) == 1 else "",
            "fixtures": [_fixture(competition, fixture, names) for fixture in fixtures],
        })  # fmt: skip
    return {
        "table": [_row(competition, row, names) for row in competition.table],
        "columns": [*COLUMNS.values(), competition.tie_break.short],
        "key": f"{words.table_key(competition)} In each fixture, the first named goes first.",
        "rounds": rounds,
    }


def _row(competition: Competition, row: Row, names: Names) -> list[object]:
    """Return the cells of a table row. Before any result it has only the name, to be filled in by pencil."""
    assert competition.tie_break
    if not competition.settled:
        return ["", names[row.player]]
    name = names[row.player] + " (left)" * (row.player in competition.roster.left)
    return [words.place(row), name, *row.columns.values(), competition.tie_break.words(row.tie_break)]


def _knockout(competition: Competition, names: Names) -> Plain:
    assert competition.bracket
    rounds = [
        {
            "name": competition.round_name(round),
            "fixtures": [_slot(competition, slot, names) for slot in slots],
        }
        for round, slots in enumerate(competition.bracket.rounds, 1)
    ]
    return {"rounds": rounds}


def _slot(competition: Competition, slot: Fixture | Bye, names: Names) -> Plain:
    if isinstance(slot, Fixture):
        return _fixture(competition, slot, names)
    sides = [{"name": name, "known": True, "won": False, "score": ""} for name in (names[slot.player], "Bye")]
    return {"number": "", "sides": sides, "note": ""}


def _fixture(competition: Competition, fixture: Fixture, names: Names) -> Plain:
    sides = [
        {
            "name": names[player] if player else stand_in,
            "known": bool(player),
            "won": bool(player) and player == fixture.winner,
            "score": score,
        }
        for player, stand_in, score in zip(
            fixture.players,
            words.sides(competition, fixture),
            words.scores(competition, fixture),
            strict=True,
        )
    ]
    note = f"The organiser kept in {names[fixture.overruled_for]}" if fixture.overruled_for else ""
    return {"number": fixture.number, "sides": sides, "note": note}
