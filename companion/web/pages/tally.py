"""Add up a game that was played on paper."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from companion.errors import Refusal
from companion.games.game import Game
from companion.matches.agreement import Setup, new_setup
from companion.matches.log import Edit, Log, Start
from companion.matches.match import Match, before_play, replay
from companion.store.matches import NewMatch, new_id
from companion.web.new_matches import fresh_setup
from companion.web.proposals import propose
from companion.web.request import (
    Reply,
    form,
    game_at,
    load,
    names,
    see,
    short_hash,
    store,
    time_typed,
    wants_fragment,
)

pages = Blueprint("tally", __name__)


@pages.route("/tally/<game>", methods=["GET", "POST"])
def tally(game: str) -> Reply:
    """Also corrects a saved tally, which `match` names."""
    chosen, sent = game_at(game), form()
    saved = load(sent["match"]) if "match" in sent else None
    if saved and (saved.game is not chosen or not saved.on_paper):
        abort(404)
    base = saved.setup if saved else fresh_setup(chosen, ("", ""), {})
    facts: dict[str, Any] = {"game": chosen, "match": saved, "started": base.started}
    facts["start"] = before_play("", Log.begin(Start(base))).state
    if request.method != "POST":
        sent = _as_form(saved) if saved else store().settings.get("players", {})
    try:
        setup = _setup(chosen, base, sent)
        facts["start"] = start = before_play("", Log.begin(Start(setup))).state
        if request.method != "POST" and not saved:
            return render_template("tally/tally.html", typed=sent, **facts)
        match_id = short_hash(sent) if "once" in sent else new_id()
        facts["counted"] = match = replay(
            match_id, Log.begin(Start(setup, tuple(chosen.paper.read_tally(sent, start))))
        )
        if "save" in sent:
            return _save(match, saved)
    except Refusal as why:
        facts["fault"] = str(why)
    page = render_template(
        f"games/{game}/tally-sum.html" if wants_fragment() else "tally/tally.html", typed=sent, **facts
    )
    return page, 422 if "save" in sent else 200


def _setup(game: Game, base: Setup, sent: dict[str, str]) -> Setup:
    chosen = {name: sent[name] for name in base.rules if name in sent} | game.paper.tally_rules(sent)
    return new_setup(
        game.name, names(sent), base.rules | chosen, time_typed(sent, base.started), base.contest
    )


def _as_form(match: Match) -> dict[str, str]:
    rules = {
        name: str(value).lower() for name, value in match.setup.rules.items() if name != match.game.figures
    }
    return {
        "player0": match.players[0],
        "player1": match.players[1],
        **rules,
        **match.game.paper.tally_form(match.state),
    }


def _save(match: Match, saved: Match | None) -> Reply:
    if not match.result:
        raise Refusal("There is no result yet. Fill in the rest, then save.")
    if saved:
        return propose(saved, Edit(0, len(saved.entries), tuple(match.log.entries), match.setup))
    store().matches.add(NewMatch.of(match))
    return see("scorecard.scorecard", match_id=match.id)
