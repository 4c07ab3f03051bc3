"""Cricket's tally. The boxes of the first innings are score1 and overs1, and so on."""

from collections.abc import Iterator
from math import ceil

from companion.errors import Refusal
from companion.games.card_cricket.entries import BALLS_IN_OVER, MOST_OVERS, WICKETS, Rules
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.match import State, apply
from companion.games.card_cricket.tallied import MOST_FROM_A_BALL, Tally
from companion.games.card_cricket.written import Written, read_innings
from companion.games.fields import read
from companion.games.hooks.paper import Form, Tallying
from companion.games.values import Plain, Players
from companion.games.words import count, ordinal, whole_number

MOST_INNINGS = 8
BOXES = ("score", "overs")
# The house table gives about 1.5 runs a ball. Nobody keeps up this many for three overs.
HARDLY_A_BALL, LONG_SPELL = 4, 18
UNNAMED = ("Player 1", "Player 2")


def whose_innings(players: Players, number: int) -> str:
    return f"{players[(number - 1) % 2]}’s {ordinal((number + 1) // 2)} innings"


def _rows(form: Form) -> list[list[str]]:
    """Return the score and overs typed for each innings, up to the last innings that has either."""
    rows = [[form.get(f"{box}{n}", "").strip() for box in BOXES] for n in range(1, MOST_INNINGS + 1)]
    while rows and not any(rows[-1]):
        rows.pop()
    return rows


def _written(form: Form, players: Players) -> list[Written]:
    return [
        read_innings(score, overs, whose_innings(players, number))
        for number, (score, overs) in enumerate(_rows(form), 1)
    ]


def read_tally(form: Form, start: State) -> list[Plain]:
    state, entries = start, []
    for number, innings in enumerate(_written(form, start.players), 1):
        if state.finished:
            raise Refusal(
                f"The match was over before {whose_innings(start.players, number)}. Clear that one."
            )
        if innings.limit not in (None, start.rules.overs):
            limits = f"{count(innings.limit or 0, 'over')}, but this match is of {start.rules.overs}"
            raise Refusal(f"{whose_innings(start.players, number)} is out of {limits}.")
        entry: Plain = {"type": "tally", "innings": number, "runs": innings.runs, "wickets": innings.wickets}
        if innings.balls is not None:
            entry["balls"] = innings.balls
        elif innings.declared:
            entry["declared"] = True
        state = apply(state, read(Tally, entry, "field"))
        entries.append(entry)
    return entries


def sheet_terms(rules: Rules) -> Plain:
    terms: Plain = {"overs": rules.overs} | ({"innings": rules.innings} if rules.innings > 1 else {})
    return terms | {name: "false" for name in ("byes_use_ball", "stop_at_target") if not getattr(rules, name)}


def _readable(form: Form) -> list[Written]:
    try:
        return _written(form, UNNAMED)
    except Refusal:  # reading the tally will say why, with the players' names
        return []


def _stated_overs(form: Form) -> object:
    return form.get("overs") or next((each.limit for each in _readable(form) if each.limit is not None), None)


def given_rules(form: Form) -> Plain:
    """Return the rules that a tally states: innings a side (printed or written), and overs if given."""
    innings, overs = max(1, ceil(len(_rows(form)) / 2)), _stated_overs(form)
    printed = whole_number(form.get("innings", "1"), "The innings a side", MOST_INNINGS // 2, 1)
    return {"innings": max(innings, printed)} | ({} if overs is None else {"overs": overs})


def guessed_rules(form: Form) -> Plain:
    return {"overs": _implied_overs(_readable(form))} if _stated_overs(form) is None else {}


def _implied_overs(every: list[Written]) -> int:
    """Guess a tally's overs limit: its longest innings if that ran out, or else at least the default."""
    longest = max((innings.balls or 0 for innings in every), default=0)
    overs = min(ceil(longest / BALLS_IN_OVER), MOST_OVERS)
    first, second = (sum(innings.runs for innings in every[side::2]) for side in (0, 1))
    chased = len(every) % 2 == 0 and second > first
    ran_out = any(
        innings.balls == overs * BALLS_IN_OVER and innings.wickets < WICKETS and not innings.declared
        for innings in (every[:-1] if chased else every)
    )
    return overs if overs and ran_out else max(overs, Rules().overs)


def doubts(form: Form, state: State) -> Iterator[str]:
    for number, (written, innings) in enumerate(
        zip(_written(form, state.players), state.innings, strict=False), 1
    ):
        whose = whose_innings(state.players, number)
        if _is_too_quick(innings, state.rules):
            overs = innings.overs_bowled if innings.balls_known else str(state.rules.overs)
            length = "1 over" if overs == "1" else f"{overs} overs"
            yield f"{innings.runs}/{innings.wickets} in {length} is hardly possible. Is {whose} right?"
        if innings.closed == "declared" and innings.balls_known and not written.declared:
            limit = "overs" if guessed_rules(form) else f"of {count(state.rules.overs, 'over')}"
            yield f"Was {whose} declared? It ends after {innings.overs_bowled} {limit}, with wickets in hand."


def _is_too_quick(innings: Innings, rules: Rules) -> bool:
    balls = innings.balls if innings.balls_known else rules.overs * BALLS_IN_OVER
    a_ball = HARDLY_A_BALL if balls >= LONG_SPELL else MOST_FROM_A_BALL
    return innings.runs > a_ball * max(0, balls - innings.wickets) + MOST_FROM_A_BALL // 2  # and a few wides


def tally_form(state: State) -> Form:
    form: dict[str, str] = {}
    for number, innings in enumerate(state.innings, 1):
        if innings.closed:
            form[f"score{number}"] = innings.figures
            form[f"overs{number}"] = innings.overs_bowled if innings.balls_known else ""
    return form


TALLYING = Tallying(tally_form, read_tally, doubts, sheet_terms, given_rules, guessed_rules)
