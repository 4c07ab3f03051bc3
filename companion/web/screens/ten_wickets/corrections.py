"""What Ten Wickets' correction forms ask for."""

from itertools import pairwise

from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.sheet import BATTERS
from companion.web.screens.ten_wickets.match import TenWicketsMatch


def behind_take(match: TenWicketsMatch, number: int) -> dict[str, int]:
    """A take has no figure or batter of its own. These earlier entries gave them, if it is a take."""
    take = match.entries[number - 1]
    if not isinstance(take, entries.Take):
        return {}
    offers = [state.table.slots[take.slot] if state.table else None for state in match.history[:number]]
    bids = [offer and offer.bids[take.player] for offer in offers]
    batters = [offer and offer.batter for offer in offers]
    return {
        what: max(entry for entry, (before, after) in enumerate(pairwise(values), 1) if before != after)
        for what, values in ((f"the bid of {bids[-1]}", bids), ("the batter", batters))
    }


def fixes(table: auction.Table) -> list[tuple[str, dict[str, object]]]:
    """Each form of Fix the table: its title, and its entry filled in with the table as the app has it."""

    def pair(name: str, values: tuple[int | None, int | None]) -> dict[str, object]:
        return {f"{name}{player}": value for player, value in enumerate(values)}

    turn = (
        {"type": "fix-table", "turn": table.turn}
        | pair("good_balls", table.good_balls)
        | pair("hand", table.hands)
    )
    forms = [("Turn, good balls and hands", turn)]
    for slot, (side, offer) in enumerate(zip(("Left", "Middle", "Right"), table.slots, strict=True)):
        entry: dict[str, object] = {"type": "fix-wicket", "slot": slot}
        if offer:
            entry |= {
                "batter": offer.batter,
                "minimum": offer.printed_minimum,
                "good_balls": offer.good_balls,
            }
            entry |= pair("bid", offer.bids) | pair("cards", (offer.cards[0] or None, offer.cards[1] or None))
        forms.append((f"{side} wicket: {BATTERS[offer.batter].lower() if offer else 'empty'}", entry))
    return forms
