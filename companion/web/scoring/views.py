"""The scoring screen, its taps and the scorecard."""

from flask import render_template, request
from msgspec import to_builtins

from companion.actions.taps import Tap
from companion.errors import Choice, Refusal, Unavailable
from companion.games.values import Plain
from companion.matches.log import Change
from companion.matches.match import Match
from companion.store.matches import Conflict, Sender
from companion.web.forms import form
from companion.web.request import Reply, load, see_match, store, wants_fragment
from companion.web.scoring import boards, held_taps, other_phone, pages
from companion.web.scoring.short_names import told_apart
from companion.web.scoring.taps import TapForm

pages.add_app_template_filter(told_apart)


@pages.get("/m/<match_id>")
def board(match_id: str) -> Reply:
    match = load(match_id)
    if wants_fragment():
        return boards.draw_board(match)
    return render_template("scoring/match.html", **boards.board_facts(match))


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    return render_template("scoring/scorecard.html", **boards.board_facts(load(match_id)))


@pages.get("/m/<match_id>/live")
def live(match_id: str) -> Reply:
    return boards.next_board(match_id)


@pages.get("/m/<match_id>/chance")
def chance(match_id: str) -> Reply:
    return boards.chance_line(match_id)


@pages.post("/m/<match_id>/chance")
def show_chance(match_id: str) -> Reply:
    match = load(match_id)
    store().settings.put("chance", form["show"] == "true")
    return see_match(match.id)


@pages.get("/m/<match_id>/ledger")
def ledger(match_id: str) -> Reply:
    match = load(match_id)
    return render_template(f"games/{match.game.name}/card.html", **boards.board_facts(match), beside_pad=True)


@pages.post("/m/<match_id>/entries", endpoint="enter")
@pages.post("/m/<match_id>/undo", endpoint="undo")
@pages.post("/m/<match_id>/redo", endpoint="redo")
def take_tap(match_id: str) -> Reply:
    def change_unless_held(match: Match) -> Change:
        if sent.noticed is not None:
            other_phone.hold_if_same_act(match, tap, sent.noticed)
        return tap.change_to(match, form.sent.at)

    try:
        sent = form.read(TapForm)
        typed = form.fields_not_in(TapForm)
        tap = Tap(request.path, typed, adrift=sent.adrift, taker=sent.taker, queued=sent.queued)
        sender = Sender(form.sent.device, sent.key or form.sent.change_key, sent.seen)
        match = store().matches.change(match_id, change_unless_held, sender)
    except Conflict as conflict:
        match, acts = conflict.match, other_phone.acts_since(conflict.match, conflict.seen)
        asked = to_builtins(held_taps.question(match, acts, sent.waiting)) if sent.waiting else None
        return _not_saved(match, 409, other_phone.what_was_missed(match, acts), asked)
    except Choice as choice:
        options = [option._asdict() for option in choice.options]
        return _not_saved(load(match_id), 422, str(choice), {"options": options})
    except (Refusal, Unavailable) as why:
        return _not_saved(load(match_id), 422 if isinstance(why, Refusal) else 503, str(why))
    return boards.draw_board(match) if wants_fragment() else see_match(match_id)


def _not_saved(match: Match, status: int, why: str, asked: Plain | None = None) -> Reply:
    if wants_fragment():
        reason = render_template("scoring/not-saved.html", why=why, players=match.players, question=asked)
        return reason + boards.draw_board(match), status
    return render_template("error.html", title="Not saved", why=why, match_id=match.id), status
