"""What the steps in force come to: who is in, what they are called, and which matches are entered."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from companion import limits
from companion.competitions import steps
from companion.competitions.steps import Pair, StoredCompetition
from companion.matches.names import fold_name


class Where(NamedTuple):
    """Identifies a fixture by its stage and its players, whichever of them goes first."""

    stage: int
    players: frozenset[str]

    @classmethod
    def of(cls, stage: int, players: Pair) -> "Where":
        return cls(stage, frozenset(players))


class Roster:
    def __init__(self, stored: StoredCompetition) -> None:
        self.terms = stored.terms
        self.title = stored.terms.name
        self.names = {name: name for name in stored.terms.players}  # by entry, in order of arrival
        self.former: dict[str, set[str]] = defaultdict(set)  # the keys of names that each once had
        self.left: list[str] = []  # in order of leaving
        self.struck: list[str] = []
        self.seeds = list(self.names)
        self.merged: dict[str, str] = {}  # from an entry to the one whose name its matches have
        self.plays: dict[str, steps.Play] = {}  # by match, oldest first
        self.removed: dict[str, steps.Play] = {}
        self.awarded: dict[Where, str | None] = {}  # to whom, or None if settled as not played
        self.kept: list[steps.Keep] = []
        self.steps = steps.in_force(stored.steps)
        for step in self.steps:
            self._apply(step.act)
        # A step's number says only how busy its book was, so matches from two books go by the clock.
        begun = {step.act.match: step.when for step in self.steps if isinstance(step.act, steps.Play)}
        self.plays = dict(sorted(self.plays.items(), key=lambda play: begun[play[0]]))

    @property
    def has_room(self) -> bool:
        return len(self.names) < limits.MOST_IN_COMPETITION

    @property
    def entrants(self) -> dict[str, str]:
        """The names of those who are not struck out."""
        return {player: name for player, name in self.names.items() if player not in self.struck}

    @property
    def is_redrawn(self) -> bool:
        return self.terms.format == "knockout" and self.seeds != [*self.terms.players]

    def can_strike(self, player: str) -> bool:
        return player in self.entrants and len(self.entrants) > 2

    def _apply(self, act: steps.Act) -> None:
        """Apply one act. One that no longer makes sense, after an undo or a merge, does nothing."""
        match act:
            case steps.Play() if act.players[0] != act.players[1]:
                self.removed.pop(act.match, None)
                self.plays[act.match] = act
            case steps.Remove():
                self._take_out(act.matches)
            case steps.NoResult() if self.terms.format == "league":
                self._take_out(act.matches)
                self.awarded |= dict.fromkeys(Where.of(*fixture) for fixture in act.fixtures)
            case steps.Walkover():
                self.awarded[Where.of(act.stage, act.players)] = act.players[0]
            case steps.Join() if self.has_room and act.player not in self.names:
                self.names[act.player] = act.name
                self.seeds.append(act.player)
            case steps.Strike() if self.can_strike(act.player):
                self.struck.append(act.player)
                if act.redraw:
                    self.seeds.remove(act.player)
            case steps.Swap() if set(act.players) <= set(self.seeds):
                other = dict((act.players, act.players[::-1]))
                self.seeds = [other.get(player, player) for player in self.seeds]
            case steps.Merge() if set(act.players) <= self.names.keys():
                self.merged[act.players[0]] = act.players[1]
            case steps.Leave() if act.player in self.names and act.player not in self.left:
                self.left.append(act.player)
            case steps.Rename() if act.player in self.names:
                self.former[act.player].add(fold_name(self.names[act.player]))
                self.names[act.player] = act.name
            case steps.Retitle():
                self.title = act.name
            case steps.Keep():
                self.kept.append(act)

    def _take_out(self, matches: Iterable[str]) -> None:
        self.removed |= {match: self.plays.pop(match) for match in matches if match in self.plays}

    def called(self, name: str) -> str | None:
        """Return the entrant who now has this name, preferring one who is not struck out."""
        wanted = fold_name(name)
        found = [player for player, known in self.names.items() if fold_name(known) == wanted]
        return min(found, key=self.struck.__contains__, default=None)

    def answers_to(self, player: str, name: str) -> bool:
        """Tell whether an entrant has or once had this name, or was merged into somebody who did."""
        entries = [player]
        while (into := self.merged.get(entries[-1])) and into not in entries:
            entries.append(into)
        return any(fold_name(name) in {fold_name(self.names[each]), *self.former[each]} for each in entries)

    def walkover(self, stage: int, players: Pair) -> str | None:
        """Return who wins a fixture if no match is finished. If both have left, the later to leave wins."""
        where = Where.of(stage, players)
        if where in self.awarded and where.players.isdisjoint(self.struck):
            return self.awarded[where]
        gone = next((player for player in self.struck + self.left if player in players), None)
        return gone and players[1 - players.index(gone)]
