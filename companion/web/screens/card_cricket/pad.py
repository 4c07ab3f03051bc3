"""What cricket's two pads ask for."""

from functools import lru_cache

from companion.games.card_cricket.deals import RANKS, Deal, RunsTable, bat, bowl
from companion.web.screens.card_cricket.chance import shows_chance
from companion.web.screens.overlap import Overlap

__all__ = ["RANKS", "shows_chance"]  # passed on to the templates


@lru_cache(maxsize=8)
def card_steps(table: RunsTable) -> dict[str, str]:
    """What the card pad does after each two ranks, so that it need know no rules and works offline.

    A letter for each first and second rank: the batter (p)lays, the ball is (d)one, or (a)sk about
    suits. Where the bowler is asked, one suit ends the ball and mixed suits let the batter play.
    """
    deals = [(Deal(a, b), Deal(a, b, same_suit=a != b)) for a in range(13) for b in range(13)]
    return {
        "bowler": "".join(
            "a" if bowl(mixed) != bowl(same) else "d" if bowl(mixed) else "p" for mixed, same in deals
        ),
        "batter": "".join("a" if bat(mixed, table) != bat(same, table) else "d" for mixed, same in deals),
    }


def could_be_same_act(overlap: Overlap) -> bool:
    """Always: no ball is dealt that quickly, and two players may read the same one differently."""
    return True
