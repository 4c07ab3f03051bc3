"""The match in the players' words."""

from collections.abc import Sequence

from companion.games.ten_wickets import entries
from companion.games.ten_wickets.match import State, apply
from companion.games.ten_wickets.sheet import BATTERS, Owed
from companion.games.values import Result, Score, Words
from companion.games.words import count, sentence


def describe(before: State, entry: entries.AnyEntry) -> Words:
    name = before.players[getattr(entry, "player", 0)]
    match entry:
        case entries.Wicket() | entries.Take():
            return _take(apply(before, entry))
        case entries.Bid():
            offer = before.table and before.table.slots[entry.slot]
            assert offer
            helped = f" with {count(entry.good_balls, 'good ball')}" if entry.good_balls else ""
            cards = f" in {entry.cards} cards" if before.rules.count_cards and (entry.cards or 0) > 1 else ""
            words = f"{name} bids {entry.runs}{cards} for the {batter_words(offer.batter)}{helped}"
            return Words(f"{name}’s bid of {entry.runs}", words)
        case entries.Draw(good_ball=True):
            ball = " and a good ball" if before.table and before.table.gives_good_ball else ""
            return Words(f"{name}’s draw", f"{name} draws one card{ball}")
        case entries.Draw():
            return Words(f"{name}’s draw", f"{name} discards one and draws two")
        case entries.Untapped():
            return Words(f"{name}’s draw", f"{name} is taken to have got runs")
        case entries.Deal():
            kind = batter_words(entry.batter)
            return Words(f"new {kind}", f"On offer: {kind}, minimum {entry.minimum}")
        case entries.FixWicket():
            bids = zip(before.players, (entry.bid0, entry.bid1), strict=True)
            parts = [batter_words(entry.batter), f"minimum {entry.minimum}"]
            parts += [f"{bidder} {runs}" for bidder, runs in bids if runs]
            return Words("fixing a wicket on offer", f"Fixing a wicket on offer: {', '.join(parts)}")
        case entries.Pass():
            return Words(f"{name}’s pass", f"{name} passes")
        case entries.Tally():
            return Words("the game, from paper", f"From paper: {headline(apply(before, entry))}")
        case entries.Bonus(card=0):
            return Words(f"{name}’s empty draw", f"{name} finds no card to draw")
        case entries.Bonus():
            return Words(f"{name}’s card of {entry.card}", f"{name} draws a card worth {entry.card}")
    label = (type(entry).__doc__ or "").lower()
    return Words(label, sentence(label))


def _take(after: State) -> Words:
    taken = after.last_taken
    assert taken
    name, kind = after.players[taken.player], batter_words(taken.batter)
    mark = f"crossing off {after.rules.penalties.at(taken.place).mark}" if taken.place else "forced"
    return Words(f"{name}’s {kind} for {taken.runs}", f"{name} takes the {kind} for {taken.runs}, {mark}")


def batter_words(batter: str) -> str:
    return BATTERS[batter].lower()


def result(state: State) -> Result | None:
    if not state.finished:
        return None
    first, second = state.totals
    if state.winner is None:
        return Result(None, "A shared win")
    return Result(state.winner, f"{state.players[state.winner]} won by {count(abs(first - second), 'run')}")


def standing(state: State) -> list[str]:
    """With a plus for cards still to be drawn."""
    return [f"{total}{'+' * bool(state.cards_due(player))}" for player, total in enumerate(state.standing)]


def headline(state: State) -> str:
    return ", ".join(f"{name} {total}" for name, total in zip(state.players, standing(state), strict=True))


def side_score(state: State, player: int) -> Score:
    took = "" if state.bare_totals else f"took {count(state.taken[player], 'wicket')}"
    return Score(standing(state)[player], took)


def what_was_kept(state: State) -> str:
    """Of a tally without crosses."""
    return f"From paper: only the {'run boxes' if state.sheets[0].boxes else 'totals'} were kept."


def penalty_words(box: Owed) -> str:
    """A penalty as it is written in a run box: "30", "40+12", or "40+?" before the draw."""
    return box.penalty.mark + ("?" if box.awaits_card else str(box.card) if box.penalty.card else "")


def scorecard(history: Sequence[State]) -> list[str]:
    state, lines = history[-1], []
    if state.bare_totals:
        return [f"{name}: {total}" for name, total in zip(state.players, state.totals, strict=True)]
    for player, sheet in enumerate(state.sheets):
        label, when = ("Uncrossed", " if play stopped now") if state.in_play else ("Penalties", "")
        took = count(state.taken[player], "wicket")
        lines += [
            f"{state.players[player]}: {standing(state)[player]}{when} (took {took})",
            f"  Run boxes: {', '.join(map(str, sheet.boxes)) or 'none'}",
            f"  {label}: {', '.join(map(penalty_words, state.owed(player))) or 'none'}",
        ]
    return lines
