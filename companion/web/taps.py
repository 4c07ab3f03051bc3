"""Read a tap: its entry, and who sent it."""

from flask import request

from companion import limits
from companion.errors import Refusal
from companion.games.values import Plain
from companion.games.words import whole_number
from companion.matches.match import Match, read_entry, tidy
from companion.store.matches import Sender
from companion.web import access
from companion.web.request import short_hash

# Sent with an entry, but no part of it.
ABOUT_THE_TAP = ("key", "seen", "noticed", "gap", "waiting", "placed", "once", "dialog")
LONGEST_KEY = 200


def entry_from(match: Match, at: int, sent: Plain) -> Plain:
    """The entry that a form describes, to follow the first `at` entries."""
    fields = {name: value for name, value in sent.items() if name not in ABOUT_THE_TAP}
    fields = match.game.forms.from_keys(match.history[at], fields)
    return tidy(read_entry(match.game, fields, match.players), fields)


def sender_of(sent: dict[str, str]) -> Sender:
    """Without JavaScript a page has one `once` for all its keys, so what was sent is part of the key."""
    key = sent.get("key") or (short_hash(request.path, sent) if "once" in sent else None)
    if key and len(key) > LONGEST_KEY:
        raise Refusal(f"“key” may have at most {LONGEST_KEY} characters.")
    seen = whole_number(sent["seen"], "“seen”", 9999 * limits.CHANGES_TO_MATCH) if "seen" in sent else None
    return Sender(access.device(), key, seen)
