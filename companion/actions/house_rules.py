"""The players' own figures, saved for new matches."""

from msgspec import json

from companion.actions.submission import Submission, short_hash
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import Plain, Value
from companion.store import Store


def as_rule(game: Game, figures: Value) -> Plain:
    return {game.figures: json.decode(json.encode(figures))}


def basis(game: Game, rules: object) -> Plain:
    return {"figures": short_hash(getattr(rules, game.figures))}


def check(sent: Submission, game: Game, rules: object) -> None:
    why = "The figures have changed since you opened this page. Save again to replace them."
    sent.check(basis(game, rules), why)


def former(store: Store, game: Game) -> Value | None:
    """Return the players' own figures that were last replaced for this game, or None if none were."""
    rule = store.settings.get(f"former figures:{game.name}")
    return getattr(read(game.rules, rule, "rule"), game.figures) if rule else None


def save(store: Store, sent: Submission, game: Game, own: Value) -> None:
    with store.database.writing():
        if own != getattr(rules := store.settings.rules(game), game.figures):
            check(sent, game, rules)
            if replaced := store.settings.figures(game.name):
                store.settings.put(f"former figures:{game.name}", replaced)
            store.settings.put_figures(game.name, {} if own == game.house_figures else as_rule(game, own))
