"""Cricket's score follows the thumb, is marked until saved, and stops where the phone cannot know."""

import random

import pytest
from playwright.sync_api import expect

from companion.games.card_cricket.ledger import ledger
from tests.browser.clumsy import keys_for
from tests.browser.phone import starting
from tests.cast import balls, cricket, file_of, played, random_match

SHOWN = """() => [runs.textContent, overs.textContent,
    [...document.querySelectorAll(".over .ball")].map((ball) => ball.textContent)]"""


def true_of(entries, rules):
    history = played(cricket(entries, rules)).history
    innings = history[-1].innings[entries[-1]["innings"] - 1]
    marks = [outcome.mark for _, outcome in ledger(history)[entries[-1]["innings"] - 1][-1].balls]
    return [f"{innings.runs}/{innings.wickets}", innings.overs_bowled, marks]


def offline(phone, link, path):
    phone.go(path).shows("Live", "#link")
    link.cut()


def test_the_score_has_moved_by_the_next_frame_and_is_marked_only_if_late(ben, link):
    link.taps_stall = True
    tap = f"""async (key) => {{
        key.click();
        const isMarked = Boolean(document.getElementById("unsaved"));
        return [isMarked, ...(await new Promise((done) => requestAnimationFrame(() => done(({SHOWN})()))))];
    }}"""
    assert ben.key("4").evaluate(tap) == [False, "4/0", "0.1", ["4"]]
    ben.shows("Not saved", "#unsaved")
    link.taps_stall = False
    ben.scores("4/0")
    expect(ben.page.locator("#unsaved")).to_have_count(0)


@pytest.mark.parametrize(
    "rules",
    [{"overs": 3}, {"overs": 2, "byes_use_ball": False}, {"overs": 9}],
    ids=["overs", "byes", "all out"],
)
def test_each_guess_is_what_the_rules_give_up_to_the_end_of_the_innings(ben, link, server, rules):
    whole = random_match(cricket(rules=rules), seed=rules["overs"])["entries"]
    typed = {name: str(value).lower() for name, value in rules.items()}
    for innings in (1, 2):
        numbers = [number for number, entry in enumerate(whole) if entry["innings"] == innings]
        link.down = False
        offline(ben, link, server.new_match(entries=whole[: numbers[0]], **typed))
        for number in numbers:
            assert not ben.page.locator(".remind", has_text="End of the match").count()
            ben.tap(*keys_for(whole[number], ben.page))
            assert ben.page.evaluate(SHOWN) == true_of(whole[: number + 1], rules)
        ben.shows(("End of the innings", "End of the match")[innings - 1], ".remind")
        ben.bowl("6")
        ben.shows("Not saved, 1 to add", "#unsaved")
        assert ben.page.evaluate(SHOWN) == true_of(whole[: number + 1], rules)


def test_cards_are_followed_by_the_matchs_own_runs_table(ben, link, server):
    rng = random.Random(1)
    table = {"mixed": [[rng.randrange(7) for _ in range(13)] for _ in range(13)]}
    dealt = ({"bowler": "K 4"}, {"bowler": "7 8 same"}, {"bowler": "2 3", "batter": "9 5"}, {"bowler": "Q Q"})
    entries = [{"type": "cards", "innings": 1, **hands} for hands in dealt]
    ben.go("/data").page.set_input_files(
        "[type=file]",
        {
            "name": "a.json",
            "mimeType": "text/plain",
            "buffer": file_of(cricket("", {"runs_table": table}, id="own")),
        },
    )
    ben.tap("Import")
    ben.shows("See the history")
    offline(ben, link, "/m/own")
    ben.tap("Enter cards")
    for number, entry in enumerate(entries, 1):
        ben.tap(*keys_for(entry, ben.page))
        assert ben.page.evaluate(SHOWN) == true_of(entries[:number], {"runs_table": table})


def test_undo_and_redo_are_followed_as_far_as_the_server_said(ben, link, server):
    saved = balls("1 2 3 4 6 B 1 w 2")
    offline(ben, link, server.new_match(entries=saved))
    for left in range(8, 2, -1):
        ben.tap(starting("Undo"))
        assert ben.page.evaluate(SHOWN) == true_of(saved[:left], {})
    ben.tap(starting("Redo"))
    assert ben.page.evaluate(SHOWN) == true_of(saved[:4], {})
    ben.tap(*[starting("Undo")] * 2)
    ben.shows("Not saved, 1 to add", "#unsaved")
    link.down = False
    ben.scores("3/0")


@pytest.mark.parametrize(
    ("taps", "left"),
    [
        ("Undo 6 Undo Redo", "1 6"),
        ("2 6 Undo Redo", "1 4 2 6"),
        ("2 6 Undo Undo Redo Redo", "1 4 2 6"),
        ("2 6 3 Undo Undo Redo 1", "1 4 2 6 1"),
        ("Undo 6 Undo Undo Redo Redo", "1 6"),
    ],
)
def test_redo_brings_back_a_ball_that_was_undone_before_it_left_the_phone(ben, link, server, taps, left):
    offline(ben, link, path := server.new_match(entries=balls("1 4")))
    for tap in taps.split():
        ben.tap(tap if tap.isdigit() else starting(tap))
    link.down = False
    ben.caught_up(path)
    assert server.match(path)["entries"] == balls(left)


def test_every_saved_undo_can_be_redone_offline(ben, link, server):
    path = server.new_match(entries=balls("1 4 6"))
    for _ in range(2):
        server.ask(f"{path}/undo", {})
    offline(ben, link, path)
    ben.tap(starting("Redo"), starting("Redo"))
    expect(ben.page.locator("#redo")).to_be_disabled()
    link.down = False
    ben.scores("11/0")


def test_one_undo_too_many_is_refused_offline_too_and_leaves_redo_alone(ben, link, server):
    offline(ben, link, path := server.new_match(entries=balls("4")))
    ben.tap(starting("Undo"))
    ben.touch(ben.point("Undo"))
    ben.shows("There is nothing to undo", "#notice")
    ben.tap(starting("Redo"))
    link.down = False
    ben.caught_up(path)
    assert server.match(path)["entries"] == balls("4")


def test_a_ball_whose_reply_was_lost_is_added_once_and_play_goes_on(ben, link, server, path):
    link.replies_to_lose = 1000
    ben.bowl("4")
    expect(ben.page.locator("#board")).to_have_attribute("data-revision", "1")
    link.cut()
    ben.bowl("6")
    assert ben.page.evaluate(SHOWN) == ["10/0", "0.2", ["4", "6"]]
    ben.shows("1 tap is waiting on this phone: 6 runs.", "#notice")


def test_the_servers_board_replaces_a_wrong_guess(ben, link, server, path):
    ben.tap("Enter cards", "K", "K")
    ben.scores("4/0")
    link.cut()
    ben.tap("K", "2")
    ben.shows("5/0", "#runs")
    link.down = False
    ben.shows("third K", "#notice")
    assert ben.page.evaluate(SHOWN) == ["4/0", "0.1", ["4b"]]
