"""The only ReportLab. It takes plain names, rules and scores, and knows nothing of the app."""

from collections.abc import Callable
from typing import Any

from printables import card_cricket, ten_wickets
from printables.page import Pages

SCORE_SHEETS: dict[str, Callable[[Pages, dict[str, Any]], None]] = {
    "card-cricket": card_cricket.draw,
    "ten-wickets": ten_wickets.draw,
}
