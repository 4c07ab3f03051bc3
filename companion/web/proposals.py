"""A correction on its way from its form to its preview. Nothing is kept until it is saved."""

from datetime import datetime

from flask import render_template, url_for
from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from companion import limits
from companion.errors import Refusal
from companion.games.values import Plain, Players
from companion.matches import correction
from companion.matches.agreement import Setup, new_setup, read_time
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.names import read_players
from companion.matches.order import with_players
from companion.web.request import Reply, number, see, short_hash, store

LONGEST_URL = 6000  # a proxy commonly refuses 8,000 characters


class Sealed(Struct, omit_defaults=True):
    """Only what changes, so that it fits an address and leaves the rest of the set-up alone."""

    made: int  # the revision that it was made from
    edits: tuple[tuple[int, int, tuple[Plain, ...]], ...]  # each an Edit's at, drop and entries
    players: Players | None = None
    started: datetime | None = None
    rules: Plain = {}

    @classmethod
    def of(cls, match: Match, edits: tuple[Edit, ...]) -> "Sealed":
        old, new = match.setup, edits[0].setup or match.setup
        return cls(
            match.revision,
            tuple((edit.at, edit.drop, edit.entries) for edit in edits),
            new.players if new.players != old.players else None,
            new.started if new.started.isoformat() != old.started.isoformat() else None,
            {name: value for name, value in new.rules.items() if value != old.rules.get(name)},
        )

    @classmethod
    def read(cls, text: str) -> "Sealed":
        try:
            return json.decode(text, type=cls)
        except (DecodeError, RecursionError):
            raise Refusal("That correction did not arrive whole. Please make it again.") from None

    @property
    def text(self) -> str:
        return json.encode(self).decode()

    @property
    def key(self) -> str:
        """The same however often it is previewed or sent, so that it is saved once."""
        return short_hash("correction", self.text)

    @property
    def has_setup(self) -> bool:
        return bool(self.players or self.started or self.rules)

    def still_applies(self, match: Match) -> bool:
        """Play may go on while a correction is open, so long as what it is about stays put."""
        if not 0 <= self.made <= match.revision:
            return False
        then = at_revision(match, self.made)
        reach = max((at + max(drop, 1) for at, drop, entries in self.edits if drop or entries), default=0)
        return then.entries[:reach] == match.entries[:reach] and not (
            self.has_setup and then.setup != match.setup
        )

    def proposals(self, match: Match) -> list[correction.Proposal]:
        edits = [Edit(*edit) for edit in self.edits]
        if edits and self.has_setup:
            edits[0] = replace(edits[0], setup=self._setup(match.setup))
        return correction.attempt(match, *edits)

    def _setup(self, setup: Setup) -> Setup:
        """It has been through the browser, so it is checked like anything typed."""
        if self.players:
            only_swapped = self.players == setup.players[::-1]
            setup = with_players(setup, self.players if only_swapped else read_players(self.players))
        started = read_time(self.started.isoformat()) if self.started else setup.started
        rules = new_setup(setup.game, ("", ""), setup.rules | self.rules, started).rules
        return replace(setup, rules=rules, started=started)


def at_revision(match: Match, revision: int) -> Match:
    return match if revision == match.revision else store().matches.read(match.id, revision)


def as_drawn(match: Match) -> Match:
    """The match as it stood when the form in hand was drawn."""
    return at_revision(match, number("seen", 9999 * limits.CHANGES_TO_MATCH, default=match.revision))


def propose(match: Match, *edits: Edit) -> Reply:
    """Go to the preview of these edits. Raises a Refusal, for their form to show, if they break a rule."""
    sealed = Sealed.of(match, edits)
    if len(url_for("previews.check", match_id=match.id, edit=sealed.text)) > LONGEST_URL:
        return preview(match, sealed)
    sealed.proposals(match)
    return see("previews.check", match_id=match.id, edit=sealed.text)


def preview(match: Match, sealed: Sealed, why: str = "") -> str:
    return render_template(
        "corrections/correction.html", match=match, proposals=sealed.proposals(match), sealed=sealed, why=why
    )
