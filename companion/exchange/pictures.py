"""What Share sends: a picture, which the phone draws so that every script is there, and a few lines."""

from collections.abc import Collection, Sequence

from companion.book import plot
from companion.book.competitions import words
from companion.book.competitions.competition import Competition
from companion.book.contest import Contest
from companion.book.standing import Standing
from companion.exchange.sharing import bg_stats_link
from companion.games import title_of
from companion.games.values import Plain
from companion.games.words import count, date_words, naming, sentences
from companion.matches.match import Match

Row = tuple[str, str, str]  # a place, words, and a figure
MOST_ROWS = 16  # any more could not be read in a chat
LEADERS_IN_TEXT = 3
FIXTURES_IN_TEXT = 2


def of_match(match: Match, standing: Standing | None) -> Plain:
    names, seats = match.players, match.setup.sides
    caption = f"{match.game.title}, {date_words(match.setup.started)}"
    stands = sentences(standing.main, standing.detail) if standing else ""
    picture = _picture(names, match.verdict, caption, [match.headline, stands], foot=stands)
    picture["sides"] = [(names[seat], *match.game.side_score(match.state, seat)) for seat in seats]
    picture["bg_stats"] = bg_stats_link(match)
    for chart in map(plot.lay_out, match.game.records.charts(match.history)):
        lines = [each | {"side": seats[each["player"]]} for each in chart["series"]]
        picture["chart"] = {"lines": lines, "ticks": chart["up_ticks"]}
    return picture


def of_contest(contest: Contest, seats: Sequence[int]) -> Plain:
    """`seats` are the first match's, left then right, so that each player keeps their colour."""
    sides = [(contest.players[seat], str(contest.wins[seat]), "") for seat in seats]
    played = f"{len(contest.results)} of {count(contest.agreed, 'match', 'matches')} played"
    caption = f"{title_of(contest.matches[-1].game)}, {played}"
    rows = [(str(number), match.verdict, "") for number, match in enumerate(contest.results, 1)]
    picture = _picture(contest.names, contest.standing, caption, [contest.versus], rows[-MOST_ROWS:])
    return picture | {"sides": sides}


def of_competition(competition: Competition) -> Plain:
    rows, news = _bracket(competition) if competition.bracket else _table(competition)
    names, standing = [competition.name, *competition.names.values()], words.standing(competition)
    headline, detail = (standing, competition.name) if competition.winners else (competition.name, standing)
    foot = sentences(detail, f"{len(rows) - MOST_ROWS} more not shown" if rows[MOST_ROWS:] else "")
    return _picture(names, headline, words.about(competition), [detail, news], rows[:MOST_ROWS], foot)


def _table(competition: Competition) -> tuple[list[Row], str]:
    rows = [
        (words.place(row), competition.names[row.player], count(row.points, "pt"))
        for row in competition.table
    ]
    return rows, ", ".join(f"{name} on {points}" for _, name, points in rows[:LEADERS_IN_TEXT])


def _bracket(competition: Competition) -> tuple[list[Row], str]:
    """The latest round first, leaving out fixtures whose players are not known."""
    rows = []
    for round, fixtures in reversed(competition.rounds.items()):
        for fixture in (each for each in fixtures if all(each.players)):
            loser = next(player for player in fixture.players if player and player != fixture.winner)
            beat = fixture.winner and f"{competition.names[fixture.winner]} beat {competition.names[loser]}"
            told = beat or words.versus(competition, fixture)
            rows.append(("", told, competition.round_name(round).removesuffix("s")))
    return rows, sentences(*(f"{round}: {told}" for _, told, round in rows[:FIXTURES_IN_TEXT]))


def _picture(
    names: Collection[str],
    headline: str,
    caption: str,
    lines: Sequence[str],
    rows: Sequence[Row] = (),
    foot: str = "",
) -> Plain:
    return {
        "text": naming("\n".join(filter(None, (headline, *lines, caption))), names),
        "headline": naming(headline, names),
        "caption": caption,
        "rows": [[naming(cell, names) for cell in row] for row in rows],
        "foot": naming(foot, names),
    }
