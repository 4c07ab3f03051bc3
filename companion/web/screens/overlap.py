"""An entry tapped so soon after another phone's that the player cannot have taken those in."""

from typing import NamedTuple

from companion.games.values import Plain


class Overlap(NamedTuple):
    mine: Plain
    theirs: list[Plain]
    seconds: float  # from the last of theirs reaching this phone to the tap
    mine_lately: list[Plain]  # who entered what in the last few turns
    theirs_lately: list[Plain]
