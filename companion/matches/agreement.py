"""What is agreed before play: the game, who plays, the rules, and any contest."""

from datetime import datetime

from msgspec import Struct, json

from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import read
from companion.games.values import NO_TEAMS, Plain, Players, Teams
from companion.games.words import quoted
from companion.matches.contest_place import ContestPlace
from companion.matches.names import read_players

YEARS = range(1900, 3000)


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    players: Players
    rules: Plain  # every rule, so that a later change of defaults changes no score
    started: datetime
    contest: ContestPlace | None = None
    teams: Teams = NO_TEAMS
    first_on_right: bool = False  # on the screen, where a player keeps a side whoever goes first
    guessed: tuple[str, ...] = ()  # the rules that a tally did not give, which are no facts

    @property
    def sides(self) -> tuple[int, int]:
        """The seats from left to right, and so also each seat's side."""
        return (1, 0) if self.first_on_right else (0, 1)

    @property
    def names(self) -> tuple[str, ...]:
        """Of the players and their batters."""
        return (*self.players, *filter(None, self.teams[0] + self.teams[1]))


def new_setup(
    game: object,
    names: Players,
    rules: object,
    started: datetime,
    contest: ContestPlace | None = None,
    teams: Teams = NO_TEAMS,
    from_file: bool = False,
) -> Setup:
    chosen = game_named(game)
    whole = json.decode(json.encode(read(chosen.rules, rules, "rule")))
    first_on_right = bool(contest and contest.swapped)
    return Setup(chosen.name, read_players(names, from_file), whole, started, contest, teams, first_on_right)


def read_time(typed: str) -> datetime:
    try:
        when = datetime.fromisoformat(typed)
    except ValueError:
        when = None
    if not when or when.tzinfo is None or when.year not in YEARS:
        raise Refusal(
            "A time is written like 2026-03-14T19:30:00+00:00, with its offset "
            f"and a year from 1900 to 2999, not {quoted(typed)}."
        )
    return when
