"""The win chance on the board. Its odds are kept in a small cache, which one job at a time fills."""

import threading
from functools import lru_cache

from flask import render_template, request, url_for
from markupsafe import Markup

from companion import background
from companion.games.card_cricket.deals import RunsTable
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.odds import Odds
from companion.games.words import rounded
from companion.web.request import store
from companion.web.scoring.short_names import told_apart
from companion.web.screens.card_cricket.match import CricketMatch

TABLES_KEPT = 12  # the odds of a runs table take 1 to 4 MB
TIMEOUT = 0.02  # seconds, for a request that comes only for the chance
NAME_ROOM = 9  # letters, as elsewhere on the board

_lock = threading.Lock()
_job: background.Job | None = None


@lru_cache(TABLES_KEPT)
def _odds_of_a_ball(runs_table: RunsTable, byes_use_ball: bool) -> Odds:
    return Odds()


def odds_for(rules: Rules) -> Odds | None:
    """Return the odds for these rules if ready. If not, start working them out unless a job is running."""
    global _job
    with _lock:
        odds = _odds_of_a_ball(rules.runs_table, rules.byes_use_ball)
        if odds.covers(rules):
            return odds
        if not _job or _job.done():
            _job = background.start(lambda: odds.work_out(rules))
    return None


def shows_chance() -> bool:
    return bool(store().settings.get("chance", True))


def win_chance(match: CricketMatch) -> str:
    """Return the batting side's chance of winning as HTML, or until the odds are ready HTML that retries."""
    if match.status != "playing" or not shows_chance():
        return ""
    odds = odds_for(match.state.rules)
    if not odds and _job and str(request.endpoint).endswith(".chance"):
        background.wait(_job, TIMEOUT)
        odds = odds_for(match.state.rules)
    if not odds:
        token = (request.view_args or {}).get("token")
        url = url_for("watching.chance" if token else "scoring.chance", match_id=match.id, token=token)
        return Markup(render_template("games/card-cricket/chance.html", match=match, url=url))
    percent = rounded(100 * odds.of_winning(match.state))
    figure = ">99" if percent > 99 else percent or "<1"
    name = told_apart(match.players, NAME_ROOM)[match.state.current.batting]
    return Markup('<bdi translate="no">{}</bdi>’s win chance {}%').format(name, figure)
