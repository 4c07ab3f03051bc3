"""What the steps in force come to: who is in, what they are called, and which matches are entered."""

from collections import defaultdict
from typing import NamedTuple

from companion import limits
from companion.book.competitions import steps
from companion.book.competitions.steps import Pair, Story
from companion.matches.names import fold_name


class Where(NamedTuple):
    """Names a fixture, whoever goes first."""

    stage: int
    players: frozenset[str]

    @classmethod
    def of(cls, stage: int, players: Pair) -> "Where":
        return cls(stage, frozenset(players))


class Roll:
    def __init__(self, story: Story) -> None:
        self.terms = story.terms
        self.title = story.terms.name
        self.names = {name: name for name in story.terms.players}  # by entry, in order of arrival
        self.former: dict[str, set[str]] = defaultdict(set)  # the keys of names that each once had
        self.left: list[str] = []  # in order of leaving
        self.plays: dict[str, steps.Play] = {}  # by match, oldest first
        self.removed: dict[str, steps.Play] = {}
        self.walkovers: dict[Where, str] = {}
        self.kept: list[steps.Keep] = []
        self.steps = steps.in_force(story.steps)
        for step in self.steps:
            self._apply(step.act)
        # A step's number says only how busy its book was, so matches from two books go by the clock.
        begun = {step.act.match: step.when for step in self.steps if isinstance(step.act, steps.Play)}
        self.plays = dict(sorted(self.plays.items(), key=lambda play: begun[play[0]]))

    @property
    def has_room(self) -> bool:
        return self.terms.format == "league" and len(self.names) < limits.MOST_IN_COMPETITION

    def _apply(self, act: steps.Act) -> None:
        """A step that has lost its sense, through an undo or a merge, does nothing."""
        match act:
            case steps.Play() if act.players[0] != act.players[1]:
                self.removed.pop(act.match, None)
                self.plays[act.match] = act
            case steps.Remove():
                self.removed |= {match: self.plays.pop(match) for match in act.matches if match in self.plays}
            case steps.Walkover():
                self.walkovers[Where.of(act.stage, act.players)] = act.players[0]
            case steps.Join() if self.has_room:
                self.names.setdefault(act.player, act.name)
            case steps.Leave() if act.player in self.names and act.player not in self.left:
                self.left.append(act.player)
            case steps.Rename() if act.player in self.names:
                self.former[act.player].add(fold_name(self.names[act.player]))
                self.names[act.player] = act.name
            case steps.Retitle():
                self.title = act.name
            case steps.Keep():
                self.kept.append(act)

    def called(self, name: str) -> str | None:
        """The entry of the player who now has this name."""
        wanted = fold_name(name)
        return next((player for player, known in self.names.items() if fold_name(known) == wanted), None)

    def answers_to(self, player: str, name: str) -> bool:
        """A match from another book may still have a name that they have since given up."""
        return fold_name(name) in {fold_name(self.names[player]), *self.former[player]}

    def walkover(self, stage: int, players: Pair) -> str | None:
        """Who wins if no match is finished. Of two who have left, the first had already given way."""
        if given := self.walkovers.get(Where.of(stage, players)):
            return given
        gone = next((player for player in self.left if player in players), None)
        return gone and players[1 - players.index(gone)]
