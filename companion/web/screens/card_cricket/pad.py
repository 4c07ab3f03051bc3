"""What cricket's two pads ask for."""

from companion.games.card_cricket.deals import RANKS
from companion.web.screens.card_cricket.chance import shows_chance
from companion.web.screens.card_cricket.guess import guide, recent_innings

__all__ = ["RANKS", "guide", "recent_innings", "shows_chance"]  # passed on to the templates
