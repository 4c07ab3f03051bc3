"""What a match was before, so that two books can tell whose version is the later.

Each part of a match is weighed alone, by one rule: the later version has the earlier among its ancestors.
A part grows by stages, as play does by its entries, and a name from blank. The stages on the way to the
present are ancestors as they stand, so an `Ancestry` lists only those that an undo or a correction gave up.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import structs

from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import read
from companion.matches.agreement import Setup
from companion.matches.log import Ancestry, Change, Inherit, Log
from companion.matches.names import UNNAMED
from companion.matches.order import changed_seats
from companion.matches.part import Part

PLAY, COUNTS, ORDER = "play", "counts", "order"
OF_PLAY = ("game", "rules", "guessed")  # the entries mean nothing without these
BY_SEAT = ("players", "teams")  # a part for each player, which goes with them if they change seats
# Every other field of the set-up is a part. Where the players sit belongs to this book alone.
WHOLE = tuple(name for name in Setup.__struct_fields__ if name not in (*OF_PLAY, *BY_SEAT, "first_on_right"))


Parts = dict[str, Part]


def _stages(log: Log) -> dict[str, Sequence[object]]:
    setup = log.setup
    terms = {name: getattr(setup, name) for name in OF_PLAY}
    with suppress(Refusal):  # as a file would be read: a rule may be younger than the match
        terms["rules"] = read(game_named(setup.game).rules, setup.rules, "rule")
    stages: dict[str, Sequence[object]] = {name: [getattr(setup, name)] for name in WHOLE}
    stages["contest"] = [setup.contest and structs.replace(setup.contest, swapped=False)]
    for seat, (name, team) in enumerate(zip(setup.players, setup.teams, strict=True)):
        stages[f"players{seat}"] = [name] * (name not in UNNAMED)
        stages[f"teams{seat}"] = ["numbered"] * bool(team) + [team] * any(team)
    return stages | {PLAY: [terms, *log.entries], COUNTS: [False] * (not log.counted), ORDER: []}


def parts_of(log: Log) -> Parts:
    return {name: Part(stages, (log.ancestry or {}).get(name, "")) for name, stages in _stages(log).items()}


def written(parts: Parts) -> Ancestry:
    return {name: str(part) for name, part in parts.items() if part.given_up}


def after_changes(log: Log, changes: Iterable[Change]) -> Ancestry:
    """Apply the changes to a newly begun log in place, and return the ancestry that they leave."""
    parts = parts_of(log)
    for change in changes:
        was = log.setup, log.counted
        log.make([change])
        if isinstance(change, Inherit):
            log.ancestry = change.ancestry
            parts = parts_of(log)
        elif was[0] is log.setup and was[1] == log.counted:
            parts[PLAY].become(log.entries[log.untouched :], kept=log.untouched + 1)
        else:
            if changed_seats(was[0].players, log.setup.players):
                parts = crossed(parts)
                parts[ORDER].given_up["swap"] += 1
            for name, stages in _stages(log).items():
                parts[name].become(stages)
    return written(parts)


def crossed(parts: Parts) -> Parts:
    """Return the parts with the two players' names and teams swapped."""
    return parts | {f"{name}{seat}": parts[f"{name}{1 - seat}"] for name in BY_SEAT for seat in (0, 1)}


def swaps(parts: Parts) -> int:
    return parts[ORDER].given_up.total()


def names_in_common(ours: Parts, theirs: Parts) -> int:
    """Count the names, past or present, that two versions share in the same seat."""
    return sum(len(ours[part].ever & theirs[part].ever) for part in ("players0", "players1"))


def have_changed_seats(ours: Parts, theirs: Parts) -> bool:
    """Tell whether two versions seat the players differently: by names, or failing that by swaps made."""
    straight, across = names_in_common(ours, theirs), names_in_common(ours, crossed(theirs))
    return across > straight or (across == straight and (swaps(ours) + swaps(theirs)) % 2 == 1)
