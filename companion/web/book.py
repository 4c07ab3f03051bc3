"""The record book: history, scorecards, contests and players."""

from collections.abc import Iterable
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, request
from msgspec import structs

from companion import plot, record_book, sharing
from companion.games import GAMES
from companion.games.game import Refusal
from companion.setup import player_key, read_name
from companion.store.matches import Broken, Missing
from companion.summary import Summary, summarise_broken
from companion.web.boards import board_facts
from companion.web.live import waiters
from companion.web.request import Reply, form, load, number, see, store

pages = Blueprint("book", __name__)

PAGE = 20


def rows(summaries: Iterable[Summary]) -> list[Summary]:
    """Summaries to list. A match in progress gets its score as it now stands."""

    def current(summary: Summary) -> Summary:
        try:
            return structs.replace(summary, headline=load(summary.id).headline)
        except Broken as broken:
            return summarise_broken(summary.id, broken.log)
        except Missing:  # deleted
            return summary

    return [current(summary) if summary.status == "playing" else summary for summary in summaries]


@pages.get("/history")
def history() -> Reply:
    asked = {name: value.strip() for name, value in form().items() if name in ("game", "player", "status")}
    page = number("page", 10**6, default=1, least=1)
    window = {"limit": PAGE + 1, "skip": (page - 1) * PAGE}
    if asked.get("status") == "deleted":
        found = list(store().matches.deleted(**window))
    else:
        game, player, status = (asked.get(name, "") for name in ("game", "player", "status"))
        found = store().summaries.newest(game=game, player=player, status=status, **window)
    return render_template(
        "history.html",
        matches=rows(found[:PAGE]),
        typed=asked,
        players=store().summaries.players(),
        newer=page > 1 and urlencode(asked | {"page": page - 1}),
        older=len(found) > PAGE and urlencode(asked | {"page": page + 1}),
        just_deleted=store().matches.is_deleted(form().get("deleted", "")) and form()["deleted"],
    )


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    match = load(match_id)
    facts = board_facts(match)
    if match.result:
        facts["chat"] = sharing.chat_text(match, facts["contest"].standing if facts["contest"] else "")
        facts["bg_stats"] = sharing.bg_stats_link(match)
    return render_template("card.html", charts=map(plot.lay_out, match.game.charts(match.history)), **facts)


@pages.post("/m/<match_id>/delete")
def delete(match_id: str) -> Reply:
    store().matches.delete(match_id)
    waiters().wake(match_id)
    return see(f"/history?deleted={match_id}")


@pages.post("/m/<match_id>/undelete")
def undelete(match_id: str) -> Reply:
    if not store().matches.exists(match_id):
        raise Missing
    store().matches.undelete(match_id)
    return see("/history?done=undeleted")


@pages.get("/contest/<contest_id>")
def contest(contest_id: str) -> Reply:
    found = store().summaries.contest(contest_id) or abort(404)
    return render_template("contest.html", contest=found, matches=rows(found.matches))


@pages.get("/players")
def players() -> Reply:
    finished = store().summaries.newest(status="finished")
    books = {game.title: record_book.records(finished, game) for game in GAMES.values()}
    return render_template("players.html", players=store().summaries.players(), books=books)


@pages.route("/player", methods=["GET", "POST"])
def player() -> Reply:
    sent, everyone = form(), {player_key(name): name for name in store().summaries.players()}
    name, why, merging = everyone.get(player_key(sent.get("name", "").strip())) or abort(404), "", None
    if request.method == "POST":
        try:
            if not (new := read_name(sent.get("new", ""))):
                raise Refusal("Type the new name.")
            if player_key(new) != player_key(name):
                merging = everyone.get(player_key(new))
            if not merging or "merge" in sent:  # a merge cannot be undone, so it asks first
                store().matches.rename(name, merging or new)
                store().forget_name(name, merging or new)
                waiters().wake()
                return see(f"/player?{urlencode({'name': new, 'done': 'renamed'})}")
        except Refusal as refusal:
            why, merging = str(refusal), None
    theirs = store().summaries.newest(player=name)
    books = [
        (g, record_book.rivalries(theirs, g, name), record_book.records(theirs, g, name))
        for g in GAMES.values()
    ]
    facts = {"name": name, "books": books, "known": everyone.values(), "typed": sent, "merging": merging}
    return render_template("player.html", **facts, why=why), 422 if why else 200
