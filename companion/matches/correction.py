"""Try a correction before it is saved, and find the ways out when later entries no longer fit."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Edit
from companion.matches.match import Match, Misfit, before_play, read_entry

Way = Literal["close", "drop"]


class Proposal(NamedTuple):
    edit: Edit
    after: Match
    way: Way | None = None
    added: Sequence[int] = ()  # entry numbers in `after`
    dropped: Sequence[int] = ()  # entry numbers in the match as it stands


class Trial(NamedTuple):
    proposals: list[Proposal]
    misfit: int | None = None  # the first later entry that no longer fits, numbered as the match stands
    why: str = ""


def attempt(match: Match, edit: Edit) -> Trial:
    """Raises a Refusal if the correction itself breaks a rule."""
    try:
        return Trial([Proposal(edit, match.after(edit))])
    except Misfit as misfit:
        if edit.at < misfit.number <= edit.at + len(edit.entries):
            raise
        closing = _mend(match, edit, "close")
        ways = [closing, _mend(match, edit, "drop")] if closing.added else [closing._replace(way="drop")]
        return Trial(ways, misfit.number + edit.drop - len(edit.entries), misfit.cause)


def _mend(match: Match, edit: Edit, way: Way) -> Proposal:
    log = match.log.after([edit])
    trial = before_play(match.id, log)
    kept: list[Plain] = []
    added, dropped = [], []
    for number, given in enumerate(log.entries, 1):
        entry = read_entry(match.game, given)
        while way == "close" and (bridge := match.game.forms.bridge(trial.state, entry)):
            trial.enter(read_entry(match.game, bridge))
            kept.append(bridge)
            added.append(len(kept))
        try:
            trial.enter(entry)
            kept.append(given)
        except Refusal:
            dropped.append(number + edit.drop - len(edit.entries))
    whole = Edit(edit.at, len(match.entries) - edit.at, tuple(kept[edit.at :]), edit.setup)
    return Proposal(whole, match.after(whole), way, added, dropped)
