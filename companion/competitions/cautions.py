"""What the organiser or a table should know, though the competition goes on meanwhile."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.competitions import words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Attempt, Fixture
from companion.competitions.roster import Where
from companion.competitions.terms import repeated


class Caution(NamedTuple):
    words: str
    fixture: Fixture | None = None  # whose name the words follow


def cautions(competition: Competition) -> Iterator[Caution]:
    if twice := repeated(competition.roster.entrants.values()):  # only an import can do this
        yield Caution(f"Two players are called {twice}. Under Organise, undo the change that named one.")
    yield from map(Caution, _about_the_players(competition))
    for fixture in competition.fixtures:
        if fixture.match:
            yield from (Caution(said, fixture) for said in _about(competition, fixture, fixture.match))


def _about_the_players(competition: Competition) -> Iterator[str]:
    roster, names = competition.roster, competition.roster.entrants
    for one, other in roster.merged.items():
        if one in names and other in names:
            yield (
                f"{names[one]} was merged into {names[other]}, whose name is now on the matches of both. "
                f"Each keeps their own results here. To part them, undo the merge on {names[other]}’s page."
            )
    if roster.is_redrawn:
        drawn = {Where.of(fixture.stage, fixture.pair) for fixture in competition.fixtures if fixture.pair}
        for where, winner in roster.awarded.items():
            if winner and where not in drawn and where.players <= names.keys():
                yield f"{names[winner]}’s walkover is no longer in the draw. Undo it under Organise."


def _about(competition: Competition, fixture: Fixture, match: Attempt) -> Iterator[str]:
    if any(other.is_result and (other.winner or not competition.bracket) for other in fixture.others):
        yield "has two results. The one begun first counts: take it out, and the other does."
    if match.is_misnamed:
        named, drawn = " v ".join(match.summary.players), words.versus(competition, fixture)
        yield f"now says {named}, and still counts as {drawn}. If that is wrong, take its match out."
    if competition.tie_break and (caution := competition.tie_break.caution(match.summary.league_figures)):
        yield caution


def for_the_table(competition: Competition, match_id: str) -> str:
    """Tell a match's players why it does not count. Return "" if it does, or if they are to play again."""
    fixture, match = competition.fixture_of(match_id), competition.summaries.get(match_id)
    counting = fixture and fixture.match and fixture.match.summary
    if not match or counting is match or (fixture and match.status != "playing" and fixture.is_open):
        return ""
    may_yet = fixture and match.status == "playing" and fixture.state not in ("played", "struck out")
    unless = ", unless you finish it" if may_yet else ""
    why = words.why_uncounted(competition, match)
    return f"This match no longer counts in {competition.name}{unless}. {why}."
