"""The forms that put a match right: any entry, and the set-up."""

from flask import render_template
from msgspec import Struct
from msgspec.structs import replace

from companion.games.values import Plain
from companion.matches.agreement import Setup, new_setup
from companion.matches.log import Edit
from companion.matches.match import Match, entry_from
from companion.matches.names import read_players
from companion.web.corrections import pages
from companion.web.corrections.previews import as_drawn, propose
from companion.web.forms import Typed, form, is_sent, redraws
from companion.web.request import Reply, load, see
from companion.web.screens import SCREENS


class _EntryForm(Struct):
    do: str = "change"
    revision: str = ""


@pages.get("/m/<match_id>/entries")
def entries(match_id: str) -> Reply:
    return render_template("corrections/entries.html", match=load(match_id))


@pages.route("/m/<match_id>/entries/<int:n>", methods=["GET", "POST"])
@redraws()
def entry(match_id: str, n: int) -> Reply:
    match = load(match_id)
    if match.on_paper or (match.ends_on_paper and n == len(match.entries)):
        return see("paper.tally", game=match.game.name, match=match.id)
    match, action, typed = as_drawn(match), form.read(_EntryForm).do, form.fields_not_in(_EntryForm)
    if not SCREENS[match.game.name].entry_place or not 1 <= n <= len(match.entries):
        return see(".entries", match_id=match.id)
    if is_sent():
        return propose(match, *_edits(match, n, action, typed))
    why = form.refusal and form.refusal.cause  # the preview offers ways out of its own
    return render_template(
        "corrections/entry.html", match=match, number=n, inserting=action == "insert", typed=typed, why=why
    )


def _edits(match: Match, number: int, action: str, typed: Typed) -> list[Edit]:
    if action == "delete":
        return [Edit(number - 1, drop=1)]
    return [Edit(number - 1, int(action != "insert"), (entry_from(match, number - 1, typed),))]


@pages.route("/m/<match_id>/details", methods=["GET", "POST"])
@redraws()
def details(match_id: str) -> Reply:
    match = load(match_id)
    if is_sent():
        return propose(match, Edit(0, setup=_setup_typed(match.setup)))
    typed = form.filled(setup_form(match))
    return render_template("corrections/details.html", match=match, typed=typed, basis=_basis(match.setup))


def setup_form(match: Match) -> Typed:
    rules = {
        name: str(value).lower() for name, value in match.setup.rules.items() if name != match.game.figures
    }
    names = {"player0": match.players[0], "player1": match.players[1]}
    return rules | dict.fromkeys(match.setup.guessed, "") | names


def _basis(setup: Setup) -> Plain:
    rules = {name: value for name, value in setup.rules.items() if isinstance(value, int)}
    rules |= dict.fromkeys(setup.guessed, 0)  # so that typing the guessed figure is a change
    return rules | {"players": setup.players, "started": setup.started.isoformat(timespec="minutes")}


def _setup_typed(setup: Setup) -> Setup:
    rules = setup.rules | {name: form[name] for name in setup.rules if form[name]}
    typed = new_setup(setup.game, ("", ""), rules, form.started(setup.started))
    # An old match may hold two names that look alike, so names are checked only if they change.
    first, second = form.players if set(form.players) == set(setup.players) else read_players(form.players)
    typed = replace(typed, players=(second, first) if form["swap"] == "true" else (first, second))
    typed = replace(typed, guessed=tuple(name for name in setup.guessed if not form[name]))
    why = f"The match has been changed since this page was opened, and is {' v '.join(setup.players)}."
    edits = form.sent.edits(_basis(setup), _basis(typed), f"{why} Check this again.")
    started = typed.started if edits.pop("started", None) else setup.started
    players = edits.pop("players", setup.players)
    guessed = tuple(name for name in setup.guessed if name not in edits)
    return replace(setup, players=players, started=started, rules=setup.rules | edits, guessed=guessed)
