"""The rules in our own words, for the rules page and the printed card."""

from companion.games.card_cricket.deals import HOUSE_TABLE, RANKS, RunsTable
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.figures import by_second_card, headed
from companion.games.card_cricket.lesson import lesson
from companion.games.hooks.teaching import Section, Teaching
from companion.games.words import count


def rulebook(rules: Rules) -> list[Section]:
    return [
        Section.of(
            "Before play",
            "Use one pack without jokers: the red cards for one player, the black for the other. Ace is "
            "low, and every card is dealt face up.",
            f"A match is {count(rules.innings, 'innings', 'innings')} a side, of up to "
            f"{count(rules.overs, 'over')}. Agree the matches in the contest, then toss to see who bats "
            "first.",
        ),
        _bowling(rules),
        Section.of(
            "The batter deals two",
            [
                ["Batter’s cards", "Result"],
                ["A pair, Ace to Jack", "Caught (C)"],
                ["Ace to Jack, then the next card up in its suit", "Run out (R)"],
                ["Anything else", "Runs, from the runs table"],
            ],
            "A wicket uses a ball and scores nothing.",
        ),
        _runs_table(rules.runs_table),
        Section.of(
            "Overs and innings",
            "An over is six balls. Dealt cards stay on the table until it ends, so neither player can deal "
            "three of a rank in one over. Then shuffle your halves and swap them, as you do when an innings "
            "ends.",
            f"Ten wickets end an innings, and so does the end of over {rules.overs}.",
        ),
        _winning(rules),
        Section.of(
            "Our readings",
            "Where the designers are silent, we decided: a King and a Queen count in either order, byes "
            "usually use a ball, cards stay on the table for the over, you take turns to bat first, and "
            "there is no follow-on. We follow cricket for the winner and target. The designers play 25 "
            "overs: any other number, declaring early, the sheet’s layout and the batting card are house "
            "additions.",
        ),
    ]


def _bowling(rules: Rules) -> Section:
    byes = "use one of the six balls" if rules.byes_use_ball else "are bowled again, like a wide"
    return Section.of(
        "The bowler deals two",
        "Their order matters. Unless the table says that the batter plays, the batter misses a turn.",
        [
            ["Bowler’s cards", "Result"],
            ["A pair, Ace to Jack", "Bowled (B)"],
            ["Ace to Jack, then the next card up in its suit", "L.b.w. (L)"],
            ["King or Queen, then Ace to Jack", "1 extra: a wide or no-ball, bowled again"],
            ["King and Queen, either way round", "2 byes"],
            ["Two Queens", "3 byes"],
            ["Two Kings", "4 byes"],
            ["Anything else", "The batter plays"],
        ],
        f"Extras go to the batting side. Byes {byes}.",
    )


def _winning(rules: Rules) -> Section:
    last_innings = "Every innings is played out, and wins are by runs."
    if rules.stop_at_target:
        last_innings = "The last innings stops when the target is reached."
        last_innings += " A side that is already ahead does not play it." * (rules.innings > 1)
    return Section.of(
        "Who wins",
        f"Most runs wins, and equal totals tie. {last_innings}",
        "Win more matches to win the contest; a tie counts for nobody. Take turns to bat first, unless "
        "you toss again.",
    )


def _runs_table(table: RunsTable) -> Section:
    title, note = "The runs table: your own figures", ""
    if table == HOUSE_TABLE:
        title = "The runs table: house figures"
        note = "These house figures are ours, not official: we have not seen the designers’ table."
    if not table.same_suit and (runs := by_second_card(table.mixed)):
        by_rank = [list(RANKS), list(map(str, runs))]
        return Section.of(title, f"The batter’s second card gives the runs. {note}".strip(), by_rank)
    section = Section.of(title, "First card down the side, second along the top.", headed(table.mixed))
    if table.same_suit:
        section.parts.extend(["For two cards of one suit:", headed(table.same_suit)])
    return section


TEACHING = Teaching(rulebook, lesson)
