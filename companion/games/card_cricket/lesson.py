"""How to play: a few balls, scored by the rules themselves."""

from companion.games.card_cricket.commentary import describe
from companion.games.card_cricket.deals import Outcome
from companion.games.card_cricket.entries import BALLS_IN_OVER, Cards, Rules
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.key_cards import LOOK_IT_UP, key_cards
from companion.games.card_cricket.match import State, apply
from companion.games.hooks.teaching import Card, Hand, Lesson, Step
from companion.games.words import count

BATTER, BOWLER = "Asha", "Ben"
_DEALT = (  # by the bowler, then by the batter
    ("3♠ 9♣", "8♥ 4♦"),
    ("6♣ 2♠", "10♦ 5♥"),
    ("K♠ 4♣", ""),
    ("7♠ 7♣", ""),
    ("Q♣ K♣", ""),
    ("5♠ 10♣", "2♥ 3♥"),
    ("A♠ 8♣", "Q♥ 6♦"),
)
_WICKETS = {
    "B": "A pair, Ace to Jack, is a wicket: bowled from the bowler, caught from the batter.",
    "R": "Ace to Jack, then the next card up in the same suit, is a wicket: run out from the batter, "
    "l.b.w. from the bowler. Queen then King is not.",
}


def lesson(rules: Rules) -> Lesson:
    state, steps = State(rules, (BATTER, BOWLER)), []
    for bowled, played in _DEALT:
        entry = Cards(1, _written(bowled), _written(played) if played else None)
        words, state = describe(state, entry).long, apply(state, entry)
        assert state.ball
        hands = [Hand(f"{BOWLER} bowls", _cards(bowled)), Hand(f"{BATTER} plays", _cards(played))]
        outcome, innings = state.ball.outcome, state.innings[0]
        why = f"{_why(outcome, rules)} Tap {_key(outcome)}."
        steps.append(Step(words, [hand for hand in hands if hand.cards], why, _score(innings)))
    return Lesson(
        needs="One ordinary pack, without its jokers. One of you takes the red cards and the other the "
        "black. Shuffle your half and hold it face down.",
        idea="The bowler deals two cards face up. Most deals mean nothing, and then the batter deals two "
        f"for runs: a card’s number need not be its runs. Here {BATTER} bats with the red cards, and "
        f"{BOWLER} bowls.",
        steps=steps,
        ending="Dealt cards stay down on the table until the over of six balls ends. Then "
        "shuffle your halves and swap them. After ten wickets or "
        f"{count(rules.overs, 'over')}, the other player bats. Most runs wins. You need not remember any "
        "of this: tap the cards as they are dealt, and the app says what they mean.",
    )


def _cards(dealt: str) -> list[Card]:
    return [Card(card[:-1], card[-1], "red" if card[-1] in "♥♦" else "") for card in dealt.split()]


def _written(dealt: str) -> str:
    first, second = _cards(dealt)
    return f"{first.face} {second.face}" + " same" * (first.foot == second.foot)


def _why(outcome: Outcome, rules: Rules) -> str:
    if outcome.how_out:
        return _WICKETS[outcome.how_out]
    if not outcome.is_extra:
        cards = key_cards(rules.runs_table)[outcome]
        gives = "these cards" if cards == LOOK_IT_UP else " ".join(cards)
        return f"Neither deal is a wicket or an extra, and the runs table gives {outcome.runs} for {gives}."
    ball = "It counts as a ball." if outcome.uses_ball(rules.byes_use_ball) else "The ball is bowled again."
    rule = "King or Queen, then Ace to Jack, is one extra" if outcome.is_wide else "Two of K and Q give byes"
    return f"{rule}, and the batter deals nothing. {ball}"


def _key(outcome: Outcome) -> str:
    return outcome.how_out or f"{'+' * outcome.is_extra}{outcome.runs}"


def _score(innings: Innings) -> str:
    bowled = "one over" if innings.balls == BALLS_IN_OVER else count(innings.balls, "ball")
    return f"{BATTER} {innings.figures} after {bowled}"
