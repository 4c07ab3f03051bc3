"""What the cards mean, short enough for the margin of a score sheet."""

from itertools import groupby

from companion.games.card_cricket.deals import HOUSE_TABLE, RANKS, Outcome, bat, bowl, read_deal
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.figures import by_second_card, headed
from companion.games.values import Plain
from companion.games.words import count

# Each kind of deal with one of its kind, so that the rules themselves say what it comes to.
_WICKETS = {"Pair, A to J": "5 5", "A to J, next in suit": "7 8 same"}
_EXTRAS = {"K or Q, then A to J": "K 4", "K and Q": "K Q", "Q Q": "Q Q", "K K": "K K", "Anything else": "2 5"}


def reminders(rules: Rules) -> tuple[list[Plain], list[Plain]]:
    """For the two margins of a page."""
    table = rules.runs_table
    bowling = [(cards, _result(bowl(read_deal(deal)))) for cards, deal in (_WICKETS | _EXTRAS).items()]
    batting = [(cards, _result(bat(read_deal(deal), table))) for cards, deal in _WICKETS.items()]
    left, right = [_reminder("Bowler’s two cards", bowling)], [_reminder("Batter’s two cards", batting)]
    right.append(_reminder("Runs: house figures" if table == HOUSE_TABLE else "Runs: your own figures", []))
    if not table.same_suit and (runs := by_second_card(table.mixed)):
        right[-1]["lines"] = [("By the second card:", ""), *_grouped(runs)]
    else:
        right[-1] |= {"lines": [("First card down, second across", "")], "grid": headed(table.mixed)}
    if table.same_suit:
        left.append(_reminder("Batter’s runs, one suit", []) | {"grid": headed(table.same_suit)})
    return left, right


def _reminder(title: str, lines: list[tuple[str, str]]) -> Plain:
    return {"title": title, "lines": lines, "grid": []}


def _result(outcome: Outcome | None) -> str:
    if not outcome:
        return "batter plays"
    return f"{outcome.words} {outcome.how_out}".strip()


def _grouped(runs: list[int | None]) -> list[tuple[str, str]]:
    """A line for each stretch of ranks that score alike, such as "7 to 10"."""
    lines = []
    for scored, stretch in groupby(zip(RANKS, runs, strict=True), lambda pair: pair[1] or 0):
        ranks = [rank for rank, _ in stretch]
        cards = f"{ranks[0]} to {ranks[-1]}" if len(ranks) > 2 else ", ".join(ranks)
        lines.append((cards, count(scored, "run") if scored else "no run"))
    return lines
