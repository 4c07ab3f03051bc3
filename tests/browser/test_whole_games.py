"""All four ways of entry, tapped from the home page to the result on a 360 x 640 screen."""

import re

import pytest
from playwright.sync_api import expect

from companion.games.ten_wickets.sheet import BATTERS
from tests.browser.phone import starting
from tests.cast import SHORT_GAME, TEN_KINDS, balls


def counting(phone, most, action, *args):
    before = phone.taps
    action(*args)
    assert phone.taps - before <= most
    phone.settled()
    assert phone.fits()


def set_up(phone, game, *taps, **boxes):
    phone.go("/").tap(f"New match of {game}")
    for name, value in {"player0": "Asha", "player1": "Ben", **boxes}.items():
        phone.page.locator(f"[name={name}]").fill(str(value))
    phone.tap(*taps, "Start the match")
    phone.shows("Live", "#link")


def test_cricket_by_outcomes(asha, server):
    set_up(asha, "Playing Card Cricket", overs=3)
    asha.bowl("1")
    assert asha.taps == 3
    for mark in ". 2 3 w 4".split():  # noqa: SIM905
        counting(asha, 1, asha.bowl, mark)
    asha.tap("5", "Score 5 runs")
    asha.shows("End of the over. Shuffle and swap halves.")
    for mark in "6 2b 3b 4b B L  C R 1 1 1 1".split():  # noqa: SIM905
        counting(asha, 1, asha.bowl, mark)
    asha.shows("Innings break")
    asha.shows("36 to win from 18 balls")
    asha.tap("Undo 1 run")
    asha.scores("34/4")
    asha.tap("Redo 1 run")
    asha.shows("Innings break")
    asha.bowl("6 6 B 6")
    asha.tap("Declare")
    asha.shows("Ben declares", "dialog[open]")
    asha.tap("Cancel")
    asha.bowl("6 6 6")
    asha.shows("Ben won by 9 wickets", ".who-won")
    assert asha.fits()
    assert server.match(asha.path)["entries"] == balls(
        "1 . 2 3 w 4 5  6 2b 3b 4b B L  C R 1 1 1 1 | 6 6 B 6 6 6 6"
    )
    asha.tap(starting("Rematch"))
    asha.shows(re.compile(r"Ben\s+batting"))


def test_cricket_by_cards(asha, server):
    set_up(asha, "Playing Card Cricket", overs=1)
    asha.tap("Enter cards")
    for keys, verdict in (
        (["7", "8", "Yes, one suit"], "Out, l.b.w.: 7 then 8 of one suit"),
        (["K", "4"], "King then 4: wide"),
        (["2", "3", "No", "9", "6"], "2 then 3, met by 9 then 6: 6 runs"),
        (["5", "9", "A", "2", "Yes, one suit"], "Out, run out: 5 then 9, met by Ace then 2 of one suit"),
        (["Q", "K"], "Queen then King: 2 byes"),
    ):
        counting(asha, len(keys), asha.tap, *keys)
        asha.shows(verdict, ".verdict")
    asha.tap("K", "A")
    asha.shows("third K of this over", "#notice")
    asha.shows("K", ".dealt")
    asha.tap("Take back a card", "Enter outcomes", "4", "Enter cards", "J", "J")
    asha.shows("Innings break")
    asha.page.reload()
    for keys in ("4 2 K 6", "6 3 Q 6", "9 5 8 3"):
        counting(asha, 4, asha.tap, *keys.split())
    asha.shows("Ben won by 10 wickets", ".who-won")
    assert server.match(asha.path)["score"]["totals"] == [13, 15]


def test_ten_wickets_by_wickets_only(asha, server):
    set_up(asha, "Ten Wickets")
    counting(asha, 2, asha.tap, "Asha crosses the keeper", "27")
    counting(asha, 2, asha.tap, "Asha crosses the opener", "30")
    expect(asha.page.locator(".half h2 b")).to_have_text(["277+", "285+"])
    counting(asha, 2, asha.tap, "Asha crosses the keeper", "11")
    expect(asha.page.get_by_role("img", name="3 of 10 wickets")).to_be_visible()
    asha.tap("Ben crosses the opener", starting("Add up cards"), *"20+6")
    asha.shows("= 26", "dialog[open]")
    asha.tap("Save")
    asha.page.reload()
    asha.tap("Ben crosses the opener", "Use the grid", "15")
    for batter in TEN_KINDS[2:]:
        counting(asha, 2, asha.tap, f"Ben crosses the {BATTERS[batter].lower()}", "15")
    asha.shows("Asha is certain to win", ".stakes")
    counting(asha, 2, asha.tap, "Asha’s card for box 3", "12")
    asha.shows("Asha won by 139 runs", ".who-won")
    asha.shows("Asha: 27 + 41 + 40+12 + 30 + 30 + 30 + 30 + 20 + 20 + 20 = 300", ".story")
    assert server.match(asha.path)["score"]["totals"] == [300, 161]


def test_ten_wickets_by_every_bid(asha, server):
    set_up(asha, "Ten Wickets", starting("Every bid"))
    for batter, minimum in (("opener", "32"), ("pinch hitter", "14"), ("tail-ender", "5")):
        counting(asha, 2, asha.tap, f"New wicket: {batter}", minimum)
    counting(asha, 2, asha.tap, "Ben bids for the pinch hitter", "20")
    counting(asha, 3, asha.tap, "Asha bids for the opener", "22", "1 good ball min 22")
    asha.shows("min 32, now 22", "#offer0")
    counting(asha, 2, asha.tap, "Ben bids for the tail-ender", "10")
    asha.shows("must take", ".half.side1 h2")
    asha.tap("Asha bids for the opener", "25")
    asha.shows("Ben must take", "#say")
    counting(asha, 2, asha.tap, "Ben takes the pinch hitter", "Keeper")
    asha.tap("New wicket: keeper", "1")
    counting(asha, 1, asha.tap, "Ben takes the tail-ender")
    asha.tap("Undo Ben’s tail-ender for 10")
    asha.shows("Asha’s turn", "#say")
    for _ in range(8):
        asha.tap("Ben takes the tail-ender", "New wicket: tail-ender", "5")
        asha.settled()
        counting(asha, 2, asha.tap, "Ben bids for the tail-ender", "10")
    due = asha.page.locator(".due").first
    asha.tap("Ben takes the tail-ender", due, "30", due, "No card")
    asha.shows("Ben won by 205 runs", ".who-won")
    assert server.match(asha.path)["score"]["taken"] == [0, 10]


def test_dropping_to_wickets_only_ending_early_and_abandoning(asha, server):
    asha.go(server.new_match("ten-wickets", track_bids="true")).tap("Menu", "Drop to wickets only")
    expect(asha.key("Ben crosses the opener")).to_be_visible()
    asha.tap("Menu", starting("End play"))
    expect(asha.page.locator(".due")).to_have_count(4)
    asha.tap("Menu", "Abandon the match")
    asha.shows("Abandoned", ".who-won")


@pytest.mark.parametrize(
    ("game", "entries", "names", "is_second", "swap"),
    [
        ("ten-wickets", SHORT_GAME, ".half h2 bdi", lambda at: at["y"] < 200, "Swap ends"),
        (
            "card-cricket",
            balls("4 dec | dec"),
            ".score .sides bdi",
            lambda at: at["x"] > 180,
            "Swap the",
        ),
    ],
    ids=["ten-wickets", "card-cricket"],
)
def test_each_player_keeps_a_side_and_a_colour(asha, server, game, entries, names, is_second, swap):
    def sides():
        """Of those on show: the half of the screen, and the colour."""
        if asha.key("The sheets").count():
            asha.tap("The sheets")
        shown = asha.page.locator(names).all()
        colour = "name => getComputedStyle(name).color"
        return {name.inner_text(): (is_second(name.bounding_box()), name.evaluate(colour)) for name in shown}

    first = server.new_match(game, entries)
    asha.go(first)
    before = sides()
    assert before == {"Asha": (False, "rgb(140, 196, 245)"), "Ben": (True, "rgb(255, 185, 128)")}
    asha.go(first).tap(starting("Rematch"))
    expect(asha.page).to_have_title(starting("Ben v Asha"))
    assert sides()["Ben"] == before["Ben"]
    asha.this_screen().tap(starting(swap), "Cancel")
    asha.go(first)
    assert sides() == {name: (not right, colour) for name, (right, colour) in before.items()}
