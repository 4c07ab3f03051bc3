"""Setting a competition up."""

import random

from flask import flash, render_template
from msgspec import Struct

from companion import limits
from companion.actions.submission import Repeated
from companion.competitions import actions as competitions
from companion.competitions import organiser, words
from companion.competitions.competition import Competition
from companion.competitions.storage import Competitions
from companion.competitions.terms import Terms, as_typed, read_pasted, read_terms
from companion.errors import Refusal
from companion.games import game_named
from companion.games.game import Game
from companion.matches.name_lists import NameList
from companion.web.competitions import pages
from companion.web.forms import as_read, form, redraws
from companion.web.request import Reply, game_at, see, store, wants_fragment

TERMS = ("name", "format", "legs", "tie_break")
PLAY_OFF = " play-off"


class _CompetitionForm(Struct):
    game: str = ""
    players: str = ""
    shuffle: bool = False
    top: int = limits.MOST_IN_COMPETITION  # how many of a league go into its play-off
    league: str = ""  # the id of the league whose play-off this is
    another: bool = False  # although this form has started one


@pages.route("/competitions/new/<game>", methods=["GET", "POST"])
def set_up(game: str) -> Reply:
    """Show a new competition's form. A POST recounts or shuffles it, as 64 names would not fit a URL."""
    chosen = game_at(game)
    reading = as_read(_entrants, form["players"])
    if form["shuffle"] and isinstance(reading, NameList):
        reading = NameList(tuple(random.sample(reading.names, len(reading.names))))
        form.typed["players"] = as_typed(reading.names)
    try:
        terms = _terms(chosen)
        plan, tie_break = words.plan(terms), chosen.leagues.tie_breaks.get(terms.tie_break or "")
    except Refusal as why:
        plan, tie_break = str(why) if isinstance(reading, NameList) else "Check the list above.", None
    if wants_fragment():
        return render_template("competitions/plan.html", reading=reading, plan=plan, tie_break=tie_break)
    return render_template(
        "competitions/new.html",
        game=chosen,
        typed=form.typed,
        reading=reading,
        plan=plan,
        tie_break=tie_break,
        known=store().summaries.players(),
        league=_league(),
        is_house=chosen.has_house_figures(store().settings.rules(chosen)),
        tie_breaks=chosen.leagues.tie_breaks,
        started=form.refusal.earlier_id if isinstance(form.refusal, Repeated) else None,
    )


@pages.get("/c/<competition_id>/play-off")
def play_off(competition_id: str) -> Reply:
    """The form for a knockout, filled in from a league's table."""
    league = competitions.load(store(), competition_id)
    top = form.read(_CompetitionForm).top
    if started := competitions.play_offs(store(), league.id):
        return see(".page", competition_id=started[0].id)
    if not (names := organiser.play_off(league)):
        flash("A play-off needs a finished league, with three players left in it.")
        return see(".page", competition_id=competition_id)
    rules = {name: str(value).lower() for name, value in league.terms.rules.items()}
    del rules[league.game.figures]
    name = f"{league.name[: limits.TITLE_LENGTH - len(PLAY_OFF)]}{PLAY_OFF}"
    form.typed.update(rules, name=name, format="knockout", league=league.id, players=as_typed(names[:top]))
    return set_up(league.game.name)


@pages.post("/competitions")
@redraws(lambda: set_up(game_named(form.typed.get("game")).name))
def create() -> Reply:
    terms, another = _terms(game_named(form.typed.get("game"))), form.read(_CompetitionForm).another
    if league := _league():
        return see(".page", competition_id=competitions.start_play_off(store(), league, terms))
    return see(".page", competition_id=competitions.start(store(), form.sent, terms, another))


def _league() -> Competition | None:
    """The league whose play-off the form is for, even if it has been deleted since."""
    return Competitions(store()).even_if_deleted(form["league"])


def _entrants(text: str) -> NameList:
    league = _league()
    return read_pasted(text, [*store().summaries.players(), *(league.names.values() if league else ())])


def _terms(game: Game) -> Terms:
    league = _league()
    agreed = league.terms.rules if league else store().settings.figures(game.name)
    rules = agreed | form.fields_not_in(_CompetitionForm, *TERMS)
    players = _entrants(form["players"]).names
    given = {"id": "new", "game": game.name, "players": players, "started": form.sent.at}
    return read_terms({name: form[name] for name in TERMS if form[name]} | given | {"rules": rules})
