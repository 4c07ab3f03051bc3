"""The scoring screen and its taps."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Blueprint, render_template
from msgspec import to_builtins

from companion.errors import Refusal, Unavailable
from companion.games.values import Plain
from companion.matches.log import Change, Enter, Redo, Undo
from companion.matches.match import Match
from companion.store.matches import Conflict
from companion.web import boards, held_taps, other_phone
from companion.web.request import Reply, form, load, now, see_match, store, wants_fragment
from companion.web.short_names import told_apart
from companion.web.taps import entry_from, sender_of

pages = Blueprint("scoring", __name__, url_prefix="/m/<match_id>")
pages.add_app_template_filter(told_apart)


@dataclass(eq=False)
class Page:
    """What a whole page holds besides the board, so that it works without JavaScript."""

    revision: int
    typed: dict[str, str]
    why: str


@pages.get("")
def board(match_id: str) -> Reply:
    match = load(match_id)
    return boards.draw_board(match) if wants_fragment() else _page(match, typed=form())


def _page(match: Match, typed: dict[str, str], why: str = "", **notice: object) -> str:
    facts = boards.board_facts(match) | {"page": Page(match.revision, typed, why)}
    return render_template("scoring/match.html", **facts, **notice)


@pages.get("/live")
def live(match_id: str) -> Reply:
    return boards.next_board(match_id)


@pages.get("/chance")
def chance(match_id: str) -> Reply:
    return boards.chance_line(match_id)


@pages.post("/chance")
def show_chance(match_id: str) -> Reply:
    match = load(match_id)
    store().settings.put("chance", form().get("show") == "true")
    return see_match(match.id)


@pages.get("/ledger")
def ledger(match_id: str) -> Reply:
    match = load(match_id)
    return render_template(f"games/{match.game.name}/card.html", **boards.board_facts(match), beside_pad=True)


@pages.post("/entries")
def enter(match_id: str) -> Reply:
    return _tap(match_id, lambda match, sent: Enter(entry_from(match, len(match.entries), sent), now()))


@pages.post("/undo")
def undo(match_id: str) -> Reply:
    return _tap(match_id, lambda match, sent: Undo())


@pages.post("/redo")
def redo(match_id: str) -> Reply:
    return _tap(match_id, lambda match, sent: Redo())


def _tap(match_id: str, make: Callable[[Match, Plain], Change]) -> Reply:
    sent = form()

    def unless_done_already(match: Match) -> Change:
        change = make(match, sent)
        other_phone.hold_if_same_act(match, change)
        return change

    try:
        sender = sender_of(sent)
        if "placed" in sent and store().matches.has_key(match_id, sent["placed"]):
            sender = sender._replace(idempotency_key=sent["placed"])  # that correction has taken this tap in
        match = store().matches.change(match_id, unless_done_already, sender)
    except Conflict as conflict:
        return _held(conflict, sent)
    except Refusal as why:
        return _not_saved(load(match_id), 422, str(why), sent)
    except Unavailable as why:
        return _not_saved(load(match_id), 503, str(why), sent)
    return boards.draw_board(match) if wants_fragment() else see_match(match_id)


def _held(conflict: Conflict, sent: dict[str, str]) -> Reply:
    """A phone that lists all of its `waiting` taps is sent one question about them."""
    match, asked = conflict.match, None
    if "waiting" in sent:
        since = min(sender_of(sent).seen or 0, other_phone.noticed(match), match.revision)
        asked = to_builtins(held_taps.question(match, since, sent["waiting"]))
    return _not_saved(match, 409, other_phone.what_was_missed(conflict), sent, asked)


def _not_saved(
    match: Match, status: int, why: str, sent: dict[str, str], asked: Plain | None = None
) -> Reply:
    if wants_fragment():
        reason = render_template("scoring/not-saved.html", why=why, players=match.players, question=asked)
        return reason + boards.draw_board(match), status
    again = {name: value for name, value in sent.items() if name != "seen"} if status != 422 else None
    return _page(match, why=why, typed=sent, again=again, conflict=status == 409), status
