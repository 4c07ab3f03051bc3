"""What a match offers to the record book: its feats and its charts."""

from collections.abc import Collection, Iterator, Sequence

from companion.games.card_cricket.batting_card import shown_card
from companion.games.card_cricket.commentary import innings_title, margin_words
from companion.games.card_cricket.deals import HOW_OUT
from companion.games.card_cricket.entries import WICKETS
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.ledger import ledger
from companion.games.card_cricket.match import State
from companion.games.chart import Chart, Series
from companion.games.hooks.records import Batting, Feat, Keeping, Records
from companion.games.values import BALLS_IN_OVER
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


def charts(history: Sequence[State]) -> list[Chart]:
    state = history[-1]
    worms, running = [], []
    for number, overs in enumerate(ledger(history), 1):
        if not overs:
            continue
        title, side = innings_title(state, number), (number - 1) % 2
        worm = Series(title, side, [(0, 0)], [])
        for entry, outcome in (ball for over in overs for ball in over.balls):
            innings = history[entry].innings[number - 1]
            worm.points.append((innings.balls / BALLS_IN_OVER, innings.runs))
            if outcome.how_out:
                worm.wickets.append(worm.points[-1])
        worms.append(worm)
        running.append(f"{title}: {', '.join(f'{over.runs}/{over.wickets}' for over in overs)}.")
    if not worms:
        return []
    return [Chart("The worm", "Overs", worms, f"The score after each over. {' '.join(running)}")]


def length(state: State, guessed: Collection[str]) -> str:
    overs = "an unknown number of overs" if "overs" in guessed else count(state.rules.overs, "over")
    return overs if state.rules.innings == 1 else f"{state.rules.innings} innings of {overs}"


def batting(state: State, guessed: Collection[str]) -> tuple[Batting, Batting]:
    overs = None if "overs" in guessed else state.rules.overs
    return _batting(state.innings[0::2], overs), _batting(state.innings[1::2], overs)


def _batting(every: Sequence[Innings], overs: int | None) -> Batting:
    counted = [each.balls for each in every if each.balls_known and each.wickets < WICKETS]
    return Batting(
        wickets=sum(each.wickets for each in every),
        balls=sum(counted),
        whole=len(every) - len(counted),
        overs=overs,
        innings=len(every),
        longest=max((each.balls for each in every), default=0),
        guessed=any(not each.balls_known and each.wickets < WICKETS for each in every),
    )


RECORDS = Records(_KEPT, _CHEERED, feats, charts, length, batting)
