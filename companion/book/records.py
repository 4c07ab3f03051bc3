"""Head-to-heads and records. Each reads the summaries once, newest first, and keeps few of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.book.form_table import RECENT
from companion.games.game import Game
from companion.games.hooks.records import Feat, Keeping
from companion.games.words import rounded
from companion.matches.summary import Summary

_VERBS = {"W": "Won", "L": "Lost", "T": "Tied"}


@dataclass
class Rivalry:
    opponent: str
    tally: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_VERBS, 0))
    form: list[tuple[str, Summary]] = field(default_factory=list)  # W, L or T, latest first
    run: int = 0  # how many of the latest results are alike

    def add_earlier(self, letter: str, match: Summary) -> None:
        self.tally[letter] += 1
        self.run += self.tally[letter] == sum(self.tally.values())
        if len(self.form) < RECENT:
            self.form.append((letter, match))

    @property
    def streak(self) -> str:
        return f"{_VERBS[self.form[0][0]]} the last {self.run if self.run > 1 else 'one'}"


class Record(NamedTuple):
    name: str
    words: str
    holder: str = ""
    match: Summary | None = None


def rank(keeping: Keeping, value: int) -> int:
    """Return a sort key that puts a record's best value first. Ranking a rank gives the value again."""
    return -value if keeping == "highest" else value


@dataclass
class _Running:
    """An accumulator for one record: the best feat and the total in the summaries read so far."""

    keeping: Keeping
    best: Feat
    match: Summary
    total: int = 0
    times: int = 0

    def add_earlier(self, feat: Feat, match: Summary) -> None:
        self.total, self.times = self.total + feat.value, self.times + 1
        # An equalled record stays with whoever set it first.
        if rank(self.keeping, feat.value) <= rank(self.keeping, self.best.value):
            self.best, self.match = feat, match

    def record(self) -> Record:
        name = self.best.record
        if self.keeping == "total":
            return Record(name, f"{self.total:,}")
        if self.keeping == "average":
            return Record(name, str(rounded(self.total / self.times, 1)))
        return Record(name, self.best.words, self.match.players[self.best.player], self.match)


def rivalries(newest_first: Iterable[Summary], player: str) -> list[Rivalry]:
    """Return a player's record against each opponent, from their matches of one game."""
    found: dict[str, Rivalry] = {}
    for match in newest_first:
        if match.in_record_book:
            seat = match.seat_of(player)
            rivalry = found.setdefault(match.folded_names[1 - seat], Rivalry(match.players[1 - seat]))
            rivalry.add_earlier(match.result_for(seat), match)
    return list(found.values())


def records(newest_first: Iterable[Summary], game: Game, player: str = "") -> dict[str, list[Record]]:
    """Return one player's records, or everybody's, by length of match. Lengths with only tallies go last."""
    kept = game.records.kept
    lengths: dict[str, dict[str, _Running]] = {}
    scored: set[str] = set()
    for match in newest_first:
        if not match.in_record_book:
            continue
        if not match.on_paper:
            scored.add(match.length)
        seats, running = [match.seat_of(player)] if player else [0, 1], lengths.setdefault(match.length, {})
        for feat in reversed(match.feats):
            if feat.player in seats:
                if feat.record not in running:
                    running[feat.record] = _Running(kept[feat.record], feat, match)
                running[feat.record].add_earlier(feat, match)
    return {
        length: [running[name].record() for name in kept if name in running]
        for length, running in sorted(lengths.items(), key=lambda each: each[0] not in scored)
    }
