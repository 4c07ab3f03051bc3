"""Taking in what a file holds, once all of it has been checked."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from companion.actions import contests, elevens, matches, players
from companion.actions import importing_competitions as competitions
from companion.actions.import_report import Report
from companion.actions.importing_names import Names
from companion.book.competitions.steps import Story
from companion.errors import Refusal, Unavailable
from companion.games import GAMES
from companion.games.values import Plain
from companion.matches import ancestry, merging, weighing
from companion.matches.log import Log, Start
from companion.matches.match import Match, replay
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.backups import RESTORED
from companion.store.matches import Broken, NewMatch
from companion.store.set_aside import digest

UNFINISHED = "importing"  # the setting that names an import until it ends
Deletions = dict[str, tuple[float, float]]  # by a digest of its id, when a match was added and when deleted


class Besides(NamedTuple):
    """What a file holds besides its matches."""

    house_rules: Mapping[str, Plain]
    competitions: list[Story]
    fixtures: list[Story]
    elevens: Mapping[str, elevens.Remembered]
    deleted: Deletions
    names: Names
    moved: Mapping[str, str]  # the new ids of matches that could not keep theirs


def take_in_all(
    store: Store, report: Report, checked: Iterable[bytes], rest: Besides, restored: object
) -> None:
    """`restored` is that setting as it was when the check began."""
    with store.database.writing(), store.copies.importing():
        if store.settings.get(RESTORED) != restored:
            raise Unavailable("A backup was restored meanwhile, so nothing was changed. Try again.")
        report.notes += _save_house_rules(store, rest.house_rules)
        _follow_deletions(store, rest.deleted, restored, report)
        before = competitions.entrants(store)
        standing = competitions.as_they_stand(store, rest.competitions + rest.fixtures)
        report.notes += competitions.take_in(store, rest.competitions, rest.fixtures, rest.moved, rest.names)
        report.notes += rest.names.take_in()
        competitions.follow_names(store, before, rest.names)
        for new_match in checked:
            take_in(store, new_match, report, rest.names)
        report.not_taken |= dict.fromkeys(rest.names.note_the_rest())
        report.notes += competitions.follow_organisers_names(store)
        report.notes += competitions.new_names(store, before)
        report.notes += competitions.results_lost(store, standing)
        for player, eleven in rest.elevens.items():
            if not elevens.take_in(store, player, eleven):
                name = store.summaries.player(player) or player
                report.not_taken[f"Kept the eleven that is remembered for {name}; the file’s differs."] = None
        store.settings.remove(UNFINISHED)


def deletions(store: Store) -> Deletions:
    return {digest(each.match): (each.added, each.last) for each in store.matches.lifetimes(deleted=True)}


def _follow_deletions(store: Store, deleted: Deletions, restored: object, report: Report) -> None:
    """Only those that a restore undid are made again. What another book deletes is its own affair."""
    for match_id, added, changed in store.matches.lifetimes(deleted=False) if deleted else ():
        if found := deleted.get(digest(match_id)):
            is_undone = found[0] == added and isinstance(restored, float) and changed <= found[1] <= restored
            report.tell("deleted" if is_undone else "not deleted", store.matches.summary(match_id))
            if is_undone:
                matches.delete(store, match_id)


def _save_house_rules(store: Store, house_rules: Mapping[str, Plain]) -> Iterator[str]:
    for game, figures in house_rules.items():
        if not store.settings.figures(game):
            store.settings.put_figures(game, figures)
            yield f"Saved the file’s house rules for {GAMES[game].title}."
        elif store.settings.figures(game) != figures:
            yield f"Kept your house rules for {GAMES[game].title}; the file’s differ."


def take_in(store: Store, new_match: bytes, report: Report, names: Names) -> None:
    """It is weighed against ours only now, since play has gone on while the file was checked."""
    new = json.decode(new_match, type=NewMatch)
    match_id, missed = new.summary.id, names.missed_by(new.summary)
    if was_here := store.matches.exists(match_id):
        events = ["brought back"] if matches.bring_back(store, match_id) else []
        had = store.matches.summary(match_id).folded_names
        missed = [renaming for renaming in missed if fold_name(renaming.old) not in had]
        with suppress(Broken, Refusal):  # one match that can take no change must not hold up the rest
            theirs = replay(match_id, Log.begin(json.decode(new.start, type=Start)))
            events += _merge(store, theirs, report, was_deleted=bool(events))
        report.already_here += not events
    else:
        with contests.keeping_terms(store, new.summary.contest, if_amended=True):
            store.matches.add(new)
        report.added += 1
        events = ["copy"] * (match_id in report.copies)
    for renaming in missed:
        if players.follow(store, store.matches.summary(match_id), renaming):
            report.notes.append(f"The file’s {renaming.old} is {renaming.new} here.")
    if not was_here:
        report.not_taken |= dict.fromkeys(names.kept_apart(store.matches.summary(match_id)))
    for event in dict.fromkeys(events):
        report.tell(event, store.matches.summary(match_id))


def _merge(store: Store, theirs: Match, report: Report, was_deleted: bool) -> list[str]:
    before = store.matches.traced(store.matches.read(theirs.id))
    outcome = weighing.weigh(before, theirs)
    for change in outcome.changes:
        store.matches.append(before.id, change)
    ours = store.matches.traced(store.matches.read(theirs.id)) if outcome.changes else before
    events, version = _befell(before, ours), merging.as_ours(ours, theirs)
    has_more = not merging.covers(ours, version)
    if was_deleted and has_more:  # ours was thrown away, so it is the file's that is wanted
        matches.use_version(store, ours, version)
        return [*events, "replaced", *_merge(store, theirs, report, was_deleted=False)]
    report.not_taken |= dict.fromkeys(outcome.differences)
    if outcome.is_apart and has_more and store.set_aside.keep(ours, version):
        events.append("set aside")
    elif outcome.is_apart:
        why = "has another version in the file, which is set aside already"
        why = why if has_more else "has play here that the file has undone, and keeps it"
        report.not_taken[f"{weighing.named(ours)} {why}."] = None
    return events


def _befell(before: Match, after: Match) -> list[str]:
    events = []
    if (before.setup, before.entries) != (after.setup, after.entries):
        was, now = ancestry.parts_of(before.log), ancestry.parts_of(after.log)
        has_only_grown = all(was[name].line[-1] in now[name].line for name in was if name != ancestry.COUNTS)
        if len(before.entries) > len(after.entries) == merging.in_common(before.entries, after.entries):
            events.append("taken back")
        else:
            events.append("carried on" if has_only_grown or not before.entries else "corrected")
    if before.log.counted != after.log.counted:
        events.append("counts again" if after.log.counted else "stopped counting")
    return events
