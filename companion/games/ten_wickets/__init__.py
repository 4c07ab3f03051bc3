"""Ten Wickets."""

from companion.games.game import Game
from companion.games.ten_wickets import commentary, entries, forms, match, paper, records, rulebook

GAME = Game[entries.Rules, match.State, entries.AnyEntry](
    name="ten-wickets",
    title="Ten Wickets",
    credit="by Ryan Boucher, published by Seabrook Studios",
    rules=entries.Rules,
    figures="penalties",
    entries=entries.ENTRIES,
    start=match.start,
    apply=match.apply,
    score=match.score,
    result=commentary.result,
    headline=commentary.headline,
    side_score=commentary.side_score,
    describe=commentary.describe,
    scorecard=commentary.scorecard,
    forms=forms.FORMS,
    paper=paper.PAPER,
    records=records.RECORDS,
    teaching=rulebook.TEACHING,
    tie_is_a_win=True,
)
