"""The only ReportLab. It takes plain names, rules and scores, and knows nothing of the app.

This module and `names` load no ReportLab and no font, so any page may use them.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printables.page import Pages

Drawing = Callable[["Pages", dict[str, Any]], None]


def score_sheet(game: str) -> Drawing:
    draw: Drawing = import_module(f"printables.games.{game}").draw
    return draw
