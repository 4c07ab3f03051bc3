"""What is at stake while the cards are drawn after play. Each may be 1 to 62, or 0 from an empty hand."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.ten_wickets.entries import HIGHEST_CARD
from companion.games.ten_wickets.match import State


class Stakes(NamedTuple):
    words: str
    detail: str
    winning_from: int | None = None  # the least next card that makes its drawer's win certain


def is_hand_empty(state: State, drawer: int) -> bool:
    """Of the hand that this player draws from."""
    return 0 in state.sheets[drawer].cards


def stakes(state: State, names: Sequence[str]) -> Stakes:
    drawer, standing = state.next_to_draw or 0, state.standing
    cards = [0 if is_hand_empty(state, player) else len(state.cards_due(player)) for player in (0, 1)]
    behind = int(standing[1] < standing[0] or (standing[1] == standing[0] and not cards[0]))
    gap, most = standing[1 - behind] - standing[behind], HIGHEST_CARD * cards[behind]
    chaser, leader = names[behind], names[1 - behind]
    if gap > most:
        return Stakes(f"{leader} is certain to win", "No card can change that")
    if not any(cards):
        return Stakes("A shared win is certain", "No card is left to draw")
    out_of_reach = standing[1 - drawer] + HIGHEST_CARD * cards[1 - drawer] + 1 - standing[drawer]
    winning_from = out_of_reach if cards[drawer] and out_of_reach <= HIGHEST_CARD else None
    if cards[1 - behind]:
        if not gap:
            return Stakes("Level: the higher draw wins", "Equal draws tie", winning_from)
        if gap == most:
            return Stakes(f"{chaser} can only tie", f"It takes {gap} more than {leader} draws", winning_from)
        return Stakes(f"{chaser} must draw {gap + 1} more than {leader}", f"{gap} more ties", winning_from)
    out_of = f" from {cards[behind]} cards" * (cards[behind] > 1)
    if gap == most:
        return Stakes(f"{chaser} needs {gap}{out_of} to tie", f"With less, {leader} wins")
    tying = "An empty hand" if not gap else gap if out_of else f"{'An' if gap in (8, 11, 18) else 'A'} {gap}"
    return Stakes(f"{chaser} needs {gap + 1}{out_of} to win", f"{tying} ties", winning_from)
