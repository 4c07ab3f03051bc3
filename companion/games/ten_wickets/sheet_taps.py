"""Taps on a sheet: marking a wicket, putting a box right, and the cards that are drawn after play."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal, cast

from msgspec import Meta
from msgspec.structs import replace

from companion.errors import Choice, Option, Refusal
from companion.games.hooks.forms import Splice
from companion.games.ten_wickets.commentary import batter_words
from companion.games.ten_wickets.entries import HIGHEST_CARD, Batter, BidRuns, Bonus, Column, Player, Wicket
from companion.games.ten_wickets.fixing import as_fix
from companion.games.ten_wickets.match import WICKETS, State
from companion.games.ten_wickets.sheet import COLUMN_NAMES, Sheet
from companion.games.values import Value

Index = Annotated[int, Meta(ge=0, le=99)]
Changes = list[tuple[int, int, Wicket | None]]  # as in a Splice, but with at most one wicket


class _Answers(Value, frozen=True, kw_only=True):
    answers: str = ""  # to the questions of `_refit_sheets`, in order, with spaces between


class MarkTap(_Answers, frozen=True):
    player: Player  # who took it
    batter: Batter
    runs: BidRuns
    column: Column | None = None
    forced: bool = False


class BoxTap(_Answers, frozen=True):
    player: Player  # whose sheet it is
    # A box is known by what it says, since an earlier removal may have moved it. Its place breaks a tie.
    on: Batter
    was: int
    box: Index
    unsure: bool = False  # it was tapped behind an Undo or a Redo, so its place must agree too
    forced: bool = False  # it is a take that was added to the box
    runs: BidRuns | None = None
    batter: Batter | None = None
    # To the other sheet, or off both. A slot says that it was the wicket there which was really taken.
    move: Literal["", "other", "away", "0", "1", "2"] = ""


class CardTap(_Answers, frozen=True):
    player: Player  # who scores it
    card: Annotated[int, Meta(ge=0, le=HIGHEST_CARD, title="Card")]
    box: Index = 99  # which of their cards it is


def mark(history: Sequence[State], tap: MarkTap) -> list[Splice]:
    """Return the edits that mark a wicket. After play has ended, it goes in before the end."""
    wicket = Wicket(tap.player, tap.batter, tap.runs, tap.column, tap.forced)
    state, at = history[-1], sum(state.in_play for state in history) - 1
    if state.in_play and (tap.forced or not state.sheets[1 - tap.player].is_full_for(tap.batter)):
        return [Splice(at, 0, [wicket])]
    return _refit_sheets(history, (at, 0, wicket), tap.answers)


def correct_box(history: Sequence[State], tap: BoxTap) -> list[Splice]:
    boxes, wickets = history[-1].bids_in_boxes(tap.player), _wickets(history)
    found = [
        (abs(box - tap.box), at, wicket)
        for box, numbers in enumerate(boxes)
        for at, _, wicket in map(wickets.__getitem__, numbers)
        if wicket and (wicket.batter, wicket.runs, wicket.forced) == (tap.on, tap.was, tap.forced)
        if box == tap.box or not tap.unsure
    ]
    if not found:
        raise Refusal("That box has changed since you tapped it.")
    _, at, wicket = min(found)
    if tap.move.isdigit():
        return _exchanged(history, at, int(tap.move), tap.answers)
    wicket = _in_column(wicket, tap.batter) if tap.batter else replace(wicket, runs=tap.runs or wicket.runs)
    if tap.move == "other":
        wicket = replace(wicket, player=tap.player, forced=False)
    return _refit_sheets(history, (at, 1, None if tap.move == "away" else wicket), tap.answers)


def _exchanged(history: Sequence[State], at: int, slot: int, answers: str) -> list[Splice]:
    """Return the edits that swap a wicket taken in error, at entry `at`, with the one on offer in `slot`."""
    then, left, now = history[at].table, history[at + 1].table, history[-1].table
    was_in = left.empty_slot if left else None
    if not (
        then and now and was_in is not None and (wrong := then.slots[was_in]) and (right := now.slots[slot])
    ):
        raise Refusal("Those two wickets cannot change places.")
    if right.leader is None:
        raise Refusal("Nobody leads on that wicket, so it cannot have been taken.")
    column = history[at + 1].wickets[-1].column if right.batter == "pinch-hitter" else None
    wicket = Wicket(right.leader, right.batter, right.bids[right.leader] or 0, column)
    put_back = Splice(len(history) - 1, 0, [as_fix(slot, wrong)])
    return [
        Splice(at, 0, [as_fix(was_in, right)]),
        *_refit_sheets(history, (at, 1, wicket), answers),
        put_back,
    ]


def _wickets(history: Sequence[State]) -> Changes:
    """List each wicket taken as a change that replaces its own entry: (position, 1, wicket)."""
    steps = enumerate(pairwise(history))
    return [(at, 1, now.wickets[-1].as_entry) for at, (was, now) in steps if now.wickets[len(was.wickets) :]]


def _in_column(wicket: Wicket, batter: str) -> Wicket:
    if wicket.column and batter in COLUMN_NAMES:  # it is still a pinch hitter
        return replace(wicket, column=batter)
    return Wicket(wicket.player, cast(Batter, batter), wicket.runs)


def _refit_sheets(
    history: Sequence[State], change: tuple[int, int, Wicket | None], answers: str
) -> list[Splice]:
    """Return the edits that re-mark both sheets with `change`. Raise a Choice if a wicket does not fit."""
    was, given, names = _wickets(history), answers.split(), history[-1].players
    changes = sorted([change, *(each for each in was if each[:2] != change[:2])], key=lambda each: each[:2])
    sheets, toward_ten, splices = [Sheet(), Sheet()], [0, 0], []
    for at, drop, wicket in changes:
        if WICKETS in toward_ten:  # play now ends here, and the correction asks about what followed
            break
        if wicket:
            sheet, column = sheets[1 - wicket.player], wicket.column or wicket.batter
            if wicket.forced != sheet.is_full_for(column):
                others = [each for _, _, each in changes if each and each.player == wicket.player]
                wicket = _answered(wicket, given, _question(wicket, sheet, others, names, answers))
            sheets[1 - wicket.player] = sheet.mark(wicket.runs, sheet.box_for(wicket.batter, wicket.column))
            toward_ten[wicket.player] += history[0].rules.forced_take_counts or not wicket.forced
        if (at, drop, wicket) not in was or (at, drop) == change[:2]:
            splices.append(Splice(at, drop, [wicket] if wicket else []))
    return splices


def _question(
    wicket: Wicket, sheet: Sheet, on_sheet: list[Wicket], names: Sequence[str], answers: str
) -> Choice:
    def option(words: str, answer: str, detail: str = "") -> Option:
        return Option(words, detail, {"answers": f"{answers} {answer}"})

    column, owner = batter_words(wicket.column or wicket.batter), names[1 - wicket.player]
    if wicket.forced:
        why = f"The forced take of {wicket.runs} would now cross {owner}’s {column}, and have its own box."
        return Choice(why, [option("Save that too", wicket.batter)])
    later = [each.column or each.batter for each in on_sheet[on_sheet.index(wicket) + 1 :] if not each.forced]
    with_room = (each for each in COLUMN_NAMES if len(sheet.left_in(each)) > later.count(each))
    options = [
        option("Forced", "forced", "Joins the box before"),
        *(option(COLUMN_NAMES[each], each) for each in with_room),
        option("Tail-ender", "tail-ender"),
    ]
    why = f"{owner}’s {column} column would be full before the {wicket.runs}."
    return Choice(f"{why} Was that forced, or in which other column?", options)


def _answered(wicket: Wicket, given: list[str], question: Choice) -> Wicket:
    answer = given.pop(0) if given else ""
    if answer not in [option.fields["answers"].split()[-1] for option in question.options]:
        raise question
    if answer == "forced":
        return Wicket(wicket.player, cast(Batter, wicket.column or wicket.batter), wicket.runs, forced=True)
    return _in_column(wicket, answer)


def draw_card(history: Sequence[State], tap: CardTap) -> list[Splice]:
    """Return edits to enter or fix a drawn card. A 0 (no card) settles later draws; a card reopens them."""
    state, player, end = history[-1], tap.player, len(history) - 1
    drawn = state.sheets[player].cards
    box, boxes = min(tap.box, len(drawn)), len(drawn) + len(state.cards_due(player))
    if tap.card and 0 in drawn[:box]:
        raise Refusal(f"{state.players[1 - player]}’s hand is empty, so there is no card to draw.")
    cards = [Bonus(player, tap.card)] * (1 if tap.card else max(1, boxes - box))
    if box == len(drawn):
        return [Splice(end, 0, cards)]
    if not tap.card and any(drawn[box + 1 :]) and not tap.answers:
        why = f"With no card to draw here, {state.players[player]}’s later card would go too."
        raise Choice(why, [Option("Save that too", "", {"answers": "yes"})])
    steps = enumerate(pairwise(state.sheets[player].cards for state in history))
    first, *later = [at for at, (was, now) in steps if was != now][box:]
    gone = later if not (tap.card and drawn[box]) else []
    return [Splice(first, 1, cards), *(Splice(at, 1, []) for at in gone)]
