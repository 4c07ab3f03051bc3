"""Import and export whole collections of matches."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime

from msgspec import DecodeError, json

from companion.actions import taps
from companion.competitions.storage import Competitions
from companion.errors import Refusal
from companion.games.values import Plain
from companion.games.words import count
from companion.matches.match import Match
from companion.store import Store, backups, files
from companion.store.backups import RESTORED
from companion.store.files import Damaged
from companion.store.matches import Broken, NewMatch
from companion.transfer import between_books, competitions_in_file, match_file, rescued_taps, weighing
from companion.transfer.fingerprints import with_ancestry
from companion.transfer.import_report import Report
from companion.transfer.importing import CheckedFile, take_in_all
from companion.transfer.match_ids import MatchIds
from companion.transfer.old_jobs import open_book
from companion.transfer.set_aside import COPY

WAITING_TAPS = b"\0\ncricket-companion waiting taps\n\0"  # follows the database in a file that Rescue saves


def export(store: Store, unreadable: list[str] | None = None) -> Iterator[bytes]:
    """Yield the book as a match file. Add to `unreadable` the ids of matches lost to database damage."""
    unreadable = [] if unreadable is None else unreadable
    matches = _exported(store, store.matches.ids(), unreadable)
    all_stored = [*Competitions(store).newest()][::-1]
    written, more = [*map(competitions_in_file.written, all_stored)], between_books.of_book(store)
    return match_file.write(matches, store.settings.all_figures(), written, unreadable, more)


def export_match(store: Store, match: Match) -> bytes:
    log = with_ancestry(store, match).log
    if store.matches.ids_from(match.id + COPY, 1):  # or it would overrule a match that is not in this file
        log = replace(log, ancestry=None)
    written = match_file.written(match.id, log)
    written |= {"score": match.score, "revision": match.revision}
    return b"".join(match_file.write([written], between_books=between_books.of_match(store, match)))


def _exported(store: Store, match_ids: list[str], unreadable: list[str]) -> Iterator[Plain]:
    """Yield each match for the file, marking broken ones, or an import would refuse the whole file."""
    for match_id in match_ids:
        try:
            yield match_file.written(match_id, with_ancestry(store, store.matches.read(match_id)).log)
        except Broken as broken:
            yield match_file.written(match_id, broken.log, fault=str(broken))
        except Damaged:
            unreadable.append(match_id)


def import_file(
    store: Store, data: bytes, progress: Callable[[Report], None] = lambda report: None
) -> Report:
    report = Report()
    for _ in importing(store, data, report):
        progress(report)
    return report


def importing(store: Store, data: bytes, report: Report, now: datetime | None = None) -> Iterator[None]:
    """Check a file, yielding at each match, then save it in one transaction. `now` dates undated matches."""
    # Rescue saves a database. A server takes none, since anybody at its table may upload.
    rescued: list[taps.Tap] = []
    if store.is_pocket and data.startswith(files.HEADER):
        data, rescued = yield from _as_match_file(store, data, report, now or datetime.now().astimezone())
    restored, file = store.settings.get(RESTORED), match_file.open_file(data)
    ids = MatchIds(store, file.matches)
    report.total, report.copies = len(file.matches), ids.copies
    try:
        all_stored, more = (
            competitions_in_file.read(file.competitions),
            between_books.read(file.between_books),
        )
    except Refusal as why:
        raise Refusal(f"{why} Nothing was imported.") from None
    if file.unreadable:
        lost = count(file.unreadable, "match", "matches")
        report.notes.append(f"The file lacks {lost} that a damaged database could not give up.")
    changed, match_ids = [], set()
    for report.checked, raw in enumerate(file.matches, 1):
        yield
        if unchanged := ids.id_if_unchanged(raw):
            report.last_match, report.already_here = unchanged, report.already_here + 1
            match_ids.add(unchanged)
            continue
        try:
            theirs, ours = ids.find(match_file.read_match(raw, now), raw)
        except Refusal as why:
            fault = match_file.fault(report.checked, raw, why)
            if not isinstance(match_file.marks_of(raw).error, dict):
                raise Refusal(f"{fault} Nothing was imported.") from None
            report.notes.append(f"Left out, since it was already broken when exported: {fault}")
        else:
            report.last_match = theirs.id
            match_ids.add(theirs.id)
            if not ours or store.matches.is_deleted(ours.id) or weighing.weigh(ours, theirs):
                changed.append((theirs.id, json.encode(NewMatch.of(theirs))))  # far smaller than the objects
            else:
                report.already_here += 1
    for ours in ids.seconds:
        report.not_taken[f"{weighing.named(ours)} is two matches here, and the file’s is the second."] = None
    checked = CheckedFile(
        changed_matches=changed,
        match_ids=match_ids,
        moved=ids.moved,
        set_aside=more.set_aside,
        house_rules=file.house_rules,
        competitions=all_stored,
        fixtures=more.fixtures,
        elevens=more.elevens,
        renames=more.renames,
        match_deletions={ids.moved.get(key, key): each for key, each in more.match_deletions.items()},
        competition_deletions=more.competition_deletions,
    )
    with store.database.writing():
        take_in_all(store, report, checked, restored)
        for tap in (tap for tap in rescued if tap.match_id in match_ids):
            rescued_taps.note_as_saved(store, tap.match_id, tap.key)


def _as_match_file(
    store: Store, rescue_file: bytes, report: Report, now: datetime
) -> Generator[None, None, tuple[bytes, list[taps.Tap]]]:
    """Convert a file from Rescue to a match file. Return that, and the waiting taps put into it."""
    database, _, after = rescue_file.partition(WAITING_TAPS)
    try:
        waiting, pieces = json.decode(after or b"[]", type=list[taps.Tap]), []
    except DecodeError:
        raise Refusal("The waiting taps at the end of this file cannot be read.", "Save it again.") from None
    with backups.scratch(store.database.folder) as path:
        path.write_bytes(database)
        try:
            files.check(path)
        except Damaged as why:
            raise Refusal(
                f"This book is damaged ({why.fault}).", "Import an earlier copy or export."
            ) from None
        with closing(open_book(path.parent, pocket=True)) as book:
            left_out = rescued_taps.put_in(book, waiting, now)
            for piece in export(book):
                pieces.append(piece)
                yield
    if left_out:
        labels = " · ".join(tap.label for tap in left_out)
        report.notes.append(f"These waiting taps do not fit their match, and are left out: {labels}.")
    return b"".join(pieces), [tap for tap in waiting if tap not in left_out]
