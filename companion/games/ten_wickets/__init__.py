"""Ten Wickets."""

from companion.games.game import Game
from companion.games.ten_wickets import commentary, entries, figures, keypad, match, paper, records, rulebook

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
    rulebook=rulebook.rulebook,
    paper=paper.sheet,
    figures_form=figures.figures_form,
    read_figures=figures.read_figures,
    tally_form=paper.tally_form,
    read_tally=paper.read_tally,
    tie_is_a_win=True,
    from_keys=keypad.from_keys,
)
