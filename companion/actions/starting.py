"""Starting a match: from the set-up form, as a rematch, or as a contest's next."""

from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from companion.actions import elevens
from companion.actions.submission import Repeated, Submission, short_hash
from companion.book.contest import Contest
from companion.games import GAMES
from companion.games.game import Game
from companion.games.values import NO_TEAMS, Plain, Players
from companion.matches.agreement import Setup, new_setup
from companion.matches.contest_place import ContestPlace, first_place
from companion.matches.log import Edit, Log, Start
from companion.matches.match import Match, replay
from companion.matches.names import UNNAMED, fold_name
from companion.matches.order import led_by, with_players
from companion.store import Store
from companion.store.matches import Broken, Missing, NewMatch, Sender

AN_EVENING = timedelta(hours=12)
MATCHES_IN_AN_EVENING = 30  # for one player


def fresh_setup(store: Store, sent: Submission, game: Game, players: Players, rules: Plain) -> Setup:
    """Return the set-up of a match that starts now, with the players' saved figures and last elevens."""
    teams = (elevens.last(store, players[0]), elevens.last(store, players[1])) if game.has_teams else NO_TEAMS
    setup = new_setup(game.name, players, store.settings.figures(game.name) | rules, sent.at, teams=teams)
    return replace(setup, first_on_right=_sits_on_right(store, setup))


def last_pair(store: Store, game: Game) -> Plain:
    """Return who last played this game, as a form's name fields. An unnamed player is left out."""
    last = store.summaries.last_friendly(game.name)
    names = enumerate(last.players if last else ())
    return {f"player{seat}": name for seat, name in names if name not in UNNAMED}


def _sits_on_right(store: Store, setup: Setup) -> bool:
    """Tell whether the first player sits on the right. Two who have met this evening keep their sides."""
    first = setup.players[0]
    for last in store.summaries.newest(player=first, limit=MATCHES_IN_AN_EVENING):
        if {*last.folded_names} == _folded(setup.players) and setup.started - last.started < AN_EVENING:
            return bool(store.matches.log(last.id).setup.sides[last.seat_of(first)])
    return False


def begin(store: Store, match_id: str, setup: Setup) -> str:
    store.matches.add(NewMatch.of(replay(match_id, Log.begin(Start(setup)))))
    return match_id


def start(
    store: Store, sent: Submission, setup: Setup, choices: Plain, named: list[int], another: bool
) -> str:
    """Start a match and return its id. Sent again before any entry, the form amends the same match.

    `choices` are offered at this game's next set-up, and so are the elevens of the seats in `named`.
    """
    with store.database.writing():
        begun = begun_by(store, sent, setup.players)
        if begun and begun.entries and not another:
            raise Repeated("", begun.id)
        begun = begun if begun and not begun.entries else None
        match_id = begun.id if begun else sent.ids(store.matches.exists)[1]
        setup = replace(setup, contest=setup.contest and replace(setup.contest, id=match_id))
        if not begun:
            begin(store, match_id, setup)
        elif (setup := replace(setup, started=begun.setup.started)) != begun.setup:
            store.matches.change(match_id, lambda _: Edit(0, setup=setup), Sender(sent.device))
        store.settings.put(f"choices:{setup.game}", choices)
        for seat in named:
            elevens.remember(store, setup.players[seat], setup.teams[seat])
    return match_id


def begun_by(store: Store, sent: Submission, players: Players) -> Match | None:
    """Return a match in play that this form began for either player, and not one for another table."""
    for match_id in reversed(sent.ids(store.matches.exists)[0]):
        match = _in_play(store, match_id)
        if match and ({*match.players} == {*UNNAMED} or _folded(match.players) & _folded(players)):
            return match
    return None


def _folded(players: Players) -> set[str]:
    return set(map(fold_name, players))


def _in_play(store: Store, match_id: str) -> Match | None:
    with suppress(Missing, Broken):
        return match if (match := store.matches.get(match_id)).status == "playing" else None
    return None


def contest_of(store: Store, match: Match) -> Contest | None:
    return store.summaries.contest(match.setup.contest.id) if match.setup.contest else None


def next_players(match: Match, contest: Contest | None) -> Players:
    """Return the players in their default order for the next match."""
    if contest and not contest.decided:
        return contest.next_players
    return match.players if match.abandoned or not match.log.counted else (match.players[1], match.players[0])


def standing(contest: Contest | None) -> Plain:
    """Return what the form for the next match must remember of the contest, to notice if it is stale."""
    return {"decided": contest.decided} if contest else {}


def play_again(store: Store, sent: Submission, match_id: str, first: str) -> str:
    """Start the contest's next match, or a rematch, and return its id. Both phones get the same one."""
    with store.database.writing():
        match = store.matches.get(match_id)
        contest = contest_of(store, match)
        sent.check(standing(contest), "The standing has changed since that page was drawn.")
        players, goes_on = led_by(first, next_players(match, contest)), contest and not contest.decided
        if contest and goes_on and contest.playing:
            return contest.playing.id
        next_id = _next_id(match, contest)
        while store.matches.exists(next_id) or store.matches.deletions.get(next_id).made:
            if not goes_on and _in_play(store, next_id):
                return next_id
            next_id = short_hash(next_id)
        if contest and goes_on:
            return begin(store, next_id, next_in_contest(store, sent, contest, players))
        place = contest and first_place(next_id, contest.agreed, contest.name)
        return begin(store, next_id, replace(_like(store, sent, match.setup, players, None), contest=place))


def next_has_begun(store: Store, match: Match, contest: Contest | None) -> bool:
    if contest and not contest.decided:
        return contest.playing is not None
    return store.summaries.status(_next_id(match, contest)) == "playing"


def _next_id(match: Match, contest: Contest | None) -> str:
    """Return an id for the next match that is the same on both phones, and in two books."""
    if not contest:
        return short_hash(match.id)
    return short_hash(
        *(("again", contest.id) if contest.decided else (contest.id, contest.next_place().number))
    )


def next_in_contest(store: Store, sent: Submission, contest: Contest, players: Players) -> Setup:
    return _like(store, sent, store.matches.log(contest.matches[-1].id).setup, players, contest.next_place())


def _like(store: Store, sent: Submission, old: Setup, players: Players, place: ContestPlace | None) -> Setup:
    """Return a new set-up on `old`'s terms, with today's saved figures. `place` is in `old`'s seat order."""
    game = GAMES[old.game]
    rules = {name: value for name, value in old.rules.items() if name not in (game.figures, *old.guessed)}
    chosen = store.settings.get(f"choices:{old.game}", {})
    rules |= {name: chosen[name] for name in old.guessed if chosen.get(name)}  # a guess is nobody's choice
    fresh = fresh_setup(store, sent, game, ("", ""), rules)
    return with_players(
        replace(old, rules=fresh.rules, started=fresh.started, contest=place, guessed=()), players
    )
