"""The wall chart, a round's score sheets, and the watch link."""

import io
import re

import pytest
from pypdf import PdfReader

from companion.web import create_app
from tests.cast import balls
from tests.competitions.club import FOUR, Club


def printed(reply):
    assert reply.mimetype == "application/pdf"
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(reply.data)).pages]


@pytest.mark.parametrize(("format", "beaten"), [("league", "Ben"), ("knockout", "Dev")])
def test_four_players_take_one_page_with_the_results_so_far(host, format, beaten):
    club = Club(host, format=format)
    club.play("Asha", beaten)
    (page,) = printed(host.get(f"{club.path}.pdf"))
    assert all(words in page for words in ("Club night", "30/2", "20/3", "Champion", *FOUR))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("format", "times", "pages"), [("league", 64, 35), ("knockout", 1, 5)])
def test_sixty_four_players_are_all_there(host, format, times, pages, paper):
    names = [f"Member{number:02}" for number in range(64)]
    chart = printed(host.get(f"{Club(host, names, format=format).path}.pdf?paper={paper}"))
    assert len(chart) <= pages
    assert {" ".join(chart).count(name) for name in names} == {times}


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_a_win_has_a_tick_in_any_script(host, format):
    club = Club(host, ["கவிதா", "Ben", "Cara", "முருகன்"], format=format)
    before = printed(host.get(f"{club.path}.pdf"))[0].count("✓")
    club.play("கவிதா", "முருகன்")
    assert printed(host.get(f"{club.path}.pdf"))[0].count("✓") == before + 1


@pytest.mark.parametrize(("players", "legs"), [(5, 1), (5, 2), (6, 1), (8, 1)])
def test_a_small_league_is_one_letter_page(host, players, legs):
    club = Club(host, [f"Member {number}" for number in range(players)], legs=legs)
    assert len(printed(host.get(f"{club.path}.pdf?paper=letter"))) == 1


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_copies_are_bounded_by_their_pages_before_any_is_drawn(host, format, monkeypatch):
    big, small = (Club(host, [f"Member {n}" for n in range(size)], format=format) for size in (64, 4))
    assert len(printed(host.get(f"{small.path}.pdf?copies=50"))) == 50
    monkeypatch.delattr("printables.page.Pages.text")
    for address in (f"{big.path}.pdf", f"{big.path}/sheets.pdf"):
        reply = host.get(f"{address}?copies=50")
        assert (reply.status_code, "Ask for at most" in reply.words) == (422, True)


def test_a_rounds_sheets_have_the_names_of_those_still_to_play(host):
    club = Club(host, [*FOUR, "Eve", "Finn"])
    club.play(*club.fixture(1)["players"])
    sheets = printed(host.get(f"{club.path}/sheets.pdf?round=1"))
    assert len(sheets) == 2
    for number, sheet in enumerate(sheets, 2):
        assert all(words in sheet for words in (*club.fixture(number)["players"], f"fixture {number}"))
    for number in (2, 3):
        club.play(*club.fixture(number)["players"])
    assert "none needs a sheet" in host.get(f"{club.path}/sheets.pdf?round=1").words


@pytest.fixture
def stranger(app):
    phone = app.test_client()
    phone.is_host = False
    return phone


def watch_link(club):
    return re.search(r'id="watch" href="([^"]+)"', club.phone.get(f"{club.path}/share").text)[1]


def test_the_watch_link_shows_one_competition_and_changes_nothing(host, stranger):
    club, another = Club(host), Club(host)
    link = watch_link(club)
    page = stranger.get(link)
    assert "Asha" in page.words
    assert "<form" not in page.text
    assert stranger.get(link.replace(club.path, another.path)).status_code == 403
    assert stranger.post(f"{club.path}/fixtures/1").status_code == 403
    host.post("/reset-key")
    assert stranger.get(link).status_code == 403


def test_the_pocket_edition_shares_with_no_watch_link(host, store):
    path = Club(host).path
    pocket = create_app(store, pocket=True).test_client()
    for page in (path, f"{path}/share"):
        reply = pocket.get(page)
        assert reply.status_code == 200
        assert "/watch/" not in reply.text


def test_the_board_is_sent_again_only_when_it_has_changed(host, stranger):
    club = Club(host)
    link, match = watch_link(club), club.start(1).location
    stamp = re.search(r'data-stamp="(\w+)"', stranger.get(link).text)[1]
    assert stranger.get(f"{link}/live?stamp={stamp}&now=1").status_code == 204
    host.enter(match, balls("4 B"))
    assert "Asha 4/1" in stranger.get(f"{link}/live?stamp={stamp}").words
