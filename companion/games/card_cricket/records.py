"""What a match offers to the record book: its feats and its chart."""

from collections.abc import Iterator, Sequence

from companion.games.card_cricket.batting_card import shown_card
from companion.games.card_cricket.commentary import innings_title, margin_words
from companion.games.card_cricket.deals import HOW_OUT
from companion.games.card_cricket.entries import BALLS_IN_OVER
from companion.games.card_cricket.ledger import ledger
from companion.games.card_cricket.match import State
from companion.games.chart import Chart, Series
from companion.games.hooks.records import Feat, Keeping, Records
from companion.games.words import count

_KEPT: dict[str, Keeping] = {
    "Highest innings": "highest",
    "Lowest completed innings": "lowest",
    "Highest score by a batter": "highest",
    "Best over": "highest",
    "Biggest win by an innings": "highest",
    "Biggest win by runs": "highest",
    "Biggest win by wickets": "highest",
    "Closest win by runs": "lowest",
    "Closest win by wickets": "lowest",
    **{f"Wickets lost: {how}": "total" for how in HOW_OUT.values()},
}
_INNINGS = ("1st", "2nd", "3rd", "4th")
_CHEERED = {
    "Highest innings": "{name}’s {value} is the highest innings",
    "Biggest win by an innings": "{name}’s win by {words} is the biggest of its kind",
    "Biggest win by runs": "{name}’s win by {words} is the biggest by runs",
    "Biggest win by wickets": "{name}’s win by {words} is the biggest by wickets",
    "Highest score by a batter": "{words} is the highest score by a batter",
    "Best over": "{name}’s {value} is the most from one over",
}


def feats(history: Sequence[State]) -> Iterator[Feat]:
    state = history[-1]
    for innings, overs in zip(state.innings, ledger(history), strict=True):
        side = innings.batting
        yield Feat("Highest innings", side, innings.runs, innings.figures)
        if innings.closed in ("all-out", "overs"):  # a short chase or a declaration is no collapse
            yield Feat("Lowest completed innings", side, innings.runs, innings.figures)
        if card := shown_card(state, innings):
            top = max(card.lines, key=lambda line: line.runs)
            yield Feat("Highest score by a batter", side, top.runs, top.feat)
        if overs:
            best = max(over.scored for over in overs)
            yield Feat("Best over", side, best, count(best, "run"))
        for how, words in HOW_OUT.items():
            if fell := sum(fall.how == how for fall in innings.falls):
                yield Feat(f"Wickets lost: {words}", side, fell)
    if state.winner is not None and (margin := state.margin):
        unit = "wickets" if "wickets" in margin else "runs"
        by = ["Biggest win by an innings"] if "by_innings" in margin else []
        for record in by or [f"Biggest win by {unit}", f"Closest win by {unit}"]:
            yield Feat(record, state.winner, margin[unit], margin_words(state))


def chart(history: Sequence[State]) -> Chart | None:
    state = history[-1]
    worms, running = [], []
    for number, overs in enumerate(ledger(history), 1):
        if not overs:
            continue
        title, side = innings_title(state, number), (number - 1) % 2
        worm = Series(title, side, [(0, 0)], [], _INNINGS[(number - 1) // 2] * (len(state.innings) > 2))
        for entry, outcome in (ball for over in overs for ball in over.balls):
            innings = history[entry].innings[number - 1]
            worm.points.append((innings.balls / BALLS_IN_OVER, innings.runs))
            if outcome.how_out:
                worm.rings.append(worm.points[-1])
        worms.append(worm)
        running.append(f"{title}: {', '.join(f'{over.runs}/{over.wickets}' for over in overs)}.")
    if not worms:
        return None
    return Chart("The worm", "Overs", worms, f"The score after each over. {' '.join(running)}", "wicket")


def length_words(innings: int, overs: int) -> str:
    return count(overs, "over") if innings == 1 else f"{innings} innings of {count(overs, 'over')}"


def length(state: State) -> str:
    return length_words(state.rules.innings, state.rules.overs)


RECORDS = Records(_KEPT, _CHEERED, feats, chart, length)
