"""The win chance on the board."""

import time
from concurrent.futures import Future
from functools import lru_cache

from companion import background
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.odds import Odds
from companion.web.request import store
from companion.web.screens.card_cricket.match import CricketMatch


@lru_cache(maxsize=8)
def _odds(rules: Rules) -> Future[Odds]:
    return background.start(
        lambda: Odds(rules, pause=lambda: time.sleep(0))
    )  # each pause lets a tap go first


def shows_chance() -> bool:
    return bool(store().settings.get("chance", True))


def win_chance(match: CricketMatch, wait: bool = False) -> str | None:
    """The batting side's, in words. None while the odds for these rules are being worked out."""
    if match.status != "playing" or not shows_chance():
        return ""
    odds = _odds(match.state.rules)
    if not (wait or odds.done()):
        return None
    percent = round(100 * odds.result().of_winning(match.state))
    return f"Win chance {'>99' if percent > 99 else percent or '<1'}%"
