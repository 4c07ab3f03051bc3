"""What each game's templates ask for. A game's templates are in the folder of its name."""

from companion.web.screens import card_cricket, ten_wickets

SCREENS = {"card-cricket": card_cricket, "ten-wickets": ten_wickets}
