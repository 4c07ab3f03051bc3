"""Beginning a match, and finding the one that follows it."""

from companion.book.contest import Contest
from companion.games.game import Game
from companion.games.values import Plain, Players
from companion.matches.agreement import Setup, new_setup
from companion.matches.contest_place import ContestPlace
from companion.matches.log import Log, Start
from companion.matches.match import Match, replay
from companion.store.matches import Broken, NewMatch
from companion.web.request import now, short_hash, store


def fresh_setup(game: Game, players: Players, rules: Plain, contest: ContestPlace | None = None) -> Setup:
    """Starting now, with the players' saved figures."""
    return new_setup(game.name, players, store().settings.figures(game.name) | rules, now(), contest)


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


def sequel_id(match: Match) -> str:
    """The same on both phones, so that they land in the same next match."""
    return short_hash(match.id)


def next_has_begun(match: Match, contest: Contest | None) -> bool:
    if contest and not contest.decided:
        return contest.playing is not None
    return store().summaries.status(sequel_id(match)) == "playing"
