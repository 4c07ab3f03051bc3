"""What Share sends: a picture, which the phone draws so that every script is there, and a few lines."""

from collections.abc import Collection, Sequence

from companion.book import plot
from companion.book.contest import Contest
from companion.book.standing import Standing
from companion.games import title_of
from companion.games.values import Plain
from companion.games.words import count, date_words, naming, sentences
from companion.matches.match import Match
from companion.sharing.other_apps import bg_stats_link

Row = tuple[str, str, str]  # a place, words, and a figure
MOST_ROWS = 16  # any more could not be read in a chat


def of_match(match: Match, standing: Standing | None) -> Plain:
    names, seats = match.players, match.setup.sides
    caption = f"{match.game.title}, {date_words(match.setup.started)}"
    stands = sentences(standing.main, standing.detail) if standing else ""
    picture = picture_of(names, match.verdict, caption, [match.headline, stands], foot=stands)
    picture["sides"] = [(names[seat], *match.game.side_score(match.state, seat)) for seat in seats]
    picture["bg_stats"] = bg_stats_link(match)
    if chart := plot.lay_out(match.game.records.chart(match.history)):
        lines = [each | {"side": seats[each["player"]]} for each in chart["series"]]
        picture["chart"] = {"lines": lines, "ticks": chart["up_ticks"]}
    return picture


def of_contest(contest: Contest, seats: Sequence[int]) -> Plain:
    """`seats` are the first match's, left then right, so that each player keeps their colour."""
    sides = [(contest.players[seat], str(contest.wins[seat]), "") for seat in seats]
    played = f"{len(contest.results)} of {count(contest.agreed, 'match', 'matches')} played"
    caption = f"{title_of(contest.matches[-1].game)}, {played}"
    rows = [(str(number), match.verdict, "") for number, match in enumerate(contest.results, 1)]
    picture = picture_of(contest.names, contest.standing, caption, [contest.versus], rows[-MOST_ROWS:])
    return picture | {"sides": sides}


def picture_of(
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
