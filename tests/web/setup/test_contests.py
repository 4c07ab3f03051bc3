"""Who goes first, what comes next, and a contest's name."""

from tests.cast import balls, cricket
from tests.web.routes import press, save_correction

FIRST_WINS, SECOND_WINS = balls("4 dec | dec"), balls("dec | 1")


def next_match(host, path, entries=(), **sent):
    following = host.post(f"{path}/next", data=sent).location
    host.enter(following, entries)
    return following


def test_swapping_the_names_keeps_each_players_wins(host):
    second = next_match(host, host.new_match(entries=FIRST_WINS, contest=3), balls("1"))
    save_correction(host, second, host.post(f"{second}/details", data={"player0": "Asha", "player1": "Ben"}))
    assert "Asha leads the contest 1–0" in host.get(second).words
    assert host.match(second)["contest"]["swapped"] is False


def test_the_order_can_be_corrected_without_retyping_the_names(host):
    path = host.new_match(entries=balls("4"))
    typed = {"player0": "Asha", "player1": "Ben", "swap": "true"}
    save_correction(host, path, host.post(f"{path}/details", data=typed))
    assert host.match(path)["players"] == ["Ben", "Asha"]


def test_a_contest_stored_with_its_names_swapped_is_read_rightly(host):
    place = {"id": "old", "matches": 3}
    host.load(
        cricket(FIRST_WINS, id="one", contest=place),
        cricket(FIRST_WINS, id="two", contest=place | {"number": 2, "swapped": True}),
    )
    assert "Asha won the contest 2–0" in host.get("/contest/old").words


def test_correcting_both_names_splits_no_player(host):
    second = next_match(host, host.new_match(entries=FIRST_WINS, contest=3))
    save_correction(host, second, host.post(f"{second}/details", data={"player0": "Benn", "player1": "Ash"}))
    assert "Ash leads the contest 1–0" in host.get(second).words


def test_the_other_player_may_go_first_in_the_next_match_with_their_eleven(host):
    first = host.new_match(entries=FIRST_WINS, contest=5, team0="Root")
    second = next_match(host, first, FIRST_WINS, first="Asha")
    third = next_match(host, second)
    assert [(host.match(path)["players"], host.match(path)["teams"]) for path in (second, third)] == [
        (["Asha", "Ben"], [["Root"], []]),
        (["Ben", "Asha"], [[], ["Root"]]),
    ]
    assert "Asha leads the contest 2–0" in host.get(third).words


def test_before_the_first_ball_the_other_player_goes_first_once(host):
    path = host.new_match()
    for _ in range(2):
        host.post(f"{path}/first", data={"first": "Ben"})
    assert (host.match(path)["players"], host.match(path)["revision"]) == (["Ben", "Asha"], 1)
    host.enter(path, balls("4"))
    assert (
        "Save the correction"
        in host.post(f"{path}/first", data={"first": "Asha"}, follow_redirects=True).words
    )


def test_an_abandoned_match_is_played_again_in_the_same_order(host):
    for matches in (1, 3):
        abandoned = host.new_match(entries=[{"type": "abandon"}], contest=matches)
        assert host.match(next_match(host, abandoned))["players"] == ["Asha", "Ben"]


def test_a_reopened_contest_goes_on_with_its_own_next_match(host):
    first = host.new_match(entries=FIRST_WINS, contest=3)
    second = next_match(host, first, SECOND_WINS)
    replay = next_match(host, second)
    save_correction(host, first, host.post(f"{first}/entries/3", data=balls("| 6")[0]))
    third = next_match(host, second)
    assert third != replay
    assert host.match(third)["contest"]["id"] == first.removeprefix("/m/")


def test_a_stale_next_match_key_starts_no_new_contest(host):
    first = host.new_match(entries=FIRST_WINS, contest=3)
    next_match(host, first, SECOND_WINS)
    assert next_match(host, first, drawn='{"decided": false}') == first.replace("/m/", "/contest/")


def test_a_contest_is_named_and_lengthened_from_its_page(host):
    first = host.new_match(entries=FIRST_WINS, contest=3)
    second = next_match(host, first, SECOND_WINS)
    page = first.replace("/m/", "/contest/")
    assert "name" not in host.match(first)["contest"]
    refused = host.post(page, data={"name": "The Ashes", "agreed": 1})
    assert (refused.status_code, 'value="The Ashes"' in refused.text) == (422, True)
    earlier = host.get(page)
    press(host, earlier, "Save", name="The Ashes", agreed=5)
    press(host, earlier, "Save")  # another phone's form, which is left as it was drawn
    assert "Asha leads The Ashes 2–0" in host.get(page).words
    assert host.match(next_match(host, second))["contest"]["name"] == "The Ashes"


def test_a_contest_waits_on_the_home_page_between_its_matches(host):
    first = host.new_match(entries=FIRST_WINS, contest=3, contest_name="The Ashes")
    assert "Asha v Ben, 1–0: play match 2" in host.get("/").words
    assert "The Ashes" in host.get("/").words
    second = next_match(host, first)
    assert "play match" not in host.get("/").words
    host.enter(second, SECOND_WINS)
    assert "play match" not in host.get("/").words


def test_a_contests_figures_follow_the_names_beside_them(host):
    host.new_match(entries=SECOND_WINS, contest=3)
    assert "Ben v Asha, 1–0: play match 2" in host.get("/").words


def test_a_contests_name_and_length_outlive_its_first_match(host, store):
    host.load(
        *(cricket("1 dec | dec", id=f"m{n}", contest={"id": "c", "matches": 3, "number": n}) for n in (1, 2))
    )

    def terms():
        contest = store.summaries.contest("c")
        return contest.name, contest.agreed

    host.post("/contest/c", data={"name": "The Ashes", "agreed": 5})
    host.post("/m/m1/delete")
    assert terms() == ("The Ashes", 5)
    host.post("/contest/c", data={"name": "The Urn", "agreed": 7})
    host.post("/m/m1/undelete")
    assert terms() == ("The Urn", 7)
