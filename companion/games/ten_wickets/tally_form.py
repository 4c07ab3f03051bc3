"""Ten Wickets' tally: both sheets box by box, or just the two totals."""

from collections.abc import Iterator

from companion.errors import Refusal
from companion.games.hooks.paper import Form, Tallying
from companion.games.ten_wickets.entries import HIGHEST_CARD, HIGHEST_TOTAL
from companion.games.ten_wickets.keypad import terms
from companion.games.ten_wickets.match import State, crosses
from companion.games.ten_wickets.sheet import PLACES, Sheet, owed
from companion.games.values import Plain
from companion.games.words import whole_number

MOST_IN_A_BOX = 9999
HARDLY_A_BID = 200  # more than three of the highest card
LIKELY_TOTALS = range(50, 1000)


def read_sheets(form: Form, start: State) -> list[Sheet]:
    """Boxes are named runs0-3, cross0-3 and card0-3: the player, then the box counted from 0."""
    sheets = []
    for player, name in enumerate(start.players):
        typed = [(n, text) for n in range(len(PLACES)) if (text := form.get(f"runs{player}-{n}", "").strip())]
        crossed = tuple(place for n, place in enumerate(PLACES) if form.get(f"cross{player}-{n}"))
        sheet = Sheet(tuple(_run_box(text, f"{name}’s run box {n + 1}") for n, text in typed), crossed)
        due = (PLACES.index(box.place) for box in owed(sheet, start.rules.penalties) if box.awaits_card)
        drawn = [card for n in due if (card := form.get(f"card{player}-{n}", "").strip())]
        cards = tuple(whole_number(card, f"{name}’s drawn card", HIGHEST_CARD) for card in drawn)
        sheets.append(Sheet(sheet.boxes, crossed, cards))
    return sheets


def _run_box(typed: str, where: str) -> int:
    try:
        runs = sum(terms(typed))
    except Refusal as why:
        raise Refusal(f"{where}: {why}") from None
    if not 1 <= runs <= MOST_IN_A_BOX:
        raise Refusal(f"{where} must hold 1 to {MOST_IN_A_BOX:,} runs.")
    return runs


def _read_totals(form: Form, start: State) -> list[int]:
    if not all(f"total{seat}" in form for seat in (0, 1)):
        raise Refusal("Type both totals, with their penalties and cards.")
    return [
        whole_number(form[f"total{seat}"], f"{name}’s total", HIGHEST_TOTAL)
        for seat, name in enumerate(start.players)
    ]


def read_tally(form: Form, start: State) -> list[Plain]:
    if form.get("copy") == "totals":
        return [{"type": "tally", "totals": _read_totals(form, start)}]
    sheets = read_sheets(form, start)
    written = [{"boxes": list(sheet.boxes), "crossed": crosses(sheet.crossed)} for sheet in sheets]
    bonuses = [
        {"type": "bonus", "player": seat, "card": card} for seat in (0, 1) for card in sheets[seat].cards
    ]
    return [{"type": "tally", "sheets": written}, *bonuses]


def tally_form(state: State) -> Form:
    if state.bare_totals:
        return {"copy": "totals"} | {f"total{seat}": str(total) for seat, total in enumerate(state.totals)}
    form: dict[str, str] = {}
    for player, sheet in enumerate(state.sheets):
        form |= {f"runs{player}-{n}": str(runs) for n, runs in enumerate(sheet.boxes)}
        form |= {f"cross{player}-{PLACES.index(place)}": "true" for place in sheet.crossed}
        drawn = (box for box in state.owed(player) if box.card is not None)
        form |= {f"card{player}-{PLACES.index(box.place)}": str(box.card) for box in drawn}
    return form


def doubts(form: Form, state: State) -> Iterator[str]:
    for name, total, sheet in zip(state.players, state.totals, state.sheets, strict=True):
        if state.bare_totals and total not in LIKELY_TOTALS:
            yield f"Is {name}’s total right? Ten run boxes hardly ever come to {total}."
        if (highest := max(sheet.boxes, default=0)) >= HARDLY_A_BID:
            yield f"Is {name}’s run box of {highest} right? Hardly any bid is so high."


TALLYING = Tallying(tally_form, read_tally, doubts)
