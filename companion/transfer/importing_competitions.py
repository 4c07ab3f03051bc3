"""Two copies of a competition merge by taking every step of both."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from companion import limits
from companion.competitions import steps, words
from companion.competitions.competition import Competition
from companion.competitions.roster import Roster
from companion.competitions.steps import Step, StoredCompetition
from companion.competitions.storage import Competitions
from companion.competitions.terms import Terms
from companion.store import Store
from companion.transfer import importing_deletions as deletions
from companion.transfer.import_report import CARRIED_ON, Report
from companion.transfer.set_aside import COPY, digest, stem


def take_in(
    store: Store, theirs: StoredCompetition, is_whole: bool, moved: Mapping[str, str], report: Report
) -> StoredCompetition | None:
    """Merge a file's competition into ours, and return ours if it gained anything.

    `moved` has the new ids of the file's matches. Unless `is_whole`, `theirs` has only the steps that one
    match needs, and is ignored if we lack the competition.
    """
    storage, (terms, ours) = Competitions(store), _place_for(store, theirs.terms)
    if not (ours or is_whole):
        return None
    theirs = StoredCompetition(terms, [_following(step, moved) for step in theirs.steps])
    known = {step.id for step in ours.steps} if ours else set()
    news, title = [step for step in theirs.steps if step.id not in known], Roster(ours or theirs).title
    if news and len(known) + len(news) > limits.STEPS_IN_COMPETITION:
        most = f"{limits.STEPS_IN_COMPETITION:,} changes"
        report.notes.append(
            f"Left {title} as it is here, since with the file’s it would have more than {most}."
        )
        return None
    if stays_deleted := deletions.competition_stays_deleted(store, theirs, ours):
        report.notes.append(deletions.LEFT_DELETED.format(title))
    elif not ours:
        report.notes.append(f"Added the competition {title}.")
    elif storage.is_deleted(terms.id):
        report.notes.append(deletions.BROUGHT_BACK.format(title))
    elif news:
        report.notes.append(f"{CARRIED_ON} {title}.")
    if news or not ours:
        storage.add(terms)
        storage.add_steps(terms.id, news)
    storage.set_deleted(terms.id, stays_deleted)
    return storage.stored(terms.id) if news or not ours else None


def renamed_entrants(stored: StoredCompetition) -> list[tuple[str, str]]:
    """Return each name that an entrant once had, paired with their present one."""
    roster = Roster(stored)
    return [(old, roster.names[player]) for player, names in roster.former.items() for old in sorted(names)]


def as_they_stand(store: Store, all_stored: list[StoredCompetition]) -> list[Competition]:
    """Return this book's copies of a file's competitions, worked out as they now stand."""
    found = (Competitions(store).get(_place_for(store, stored.terms)[0].id) for stored in all_stored)
    return [*filter(None, found)]


def results_lost(store: Store, before: list[Competition]) -> Iterator[str]:
    """Yield a note for each result that merging the two books' steps has upset since `before`."""
    for was in before:
        now = Competitions(store).even_if_deleted(was.id) or was
        known = {summary.id for summary in was.uncounted}
        for match in now.uncounted:
            if match.id not in known and match.status == "finished" and match.counts:
                why = words.why_uncounted(now, match)
                yield f"In {now.name}, “{match.verdict}” ({' v '.join(match.players)}) does not count. {why}."
        if len(now.doubts) > len(was.doubts):
            yield f"In {now.name}, somebody who no longer went through has played on. See its page."
        winners = {(each.stage, each.winner, *sorted(each.pair or ())) for each in now.settled}
        for each in was.settled:
            if not each.match and (each.stage, each.winner, *sorted(each.pair or ())) not in winners:
                yield f"In {now.name}, the walkover in {words.versus(was, each)} no longer stands."


def _place_for(store: Store, terms: Terms) -> tuple[Terms, StoredCompetition | None]:
    """Return the terms under their id here, and our copy if any. An id used by other terms is replaced."""
    copy = f"{stem(terms.id)}{COPY}{digest(structs.replace(terms, id=''))}"
    choices = (terms.id, terms.id.partition(COPY)[0], copy)
    places = [(structs.replace(terms, id=choice), Competitions(store).stored(choice)) for choice in choices]
    same = [(wanted, ours) for wanted, ours in places if ours and ours.terms == wanted]
    free = [(wanted, ours) for wanted, ours in places if not ours]
    return (same or free or places)[0]


def _following(step: Step, moved: Mapping[str, str]) -> Step:
    act = step.act
    if isinstance(act, steps.Play):
        act = structs.replace(act, match=moved.get(act.match, act.match))
    elif isinstance(act, steps.Remove | steps.NoResult):
        act = structs.replace(act, matches=tuple(moved.get(match, match) for match in act.matches))
    return structs.replace(step, act=act)
