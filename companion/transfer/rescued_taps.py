"""The waiting taps that come at the end of a file which Rescue saved."""

from datetime import datetime
from functools import partial

from companion.actions.taps import Tap
from companion.errors import Refusal
from companion.matches.log import Inherit
from companion.store import Store
from companion.store.matches import Broken, Missing, Sender
from companion.transfer.fingerprints import with_ancestry


def put_in(store: Store, taps: list[Tap], when: datetime) -> list[Tap]:
    """Save a rescued book's waiting taps. Return those left out: once one fails, so do its match's rest."""
    left_out: list[Tap] = []
    for tap in taps:
        if tap.refused or any(each.match_id == tap.match_id for each in left_out):
            left_out.append(tap)
            continue
        try:
            store.matches.change(tap.match_id, partial(tap.change_to, when=when), Sender(None, tap.key))
        except (Refusal, Missing, Broken):
            left_out.append(tap)
    return left_out


def note_as_saved(store: Store, match_id: str, key: str) -> None:
    """Record the key of a tap that an import put in, so that it adds nothing if the phone sends it too."""
    if not store.matches.has_key(match_id, key):
        ancestry = with_ancestry(store, store.matches.read(match_id)).log.ancestry
        store.matches.append(match_id, Inherit(ancestry or {}), key)
