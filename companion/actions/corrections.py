"""A correction on its way from its form to its preview, and saving it."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from companion.actions.players import forget_name
from companion.actions.submission import Stale, Submission, short_hash
from companion.games.values import Plain, Players
from companion.matches.agreement import Setup, new_setup, read_time
from companion.matches.correction import Proposal, attempt
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.names import read_players
from companion.matches.order import with_players
from companion.store import Store
from companion.store.matches import Sender


class PendingCorrection(Struct, omit_defaults=True):
    """An unsaved correction. It holds only what changes, to fit a URL and leave the other set-up alone."""

    edits: tuple[tuple[int, int, tuple[Plain, ...]], ...]  # each an Edit's at, drop and entries
    players: Players | None = None
    started: datetime | None = None
    rules: Plain = {}
    guessed: tuple[str, ...] | None = None

    @classmethod
    def of(cls, match: Match, *edits: Edit) -> "PendingCorrection":
        old, new = match.setup, edits[0].setup or match.setup
        return cls(
            tuple((edit.at, edit.drop, edit.entries) for edit in edits),
            new.players if new.players != old.players else None,
            new.started if new.started.isoformat() != old.started.isoformat() else None,
            {name: value for name, value in new.rules.items() if value != old.rules.get(name)},
            new.guessed if new.guessed != old.guessed else None,
        )

    @property
    def has_setup(self) -> bool:
        return bool(self.players or self.started or self.rules) or self.guessed is not None

    def basis(self, match: Match) -> Plain:
        """Return a hash of what this correction depends on, so that later play does not make it stale."""
        reach = max((at + max(drop, 1) for at, drop, entries in self.edits if drop or entries), default=0)
        return {"about": short_hash(match.entries[:reach], self.has_setup and match.setup)}

    def proposals(self, match: Match) -> list[Proposal]:
        edits = [Edit(*edit) for edit in self.edits]
        if edits and self.has_setup:
            edits[0] = replace(edits[0], setup=self._setup(match.setup))
        return attempt(match, *edits)

    def _setup(self, setup: Setup) -> Setup:
        """Return `setup` with this correction applied, checking each value, as it came from the browser."""
        if self.players:
            only_swapped = self.players == setup.players[::-1]
            setup = with_players(setup, self.players if only_swapped else read_players(self.players))
        started = read_time(self.started.isoformat()) if self.started else setup.started
        rules = new_setup(setup.game, ("", ""), setup.rules | self.rules, started).rules
        guessed = setup.guessed if self.guessed is None else tuple(filter(rules.__contains__, self.guessed))
        return replace(setup, rules=rules, started=started, guessed=guessed)


def as_previewed(proposal: Proposal) -> Plain:
    """Return what must not change between a correction's preview and its saving.

    New entries matter only if the proposal drops entries, has a result, or is not the usual repair plan.
    """
    log, is_delicate = (
        proposal.before.log,
        proposal.plan.name or proposal.effects.dropped or proposal.after.result,
    )
    return {"previewed": (log.revision - log.entered, log.revision if is_delicate else None)}


def save(store: Store, sent: Submission, match_id: str, pending: PendingCorrection, way: str) -> None:
    """Save a previewed correction by the repair plan named `way`. A form sent twice saves it once."""
    why = "The match has moved on since you looked. Check this again, then save."
    with store.database.writing():
        match = store.matches.get(match_id)
        if store.matches.has_key(match_id, sent.once):
            return
        sent.check(pending.basis(match), why)
        if not (chosen := {proposal.plan.name: proposal for proposal in pending.proposals(match)}.get(way)):
            raise Stale(why, {})
        sent.check(as_previewed(chosen), why)
        if not chosen.changes_nothing:
            store.matches.change(match_id, lambda _: chosen.edit, Sender(sent.device, sent.once))
        for old, new in zip(match.players, chosen.after.players, strict=True):
            if old != new:
                forget_name(store, old, new)
