"""Starting a competition, playing its fixtures, and the organiser's changes."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from companion.actions import starting
from companion.actions.submission import Repeated, Submission, short_hash
from companion.competitions import cautions, organiser, words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.competitions.roster import Roster
from companion.competitions.steps import Act, Pair, Play, Put
from companion.competitions.storage import Competitions
from companion.competitions.terms import Terms
from companion.games.values import Plain
from companion.matches.agreement import Setup
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Missing, new_id


def load(store: Store, competition_id: str) -> Competition:
    if competition := Competitions(store).get(competition_id):
        return competition
    raise Missing


class Place(NamedTuple):
    competition: Competition
    fixture: Fixture | None  # None once the match counts for none


def place_of(store: Store, match_id: str) -> Place | None:
    storage = Competitions(store)
    for competition in storage.holding(match_id):
        if match_id in competition.roster.plays and not storage.is_deleted(competition.id):
            return Place(competition, competition.fixture_of(match_id))
    return None


def caution_for(store: Store, match_id: str) -> str:
    """Say why a match that was entered in a competition counts in none, or return ""."""
    found = []
    for competition in Competitions(store).holding(match_id):
        if Competitions(store).is_deleted(competition.id):
            found.append(f"This match no longer counts in {competition.name}, which was deleted.")
        else:
            found.append(cautions.for_the_table(competition, match_id))
    return found[0] if found and all(found) else ""


def start(store: Store, sent: Submission, terms: Terms, another: bool) -> str:
    """Start a competition and return its id. Sent again before any step, the form amends the same one."""
    storage = Competitions(store)
    with store.database.writing():
        made, free = sent.ids(storage.stored)
        if earlier := storage.stored(made[-1]) if made else None:
            amended, roster = replace(terms, id=made[-1], started=earlier.terms.started), Roster(earlier)
            if amended == earlier.terms:
                storage.set_deleted(amended.id, False)
                return amended.id
            if not another and not storage.is_deleted(amended.id):
                is_same_crowd = 2 * sum(bool(roster.called(name)) for name in terms.players) > len(
                    roster.names
                )
                if earlier.steps or not is_same_crowd:
                    raise Repeated(f"This form has already started {roster.title}.", amended.id)
                storage.amend(amended)
                return amended.id
        storage.add(replace(terms, id=free))
    return free


def _play_off_ids(store: Store, league_id: str) -> tuple[list[str], str]:
    """Return the ids that a league's play-offs have used, and the next. Every book finds the same."""
    taken: list[str] = []
    storage = Competitions(store)
    while (
        storage.stored(free := short_hash("play-off", league_id, len(taken)))
        or storage.deletions.get(free).made
    ):
        taken.append(free)
    return taken, free


def play_offs(store: Store, league_id: str) -> list[Competition]:
    """Return a league's play-offs. There is at most one, unless a deleted one has been brought back."""
    return [*filter(None, map(Competitions(store).get, _play_off_ids(store, league_id)[0]))]


def start_play_off(store: Store, league: Competition, terms: Terms) -> str:
    """Start a league's play-off, dated by its last match so that two books agree on the terms."""
    started = max([league.terms.started, *(match.started for match in league.summaries.values())])
    with store.database.writing():
        for earlier in play_offs(store, league.id):
            if earlier.terms == replace(terms, id=earlier.id, started=earlier.terms.started):
                return earlier.id
            raise Repeated(f"{league.name} already has its play-off. Delete that to start again.", earlier.id)
        free = _play_off_ids(store, league.id)[1]
        Competitions(store).add(replace(terms, id=free, started=started))
    return free


def organise(store: Store, sent: Submission, competition_id: str, make: Callable[[Competition], Act]) -> str:
    """Record the organiser's act that `make` returns, and return a message that says what was done."""
    with store.database.writing():
        competition = load(store, competition_id)
        if any(step.id == sent.change_key for step in competition.stored.steps):
            return "That form had already been sent, so nothing more has changed."
        act = make(competition)
        Competitions(store).record(competition.stored, act, sent.change_key)
    put_in = store.summaries.of([act.match]).values() if isinstance(act, Put) else ()
    cautions = "".join(words.other_length(competition, match) for match in put_in)
    return f"{words.act(competition, act)}. {cautions}".strip()


def basis(fixture: Fixture) -> Plain:
    """Return what a form must remember of a fixture, since a correction can give its number to others."""
    return {"fixture": short_hash(fixture.stage, sorted(fixture.pair or ()))}


def fixture_at(competition: Competition, number: int, sent: Submission | None = None) -> Fixture:
    """Return the fixture with this number. Refuse if it has changed since the form `sent` was drawn."""
    if not 1 <= number <= len(competition.fixtures):
        raise Missing
    fixture = competition.fixtures[number - 1]
    if sent:
        now = words.versus(competition, fixture)
        sent.check(
            basis(fixture), f"Fixture {number} has changed since that page was drawn. It is now {now}."
        )
    return fixture


def setup_for(store: Store, sent: Submission, competition: Competition, pair: Pair) -> Setup:
    names = competition.names[pair[0]], competition.names[pair[1]]
    return starting.fresh_setup(store, sent, competition.game, names, competition.terms.rules)


def start_fixture(store: Store, sent: Submission, competition_id: str, number: int, first: str) -> str:
    """Start a fixture's match and return its id. If both phones ask, they get the same match."""
    with store.database.writing():
        competition = load(store, competition_id)
        fixture = fixture_at(competition, number, sent)
        if fixture.match:
            return fixture.match.summary.id
        pair = organiser.order_of_play(competition, fixture, first)
        match_id = starting.begin(store, new_id(), setup_for(store, sent, competition, pair))
        Competitions(store).record(competition.stored, Play(fixture.stage, pair, match_id), new_id())
    return match_id


def enter_tally(store: Store, sent: Submission, competition_id: str, number: int, match: Match) -> Match:
    competition = load(store, competition_id)
    fixture = fixture_at(competition, number, sent)
    pair = organiser.order_of_play(competition, fixture, match.players[0])
    Competitions(store).record(competition.stored, Play(fixture.stage, pair, match.id), new_id())
    return match
