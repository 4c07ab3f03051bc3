"""The rules in our own words, for the rules page and the printed card."""

from companion.games.card_cricket.deals import HOUSE_TABLE, RANKS, Grid, RunsTable
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.figures import by_second_card
from companion.games.hooks.teaching import Section, Teaching


def rulebook(rules: Rules) -> list[Section]:
    return [
        Section.of(
            "Before play",
            "Use one pack without jokers: the red cards for one player, the black for the other. Ace is "
            "low. Agree the innings in a match and the matches in the contest, then toss to see who bats "
            "first.",
        ),
        Section.of(
            "The bowler deals two",
            "Their order matters. Unless the table says that the batter plays, the batter misses a turn.",
            [
                ["Bowler’s cards", "Result"],
                ["A pair, Ace to Jack", "Bowled (B)"],
                ["Ace to Jack, then the next card up in its suit", "L.b.w. (L)"],
                ["King or Queen, then Ace to Jack", "1 extra: a wide or no-ball, bowled again"],
                ["King and Queen, either way round [reading]", "2 byes"],
                ["Two Queens", "3 byes"],
                ["Two Kings", "4 byes"],
                ["Anything else", "The batter plays"],
            ],
        ),
        Section.of(
            "The batter deals two",
            [
                ["Batter’s cards", "Result"],
                ["A pair, Ace to Jack", "Caught (C)"],
                ["Ace to Jack, then the next card up in its suit", "Run out (R)"],
                ["Anything else", "Runs, from the runs table"],
            ],
            "A wicket uses a ball and scores nothing. Extras go to the batting side. Byes use one of the "
            "six balls [reading]; a switch at set-up has them bowled again.",
        ),
        Section.of("The runs table", *_runs_table(rules.runs_table)),
        Section.of(
            "Overs and innings",
            "An over is six balls. Cards stay down until it ends [reading], so neither player can deal "
            "three of a rank in one over. Then shuffle your halves and swap them, as you do when an innings "
            "ends.",
            "Ten wickets end an innings, and so does the end of the 25th over. Fewer or more overs, and "
            "declaring early, are our variants. There is no follow-on [reading]. The layout of the score "
            "sheet is ours [house].",
        ),
        Section.of(
            "Who wins",
            "The designers name no winner, so we follow cricket [reading]. Most runs wins, and equal totals "
            "tie. The last innings stops when the target is reached, and is not played by a side that is "
            "already ahead. A switch at set-up has every innings played out.",
            "Win more matches to win the contest; a tie counts for nobody. Take turns to bat first, unless "
            "you toss again [reading].",
        ),
    ]


def _runs_table(table: RunsTable) -> list[str | list[list[str]]]:
    whose = "These are your own figures."
    if table == HOUSE_TABLE:
        whose = "These are house figures [house]: we have not seen the designers’ table."
    if not table.same_suit and (runs := by_second_card(table.mixed)):
        return [f"The batter’s second card gives the runs. {whose}", [list(RANKS), list(map(str, runs))]]
    parts: list[str | list[list[str]]] = [
        f"First card down the side, second along the top. {whose}",
        _grid(table.mixed),
    ]
    return [*parts, "For two cards of one suit:", _grid(table.same_suit)] if table.same_suit else parts


def _grid(grid: Grid) -> list[list[str]]:
    rows = (
        [rank, *("–" if runs is None else str(runs) for runs in row)]
        for rank, row in zip(RANKS, grid, strict=True)
    )
    return [["", *RANKS], *rows]


TEACHING = Teaching(rulebook)
