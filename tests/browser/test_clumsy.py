"""However clumsily a known match is entered, it ends on the known score. CLUMSY_SEEDS=10 tries more ways."""

import os

import pytest

from tests.browser.clumsy import ClumsyPair, tapped
from tests.cast import END, SHORT_GAME, balls, bid, bonus, cricket, deals, draw, played, ten_wickets


def cards(innings, *dealt):
    hands = (dict(zip(("bowler", "batter"), ball.split(", "), strict=False)) for ball in dealt)
    return [{"type": "cards", "innings": innings, **hand} for hand in hands]


BY_CARDS = [
    *cards(1, "K 4", "5 9, 8 3", "7 8 same", "6 3, Q 6"),
    *balls("dec"),
    *cards(2, "J J", "4 2, K 6", "9 5, 8 6"),
]
EVERY_BID = [
    *deals(("opener", 32), ("keeper", 14), ("opener", 9)),
    *(draw(0, True), bid(1, 0, 35), bid(0, 2, 12), {"type": "take", "player": 1, "slot": 0}),
    *deals(("tail-ender", 5)),
    *(draw(0), draw(1), {"type": "take", "player": 0, "slot": 2}, END, bonus(0, 7), bonus(1, 30)),
]
KNOWN = {
    "outcomes": cricket("1 4 w B . 2b 6 | 4 4 C 1 6", {"overs": 1}),
    "cards": cricket(BY_CARDS, {"overs": 1}),
    "wickets only": ten_wickets(SHORT_GAME),
    "every bid": ten_wickets(EVERY_BID, {"track_bids": "true"}),
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("CLUMSY_SEEDS", "1"))))
@pytest.mark.parametrize("delay", [0, 0.2], ids=["good link, short phones", "slow link"])
@pytest.mark.parametrize("mode", KNOWN)
def test_a_clumsy_pair_reach_the_known_score(asha, ben, link, server, mode, delay, seed):
    known = KNOWN[mode]
    path = server.new_match(known["game"], **known["rules"])
    for phone in (asha, ben):
        if not delay:
            phone.shorten()
        phone.go(path).shows("Live", "#link")
        if mode == "cards":
            phone.tap("Enter cards")
    link.delay = delay
    ClumsyPair(ben, asha, link, path, seed=f"{mode} {seed}").play(tapped(known))
    score = played(known).score
    assert score["finished"]
    assert server.match(path)["score"] == score
