"""The question for a phone whose waiting taps are held, and every answer that it may give."""

import time
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import Annotated, Literal

from flask import url_for
from msgspec import DecodeError, Meta, Struct, json

from companion.actions.corrections import PendingCorrection
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Change, Edit, Enter, NoPlay, Redo, Undo
from companion.matches.match import Match, entering
from companion.matches.repeats import Mark, repeats
from companion.web.corrections.previews import at_revision, preview_fields
from companion.web.request import now
from companion.web.scoring.other_phone import MOST_TOLD, Act, acts_since
from companion.web.scoring.taps import Tap
from companion.web.screens import SCREENS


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
    drops: list[int]  # places among the taps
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
    held = _Held(match, seen, taps)
    said = [act.long if isinstance(act.change, Enter) else act.short for act in held.mine]
    said += held.labels[len(said) :]
    more = f", and {len(said) - MOST_TOLD} more" if len(said) > MOST_TOLD else ""
    ask = "Is that the same?" if held.theirs and not held.begins_with_undo else "Do you still want it?"
    words = f"Not saved: {'; '.join(said[:MOST_TOLD])}{more}. {ask}"
    return Question(words, held.labels, held.answers(), len(held.theirs))


class _Held:
    """This phone's taps beside what the other phone did meanwhile, both played from where they parted."""

    def __init__(self, match: Match, seen: int, taps: list[Waiting]) -> None:
        told = [act for act in acts_since(match, seen) if not isinstance(act.change, NoPlay)]
        then = at_revision(match, told[0].revision - 1) if told else match
        self.match, self.taps, self.mine, self.theirs = match, taps, _played(then, taps), _left_standing(told)
        # A tap that the rules refuse keeps the words of its key.
        self.labels = [act.short for act in self.mine] + [tap.label for tap in taps[len(self.mine) :]]
        self.begins_with_undo = taps[0].route != "entries"
        self.undone = len(list(takewhile(lambda act: isinstance(act.change, Undo), self.mine)))
        self.undone_entries = then.undone_singly(self.undone)
        self.can_place = (
            len(self.mine) == len(taps)
            and bool(self.theirs)
            and all(isinstance(act.change, Enter) for act in (*self.mine[self.undone :], *self.theirs))
            and len(self.undone_entries) == self.undone
            and at_revision(match, seen).players == match.players
        )
        refused = [Mark(tap.label, time.time() - tap.ago) for tap in taps[len(self.mine) :]]
        self.same = repeats([*map(self._mark, self.mine), *refused], [*map(self._mark, self.theirs)])
        unpaired = self.theirs[max(self.same.pairs.values(), default=-1) + 1 :]
        self.settles = unpaired[0].revision - 1 if unpaired else match.revision

    def _mark(self, act: Act) -> Mark:
        gist = SCREENS[self.match.game.name].gist
        return Mark(gist(act.change.entry) if gist and isinstance(act.change, Enter) else act.short, act.at)

    def answers(self) -> list[Answer]:
        every = range(len(self.taps))
        drop = Answer("Drop mine", _listed(self.labels), [*every], self.settles)
        add, only, put = self._added("Add mine too", 0), self._without_repeats(), self._where_played()
        if not (add or only):  # the rules refuse the first, which must not cost those behind it
            only = next(filter(None, (self._added("Add only", skipped) for skipped in every[1:])), None)
        # Added now, an Undo would take something that it was not aimed at.
        last_resort = drop if self.begins_with_undo else add or only or drop
        repeated = drop if len(self.same.pairs) == len(self.taps) else only
        ((self.same.is_likely and repeated) or put or last_resort).likeliest = True
        return [answer for answer in (drop, add, only, put) if answer]

    def _added(self, words: str, skipped: int) -> Answer | None:
        """After the other phone's, where a turn may be the other player's and a ball in another innings."""
        taps = self.taps[skipped:]
        acts = _played(self.match, taps, moved=True)
        if not acts:
            return None
        where = SCREENS[self.match.game.name].moved(taps[0].fields, taps[0].moved)
        labels = [act.short for act in acts] + self.labels[skipped + len(acts) :]
        return Answer(words, where + _listed(labels), [*range(skipped)], self.settles)

    def _without_repeats(self) -> Answer | None:
        pairs = self.same.pairs
        kept = [own for own in range(len(self.taps)) if own not in pairs]
        if not (pairs and kept):
            return None
        if kept[0] > max(pairs):
            return self._added("Add only", kept[0])
        if not self.can_place or self.undone:
            return None
        places = {
            own: self._before(self.theirs[pairs[later]] for later in pairs if later > own) for own in kept
        }
        return self._placed("Add only", "", places)

    def _where_played(self) -> Answer | None:
        is_one_list = self.same.is_likely and len(self.same.pairs) == len(self.mine) == len(self.theirs)
        if not self.can_place or is_one_list or not (self.undone or self.mine[0].at < self.theirs[-1].at):
            return None
        places = {}
        for own, act in enumerate(self.mine):
            # What was tapped in place of an undone entry goes where that was.
            is_mending = own < 2 * self.undone
            places[own] = self._before(their for their in self.theirs if is_mending or their.at > act.at)
        where = "before" if max(places.values()) == self.theirs[0].place else "among"
        return self._placed("Put where played", f"{where} theirs: ", places)

    def _before(self, theirs: Iterable[Act]) -> int:
        """The place just ahead of the first of these, or else the last place."""
        return next((act.place for act in theirs), len(self.match.entries))

    def _placed(self, words: str, where: str, places: dict[int, int]) -> Answer | None:
        """For each tap that is kept, `places` says how many of the match's entries come before it."""
        edits = [Edit(number - 1, drop=1) for number in reversed(self.undone_entries)]
        for place, run in groupby(places, key=places.__getitem__):
            changes = (self.mine[own].change for own in run)
            edits.append(
                Edit(place, entries=tuple(each.entry for each in changes if isinstance(each, Enter)))
            )
        pending = PendingCorrection.of(self.match, *edits)
        try:
            usual, *others = pending.proposals(self.match)
        except Refusal:
            return None
        effects = usual.effects
        needs_a_look = bool(others or usual.way.name or effects.dropped or effects.added or usual.restated)
        query = preview_fields(pending, usual)
        url = url_for("corrections.check", match_id=self.match.id, with_waiting_taps=1, **query)
        drops = [own for own in range(len(self.taps)) if own not in places]
        detail = where + _listed([self.labels[own] for own in places])
        return Answer(words, detail, drops, self.match.revision, Placing(url, query["once"], needs_a_look))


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
    typed = {name: value for name, value in typed.items() if name not in Tap.__struct_fields__}
    return entering(match, typed, now())


def _left_standing(acts: Sequence[Act]) -> list[Act]:
    """Without the entries that were undone again."""
    standing: list[Act] = []
    for act in acts:
        if isinstance(act.change, Undo) and standing and isinstance(standing[-1].change, Enter | Redo):
            standing.pop()
        else:
            standing.append(act)
    return standing
