"""Ten Wickets is tapped where a pencil would write, and a slip is as cheap to put right."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.phone import middle_of, starting
from tests.cast import END, SHORT_GAME, THREE_ON_OFFER, bid, bonus, draw, played, take, ten_wickets, wicket

FIRST, SECOND, THIRD = wicket(0, "opener", 14), wicket(1, "keeper", 9), wicket(0, "middle-order", 31)
# Each one's keys, and so its taps, and the game that they leave.
ON_A_SHEET = [
    (["Asha crosses the opener", "27"], [FIRST, SECOND, THIRD, wicket(1, "opener", 27)]),
    (
        ["Ben crosses the keeper", "40"],
        [FIRST, SECOND, THIRD, wicket(0, "pinch-hitter", 40, column="keeper")],
    ),
    (["Ben crosses the tail-ender", "4"], [FIRST, SECOND, THIRD, wicket(0, "tail-ender", 4)]),
    (["Asha crosses the keeper", "5"], [FIRST, SECOND, THIRD, wicket(1, "keeper", 5, forced=True)]),
    (["Ben’s box 1, 14", "41"], [FIRST | {"runs": 41}, SECOND, THIRD]),
    (["Ben’s box 1, 14", "Another column", "Keeper"], [FIRST | {"batter": "keeper"}, SECOND, THIRD]),
    (["Ben’s box 1, 14", "Asha’s sheet"], [FIRST | {"player": 1}, SECOND, THIRD]),
    (["Ben’s box 1, 14", "Remove"], [SECOND, THIRD]),
]
# The same, and the keeper's place: its batter, its minimum and the bids, then the opener's bids.
ON_THE_TABLE = [
    (["Asha bids for the keeper", "19"], ["keeper", 14, [19, None], [None, None]]),
    (["The minimum for the keeper", "12"], ["keeper", 12, [36, None], [None, None]]),
    (["Asha bids for the keeper", "Another wicket", "Opener"], ["keeper", 14, [None, None], [36, None]]),
    (["Asha bids for the keeper", "It was Ben’s"], ["keeper", 14, [None, 36], [None, None]]),
    (["Asha bids for the keeper", "Remove"], ["keeper", 14, [None, None], [None, None]]),
    (["The minimum for the keeper", "Another batter", "Opener"], ["opener", 14, [36, None], [None, None]]),
]


def auction(server, *entries):
    return server.new_match("ten-wickets", [*THREE_ON_OFFER, *entries], track_bids="true")


def score_after(phone, *keys):
    phone.tap(*keys)
    phone.settled()
    return phone.server.match(phone.path)["score"]


def score_of(*entries):
    return played(ten_wickets(entries)).score


def test_a_sheet_is_marked_or_put_right_in_three_taps_at_most_and_undone_in_one(asha, server):
    asha.go(server.new_match("ten-wickets", [FIRST, SECOND, THIRD]))
    for keys, entries in ON_A_SHEET:
        assert score_after(asha, *keys) == score_of(*entries), keys
        assert score_after(asha, starting("Undo")) == score_of(FIRST, SECOND, THIRD), keys


def test_a_forced_take_is_a_figure_of_its_own(asha, server):
    keeper, forced = wicket(0, "keeper", 10), wicket(0, "keeper", 20, forced=True)
    asha.go(server.new_match("ten-wickets", [keeper, forced]))
    assert score_after(asha, "Ben’s box 1, forced 20", "25") == score_of(keeper, forced | {"runs": 25})
    moved = score_after(asha, "Ben’s box 1, forced 25", "Another column", "Opener")
    assert moved == score_of(keeper, wicket(0, "opener", 25))


def test_escape_cancels_a_question_and_the_column_that_a_box_has_changes_nothing(asha, server):
    path = server.new_match("ten-wickets", [FIRST, wicket(0, "keeper", 9)])
    asha.go(path).tap("Ben’s box 1, 14", "Another column", "Keeper")
    asha.shows("Was that forced", "#notice")
    asha.page.keyboard.press("Escape")
    asha.tap("Ben’s box 2, 9", "Another column", "Keeper")
    asha.caught_up(path)
    assert server.match(path)["revision"] == 2


def test_the_table_is_put_right_in_three_taps_at_most_and_undone_in_one(asha, server):
    before = score_after(asha.go(auction(server, bid(0, 1, 36), bid(1, 2, 45))))
    for keys, wanted in ON_THE_TABLE:
        opener, place, _ = score_after(asha, *keys)["table"]["slots"]
        assert [place["batter"], place["minimum"], place["bids"], opener["bids"]] == wanted, keys
        assert score_after(asha, starting("Undo")) == before, keys


@pytest.mark.parametrize(
    ("answer", "later"), [("Forced", {"forced": True}), ("All-rounder", {"batter": "all-rounder"})]
)
def test_a_correction_that_overfills_a_column_asks(asha, server, answer, later):
    asha.go(server.new_match("ten-wickets", [FIRST, keeper := wicket(0, "keeper", 9)]))
    asha.tap("Ben’s box 1, 14", "Another column", "Keeper")
    asha.shows("Was that forced, or in which other column?", "#notice")
    assert score_after(asha, starting(answer)) == score_of(FIRST | {"batter": "keeper"}, keeper | later)


def test_face_to_face_turns_the_far_half_and_its_panel(asha, server):
    def is_turned(above, below):
        return asha.found(above).bounding_box()["y"] > asha.found(below).bounding_box()["y"]

    def turned():
        """For Asha and then Ben: the half, and the panel that opens from it."""
        found = []
        for side, name in enumerate(("Asha", "Ben")):
            key = f"{name} crosses the keeper"
            found.append(is_turned(asha.page.locator(f".half.side{side} h2"), key))
            asha.tap(key)
            found.append(is_turned("1", "57"))
            asha.tap("Cancel")
        return found

    asha.go(server.new_match("ten-wickets"))
    assert turned() == [False] * 4
    asha.tap(asha.page.get_by_text("Face to face"))
    assert turned() == [False, False, True, True]
    asha.this_screen().tap("Swap ends", "Cancel")
    asha.page.reload()
    assert turned() == [True, True, False, False]


@pytest.mark.parametrize(("taker", "owner", "is_turned"), [(0, "Ben", True), (1, "Asha", False)])
def test_face_to_face_a_question_faces_the_player_who_tapped(asha, server, taker, owner, is_turned):
    asha.go(server.new_match("ten-wickets", [wicket(taker, "opener", 14), wicket(taker, "keeper", 9)]))
    asha.tap(asha.page.get_by_text("Face to face"), f"{owner}’s box 1, 14", "Another column", "Keeper")
    answer, words = asha.key(starting("Forced")), asha.page.locator("#notice p")
    assert (answer.bounding_box()["y"] < words.bounding_box()["y"]) == is_turned


@pytest.mark.parametrize("runs", [25, 26])
def test_a_box_that_a_waiting_undo_changes_is_never_taken_for_another(ben, link, server, runs):
    second = FIRST | {"runs": 26}
    score_after(ben.go(server.new_match("ten-wickets", [FIRST, second])), "Ben’s box 1, 14", "26")
    link.cut()
    ben.tap(starting("Undo"), "Ben’s box 1, 26", str(runs))
    link.down = False
    ben.shows("That box has changed since you tapped it. Not saved", "#notice")
    assert server.match(ben.path)["score"] == score_of(FIRST, second)


def test_a_last_card_is_entered_again_behind_its_waiting_undo(ben, link, server):
    ben.go(server.new_match("ten-wickets", SHORT_GAME[:-1])).shows("Live", "#link")
    drawn = SHORT_GAME[-2]
    link.cut()
    ben.tap(
        starting("Undo"), ben.page.locator(f"[data-ask=card][data-now='{drawn['card']}']"), str(drawn["card"])
    )
    link.down = False
    assert score_after(ben) == score_of(*SHORT_GAME[:-1])


def test_wickets_are_marked_and_put_right_offline(ben, link, server):
    ben.go(server.new_match("ten-wickets", [FIRST])).shows("Live", "#link")
    link.cut()
    ben.tap("Asha crosses the keeper", "9", "Ben crosses the middle order", "31", "Ben’s box 1, 14", "41")
    expect(ben.page.locator(".pencilled")).to_have_text(["9", "41", "31"])
    link.down = False
    assert score_after(ben) == score_of(FIRST | {"runs": 41}, SECOND, THIRD)


@pytest.mark.parametrize("size", [(360, 580), (360, 560)], ids=str)
def test_both_modes_and_the_last_cards_fit_a_short_phone(new_phone, server, size):
    phone = new_phone(size=size)
    for path, key in (
        (server.new_match("ten-wickets", contest=3), "Ben crosses the keeper"),
        (server.new_match("ten-wickets", track_bids="true", contest=3), "New wicket: opener"),
        (server.new_match("ten-wickets", [FIRST, SECOND]), "Ben’s box 1, 14"),
        (auction(server, bid(0, 1, 36)), "Asha bids for the keeper"),
        (server.new_match("ten-wickets", SHORT_GAME[:4]), phone.page.locator(".due").first),
    ):
        assert phone.go(path).fits(), key
        phone.tap(key)
        assert phone.fits(), key


def test_on_its_side_at_twice_the_text_size_the_board_fits_and_undo_can_be_read(new_phone, server):
    phone = new_phone(size=(580, 360))
    phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for path in (server.new_match("ten-wickets", [FIRST]), auction(server, bid(0, 1, 36))):
        assert phone.go(path).fits()
        assert phone.page.locator("#undo").bounding_box()["width"] > 100


def test_a_pinch_hitters_columns_say_what_each_would_save(asha, server):
    entries = [bid(0, 0, 35), bid(1, 1, 20), draw(0), take(1, 1), THREE_ON_OFFER[1], draw(0), bid(1, 2, 45)]
    asha.go(auction(server, *entries)).tap("Ben takes the pinch hitter")
    saved = asha.page.locator("[data-for=take] small")
    expect(saved).to_have_text(["saves 40+", "saves 30", "full", "saves 20"])


CROSS = """(box) => {
    const { borderTopWidth, borderTopColor, top } = getComputedStyle(box, "::before");
    const offCentre = parseFloat(top) + parseFloat(borderTopWidth) / 2 - box.clientHeight / 2;
    const figure = new Range();
    figure.selectNode(box.lastChild ?? box);
    const middle = ({ top, bottom }) => (top + bottom) / 2;
    const offFigure = middle(figure.getBoundingClientRect()) - middle(box.getBoundingClientRect());
    return [borderTopWidth, borderTopColor, Math.abs(offCentre) < 1 && Math.abs(offFigure) < 3];
}"""


def test_crosses_show_in_forced_colours_in_the_middle_of_their_boxes(new_phone, server):
    phone = new_phone(forced_colors="active").go(server.new_match("ten-wickets", [FIRST]))
    drawn = ["3px", "rgb(0, 0, 0)", True]
    assert phone.page.locator(".crossed").evaluate(CROSS) == drawn
    page = phone.go("/tally/ten-wickets").page
    phone.tap(page.get_by_text("Crosses and cards"), starting("Player 1, keeper box 1"))
    assert page.locator("label.box:has(:checked)").evaluate(CROSS) == drawn


def tap_twice_in_one_spot(phone, point):
    phone.pause()
    for when in (start := time.time(), start + 0.4):
        phone.touch_at(point, when)
    expect(phone.page.locator("#undo")).to_contain_text(re.compile(r"\d"))
    phone.settled()
    return phone.server.match(phone.path)["entries"][-1]


def test_a_number_counts_though_it_lies_under_the_key_just_tapped(asha, server):
    asha.shorten()
    asha.go(server.new_match("ten-wickets")).tap("Asha crosses the keeper")
    point = middle_of(asha.key("53"))
    asha.tap("Cancel")
    assert tap_twice_in_one_spot(asha, point) == wicket(1, "keeper", 53)

    box = asha.go(server.new_match("ten-wickets", [END])).page.locator(".side0 .due").first
    point = middle_of(box)
    asha.tap(box)
    card = asha.page.evaluate("point => document.elementFromPoint(...point).value", point)
    asha.tap("Cancel")
    assert tap_twice_in_one_spot(asha, point) == bonus(0, int(card))
