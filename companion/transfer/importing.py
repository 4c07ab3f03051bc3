"""Taking in what a file holds, once all of it has been checked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import Raw, json

from companion.actions import contests, elevens, players
from companion.competitions.steps import StoredCompetition
from companion.competitions.storage import Competitions
from companion.errors import Refusal, Unavailable
from companion.games import GAMES
from companion.games.values import Plain
from companion.matches.correction import in_common
from companion.matches.log import Log, Start
from companion.matches.match import Match, replay
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.backups import RESTORED
from companion.store.matches import Broken, Missing, NewMatch
from companion.store.renames import Renaming
from companion.transfer import ancestry, deleting, merging, weighing
from companion.transfer import importing_competitions as competitions
from companion.transfer import importing_deletions as deletions
from companion.transfer import importing_names as names
from companion.transfer.fingerprints import (
    Fingerprints,
    delete_with_fingerprints,
    fingerprints_of,
    with_ancestry,
)
from companion.transfer.import_report import Report
from companion.transfer.match_file import read_match
from companion.transfer.set_aside import SetAside

UNFINISHED = "importing"  # the setting that names an import until it ends


class CheckedFile(NamedTuple):
    """What a match file holds, ready to be written. Matches are under their ids in this book."""

    changed_matches: list[tuple[str, bytes]]  # those that differ from ours, each as a NewMatch in JSON
    match_ids: set[str]  # of all of them
    moved: Mapping[str, str]  # the new ids of matches that could not keep theirs
    set_aside: list[Raw]
    house_rules: Mapping[str, Plain]
    competitions: list[StoredCompetition]
    fixtures: list[StoredCompetition]
    elevens: Mapping[str, elevens.Remembered]
    renames: Sequence[Renaming]
    match_deletions: deletions.Deletions
    competition_deletions: deletions.Deletions


def take_in_all(store: Store, report: Report, file: CheckedFile, restored: object) -> None:
    """Save a checked file, unless the RESTORED setting has changed from `restored` since the check."""
    with store.database.writing(), store.export_tracker.importing():
        if store.settings.get(RESTORED) != restored:
            raise Unavailable("A backup was restored meanwhile, so nothing was changed. Try again.")
        is_new_book = not (store.matches.ids_from("", 1) or store.renames.all())
        renamed = [
            (renaming.old, latest)
            for renamings in (file.renames, store.renames.all())
            for renaming, latest in names.with_latest_names(renamings)
        ]
        had_old_name = [(old, new) for old, new in renamed if store.summaries.player(old)]
        standing = competitions.as_they_stand(store, file.competitions + file.fixtures)
        report.notes += _save_house_rules(store, file.house_rules)
        deletions.follow_for_matches(store, file.match_deletions, file.match_ids, report)
        report.notes += deletions.follow_for_competitions(store, file.competition_deletions)
        renamed += _take_in_play(store, report, file)
        report.notes += competitions.results_lost(store, standing)
        for old, new in had_old_name:
            if store.summaries.player(new):
                players.forget_name(store, old, new)
        report.may_be_one = [*dict.fromkeys(names.may_be_one(store, renamed, report.names))]
        if is_new_book:  # the book is moving here, and its renamings can still be undone
            for renaming in {renaming.id: renaming for renaming in file.renames}.values():
                store.renames.add(renaming)
        _take_in_elevens(store, report, file.elevens)
        store.settings.remove(UNFINISHED)


def _take_in_play(store: Store, report: Report, file: CheckedFile) -> list[tuple[str, str]]:
    """Save the file's matches and competitions. Return the old and new names of renamed entrants."""
    new_ids = {match_id for match_id, _ in file.changed_matches if not store.matches.exists(match_id)}
    for match_id, version in file.changed_matches:
        if match_id not in new_ids:
            take_in(store, version, report)
    merges, renamed = names.own_merges(store), []  # only now, since a shared match may have undone one
    for theirs in file.competitions + file.fixtures:
        if stored := competitions.take_in(store, theirs, theirs not in file.fixtures, file.moved, report):
            renamed += competitions.renamed_entrants(stored)
            for merge in merges:
                Competitions(store).rename_in(stored, merge.old, merge.new, merge.id)
    report.names.update(fold_name(new) for _, new in renamed)
    for match_id, version in file.changed_matches:
        if match_id in new_ids:
            take_in(store, version, report, merges)
    for event in ("not deleted", "played on"):  # a deletion has given way to these
        for summary in report.matches.get(event, ()):
            deleting.return_to_fixtures(store, summary.id)
    for event in ("left deleted", "brought back"):  # neither may displace what was entered in its place
        for summary in report.matches.get(event, ()):
            deleting.take_out_of_fixtures(store, summary.id, if_replaced=True)
    for other in map(read_match, file.set_aside):
        other = replace(other, id=file.moved.get(other.id, other.id))
        _set_aside(store, report, other, is_new=other.id in new_ids)
    return renamed


def _set_aside(store: Store, report: Report, version: Match, is_new: bool) -> None:
    """Set aside a version that the file has set aside, unless our match has already had its play."""
    with suppress(Missing, Broken):
        ours = store.matches.get(version.id)
        is_past = not is_new and Fingerprints.of(version.log).play & fingerprints_of(store, ours.id).all
        if is_past or ours.game is not version.game:
            return
        version = merging.as_ours(ours, version)
        if not merging.covers(ours, version) and SetAside(store).keep(ours, version):
            report.tell("has another", store.matches.summary(ours.id))


def _take_in_elevens(store: Store, report: Report, theirs: Mapping[str, elevens.Remembered]) -> None:
    for player, eleven in theirs.items():
        if not elevens.take_in(store, player, eleven):
            name = store.summaries.player(player) or player
            report.not_taken[f"Kept the eleven that is remembered for {name}; the file’s differs."] = None


def _save_house_rules(store: Store, house_rules: Mapping[str, Plain]) -> Iterator[str]:
    for game, figures in house_rules.items():
        if not store.settings.figures(game):
            store.settings.put_figures(game, figures)
            yield f"Saved the file’s house rules for {GAMES[game].title}."
        elif store.settings.figures(game) != figures:
            yield f"Kept your house rules for {GAMES[game].title}; the file’s differ."


def take_in(store: Store, new_match: bytes, report: Report, merges: Iterable[Renaming] = ()) -> None:
    """Add one match, or merge it into ours. They are compared afresh, as play goes on during the check."""
    new = json.decode(new_match, type=NewMatch)
    match_id, matches = new.summary.id, store.matches
    deletion = matches.deletions.get(match_id)
    was_deleted = matches.is_deleted(match_id) if matches.exists(match_id) else deletion.is_deleted
    events = ["played on"] * was_deleted
    if was_deleted and deletions.stays_deleted(store, match_id, _log_of(new)):
        matches.add(new)  # if we have only heard of it, so that it can be brought back
        delete_with_fingerprints(store, match_id)
        events = ["left deleted"]
    elif matches.exists(match_id):
        with contests.keeping_terms(store, matches.summary(match_id).contest if was_deleted else None):
            matches.undelete(match_id)
        with suppress(Broken, Refusal):  # one match that can take no change must not hold up the rest
            events += _merge(store, replay(match_id, _log_of(new)), report, was_deleted)
        report.already_here += not events
    else:
        with contests.keeping_terms(store, new.summary.contest, if_amended=True):
            matches.add(new)
        matches.deletions.put(match_id, deletion.brought_back())
        report.added += 1
        report.names.update(new.summary.folded_names)
        events += ["copy"] * (match_id in report.copies)
    for merge in merges:
        if fold_name(merge.old) in new.summary.folded_names and players.follow(
            store, matches.summary(match_id), merge
        ):
            report.notes.append(f"The file’s {merge.old} is {merge.new} here.")
    for event in dict.fromkeys(events):
        report.tell(event, matches.summary(match_id))


def _log_of(new: NewMatch) -> Log:
    return Log.begin(json.decode(new.start, type=Start))


def _merge(store: Store, theirs: Match, report: Report, was_deleted: bool) -> list[str]:
    before = with_ancestry(store, store.matches.read(theirs.id))
    outcome = weighing.weigh(before, theirs)
    if was_deleted and outcome.is_apart:  # our play was thrown away, so the file's takes its place
        store.matches.append(before.id, merging.replacing(before, merging.as_ours(before, theirs)))
        return _merge(store, theirs, report, was_deleted=False)
    for change in outcome.changes:
        store.matches.append(before.id, change)
    ours = with_ancestry(store, store.matches.read(theirs.id)) if outcome.changes else before
    events, version = [] if was_deleted else _what_changed(before, ours), merging.as_ours(ours, theirs)
    report.names.update({*map(fold_name, before.players)} ^ {*map(fold_name, ours.players)})
    has_more = not merging.covers(ours, version)
    report.not_taken |= dict.fromkeys(outcome.differences)
    if outcome.is_apart and has_more and SetAside(store).keep(ours, version):
        events.append("set aside")
    elif outcome.is_apart:
        why = "has another version in the file, which is set aside already"
        why = why if has_more else "has play here that the file has undone, and keeps it"
        report.not_taken[f"{weighing.named(ours)} {why}."] = None
    return events


def _what_changed(before: Match, after: Match) -> list[str]:
    events = []
    if (before.setup, before.entries) != (after.setup, after.entries):
        was, now = ancestry.parts_of(before.log), ancestry.parts_of(after.log)
        has_only_grown = all(was[name].line[-1] in now[name].line for name in was if name != ancestry.COUNTS)
        if len(before.entries) > len(after.entries) == in_common(before.entries, after.entries):
            events.append("taken back")
        else:
            events.append("carried on" if has_only_grown or not before.entries else "corrected")
    if before.log.counted != after.log.counted:
        events.append("counts again" if after.log.counted else "stopped counting")
    return events
