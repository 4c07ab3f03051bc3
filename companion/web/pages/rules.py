"""Each game's rules, to read."""

from flask import Blueprint, render_template

from companion.web.request import Reply, form, game_at, load, store

pages = Blueprint("rules", __name__)


@pages.get("/rules/<game>")
def rules_page(game: str) -> Reply:
    chosen, match_id = game_at(game), form().get("match")
    match = load(match_id) if match_id else None
    rules = match.state.rules if match and match.game is chosen else store().settings.rules(chosen)
    return render_template(
        "rules/rules.html", game=chosen, match=match, sections=chosen.teaching.rulebook(rules)
    )
