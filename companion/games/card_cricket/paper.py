"""What cricket's score sheet shows."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from companion.games.card_cricket.batting_card import shown_card
from companion.games.card_cricket.commentary import terms
from companion.games.card_cricket.entries import BALLS_IN_OVER
from companion.games.card_cricket.figures import figures_form, read_figures
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.ledger import Over, ledger
from companion.games.card_cricket.match import State
from companion.games.card_cricket.runs_sheet import read_table, rows_of
from companion.games.card_cricket.sheet_key import sheet_key
from companion.games.card_cricket.spreadsheet import SPREADSHEET
from companion.games.card_cricket.tally_form import TALLYING
from companion.games.hooks.paper import FiguresFile, Paper
from companion.games.values import Plain
from companion.games.words import ordinal, sentence


def sheet(history: Sequence[State], is_over: bool) -> Plain:
    state, every = history[-1], []
    numbers = range(len(state.innings) if state.finished else 2 * state.rules.innings)
    for number, begun, overs in zip_longest(numbers, state.innings, ledger(history)):
        innings = begun or Innings(number % 2)
        label = f"{sentence(ordinal(number // 2 + 1))} innings" if state.rules.innings > 1 else "Batting"
        card = _card(state, innings) if overs else None
        facts = {"label": label, "card": card, "standing": _standing(state, number)}
        every.append(facts | _written_in(innings, overs or [], bool(begun and (begun.closed or is_over))))
    return {
        "players": state.players,
        "overs": state.rules.overs,
        "terms": terms(state.rules),
        "innings": every,
        "key": sheet_key(state.rules.runs_table),
    }


def _standing(state: State, number: int) -> tuple[str, str]:
    """Return the label and figure of an innings' target or closing lead. The figure is "" until known."""
    played, is_last = state.innings[: number + 1], number + 1 == 2 * state.rules.innings
    then, has_begun = replace(state, innings=played), len(played) > number
    if is_last:
        return "Target", str(then.current.runs - then.lead + 1) if has_begun else ""
    if state.rules.innings == 1:
        return "", ""
    return "Lead", f"{then.lead:+}" if has_begun and then.current.closed else ""


def _card(state: State, innings: Innings) -> Plain | None:
    if not (card := shown_card(state, innings)):
        return None
    falls = {fall.wicket: fall for fall in card.falls}
    stands = []
    for stand in card.partnerships:
        fall = falls.get(stand.wicket)
        ended = (fall.score, fall.overs, fall.name) if fall else ("", "", "unbroken")
        stands.append((stand.wicket, *ended, " & ".join(stand.names), stand.runs, stand.balls))
    so_far = "" if innings.closed else " so far"
    return {
        "batters": [
            (line.number, line.name, line.how_out, line.runs, line.balls, line.fours, line.sixes)
            for line in card.lines
        ],
        "total": f"Extras {innings.extras}. Total{so_far} {innings.figures}. Overs {innings.overs_bowled}.",
        "stands": stands,
    }


def _written_in(innings: Innings, overs: list[Over], is_final: bool) -> Plain:
    """Return an innings' data for the score sheet, leaving what is not final blank for a pencil."""
    rows: list[Plain] = []
    for over in overs:
        rows.append({"marks": [outcome.mark for _, outcome in over.balls], "runs": "", "wickets": ""})
        if is_final or innings.balls >= over.number * BALLS_IN_OVER:
            rows[-1] |= {"runs": over.runs, "wickets": over.wickets}
    totals = {
        "Extras": "" if innings.on_paper else innings.extras,
        "Overs": innings.overs_bowled if innings.balls_known else "",
        "Total": innings.figures,
    }
    return {
        "overs": rows,
        "runs": innings.runs,
        "open": not is_final,
        "note": "From paper: only the score was copied." * innings.on_paper,
        "falls": [(fall.how, fall.score) for fall in innings.falls],
        "totals": totals if is_final else {},
    }


PAPER = Paper(sheet, figures_form, read_figures, TALLYING, SPREADSHEET, FiguresFile(rows_of, read_table))
