"""What a match offers to the record book: its feats and its chart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.games.chart import Chart, Series
from companion.games.hooks.records import Feat, Keeping, Records
from companion.games.ten_wickets.match import WICKETS, State, Taken
from companion.games.ten_wickets.sheet import BATTERS
from companion.games.words import count

_PRICE = {batter: f"Average price: {name.lower()}" for batter, name in BATTERS.items()}
_KEPT: dict[str, Keeping] = {
    "Highest total": "highest",
    "Biggest win": "highest",
    "Closest win": "lowest",
    "Cheapest ten": "lowest",
    "Penalties conceded": "total",
    "Penalties conceded a match": "average",
    **dict.fromkeys(_PRICE.values(), "average"),
}


def _after_each_take(history: Sequence[State]) -> list[tuple[State, Taken]]:
    """A paper tally knows of none."""
    moments = (after for before, after in pairwise(history) if before.taken != after.taken)
    return [(state, state.last_taken) for state in moments if state.last_taken]


def feats(history: Sequence[State]) -> Iterator[Feat]:
    state = history[-1]
    for player, total in enumerate(state.totals):
        paid, conceded = sum(state.sheets[1 - player].boxes), sum(state.penalties(1 - player))
        yield Feat("Highest total", player, total, count(total, "run"))
        if not state.bare_totals:
            yield Feat("Penalties conceded", player, conceded)
            yield Feat("Penalties conceded a match", player, conceded)
        if state.taken[player] >= WICKETS:
            yield Feat("Cheapest ten", player, paid, count(paid, "run"))
        if player == state.winner:
            margin = total - state.totals[1 - player]
            yield Feat("Biggest win", player, margin, count(margin, "run"))
            yield Feat("Closest win", player, margin, count(margin, "run"))
    for _, taken in _after_each_take(history):
        yield Feat(_PRICE[taken.batter], taken.player, taken.runs)


def charts(history: Sequence[State]) -> list[Chart]:
    state, moments = history[-1], [moment for moment, _ in _after_each_take(history)]
    if not moments:
        return []
    series, words = (
        [],
        ["Both totals after each wicket" + ("." if state.in_play else ", then with penalties.")],
    )
    for player, name in enumerate(state.players):
        totals = [sum(moment.sheets[player].boxes) for moment in moments]
        totals += [] if state.in_play else [state.totals[player]]
        series.append(Series(name, player, list(enumerate([0, *totals])), []))
        words.append(f"{name}: {', '.join(map(str, totals))}.")
    across = "Wickets" if state.in_play else "Wickets, then penalties"
    return [Chart("Wicket by wicket", "line", across, series, " ".join(words))]


RECORDS = Records(_KEPT, feats, charts)
