"""The win chance on the board."""

from flask import render_template, request, url_for
from markupsafe import Markup

from companion import background
from companion.web.request import store
from companion.web.screens.card_cricket.bookmaker import Bookmaker
from companion.web.screens.card_cricket.match import CricketMatch

SECONDS_LENT = 0.02  # where there are no threads, by each request that comes only for the chance

_bookmaker = Bookmaker()


def shows_chance() -> bool:
    return bool(store().settings.get("chance", True))


def win_chance(match: CricketMatch) -> str:
    """The batting side's, in words. Until the odds are ready, it is markup that asks again."""
    if match.status != "playing" or not shows_chance():
        return ""
    rules = match.state.rules
    odds = _bookmaker.odds(rules)
    if not odds and str(request.endpoint).endswith(".chance"):
        background.work_for(SECONDS_LENT)
        odds = _bookmaker.odds(rules)
    if not odds:
        return _ask_again(match, _bookmaker.seconds_until(rules))
    percent = round(100 * odds.of_winning(match.state))
    return f"Win chance {'>99' if percent > 99 else percent or '<1'}%"


def _ask_again(match: CricketMatch, seconds: float) -> str:
    token = (request.view_args or {}).get("token")
    url = url_for("watching.chance" if token else "scoring.chance", match_id=match.id, token=token)
    return Markup(render_template("games/card-cricket/chance.html", match=match, url=url, seconds=seconds))
