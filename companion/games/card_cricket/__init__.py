"""Playing Card Cricket."""

from companion.games.card_cricket import commentary, entries, forms, leagues, match, paper, records, rulebook
from companion.games.game import Game

GAME = Game[entries.Rules, match.State, match.AnyEntry](
    name="card-cricket",
    title="Playing Card Cricket",
    credit="by P. R. and M. T. Sherwin",
    rules=entries.Rules,
    figures="runs_table",
    entries=match.ENTRIES,
    start=match.State,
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
    leagues=leagues.LEAGUES,
    has_teams=True,
)
