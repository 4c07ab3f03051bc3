"""Every form acts once, notices that it is stale, and keeps what was typed."""

import re

import pytest
from msgspec.structs import replace

from companion.competitions.storage import Competitions
from companion.host.first_run import ROOT
from companion.matches.log import Edit
from companion.store.matches import Sender
from tests.cast import SHORT_GAME, balls
from tests.competitions.club import Club
from tests.web.routes import Form, press, save_correction

TOTALS = {"copy": "totals", "total0": "300", "total1": "250"}


def totals(host, store):
    match = host.match(f"/m/{store.matches.ids()[-1]}")
    return dict(zip(match["players"], match["score"]["totals"], strict=True))


def test_no_view_opens_a_transaction():
    views = (ROOT / "companion/web").rglob("*.py")
    assert [path.name for path in views if ".writing(" in path.read_text("utf-8")] == []


def test_a_contests_tally_keeps_its_names_when_its_page_is_asked_for_again(host):
    path = host.new_match("ten-wickets", SHORT_GAME, contest=5)
    form = Form(host.get(f"/tally/ten-wickets?contest={path[3:]}"), "Save as")
    form.press(host, "Save as a match", **TOTALS)
    again = host.get(form.action)
    assert (Form(again, "Save as").fields["first"], "match 2" in again.words) == ("Ben", True)


def test_another_game_from_a_contests_old_form_is_its_next_match_under_the_names_shown(host, store):
    path = host.new_match("ten-wickets", SHORT_GAME, contest=5)
    form = Form(host.get(f"/tally/ten-wickets?contest={path[3:]}"), "Save as")
    form.press(host, "Save as a match", **TOTALS)
    asked = form.press(host, "Save as a match", total1="310")
    for _ in range(2):
        press(host, asked, "Save as another game")
    assert totals(host, store) == {"Ben": 300, "Asha": 310}
    assert "Ben leads the contest 2–1" in host.get(f"/contest/{path[3:]}").words


@pytest.mark.parametrize("first", ["Asha", "Ben"])
def test_a_tally_finishes_the_match_that_the_other_phone_began_meanwhile(host, store, first):
    path = host.new_match("ten-wickets", SHORT_GAME, contest=5)
    page = host.get(f"/tally/ten-wickets?contest={path[3:]}")
    begun = host.post(f"{path}/next", data={"first": first}).location
    save_correction(host, begun, press(host, page, "Save as a match", **TOTALS))
    assert (totals(host, store), len(store.matches.ids())) == ({"Ben": 300, "Asha": 250}, 2)


def test_a_tally_that_was_overtaken_is_saved_as_the_next_match_only_when_sent_again(host, store):
    path = host.new_match("ten-wickets", SHORT_GAME, contest=5)
    mine, theirs = (host.get(f"/tally/ten-wickets?contest={path[3:]}") for _ in range(2))
    press(host, theirs, "Save as a match", **TOTALS)
    told = press(host, mine, "Save as a match", **TOTALS | {"total0": "200"})
    assert (told.status_code, len(store.matches.ids())) == (409, 2)
    assert re.search("<h2[^>]*>The contest, match 3", told.text)
    press(host, told, "Save as a match")
    assert totals(host, store) == {"Ben": 200, "Asha": 250}


@pytest.mark.parametrize(
    ("edit", "status"),
    [
        ({"name": "Cup"}, 303),
        ({"format": "knockout"}, 303),
        ({"players": "Eve\nFinn\nGus"}, 409),
        ({"players": "Asha\nFinn\nGus"}, 409),
    ],
)
def test_an_edited_competition_form_never_makes_a_second_unasked(host, store, edit, status):
    form = Form(host.get("/competitions/new/ten-wickets"), "Start the")
    form.press(host, "Start the competition", players="Asha\nBen\nCara")
    assert form.press(host, "Start the competition", **edit).status_code == status
    [(terms, _)] = Competitions(store).newest()
    assert all((getattr(terms, name) == value) == (status == 303) for name, value in edit.items())


def test_what_is_left_alone_in_the_details_undoes_nobodys_change(host):
    path = host.new_match(entries=balls("4"))
    mine, theirs = (host.get(f"{path}/details") for _ in range(2))
    save_correction(host, path, press(host, theirs, "See what changes", player1="Benjamin"))
    save_correction(host, path, press(host, mine, "See what changes", overs="9"))
    assert (host.match(path)["players"], host.match(path)["rules"]["overs"]) == (["Asha", "Benjamin"], 9)
    told = press(host, mine, "See what changes", player0="Ash")
    assert (told.status_code, 'value="Ash"' in told.text) == (409, True)


def test_a_swap_sent_again_does_not_swap_back(host):
    path = host.new_match(entries=balls("4"))
    page = host.get(f"{path}/details")
    save_correction(host, path, press(host, page, "See what changes", swap="true"))
    assert (
        "would change nothing" in host.get(press(host, page, "See what changes", swap="true").location).words
    )


def test_an_eleven_stays_with_its_player_when_the_seats_change(host):
    path = host.new_match()
    page = host.get(f"{path}/elevens")
    host.post(f"{path}/first", data={"first": "Ben"})
    press(host, page, "Save the names", team0="Mandhana")
    assert (host.match(path)["players"], host.match(path)["teams"]) == (["Ben", "Asha"], [[], ["Mandhana"]])


def test_a_refusal_for_something_else_does_not_make_a_stale_form_fresh(host):
    page = host.new_match(contest=3).replace("/m/", "/contest/")
    mine, theirs = host.get(page), host.get(page)
    press(host, theirs, "Save", name="The Ashes")
    refused = press(host, mine, "Save", agreed="none")
    told = press(host, refused, "Save", agreed="3", name="The Urn")
    assert (refused.status_code, told.status_code, press(host, told, "Save").status_code) == (422, 409, 303)
    assert "The Urn" in host.get(page).words


def test_a_tally_is_not_saved_for_a_player_who_has_been_renamed_meanwhile(host, store):
    path = host.new_match("ten-wickets", SHORT_GAME, contest=5)
    page = host.get(f"/tally/ten-wickets?contest={path[3:]}")
    details = host.get(f"{path}/details")
    save_correction(host, path, press(host, details, "See what changes", player1="Benjamin"))
    told = press(host, page, "Save as a match", **TOTALS)
    assert (told.status_code, "This is now Benjamin v Asha" in told.words) == (422, True)
    press(host, told, "Save as a match")
    assert totals(host, store) == {"Benjamin": 300, "Asha": 250}


def test_correcting_a_tally_that_was_corrected_meanwhile_says_so(host, store):
    press(host, host.get("/tally/ten-wickets"), "Save as a match", **TOTALS)
    path = f"/m/{store.matches.ids()[0]}"
    mine, theirs = (host.get(f"/tally/ten-wickets?match={path[3:]}") for _ in range(2))
    save_correction(host, path, press(host, theirs, "See what changes", total1="290"))
    told = press(host, mine, "See what changes", total0="301")
    assert (told.status_code, "Player 1 300, Player 2 290" in told.words) == (409, True)
    save_correction(host, path, press(host, told, "See what changes"))
    assert host.match(path)["score"]["totals"] == [301, 250]


def test_correcting_that_game_leaves_its_date_alone(host, store):
    form = Form(host.get("/tally/ten-wickets"), "Save as")
    form.press(host, "Save as a match", when="2024-05-06T07:08", **TOTALS)
    [match_id] = store.matches.ids()
    setup = store.matches.get(match_id).setup
    store.matches.change(
        match_id, lambda _: Edit(0, setup=replace(setup, started=setup.started.replace(second=9))), Sender()
    )
    preview = press(host, form.press(host, "Save as a match", total1="260"), "Correct that game")
    save_correction(host, f"/m/{match_id}", preview)
    assert store.matches.get(match_id).setup.started.second == 9


def test_a_tally_sent_again_after_its_match_was_deleted_is_saved_anew(host, store):
    form = Form(host.get("/tally/ten-wickets"), "Save as")
    first = form.press(host, "Save as a match", **TOTALS).location
    host.post(f"/m/{store.matches.ids()[0]}/delete")
    second = form.press(host, "Save as a match").location
    assert (host.get(first).status_code, host.get(second).status_code) == (404, 200)


def test_a_matchs_figures_that_were_changed_meanwhile_are_not_replaced_unasked(host):
    path = host.new_match(entries=balls("4"))
    mine, theirs = (host.get(f"/house/card-cricket?match={path[3:]}") for _ in range(2))
    save_correction(host, path, press(host, theirs, "See what changes", way="second", second0="5"))
    told = press(host, mine, "See what changes", way="second", second1="5")
    assert (told.status_code, press(host, told, "See what changes").status_code) == (409, 303)


def test_a_boosted_link_only_asks_whether_we_are_here(host):
    club = Club(host)
    club.do("join", newcomer="Eve")
    assert host.get(club.path, headers={"HX-Request": "true", "HX-Boosted": "true"}).status_code == 204
    assert re.search(r'role="status">Eve', club.page)
