"""Where a result leaves its players: in their contest, in their competition, or against each other."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from companion.book.competitions import words
from companion.book.competitions.competition import Competition
from companion.book.competitions.fixtures import Fixture
from companion.book.contest import Contest
from companion.games.values import Players
from companion.games.words import naming, sentence


class Standing(NamedTuple):
    main: str
    detail: str
    is_title: bool = False  # the contest or competition is over


def in_contest(contest: Contest, match_id: str) -> Standing:
    return Standing(
        naming(contest.standing, contest.names), sentence(contest.label(match_id)), contest.decided
    )


def in_competition(competition: Competition, fixture: Fixture | None) -> Standing:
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


def between(players: Players, results: Sequence[tuple[date, str]], started: datetime) -> Standing:
    """On the day of the match that `started` then, and in all. The results are the first player's."""
    is_today = started.date() == datetime.now(started.tzinfo).date()
    that_day = Counter(result for day, result in results if day == started.date())
    in_all = Counter(result for _, result in results)
    if that_day == in_all:
        return Standing(overall(players, results), "")
    main = _lead(players, that_day, *(("leads", " today") if is_today else ("led", " that day")))
    return Standing(main, _lead(players, in_all, "leads", " in all"))


def overall(players: Players, results: Sequence[tuple[date, str]]) -> str:
    return _lead(players, Counter(result for _, result in results), "leads", "")


def _lead(players: Players, results: Counter[str], leads: str, when: str) -> str:
    fewer, more = sorted((results["W"], results["L"]))
    leader = "Level at" if more == fewer else f"{players[results['L'] == more]} {leads}"
    ties = f", with {results['T']} tied" if results["T"] else ""
    return naming(f"{leader} {more}–{fewer}{when}{ties}", players)
