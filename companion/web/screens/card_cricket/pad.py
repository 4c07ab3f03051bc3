"""What cricket's two pads ask for."""

from companion.games.card_cricket.deals import RANKS
from companion.web.screens.card_cricket.chance import shows_chance
from companion.web.screens.card_cricket.guess import guide, starting_point
from companion.web.screens.overlap import Overlap

__all__ = ["RANKS", "guide", "shows_chance", "starting_point"]  # passed on to the templates


def could_be_same_act(overlap: Overlap) -> bool:
    """Always: no ball is dealt that quickly, and two players may read the same one differently."""
    return True
