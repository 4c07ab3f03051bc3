"""Ten Wickets."""

from companion.games.game import Game
from companion.games.ten_wickets import commentary, entries, keypad, match, records

TEN_WICKETS = Game(
    name="ten-wickets",
    title="Ten Wickets",
    credit="by Ryan Boucher, published by Seabrook Studios",
    rules=entries.Rules,
    figures="penalties",
    entries=entries.ENTRIES,
    records=records.RECORDS,
    start=match.start,
    apply=match.apply,
    score=match.score,
    result=commentary.result,
    headline=commentary.headline,
    describe=commentary.describe,
    scorecard=commentary.scorecard,
    charts=records.charts,
    feats=records.feats,
    from_keys=keypad.from_keys,
)
