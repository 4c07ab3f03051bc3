"""What a match offers to the record book: its feats and its chart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.games.chart import Chart, Series
from companion.games.hooks.records import Feat, Keeping, Records
from companion.games.ten_wickets.match import WICKETS, State
from companion.games.ten_wickets.sheet import COLUMN_NAMES
from companion.games.words import count

_PRICE = {column: f"Average price: {name.lower()}" for column, name in COLUMN_NAMES.items()}
_KEPT: dict[str, Keeping] = {
    "Highest total": "highest",
    "Biggest win": "highest",
    "Closest win": "lowest",
    "Cheapest ten": "lowest",
    "Penalties conceded": "total",
    **dict.fromkeys(_PRICE.values(), "average"),
}
_CHEERED = {
    "Highest total": "{name}’s {value} is the highest total",
    "Biggest win": "{name}’s win by {words} is the biggest",
    "Cheapest ten": "{name}’s ten wickets for {words} are the cheapest",
}


def feats(history: Sequence[State]) -> Iterator[Feat]:
    state = history[-1]
    for player, total in enumerate(state.totals):
        paid, conceded = sum(state.sheets[1 - player].boxes), sum(state.penalties(1 - player))
        yield Feat("Highest total", player, total, count(total, "run"))
        if not state.bare_totals:
            yield Feat("Penalties conceded", player, conceded)
        if state.taken[player] >= WICKETS:
            yield Feat("Cheapest ten", player, paid, count(paid, "run"))
        if player == state.winner:
            margin = total - state.totals[1 - player]
            yield Feat("Biggest win", player, margin, count(margin, "run"))
            yield Feat("Closest win", player, margin, count(margin, "run"))
    for taken in state.wickets:
        yield Feat(_PRICE[taken.column], taken.player, taken.runs)


def chart(history: Sequence[State]) -> Chart | None:
    state = history[-1]
    moments = [after for before, after in pairwise(history) if before.wickets != after.wickets]
    if not moments:
        return None
    has_cards = any(sheet.cards for sheet in state.sheets)
    moments, then = [history[0], *moments, *[state] * has_cards], ", then the cards" * has_cards
    series, words = [], [f"Both totals if play had stopped: at the start, after each wicket{then}."]
    for player, name in enumerate(state.players):
        totals = [moment.standing[player] for moment in moments]
        series.append(Series(name, player, list(enumerate(totals)), []))
        words.append(f"{name}: {', '.join(map(str, totals))}.")
    return Chart("The totals if play had stopped", f"Wickets{then}", series, " ".join(words))


RECORDS = Records(_KEPT, _CHEERED, feats, chart)
