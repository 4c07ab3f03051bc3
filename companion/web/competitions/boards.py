"""Draw a competition's board, for phones and for a television, and keep it live."""

from itertools import islice
from math import ceil
from typing import NamedTuple, TypeVar

from flask import render_template, request
from markupsafe import Markup
from werkzeug import Response

from companion.actions.submission import short_hash
from companion.competitions import actions as competitions
from companion.competitions import organiser
from companion.competitions.cautions import cautions
from companion.competitions.competition import Competition
from companion.matches.summary import Summary
from companion.store.database import BOOK
from companion.transfer import choosing
from companion.transfer.set_aside import SetAside
from companion.web import live
from companion.web.lists import rows
from companion.web.request import Reply, store

T = TypeVar("T")
CAUTIONS_SHOWN = 3


class BoardLimits(NamedTuple):
    """How many table rows, rounds, fixtures and results a competition's board shows on one kind of screen."""

    rows: int  # of the table, in one column
    tree: int  # rounds of a bracket drawn as a tree; earlier ones are grids
    next_up: int  # before the rest are folded away
    results: int


PHONE = BoardLimits(rows=64, tree=3, next_up=4, results=30)
TELEVISION = BoardLimits(rows=22, tree=4, next_up=32, results=6)


class Board(NamedTuple):
    stamp: str  # differs whenever anything on it does
    html: Markup


def draw(competition: Competition, watching: bool = False) -> Board:
    room = TELEVISION if watching else PHONE
    inside = render_template(
        "competitions/television.html" if watching else "competitions/board.html",
        competition=competition,
        watching=watching,
        room=room,
        cautions=islice(cautions(competition), CAUTIONS_SHOWN),
        play_off=len(organiser.play_off(competition)),
        play_offs=competitions.play_offs(store(), competition.id),
        set_aside=[] if watching else _with_other_versions(competition),
        tables=_columns(competition.table, room.rows),
        live={summary.id: summary.headline for summary in rows(_in_play(competition))},
    )
    stamp = short_hash(inside)
    return Board(stamp, Markup('<div id="board" data-stamp="{}">{}</div>').format(stamp, Markup(inside)))


def _with_other_versions(competition: Competition) -> list[Summary]:
    ours = (each for each in SetAside(store()).match_ids() if each in competition.summaries)
    return [competition.summaries[each] for each in ours if choosing.has_other_versions(store(), each)]


def _in_play(competition: Competition) -> list[Summary]:
    return [fixture.match.summary for fixture in competition.playing if fixture.match]


def _columns(items: list[T], most: int) -> list[list[T]]:
    """Split the items evenly into as few columns as possible, with at most `most` in each."""
    length = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + length] for start in range(0, len(items), length)]


def next_board(competition_id: str, watching: bool = False) -> Reply:
    """Wait for a competition's board to differ from the one on show, and send it; 204 after a while."""
    board = Board("", Markup())

    def is_stale() -> bool:
        nonlocal board
        board = draw(competitions.load(store(), competition_id), watching)
        return board.stamp != request.args.get("stamp")

    in_play = [summary.id for summary in _in_play(competitions.load(store(), competition_id))]
    if unchanged := live.hold([BOOK, *in_play], is_stale):
        return unchanged
    return Response(board.html, mimetype="text/html", headers={"Retry-After": "1"})  # paces a busy night
