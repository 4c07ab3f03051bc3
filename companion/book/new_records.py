"""The one record that is worth announcing, as a sentence."""

from collections.abc import Mapping

from companion.book.records import rank
from companion.games.hooks.records import Feat
from companion.games.words import naming
from companion.matches.match import Match

MATCHES_BEHIND = 5  # with fewer, nearly every match sets a record


def new_record(match: Match, to_beat: Mapping[str, int]) -> str:
    """Announce the greatest record that the winner broke, or either player in a tie. Return "" for none."""
    if not match.result or not to_beat:
        return ""
    records = match.game.records
    feats = list(records.feats(match.history))
    for record in filter(to_beat.__contains__, records.cheered):
        keeping = records.kept[record]
        old = rank(keeping, to_beat[record])
        rivals = [(rank(keeping, feat.value), feat) for feat in feats if feat.record == record]
        best = min([old, *(place for place, _ in rivals)])
        for place, feat in rivals:
            if place == best < old and match.result.winner in (feat.player, None):
                return announce(match, feat, to_beat[record])
    return ""


def announce(match: Match, feat: Feat, beaten: int) -> str:
    records = match.game.records
    clause = records.cheered[feat.record].format(name=match.players[feat.player], **feat._asdict())
    length = records.length(match.state)
    among = f"in matches of {length}" if length else "yet"
    return naming(f"A record: {clause} {among}, beating {beaten}.", match.setup.names)
