"""How to play: the first few turns, scored by the rules themselves."""

from msgspec.structs import replace

from companion.games.hooks.teaching import Card, Hand, Lesson, Step
from companion.games.ten_wickets.auction import GOOD_BALL_RUNS, Offer
from companion.games.ten_wickets.commentary import describe, headline
from companion.games.ten_wickets.entries import AnyEntry, Bid, Deal, Draw, Rules, Take
from companion.games.ten_wickets.match import State, apply, start
from companion.games.ten_wickets.sheet import BATTERS

PLAYERS = ("Asha", "Ben")
_ON_OFFER = (Deal(0, "opener", 32), Deal(1, "keeper", 14), Deal(2, "tail-ender", 8))
_GOOD_BALL = Card("●", "good ball", "red")


def _bid(player: int, slot: int, *cards: int, good_balls: int = 0) -> tuple[AnyEntry, list[Card]]:
    played = [Card(str(runs), "runs") for runs in cards] + [_GOOD_BALL] * good_balls
    return Bid(player, slot, sum(cards), good_balls, len(cards)), played


# Each turn, the cards that it shows, and what it teaches.
_TURNS: tuple[tuple[AnyEntry, list[Card], str], ...] = (
    (
        *(Draw(0, good_ball=True), [Card("6", "runs"), _GOOD_BALL]),
        "A turn is one of three things: get runs, bid, or take a wicket. This is getting runs. She could "
        "instead have discarded one card and drawn two.",
    ),
    (*_bid(1, 1, 9, 6), "A bid is the sum of its cards, and must reach the wicket’s minimum."),
    (
        *_bid(0, 0, 20, 6, good_balls=1),
        f"A good ball, played with a wicket’s first bid, takes {GOOD_BALL_RUNS} off its minimum.",
    ),
    (*_bid(1, 2, 8), "He now leads on two wickets. If he still does as his turn starts, he must take one."),
    (
        *(Take(0, 0), []),
        "She leads there, so she may take it. Ben gets her cards and marks his own sheet: her bid in a run "
        "box, and a cross on a penalty box, which he will now never score. A new wicket is dealt.",
    ),
)


def lesson(rules: Rules) -> Lesson:
    state = start(replace(rules, track_bids=True), PLAYERS)
    for deal in _ON_OFFER:
        state = apply(state, deal)
    opening = "Deal six run cards each. Each wicket is a batter, lying on a card that shows its minimum bid."
    steps = [Step("Three wickets are on offer", [_table(state)], opening, headline(state))]
    for entry, cards, why in _TURNS:
        words, state = describe(state, entry).long, apply(state, entry)
        hands = [Hand("Draws" if isinstance(entry, Draw) else "Bids", cards), _table(state)]
        steps.append(Step(words, [hand for hand in hands if hand.cards], why, headline(state)))
    ends_on = " and ".join(f"{name} {state.standing[seat]}" for seat, name in enumerate(PLAYERS))
    return Lesson(
        needs="The Ten Wickets game itself. It has its own deck of run cards and wicket cards, and six "
        "good balls; an ordinary pack will not do. The app is your score sheet.",
        idea="You are both bowlers. You bid the runs that you will give away for a wicket, and what you "
        "bid, your opponent scores.",
        steps=steps,
        ending="Play ends when one of you has ten wickets, or the cards run out. Then every penalty box "
        "that is still uncrossed on your sheet scores for you, and the higher total wins. So a wicket is "
        f"worth taking for less than its box. Stopping here would give {ends_on}, before any cards drawn "
        "for boxes marked +.",
    )


def _table(state: State) -> Hand:
    assert state.table
    return Hand("On offer", [_wicket(offer) for offer in state.table.slots if offer])


def _wicket(offer: Offer) -> Card:
    bids = [f"{name} {runs}" for name, runs in zip(PLAYERS, offer.bids, strict=True) if runs]
    return Card(BATTERS[offer.batter], "\n".join([f"min {offer.minimum}", *bids]), "wicket")
