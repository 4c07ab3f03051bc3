"""What importing another book's version of a match does to ours."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from companion.games.values import Players
from companion.games.words import date_words
from companion.matches.agreement import Setup
from companion.matches.log import Change, Count, Edit, Inherit
from companion.matches.match import Match
from companion.matches.names import fold_name
from companion.matches.order import other_first
from companion.transfer import ancestry, merging
from companion.transfer.ancestry import BY_SEAT, COUNTS, OF_PLAY, ORDER, PLAY, WHOLE, Parts


class Outcome(NamedTuple):
    changes: list[Change]
    is_apart: bool  # the play really differs
    differences: list[str]  # in words, where ours stays

    def __bool__(self) -> bool:
        return any(self)


def weigh(ours: Match, theirs: Match) -> Outcome:
    """Work out what importing `theirs` would do to `ours`, which must come from `with_ancestry`."""
    if pair := _Pair.of(ours, theirs):
        return _by_ancestry(ours, theirs, pair)
    changes = merging.catching_up(ours, merging.as_ours(ours, theirs))
    setup = other_first(theirs.setup) if merging.changed_seats(ours, theirs) else theirs.setup
    return Outcome(changes or [], changes is None, [*_in_words(ours, setup, merging.not_taken(ours, theirs))])


def is_same_match(ours: Match, theirs: Match, dated: bool) -> bool:
    """Tell whether two matches with one id are the same match, by their contents or their ancestry."""
    if merging.is_same_match(ours, theirs, dated):
        return True
    if not (pair := _Pair.of(ours, theirs)) or not pair.has_one_origin:
        return False
    on_our_date = theirs.after(Edit(0, setup=structs.replace(theirs.setup, started=ours.setup.started)))
    return ancestry.names_in_common(pair.here, pair.there) > 0 or merging.is_same_match(ours, on_our_date)


def is_in_line(ours: Match, theirs: Match) -> bool:
    """Tell whether either version's play descends from the other's."""
    pair = _Pair.of(ours, theirs)
    return PLAY not in pair.sorted().apart if pair else merging.agree(ours, theirs)


def overruling(ours: Match, theirs: Match) -> Inherit:
    """Return the change that marks our version as later than theirs, so that their book will take it."""
    pair = _Pair.side_by_side(ours, theirs)
    for name, part in pair.here.items():
        part.overrule(pair.there[name])
    if pair.is_crossed and ancestry.swaps(pair.here) == ancestry.swaps(pair.there):
        pair.here[ORDER].given_up["swap"] += 1
    return Inherit(ancestry.written(pair.here))


class _Sorted(NamedTuple):
    later: set[str]  # the parts to take from the file
    apart: set[str]


class _Pair(NamedTuple):
    """The parts of two versions, and the file's set-up, all with the players in our order."""

    here: Parts
    there: Parts
    setup: Setup
    is_crossed: bool
    has_one_origin: bool  # a rematch that was begun in two books has one id, but two origins

    @classmethod
    def side_by_side(cls, ours: Match, theirs: Match) -> "_Pair":
        here, there = ancestry.parts_of(ours.log), ancestry.parts_of(theirs.log)
        has_one_origin = not here["started"].ever.isdisjoint(there["started"].ever)
        if ancestry.have_changed_seats(here, there):
            return cls(here, ancestry.crossed(there), other_first(theirs.setup), True, has_one_origin)
        return cls(here, there, theirs.setup, False, has_one_origin)

    @classmethod
    def of(cls, ours: Match, theirs: Match) -> "_Pair | None":
        """Pair two versions. Return None unless theirs has an ancestry and they share a start or play."""
        if theirs.log.ancestry is None or ours.game is not theirs.game:
            return None
        pair = cls.side_by_side(ours, theirs)
        if pair.has_one_origin:
            return pair
        if PLAY in pair.sorted().apart:
            return None
        # Each book began the match itself. Prefer the start of a version with play, then a corrected start.
        here, there = pair.here["started"], pair.there["started"]
        our_claim = bool(ours.entries), bool(here.given_up)
        their_claim = bool(theirs.entries), bool(there.given_up)
        if their_claim > our_claim:
            there.overrule(here)
        elif their_claim < our_claim or not here.given_up:
            pair.there["started"] = here
        return pair

    def sorted(self) -> _Sorted:
        here, there = self.here, self.there
        unlike = {name for name in here if not here[name].is_like(there[name])}
        later = {name for name in unlike if there[name].follows(here[name])}
        apart = {name for name in unlike - later if not here[name].follows(there[name])}
        if self.is_crossed:  # one version's order cannot go with the other's play
            ahead = ancestry.swaps(there) - ancestry.swaps(here)
            if ahead > 0 and PLAY not in unlike - later:
                later |= {ORDER}
            elif ahead >= 0 or PLAY in later | apart:
                later, apart = later - {PLAY}, apart | {PLAY, ORDER}
        return _Sorted(later, apart)


def _by_ancestry(ours: Match, theirs: Match, pair: _Pair) -> Outcome:
    (later, apart), known = pair.sorted(), ancestry.written(pair.here)
    setup = _taking(ours.setup, pair.setup, later)
    if setup.players != ours.players and setup.players != pair.setup.players and _are_alike(setup.players):
        names = later & {"players0", "players1"}
        later, apart, setup = later - names, apart | names, structs.replace(setup, players=ours.players)
    changes: list[Change] = []
    if later - {COUNTS}:
        played = theirs if PLAY in later else ours
        setup = other_first(setup) if ORDER in later else setup
        changes.append(merging.replacing(ours, played.after(Edit(0, setup=setup))))
    if COUNTS in later:
        changes.append(Count(theirs.log.counted))
    for name in pair.here.keys() - apart:
        pair.here[name].learn(pair.there[name])
    learnt = ancestry.written(ancestry.crossed(pair.here) if ORDER in later else pair.here)
    if changes or learnt != known:
        changes.append(Inherit(learnt))
    return Outcome(changes, PLAY in apart, [*_in_words(ours, pair.setup, sorted(apart - {PLAY, ORDER}))])


def _are_alike(players: Players) -> bool:
    return fold_name(players[0]) == fold_name(players[1])


def _taking(ours: Setup, theirs: Setup, parts: set[str]) -> Setup:
    names = [name for name in WHOLE if name in parts] + [*OF_PLAY] * (PLAY in parts)
    taken = {name: getattr(theirs, name) for name in names}
    for name in BY_SEAT:
        taken[name] = tuple(
            getattr(theirs if f"{name}{seat}" in parts else ours, name)[seat] for seat in (0, 1)
        )
    return structs.replace(ours, **taken)


def named(match: Match) -> str:
    return f"{' v '.join(match.players)} of {date_words(match.setup.started)}"


def _in_words(ours: Match, theirs: Setup, parts: Iterable[str]) -> Iterator[str]:
    """Yield a sentence for each of these parts that stays as ours. `theirs` must be in our seat order."""
    match, place, other = named(ours), ours.setup.contest, theirs.contest
    for part in parts:
        if part[:-1] in BY_SEAT:
            seat = int(part[-1])
            here, there = ours.players[seat], theirs.players[seat]
            if part[:-1] == "players":
                yield f"The file calls {here} {there}; to do so here, rename them on their page."
            else:
                batters = ", ".join(filter(None, theirs.teams[seat])) or "numbered"
                yield f"In {match}, {here}’s batters stay as they are here. The file’s are {batters}."
        elif part == COUNTS and not ours.log.counted:
            yield f"{match} counts in the file, but is still marked here as not counting."
        elif part == COUNTS:
            yield f"{match} does not count in the file, but still does here."
        elif part == "started":
            when = theirs.started
            yield f"{match} keeps its date here. The file’s is {date_words(when)}, {when:%H:%M}."
        elif part != "contest":
            yield f"{match} keeps its “{part}” here. The file’s differs."
        elif place and other and place.matches != other.matches:
            there = f"{other.matches} matches in the file"
            yield f"The contest {match} has {there}, and keeps {place.matches} here."
        elif place and other and place.name != other.name:
            yield f"The contest {match} keeps its name here. The file’s is {other.name or 'blank'}."
