"""Naming the batters, and each player's last eleven, which is offered for their next match."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.actions.submission import Submission
from companion.games.values import Plain, Players, Teams
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.names import fold_name
from companion.matches.order import changed_seats
from companion.matches.part import Part
from companion.matches.teams import NUMBERED, Team, named
from companion.store import Store
from companion.store.matches import Sender

FIELDS = ("team0", "team1")
_LAST, _EARLIER = "eleven:", "eleven ancestry:"


class Remembered(NamedTuple):
    """A player's last eleven with its ancestry, as it is stored and exported to another book."""

    team: Team
    ancestry: str

    @property
    def part(self) -> Part:
        return Part([self.team] * bool(self.team), self.ancestry)


def last(store: Store, player: str) -> Team:
    return tuple(store.settings.get(_LAST + fold_name(player), ()))


def remembered(store: Store, player: str) -> Remembered:
    return Remembered(last(store, player), store.settings.get(_EARLIER + fold_name(player), ""))


def all_remembered(store: Store) -> dict[str, Remembered]:
    found = {player: remembered(store, player) for player in store.settings.names_from(_LAST)}
    return {player: eleven for player, eleven in found.items() if any(eleven)}


def remember(store: Store, player: str, team: Team) -> None:
    part = remembered(store, player).part
    part.become([team] * bool(team))
    _put(store, player, Remembered(team, str(part)))


def hand_on(store: Store, old: str, new: str) -> None:
    """Copy the eleven remembered under a player's old name to the new one, unless that has its own."""
    theirs, ours = remembered(store, old), remembered(store, new)
    if theirs.team and not ours.team:
        (part := theirs.part).learn(ours.part)
        _put(store, new, Remembered(theirs.team, str(part)))


def take_in(store: Store, player: str, theirs: Remembered) -> bool:
    """Merge another book's eleven for a player into ours: the later wins. Return False if neither is."""
    ours = remembered(store, player)
    here, there = ours.part, theirs.part
    is_later = there.follows(here)
    if not (is_later or here.follows(there)):
        return False
    here.learn(there)
    if (merged := Remembered(theirs.team if is_later else ours.team, str(here))) != ours:
        _put(store, player, merged)
    return True


def _put(store: Store, player: str, eleven: Remembered) -> None:
    store.settings.put(_LAST + fold_name(player), eleven.team)
    if eleven.ancestry:
        store.settings.put(_EARLIER + fold_name(player), eleven.ancestry)


def basis(match: Match) -> Plain:
    return dict(zip(FIELDS, map(named, match.setup.teams), strict=True))


def showing(match: Match, is_wanted: bool) -> Edit | None:
    """Return the edit that shows or hides the numbered batters of unnamed teams, if one is needed."""
    first, second = (named(team) or (NUMBERED if is_wanted else ()) for team in match.setup.teams)
    setup = replace(match.setup, teams=(first, second))
    return Edit(0, setup=setup) if setup != match.setup else None


def name_batters(store: Store, sent: Submission, match_id: str, players: Players, typed: Teams) -> None:
    """Save the elevens that were edited (in `players`' order), so each player can use their own phone."""
    with store.database.writing():
        match = store.matches.get(match_id)
        teams = list(match.setup.teams)
        for box, (field, team) in enumerate(zip(FIELDS, typed, strict=True)):
            seat = box ^ changed_seats(players, match.players)
            player, now = match.players[seat], ", ".join(filter(None, teams[seat])) or "numbered"
            why = f"Since this page was opened, {player}’s batters have changed. They are now {now}."
            why += " Save again to replace them with these."
            if sent.edits({field: named(teams[seat])}, {field: team}, why):
                teams[seat] = team
                latest = store.summaries.newest(game=match.game.name, player=player, limit=1)
                if match.status == "playing" or match.id in [summary.id for summary in latest]:
                    remember(store, player, team)
        if (setup := replace(match.setup, teams=(teams[0], teams[1]))) != match.setup:
            store.matches.change(match.id, lambda _: Edit(0, setup=setup), Sender(sent.device))
