"""Whether an entry may repeat what another phone has just entered, or is simply the next turn."""

from companion.games.values import Plain
from companion.web.screens.overlap import Overlap

TURNS = ("draw", "bid", "take", "pass")
UNREAD = 0.4  # seconds; a tap this soon was aimed at the turn before, whatever its key
QUICKEST_TURN = 1  # second
# Who did it is left out, since the match may give a repeated tap to the next player.
_TELLING = {
    "draw": ("good_ball",),
    "bid": ("slot", "runs"),
    "take": ("slot",),
    "deal": ("batter", "minimum"),
    "bonus": ("card",),
}


def could_be_same_act(overlap: Overlap) -> bool:
    mine = overlap.mine
    if mine["type"] == "abandon":  # its line in the menu may just have taken another's place
        return True
    if overlap.seconds < UNREAD and mine["type"] in TURNS and overlap.theirs[-1]["type"] in TURNS:
        return True
    if mine["type"] in ("draw", "pass") and overlap.seconds >= QUICKEST_TURN and _each_has_a_phone(overlap):
        return False
    return _act(mine) in map(_act, overlap.theirs) or _moves_twice(mine, overlap.theirs)


def _moves_twice(mine: Plain, theirs: list[Plain]) -> bool:
    """Nobody gets runs that fast, so it is more likely one move that was read in two ways."""
    movers = [entry["player"] for entry in theirs if entry["type"] in TURNS]
    return mine["type"] in TURNS and movers[-1:] == [mine["player"]]


def gist(entry: Plain) -> tuple[object, ...]:
    """Without its figure, which two players may add up differently."""
    return tuple(entry.get(field) for field in ("type", "player", "batter", "slot"))


def _act(entry: Plain) -> tuple[object, ...]:
    return entry["type"], *(entry.get(field) or None for field in _TELLING.get(entry["type"], ()))


def _each_has_a_phone(overlap: Overlap) -> bool:
    """This phone has been entering this player's turns, and the other phone the other's."""
    player = overlap.mine["player"]
    return (_movers(overlap.mine_lately), _movers(overlap.theirs_lately)) == ({player}, {1 - player})


def _movers(entries: list[Plain]) -> set[int]:
    return {entry["player"] for entry in entries if entry["type"] in TURNS}
