"""Ten Wickets' tally: both sheets box by box, or just the two totals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.hooks.paper import Form, Tallying
from companion.games.ten_wickets.entries import HIGHEST_CARD, HIGHEST_TOTAL, Rules
from companion.games.ten_wickets.keypad import terms
from companion.games.ten_wickets.match import State, crosses, miscount
from companion.games.ten_wickets.sheet import PLACES, Owed, Penalties, Penalty, Place, Sheet, owed
from companion.games.values import Plain
from companion.games.words import whole_number

MOST_IN_A_BOX = 9999
HARDLY_A_BID = 200  # more than three of the highest card
LIKELY_TOTALS = range(50, 1000)


class TypedSheet(NamedTuple):
    """One player's paper score sheet, as it was typed into the tally form."""

    name: str
    boxes: tuple[int, ...]
    crossed: tuple[Place, ...]
    cards: tuple[int, ...]  # typed beside their penalty boxes
    penalties: Penalties

    @property
    def is_written_in(self) -> bool:
        """Whether the sheet's penalties have been written into its run boxes, as the printed sheet asks."""
        return len(self.crossed) < len(self.boxes) == len(PLACES)

    @property
    def sheet(self) -> Sheet | None:
        """The score sheet as copied, or None if it is written in and its crosses do not account for that."""
        if not self.is_written_in:
            return Sheet(self.boxes, self.crossed, self.cards)
        sheet = Sheet(self.boxes[: len(self.crossed)], self.crossed)
        cards = _cards_among(self.boxes[len(self.crossed) :], [*map(self.penalties.at, sheet.uncrossed)])
        return None if cards is None or 0 in sheet.boxes else replace(sheet, cards=cards)

    @property
    def owed(self) -> tuple[Owed, ...]:
        """The penalties that are still to be written in."""
        if self.is_written_in or (self.boxes and not self.crossed):
            return ()
        return owed(Sheet(self.boxes, self.crossed, self.cards), self.penalties)

    @property
    def all_boxes(self) -> list[int]:
        return [*self.boxes, *(box.runs for box in self.owed)]


def _cards_among(written: Sequence[int], penalties: Sequence[Penalty]) -> tuple[int, ...] | None:
    """Return the drawn cards that make `penalties` equal the `written` boxes in some order, or None."""
    left = list(written)
    for plain in (penalty.runs for penalty in penalties if not penalty.card):
        if plain not in left:
            return None
        left.remove(plain)
    bases = [penalty.runs for penalty in penalties if penalty.card]
    in_step = dict(zip(sorted(range(len(bases)), key=bases.__getitem__), sorted(left), strict=True))
    for boxes in (left, [in_step[place] for place in range(len(bases))]):
        cards = tuple(map(sub, boxes, bases))
        if all(0 <= card <= HIGHEST_CARD for card in cards):
            return cards
    return None


def read_sheets(form: Form, start: State) -> list[TypedSheet]:
    """Read both sheets from a tally form. A field such as runs0-3 is player 0's box 3, counted from 0."""
    sheets, penalties = [], start.rules.penalties
    for player, name in enumerate(start.players):
        typed = [(n, text) for n in range(len(PLACES)) if (text := form.get(f"runs{player}-{n}", "").strip())]
        crossed = tuple(place for n, place in enumerate(PLACES) if form.get(f"cross{player}-{n}"))
        least = 0 if len(crossed) < len(typed) == len(PLACES) else 1  # a penalty may be nothing, but no bid
        boxes = tuple(_run_box(text, f"{name}’s run box {n + 1}", least) for n, text in typed)
        due = (PLACES.index(box.place) for box in owed(Sheet((), crossed), penalties) if box.awaits_card)
        drawn = [card for n in due if (card := form.get(f"card{player}-{n}", "").strip())]
        cards = tuple(whole_number(card, f"{name}’s drawn card", HIGHEST_CARD) for card in drawn)
        sheets.append(TypedSheet(name, boxes, crossed, cards, penalties))
    return sheets


def _run_box(typed: str, where: str, least: int) -> int:
    try:
        runs = sum(terms(typed))
    except Refusal as why:
        raise Refusal(f"{where}: {why}") from None
    if not least <= runs <= MOST_IN_A_BOX:
        raise Refusal(f"{where} must hold {least} to {MOST_IN_A_BOX:,} runs.")
    return runs


def _fault(copied: TypedSheet, needs_every_box: bool) -> str:
    name, sheet = copied.name, copied.sheet
    if copied.is_written_in:
        if copied.cards and not (sheet and Counter(copied.cards) <= Counter(sheet.cards)):
            return f"{name}’s ten run boxes are taken as written. Put each card in its box, as in 40+12."
        return ""
    if copied.boxes and not copied.crossed:
        return f"{name}’s sheet has {len(copied.boxes)} of its ten run boxes. Add the rest, or its crosses."
    assert sheet
    if not (fault := miscount(name, sheet)) and needs_every_box:
        if not copied.boxes:
            return f"Now copy {name}’s ten run boxes."
        if any(box.awaits_card for box in copied.owed):
            return f"Type the cards that {name} drew, beside their boxes."
    return fault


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
    copies = read_sheets(form, start)
    sheets = [copied.sheet for copied in copies if copied.sheet]
    lacks_crosses = len(sheets) < len(copies)
    if faults := [fault for copied in copies if (fault := _fault(copied, lacks_crosses))]:
        raise Refusal(" ".join(faults))
    if lacks_crosses:
        return [{"type": "tally", "boxes": [copied.all_boxes for copied in copies]}]
    written = [{"boxes": list(sheet.boxes), "crossed": crosses(sheet.crossed)} for sheet in sheets]
    bonuses = [
        {"type": "bonus", "player": seat, "card": card} for seat in (0, 1) for card in sheets[seat].cards
    ]
    return [{"type": "tally", "sheets": written}, *bonuses]


def tally_form(state: State) -> Form:
    if state.bare_totals and not state.sheets[0].boxes:
        return {"copy": "totals"} | {f"total{seat}": str(total) for seat, total in enumerate(state.totals)}
    form: dict[str, str] = {}
    for player, sheet in enumerate(state.sheets):
        form |= {f"runs{player}-{n}": str(runs) for n, runs in enumerate(sheet.boxes)}
        crossed = () if state.in_play else sheet.crossed  # a few crosses would not fit the finished sheet
        form |= {f"cross{player}-{PLACES.index(place)}": "true" for place in crossed}
        drawn = (box for box in state.owed(player) if box.card is not None)
        form |= {f"card{player}-{PLACES.index(box.place)}": str(box.card) for box in drawn}
    return form


def doubts(form: Form, state: State) -> Iterator[str]:
    for copied in read_sheets(form, state) if form.get("copy") != "totals" else ():
        if copied.crossed and not copied.sheet:
            yield (
                f"{copied.name}’s crosses leave other penalties than those in the run boxes. "
                "The boxes count as written, and no crosses are kept."
            )
        elif copied.is_written_in and not copied.sheet and any(name.startswith("cross") for name in form):
            yield f"Without {copied.name}’s crosses, neither sheet’s are kept. The totals are the same."
    for name, total, sheet in zip(state.players, state.totals, state.sheets, strict=True):
        if state.bare_totals and total not in LIKELY_TOTALS:
            yield f"Is {name}’s total right? Ten run boxes hardly ever come to {total}."
        if (highest := max(sheet.boxes, default=0)) >= HARDLY_A_BID:
            yield f"Is {name}’s run box of {highest} right? Hardly any is so high."


def sheet_terms(rules: Rules) -> Plain:
    return {} if rules.forced_take_counts else {"forced_take_counts": "false"}


TALLYING = Tallying(tally_form, read_tally, doubts, sheet_terms)
