"""Check a correction, then save it. Until then it is kept only in the address."""

from flask import render_template, url_for
from msgspec import DecodeError, json

from companion.actions import corrections
from companion.actions.corrections import PendingCorrection
from companion.actions.submission import short_hash
from companion.errors import Refusal
from companion.games.values import Plain
from companion.games.words import whole_number
from companion.matches.correction import Proposal
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.web.corrections import pages
from companion.web.forms import form, redraws
from companion.web.request import Reply, load, see, see_match, store

LONGEST_URL = 6000  # a proxy commonly refuses 8,000 characters


def as_drawn(match: Match) -> Match:
    """Return the match as it was when the form was opened, since entries or seats may since have moved."""
    revision = whole_number(form.pinned("revision", match.revision), "“revision”", 10**9 - 1)
    return match if revision >= match.revision else store().matches.read(match.id, revision)


def propose(match: Match, *edits: Edit) -> Reply:
    """Go to the preview of these edits. Raises a Refusal, for their form to show, if they break a rule."""
    pending = PendingCorrection.of(match, *edits)
    fields = preview_fields(pending, pending.proposals(match)[0])
    if len(url_for("corrections.check", match_id=match.id, **fields)) > LONGEST_URL:
        return _preview(match, pending)
    return see("corrections.check", match_id=match.id, **fields)


def preview_fields(pending: PendingCorrection, proposal: Proposal) -> Plain:
    """Return a preview's hidden fields. The idempotency key is the same however often it is previewed."""
    edit, match = json.encode(pending).decode(), proposal.before
    drawn = json.encode(pending.basis(match) | corrections.as_previewed(proposal)).decode()
    return {"edit": edit, "once": short_hash(match.revision, edit), "drawn": drawn}


def _preview(match: Match, pending: PendingCorrection, **kept: str) -> str:
    proposals = pending.proposals(match)
    fields = {each.plan.name: preview_fields(pending, each) | kept for each in proposals}
    return render_template("corrections/correction.html", match=match, proposals=proposals, fields=fields)


def _pending() -> PendingCorrection:
    try:
        return json.decode(form["edit"], type=PendingCorrection)
    except (DecodeError, RecursionError):
        raise Refusal("That correction did not arrive whole. Please make it again.") from None


@pages.get("/m/<match_id>/corrections")
def check(match_id: str) -> Reply:
    """Preview a correction, or say that it is saved or stale, since Back and reload come here later."""
    match, pending = load(match_id), _pending()
    saved = store().matches.has_key(match.id, form.sent.once)
    if saved or form.sent.changed(pending.basis(match)):
        return render_template("corrections/spent.html", match=match, saved=saved, why="")
    return _preview(match, pending, once=form.sent.once)


@pages.post("/m/<match_id>/corrections")
@redraws(check)
def save(match_id: str) -> Reply:
    corrections.save(store(), form.sent, match_id, _pending(), form["way"])
    return see_match(match_id)
