"""A competition in the players' words, for its pages, its chart and its messages."""

from companion.competitions import draws, steps
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.competitions.knockout import Doubt
from companion.competitions.league import FOR_A_TIE, FOR_A_WIN, Row
from companion.competitions.roster import Where
from companion.competitions.terms import Terms
from companion.games.words import count
from companion.matches.summary import Summary


def together(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def about(competition: Competition) -> str:
    terms = competition.terms
    parts = [competition.game.title, f"{terms.format} of {len(competition.roster.entrants)}"]
    return " · ".join(parts + competition.game.leagues.terms(terms.rules))


def standing(competition: Competition) -> str:
    winners = competition.winners
    if len(winners) == len(competition.roster.entrants):
        return "Everyone shares the title"
    if winners:
        return f"{together(winners)} {'share the title' if len(winners) > 1 else 'is the champion'}"
    return progress(competition)


def progress(competition: Competition) -> str:
    drawn, not_played = sum(map(len, competition.rounds.values())), len(competition.not_played)
    played = f"{len(competition.settled):,} of {count(drawn, 'match', 'matches')} played"
    return f"{played}, and {not_played:,} settled as not played" if not_played else played


def plan(terms: Terms) -> str:
    """Say how many matches and rounds a competition with these terms will take."""
    size, matches = len(terms.players), count(terms.matches, "match", "matches")
    if terms.format == "knockout":
        seeds = draws.bracket(size)
        byes = f", with {count(seeds.count(None), 'bye')}" if None in seeds else ""
        return f"{size} players: {matches} in {len(seeds).bit_length() - 1} rounds{byes}."
    rounds = draws.league(size, terms.legs)[-1].round
    return f"{size} players: {matches} in {rounds} rounds, {terms.legs * (size - 1)} each."


def place(row: Row) -> str:
    return f"{row.place}=" if row.is_shared else str(row.place)


def table_key(competition: Competition) -> str:
    assert competition.tie_break
    title, short, meaning = competition.tie_break[:3]
    return (
        f"House rules: a win is {FOR_A_WIN} points and a tie {FOR_A_TIE}. "
        f"Equal points are split by {title.lower()} ({short}): {meaning}."
    )


def sides(competition: Competition, fixture: Fixture) -> list[str]:
    return [
        competition.names[player] if player else f"Winner of {feeder and feeder.number}"
        for player, feeder in zip(fixture.players, fixture.feeders, strict=True)
    ]


def versus(competition: Competition, fixture: Fixture) -> str:
    return " v ".join(sides(competition, fixture))


def label(competition: Competition, fixture: Fixture) -> str:
    """Name a fixture by its round and number, such as "Semi-final, fixture 5"."""
    return f"{competition.round_name(fixture.round).removesuffix('s')}, fixture {fixture.number}"


def scores(competition: Competition, fixture: Fixture) -> list[str]:
    """Return each side's score in a fixture, short enough for a box."""
    match = fixture.match and fixture.match.summary
    if not match or not match.totals:
        if fixture.no_result:
            return ["–", "–"]
        return ["w/o" if player and player == fixture.winner else "" for player in fixture.players]
    return [*map(competition.game.leagues.short_score, match.league_figures)]


def resting(competition: Competition, round: int) -> str:
    names = [competition.names[player] for player in competition.sitting_out(round)]
    if competition.bracket and names:
        return f"{'Byes' if len(names) > 1 else 'A bye'} for {together(names)}"
    return f"{names[0]} sits out" if len(names) == 1 else ""


def outcome(competition: Competition, fixture: Fixture) -> str:
    """Say how a fixture ended, or why it is waiting or is to be played again."""
    if fixture.state == "played" and fixture.match:
        return fixture.match.summary.verdict
    if fixture.winner:
        return f"Walkover to {competition.names[fixture.winner]}"
    if fixture.no_result:
        return fixture.state.capitalize()
    if fixture.state == "held":
        return "Waiting for the organiser’s choice"
    if fixture.state == "ready" and fixture.others:
        return f"{why_uncounted(competition, fixture.others[-1].summary)}: play it again"
    return ""


def why_uncounted(competition: Competition, match: Summary) -> str:
    roster = competition.roster
    if match.id not in roster.plays:
        was = roster.removed.get(match.id)
        is_called_off = was and roster.awarded.get(Where.of(was.stage, was.players), "") is None
        return "Its fixture was settled as not played" if is_called_off else "Taken out"
    if struck := [player for player in roster.plays[match.id].players if player in roster.struck]:
        return f"{roster.names[struck[0]]} was struck out"
    if match.status in ("abandoned", "broken"):
        return match.verdict
    if not match.counted:
        return "Marked as not counting"
    if competition.bracket and match.status == "finished" and match.winner is None:
        return "Tied"
    fixture = competition.fixture_of(match.id)
    if not fixture:
        what = "the draw has" if roster.is_redrawn else "its players have"
        return f"In no fixture, since {what} changed"
    if fixture.no_result:
        return f"Fixture {fixture.number} is settled as not played"
    other = "another match" if fixture.match else f"a walkover to {roster.names.get(fixture.winner or '')}"
    return f"Fixture {fixture.number} has {other}"


def other_length(competition: Competition, match: Summary) -> str:
    """Return a warning if the match is not of the competition's length, and otherwise ""."""
    figures, rules = match.league_figures, competition.terms.rules
    return competition.game.leagues.other_length(figures, rules, competition.name) if figures else ""


def doubt(competition: Competition, found: Doubt) -> str:
    names, feeder = competition.names, found.feeder
    now = f"is now won by {names[feeder.winner]}" if feeder.winner else "no longer has a winner"
    return (
        f"Fixture {feeder.number} ({versus(competition, feeder)}) {now}, but {names[found.player]} "
        f"has already begun fixture {found.fixture.number} ({versus(competition, found.fixture)})."
    )


def after_a_match(competition: Competition, fixture: Fixture | None) -> str:
    """Return any news of the competition for players who have just finished a fixture's match."""
    if competition.doubts:
        return "A correction has upset the bracket. The organiser must choose."
    if competition.winners:
        return standing(competition)
    return outcome(competition, fixture) if fixture and fixture.state == "ready" else ""


def act(competition: Competition, done: steps.Act) -> str:
    def name(player: str) -> str:
        joins = (
            step.act for step in competition.stored.steps if isinstance(step.act, steps.Join)
        )  # undone too
        return competition.names.get(player) or {join.player: join.name for join in joins}.get(player, player)

    match done:
        case steps.Play():
            return f"A match of {' v '.join(map(name, done.players))} was put in"
        case steps.Remove(matches=(only,)) if only in competition.summaries:
            return f"{' v '.join(competition.summaries[only].players)} was taken out"
        case steps.Remove():
            return f"Took out {count(len(done.matches), 'match', 'matches')}"
        case steps.Walkover():
            return f"{name(done.players[0])} has a walkover against {name(done.players[1])}"
        case steps.NoResult(fixtures=((_, players),)):
            return f"{' v '.join(map(name, players))} was settled as not played"
        case steps.NoResult():
            return f"The league was finished, with {len(done.fixtures):,} fixtures not played"
        case steps.Strike():
            return f"{name(done.player)} was struck out"
        case steps.Swap():
            return f"{together([*map(name, done.players)])} swapped seeds"
        case steps.Merge():
            return f"{together([*map(name, done.players)])} were made one player"
        case steps.Join():
            return f"{done.name} joined"
        case steps.Leave():
            return f"{name(done.player)} left"
        case steps.Rename():
            return f"A player was renamed {done.name}"
        case steps.Retitle():
            return f"The competition was renamed {done.name}"
        case steps.Keep():
            return f"{name(done.player)} stays in, despite a correction"
        case steps.Undo():
            (undone,) = (step.act for step in competition.stored.steps if step.id == done.step)
            return f"Undone: {act(competition, undone)}"
