"""The part of a match file that only another book needs. Its form is internal."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct, json

from companion import limits
from companion.actions.elevens import Remembered, all_remembered
from companion.competitions.excerpt import for_one_match
from companion.competitions.steps import StoredCompetition
from companion.competitions.storage import Competitions
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.contest_place import Id
from companion.matches.deletion import Deletion
from companion.matches.match import Match
from companion.matches.names import fold_name, read_name
from companion.matches.teams import read_teams
from companion.store import Store
from companion.store.files import Damaged
from companion.store.matches import Broken
from companion.store.renames import Renaming
from companion.transfer import competitions_in_file, match_file
from companion.transfer.importing_names import with_latest_names
from companion.transfer.set_aside import SetAside

MOST_RENAMINGS = 10_000
T = TypeVar("T")


class _Outline(Struct):
    renames: Raw = Raw(b"[]")
    elevens: Raw = Raw(b"{}")
    fixtures: Raw = Raw(b"[]")  # the competitions of a file's one match
    set_aside: Raw = Raw(b"[]")
    match_deletions: Raw = Raw(b"[]")
    competition_deletions: Raw = Raw(b"[]")


class _WrittenDeletion(Struct):
    id: Id
    deletion: Deletion


class BetweenBooks(NamedTuple):
    renames: list[Renaming]
    elevens: dict[str, Remembered]
    fixtures: list[StoredCompetition]
    set_aside: list[Raw]  # checked, but not kept replayed, which takes a hundred times the memory
    match_deletions: dict[str, Deletion]
    competition_deletions: dict[str, Deletion]


def of_book(store: Store) -> Plain:
    return _without_blanks(
        renames=store.renames.all()[-MOST_RENAMINGS:],
        elevens=all_remembered(store),
        set_aside=[*_set_aside(store)],
        match_deletions=[_WrittenDeletion(*each) for each in store.matches.deletions.all().items()],
        competition_deletions=[
            _WrittenDeletion(*each) for each in Competitions(store).deletions.all().items()
        ],
    )


def _set_aside(store: Store) -> Iterator[Plain]:
    for match_id in reversed(SetAside(store).match_ids()):
        with suppress(Broken, Damaged):
            for version in SetAside(store).of(store.matches.read(match_id)).values():
                yield match_file.written(match_id, version.log)


def of_match(store: Store, match: Match) -> Plain:
    names = {*map(fold_name, match.players)}
    # It may have been entered in place of a deleted one, which would otherwise count beside it.
    rivals = [each.id for each in store.matches.deleted() if {*each.folded_names} == names]
    deletions = (_WrittenDeletion(each, store.matches.deletions.get(each)) for each in (match.id, *rivals))
    renames = [each for each, latest in with_latest_names(store.renames.all()) if fold_name(latest) in names]
    storage = Competitions(store)
    all_stored = (each.stored for each in storage.holding(match.id) if not storage.is_deleted(each.id))
    return _without_blanks(
        renames=renames[:MOST_RENAMINGS][::-1],
        fixtures=[competitions_in_file.written(for_one_match(stored, match.id)) for stored in all_stored],
        match_deletions=[each for each in deletions if each.deletion.made],
    )


def _without_blanks(**parts: object) -> Plain:
    return {key: value for key, value in parts.items() if value}


def read(raw: Raw) -> BetweenBooks:
    try:
        outline = json.decode(raw, type=_Outline)
        renames = _decode(outline.renames, list[Renaming])
        elevens = _decode(outline.elevens, dict[str, Remembered])
        deletions = _deletions(outline.match_deletions), _deletions(outline.competition_deletions)
    except msgspec.DecodeError as error:
        raise Refusal(f"The file’s “between_books” cannot be read ({error}).") from None
    if len(renames) > MOST_RENAMINGS:
        raise Refusal(f"A match file holds at most {MOST_RENAMINGS:,} renamings.")
    if any(not name or read_name(name) != name for each in renames for name in (each.old, each.new)):
        raise Refusal("A renaming in the file has a blank name, or one that could not be typed.")
    for player, eleven in elevens.items():
        elevens[player] = eleven._replace(team=read_teams([eleven.team, ()])[0])
    for version in (set_aside := match_file.listed(outline.set_aside, "set_aside")):
        match_file.read_match(version)
    return BetweenBooks(renames, elevens, competitions_in_file.read(outline.fixtures), set_aside, *deletions)


def _decode(raw: Raw, kind: type[T]) -> T:
    match_file.check_size(raw, "A part of “between_books”", limits.PART_BYTES)
    return json.decode(raw, type=kind)


def _deletions(raw: Raw) -> dict[str, Deletion]:
    written = (_decode(each, _WrittenDeletion) for each in match_file.listed(raw, "deletions"))
    return {each.id: each.deletion for each in written}
