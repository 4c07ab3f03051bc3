"""A club night on two phones and a television."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting


def made(server, size, format):
    names = "\n".join(f"Member {number}" for number in range(size))
    fields = {"game": "card-cricket", "name": "Cup", "format": format, "players": names, "overs": 1}
    return server.ask("/competitions", fields).getheader("Location")


def television(new_phone, path):
    screen = new_phone(size=(1280, 720), joined=False)
    return screen.go(f"/watch{path}/{screen.table_key().watching_competition(path.removeprefix('/c/'))}")


def test_a_knockout_from_the_home_page_to_its_champion(server, asha, new_phone):
    server.new_match()
    asha.go("/").tap(starting("Leagues and knockouts"), starting("Playing Card Cricket"), "Asha")
    asha.double_tap("Ben")
    players = asha.page.get_by_label("players, one a line")
    expect(players).to_have_value("Asha\nBen\n")
    players.fill("Cara\nAsha\nBen")
    asha.shows("3 players: 3 matches in 3 rounds", "#plan")
    asha.tap(starting("Knockout"))
    asha.page.get_by_label("Overs an innings").fill("1")
    asha.shows("2 matches in 2 rounds, with 1 bye", "#plan")
    asha.tap("Start the competition")
    asha.shows("0 of 2 matches played")
    path = asha.path
    ben, screen = new_phone().go(path), television(new_phone, path)

    ben.page.route("**/live*", lambda asked: asked.abort())  # so that his Start key is still there
    ben.go(path)
    for phone in (asha, ben):
        phone.tap("Start Asha v Ben")
        expect(phone.page).to_have_url(re.compile("/m/"))
    assert asha.path == ben.path
    asha.bowl("4 1")
    screen.shows("Asha 5/0")
    asha.bowl(". . . .")
    asha.shows("Innings break")
    asha.bowl("6")
    asha.tap(starting("Back to the knockout"), starting("Cara v Ben"), starting("Tally it from paper"))
    for field, figure in {"score1": "9/1", "score2": "3/2"}.items():
        asha.page.locator(f"[name={field}]").fill(figure)
    asha.tap(starting("Save"))
    for each in (asha, screen):
        each.shows("Cara is the champion")


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_sixty_four_players_fit_a_television_and_the_width_of_a_phone(server, asha, new_phone, format):
    path = made(server, 64, format)
    screen = television(new_phone, path)
    screen.shows("Member 63")
    screen.page.wait_for_function("""() => [...document.querySelectorAll("[data-fit]")].every(
        (panel) => panel.scrollHeight <= panel.clientHeight && panel.scrollWidth <= panel.clientWidth)""")
    assert screen.fits()
    assert asha.go(path).page.evaluate("document.documentElement.scrollWidth") == 360
