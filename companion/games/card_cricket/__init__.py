"""Playing Card Cricket."""

from companion.games.card_cricket import commentary, entries, figures, match, paper, records, rulebook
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
    rulebook=rulebook.rulebook,
    paper=paper.sheet,
    figures_form=figures.figures_form,
    read_figures=figures.read_figures,
    tally_form=paper.tally_form,
    read_tally=paper.read_tally,
    tally_rules=paper.tally_rules,
    bridge=match.bridge,
)
