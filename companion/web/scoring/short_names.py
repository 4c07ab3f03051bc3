"""The two players' names, for a narrow place."""

from companion.games.values import Players

SHORTEST_WORD = 3  # an initial or a number alone would not read as a name


def told_apart(players: Players, room: int) -> Players:
    """Shorten a name of more than `room` letters to its longest word that the other player's name lacks.

    A name with no such word stays whole. Letters are never cut, so the stylesheet must wrap what is too long.
    """
    first, second = players
    return _shortened(first, second, room), _shortened(second, first, room)


def _shortened(name: str, other: str, room: int) -> str:
    if len(name) <= room:
        return name
    shared = other.casefold().split()
    own = [word for word in name.split() if len(word) >= SHORTEST_WORD and word.casefold() not in shared]
    return max(own, key=len, default=name)
