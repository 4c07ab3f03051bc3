"""Saving a game that was played on paper."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from companion.actions import contests, starting
from companion.actions.submission import Repeated, Submission, short_hash
from companion.book.contest import Contest
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.agreement import Setup
from companion.matches.log import Edit
from companion.matches.match import Match, replay
from companion.matches.names import fold_name
from companion.matches.summary import Summary
from companion.store import Store
from companion.store.matches import NewMatch

Entering = Callable[[Match], Match]  # gives a tally its place, in a contest or a competition


class AlreadyInBook(Repeated):
    """The refusal of a tally that looks like a stored match, as when both players tally one sheet."""


def save(
    store: Store, sent: Submission, match: Match, enter: Entering, another: bool, differs_from: str | None
) -> tuple[str, bool]:
    """Save a tally, and give its id and whether it is new. One form is one game, however often it is sent.

    `differs_from` is the id of a match with the same totals, which the players say is another game.
    If it is None, no such match is looked for.
    """
    with store.database.writing():
        made, free = sent.ids(store.matches.exists)
        saved = [store.matches.read(match_id) for match_id in made if not store.matches.is_deleted(match_id)]
        if same := [earlier.id for earlier in saved if _gist(earlier) == _gist(match)]:
            return same[0], False
        if saved and not another:
            why = f"You saved this tally before, as {saved[-1].headline}."
            raise Repeated(f"{why} Is this a correction, or another game?", saved[-1].id)
        if differs_from is not None:
            check_is_new(store, match, differs_from)
        store.matches.add(NewMatch.of(enter(replace(match, id=free))))
    return free, True


def twins_of(store: Store, match: Match) -> list[Summary]:
    """Return the matches of a tally's day that have its players and totals, whoever went first."""
    totals = dict(zip(map(fold_name, match.players), match.score["totals"], strict=True))
    that_day = store.summaries.on_day(match.setup.game, match.players[0], match.setup.started.date())
    return [one for one in that_day if dict(zip(one.folded_names, one.totals or (), strict=False)) == totals]


def check_is_new(store: Store, match: Match, differs_from: str) -> None:
    if (twins := twins_of(store, match)) and twins[0].id != differs_from:
        why = f"The book already has {twins[0].headline}, at {twins[0].started:%H:%M} that day."
        raise AlreadyInBook(f"{why} Is this the same game?", twins[0].id)


def _gist(match: Match) -> tuple[object, ...]:
    return match.players, match.setup.rules, match.log.entries, f"{match.setup.started:%Y-%m-%d %H:%M}"


def basis(saved: Match) -> Plain:
    """Return what a tally's form must remember of the match that it replaces, to notice if it is stale."""
    return {"replaces": short_hash(saved.setup, saved.entries)}


def in_place_of(earlier: Match, tally: Match, setup: Setup) -> Edit:
    """Replace a match's entries with a tally's. An innings that the tally only repeats keeps its balls."""
    stage, figures = earlier.game.forms.stage, earlier.game.paper.tally.form
    ends = [at for at, (was, now) in enumerate(pairwise(earlier.history), 1) if stage(was) != stage(now)]
    kept, repeated = 0, 0
    for at, state in zip(ends, tally.history[1:-1], strict=False):
        if setup.players == earlier.players and figures(earlier.history[at]) == figures(state):
            kept, repeated = at, repeated + 1
    entries = (*earlier.log.entries[:kept], *tally.log.entries[repeated:])
    if setup == earlier.setup:
        return Edit(kept, len(earlier.entries) - kept, entries[kept:])
    return Edit(0, len(earlier.entries), entries, setup)


def place_in(contest: Contest) -> Plain:
    if contest.decided:
        raise Refusal(f"{contest.standing}, so it is over.")
    return {"number": contest.next_number}


def label(contest: Contest, number: object) -> str:
    return f"{contest.title}, match {number}"


def enter_in_contest(store: Store, sent: Submission, contest_id: str, another: bool, match: Match) -> Match:
    place = place_in(contest := contests.load(store, contest_id))
    if not another:
        now = label(contest, place["number"])
        sent.check(place, f"That match has been entered meanwhile. Save again if this is {now}.")
    if contest.playing:  # the other phone has started it
        raise Repeated("", contest.playing.id)
    setup = starting.next_in_contest(store, sent, contest, match.players)
    return replay(match.id, replace(match.log, setup=structs.replace(setup, started=match.setup.started)))
