"""The records that a finished match broke."""

from collections.abc import Iterator, Mapping

from companion.book.records import rank
from companion.games.hooks.records import Feat
from companion.matches.match import Match


def new_records(match: Match, to_beat: Mapping[str, int]) -> Iterator[tuple[Feat, int]]:
    """Each with the figure that it beat, in the record book's order."""
    records = match.game.records
    feats = list(records.feats(match.history)) if match.result and to_beat else []
    for record, keeping in records.kept.items():
        ranked = [(rank(keeping, feat.value), feat) for feat in feats if feat.record == record]
        if ranked and record in to_beat:
            place, best = min(ranked, key=lambda pair: pair[0])
            if place < rank(keeping, to_beat[record]):
                yield best, to_beat[record]
