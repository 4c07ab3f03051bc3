"""The rules in our own words, for the rules page and the printed card."""

from companion.games.hooks.teaching import Section, Teaching
from companion.games.ten_wickets.entries import Rules
from companion.games.ten_wickets.lesson import lesson
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_PLACES, Penalties


def rulebook(rules: Rules) -> list[Section]:
    counts, variant, ending = "counts", "", "one of you has ten wickets"
    if not rules.forced_take_counts:
        counts, variant, ending = "does not count", ", by house rule", "one sheet has ten boxes crossed"
    return [
        Section.of(
            "The idea",
            "You are both bowlers, bidding the runs that you will give away for a wicket. What you bid, "
            "your opponent scores.",
            "Deal six run cards each. Lay out three wickets, each a batter on top of a minimum bid, and put "
            "the six good balls in the supply. Choose who starts.",
            "On your turn, do one of the three actions below. If you can do none of them, pass.",
        ),
        Section.of(
            "1. Get runs",
            "Discard one card face up and draw two, or draw one and take a good ball. You get no "
            "good ball if you hold three or the supply is empty. Holding eight cards or more, you cannot "
            "get runs. When the deck is gone, shuffle the discards into a new one.",
        ),
        Section.of(
            "2. Bid",
            "Put any cards on a wicket. Their sum must reach the minimum and at least match your "
            "opponent’s bid. The very first bid on a wicket may bring good balls: each cuts the minimum by "
            "10 for both of you, down to 1. You may take a bid back to make another there, but if you were "
            "leading you must stay ahead. On equal bids nobody leads.",
        ),
        Section.of(
            "3. Take a wicket",
            "You must lead on it. If you lead on two as your turn starts, you must take. Your cards "
            "go to your opponent’s scoring pile, the losing bid is discarded, and good balls return to the "
            "supply. Turn the minimum over for the next batter and deal a new minimum.",
        ),
        Section.of(
            "Marking a wicket",
            "Whoever receives the cards marks their own sheet: the bid in the next run box, and a cross on "
            "one penalty box.",
            [
                ["Batter", "Box to cross"],
                ["Opener, middle order, keeper, all-rounder", "The top one left in that column"],
                ["Pinch hitter", "The top one left in a column that the taker chooses"],
                ["Tail-ender", "The bottom one left in the rightmost column that has any"],
            ],
            "You may bid for a batter whose column is full on your opponent’s sheet, but take it only when "
            "you must take and both your wickets are like that. They add the bid to their last run box and "
            f"cross nothing. It {counts} toward your ten{variant}.",
        ),
        _penalty_boxes(rules.penalties),
        Section.of(
            "The end",
            f"Play ends when {ending}, when deck and discards are both gone, or when you "
            "agree to stop. Bids on the table go back to their hands.",
            "Every uncrossed penalty box on your sheet now scores for you. For each one marked plus a card, "
            "draw a card at random from your opponent’s hand and add it. Cards are not put back, and an "
            "empty hand gives 0. The higher total wins, and equal totals share the win.",
        ),
        Section.of(
            "Our readings",
            "We learned the game from a video of a prototype, so your copy may differ. Where it is silent, "
            "we decided: equal bids have no leader, a player who cannot act passes, you may agree to stop, "
            "and each “plus a card” box draws its own card, which is not put back.",
        ),
    ]


def _penalty_boxes(penalties: Penalties) -> Section:
    boxes = [
        [BATTERS[column], ", ".join(penalties.at(place).mark for place in places)]
        for column, places in COLUMN_PLACES.items()
    ]
    whose, note = "your own figures", ""
    if penalties == Penalties():
        whose = "house figures"
        note = "These house figures are ours, not official: we know only one opener and one all-rounder box."
    table = [["Column", "Boxes, from the top"], *boxes]
    return Section.of(f"The penalty boxes: {whose}", table, f"+ means plus a card. {note}".strip())


TEACHING = Teaching(rulebook, lesson)
