"""A form that Back shows again is still for the same thing."""

import json

import pytest
from playwright.sync_api import expect

from companion import limits
from tests.browser.phone import starting
from tests.browser.test_back_and_reload import box
from tests.cast import SHORT_GAME
from tests.games.test_runs_sheet import ROWS, saved

LEAGUE = {"game": "ten-wickets", "format": "league", "players": "Asha\nBen\nCara"}


def book(server):
    return json.loads(server.ask("/export.json").body)


def totals(server):
    match = server.match(f"/m/{book(server)['matches'][-1]['id']}")
    return dict(zip(match["players"], match["score"]["totals"], strict=True))


def type_totals(phone, **typed):
    for name, total in typed.items():
        phone.page.get_by_label(f"{name}’s total").fill(str(total))


def back_to(phone, name):
    phone.page.go_back()
    expect(box(phone, name).first).to_be_attached()
    phone.pause()


@pytest.mark.parametrize("kind", ["fixture", "contest", "deciding match"])
def test_a_booked_tally_is_corrected_under_its_own_names(asha, server, kind):
    if kind == "fixture":
        path = server.ask("/competitions", LEAGUE).getheader("Location")
        first, second = json.loads(server.ask(f"{path}.json").body)["fixtures"][0]["players"]
        asha.go(f"{path}/fixtures/1").tap(starting("Tally it from paper"))
    else:
        path = server.new_match("ten-wickets", SHORT_GAME, contest=5 if kind == "contest" else 3)
        first, second = "Ben", "Asha"
        asha.go(path).tap("The next was on paper")
    asha.tap("Just the totals")
    type_totals(asha, **{first: 300, second: 250})
    asha.tap("Save as a match")
    asha.page.wait_for_url(lambda url: "tally" not in url)
    back_to(asha, "total0")
    expect(asha.page.get_by_label(f"{first}’s total")).to_have_value("300")
    asha.shows(f"{first} won by 50 runs", "#sum")
    type_totals(asha, **{second: 260})
    to_the_preview = ["See what changes"] if kind == "fixture" else ["Save as a match", "Correct that game"]
    asha.tap(*to_the_preview, "Save the correction")
    asha.shows("Live", "#link")
    assert totals(server) == {first: 300, second: 260}
    assert len(book(server)["matches"]) == (1 if kind == "fixture" else 2)


def test_an_edited_competition_form_changes_that_competition_until_it_has_begun(asha, server):
    box(asha.go("/competitions/new/ten-wickets"), "players").fill("Asha\nBen\nCara")
    asha.tap("Start the competition")
    asha.shows("Live", "#link")
    first = asha.path
    back_to(asha, "players")
    box(asha, "players").fill("Asha\nBen\nCara\nDev")
    asha.tap("Start the competition")
    asha.shows("Dev")
    asha.shows("Live", "#link")
    assert (asha.path, len(book(server)["competitions"])) == (first, 1)
    server.ask(f"{first}/fixtures/1", {"first": ""})
    back_to(asha, "players")
    box(asha, "name").fill("Plate")
    asha.tap("Start the competition")
    asha.shows("already started League")
    assert len(book(server)["competitions"]) == 1
    asha.tap("Start another competition")
    asha.shows("Live", "#link")
    assert [each["name"] for each in book(server)["competitions"]] == ["League", "Plate"]


@pytest.mark.parametrize("is_sent", [True, False], ids=["refused", "only chosen"])
def test_cells_pasted_after_a_bad_file_are_read(asha, is_sent):
    box(asha.go("/house/card-cricket"), "file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"nothing"}
    )
    if is_sent:
        asha.tap("See what it says")
        asha.shows("Nothing was changed.")
    box(asha, "pasted").fill(saved(ROWS).decode())
    asha.tap("See what it says")
    asha.shows("This is what was read")


def test_a_refused_upload_keeps_the_figures_typed_above_it(asha):
    asha.go("/house/card-cricket").tap("Second card")
    box(asha, "second0").fill("5")
    box(asha, "pasted").fill("nothing")
    asha.tap("See what it says")
    asha.shows("Nothing was changed.")
    expect(box(asha, "second0")).to_have_value("5")
    expect(box(asha, "pasted")).to_have_value("nothing")


def test_the_way_back_to_a_set_up_is_one_tap_however_its_figures_were_saved(asha):
    box(asha.go("/new/card-cricket"), "player0").fill("Zed")
    asha.go("/house/card-cricket?set_up=true")
    box(asha, "pasted").fill(saved(ROWS).decode())
    asha.tap("See what it says")
    asha.shows("This is what was read")
    asha.tap("Save these figures")
    asha.shows("Saved. New matches")
    asha.tap("Back to the set-up")
    expect(box(asha, "player0")).to_have_value("Zed")


def test_a_file_too_big_to_upload_is_turned_away_with_the_way_round(asha, tmp_path):
    with (big := tmp_path / "big.json").open("wb") as file:
        file.truncate(limits.UPLOAD_BYTES + 1)
    box(asha.go("/data"), "file").set_input_files(big)
    asha.shows("use the import command", "#notice")
    expect(box(asha, "file")).to_have_value("")
