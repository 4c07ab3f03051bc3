"""The question for a phone whose waiting taps are held, and every answer that it may give."""

import time
from collections.abc import Sequence
from itertools import dropwhile, groupby
from typing import Annotated, Literal

from flask import url_for
from msgspec import DecodeError, Meta, Struct, json

from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Change, Count, Edit, Enter, Redo, Rename, Undo
from companion.matches.match import Match
from companion.matches.repeats import Mark, repeats
from companion.web import other_phone
from companion.web.other_phone import MOST_TOLD, Act
from companion.web.proposals import Sealed, at_revision
from companion.web.request import now
from companion.web.taps import entry_from


class Waiting(Struct):
    route: Literal["entries", "undo", "redo"]
    fields: Plain  # as it was tapped
    moved: Plain  # as it would be sent now
    label: str
    ago: float  # seconds, which need no agreement between two clocks


class Placing(Struct):
    """A correction that puts the taps among the other phone's."""

    url: str
    key: str
    needs_a_look: bool  # it changes later play, so it has a preview


class Answer(Struct):
    words: str
    detail: str
    drops: tuple[int, int]  # a slice of the taps
    settles: int  # the revision up to which the other phone's changes are then accounted for
    placing: Placing | None = None
    likeliest: bool = False


class Question(Struct):
    words: str
    labels: list[str]
    answers: list[Answer]
    standing: int  # how many of the other phone's changes it has not undone


_read_taps = json.Decoder(Annotated[list[Waiting], Meta(min_length=1)]).decode


def question(match: Match, seen: int, waiting: str) -> Question:
    try:
        taps: list[Waiting] = _read_taps(waiting)
    except (DecodeError, RecursionError):
        raise Refusal("The list of waiting taps did not arrive whole.") from None
    told = [act for act in other_phone.acts_since(match, seen) if not isinstance(act.change, Rename | Count)]
    then = at_revision(match, told[0].revision - 1) if told else match
    mine, theirs = _played(then, taps), _left_standing(told)
    labels = _labels(mine, taps)
    said = [act.long if isinstance(act.change, Enter) else act.short for act in mine] + labels[len(mine) :]
    more = f", and {len(said) - MOST_TOLD} more" if len(said) > MOST_TOLD else ""
    ask = "Is that the same?" if theirs and taps[0].route == "entries" else "Do you still want it?"
    has_same_seats = at_revision(match, seen).players == match.players
    can_place = has_same_seats and len(mine) == len(taps) and _is_plain_play(then, mine, theirs)
    answers = _answers(match, taps, mine, theirs, can_place)
    return Question(f"Not saved: {'; '.join(said[:MOST_TOLD])}{more}. {ask}", labels, answers, len(theirs))


def _is_plain_play(then: Match, mine: list[Act], theirs: list[Act]) -> bool:
    """Both phones only added entries, though this one may first have undone some."""
    added = list(dropwhile(lambda act: isinstance(act.change, Undo), mine))
    undone = len(mine) - len(added)
    are_entries = bool(theirs) and all(isinstance(act.change, Enter) for act in (*added, *theirs))
    return are_entries and theirs[0].place == len(then.entries) and len(then.undone_singly(undone)) == undone


def _answers(
    match: Match, taps: Sequence[Waiting], mine: list[Act], theirs: list[Act], can_place: bool
) -> list[Answer]:
    labels = _labels(mine, taps)
    marks = [Mark(label, time.time() - tap.ago) for label, tap in zip(labels, taps, strict=True)]
    same = repeats(marks, [Mark(act.short, act.at) for act in theirs])
    first, last = same.mine.start, same.mine.stop
    settles = theirs[same.theirs.stop].revision - 1 if same.theirs.stop < len(theirs) else match.revision
    is_all_repeated = same.is_likely and len(same.mine) == len(taps)

    def all_but(skipped: int, words: str = "Add only") -> Answer | None:
        return _added(words, match, taps[skipped:], (0, skipped), settles)

    drop, add = Answer("Drop mine", _listed(labels), (0, len(taps)), settles), all_but(0, "Add mine too")
    only = put = None
    if first and can_place:
        only = _placed("Add only", match, mine[:first], theirs, mine[last:], (first, last))
    elif not first and 0 < last < len(taps):
        only = all_but(last)
    if not (add or only):  # the rules refuse the first, which must not cost those behind it
        only = next(filter(None, map(all_but, range(1, len(taps)))), None)
    begins_with_undo = taps[0].route != "entries"
    if can_place and not is_all_repeated and (begins_with_undo or mine[0].at < theirs[-1].at):
        put = _placed("Put where played", match, mine, theirs, [], (0, 0))

    # Added now, an Undo would take something that it was not aimed at.
    last_resort = drop if begins_with_undo else add or only or drop
    (drop if is_all_repeated else (same.is_likely and only) or put or last_resort).likeliest = True
    return [answer for answer in (drop, add, only, put) if answer]


def _labels(acts: Sequence[Act], taps: Sequence[Waiting]) -> list[str]:
    """A tap that the rules refuse keeps the words of its key."""
    return [act.short for act in acts] + [tap.label for tap in taps[len(acts) :]]


def _listed(labels: Sequence[str]) -> str:
    return " · ".join(labels)


def _played(match: Match, taps: Sequence[Waiting], moved: bool = False) -> list[Act]:
    """As far as the rules allow."""
    acts = []
    for tap in taps:
        try:
            change = _change(match, tap.route, tap.moved if moved else tap.fields)
            match = match.after(change)
        except Refusal:
            break
        acts.append(Act.of(change, match, time.time() - tap.ago))
    return acts


def _change(match: Match, route: str, fields: Plain) -> Change:
    if route != "entries":
        return Undo() if route == "undo" else Redo()
    typed = {name: str(value) for name, value in fields.items() if str(value).strip()}
    return Enter(entry_from(match, len(match.entries), typed), now())


def _left_standing(acts: Sequence[Act]) -> list[Act]:
    """Without the entries that were undone again."""
    standing: list[Act] = []
    for act in acts:
        if isinstance(act.change, Undo) and standing and isinstance(standing[-1].change, Enter | Redo):
            standing.pop()
        else:
            standing.append(act)
    return standing


def _added(
    words: str, match: Match, taps: Sequence[Waiting], drops: tuple[int, int], settles: int
) -> Answer | None:
    """After the other phone's, where a turn may be the other player's and a ball in another innings."""
    acts = _played(match, taps, moved=True)
    if not acts:
        return None
    where = "in this innings: " * (taps[0].fields.get("innings") != taps[0].moved.get("innings"))
    return Answer(words, where + _listed(_labels(acts, taps)), drops, settles)


def _placed(
    words: str, match: Match, timed: list[Act], theirs: list[Act], after: list[Act], drops: tuple[int, int]
) -> Answer | None:
    """The `timed` acts go among theirs by the clock, and those `after` go last."""
    undone, end = sum(isinstance(act.change, Undo) for act in timed), len(match.entries)
    start = theirs[0].place
    places = [next((their.place for their in theirs if their.at > act.at), end) for act in timed[undone:]]
    if drops[1]:  # these lead up to the first that both have
        places = [start] * len(places)
    places[:undone] = [start] * len(places[:undone])  # what was tapped in place of an undone entry
    entries = [act.change.entry for act in (*timed, *after) if isinstance(act.change, Enter)]
    runs = groupby(zip(places + [end] * len(after), entries, strict=True), key=lambda each: each[0])
    edits = (
        *([Edit(start - undone, drop=undone)] if undone else []),
        *(Edit(place, entries=tuple(entry for _, entry in run)) for place, run in runs),
    )
    sealed = Sealed.of(match, edits)
    try:
        usual, *others = sealed.proposals(match)
    except Refusal:
        return None
    needs_a_look = bool(others or usual.way.name or usual.effects.dropped or usual.effects.added)
    url = url_for(
        "previews.check", match_id=match.id, edit=sealed.text, seen=match.revision, with_waiting_taps=1
    )
    detail = _listed([act.short for act in (*timed, *after)])
    return Answer(words, detail, drops, match.revision, Placing(url, sealed.key, needs_a_look))
