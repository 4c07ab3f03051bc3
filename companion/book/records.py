"""Head-to-heads and records, from the summaries of finished matches."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from companion.games.game import Game
from companion.games.hooks.records import Feat
from companion.matches.names import player_key
from companion.matches.summary import Summary

RECENT = 5


class Rivalry(NamedTuple):
    opponent: str
    results: list[tuple[str, Summary]]  # W, L or T, newest first

    def tally(self, letter: str) -> int:
        return sum(result == letter for result, _ in self.results)

    @property
    def streak(self) -> str:
        latest = self.results[0][0]
        length = len(list(takewhile(lambda result: result[0] == latest, self.results)))
        verb = {"W": "Won", "L": "Lost", "T": "Tied"}[latest]
        return f"{verb} the last {length if length > 1 else 'one'}"

    @property
    def form(self) -> list[tuple[str, Summary]]:
        return self.results[:RECENT]


class Record(NamedTuple):
    name: str
    words: str
    holder: str = ""
    match: Summary | None = None


def _results(summaries: Iterable[Summary], game: Game) -> list[Summary]:
    return [summary for summary in summaries if summary.status == "finished" and summary.game == game.name]


def rivalries(newest_first: Iterable[Summary], game: Game, player: str) -> list[Rivalry]:
    found: dict[str, Rivalry] = {}
    for match in _results(newest_first, game):
        seat = [player_key(name) for name in match.players].index(player_key(player))
        opponent = match.players[1 - seat]
        letter = "T" if match.winner is None else "W" if match.winner == seat else "L"
        found.setdefault(player_key(opponent), Rivalry(opponent, [])).results.append((letter, match))
    return list(found.values())


def records(newest_first: Iterable[Summary], game: Game, player: str = "") -> list[Record]:
    """One player's, or with none everybody's. An equalled record stays with whoever set it first."""
    feats: dict[str, list[tuple[Feat, Summary]]] = defaultdict(list)
    for match in reversed(_results(newest_first, game)):
        for feat in match.feats:
            if not player or player_key(match.players[feat.player]) == player_key(player):
                feats[feat.record].append((feat, match))
    book = []
    for name, keeping in game.records.kept.items():
        values = [feat.value for feat, _ in feats[name]]
        if not values:
            continue
        if keeping == "total":
            book.append(Record(name, f"{sum(values):,}"))
        elif keeping == "average":
            book.append(Record(name, f"{sum(values) / len(values):.1f}"))
        else:
            feat, match = feats[name][values.index(max(values) if keeping == "highest" else min(values))]
            book.append(Record(name, feat.words, match.players[feat.player], match))
    return book
