"""A contest's batting averages."""

from collections import defaultdict
from typing import cast

from companion.book.contest import Contest
from companion.games.card_cricket.averages import Average, averages
from companion.games.card_cricket.batting_card import Line, shown_card
from companion.matches.teams import batter_key, unmarked
from companion.web.request import load
from companion.web.screens.card_cricket.match import CricketMatch


def contest_averages(contest: Contest) -> list[tuple[str, list[Average]]]:
    """Return a contest's batting averages for each side that shows batters, matching batters by name."""
    sides: tuple[dict[str, list[Line]], ...] = (defaultdict(list), defaultdict(list))
    for summary in filter(None, [*contest.results, contest.playing]):
        match = cast(CricketMatch, load(summary.id))
        for innings in match.state.innings:
            card = shown_card(match.state, innings)
            if not card or not innings.overs:
                continue
            batters, names = sides[contest.side_of(match.id, innings.batting)], []
            for line in card.lines:
                names.append(batter_key(line.name))
                namesakes = names.count(names[-1])  # two of one name in a side are two batters
                batters[f"{names[-1]} {namesakes}"].append(line._replace(name=unmarked(line.name)))
    return [
        (name, averages(side.values())) for name, side in zip(contest.players, sides, strict=True) if side
    ]
