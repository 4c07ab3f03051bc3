"""The templates, and what they share."""

import re

import pytest

from companion.games import GAMES
from companion.games.words import naming
from companion.host.first_run import ROOT
from companion.web.screens import SCREENS

TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))


def test_no_line_is_over_120_characters():
    lines = ((path.name, line) for path in TEMPLATES for line in path.read_text("utf-8").splitlines())
    assert {name for name, line in lines if len(line) > 120} == set()


def test_the_manual_lists_the_templates_that_a_game_needs_and_every_game_has_them():
    asked_for = r"""(?:games/" ~ [\w.]+ ~ "|games/\{[\w.]+\}|folder ~ ")/([\w-]+\.html)"( ignore missing)?"""
    sources = [*TEMPLATES, *(ROOT / "companion").rglob("*.py")]
    optional = dict(pair for path in sources for pair in re.findall(asked_for, path.read_text("utf-8")))
    manual = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Adding a game")[2]
    assert set(optional) == set(re.findall(r"`([\w-]+\.html)`", manual.partition("\n## ")[0]))
    for game in GAMES:
        has = {path.name for path in (ROOT / "templates/games" / game).iterdir()}
        needless = set() if SCREENS[game].entry_place else {"correct.html"}
        assert {name for name in optional if not optional[name]} - has == needless


@pytest.mark.parametrize("players", [("علي", "علياء"), ("علياء", "علي")])
def test_one_name_is_not_marked_inside_another(players):
    marked = naming("علياء 4/0, علي’s 7", players)
    assert marked == naming(marked, players) == "\u2068علياء\u2069 4/0, \u2068علي\u2069’s 7"


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "gzip"), ("*", "gzip"), ("gzip;q=0", None), ("*, gzip;q=0", None), ("", None)],
)
def test_gzip_is_sent_only_where_it_is_accepted(host, accepted, encoding):
    for page in ("/", "/static/any/shared.css"):
        assert host.get(page, headers={"Accept-Encoding": accepted}).content_encoding == encoding


def test_stylesheets_are_sent_whole(host):
    sent = host.get("/static/any/shared.css").text + host.get("/static/any/pages.css").text
    assert all(path.read_text("utf-8") in sent for path in (ROOT / "static/css").rglob("*.css"))
