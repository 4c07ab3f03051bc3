"""The part of a match file that only another book needs: renamings, elevens, deletions and fixtures."""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, json

from companion.actions import importing, importing_names
from companion.actions.elevens import Remembered, all_remembered
from companion.book.competitions.excerpt import for_one_match
from companion.book.competitions.roll import Roll
from companion.errors import Refusal
from companion.exchange import competitions
from companion.games.values import Plain
from companion.matches.contest_place import Id
from companion.matches.match import Match
from companion.matches.names import read_name
from companion.matches.teams import read_teams
from companion.store import Store
from companion.store.renames import Renaming

MOST_RENAMINGS = 10_000


class BetweenBooks(Struct):
    renames: Annotated[list[Renaming], Meta(max_length=MOST_RENAMINGS)] = []
    renames_undone: list[Id] = []
    elevens: dict[str, Remembered] = {}
    deleted: importing.Deletions = {}
    fixtures: Raw = Raw(b"[]")  # the competitions of a file's one match, which an earlier reader must not add


def of_book(store: Store) -> Plain:
    more = {"elevens": all_remembered(store), "deleted": importing.deletions(store)}
    return _written(store, store.renames.all(), more)


def of_match(store: Store, match: Match) -> Plain:
    fixtures, names = [], [*match.players]
    for story in store.competitions.with_match(match.id):
        fixtures.append(competitions.written(for_one_match(story, match.id)))
        names += Roll(story).names.values()
    return _written(store, importing_names.behind(store.renames.all(), names), {"fixtures": fixtures})


def _written(store: Store, renames: list[Renaming], more: Plain) -> Plain:
    whole = {"renames": renames[-MOST_RENAMINGS:], "renames_undone": store.renames.undone(), **more}
    return {key: value for key, value in whole.items() if value}


def read(raw: Raw) -> BetweenBooks:
    try:
        found = json.decode(raw, type=BetweenBooks)
    except msgspec.DecodeError as error:
        raise Refusal(f"The file’s “between_books” cannot be read ({error}).") from None
    if any(not name or read_name(name) != name for each in found.renames for name in (each.old, each.new)):
        raise Refusal("A renaming in the file has a blank name, or one that could not be typed.")
    for player, eleven in found.elevens.items():
        found.elevens[player] = eleven._replace(team=read_teams([eleven.team, ()])[0])
    return found
