"""All four ways of entry, tapped from the home page to the result on a 360 x 640 screen."""

import re

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import TEN_KINDS, balls


def counting(phone, most, action, *args):
    before = phone.taps
    action(*args)
    assert phone.taps - before <= most
    phone.settled()
    assert phone.fits()


def set_up(phone, game, *taps, **boxes):
    phone.go("/").tap(phone.page.locator(".games a", has_text=game))
    for name, value in {"player0": "Asha", "player1": "Ben", **boxes}.items():
        phone.page.locator(f"[name={name}]").fill(str(value))
    phone.tap(*taps, "Start the match")
    phone.shows("Live", "#link")


def test_cricket_by_outcomes(asha, server):
    set_up(asha, "Playing Card Cricket", overs=3)
    asha.bowl("1")
    assert asha.taps == 3
    for mark in ". 2 3 w 4 5".split():  # noqa: SIM905
        counting(asha, 1, asha.bowl, mark)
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
    asha.shows("Ben won by 9 wickets", "#result")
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
        (["7", "8", "Yes, one suit"], "7 then 8 of one suit: l.b.w."),
        (["K", "4"], "King then 4: wide"),
        (["2", "3", "No", "9", "6"], "2 then 3, met by 9 then 6: 6 runs"),
        (["5", "9", "A", "2", "Yes, one suit"], "met by Ace then 2 of one suit: run out"),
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
    asha.shows("Ben won by 10 wickets", "#result")
    assert server.match(asha.path)["score"]["totals"] == [13, 15]


def test_ten_wickets_by_wickets_only(asha, server):
    def wicket(name, batter, runs, *more):
        asha.tap(f"{name} takes a wicket")
        asha.batter(batter)
        asha.tap(*more)
        assert asha.fits()
        asha.confirm(runs)

    set_up(asha, "Ten Wickets")
    counting(asha, 5, wicket, "Ben", "keeper", 27)
    counting(asha, 6, wicket, "Ben", "pinch-hitter", 30, starting("Open saves"))
    asha.shows("ends now on 277+", ".score")
    wicket("Ben", "keeper", 11)
    asha.shows("only if the take was forced", "dialog[open] .why")
    asha.tap(starting("That column is full"), "Asha scores 11 in the last box")
    asha.tap("Asha takes a wicket", starting("Opener"), *"20+6")
    asha.shows("= 26", "dialog[open]")
    asha.tap("Ben scores 26, crosses off 40+")
    for batter in TEN_KINDS[1:]:
        counting(asha, 5, wicket, "Asha", batter, 15)
    asha.shows("Asha draws one card at random from Ben’s hand", "dialog[open]")
    asha.confirm(12)
    asha.shows("Asha won by 139 runs", "#result")
    asha.shows("Asha: 27 + 41 + 40+12 + 30 + 30 + 30 + 30 + 20 + 20 + 20 = 300", "#result")
    assert asha.fits()
    assert server.match(asha.path)["score"]["totals"] == [300, 161]


def test_ten_wickets_by_every_bid(asha, server):
    page = asha.page

    def deal(batter, minimum):
        asha.shows("New wicket", "dialog[open]")
        asha.batter(batter)
        asha.confirm(minimum)
        asha.settled()

    def bid(slot, runs, *more):
        asha.tap(page.locator(f"#offer{slot}"), *more)
        asha.confirm(runs)

    set_up(
        asha, "Ten Wickets", starting("Every bid"), page.get_by_text("More options"), starting("Count cards")
    )
    asha.tap(page.locator(".offer.next"))
    for offer in (("opener", 32), ("pinch-hitter", 14), ("tail-ender", 5)):
        deal(*offer)
    counting(asha, 1, asha.tap, "Draw 1 + good ball")
    counting(asha, 4, bid, 1, 20)
    counting(asha, 7, bid, 0, "20+2", "1 min 22")
    asha.shows("min 32 22", "#offer0")
    counting(asha, 4, bid, 2, 10)
    counting(asha, 4, bid, 0, 25)
    asha.shows("Ben must take", ".turn")
    asha.touch(asha.point(page.locator("#draw1")))
    asha.shows("Ben leads on two wickets, so must take one", "#notice")
    asha.tap("OK", page.locator("#offer1"), starting("Keep"))
    deal("tail-ender", 1)
    asha.shows("Cards: Asha 6 Ben 4", ".turn")

    asha.tap("Menu", "Fix the table")
    page.get_by_label("Ben’s cards in hand").fill("")
    page.get_by_label("Asha’s cards in hand").fill("")
    asha.tap("Save the fix", "Menu", "Pass this turn")
    for _ in range(8):
        asha.shows("Ben’s turn", ".turn")
        asha.tap(page.locator("#offer2"), starting("Take it for 10"))
        deal("tail-ender", 5)
        asha.tap("Discard 1, draw 2")
        asha.settled()
        bid(2, 10)
        asha.tap("Discard 1, draw 2")
        asha.settled()
    asha.tap(page.locator("#offer2"), starting("Take it for 10"))
    for left, card in ((2, 30), (1, 0)):
        asha.shows(f"{left} card", "dialog[open]")
        asha.confirm(card)
    asha.shows("Ben won by 205 runs", "#result")
    assert server.match(asha.path)["score"]["taken"] == [0, 10]


def test_dropping_to_wickets_only_ending_early_and_abandoning(asha, server):
    asha.go(server.new_match("ten-wickets", track_bids="true")).tap("Menu", "Drop to wickets only")
    expect(asha.key("Asha takes a wicket")).to_be_visible()
    asha.tap("Menu", starting("End play"))
    asha.shows("4 cards to draw", "dialog[open]")
    asha.tap("Cancel", "Menu", "Abandon the match")
    asha.shows("Abandoned", "#result")
