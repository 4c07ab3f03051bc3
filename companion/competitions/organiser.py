"""What may be done to a competition now. Each gives the act to store, or refuses with the way out."""

from companion import limits
from companion.competitions import steps, words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.competitions.knockout import Doubt
from companion.competitions.roster import Where
from companion.competitions.steps import Pair, Step, StoredCompetition
from companion.competitions.terms import read_title, repeated
from companion.errors import Refusal
from companion.games.words import quoted
from companion.matches.names import fold_name, read_typed_name
from companion.matches.summary import Summary


def order_of_play(competition: Competition, fixture: Fixture, first: str = "") -> Pair:
    """Return a fixture's players, with the one named `first` leading. Refuse if it cannot be played now."""
    title, pair = f"Fixture {fixture.number} ({words.versus(competition, fixture)})", fixture.pair
    if not pair:
        raise Refusal(f"{title} is not ready: the round before it has to be won first.")
    if fixture.state == "held":
        raise Refusal(f"{title} is not ready: a correction changed an earlier round.", "Settle that first.")
    if fixture.state == "walkover":
        raise Refusal(f"{title} was a walkover.", "Undo that, under Organise, to play it.")
    if fixture.no_result:
        raise Refusal(f"{title} was {fixture.state}.", "Undo that, under Organise, to play it.")
    if fixture.state == "played":
        raise Refusal(f"{title} already has a result.", "Take that match out first.")
    opener = competition.roster.called(first.strip()) if first else pair[0]
    if opener not in pair:
        raise Refusal(f"{title} has nobody called {quoted(first)} to go first.")
    return pair if opener == pair[0] else (pair[1], pair[0])


def fits(competition: Competition, fixture: Fixture, match: Summary) -> bool:
    """Whether a match in the book is between these two, at this game, and free to be put in."""
    return (
        match.game == competition.game.name
        and {fold_name(name) for name in match.players}
        == set(map(fold_name, words.sides(competition, fixture)))
        and (match.status == "playing" or (match.status == "finished" and match.counts))
        and not competition.fixture_of(match.id)
    )


def put_in(competition: Competition, fixture: Fixture, match: Summary) -> steps.Put:
    order_of_play(competition, fixture)
    if taken := competition.fixture_of(match.id):
        raise Refusal(f"That match is already in fixture {taken.number}.")
    if not fits(competition, fixture, match):
        wanted = (
            f"a match of {competition.game.title} between {words.together(words.sides(competition, fixture))}"
        )
        raise Refusal(f"Fixture {fixture.number} needs {wanted} that counts.")
    return steps.Put(fixture.stage, order_of_play(competition, fixture, match.players[0]), match.id)


def take_out(competition: Competition, match_id: str) -> steps.Remove:
    if match_id not in competition.roster.plays:
        raise Refusal(f"That match is not in {competition.name} now.")
    return steps.Remove((match_id,))


def taken_out_by_deletion(competition: Competition, match_id: str) -> Step | None:
    """Return the step by which deleting the match took it out of its fixture, if that is why it is out."""
    taking_out = [step for step in competition.roster.steps if step.act == steps.Remove((match_id,))]
    is_out = taking_out and match_id in competition.roster.removed
    return taking_out[-1] if is_out and taking_out[-1].id.startswith(steps.BY_DELETION) else None


def has_another_result(competition: Competition, match_id: str) -> bool:
    """Whether the fixture that this match is in, or was taken out of, has another result or a walkover."""
    roster = competition.roster
    play = (roster.removed | roster.plays)[match_id]
    tried = competition.attempts.get(where := Where.of(play.stage, play.players), [])
    results = (each for each in tried if each.is_result and (each.winner or not competition.bracket))
    return any(each.summary.id != match_id for each in results) or bool(roster.awarded.get(where))


def walkover(competition: Competition, fixture: Fixture, winner: str) -> steps.Walkover:
    if not winner:
        raise Refusal("Choose who gets the walkover.")
    return steps.Walkover(fixture.stage, order_of_play(competition, fixture, winner))


def not_played(competition: Competition, fixture: Fixture) -> steps.NoResult:
    act = _no_result(competition, [fixture], [fixture])
    order_of_play(competition, fixture)
    return act


def finish(competition: Competition) -> steps.NoResult:
    """Settle a league's open fixtures as not played, and take out every match that is still in play."""
    left = [fixture for fixture in competition.fixtures if fixture.is_open]
    act = _no_result(competition, left, competition.fixtures)
    if not act.fixtures:
        raise Refusal(f"{competition.name} is finished already.")
    return act


def _no_result(competition: Competition, fixtures: list[Fixture], stopped: list[Fixture]) -> steps.NoResult:
    if competition.bracket:
        raise Refusal("In a knockout somebody must go through.", "Give a walkover instead.")
    tried = (each for fixture in stopped for each in (fixture.match, *fixture.others) if each)
    return steps.NoResult(
        tuple((fixture.stage, fixture.pair) for fixture in fixtures if fixture.pair),
        tuple(each.summary.id for each in tried if each.is_playing),
    )


def _check_draw_is_open(competition: Competition) -> None:
    if not competition.can_be_redrawn:
        raise Refusal("A knockout’s draw is fixed once its first match has begun.")


def swap(competition: Competition, name: str, other: str) -> steps.Swap:
    _check_draw_is_open(competition)
    players = _entry(competition, name), _entry(competition, other)
    if players[0] == players[1]:
        raise Refusal("Choose two different players.")
    return steps.Swap(players)


def strike(competition: Competition, name: str) -> steps.Strike:
    if not competition.roster.can_strike(player := _entry(competition, name)):
        raise Refusal("That would leave only one player.", "Delete the competition instead.")
    return steps.Strike(player, redraw=competition.can_be_redrawn)


def join(competition: Competition, typed: str) -> steps.Join:
    if competition.bracket:
        _check_draw_is_open(competition)
    if not competition.roster.has_room:
        raise Refusal(f"A competition takes at most {limits.MOST_IN_COMPETITION} players.")
    name = _free_name(competition, typed)
    entry = fold_name(name)  # so that one late arrival, added in two books, is one player
    while entry in competition.names:
        entry += "+"
    return steps.Join(entry, name)


def leave(competition: Competition, name: str) -> steps.Leave:
    player = _entry(competition, name)
    if player in competition.roster.left:
        raise Refusal(f"{competition.names[player]} has already left.")
    return steps.Leave(player)


def rename(competition: Competition, name: str, typed: str) -> steps.Rename:
    """Rename an entrant in this competition alone, which is allowed only until they have played."""
    player = _entry(competition, name)
    if player in have_played(competition):
        raise Refusal(f"{name} has matches here.", "Rename them on their own page, so that those change too.")
    return steps.Rename(player, _free_name(competition, typed, but_for=player))


def have_played(competition: Competition) -> set[str]:
    """Return the entrants who have a match here under their present name."""
    named = {fold_name(name) for match in competition.summaries.values() for name in match.players}
    return {player for player, name in competition.names.items() if fold_name(name) in named}


def retitle(typed: str) -> steps.Retitle:
    if not (title := read_title(typed)):
        raise Refusal("Type the competition’s new name.")
    return steps.Retitle(title)


def keep_as_played(competition: Competition, fixture: Fixture, name: str) -> steps.Keep:
    return steps.Keep(fixture.stage, _doubt(competition, fixture, name).player)


def follow_correction(competition: Competition, fixture: Fixture, name: str) -> steps.Remove:
    """Take out the match that a correction put in doubt, and all that followed it in the bracket."""
    doubt = _doubt(competition, fixture, name)
    assert competition.bracket
    onward = competition.bracket.onward(doubt.fixture)
    tried = (each for fixture in onward for each in (fixture.match, *fixture.others) if each)
    return steps.Remove(tuple(each.summary.id for each in tried))


def play_off(competition: Competition) -> list[str]:
    """Return the names of those who could go on from a finished league to a knockout, best first."""
    rows = competition.table if competition.winners else []
    names = [competition.names[row.player] for row in rows if row.player not in competition.roster.left]
    return names if len(names) >= limits.FEWEST_IN_COMPETITION else []


def undoable(competition: Competition) -> list[Step]:
    """Return the steps that the organiser made and can undo, latest first."""
    return [step for step in reversed(competition.roster.steps) if _is_organisers(step)]


def _is_organisers(step: Step) -> bool:
    if isinstance(step.act, steps.Rename):
        return not step.act.everywhere
    is_by_deletion = step.id.startswith(steps.BY_DELETION)
    return type(step.act) not in (steps.Play, steps.Merge, steps.Undo) and not is_by_deletion


def undo(competition: Competition, step_id: str) -> steps.Undo:
    if not any(step.id == step_id for step in undoable(competition)):
        raise Refusal("That change is already undone.")
    others = [step for step in competition.stored.steps if step.id != step_id]
    rest = Competition(StoredCompetition(competition.terms, others), competition.summaries)
    if (twice := repeated(rest.roster.entrants.values())) and not repeated(
        competition.roster.entrants.values()
    ):
        raise Refusal(f"That would leave two players called {quoted(twice)}.", "Rename the other first.")
    if competition.bracket and rest.roster.seeds != competition.roster.seeds:
        begun = (fixture.match.summary.id for fixture in competition.fixtures if fixture.match)
        if not all(map(rest.fixture_of, begun)):
            raise Refusal("That would change the draw under a match that has begun.", "Take it out first.")
    return steps.Undo(step_id)


def _doubt(competition: Competition, fixture: Fixture, name: str) -> Doubt:
    for doubt in competition.doubts:
        if doubt.fixture is fixture and doubt.player == competition.roster.called(name):
            return doubt
    raise Refusal("That has been settled already.")


def _entry(competition: Competition, name: str) -> str:
    if not (player := competition.roster.called(name)):
        raise Refusal(
            f"Nobody called {quoted(name)} is in {competition.name}." if name else "Choose a player."
        )
    if player in competition.roster.struck:
        raise Refusal(f"{competition.names[player]} is struck out.", "Undo that to bring them back.")
    return player


def _free_name(competition: Competition, typed: str, but_for: str | None = None) -> str:
    if not (name := read_typed_name(typed)):
        raise Refusal("Type the player’s name.")
    if (holder := competition.roster.called(name)) and holder != but_for:
        way_out = "For another, add an initial."
        if holder in competition.roster.left + competition.roster.struck:
            way_out = "To bring them back, undo their leaving or striking out."
        raise Refusal(f"{quoted(name)} is already in {competition.name}.", way_out)
    return name
