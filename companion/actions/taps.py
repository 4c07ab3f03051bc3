"""What a tap on the scoring screen changes, whether it is sent now or has been waiting on a phone."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from companion.errors import Choice, Option
from companion.games.values import Plain
from companion.matches.correction import attempt
from companion.matches.log import Change, Edit, Enter, Redo, Undo
from companion.matches.match import Match, entry_from, plain

MOST_NAMED = 4  # of the entries that a correction would lose
OF_THE_PANEL = ("dialog", "prompt")  # fields that say only where on the screen a tap was made


class Tap(Struct):
    """A tap, in the form in which a phone keeps it while it waits (see docs/architecture.md)."""

    path: str  # ends in the match's id, then "entries", "undo" or "redo"
    fields: Plain
    label: str = ""
    key: str = ""
    adrift: bool = False  # the phone could not tell which part of the match it is for
    taker: str = ""  # the name of its `player`, who may since have changed seats
    queued: bool = False  # it was made while an earlier tap was waiting
    refused: Any = None

    @property
    def route(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def match_id(self) -> str:
        return self.path.rpartition("/")[0].rpartition("/")[2]

    def fields_in(self, match: Match) -> Plain:
        """Return the fields of the tap's entry, adjusted to the match as it now stands."""
        fields = self.fields | (match.game.forms.stage(match.state) if self.adrift else {})
        if self.taker in match.players:
            fields["player"] = match.players.index(self.taker)
        typed = {name: str(value) for name, value in fields.items() if name not in OF_THE_PANEL}
        return {name: value for name, value in typed.items() if value.strip()}

    def change_to(self, match: Match, when: datetime) -> Change:
        if self.route != "entries":
            return Undo() if self.route == "undo" else Redo()
        fields, end = self.fields_in(match), len(match.entries)
        way = fields.pop("way", None)
        if not (splices := match.game.forms.from_screen(match.history, match.entries, fields)):
            return Enter(entry_from(match, end, fields), when)
        edits = [Edit(at, drop, tuple(map(plain, entries))) for at, drop, entries in splices]
        if edits[0].at < end or edits[1:]:
            return _correction(match, edits, way)
        return Enter(edits[0].entries[-1], when, implied=edits[0].entries[:-1])


def _correction(match: Match, edits: list[Edit], way: str | None) -> Edit:
    """Return the edits as one correction. If it has a doubtful effect, raise a Choice of repair plans."""
    proposals = {each.plan.name or "usual": each for each in attempt(match, *edits)}
    if way in proposals:
        return proposals[way].edit
    lost = [match.describe(number).long for number in proposals["usual"].effects.dropped]
    if not lost and len(proposals) == 1:
        return proposals["usual"].edit
    options = [
        Option(
            each.plan.words or ("Drop what no longer fits" if each.effects.dropped else "Play on"),
            each.after.headline,
            {"way": name},
        )
        for name, each in proposals.items()
    ]
    more = f", and {len(lost) - MOST_NAMED} more" * (len(lost) > MOST_NAMED)
    why = (
        f"This would no longer fit: {'; '.join(lost[:MOST_NAMED])}{more}."
        if lost
        else "Play would not have ended."
    )
    raise Choice(why, options)
