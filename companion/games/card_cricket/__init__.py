"""Playing Card Cricket."""

from companion.games.card_cricket import commentary, entries, match, records
from companion.games.game import Game

CARD_CRICKET = Game(
    name="card-cricket",
    title="Playing Card Cricket",
    credit="by P. R. and M. T. Sherwin",
    rules=entries.Rules,
    figures="runs_table",
    entries=entries.ENTRIES,
    records=records.RECORDS,
    start=match.State,
    apply=match.apply,
    score=match.score,
    result=commentary.result,
    headline=commentary.headline,
    describe=commentary.describe,
    scorecard=commentary.scorecard,
    charts=records.charts,
    feats=records.feats,
    bridge=match.bridge,
)
