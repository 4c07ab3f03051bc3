"""To and from paper: what a score sheet shows, and what a tally of one enters."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from companion.errors import Refusal
from companion.games.card_cricket.commentary import terms
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS
from companion.games.card_cricket.figures import figures_form, read_figures
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.ledger import Over, ledger
from companion.games.card_cricket.match import State
from companion.games.hooks.paper import Paper
from companion.games.values import Plain
from companion.games.words import ordinal, quoted, sentence, whole_number

MOST_INNINGS = 8


def sheet(history: Sequence[State]) -> Plain:
    state = history[-1]
    numbers = range(len(state.innings) if state.finished else 2 * state.rules.innings)
    return {
        "players": state.players,
        "overs": state.rules.overs,
        "terms": terms(state.rules),
        "innings": [
            {
                "label": f"{sentence(ordinal(number // 2 + 1))} innings of"
                if state.rules.innings > 1
                else "Batting"
            }
            | _written_in(innings or Innings(number % 2), overs or [])
            for number, innings, overs in zip_longest(numbers, state.innings, ledger(history))
        ],
    }


def _written_in(innings: Innings, overs: list[Over]) -> Plain:
    """What is not yet final stays blank, for the pencil that carries on."""
    rows: list[Plain] = []
    for over in overs:
        rows.append({"marks": [outcome.mark for _, outcome in over.balls], "runs": "", "wickets": ""})
        if innings.closed or innings.balls >= over.number * BALLS_IN_OVER:
            rows[-1] |= {"runs": over.runs, "wickets": over.wickets}
    totals = {
        "Extras": "" if innings.on_paper else innings.extras,
        "Overs": innings.overs_bowled if innings.balls_known else "",
        "Total": innings.figures,
    }
    return {
        "overs": rows,
        "open": not innings.closed,
        "falls": [(fall.how, fall.score) for fall in innings.falls],
        "totals": totals if innings.closed else {},
    }


def read_tally(form: Mapping[str, str], start: State) -> list[Plain]:
    """Rows are named runs1, wickets1, overs1 and so on, up to the last one written in."""
    rows = [
        [form.get(f"{part}{n + 1}", "").strip() for part in ("runs", "wickets", "overs")]
        for n in range(MOST_INNINGS)
    ]
    while rows and not any(rows[-1]):
        rows.pop()
    entries = []
    for number, (runs, wickets, overs) in enumerate(rows, 1):
        whose = f"{start.players[(number - 1) % 2]}’s {ordinal((number + 1) // 2)} innings"
        entry = {"type": "tally", "innings": number, "runs": whole_number(runs, f"The runs in {whose}", 9999)}
        entry["wickets"] = whole_number(wickets, f"The wickets in {whose}", WICKETS)
        entries.append(entry | ({"balls": _balls(overs, whose)} if overs else {}))
    return entries


def tally_rules(form: Mapping[str, str]) -> Plain:
    """The rows written in tell how many innings each side had."""
    written = [n for n in range(MOST_INNINGS) if form.get(f"runs{n + 1}", "").strip()]
    return {"innings": max(written, default=0) // 2 + 1}


def _balls(overs: str, whose: str) -> int:
    found = re.fullmatch(r"(\d{1,3})(?:[.,](\d?))?", overs)
    if not found or int(found[2] or 0) >= BALLS_IN_OVER:
        raise Refusal(
            f"{quoted(overs)} overs in {whose} is impossible. An over has six balls: type 4.3 for 27 balls."
        )
    return int(found[1]) * BALLS_IN_OVER + int(found[2] or 0)


def tally_form(state: State) -> dict[str, str]:
    form: dict[str, str] = {}
    for number, innings in enumerate(state.innings, 1):
        if innings.closed:
            form |= {f"runs{number}": str(innings.runs), f"wickets{number}": str(innings.wickets)}
            form[f"overs{number}"] = innings.overs_bowled if innings.balls_known else ""
    return form


PAPER = Paper(sheet, figures_form, read_figures, tally_form, read_tally, tally_rules)
