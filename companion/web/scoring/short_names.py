"""Two names for a narrow place, where the stylesheet cuts off their ends."""

from itertools import takewhile

from companion.games.values import Players

SHARED_LETTERS_KEPT = 2  # so that a name which is the start of the other keeps something


def told_apart(players: Players, room: int) -> Players:
    """Names that would look alike in `room` letters lose what they share: "C…topher", "C…tine"."""
    first, second = players
    alike = (one.lower() == other.lower() for one, other in zip(first, second, strict=False))
    shared = sum(takewhile(bool, alike))
    if shared < room - 1 or max(len(first), len(second)) <= room:
        return players
    last_word = first.rfind(" ", 0, shared) + 1
    is_a_start = shared >= min(len(first), len(second))
    if last_word and shared - last_word < room - 3 and not is_a_start:
        return first[last_word:], second[last_word:]
    cut = shared - (SHARED_LETTERS_KEPT if is_a_start else 1)
    return f"{first[0]}…{first[cut:]}", f"{second[0]}…{second[cut:]}"
