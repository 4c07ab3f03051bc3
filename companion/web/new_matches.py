"""Beginning a match, and finding the one that follows it."""

from msgspec.structs import replace

from companion import limits
from companion.book.contest import Contest
from companion.errors import Refusal
from companion.games import game_named
from companion.games.game import Game
from companion.games.values import NO_TEAMS, Plain, Players, Teams
from companion.matches.agreement import Setup, new_setup
from companion.matches.contest_place import ContestPlace, first_place
from companion.matches.log import Log, Start
from companion.matches.match import Match, replay
from companion.matches.order import with_players
from companion.store.matches import Broken, NewMatch
from companion.web.elevens import last_elevens
from companion.web.request import now, short_hash, store


def fresh_setup(
    game: Game,
    players: Players,
    rules: Plain,
    contest: ContestPlace | None = None,
    teams: Teams | None = None,
) -> Setup:
    """Starting now, with the players' saved figures and last elevens unless others are given."""
    if teams is None:
        teams = last_elevens(players) if game.has_teams else NO_TEAMS
    return new_setup(game.name, players, store().settings.figures(game.name) | rules, now(), contest, teams)


def begin(match_id: str, setup: Setup) -> None:
    store().matches.add(NewMatch.of(replay(match_id, Log.begin(Start(setup)))))


def unplayed(match_id: str, reuse_until: int) -> str:
    """The first id from this one that is free, or whose match is in play and no later than that revision."""
    matches = store().matches
    while matches.exists(match_id):
        try:
            match = matches.read(match_id)
            if (
                match.status == "playing"
                and match.revision <= reuse_until
                and not matches.is_deleted(match_id)
            ):
                break
        except Broken:
            pass
        match_id = short_hash(match_id)
    return match_id


def contest_of(match: Match) -> Contest | None:
    return store().summaries.contest(match.setup.contest.id) if match.setup.contest else None


def next_players(match: Match, contest: Contest | None) -> Players:
    """In their order for the match that comes next, unless they choose otherwise."""
    if contest and not contest.decided:
        return contest.next_players
    return match.players if match.abandoned or not match.log.counted else (match.players[1], match.players[0])


def next_in_contest(contest_id: str, players: Players | None = None) -> tuple[str, Setup]:
    """The id and set-up of a contest's next match."""
    contest = store().summaries.contest(contest_id)
    if not contest:
        raise Refusal("That contest has no matches left in the book.")
    if not contest.waiting:
        raise Refusal(
            f"{contest.standing}, so it is over." if contest.decided else "Its next match has begun."
        )
    latest, place = store().matches.log(contest.matches[-1].id).setup, contest.next_place()
    match_id = unplayed(short_hash(contest.id, place.number), reuse_until=-1)
    return match_id, _like(latest, players or contest.next_players, place)


def rematch(match: Match, contest: Contest | None, players: Players) -> tuple[str, Setup]:
    """The id and set-up of a rematch, or of the first match of a decided contest played again."""
    match_id = unplayed(_rematch_id(match), reuse_until=limits.CHANGES_TO_MATCH)
    place = contest and first_place(match_id, contest.agreed, contest.name)
    return match_id, replace(_like(match.setup, players, None), contest=place)


def _like(earlier: Setup, players: Players, place: ContestPlace | None) -> Setup:
    """The same terms, but today's saved figures. `place` is for the earlier order of the players."""
    game = game_named(earlier.game)
    rules = {name: value for name, value in earlier.rules.items() if name != game.figures}
    fresh = fresh_setup(game, ("", ""), rules, place, earlier.teams)
    return with_players(replace(fresh, players=earlier.players), players)


def _rematch_id(match: Match) -> str:
    """The same on both phones, so that they land in the same match."""
    return short_hash("again", match.setup.contest.id) if match.setup.contest else short_hash(match.id)


def next_has_begun(match: Match, contest: Contest | None) -> bool:
    if contest and not contest.decided:
        return contest.playing is not None
    return store().summaries.status(_rematch_id(match)) == "playing"
