"""Put a match right: any entry, the table, the names and the date."""

from flask import Blueprint, abort, render_template, request
from msgspec import DecodeError, json, structs

from companion.errors import Refusal
from companion.games.fields import fields_of
from companion.matches import correction
from companion.matches.agreement import new_setup, read_time
from companion.matches.log import Edit, Enter
from companion.matches.match import Match, read_entry, tidy
from companion.matches.names import read_players
from companion.store.matches import Conflict
from companion.web.boards import board_facts
from companion.web.proposals import propose
from companion.web.request import Reply, form, load, names, now, number, see, see_match, store, time_typed
from companion.web.taps import entry_from, sender_of

pages = Blueprint("corrections", __name__, url_prefix="/m/<match_id>")
pages.add_app_template_global(fields_of)


@pages.get("/entries")
def entries(match_id: str) -> Reply:
    return render_template("corrections/entries.html", match=load(match_id))


@pages.route("/entries/<int:n>", methods=["GET", "POST"])
def entry(match_id: str, n: int) -> Reply:
    match, sent = load(match_id), form()
    if match.on_paper:
        return see("tally.tally", game=match.game.name, match=match.id)
    action = sent.pop("do", "change")
    if request.method == "POST":
        _check_still_there(match, n)
    if not 1 <= n <= len(match.entries):
        raise Refusal(f"This match has no entry {n}.")
    facts = board_facts(match) | {"typed": {}, "n": n, "inserting": action == "insert"}
    if request.method != "POST":
        return render_template("corrections/entry.html", **facts)
    try:
        put = () if action == "delete" else (entry_from(match, n - 1, sent),)
        return propose(match, Edit(n - 1, int(action != "insert"), put))
    except Refusal as why:
        return render_template("corrections/entry.html", **facts | {"typed": sent, "why": str(why)}), 422


def _check_still_there(match: Match, n: int, with_setup: bool = False) -> None:
    """Play may go on while a correction is open, so long as what it is about stays put."""
    seen = number("seen", 10**8, default=match.revision)
    then = match if seen == match.revision else store().matches.read(match.id, seen)
    if then.entries[:n] != match.entries[:n] or (with_setup and then.setup != match.setup):
        abort(409, "Another phone has changed that part of the match meanwhile. Please correct it afresh.")


@pages.route("/details", methods=["GET", "POST"])
def details(match_id: str) -> Reply:
    match, sent = load(match_id), form()
    if request.method != "POST":
        typed = dict(zip(("player0", "player1"), match.players, strict=True))
        return render_template("corrections/details.html", match=match, typed=typed)
    try:
        players, started = read_players(names(sent)), time_typed(sent, match.setup.started)
        return propose(match, Edit(0, setup=structs.replace(match.setup, players=players, started=started)))
    except Refusal as why:
        return render_template("corrections/details.html", match=match, typed=sent, why=str(why)), 422


@pages.route("/fix", methods=["GET", "POST"])
def fix_table(match_id: str) -> Reply:
    """A fix is an entry like any other, but a refusal comes back to this form."""
    match, sent, why, status = load(match_id), form(), "", 200
    if not getattr(match.state, "table", None):
        return see_match(match.id)
    if request.method == "POST":
        try:
            entry = Enter(entry_from(match, len(match.entries), sent), now())
            store().matches.change(match.id, lambda _: entry, sender_of(sent))
            return see_match(match.id)
        except Conflict:
            why, status = "Another phone has made a move meanwhile. Check this against the table again.", 409
        except Refusal as refusal:
            why, status = str(refusal), 422
    facts = board_facts(match) | {"typed": sent, "why": why}
    return render_template(f"games/{match.game.name}/fix.html", **facts), status


@pages.post("/corrections")
def save(match_id: str) -> Reply:
    match, sent = load(match_id), form()
    sender, edit = sender_of(sent), _edit_sent(match, sent.get("edit", ""))
    if sender.key and store().matches.has_key(match.id, sender.key):
        return see_match(match.id)
    reach = 0 if edit.setup and not edit.drop else edit.at + max(edit.drop, 1)
    _check_still_there(match, reach, with_setup=bool(edit.setup))
    missed = store().matches.changes_since(match.id, sender.seen, None) if sender.seen is not None else []
    chosen = next((p for p in correction.attempt(match, edit).proposals if p.way == sent.get("way")), None)
    # More balls since the preview are no surprise, unless they bear on what is dropped or on the result.
    as_shown = chosen and (
        not missed
        or (all(isinstance(c, Enter) for c in missed) and not chosen.way and not chosen.after.result)
    )
    try:
        if chosen and as_shown:
            store().matches.change(
                match.id, lambda _: chosen.edit, sender._replace(device=None, seen=match.revision)
            )
            for old, new in zip(match.players, chosen.after.players, strict=True):
                if old != new:
                    store().forget_name(old, new)
            return see_match(match.id)
    except Conflict as conflict:
        match = conflict.match
    return propose(match, edit, "The match has moved on since you looked. Check this again, then save."), 409


def _edit_sent(match: Match, sealed: str) -> Edit:
    """It has been through the browser, so it is checked like anything typed."""
    try:
        edit = json.decode(sealed, type=Edit)
    except (DecodeError, RecursionError):
        raise Refusal("That correction did not arrive whole. Please make it again.") from None
    setup = edit.setup and new_setup(
        match.game.name,
        edit.setup.players,
        edit.setup.rules,
        read_time(edit.setup.started.isoformat()),
        match.setup.contest,
    )
    return Edit(edit.at, edit.drop, tuple(tidy(read_entry(match.game, e), e) for e in edit.entries), setup)
