"""The home page, and every way of starting a match."""

import secrets

from flask import Blueprint, render_template

from companion import limits
from companion.games import game_named
from companion.games.game import Game, Plain, Players, Refusal
from companion.log import Log, Start
from companion.match import replay
from companion.setup import ContestPlace, Setup, new_setup
from companion.store.matches import Broken, NewMatch, new_id
from companion.web import access
from companion.web.boards import contest_of, sequel_id
from companion.web.book import rows
from companion.web.live import waiters
from companion.web.request import Reply, form, game_at, load, names, now, number, see, short_hash, store

pages = Blueprint("starting", __name__)

IN_PROGRESS_SHOWN = 3
NOT_RULES = ("game", "player0", "player1", "contest", "once", "order")


@pages.get("/")
def home() -> Reply:
    if not access.is_host():
        access.let_in()
    playing = store().summaries.newest(status="playing", limit=IN_PROGRESS_SHOWN + 1)
    return render_template(
        "home.html",
        playing=rows(playing[:IN_PROGRESS_SHOWN]),
        more_playing=len(playing) > IN_PROGRESS_SHOWN,
        finished=rows(store().summaries.newest(status="finished", limit=3)),
    )


@pages.get("/new/<game>")
def set_up(game: str) -> Reply:
    typed = form() or remembered(game_at(game))
    order = typed.pop("order", "")
    if order == "swap" or (order == "toss" and secrets.randbelow(2)):
        typed["player1"], typed["player0"] = names(typed)
    if order == "toss":  # blank names must keep their numbers, or the toss would show nothing
        typed["player0"] = typed.get("player0") or f"Player {1 + secrets.randbelow(2)}"
        typed["player1"] = typed.get("player1") or (
            "Player 1" if typed["player0"] == "Player 2" else "Player 2"
        )
    return _set_up_page(game_at(game), typed, tossed=order == "toss")


def remembered(game: Game) -> dict[str, str]:
    settings = store().settings
    return {**settings.get(f"choices:{game.name}", {}), **settings.get("players", {})}


def _set_up_page(game: Game, typed: dict[str, str], **more: object) -> str:
    is_house = game.has_house_figures(store().settings.rules(game))
    known = store().summaries.players()
    return render_template("new.html", game=game, typed=typed, is_house=is_house, known=known, **more)


@pages.post("/matches")
def create() -> Reply:
    sent = form()
    game = game_named(sent.get("game"))
    rules = {name: value for name, value in sent.items() if name not in NOT_RULES}
    match_id = _unplayed(short_hash(sent), reuse_until=0) if "once" in sent else new_id()
    try:
        matches = number("contest", limits.MATCHES_IN_CONTEST, default=1, least=1)
        setup = fresh_setup(
            game, names(sent), rules, ContestPlace(match_id, matches) if matches > 1 else None
        )
    except Refusal as why:
        return _set_up_page(game, sent, why=str(why)), 422
    with store().database.writing():
        _begin(match_id, setup)
        store().settings.put("players", dict(zip(("player0", "player1"), names(sent), strict=True)))
        store().settings.put(f"choices:{game.name}", rules | {"contest": str(matches)})
    return see(f"/m/{match_id}")


@pages.post("/m/<match_id>/next")
def play_again(match_id: str) -> Reply:
    """The contest's next match, or a rematch. Both phones may ask, and they land in the same one."""
    with store().database.writing():
        match, change_ends = load(match_id), form().get("order") != "same"
        contest, place, players = contest_of(match), None, match.players[:: -1 if change_ends else 1]
        if contest and not contest.decided and contest.playing:
            return see(f"/m/{contest.playing.id}")
        next_id = _unplayed(sequel_id(match), reuse_until=limits.CHANGES_TO_MATCH)
        if contest and not contest.decided:
            place = contest.next_place(change_ends)
            players = contest.players[:: -1 if place.swapped else 1]
        elif contest:
            place = ContestPlace(next_id, contest.agreed)
        rules = {name: value for name, value in match.setup.rules.items() if name != match.game.figures}
        _begin(next_id, fresh_setup(match.game, (players[0], players[1]), rules, place))
    waiters().wake(match_id)  # the other phone now offers to join it
    return see(f"/m/{next_id}")


def fresh_setup(game: Game, players: Players, rules: Plain, contest: ContestPlace | None = None) -> Setup:
    """Starting now, with the players' saved figures."""
    return new_setup(game.name, players, store().settings.figures(game.name) | rules, now(), contest)


def _begin(match_id: str, setup: Setup) -> None:
    store().matches.add(NewMatch.of(replay(match_id, Log.begin(Start(setup)))))


def _unplayed(match_id: str, reuse_until: int) -> str:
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


@pages.get("/rules/<game>")
def rules_page(game: str) -> Reply:
    chosen, match_id = game_at(game), form().get("match")
    match = load(match_id) if match_id else None
    rules = match.state.rules if match and match.game is chosen else store().settings.rules(chosen)
    return render_template("rules.html", game=chosen, match=match, sections=chosen.rulebook(rules))
