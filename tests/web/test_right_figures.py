"""Rounding, sorting and dating, wherever the players are."""

import re
import time
from fractions import Fraction

import pytest

from companion.games.card_cricket.leagues import LEAGUES
from companion.games.words import rounded
from tests.cast import balls, cricket
from tests.web.paper.test_paper import INNINGS
from tests.web.routes import press

NAMES = ["Ægir", "Asha", "Đorđe", "Émile", "eva", "Łucja", "Luke", "Ømer", "Östen", "Zara"]


@pytest.mark.parametrize(
    ("figure", "places", "shown"),
    [(4.125, 2, "4.13"), (20.25, 1, "20.3"), (201 / 200, 2, "1.01"), (2.5, 0, "3"), (100, 1, "100.0")],
)
def test_halves_round_up(figure, places, shown):
    assert str(rounded(figure, places)) == shown


def test_opposite_net_run_rates_stay_opposite():
    shown = [LEAGUES.tie_breaks["net-run-rate"].words(Fraction(sixteenths, 16)) for sixteenths in (1, 0, -1)]
    assert shown == ["+0.063", "0.000", "-0.063"]


def test_the_boards_run_rate_rounds_up(host):
    path = host.new_match(entries=balls("1 " * 11 + ". " * 5), overs=5)
    assert "Run rate 4.13" in host.get(path).words


def test_accented_names_sort_with_their_plain_letters(host):
    host.load(*(cricket("4 dec | dec", players=[name, "Zz"]) for name in reversed(NAMES)))
    assert re.findall('<option value="(.*?)">', host.get("/new/card-cricket").text)[:10] == NAMES
    table = re.findall("<bdi[^>]*>(.*?)</bdi>", host.get("/players").text)
    assert table[:10] == NAMES


@pytest.mark.parametrize("overs", ["١٢٫٢", "۱۲٫۲", "١٢،٢", "१२.२", "１２．２", "12。2", "12·2"])
def test_overs_are_read_in_any_script(host, overs):
    reply = host.post("/tally/card-cricket", data=INNINGS | {"overs1": overs, "save": "true"})
    assert host.match(reply.location.removesuffix("/card"))["score"]["innings"][0]["balls"] == 74


@pytest.fixture
def in_london(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone cannot be set")
@pytest.mark.parametrize(("when", "offset"), [("2025-07-01T19:30", "+01:00"), ("2025-01-01T19:30", "+00:00")])
def test_without_a_script_a_date_has_the_servers_offset_for_that_date(host, in_london, when, offset):
    reply = press(host, host.get("/tally/card-cricket"), "Save as a match", **INNINGS, when=when)
    assert host.match(reply.location.removesuffix("/card"))["started"] == f"{when}:00{offset}"


def test_no_name_is_translated_or_corrected(host):
    path = host.new_match(entries=balls("4 dec | dec"))
    pages = ("/new/card-cricket", "/competitions/new/card-cricket", "/player?name=Asha", f"{path}/details")
    html = "".join(host.get(page).text for page in (*pages, path, f"{path}/card", "/history"))
    boxes = re.findall(r'<(?:input|textarea) name="(?:player[s01]|team[01]|new|name)"[^>]*>', html)
    assert len(boxes) >= 9
    assert all('autocorrect="off"' in box for box in boxes)
    assert set(re.findall("<[^<>]*>(?=Asha won by 4 runs<)", html)) >= {'<h2 translate="no">'}
    assert "<bdi>" not in html
