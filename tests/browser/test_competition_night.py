"""A club night on two phones and a television."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting


def made(server, size, format, name="Member"):
    names = "\n".join(f"{name} {number}" for number in range(size))
    fields = {"game": "card-cricket", "name": "Cup", "format": format, "players": names, "overs": 1}
    return server.ask("/competitions", fields).getheader("Location")


def television(new_phone, path):
    screen = new_phone(size=(1280, 720), joined=False)
    return screen.go(f"/watch{path}/{screen.table_key().watching_competition(path.removeprefix('/c/'))}")


def test_a_knockout_from_the_home_page_to_its_champion(server, asha, new_phone):
    server.new_match()
    asha.go("/").tap("Leagues", starting("Playing Card Cricket"), "Asha")
    asha.double_tap("Ben")
    players = asha.page.get_by_label("players, typed or pasted")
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


@pytest.mark.parametrize(
    ("format", "size"), [("league", 6), ("league", 64), ("knockout", 16), ("knockout", 64)]
)
def test_a_television_cuts_no_name(server, new_phone, format, size):
    name = "Bartholomew Featherstonehaugh-Smythe"
    screen = television(new_phone, made(server, size, format, name))
    screen.shows(f"{name} {size - 1}")
    screen.page.wait_for_function("""() => [...document.querySelectorAll("[data-fit], th, td, .tie bdi")]
        .filter((part) => part.textContent.includes("Smythe"))
        .every((part) => part.scrollWidth <= part.clientWidth + 1)""")
    assert screen.fits()


def test_a_pasted_list_is_shown_as_read_and_a_key_takes_a_name_off_it(server, asha):
    server.new_match()
    players = asha.go("/competitions/new/card-cricket").page.get_by_label("players, typed or pasted")
    players.fill("Friday night:\n1. Asha\n2. Ben\n3. Cara\n4. Dev\n5.")
    expect(asha.page.locator("#entrants li")).to_have_text(["Asha", "Ben", "Cara", "Dev"])
    asha.tap("Ben")
    expect(players).to_have_value("Asha\nCara\nDev\n")


def test_a_pasted_eleven_is_shown_as_read_and_saved(server, asha):
    path = server.new_match(team0="Roa(c), Kit")
    asha.go(path).tap("Menu", starting("Name the batters"))
    asha.page.get_by_label("Asha’s batters").fill("England XI - Rao (c & wk), Kit.")
    expect(asha.page.locator(".names-read li")).to_have_text(["Rao (c & wk)", "Kit"])
    asha.tap("Save the names")
    asha.shows("Live", "#link")
    assert server.match(path)["teams"][0] == ["Rao (c & wk)", "Kit"]


def test_a_league_loses_a_player_is_finished_early_and_has_a_play_off(server, asha, new_phone):
    path = made(server, 5, "league")
    table = new_phone().go(server.ask(f"{path}/fixtures/1", {}).getheader("Location"))
    table.bowl("4")
    asha.go(f"{path}/organise").page.get_by_label("Who").first.select_option("Member 0")
    asha.tap(starting("Strike them out"))
    table.shows("Member 0 was struck out", ".caution")
    assert table.fits()
    asha.tap(starting("Undo"))
    expect(table.page.locator(".caution")).to_have_count(0)
    table.bowl(". . . . .")
    table.shows("Innings break")
    table.bowl("6")
    table.shows("won by")
    asha.unfold("Finish the league now").tap("Finish it")
    asha.shows(f"{server.match(table.path)['players'][1]} is the champion")
    asha.tap(starting("Play-off The top 4"))
    asha.shows("4 players: 3 matches", "#plan")
    asha.tap("Start the competition")
    asha.shows("0 of 3 matches played")
