"""The match in the players' words."""

from collections.abc import Sequence
from itertools import zip_longest

from companion.games.ten_wickets import entries
from companion.games.ten_wickets.auction import offer_of
from companion.games.ten_wickets.match import State, apply
from companion.games.ten_wickets.sheet import BATTERS, Owed
from companion.games.values import Result, Score, Words
from companion.games.words import count, sentence


def describe(before: State, entry: entries.AnyEntry) -> Words:
    name = before.players[getattr(entry, "player", 0)]
    match entry:
        case entries.Wicket() | entries.Take():
            return _take(apply(before, entry), is_on_sheet=isinstance(entry, entries.Wicket))
        case entries.Bid():
            offer = before.table and before.table.slots[entry.slot]
            assert offer
            helped = f" with {count(entry.good_balls, 'good ball')}" if entry.good_balls else ""
            words = f"{name} bids {entry.runs} for the {batter_words(offer.batter)}{helped}"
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
            words = _offer_change(before, entry)
            return Words(words, sentence(words))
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


def _take(after: State, is_on_sheet: bool) -> Words:
    """Describe the latest wicket. Undo's words name the sheet's owner if `is_on_sheet`, else the taker."""
    taken = after.wickets[-1]
    name, kind = after.players[taken.player], batter_words(taken.batter)
    mark = f"crossing off {after.rules.penalties.at(taken.place).mark}" if taken.place else "forced"
    short = f"{after.players[1 - taken.player]}’s {kind}," if is_on_sheet else f"{name}’s {kind} for"
    return Words(f"{short} {taken.runs}", f"{name} takes the {kind} for {taken.runs}, {mark}")


def _offer_change(before: State, fix: entries.FixWicket) -> str:
    was, now = before.table and before.table.slots[fix.slot], offer_of(fix)
    kind = batter_words(fix.batter)
    if not was or was.batter != now.batter:
        return f"change of the {batter_words(was.batter) if was else 'new wicket'} to the {kind}"
    bids = [each for each in zip(before.players, was.bids, now.bids, strict=True) if each[1] != each[2]]
    changes = [
        f"change of {name}’s bid of {old} to {new}"
        if old and new
        else (f"{name}’s bid of {new} for the {kind}" if new else f"removal of {name}’s bid of {old}")
        for name, old, new in bids
    ]
    if bids[1:] and {*was.bids} == {*now.bids}:
        return f"move of the bid of {max(filter(None, now.bids))} to {before.players[now.leader or 0]}"
    return " and ".join(changes) or f"change of the {kind}’s minimum to {now.minimum}"


def what_changed(before: State, after: State) -> str:
    """Names a correction by the first mark on the sheets that differs."""
    for old, new, following in zip_longest(before.wickets, after.wickets, before.wickets[1:]):
        if old == new:
            continue
        figure = f"{after.players[1 - (old or new).player]}’s {(old or new).runs}"
        if len(before.wickets) < len(after.wickets):
            return f"adding of {after.players[1 - new.player]}’s {'forced ' * (not new.place)}{new.runs}"
        has_moved_up = not new or (following and (new.batter, new.runs) == (following.batter, following.runs))
        if len(before.wickets) > len(after.wickets) and has_moved_up:
            return f"removal of {figure}"
        if old.runs != new.runs:
            whose = f"{after.players[1 - new.player]}’s " * (old.player != new.player)
            return f"change of {figure} to {whose}{new.runs}"
        place = (
            f"{after.players[1 - new.player]}’s sheet"
            if old.player != new.player
            else f"the {batter_words(new.batter if new.batter == 'tail-ender' else new.column)}"
        )
        return f"move of {figure} to {place}"
    for name, was, now in zip(after.players, before.sheets, after.sheets, strict=True):
        for card, other in zip(was.cards, now.cards, strict=False):
            if card != other:
                return f"change of {name}’s card from {card or 'none'} to {other or 'none'}"
    return ""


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
    """Write each player's total, with a plus if they still have cards to draw."""
    return [f"{total}{'+' * bool(state.cards_due(player))}" for player, total in enumerate(state.standing)]


def headline(state: State) -> str:
    return ", ".join(f"{name} {total}" for name, total in zip(state.players, standing(state), strict=True))


def side_score(state: State, player: int) -> Score:
    took = "" if state.bare_totals else f"took {count(state.taken[player], 'wicket')}"
    return Score(standing(state)[player], took)


def what_was_kept(state: State) -> str:
    """Say which figures were kept from a tally that has no crosses."""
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
