"""How many taps a whole game of Ten Wickets takes with three slips in it, counted in a browser."""

import random
from collections import Counter
from itertools import count, islice
from statistics import median_high

from playwright.sync_api import sync_playwright

from companion.games.ten_wickets import entries
from companion.games.ten_wickets.match import apply, start, why_not
from companion.games.ten_wickets.sheet import COLUMNS
from companion.matches.match import plain
from tests.bench import slips
from tests.browser import chromium
from tests.browser.clumsy import keys_for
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
            taker, taken = move.player, state.wickets[-1]
            wickets.append(
                plain(entries.Wicket(taker, taken.batter, taken.runs, move.column, not taken.place))
            )
        elif type(move) is entries.Bonus:
            wickets.append(plain(move))
    return ten_wickets(every_bid, {"track_bids": True}), ten_wickets(wickets)


def is_typical(both):
    bids = [entry for entry in both[0]["entries"] if entry["type"] == "bid"]
    wickets = [entry for entry in both[1]["entries"] if entry["type"] == "wicket" and not entry.get("forced")]
    return len(wickets) == 18 and 27 <= len(bids) <= 29


def tap_through(phone, written, rng):
    """The game's taps, less the last cards and forced takes, and what each slip added to them."""
    path, match = phone.server.new_match("ten-wickets", **written["rules"]), played(written)
    made, total, costs = slips.choose(written, rng, phone.go(path).page), 0, []

    def taps(keys):
        before = phone.taps
        phone.tap(*keys)
        phone.settled()
        return phone.taps - before

    for at, entry in enumerate(written["entries"]):
        if entry["type"] != "draw":
            used = taps(keys_for(next((slip.wrong for slip in made if slip.at == at), entry), phone.page))
            is_forced = entry["type"] in ("wicket", "take") and not match.history[at + 1].wickets[-1].place
            total += 0 if is_forced or entry["type"] == "bonus" else used
        costs += [(taps(slip.keys), slip.kind) for slip in made if slip.seen == at]
    assert phone.server.match(path)["score"] == match.score
    return total + sum(cost for cost, _ in costs), costs


def whole_games(folder):
    games = list(islice(filter(is_typical, map(game, count())), GAMES))
    with Server(folder / "pencil") as server, sync_playwright() as playwright:
        if not (browser := chromium.launch(playwright)):
            raise SystemExit(chromium.HOW_TO_GET_ONE)
        phone = Phone(browser, server, size=(360, 580))
        for way, name, most, judged in ((1, "Wickets only", 45, max), (0, "Every bid", 130, median_high)):
            results = [tap_through(phone, both[way], random.Random(seed)) for seed, both in enumerate(games)]
            counts, costs = [taps for taps, _ in results], sorted(each for _, of in results for each in of)
            detail = f"{GAMES} games; median {median_high(counts)}; {min(counts)} to {max(counts)}"
            yield f"{name}, 18 wickets and three slips (taps)", most, judged(counts), detail
            kinds = ", ".join(f"{kind} {cost} (x {times})" for (cost, kind), times in Counter(costs).items())
            yield f"{name}, the dearest slip (taps)", 3, costs[-1][0], kinds
