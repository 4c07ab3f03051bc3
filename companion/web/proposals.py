"""Show a correction before it is saved."""

from flask import render_template
from msgspec import json

from companion.matches import correction
from companion.matches.log import Edit
from companion.matches.match import Match


def propose(match: Match, edit: Edit, why: str = "") -> str:
    """Show what would change. The edit travels in the page, so nothing is kept until it is saved."""
    trial = correction.attempt(match, edit)
    return render_template(
        "corrections/correction.html",
        match=match,
        edit=edit,
        trial=trial,
        why=why,
        sealed=json.encode(edit).decode(),
    )
