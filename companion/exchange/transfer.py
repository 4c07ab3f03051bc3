"""Import and export whole collections of matches."""

from collections.abc import Callable, Iterator
from datetime import datetime

from companion import background
from companion.errors import Refusal
from companion.exchange import competitions, match_file
from companion.exchange.homes import Homes
from companion.exchange.report import Report
from companion.games import GAMES
from companion.games.values import Plain
from companion.games.words import count
from companion.matches import merging
from companion.matches.match import Match
from companion.store import Store
from companion.store.arrivals import Arrival
from companion.store.files import Damaged
from companion.store.matches import Broken

Progress = Callable[[int, int], None]


def export(store: Store, unreadable: list[str] | None = None) -> Iterator[bytes]:
    """`unreadable` gains the ids of any matches that damage to the database leaves out."""
    unreadable = [] if unreadable is None else unreadable
    matches = _exported(store, store.matches.ids(), unreadable)
    return match_file.write(matches, store.settings.all_figures(), competitions.written(store), unreadable)


def _exported(store: Store, match_ids: list[str], unreadable: list[str]) -> Iterator[Plain]:
    """Each is replayed, since a broken one that was not marked would make import refuse the whole file."""
    for match_id in match_ids:
        try:
            yield match_file.written(match_id, store.matches.read(match_id).log)
        except Broken as broken:
            yield match_file.written(match_id, broken.log, fault=str(broken))
        except Damaged:
            unreadable.append(match_id)


def import_file(store: Store, data: bytes, progress: Progress = lambda done, total: None) -> Report:
    steps = importing(store, data, progress)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            report: Report = end.value
            return report


def importing(
    store: Store, data: bytes, progress: Progress, now: datetime | None = None
) -> background.Steps[Report]:
    """All or nothing. `now` is the start of a match that has none."""
    file, homes, report = match_file.open_file(data), Homes(store.matches), Report()
    try:
        stories = competitions.read(file.competitions)
    except Refusal as why:
        raise Refusal(f"{why} Nothing was imported.") from None
    if file.unreadable:
        lost = count(file.unreadable, "match", "matches")
        report.notes.append(f"The file lacks {lost} that a damaged database could not give up.")
    with store.arrivals.backlog.job() as job:
        for number, raw in enumerate(file.matches, 1):
            try:
                theirs, ours = homes.find(match_file.read_match(raw, now), raw)
            except Refusal as why:
                fault = match_file.fault(number, raw, why)
                if not isinstance(match_file.marks_of(raw).error, dict):
                    raise Refusal(f"{fault} Nothing was imported.") from None
                report.notes.append(f"Left out, since it was already broken when exported: {fault}")
            else:
                report.not_taken |= dict.fromkeys(merging.not_taken(ours, theirs) if ours else ())
                if _is_news(store, ours, theirs):
                    job.add(store.arrivals.step(theirs))
                else:
                    report.already_here += 1
            progress(number, len(file.matches))
            yield
        with job.sealing():
            report.notes += _save_house_rules(store, file.house_rules)
            report.notes += competitions.merge(store, stories, homes.moved)
        yield from job.finish()
    store.database.back_up_today()
    _tell(report, job.outcomes, homes.copies, store)
    return report


def _is_news(store: Store, ours: Match | None, theirs: Match) -> bool:
    if not ours or store.matches.is_deleted(ours.id):
        return True
    return merging.catching_up(ours, merging.as_ours(ours, theirs)) != []


def _save_house_rules(store: Store, house_rules: dict[str, Plain]) -> Iterator[str]:
    for game, figures in house_rules.items():
        if not store.settings.figures(game):
            store.settings.put_figures(game, figures)
            yield f"Saved the file’s house rules for {GAMES[game].title}."
        elif store.settings.figures(game) != figures:
            yield f"Kept your house rules for {GAMES[game].title}; the file’s differ."


def _tell(report: Report, arrivals: list[Arrival], copies: set[str], store: Store) -> None:
    for arrival in arrivals:
        report.already_here += not arrival.events
        report.added += "added" in arrival.events
        events = ["copy"] * (arrival.id in copies) if "added" in arrival.events else arrival.events
        for event in events:
            report.matches.setdefault(event, []).append(store.matches.summary(arrival.id))
    for renaming in dict.fromkeys(renaming for arrival in arrivals for renaming in arrival.renamings):
        report.notes.append(f"The file’s {renaming.old} is {renaming.new} here.")
