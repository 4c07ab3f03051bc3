"""What goes with a result, on the board and on the scorecard."""

from companion.book import plot, standing
from companion.book.contest import Contest
from companion.book.new_records import new_record
from companion.book.standing import Standing
from companion.competitions import actions as competitions
from companion.competitions.pictures import standing_after as competition_standing
from companion.games.values import Plain
from companion.matches.match import Match
from companion.sharing import pictures
from companion.web.request import store
from companion.web.scoring import pages

pages.add_app_template_global(pictures.of_match, "picture_of_match")


def standing_after(match: Match, contest: Contest | None, watching: bool) -> Standing | None:
    """Return the players' standing in their contest, competition or rivalry. Watchers see only a contest."""
    if contest:
        return standing.in_contest(contest, match.id)
    if watching or match.status == "playing":
        return None
    if place := competitions.place_of(store(), match.id):
        return competition_standing(*place)
    left, right = (match.players[seat] for seat in match.setup.sides)
    results = store().record_book.between(match.game, left, right)
    return standing.between((left, right), results, match.setup.started) if results else None


@pages.app_template_global()
def record_broken(match: Match) -> str:
    return new_record(match, store().record_book.to_beat(match))


@pages.app_template_global()
def chart_of(match: Match) -> Plain | None:
    return plot.lay_out(match.game.records.chart(match.history))
