"""Where a result leaves its players: in their contest, or against each other."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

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


def between(players: Players, results: Sequence[tuple[date, str]], started: datetime) -> Standing:
    """Say who leads on the day of `started`, and in all. The results are the first player's."""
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
