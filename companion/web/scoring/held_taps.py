"""Ask whether to add or drop taps that may repeat the other phone's."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json, structs

from companion.actions.taps import Tap
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Enter, NoPlay
from companion.matches.match import Match
from companion.web.request import now
from companion.web.scoring.other_phone import MOST_TOLD, Act, kind_of, still_in_effect


class HeldTap(Tap, kw_only=True):
    moved: Plain  # its fields if it is added after the other phone's, perhaps in another innings


class Answer(Struct):
    words: str
    detail: str
    drops: int  # how many of the taps, from the first
    likeliest: bool = False


class Question(Struct):
    words: str
    labels: list[str]
    answers: list[Answer]
    standing: int  # how many of the other phone's acts these taps may repeat
    settles: int  # the revision up to which an answer accounts for those


_read_taps = json.Decoder(Annotated[list[HeldTap], Meta(min_length=1)]).decode


def question(match: Match, acts: Sequence[Act], waiting: str) -> Question:
    """Ask whether to add or drop this phone's `waiting` taps (JSON), given the other phone's `acts`."""
    try:
        taps: list[HeldTap] = _read_taps(waiting)
    except (DecodeError, RecursionError):
        raise Refusal("The list of waiting taps did not arrive whole.") from None
    acts = [act for act in acts if not isinstance(act.change, NoPlay)]
    then = acts[0].before if acts else match
    mine, kinds = _played(then, taps), {kind_of(taps[0], then)}
    kinds |= {kind_of(tap, act.before) for tap, act in zip(taps, mine, strict=False)}
    theirs = [act for kind, act in still_in_effect(acts) if kind in kinds]
    labels = _labels(mine, taps)

    drop = Answer("Drop mine", " · ".join(labels), len(taps))
    add = _adding("Add mine too", match, taps, 0)
    only = _adding("Add only", match, taps, len(theirs)) if theirs else None
    if not (add or only):  # the rules refuse the first, which must not cost those behind it
        only = next(filter(None, (_adding("Add only", match, taps, n) for n in range(1, len(taps)))), None)
    if theirs and all(label == act.short for label, act in zip(labels, theirs, strict=False)):
        (only or drop).likeliest = True

    said = [act.long if isinstance(act.change, Enter) else act.short for act in mine] + labels[len(mine) :]
    more = f", and {len(said) - MOST_TOLD} more" if len(said) > MOST_TOLD else ""
    ask = "Is that the same?" if theirs and taps[0].route == "entries" else "Do you still want it?"
    words = f"Not saved: {'; '.join(said[:MOST_TOLD])}{more}. {ask}"
    settles = theirs[len(taps)].before.revision if theirs[len(taps) :] else match.revision
    return Question(words, labels, [*filter(None, (drop, add, only))], len(theirs), settles)


def _adding(words: str, match: Match, taps: Sequence[HeldTap], drops: int) -> Answer | None:
    """Return the answer that drops `drops` taps and adds the rest, or None if the rules refuse the next."""
    moved = [structs.replace(tap, fields=tap.moved) for tap in taps[drops:]]
    if not (acts := _played(match, moved)):
        return None
    where = "in this innings: " * (taps[drops].fields != taps[drops].moved)
    return Answer(words, where + " · ".join(_labels(acts, moved)), drops)


def _labels(acts: Sequence[Act], taps: Sequence[Tap]) -> list[str]:
    """Name each tap by its act, or by the label on its key from the first tap that the rules refuse."""
    return [act.short for act in acts] + [tap.label for tap in taps[len(acts) :]]


def _played(match: Match, taps: Sequence[Tap]) -> list[Act]:
    """Try the taps on the match without saving them, stopping at the first that the rules refuse."""
    acts = []
    with suppress(Refusal):
        for tap in taps:
            change = tap.change_to(match, now())
            acts.append(Act(change, match, match := match.after(change)))
    return acts
