"""The forms that put a match right: any entry, the set-up, and the table."""

from flask import Blueprint, render_template, request
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.fields import fields_of
from companion.games.ten_wickets import fixing
from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.match import State
from companion.matches.agreement import Setup, new_setup
from companion.matches.log import Edit
from companion.matches.match import Match, plain
from companion.matches.names import read_players
from companion.web.proposals import as_drawn, propose
from companion.web.request import Reply, form, load, names, see, see_match, store, time_typed
from companion.web.taps import entry_from, sender_of

pages = Blueprint("corrections", __name__, url_prefix="/m/<match_id>")
pages.add_app_template_global(fields_of)


@pages.get("/entries")
def entries(match_id: str) -> Reply:
    return render_template("corrections/entries.html", match=load(match_id))


@pages.route("/entries/<int:n>", methods=["GET", "POST"])
def entry(match_id: str, n: int) -> Reply:
    match, sent = as_drawn(load(match_id)), form()
    if match.on_paper:
        return see("tally.tally", game=match.game.name, match=match.id)
    if not 1 <= n <= len(match.entries):  # as on going Back after deleting the last one
        return see(".entries", match_id=match.id)
    action = sent.pop("do", "change")
    facts = {"match": match, "number": n, "inserting": action == "insert"}
    if request.method != "POST":
        return render_template("corrections/entry.html", typed={}, **facts)
    try:
        return propose(match, *_edits(match, n, action, sent))
    except Refusal as why:
        return render_template("corrections/entry.html", typed=sent, why=why.cause, **facts), 422


def _edits(match: Match, number: int, action: str, sent: dict[str, str]) -> list[Edit]:
    if action == "delete":
        return [Edit(number - 1, drop=1)]
    if action == "insert":
        return [Edit(number - 1, entries=(entry_from(match, number - 1, sent),))]
    return [
        Edit(replaced - 1, 1, tuple(entry_from(match, replaced - 1, fields) for fields in replacing))
        for replaced, replacing in match.game.forms.replacements(match.entries, number, sent).items()
    ]


@pages.route("/details", methods=["GET", "POST"])
def details(match_id: str) -> Reply:
    match, sent = load(match_id), form()
    if request.method != "POST":
        rules = match.setup.rules.items()
        typed = {name: str(value).lower() for name, value in rules if name != match.game.figures}
        typed["player0"], typed["player1"] = match.players
        return render_template("corrections/details.html", match=match, typed=typed)
    try:
        return propose(match, Edit(0, setup=_setup_typed(match, sent)))
    except Refusal as why:
        return render_template("corrections/details.html", match=match, typed=sent, why=str(why)), 422


def _setup_typed(match: Match, sent: dict[str, str]) -> Setup:
    setup = match.setup
    rules = setup.rules | {name: sent[name] for name in setup.rules if name in sent}
    checked = new_setup(setup.game, ("", ""), rules, time_typed(sent, setup.started))
    # An old match may hold two names that look alike, so names are checked only if they change.
    players = names(sent) if set(names(sent)) == set(setup.players) else read_players(names(sent))
    if sent.get("swap") == "true":
        players = (players[1], players[0])
    return replace(setup, players=players, rules=checked.rules, started=checked.started)


@pages.get("/fix")
def fix_table(match_id: str) -> Reply:
    match = load(match_id)
    table, counting = _table_of(match)
    return _fix_page(match, fixing.table_form(table, counting)) if table else see_match(match.id)


@pages.post("/fix")
def save_fix(match_id: str) -> Reply:
    """All of it is one change, so one Undo takes it back."""
    sent = form()
    sender = sender_of(sent)._replace(seen=None)
    with store().database.writing():
        match = load(match_id)
        (table, counting), (drawn, _) = _table_of(match), _table_of(as_drawn(match))
        if not table or (
            sender.idempotency_key and store().matches.has_key(match.id, sender.idempotency_key)
        ):
            return see_match(match.id)
        if drawn != table:
            was = fixing.table_form(drawn, counting) if drawn else {}
            typed = fixing.still_wanted(sent, was, fixing.table_form(table, counting))
            why = "The table has changed since this form was drawn. Check it again, then save."
            return _fix_page(match, typed, why), 409
        try:
            steps = fixing.fixes(table, fixing.read_table(table, counting, sent))
            if steps:
                edit = Edit(len(match.entries), entries=tuple(map(plain, steps)))
                store().matches.change(match.id, lambda _: edit, sender)
        except Refusal as why:
            return _fix_page(match, sent, str(why)), 422
    return see_match(match.id)


def _table_of(match: Match) -> tuple[Table | None, bool]:
    """The table, if bids are being followed, and whether its cards are counted."""
    state = match.state
    if isinstance(state, State) and not match.abandoned:
        return state.table, state.rules.count_cards
    return None, False


def _fix_page(match: Match, typed: dict[str, str], why: str = "") -> str:
    return render_template("games/ten-wickets/fix.html", match=match, typed=typed, why=why)
