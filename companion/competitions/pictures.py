"""A competition in brief: the picture that Share sends, and the standing under a fixture's result."""

from companion.book.standing import Standing
from companion.competitions import words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.games.values import Plain
from companion.games.words import count, naming, sentences
from companion.sharing.pictures import MOST_ROWS, Row, picture_of

LEADERS_IN_TEXT = 3
FIXTURES_IN_TEXT = 2


def of_competition(competition: Competition) -> Plain:
    rows, news = _bracket(competition) if competition.bracket else _table(competition)
    names, standing = [competition.name, *competition.names.values()], words.standing(competition)
    headline, detail = (standing, competition.name) if competition.winners else (competition.name, standing)
    foot = sentences(detail, f"{len(rows) - MOST_ROWS} more not shown" if rows[MOST_ROWS:] else "")
    return picture_of(names, headline, words.about(competition), [detail, news], rows[:MOST_ROWS], foot)


def _table(competition: Competition) -> tuple[list[Row], str]:
    rows = [
        (words.place(row), competition.names[row.player], count(row.points, "pt"))
        for row in competition.table
    ]
    return rows, ", ".join(f"{name} on {points}" for _, name, points in rows[:LEADERS_IN_TEXT])


def _bracket(competition: Competition) -> tuple[list[Row], str]:
    """Return a knockout's rows, latest round first, and a line of news. Skip fixtures that lack a player."""
    rows = []
    for round, fixtures in reversed(competition.rounds.items()):
        for fixture in (each for each in fixtures if all(each.players)):
            loser = next(player for player in fixture.players if player and player != fixture.winner)
            beat = fixture.winner and f"{competition.names[fixture.winner]} beat {competition.names[loser]}"
            told = beat or words.versus(competition, fixture)
            rows.append(("", told, competition.round_name(round).removesuffix("s")))
    return rows, sentences(*(f"{round}: {told}" for _, told, round in rows[:FIXTURES_IN_TEXT]))


def standing_after(competition: Competition, fixture: Fixture | None) -> Standing:
    names = competition.names
    main = words.after_a_match(competition, fixture)
    if not main and fixture and fixture.winner and competition.bracket:
        main = f"{names[fixture.winner]} goes through"
    elif not main and fixture:
        rows = [row for row in competition.table if row.player in fixture.players]
        main = ", ".join(f"{names[row.player]} {'joint ' * row.is_shared}{_nth(row.place)}" for row in rows)
    detail = f"{competition.name}: {words.progress(competition)}"
    return Standing(
        naming(main, names.values()), naming(detail, [competition.name]), bool(competition.winners)
    )


def _nth(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(0 if place % 100 // 10 == 1 else place % 10, "th")
