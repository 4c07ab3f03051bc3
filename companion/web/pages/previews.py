"""Check a correction, then save it."""

from flask import Blueprint, render_template

from companion.matches.correction import Proposal
from companion.matches.log import Enter
from companion.matches.match import Match
from companion.store.matches import Sender
from companion.web import access
from companion.web.proposals import Sealed, preview
from companion.web.request import Reply, form, load, see_match, store
from companion.web.taps import sender_of

pages = Blueprint("previews", __name__, url_prefix="/m/<match_id>")


@pages.get("/corrections")
def check(match_id: str) -> Reply:
    """Back and reload come here too, long after the correction was made."""
    match, sealed = load(match_id), Sealed.read(form().get("edit", ""))
    saved = store().matches.has_key(match.id, sealed.key)
    if saved or not sealed.still_applies(match):
        return render_template("corrections/spent.html", match=match, saved=saved)
    return preview(match, sealed)


@pages.post("/corrections")
def save(match_id: str) -> Reply:
    sent = form()
    sealed, seen = Sealed.read(sent.get("edit", "")), sender_of(sent).seen
    with store().database.writing():
        match = load(match_id)
        if store().matches.has_key(match.id, sealed.key):
            return see_match(match.id)
        if not sealed.still_applies(match):
            return render_template("corrections/spent.html", match=match, saved=False), 409
        ways = {proposal.way.name: proposal for proposal in sealed.proposals(match)}
        chosen = ways.get(sent.get("way", ""))
        if not chosen or not _is_as_shown(match, chosen, seen):
            why = "The match has moved on since you looked. Check this again, then save."
            return preview(match, sealed, why), 409
        if not chosen.changes_nothing:
            store().matches.change(match.id, lambda _: chosen.edit, Sender(access.device(), sealed.key))
        for old, new in zip(match.players, chosen.after.players, strict=True):
            if old != new:
                store().forget_name(old, new)
    return see_match(match.id)


def _is_as_shown(match: Match, chosen: Proposal, seen: int | None) -> bool:
    """More balls since the preview are no surprise, unless they bear on what is dropped or on the result."""
    missed = store().matches.changes_since(match.id, seen, None) if seen is not None else []
    if not all(isinstance(change, Enter) for change in missed):
        return False
    return not (missed and (chosen.way.name or chosen.effects.dropped or chosen.after.result))
