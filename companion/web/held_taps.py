"""The question for a phone whose waiting taps are held, and every answer that it may give."""

import time
from collections.abc import Sequence
from itertools import groupby
from typing import Annotated, Literal

from flask import url_for
from msgspec import DecodeError, Meta, Struct, json

from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Change, Edit, Enter, Redo, Undo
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


_read_taps = json.Decoder(Annotated[list[Waiting], Meta(min_length=1)]).decode


def question(match: Match, seen: int, waiting: str) -> Question:
    try:
        taps: list[Waiting] = _read_taps(waiting)
    except (DecodeError, RecursionError):
        raise Refusal("The list of waiting taps did not arrive whole.") from None
    told = other_phone.acts_since(match, seen)
    then = at_revision(match, told[0].revision - 1) if told else match
    mine, theirs = _played(then, taps), _left_standing(told)
    labels = [act.short for act in mine] + [tap.label for tap in taps[len(mine) :]]
    said = [act.long for act in mine if isinstance(act.change, Enter)]
    said = said if len(said) == len(taps) else labels
    more = f", and {len(said) - MOST_TOLD} more" if len(said) > MOST_TOLD else ""
    ask = "Is that the same?" if theirs and taps[0].route == "entries" else "Do you still want it?"
    words = f"Not saved: {'; '.join(said[:MOST_TOLD])}{more}. {ask}"
    return Question(words, labels, _answers(match, then, taps, labels, mine, theirs))


def _answers(
    match: Match, then: Match, taps: Sequence[Waiting], labels: list[str], mine: list[Act], theirs: list[Act]
) -> list[Answer]:
    marks = [Mark(label, time.time() - tap.ago) for label, tap in zip(labels, taps, strict=True)]
    same = repeats(marks, [Mark(act.short, act.at) for act in theirs])
    first, last = same.mine.start, same.mine.stop
    settles = theirs[same.theirs.stop].revision - 1 if same.theirs.stop < len(theirs) else match.revision
    can_place = len(mine) == len(taps) and all(isinstance(act.change, Enter) for act in (*mine, *theirs))
    can_place &= match.entries[: len(then.entries)] == then.entries

    drop = Answer("Drop mine", _listed(labels), (0, len(taps)), settles)
    add = _added("Add mine too", match, taps, (0, 0), settles)
    only = put = None
    if first and can_place:
        kept = [(theirs[0].place, act) for act in mine[:first]]
        kept += [(len(match.entries), act) for act in mine[last:]]
        only = _placed("Add only", match, kept, (first, last))
    elif not first and 0 < last < len(taps):
        only = _added("Add only", match, taps[last:], (0, last), settles)
    is_all_repeated = same.is_likely and len(same.mine) == len(taps)
    if can_place and theirs and mine[0].at < theirs[-1].at and not is_all_repeated:
        places = (next((act.place for act in theirs if act.at > own.at), len(match.entries)) for own in mine)
        put = _placed("Put where played", match, list(zip(places, mine, strict=True)), (0, 0))

    # An Undo alone was aimed at a match that has gone.
    if is_all_repeated or all(tap.route != "entries" for tap in taps):
        drop.likeliest = True
    else:
        ((same.is_likely and only) or put or add or only or drop).likeliest = True
    return [answer for answer in (drop, add, only, put) if answer]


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
    labels = [act.short for act in acts] + [tap.label for tap in taps[len(acts) :]]
    return Answer(words, where + _listed(labels), drops, settles)


def _placed(words: str, match: Match, kept: list[tuple[int, Act]], drops: tuple[int, int]) -> Answer | None:
    """Each act goes in after so many of the match's entries."""
    edits = tuple(
        Edit(place, entries=tuple(act.change.entry for _, act in run if isinstance(act.change, Enter)))
        for place, run in groupby(kept, key=lambda each: each[0])
    )
    sealed = Sealed.of(match, edits)
    try:
        usual, *others = sealed.proposals(match)
    except Refusal:
        return None
    needs_a_look = bool(others or usual.way.name or usual.effects.dropped or usual.effects.added)
    url = url_for("previews.check", match_id=match.id, edit=sealed.text, seen=match.revision)
    detail = _listed([act.short for _, act in kept])
    return Answer(words, detail, drops, match.revision, Placing(url, sealed.key, needs_a_look))
