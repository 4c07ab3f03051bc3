"""Renamings between two books. One crosses over where the books are seen to mean the same player."""

import time
from collections.abc import Iterable, Iterator, Sequence

from companion.actions import players
from companion.book.competitions.roll import Roll
from companion.book.competitions.steps import Story
from companion.errors import Refusal
from companion.games.values import with_item
from companion.matches import merging, weighing
from companion.matches.match import Match
from companion.matches.names import UNNAMED, fold_name
from companion.matches.summary import Summary
from companion.store import Store
from companion.store.renames import Renaming


class Names:
    def __init__(self, store: Store, theirs: Sequence[Renaming] = (), undone: Sequence[str] = ()) -> None:
        self._store, self._theirs, self._undone = store, theirs, undone
        self._pairs: set[tuple[str, str]] = set()  # one player's name here, and in the file
        self._later: list[tuple[str, str, str]] = []  # a match, a name in it, and the file's later one
        self._heard = {*(renaming.id for renaming in theirs), *undone}
        self._meant: list[Renaming] = []  # of ours, for the file's players
        self._taken_back: list[Renaming] = []  # the reverse of those of theirs that this book has undone
        self._had: set[str] = set()  # the ids of theirs whose new name was a player's here already

    def see_match(self, ours: Match, theirs: Match) -> None:
        step = -1 if merging.changed_seats(ours, theirs) else 1
        self._pairs.update(
            zip(map(fold_name, ours.players[::step]), map(fold_name, theirs.players), strict=True)
        )
        if self._theirs and ours.players != theirs.players:
            for old, new in weighing.later_names(ours, theirs).items():
                self._later.append((ours.id, fold_name(old), fold_name(new)))

    def see_competition(self, ours: Story, theirs: Story) -> None:
        here, there = Roll(ours).names, Roll(theirs).names
        self._pairs |= {(fold_name(here[player]), fold_name(there[player])) for player in here.keys() & there}

    def take_in(self) -> Iterator[str]:
        """Once every match and competition is seen. Says what was done."""
        self._meant = _seen_in(self._unheard(), {(there, here) for here, there in self._pairs})
        undone = self._store.renames.undone()
        self._taken_back = [
            each._replace(id=f"{each.id}-back", old=each.new, new=each.old)
            for each in reversed(self._theirs)
            if each.id in undone and not (each.merged or players.known_as(self._store, each.new))
        ]
        yield from self._undo()
        yield from map(self._carry_out, _seen_in(self._news(), self._pairs))
        self._had = {renaming.id for renaming in self._news() if self._store.summaries.player(renaming.new)}

    def note_the_rest(self) -> Iterator[str]:
        """Once the matches are in. A book that has only a renaming's result must know it for later files."""
        for renaming in self._news():
            if not self._store.summaries.player(renaming.old):
                self._store.renames.add(renaming._replace(merged=renaming.merged or renaming.id in self._had))
            elif (fold_name(renaming.old), fold_name(renaming.new)) in self._pairs:
                yield _kept_apart(renaming)

    def _news(self) -> list[Renaming]:
        known = {*(renaming.id for renaming in self._store.renames.all()), *self._store.renames.undone()}
        return [*{renaming.id: renaming for renaming in self._theirs if renaming.id not in known}.values()]

    def _undo(self) -> Iterator[str]:
        renames = self._store.renames
        for renaming in reversed(renames.all()):
            if renaming.id in self._undone:
                try:
                    if players.undo(self._store, renaming.new, renaming.id):
                        old, new = fold_name(renaming.old), fold_name(renaming.new)
                        self._pairs |= {(old, there) for here, there in self._pairs if here == new != there}
                        yield f"{renaming.old} has their own name again, as in the file."
                except Refusal as why:
                    yield f"The file has undone renaming {renaming.old} to {renaming.new}. Not here: {why}"
        if news := set(self._undone) - {*renames.undone(), *(renaming.id for renaming in renames.all())}:
            renames.note_undone(news)

    def _carry_out(self, renaming: Renaming) -> str:
        try:
            players.check_not_met(self._store, renaming.old, renaming.new)
        except Refusal as why:
            return f"The file has renamed {renaming.old} to {renaming.new}. Not here: {why}"
        merged = renaming.merged or bool(self._store.summaries.player(renaming.new))
        # Where the file has corrected the name to somebody else's, renaming it would look like a clash.
        name, news = fold_name(renaming.old), self._news()
        corrected = {match for match, old, new in self._later if old == name and new != _leads_to(old, news)}
        players.carry_out(self._store, renaming._replace(merged=merged, at=time.time()), but_for=corrected)
        return f"{renaming.old} is now {renaming.new}, as in the file."

    def _unheard(self) -> list[Renaming]:
        """In a book that knows of a renaming, the old name is somebody else's."""
        return [renaming for renaming in self._store.renames.all() if renaming.id not in self._heard]

    def for_entrants(self) -> list[Renaming]:
        """Our renamings that are meant for the file's new entrants."""
        player = self._store.summaries.player
        return [
            each for each in self._unheard() if each in self._meant or (each.merged and not player(each.old))
        ]

    def missed_by(self, summary: Summary) -> list[Renaming]:
        """Our renamings that are meant for a match of the file. Ask before it is added."""
        missed, names = [], summary.players
        for renaming in self._taken_back + self._unheard():
            for seat, name in enumerate(names):
                if self._is_for(renaming, name, names[1 - seat], summary):
                    missed.append(renaming)
                    names = with_item(names, seat, renaming.new)
        return missed

    def kept_apart(self, summary: Summary) -> Iterator[str]:
        """For a match that has been added, and has followed what it missed."""
        for each in self._unheard():
            if fold_name(each.new) != fold_name(each.old) in summary.folded_names and each.old not in UNNAMED:
                yield _kept_apart(each)

    def _is_for(self, renaming: Renaming, name: str, opponent: str, summary: Summary) -> bool:
        if fold_name(name) != fold_name(renaming.old) or name in (renaming.new, *UNNAMED):
            return False
        if renaming in self._meant + self._taken_back:
            return True
        if summary.started.timestamp() > renaming.at and self._store.summaries.player(name):
            return False  # the name is somebody else's by now
        # A rename may have been made to keep ours apart from the other book's player of that name.
        one, other = (self._store.renames.now_called(each) or "" for each in (renaming.new, opponent))
        return renaming.merged or self._store.renames.have_met(one, other)


def _kept_apart(renaming: Renaming) -> str:
    return (
        f"{renaming.old} is kept apart from {renaming.new}, who once had that name. "
        "If they are one player, merge them on their page."
    )


def _seen_in(renamings: Sequence[Renaming], pairs: set[tuple[str, str]]) -> list[Renaming]:
    """Those that lead from a player's first name in a pair to the second, unless that name is also kept."""
    found = []
    for at, renaming in enumerate(renamings):
        old, new = fold_name(renaming.old), fold_name(renaming.new)
        now = {after for before, after in pairs if before == old}
        if now and old not in now and _leads_to(old, renamings[at:]) in now:
            found.append(renaming)
            pairs = {(new if before == old else before, after) for before, after in pairs}
    return found


def _leads_to(name: str, renamings: Iterable[Renaming]) -> str:
    for renaming in renamings:
        if fold_name(renaming.old) == name:
            name = fold_name(renaming.new)
    return name


def behind(renamings: Sequence[Renaming], names: Iterable[str]) -> list[Renaming]:
    """Those that led to any of these names."""
    wanted, found = set(map(fold_name, names)), []
    for renaming in reversed(renamings):
        if fold_name(renaming.new) in wanted:
            wanted.add(fold_name(renaming.old))
            found.append(renaming)
    return found[::-1]
