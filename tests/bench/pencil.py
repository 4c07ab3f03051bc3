"""How many taps a whole game of Ten Wickets takes, counted in a browser."""

import random
from itertools import count, islice
from statistics import median_high

from playwright.sync_api import sync_playwright

from companion.games.ten_wickets import entries
from companion.games.ten_wickets.match import apply, start, why_not
from companion.games.ten_wickets.sheet import COLUMNS
from companion.matches.match import plain
from tests.browser import chromium
from tests.browser.clumsy import keys_for, tapped
from tests.browser.phone import Phone
from tests.cast import PLAYERS, played, ten_wickets
from tests.serving import Server

GAMES = 9
BATTERS = COLUMNS | {"tail-ender": 2, "pinch-hitter": 2}  # how often each is dealt


def any_move(state, rng):
    """What a player might do next, legal or not."""
    if not state.in_play:
        return entries.Bonus(state.next_to_draw, rng.randint(1, 40))
    table, slot = state.table, rng.randrange(3)
    if table.empty_slot is not None:
        return entries.Deal(table.empty_slot, *rng.choices([*BATTERS], BATTERS.values()), rng.randint(1, 45))
    offer, kind = table.slots[slot], rng.choices(("take", "bid", "draw"), (6, 2, 1))[0]
    if kind == "take":
        column = rng.choice([*COLUMNS]) if offer.batter == "pinch-hitter" else None
        return entries.Take(table.turn, slot, column)
    if kind == "draw":
        return entries.Draw(table.turn, good_ball=rng.random() < 0.4, uncounted=True)
    good_balls = int(offer.minimum > 25 and table.good_balls_for(offer) > 0)
    least = offer.helped(good_balls).least_bid(table.turn)
    return entries.Bid(table.turn, slot, least + rng.randrange(8), good_balls)


def game(seed):
    """One game, both as every bid and as wickets only."""
    rng, state = random.Random(seed), start(entries.Rules(track_bids=True), PLAYERS)
    every_bid, wickets = [], []
    while not state.finished:
        if why_not(state, move := any_move(state, rng)):
            continue
        state = apply(state, move)
        every_bid.append(plain(move) | ({"good_ball": move.good_ball} if type(move) is entries.Draw else {}))
        if type(move) is entries.Take:
            taker, taken = move.player, state.last_taken
            wickets.append(
                plain(entries.Wicket(taker, taken.batter, taken.runs, move.column, not taken.place))
            )
        elif type(move) is entries.Bonus:
            wickets.append(plain(move))
    return ten_wickets(every_bid, {"track_bids": True}), ten_wickets(wickets)


def is_typical(both):
    kinds = [entry["type"] for entry in both[0]["entries"]]
    return kinds.count("take") == 18 and 27 <= kinds.count("bid") <= 29


def whole_games(folder):
    games = list(islice(filter(is_typical, map(game, count())), GAMES))
    with Server(folder / "pencil") as server, sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright)):
            raise SystemExit(chromium.HOW_TO_GET_ONE)
        phone = Phone(browser, server)

        def taps(written):
            path, before = server.new_match("ten-wickets", **written["rules"]), phone.taps
            phone.go(path)
            for entry in tapped(written):
                phone.tap(*keys_for(entry, phone.page))
                phone.settled()
            assert server.match(path)["score"] == played(written).score
            return phone.taps - before

        for way, (name, most) in enumerate((("every bid", 130), ("wickets only", 42))):
            counts = [taps(both[way]) for both in games]
            detail = f"median of {GAMES} games; {min(counts)} to {max(counts)}"
            yield f"A game of Ten Wickets, {name} (taps)", most, median_high(counts), detail
