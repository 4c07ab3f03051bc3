"""A league has one play-off."""

from datetime import UTC, datetime
from functools import partial

import pytest

from companion.competitions.storage import Competitions
from tests.books import Book
from tests.competitions.club import Club
from tests.web.routes import press

START = "Start the competition"


@pytest.fixture
def league(host):
    club = Club(host)
    club.play("Asha", "Ben")
    club.do("finish")
    return club


def test_two_phones_start_one_play_off_and_the_league_leads_to_it(host, store, league):
    forms = [host.get(f"{league.path}/play-off?top={top}") for top in (4, 4, 3)]
    first, second, other = (press(host, page, START) for page in forms)
    assert first.location == second.location == host.get(f"{league.path}/play-off").location
    assert (other.status_code, "Start another" in other.words) == (409, False)
    assert f'href="{first.location}">Open it' in other.words
    assert (f'href="{first.location}"' in league.page, "/play-off" in league.page) == (True, False)
    assert len([*Competitions(store).newest()]) == 2


def test_a_deleted_play_off_makes_way_and_can_be_brought_back(host, league):
    first = press(host, host.get(f"{league.path}/play-off"), START).location
    host.post(f"{first}/delete")
    assert first not in league.page
    second = press(host, host.get(f"{league.path}/play-off?top=3"), START).location
    host.post(f"{first}/undelete")
    assert (first != second, first in league.page, second in league.page) == (True, True, True)


def test_a_play_off_keeps_the_leagues_figures(host, store):
    store.settings.put_figures("ten-wickets", {"penalties": {"keeper": [{"runs": 77, "card": False}]}})
    club = Club(host, game="ten-wickets", overs="")
    club.do("fixtures/1/walkover", winner=club.fixture(1)["players"][0])
    club.do("finish")
    store.settings.put_figures("ten-wickets", {})
    shuffled = press(host, host.get(f"{club.path}/play-off"), "Shuffle")
    press(host, shuffled, START)
    play_off, league = Competitions(store).newest()
    assert (play_off.terms.format, play_off.terms.rules) == ("knockout", league.terms.rules)


def test_two_books_that_both_start_the_play_off_have_one(tmp_path, monkeypatch):
    here, there = Book(tmp_path / "here"), Book(tmp_path / "there")
    club = Club(here.phone)
    club.play("Asha", "Ben")
    club.do("finish")
    there.take(here)
    for year, book in enumerate((here, there), 2040):
        monkeypatch.setattr("companion.web.forms.now", partial(datetime, year, 1, 1, tzinfo=UTC))
        press(book.phone, book.phone.get(f"{club.path}/play-off"), START)
    here.take(there)
    assert len([*Competitions(here.store).newest()]) == 2
