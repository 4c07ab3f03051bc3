"""One competition and its players, kept in two books."""

import pytest
from msgspec.structs import replace

from companion import limits
from companion.competitions import renaming
from companion.competitions.storage import Competitions
from tests.books import Book, set_up
from tests.competitions.club import Club, id_of, tallies


@pytest.fixture
def clubs(laptop, pocket):
    here = Club(laptop.phone, ["Ash", "Ben", "Cara", "Dev"])
    pocket.take(laptop)
    return here, Club(pocket.phone, path=here.path)


def test_a_match_moved_to_its_true_opponent_counts_there_in_both(laptop, pocket, clubs):
    here, there = clubs
    match = here.play("Ash", "Ben")
    pocket.take(laptop)
    set_up(laptop, match, lambda setup: replace(setup, players=("Ash", "Cara")))
    here.do(f"fixtures/{here.number('Ash', 'Cara')}/put", match=id_of(match))
    pocket.take(laptop)
    assert (there.json, there.points["Ash"]) == (here.json, 2)


def test_one_fixtures_match_counts_where_the_competition_is(laptop, pocket, clubs, tmp_path):
    here, there = clubs
    there.play("Cara", "Dev")
    there.do("join", newcomer="Eve")
    file = pocket.phone.get(f"{there.play('Eve', 'Ben')}.json").data
    assert laptop.take(file).only_match
    assert here.points == {"Eve": 2, "Ash": 0, "Ben": 0, "Cara": 0, "Dev": 0}
    stranger = Book(tmp_path / "stranger")
    assert (stranger.take(file).headline, [*Competitions(stranger.store).newest()]) == ("Added 1 match.", [])
    stranger.store.close()


def test_one_fixtures_match_changes_no_other_result(laptop, pocket, clubs):
    here, there = clubs
    first = here.play("Cara", "Dev")
    pocket.take(laptop)
    there.do(f"fixtures/{there.number('Cara', 'Dev')}/take-out", match=id_of(first))
    match = there.play("Ash", "Ben")
    there.do("strike", leaver="Dev")
    there.do("finish")
    laptop.take(pocket.phone.get(f"{match}.json").data)
    assert (here.points, here.json["winner"]) == ({"Ash": 2, "Cara": 2, "Ben": 0, "Dev": 0}, None)


def test_a_result_that_the_two_books_changes_leave_out_is_named(laptop, pocket):
    here = Club(laptop.phone, format="knockout")
    pocket.take(laptop)
    there = Club(pocket.phone, path=here.path)
    here.do("swap", seed0="Asha", seed1="Ben")
    there.play("Asha", "Dev")
    there.do(f"fixtures/{there.number('Ben', 'Cara')}/walkover", winner="Ben")
    for report in (laptop.take(pocket), pocket.take(laptop)):
        assert "(Asha v Dev) does not count. In no fixture, since the draw has changed" in report.headline
    assert "the walkover in Ben v Cara no longer stands" in report.headline


@pytest.mark.parametrize("first", [0, 1])
def test_an_entrant_renamed_before_playing_keeps_their_points_and_is_named_in_both_books(
    laptop, pocket, clubs, first
):
    here, there = clubs
    here.do("rename", old="Ash", new="Asha")
    here.play("Asha", "Ben")
    there.play("Ash", "Cara")
    books = [laptop, pocket][:: 1 - 2 * first]
    for one, other in (books, books[::-1]):
        assert one.take(other).may_be_one == [("Ash", "Asha")]
    assert here.points["Asha"] == there.points["Asha"] == 4


@pytest.mark.parametrize("route", ["whole", "one match", "the other way first"])
def test_a_renamed_player_is_one_player_in_both_books_after_one_merge(laptop, pocket, clubs, route):
    here, there = clubs
    here.play("Ash", "Ben")
    laptop.phone.post("/player", data={"name": "Ash", "new": "Asha"})
    match = there.play("Ash", "Cara")
    if route == "the other way first":
        assert pocket.take(laptop).may_be_one == [("Ash", "Asha")]
    report = laptop.take(pocket.phone.get(f"{match}.json").data if route == "one match" else pocket)
    assert (report.may_be_one, report.only_match) == ([("Ash", "Asha")], "")
    renaming.rename(laptop.store, "Ash", "Asha")
    assert not pocket.take(laptop).may_be_one
    for book, club in ((laptop, here), (pocket, there)):
        assert (book.store.summaries.players(), club.points["Asha"]) == (["Asha", "Ben", "Cara"], 4)


def test_a_change_of_case_is_not_two_players(laptop, pocket):
    laptop.phone.new_match(player0="asha")
    pocket.take(laptop)
    pocket.phone.new_match(player0="asha", player1="Cara")
    renaming.rename(laptop.store, "asha", "Asha")
    for report in (pocket.take(laptop), laptop.take(pocket)):
        assert (report.may_be_one, report.not_taken) == ([], {})


def test_a_book_that_moves_can_still_undo_its_merges(laptop, pocket):
    for name in ("Ash", "Asha"):
        laptop.phone.new_match(player0=name)
    merge = renaming.rename(laptop.store, "Ash", "Asha")
    pocket.take(laptop)
    renaming.undo(pocket.store, "Asha", merge.id)
    laptop.take(pocket)
    assert laptop.store.summaries.players() == pocket.store.summaries.players() == ["Ash", "Asha", "Ben"]


@pytest.mark.parametrize("corrected_first", [True, False])
def test_a_corrected_opponent_and_a_renaming_both_travel(laptop, pocket, corrected_first):
    match, _ = (laptop.phone.new_match(player0=name, player1="Ash") for name in ("Ben", "Cara"))
    pocket.take(laptop)
    deeds = [
        lambda: set_up(laptop, match, lambda setup: replace(setup, players=("Ben", "Dev"))),
        lambda: renaming.rename(laptop.store, "Ash", "Asha"),
    ]
    for deed in deeds if corrected_first else reversed(deeds):
        deed()
    assert not pocket.take(laptop).not_taken
    assert sorted(each["players"] for each in pocket.matches().values()) == [["Ben", "Dev"], ["Cara", "Asha"]]


def test_a_renaming_leaves_another_books_namesake_alone(laptop, pocket):
    laptop.phone.new_match(player0="Ash", player1="Ben")
    pocket.phone.new_match(player0="Ash", player1="Gita")
    laptop.phone.post("/player", data={"name": "Ash", "new": "Ash R"})
    assert "Ash and Ash R may be one player" in str(laptop.take(pocket))
    for _ in range(2):
        pocket.take(laptop)
        laptop.take(pocket)
    assert (
        pocket.store.summaries.players()
        == laptop.store.summaries.players()
        == ["Ash", "Ash R", "Ben", "Gita"]
    )


def test_both_books_are_told_of_a_name_that_may_be_a_renamed_players(laptop, pocket):
    pocket.phone.new_match(player0="Ash", player1="Ben")
    laptop.take(pocket)
    renaming.rename(laptop.store, "Ash", "Asha")
    alone = pocket.phone.get(f"{pocket.phone.new_match(player0='Ash', player1='Cara')}.json").data
    for report in (laptop.take(alone), pocket.take(laptop)):
        assert "Ash and Asha may be one player" in str(report)


def test_a_competitions_page_leads_to_a_version_set_aside(laptop, pocket, clubs):
    match = clubs[0].start(1).location
    pocket.take(laptop)
    for book, runs in ((laptop, 30), (pocket, 40)):
        book.phone.enter(match, tallies((runs, 2, 30), (20, 3, 30)))
    laptop.take(pocket)
    assert f'href="{match}/versions"' in laptop.phone.get(clubs[0].path).text


def test_an_import_stops_short_of_the_step_limit_and_says_so(laptop, pocket, clubs, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_COMPETITION", 3)
    for club in clubs * 2:
        club.do("retitle", title="Winter league")
    pocket.phone.new_match()
    report = laptop.take(pocket)
    assert (report.added, "Left Winter league as it is here" in report.headline) == (1, True)
    assert laptop.take(laptop).headline == "Added 0 matches. 1 already here."
