"""Taking in what a file holds, once all of it has been checked."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from msgspec import json

from companion.actions import contests, importing_competitions, matches, players
from companion.actions.import_report import Report
from companion.book.competitions.steps import Story
from companion.errors import Refusal, Unavailable
from companion.games import GAMES
from companion.games.values import Plain
from companion.matches import merging
from companion.matches.log import Count, Log, Start
from companion.matches.match import Match, replay
from companion.store import Store
from companion.store.backups import RESTORED
from companion.store.matches import Broken, NewMatch

UNFINISHED = "importing"  # the setting that names an import until it ends


def take_in_all(
    store: Store,
    report: Report,
    checked: Iterable[bytes],
    house_rules: Mapping[str, Plain],
    stories: list[Story],
    moved: Mapping[str, str],
    restored: object,
) -> None:
    """`restored` is that setting as it was when the check began."""
    with store.database.writing(), store.copies.importing():
        if store.settings.get(RESTORED) != restored:
            raise Unavailable("A backup was restored meanwhile, so nothing was changed. Try again.")
        report.notes += _save_house_rules(store, house_rules)
        report.notes += importing_competitions.merge(store, stories, moved)
        for new_match in checked:
            take_in(store, new_match, report)
        store.settings.remove(UNFINISHED)


def _save_house_rules(store: Store, house_rules: Mapping[str, Plain]) -> Iterator[str]:
    for game, figures in house_rules.items():
        if not store.settings.figures(game):
            store.settings.put_figures(game, figures)
            yield f"Saved the file’s house rules for {GAMES[game].title}."
        elif store.settings.figures(game) != figures:
            yield f"Kept your house rules for {GAMES[game].title}; the file’s differ."


def take_in(store: Store, new_match: bytes, report: Report) -> None:
    """It is weighed against ours only now, since play has gone on while the file was checked."""
    new = json.decode(new_match, type=NewMatch)
    match_id = new.summary.id
    if store.matches.exists(match_id):
        events = ["brought back"] if matches.bring_back(store, match_id) else []
        with suppress(Broken, Refusal):  # one match that can take no change must not hold up the rest
            theirs = replay(match_id, Log.begin(json.decode(new.start, type=Start)))
            events += _merge(store, store.matches.read(match_id), theirs, was_deleted=bool(events))
        report.already_here += not events
    else:
        _add(store, new, report)
        events = ["copy"] * (match_id in report.copies)
    for event in events:
        report.matches.setdefault(event, []).append(store.matches.summary(match_id))


def _add(store: Store, new: NewMatch, report: Report) -> None:
    missed = players.missed_by(store, new.summary)
    with contests.keeping_terms(store, new.summary.contest, if_amended=True):
        store.matches.add(new)
    report.added += 1
    for renaming in missed:
        note = f"The file’s {renaming.old} is {renaming.new} here."
        if (
            players.follow(store, store.matches.summary(new.summary.id), renaming)
            and note not in report.notes
        ):
            report.notes.append(note)


def _merge(store: Store, ours: Match, theirs: Match, was_deleted: bool) -> list[str]:
    theirs = merging.as_ours(ours, theirs)
    changes = merging.catching_up(ours, theirs)
    if changes is not None:
        for change in changes:
            store.matches.append(ours.id, change)
        return ["stopped counting" if isinstance(change, Count) else "carried on" for change in changes]
    if was_deleted:  # ours was thrown away, so it is the file's that is wanted
        matches.use_version(store, ours, theirs)
        return ["replaced"]
    return ["set aside"] if store.set_aside.keep(ours, theirs) else []
