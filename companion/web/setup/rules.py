"""Each game's rules to read, and how to play it."""

from flask import render_template

from companion.web.forms import form
from companion.web.request import Reply, game_at, load, store
from companion.web.setup import pages


@pages.get("/rules/<game>")
def rules_page(game: str) -> Reply:
    return _page("setup/rules.html", game)


@pages.get("/how-to-play/<game>")
def how_to_play(game: str) -> Reply:
    return _page("setup/how-to-play.html", game)


def _page(template: str, game: str) -> str:
    """Draw a rules or how-to-play page, with the rules of the form's `match` or else the saved ones."""
    chosen, match_id = game_at(game), form["match"]
    match = load(match_id) if match_id else None
    if match and match.game is chosen:
        return render_template(template, game=chosen, match=match, rules=match.state.rules)
    return render_template(template, game=chosen, match=None, rules=store().settings.rules(chosen))
