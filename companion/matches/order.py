"""Who goes first, and what goes with a player who changes seats."""

from msgspec.structs import replace

from companion.games.values import Players
from companion.matches.agreement import Setup
from companion.matches.names import spelling


def kept_seats(before: Players, after: Players) -> bool:
    """One name is enough, since the other may have been corrected."""
    return any(spelling(old) == spelling(new) for old, new in zip(before, after, strict=True))


def changed_seats(before: Players, after: Players) -> bool:
    return kept_seats(before, (after[1], after[0]))


def with_players(setup: Setup, players: Players) -> Setup:
    """A player who changes seats keeps their eleven, and their side of the screen and of the contest."""
    if not changed_seats(setup.players, players):
        return replace(setup, players=players)
    contest = setup.contest and replace(setup.contest, swapped=not setup.contest.swapped)
    setup = replace(setup, teams=setup.teams[::-1], first_on_right=not setup.first_on_right)
    return replace(setup, players=players, contest=contest)


def other_first(setup: Setup) -> Setup:
    return with_players(setup, (setup.players[1], setup.players[0]))


def led_by(name: str, players: Players) -> Players:
    """Naming who goes first, where "swap" would be undone by a second tap."""
    return (players[1], players[0]) if spelling(name) == spelling(players[1]) else players
