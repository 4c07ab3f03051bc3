"""What cricket's tally and runs table ask for."""

from companion.games.card_cricket.commentary import standing
from companion.games.card_cricket.deals import RANKS, Deal
from companion.games.card_cricket.odds import average_innings

__all__ = ["RANKS", "Deal", "average_innings", "standing"]  # passed on to the templates
