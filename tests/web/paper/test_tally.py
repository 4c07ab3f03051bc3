"""Adding up a game that was played on paper."""

import re

import pytest

from tests.cast import SHORT_GAME, balls
from tests.competitions.club import id_of
from tests.sharing.test_printing import words
from tests.web.paper.test_paper import INNINGS, SHEETS, TOTALS
from tests.web.routes import press, save_correction

CRICKET, TEN_WICKETS = "/tally/card-cricket", "/tally/ten-wickets"
SAVE = {"save": "true", "once": "x", "when": "2025-07-01T19:30"}


def sum_of(host, url, typed):
    return host.post(url, data=typed, headers={"HX-Request": "true"}).words


def saved(host, url, typed):
    return host.post(url, data=SAVE | typed).location.removesuffix("/card")


def test_a_ten_wickets_tally_is_a_match_like_any_other(host):
    path = saved(host, TEN_WICKETS, SHEETS)
    assert host.match(path)["score"] == host.match(host.new_match("ten-wickets", SHORT_GAME))["score"]
    assert host.match(path)["started"].startswith("2025-07-01T19:30")
    assert "Total 311" in words(host.get(f"{path}.pdf").data)
    assert "Tally another" in host.get(f"{path}/card").words


def test_a_tally_says_which_sheet_disagrees_and_by_how_many(host):
    reply = host.post(TEN_WICKETS, data=SHEETS | {"runs1-1": "4", "runs1-2": "4", "save": "true"})
    assert reply.status_code == 422
    assert "Ben’s sheet has 3 run boxes filled and 1 crossed: 2 crosses short." in reply.words
    assert 'value="20+7"' in reply.text


def test_two_totals_are_saved_shown_printed_and_corrected(host):
    path = saved(host, TEN_WICKETS, TOTALS)
    for page in (path, f"{path}/card", "/history"):
        assert "Ben won by 42 runs" in host.get(page).words
    assert "only the totals were kept" in words(host.get(f"{path}.pdf").data)
    editor = f"{TEN_WICKETS}?match={path[3:]}"
    assert 'name="total1" value="311"' in host.get(editor).words
    save_correction(host, path, host.post(editor, data=SHEETS | SAVE))
    assert host.match(path)["score"]["taken"] == [1, 2]


@pytest.mark.parametrize(
    ("change", "wanted"),
    [
        ({}, "Ben won by 3 wickets"),
        ({"score2": ""}, "Asha 103 all out. Now Ben’s innings."),
        ({"score2": "90 all out"}, "Asha won by 13 runs"),
        ({"score2": "103-7"}, "The match is a tie"),
        ({"score2": "200 for 7 dec", "score3": "50/10"}, "Ben won by an innings and 47 runs"),
        ({"score2": "200 for 7 dec", "score3": "50/10"}, "Ben 200/7 dec"),
        ({"score2": "200/7", "score3": "50/10", "score4": "1/0"}, "over before Ben’s second innings"),
        ({"score2": "150/7", "stop_at_target": "false"}, "Ben won by 47 runs"),
        ({"score2": "150/7"}, "Play stops at the target of 104"),
        ({"overs1": "4.7"}, "“4.7” overs in Asha’s first innings is impossible"),
        ({"overs1": "1"}, "10 wickets cannot fall in 6 balls"),
        ({"overs1": "26", "overs": "25"}, "at most 25 overs"),
    ],
)
def test_a_cricket_tally(host, change, wanted):
    assert wanted in sum_of(host, CRICKET, INNINGS | change)


@pytest.mark.parametrize(
    ("typed", "overs", "closed", "bowled"),
    [
        ({"score1": "40/2 (5)", "score2": "30/3 (5)"}, 5, ["overs", "overs"], [30, 30]),
        ({"score1": "40/2 (5)", "score2": "41/3 (3.2)"}, 5, ["overs", "target"], [30, 20]),
        ({"score1": "40/2 dec (5)", "score2": "41/3 (5)"}, 25, ["declared", "target"], [30, 30]),
        ({"score1": "40/2 (5)", "score2": "30/3 (5)", "overs": "8"}, 8, ["declared"] * 2, [30, 30]),
        ({"score1": "200/10 (31.2)", "score2": "90/10"}, 32, ["all-out"] * 2, [188, None]),
    ],
)
def test_the_overs_are_worked_out_from_the_scores(host, typed, overs, closed, bowled):
    match = host.match(saved(host, CRICKET, typed))
    assert match["rules"]["overs"] == overs
    assert [(each["closed"], each["balls"]) for each in match["score"]["innings"]] == list(
        zip(closed, bowled, strict=True)
    )


@pytest.mark.parametrize(
    ("url", "typed", "question"),
    [
        (
            CRICKET,
            {"score1": "124/3", "overs1": "1.0", "score2": "5/10"},
            "124/3 in 1 over is hardly possible",
        ),
        (CRICKET, INNINGS | {"when": "2999-01-01T10:00"}, "1 Jan 2999 has not come yet"),
        (CRICKET, INNINGS | {"score1": "103/4"}, "Was Asha’s first innings declared?"),
        (TEN_WICKETS, TOTALS | {"total1": "3111"}, "Is Ben’s total right?"),
        (TEN_WICKETS, SHEETS | {"runs1-0": "355"}, "Is Ben’s run box of 355 right?"),
    ],
)
def test_what_is_hardly_possible_is_questioned_and_still_saved(host, url, typed, question):
    assert question in sum_of(host, url, typed)
    assert question in host.get(saved(host, url, typed) + "/card").words


@pytest.mark.parametrize(
    ("url", "typed"),
    [
        (CRICKET, INNINGS),
        (CRICKET, {"score1": "26/0 (1)", "score2": "14/2 (1)"}),
        (TEN_WICKETS, TOTALS),
        (TEN_WICKETS, SHEETS),
    ],
)
def test_an_ordinary_game_is_not_questioned(host, url, typed):
    assert "doubt" not in sum_of(host, url, typed)


def test_a_form_sent_again_is_the_same_game(host):
    assert saved(host, CRICKET, INNINGS) == saved(host, CRICKET, INNINGS | {"score2": "104 for 7"})
    assert host.get("/history").words.count("on paper") == 1


def test_a_form_sent_again_with_other_figures_asks_which_game_it_is(host):
    first, changed = saved(host, CRICKET, INNINGS), INNINGS | {"score2": "90/10"}
    asked = host.post(CRICKET, data=changed | SAVE)
    assert (asked.status_code, "Correct that game" in asked.words) == (409, True)
    assert saved(host, CRICKET, changed | {"save": "another"}) == saved(host, CRICKET, changed) != first
    assert host.get("/history").words.count("on paper") == 2


ASHA_FIRST = TOTALS | {"player0": "Asha", "player1": "Ben", "total0": "269", "total1": "311"}
BEN_FIRST = TOTALS | {"player0": "ben", "player1": "Asha", "total0": "311", "total1": "269"}


@pytest.mark.parametrize("typed", [ASHA_FIRST, BEN_FIRST])
def test_a_game_that_both_players_tally_counts_once_unless_they_say_it_is_another(host, typed):
    first = saved(host, TEN_WICKETS, ASHA_FIRST)
    asked = host.post(TEN_WICKETS, data=SAVE | typed | {"once": "y", "when": "2025-07-01T23:00"})
    assert (asked.status_code, host.get("/history").words.count("on paper")) == (409, 1)
    assert re.search("It is the same game<.*Save as another game", asked.words)
    assert press(host, asked, "It is the same game").location == f"{first}/card"
    second, again = (press(host, asked, "Save as another game").location for _ in range(2))
    assert second == again != f"{first}/card"
    assert host.get("/history").words.count("on paper") == 2


@pytest.mark.parametrize(
    "change",
    [
        {"when": "2025-07-02T19:30"},
        {"player1": "Cara"},
        {"total0": "311", "total1": "269"},
        {"total0": "270"},
    ],
)
def test_another_day_player_or_total_is_another_game(host, change):
    first = saved(host, TEN_WICKETS, ASHA_FIRST)
    assert saved(host, TEN_WICKETS, ASHA_FIRST | change | {"once": "y"}) != first


def test_a_deleted_match_is_not_asked_about(host):
    first = saved(host, TEN_WICKETS, ASHA_FIRST)
    host.post(f"{first}/delete")
    assert saved(host, TEN_WICKETS, ASHA_FIRST | {"once": "y"}) != first


def test_a_game_that_was_scored_live_is_asked_about(host):
    when = host.match(host.new_match("ten-wickets", SHORT_GAME))["started"][:16]
    assert "It is the same game" in host.post(TEN_WICKETS, data=SAVE | SHEETS | {"when": when}).words


def test_a_form_used_again_for_another_game_is_still_asked_about_it(host):
    saved(host, TEN_WICKETS, ASHA_FIRST | {"once": "y"})
    saved(host, TEN_WICKETS, ASHA_FIRST | {"total0": "200"})
    assert "It is the same game" in host.post(TEN_WICKETS, data=SAVE | ASHA_FIRST | {"save": "another"}).words


def test_a_saved_tally_is_corrected_on_the_same_screen(host):
    path = saved(host, CRICKET, INNINGS)
    editor = host.get(f"{path}/entries/1").location
    assert 'name="overs1" value="12.4"' in host.get(editor).words
    save_correction(host, path, host.post(editor, data=INNINGS | {"score2": "90/7", "save": "true"}))
    assert host.match(path)["score"]["margin"] == {"runs": 13}


def test_a_new_tally_names_the_remembered_players(host):
    host.new_match()
    assert "Ben</bdi>, first innings" in host.get(CRICKET).words


@pytest.fixture
def contest(host):
    """Of five matches of 5 overs, which Asha leads 1-0."""
    return host.match(host.new_match(entries=balls("4 dec | dec"), contest=5, overs=5))["contest"]["id"]


@pytest.mark.parametrize(
    ("first", "standing"), [("Ben", "level at 1–1"), ("Asha", "Asha leads the contest 2–0")]
)
def test_a_contests_next_match_is_tallied_under_its_names_and_rules(host, contest, first, standing):
    url = f"{CRICKET}?contest={contest}"
    assert "match 2" in host.get(url).words
    assert "at most 5 overs" in sum_of(host, url, {"score1": "40/2 (6)", "overs": "9"})
    typed = {"first": first, "score1": "40/2", "score2": "30/3", "player0": "Zed"}
    assert saved(host, url, typed) == f"/contest/{contest}"
    saved(host, url, typed)
    assert standing in host.get(f"/contest/{contest}").words


def test_a_contests_tally_replaces_a_friendly_tally_of_the_same_game(host, contest):
    typed = {"score1": "40/2", "score2": "30/3"}
    friendly = saved(host, CRICKET, typed | {"player0": "Ben", "player1": "Asha"})
    asked = host.post(f"{CRICKET}?contest={contest}", data=SAVE | typed | {"once": "y", "first": "Ben"})
    kept = [press(host, asked, "It is the same game").location for _ in range(2)][1].removesuffix("/card")
    assert (host.match(kept)["contest"]["number"], host.match(kept)["rules"]["overs"]) == (2, 5)
    assert "level at 1–1" in host.get(f"/contest/{contest}").words
    assert "can be brought back" in host.get(friendly).words


@pytest.mark.parametrize(
    "meanwhile", ["its match was started", "its scores were changed", "it has two twins"]
)
def test_a_friendly_is_deleted_only_if_the_same_game_is_saved_in_its_place(host, contest, meanwhile):
    typed = {"score1": "40/2", "score2": "30/3"}
    friendly = typed | {"player0": "Ben", "player1": "Asha"}
    twin = saved(host, CRICKET, friendly)
    if meanwhile == "it has two twins":
        twin = saved(host, CRICKET, friendly | {"once": "z", "differs_from": id_of(twin)})
    asked = host.post(f"{CRICKET}?contest={contest}", data=SAVE | typed | {"once": "y", "first": "Ben"})
    if meanwhile == "its match was started":
        press(host, host.get(f"/contest/{contest}"), "Next match")
    is_changed = meanwhile == "its scores were changed"
    press(host, asked, "It is the same game", score1="50/2" if is_changed else "40/2")
    is_counted = "level at 1–1" in host.get(f"/contest/{contest}").words
    assert is_counted == (host.get(twin).status_code == 404) != is_changed


@pytest.mark.parametrize("answer", ["It is the same game", "Save as another game"])
def test_finishing_a_match_on_paper_asks_if_the_game_was_tallied_already(host, answer):
    typed = {"player0": "Asha", "player1": "Ben", "score1": "30/2", "score2": "12/3", "save": "true"}
    begun, tallied = host.new_match(entries=balls("4")), host.post(CRICKET, data=typed).location
    asked, is_same = host.post(f"{CRICKET}?match={id_of(begun)}", data=typed), "same" in answer
    for _ in range(2):
        assert press(host, asked, answer).location.startswith(
            f"{begun}/{'card' if is_same else 'corrections'}"
        )
    assert (host.match(begun)["score"]["finished"], host.get(tallied).status_code == 404) == (
        is_same,
        is_same,
    )


def test_two_phones_do_not_tally_one_match_of_a_contest_twice(host, contest):
    url, typed = f"{CRICKET}?contest={contest}", {"score1": "40/2", "score2": "30/3"}
    typed |= {"drawn": '{"number": 2}', "first": "Ben"}
    saved(host, url, typed)
    again = typed | SAVE | {"once": "y"}
    assert "It is the same game" in host.post(url, data=again).words
    assert "entered meanwhile" in host.post(url, data=again | {"score2": "31/3"}).words


def test_a_match_that_was_begun_is_finished_from_paper(host):
    path = host.new_match(entries=balls("4 1"), overs=5)
    typed = {"first": "Asha", "score1": "40/2 (5)", "score2": "30/3 (5)", "save": "true"}
    save_correction(host, path, host.post(f"{CRICKET}?match={path[3:]}", data=typed))
    assert host.match(path)["score"]["totals"] == [40, 30]


def test_a_finished_live_match_cannot_be_tallied_over(host):
    path = host.new_match(entries=balls("4 dec | dec"))
    assert host.get(f"{CRICKET}?match={path[3:]}").location == f"{path}/card"


def test_the_menu_leads_to_a_tally_that_starts_with_what_was_scored(host):
    path = host.new_match(entries=balls("4 B dec | 1"))
    assert f'href="{CRICKET}?match={path[3:]}">We finished it on paper' in host.get(path).text
    assert 'name="score1" value="4/1 dec"' in host.get(f"{CRICKET}?match={path[3:]}").words


def test_a_tally_with_no_overs_neither_has_records_of_its_own_nor_hides_the_real_ones(host):
    host.new_match(entries=balls("4 dec | 1 dec"), overs=5)
    saved(host, CRICKET, {"player0": "Asha", "player1": "Ben", "score1": "50/10", "score2": "40/10"})
    for page in ("/players", "/player?name=Asha"):
        lengths = re.findall(r'"length"( open)?> <summary>Matches of ([^<]*)', host.get(page).words)
        assert lengths == [(" open", "5 overs"), ("", "25 overs")]


WRITTEN = ("27 12 40+5 30 30 30 30 25 20 20", "35 47 49 30 30 30 30 20 20 20")
BOXES = {f"runs{seat}-{n}": box for seat in (0, 1) for n, box in enumerate(WRITTEN[seat].split())}
CROSSES = {name: value for name, value in SHEETS.items() if name.startswith("cross")}
NAMES = {"player0": "Asha", "player1": "Ben"}


def test_ten_run_boxes_are_enough_as_they_are_written(host):
    path = saved(host, TEN_WICKETS, NAMES | BOXES)
    match = host.match(path)
    assert (match["score"]["totals"], match["score"]["winner"]) == ([269, 311], 1)
    assert host.get(f"{path}.json").json["version"] == 3
    assert "35 + 47 + 49 + 30" in host.get(f"{path}/card").words
    assert "Total 311" in words(host.get(f"{path}.pdf").data)
    assert 'name="runs1-2" value="49"' in host.get(f"{TEN_WICKETS}?match={path[3:]}").words


def test_crosses_beside_ten_run_boxes_give_the_whole_game(host):
    path = saved(host, TEN_WICKETS, NAMES | BOXES | CROSSES)
    assert host.match(path)["score"] == host.match(host.new_match("ten-wickets", SHORT_GAME))["score"]


def test_a_sheet_that_is_short_of_boxes_asks_for_the_rest_or_its_crosses(host):
    assert "Ben’s sheet has 9 of its ten" in sum_of(host, TEN_WICKETS, NAMES | BOXES | {"runs1-4": ""})


@pytest.mark.parametrize(
    ("typed", "change", "now"),
    [(BOXES, {"runs0-0": "28"}, 270), (SHEETS, {"runs0-0": "28"}, 270), (TOTALS, {"total0": "270"}, 270)],
)
def test_a_tallys_preview_says_what_changes_and_invents_no_batter(host, typed, change, now):
    path = saved(host, TEN_WICKETS, NAMES | typed)
    editor = f"{TEN_WICKETS}?match={path[3:]}"
    preview = host.post(editor, data=SAVE | NAMES | typed | change, follow_redirects=True).words
    assert f"Asha {now}, Ben 311" in preview
    assert not re.search("no change|opener for|27 opener|tail-ender", preview, re.I)


@pytest.mark.parametrize("ending", [[], [{"type": "abandon"}]])
def test_finishing_on_paper_keeps_a_finished_innings_and_its_batter(host, ending):
    path = host.new_match(entries=[*balls("4 4 1 B 2 6 | 1 1"), *ending], overs=1)
    page = host.get(f"{CRICKET}?match={path[3:]}")
    assert "Who bats first?" not in page.text
    press(
        host, host.get(press(host, page, "See what changes", score2="12/0").location), "Save the correction"
    )
    match = host.match(path)
    assert (match["entries"][:6], match["score"]["totals"]) == (balls("4 4 1 B 2 6"), [17, 12])
    assert "Undo the result from paper" in host.get(path).words
    again = host.get(f"{path}/entries/7", follow_redirects=True)
    preview = host.get(press(host, again, "See what changes", score2="14/0").location)
    press(host, preview, "Save the correction")
    match = host.match(path)
    assert (len(match["entries"]), match["score"]["totals"]) == (7, [17, 14])
