"""The only ReportLab. It takes plain names, rules and scores, and knows nothing of the app."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from printables.page import Pages

Drawing = Callable[[Pages, dict[str, Any]], None]


def score_sheet(game: str) -> Drawing:
    draw: Drawing = import_module(f"printables.games.{game}").draw
    return draw
