"""Each player's last eleven, remembered for their next match."""

from companion.games.values import Players, Teams
from companion.matches.names import player_key
from companion.matches.teams import Team
from companion.web.request import store


def last_eleven(player: str) -> Team:
    return tuple(store().settings.get(f"eleven:{player_key(player)}", ()))


def last_elevens(players: Players) -> Teams:
    return last_eleven(players[0]), last_eleven(players[1])


def remember_elevens(players: Players, teams: Teams) -> None:
    for player, team in zip(players, teams, strict=True):
        if team != last_eleven(player):
            store().settings.put(f"eleven:{player_key(player)}", team)
