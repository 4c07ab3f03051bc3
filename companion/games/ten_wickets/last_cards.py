"""What is at stake while the cards are drawn after play. Each may be 1 to 62, or 0 from an empty hand."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.ten_wickets.entries import HIGHEST_CARD
from companion.games.ten_wickets.match import State


class Stakes(NamedTuple):
    words: str
    detail: str


def is_hand_empty(state: State, drawer: int) -> bool:
    """Tell whether the hand that this player draws from is empty."""
    return 0 in state.sheets[drawer].cards


def _cards_to_draw(state: State) -> list[int]:
    return [0 if is_hand_empty(state, player) else len(state.cards_due(player)) for player in (0, 1)]


def winning_from(state: State, drawer: int) -> int:
    """Return the lowest next card that makes this player's win certain. It may exceed the highest card."""
    return (
        state.standing[1 - drawer]
        + HIGHEST_CARD * _cards_to_draw(state)[1 - drawer]
        + 1
        - state.standing[drawer]
    )


def stakes(state: State, names: Sequence[str]) -> Stakes:
    standing, cards = state.standing, _cards_to_draw(state)
    behind = int(standing[1] < standing[0] or (standing[1] == standing[0] and not cards[0]))
    gap, most = standing[1 - behind] - standing[behind], HIGHEST_CARD * cards[behind]
    chaser, leader = names[behind], names[1 - behind]
    if gap > most:
        return Stakes(f"{leader} is certain to win", "No card can change that")
    if not any(cards):
        return Stakes("A shared win is certain", "No card is left to draw")
    if cards[1 - behind]:
        if not gap:
            return Stakes("Level: the higher draw wins", "Equal draws tie")
        if gap == most:
            return Stakes(f"{chaser} can only tie", f"It takes {gap} more than {leader} draws")
        return Stakes(f"{chaser} must draw {gap + 1} more than {leader}", f"Drawing {gap} more ties")
    out_of = f" from {cards[behind]} cards" * (cards[behind] > 1)
    if gap == most:
        return Stakes(f"{chaser} needs {gap}{out_of} to tie", f"With less, {leader} wins")
    tying = f"Drawing {gap}" if gap else "An empty hand"
    return Stakes(f"{chaser} needs {gap + 1}{out_of} to win", f"{tying} ties")
