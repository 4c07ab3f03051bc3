"""Two versions of a match, compared as they stand. A file with no ancestry is merged by this alone."""

from collections.abc import Iterator

from msgspec import structs

from companion.matches.agreement import Setup
from companion.matches.contest_place import ContestPlace
from companion.matches.correction import in_common
from companion.matches.log import Change, Count, Edit
from companion.matches.match import Match
from companion.matches.names import UNNAMED, fold_name
from companion.matches.order import other_first
from companion.matches.teams import Team, named

TOO_MANY_FOR_CHANCE = 6  # entries in common


def is_same_match(ours: Match, theirs: Match, dated: bool = True) -> bool:
    """Tell whether two matches with one id are the same, though names, start or play were corrected."""
    if ours.game is not theirs.game:
        return False
    shared = sum(_has_had(ours, name) for name in theirs.players)
    if not dated:
        return shared == 2
    if any(setup.started == theirs.setup.started for setup in _setups(ours)):
        return bool(shared) or UNNAMED in (ours.players, theirs.players) or _played_alike(ours, theirs)
    here, there = ours.setup.contest, theirs.setup.contest
    if shared and here and there and (here.id, here.number) == (there.id, there.number):
        return True  # the contest's next match, begun in both books
    at_one_time = max(ours.setup.started, theirs.setup.started) <= min(ours.log.ended, theirs.log.ended)
    return shared == 2 and (at_one_time or _played_alike(ours, theirs))


def _setups(match: Match) -> list[Setup]:
    """Return every set-up that the match has had, latest first."""
    return [match.setup, *reversed(match.log.earlier)]


def _has_had(match: Match, name: str) -> bool:
    return any(fold_name(name) in map(fold_name, setup.players) for setup in _setups(match))


def _played_alike(ours: Match, theirs: Match) -> bool:
    shorter = min(len(ours.entries), len(theirs.entries))
    start, end = in_common(ours.entries, theirs.entries), in_common(ours.entries[::-1], theirs.entries[::-1])
    in_step = sum(one == other for one, other in zip(ours.entries, theirs.entries, strict=False))
    return start == shorter or max(start + end, in_step) >= max(TOO_MANY_FOR_CHANCE, shorter / 2)


def changed_seats(ours: Match, theirs: Match) -> bool:
    """Tell whether `theirs` has the other player going first."""
    first, second = map(fold_name, theirs.players)
    for setup in _setups(ours):
        our_first, our_second = map(fold_name, setup.players)
        if first == our_first or second == our_second:
            return False
        if first == our_second or second == our_first:
            return True
    return False


def covers(one: Match, other: Match) -> bool:
    """Whether `one` has all the play of `other`, and perhaps more."""
    if not other.entries:
        return True
    same_play = one.entries[: len(other.entries)] == other.entries
    return same_play and one.state.rules == other.state.rules and not changed_seats(one, other)


def agree(ours: Match, theirs: Match) -> bool:
    """Tell whether either version has all the play of the other."""
    return covers(ours, theirs) or covers(theirs, ours)


def as_ours(ours: Match, theirs: Match) -> Match:
    """Return their version with our names and our place in a contest, filling our blanks from theirs."""
    here = other_first(ours.setup) if changed_seats(ours, theirs) else ours.setup
    there = theirs.setup
    first, second = (
        new if old in UNNAMED else old for old, new in zip(here.players, there.players, strict=True)
    )
    corrected_here = any(setup.started == there.started for setup in _setups(ours))
    setup = structs.replace(
        there,
        players=here.players if fold_name(first) == fold_name(second) else (first, second),
        teams=(_team(here.teams[0], there.teams[0]), _team(here.teams[1], there.teams[1])),
        first_on_right=here.first_on_right,
        started=here.started if corrected_here else there.started,
        contest=here.contest and _place(here.contest, there.contest or here.contest, ours),
    )
    return theirs.after(Edit(0, setup=setup))


def _team(here: Team, there: Team) -> Team:
    return named(here) or named(there) or here


def _place(here: ContestPlace, there: ContestPlace, ours: Match) -> ContestPlace:
    """Return our contest place, with their name, and their greater length unless we once had it."""
    was_so = any(setup.contest and setup.contest.matches == there.matches for setup in ours.log.earlier)
    matches = here.matches if was_so else max(here.matches, there.matches)
    return structs.replace(here, matches=matches, name=here.name or there.name)


def catching_up(ours: Match, theirs: Match) -> list[Change] | None:
    """Return the changes that bring ours up to theirs (from `as_ours`), or None if their play conflicts."""
    changes: list[Change] = []
    if not covers(ours, theirs):
        if not covers(theirs, ours):
            return None
        changes.append(replacing(ours, theirs))
    elif not changed_seats(ours, theirs):
        filled_in = structs.replace(
            theirs.setup, rules=ours.setup.rules, guessed=ours.setup.guessed, started=ours.setup.started
        )
        if filled_in != ours.setup:
            changes.append(Edit(0, setup=filled_in, ended=ours.log.ended))
    if ours.log.counted and not theirs.log.counted and not ours.log.recounted:
        changes.append(Count(False))
    return changes


def not_taken(ours: Match, theirs: Match) -> Iterator[str]:
    """Yield the names of the parts where ours stays though theirs differs, ignoring our former names."""
    taken = as_ours(ours, theirs).setup
    for seat, (here, there) in enumerate(zip(taken.players, theirs.players, strict=True)):
        if here != there and there not in UNNAMED and not _has_had(ours, there):
            yield f"players{seat ^ changed_seats(ours, theirs)}"
    if ours.log.counted != theirs.log.counted and (theirs.log.counted or ours.log.recounted):
        yield "counts"
    place, other = taken.contest, theirs.setup.contest
    if place and other and place.number == 1 and place.matches != other.matches:
        yield "contest"


def replacing(ours: Match, theirs: Match) -> Edit:
    """Return a single edit that turns our version into theirs, so that one Undo takes it back."""
    kept = in_common(ours.entries, theirs.entries)
    setup = None if theirs.setup == ours.setup else theirs.setup
    return Edit(kept, len(ours.entries) - kept, tuple(theirs.log.entries[kept:]), setup, theirs.log.ended)


def differences(ours: Match, theirs: Match) -> list[str]:
    """Describe how their version differs from ours, for a player who must choose between them."""
    found = [f"{theirs.players[0]} goes first."] if changed_seats(ours, theirs) else []
    if ours.state.rules != theirs.state.rules:
        found.append("It is played by other rules or figures.")
    number = in_common(ours.entries, theirs.entries) + 1
    if number <= max(len(ours.entries), len(theirs.entries)):
        there, here = (
            f"“{match.describe(number).long}”" if number <= len(match.entries) else "nothing"
            for match in (theirs, ours)
        )
        found.append(f"They part at entry {number}: it has {there} where yours has {here}.")
    return found
