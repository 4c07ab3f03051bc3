"""Each wicket's auction: its bids in order, as they have been put right."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.ten_wickets.auction import Offer
from companion.games.ten_wickets.entries import Bid, FixTable, FixWicket, Take, Untapped, Wicket
from companion.games.ten_wickets.match import State, Taken
from companion.games.values import Entry

Bids = list[tuple[int, int]]  # each a player and their runs


class Auction(NamedTuple):
    taken: Taken
    offer: Offer | None  # None where only the wicket was recorded
    bids: Bids


def auctions(history: Sequence[State], entries: Sequence[Entry]) -> tuple[list[Auction], list[Bids]]:
    """Return the auction of each wicket taken, and the bids so far on each of the three on offer."""
    done: list[Auction] = []
    on_offer: list[Bids] = [[], [], []]
    latest = None  # the player and slot of a bid, until anything else is tapped
    for before, entry, after in zip(history, entries, history[1:], strict=False):
        match entry:
            case Wicket():
                done.append(Auction(after.wickets[-1], None, []))
            case Take() if before.table:
                done.append(Auction(after.wickets[-1], before.table.slots[entry.slot], on_offer[entry.slot]))
                on_offer[entry.slot] = []
            case Bid():
                if latest == (entry.player, entry.slot):  # entered again at once, so the first was a slip
                    on_offer[entry.slot].pop()
                on_offer[entry.slot].append((entry.player, entry.runs))
            case FixWicket():
                for player, runs in enumerate((entry.bid0, entry.bid1)):
                    on_offer[entry.slot] = _corrected(on_offer[entry.slot], player, runs)
        if not isinstance(entry, Untapped | FixTable):
            latest = (entry.player, entry.slot) if isinstance(entry, Bid) else None
    return done, on_offer


def _corrected(bids: Bids, player: int, runs: int | None) -> Bids:
    """Return the bids with a player's latest set to `runs`, or dropped if their previous bid was that."""
    own = [at for at, (bidder, _) in enumerate(bids) if bidder == player]
    if not runs:
        return [bid for bid in bids if bid[0] != player]
    if not own:
        return [*bids, (player, runs)]
    is_gone = own[1:] and bids[own[-2]][1] == runs != bids[own[-1]][1]
    return [*bids[: own[-1]], *([] if is_gone else [(player, runs)]), *bids[own[-1] + 1 :]]
