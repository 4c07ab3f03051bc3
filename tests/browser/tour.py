"""Every screen of the app, for the accessibility checks and the manual's pictures."""

import re

from tests.browser.phone import starting
from tests.cast import (
    END,
    SHORT_GAME,
    THREE_ON_OFFER,
    bid,
    cricket,
    deals,
    draw,
    file_of,
    random_match,
    ten_wickets,
)
from tests.serving import run

FIRST_INNINGS = (
    "1 4 . w 2 . 6  B 1 1 . 4 2b  . C 3 1 . 4  6 1 w . L 1 2 "
    "4 . . R 1 6  1 C . 4 B 2  . 1 C 6 w . 4  L 1 . B 3 C"
)
CHASE = "4 1 . . 2 w 6  1 . C 4 . 1  . 3 1 6 . 2  2 . 6 1 . 3  . 1 2b L 4 1  1 w 4 C ."
TAKES = [
    (0, "opener", 35),
    (1, "opener", 27),
    (0, "keeper", 9),
    (1, "tail-ender", 12),
    (0, "middle-order", 31),
]


def _auction():
    entries = deals(("opener", 20), ("keeper", 14), ("pinch-hitter", 41))
    for player, batter, runs in TAKES:
        offer = {"type": "fix-wicket", "slot": 0, "batter": batter, "minimum": 1, f"bid{player}": runs}
        entries += [offer, {"type": "take", "player": player, "slot": 0}, THREE_ON_OFFER[0]]
    return [*entries, draw(1, True), draw(0, True), bid(1, 0, 24, good_balls=1), bid(0, 0, 27), bid(1, 1, 15)]


def stock(server, players=("Asha", "Ben")):
    takes = [{"type": "wicket", "player": p, "batter": batter, "runs": runs} for p, batter, runs in TAKES]
    contest = {"id": "cup", "matches": 3}
    matches = [
        *(random_match(cricket(id=f"past{seed}"), seed) for seed in range(4)),
        random_match(ten_wickets(id="past-ten"), 3),
        random_match(cricket(id="won", contest=contest), 8),
        ten_wickets(SHORT_GAME, id="summed"),
        cricket(f"{FIRST_INNINGS}|", id="break"),
        ten_wickets([*takes, END], id="drawing"),
        ten_wickets(THREE_ON_OFFER[:2], {"track_bids": True}, id="dealing"),
        ten_wickets(takes, id="wickets"),
        ten_wickets(_auction(), {"track_bids": True}, id="auction"),
        cricket(f"{FIRST_INNINGS}|{CHASE}", id="chase"),
    ]
    dated = (
        m | {"players": players, "started": f"2026-03-{day:02}T19:30:00Z"} for day, m in enumerate(matches, 1)
    )
    file = server.folder.parent / "tour.json"
    file.write_bytes(file_of(*dated))
    assert run(server.folder, "import", file).returncode == 0


SCORING = {
    "cricket": "/m/chase",
    "innings-break": "/m/break",
    "result": "/m/won",
    "wickets": "/m/wickets",
    "auction": "/m/auction",
    "new-wicket": "/m/dealing",
    "drawing": "/m/drawing",
    "sum": "/m/summed",
}
PAGES = {
    "home": "/",
    "new-cricket": "/new/card-cricket",
    "new-ten": "/new/ten-wickets",
    "rules-cricket": "/rules/card-cricket",
    "rules-ten": "/rules/ten-wickets",
    "how-to-cricket": "/how-to-play/card-cricket",
    "how-to-ten": "/how-to-play/ten-wickets",
    "invite": "/m/chase/invite",
    "entries": "/m/chase/entries",
    "entry-cricket": "/m/chase/entries/8",
    "details": "/m/chase/details",
    "scorecard-cricket": "/m/won/card",
    "scorecard-ten": "/m/past-ten/card",
    "scorecard-auction": "/m/auction/card",
    "new-competition": "/competitions/new/card-cricket",
    "history": "/history",
    "contest": "/contest/cup",
    "players": "/players",
    "print": "/print",
    "tally-cricket": "/tally/card-cricket",
    "tally-ten": "/tally/ten-wickets",
    "house": "/house",
    "house-cricket": "/house/card-cricket",
    "house-cells": "/house/card-cricket?way=cell",
    "house-ten": "/house/ten-wickets",
    "data": "/data",
    "error": "/m/nothing",
}


def scoring_screens(phone):
    """Yields each screen's name while the phone shows it."""
    page = phone.page
    for name, path in SCORING.items():
        phone.go(path).shows("Live", "#link")
        yield name
    phone.tap("Share")
    phone.shows("Hold the picture", "dialog[open]")
    yield "share"
    phone.go("/m/chase").tap("Enter cards", "3", "9", "Q")
    yield "cards"
    phone.tap("Take back a card", "Take back a card", "4")
    yield "same-suit"
    phone.tap("Enter outcomes", "Declare")
    yield "declare"
    phone.tap("Cancel")
    phone.this_screen()
    yield "this-screen"
    phone.tap("Keep the screen on")
    yield "screen-on"
    phone.go("/m/wickets").tap(page.locator("#box0-0"))
    yield "box"
    phone.tap("Another column")
    yield "column"
    phone.tap("Cancel", page.locator("#box1-2"), "Another column", "Keeper")
    phone.shows("Was that forced", "#notice")
    yield "overfill"
    phone.tap("Cancel", page.locator("#keeper1"))
    yield "forced"
    phone.tap(starting("Add up cards"), *"20+6")
    yield "keypad"
    phone.tap("Use the grid", "Cancel")
    phone.go("/m/drawing").tap(page.locator(".due").first)
    yield "last-card"
    phone.tap("Cancel")
    phone.go("/m/summed").tap("The sheets")
    yield "sheets"
    phone.go("/m/auction").tap(page.locator("#bid10"))
    yield "numbers"
    phone.tap("Another wicket")
    yield "slot"
    phone.tap("Cancel", page.locator("#offer0"))
    yield "minimum"
    phone.tap("Another batter")
    yield "batter"
    phone.tap("Cancel", page.locator("#bid02"), "35")
    phone.shows("How many good balls", "#notice")
    yield "good-balls"
    phone.tap("Cancel", "Menu")
    yield "menu"
    phone.tap("Cancel", page.locator(".face"))
    yield "face-to-face"
    phone.tap(page.locator("#bid10"))
    yield "far-numbers"
    phone.tap("Cancel", page.locator(".face"))
    phone.go("/m/chase").shows("Live", "#link")
    phone.context.set_offline(True)
    phone.bowl("4 w 1")
    phone.shows("3 taps are waiting", "#notice")
    yield "offline"
    phone.server.ask("/m/chase/entries", {"type": "runs", "runs": 4, "innings": 2})
    phone.context.set_offline(False)
    phone.shows("Another phone", "#notice")
    phone.pause()  # its keys fade in
    yield "conflict"
    phone.tap(starting("Drop mine"), starting("Undo"))
    phone.settled()


def other_screens(phone):
    page = phone.page
    for name, path in PAGES.items():
        phone.go(path)
        yield name
    phone.go("/m/won/card").unfold()
    yield "more"
    league = {"game": "card-cricket", "name": "Club night", "format": "league", "players": "Asha\nBen\nCy"}
    path = phone.server.ask("/competitions", league).getheader("Location")
    for name, part in (("league", ""), ("fixture", "/fixtures/1"), ("organise", "/organise")):
        phone.go(path + part)
        yield name
    phone.go("/players").tap(page.locator("main a[href*='/player?']").first)
    page.wait_for_url(re.compile(r"/player\?"))
    yield "player"
    phone.go("/m/chase/entries/8").tap("Delete")
    phone.shows("no longer fit")
    yield "correction"
    for name, path in (("watch-cricket", "/m/chase"), ("watch-ten", "/m/auction")):
        phone.go(f"{path}/invite").tap(page.locator("#watch"))
        phone.shows("Live", "#link")
        yield name
    phone.context.clear_cookies()
    phone.go("/")
    yield "join"
