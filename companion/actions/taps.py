"""What a tap on the scoring screen changes, whether it is sent now or has been waiting on a phone."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct

from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.log import Change, Inherit, Redo, Undo
from companion.matches.match import Match, entering
from companion.store import Store
from companion.store.matches import Broken, Missing, Sender

OF_THE_PANEL = ("dialog", "prompt")  # fields that say only where on the screen a tap was made


class Tap(Struct):
    """As a phone keeps it while it waits. docs/architecture.md gives the format."""

    path: str  # ends in the match's id, then "entries", "undo" or "redo"
    fields: Plain
    label: str = ""
    key: str = ""
    adrift: bool = False  # the phone could not tell which part of the match it is for
    taker: str = ""  # the name of its `player`, who may since have changed seats
    refused: Any = None

    @property
    def route(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def match_id(self) -> str:
        return self.path.rpartition("/")[0].rpartition("/")[2]

    def fields_in(self, match: Match) -> Plain:
        """Its entry's fields, for the match as it stands."""
        fields = self.fields | (match.game.forms.stage(match.state) if self.adrift else {})
        if self.taker in match.players:
            fields["player"] = match.players.index(self.taker)
        typed = {name: str(value) for name, value in fields.items() if name not in OF_THE_PANEL}
        return {name: value for name, value in typed.items() if value.strip()}

    def change_to(self, match: Match, when: datetime) -> Change:
        if self.route == "entries":
            return entering(match, self.fields_in(match), when)
        return Undo() if self.route == "undo" else Redo()


def put_in(store: Store, taps: list[Tap], when: datetime) -> list[Tap]:
    """Saves a rescued book's waiting taps. Gives those left out: a match's first that fails, and its rest."""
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
    """For a tap that an import has put in, so that it adds nothing if the phone sends it too."""
    if not store.matches.has_key(match_id, key):
        ancestry = store.matches.traced(store.matches.read(match_id)).log.ancestry
        store.matches.append(match_id, Inherit(ancestry or {}), key)
