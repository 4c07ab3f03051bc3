"""The elevens in a form, and each player's last one, remembered for their next match."""

from companion.errors import Refusal
from companion.games.values import Players, Teams
from companion.matches.names import fold_name
from companion.matches.teams import Team, as_pasted, read_pasted
from companion.web.request import store

FIELDS = ("team0", "team1")
WHOSE = ("team0_of", "team1_of")  # the players for whom the set-up form's boxes were filled in


def last_eleven(player: str) -> Team:
    return tuple(store().settings.get(f"eleven:{fold_name(player)}", ()))


def last_elevens(players: Players) -> Teams:
    return last_eleven(players[0]), last_eleven(players[1])


def remember(player: str, team: Team) -> None:
    if team != last_eleven(player):
        store().settings.put(f"eleven:{fold_name(player)}", team)


def offered(typed: dict[str, str], players: Players) -> dict[str, str]:
    """The form, with each player's last eleven in any box that is still as we filled it in."""
    typed = dict(typed)
    for field, whose, player in zip(FIELDS, WHOSE, players, strict=True):
        filled_in = as_pasted(last_eleven(typed[whose])) if whose in typed else ""
        last = as_pasted(last_eleven(player))
        if last != filled_in and typed.get(field, "").split() == filled_in.split():
            typed[field] = last
    return typed


def read_elevens(sent: dict[str, str], players: Players) -> Teams:
    teams = []
    for field, player in zip(FIELDS, players, strict=True):
        try:
            teams.append(read_pasted(sent.get(field, "")))
        except Refusal as why:
            raise Refusal(f"Check {player}’s batters. {why}") from None
    return teams[0], teams[1]
