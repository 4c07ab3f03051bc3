"""Two clumsy players who enter a known match, and answer every question truthfully."""

import random
from itertools import cycle

from playwright.sync_api import expect

from companion.games.card_cricket.deals import read_deal
from companion.games.ten_wickets.sheet import BATTERS
from companion.web.screens.ten_wickets.board import HEADINGS
from tests.browser.phone import OUTCOME_KEYS, starting
from tests.cast import PLAYERS


def card_keys(dealt):
    """With the house table, suits matter only where the second card is the next up."""
    deal = read_deal(dealt)
    is_asked = deal._replace(same_suit=True).is_next_up
    return dealt.split()[:2] + ["Yes, one suit" if deal.same_suit else "No"] * is_asked


def tapped(written):
    """The entries that players tap. Unless cards are counted, getting runs is not one."""
    counting = written["rules"].get("count_cards")
    return [entry for entry in written["entries"] if counting or entry["type"] != "draw"]


def _number(entry, page):
    """A bid of two cards has a 5."""
    runs = entry["runs"]
    if "cards" in entry:
        keys = [*(f"{runs - 5}+5" if entry["cards"] == 2 else str(runs))]
    else:
        keys = ["More than 62", *str(runs)] if runs > 62 else [str(runs)]
    return keys + (_extra(entry) or [page.locator("#save")] * (len(keys) > 1 or "cards" in entry))


def _extra(entry):
    if "column" in entry:
        return [starting(HEADINGS[entry["column"]])]
    if entry.get("good_balls"):
        return [starting(f"{entry['good_balls']} good ball")]
    return [starting("Forced")] * entry.get("forced", False)


def keys_for(entry, page):
    """What to tap for an entry, from a screen with no panel open."""
    offer = page.locator(f"#offer{entry.get('slot')}")
    match entry:
        case {"type": "runs", "runs": runs}:
            return [str(runs)]
        case {"type": "extras", "runs": runs}:
            return [OUTCOME_KEYS["w" if runs == 1 else f"{runs}b"]]
        case {"type": "wicket", "how": how}:
            return [OUTCOME_KEYS[how]]
        case {"type": "declare"}:
            return ["Menu", "Declare", page.locator("#declare button")]
        case {"type": "cards"}:
            return [key for hand in ("bowler", "batter") if hand in entry for key in card_keys(entry[hand])]
        case {"type": "wicket", "player": player, "batter": batter}:
            return [f"{PLAYERS[player]} takes the {BATTERS[batter].lower()}", *_number(entry, page)]
        case {"type": "deal", "batter": batter, "minimum": minimum}:
            return [f"New wicket: {BATTERS[batter].lower()}", str(minimum)]
        case {"type": "draw", "good_ball": good_ball}:
            return [page.locator("#draw2" if good_ball else "#draw1")]
        case {"type": "bid", "player": player}:
            return [offer.locator(f"[data-player='{player}']"), *_number(entry, page)]
        case {"type": "take"}:
            return [offer.locator(".take"), *_extra(entry)]
        case {"type": "end"}:
            return ["Menu", starting("End play")]
        case {"type": "bonus", "card": card}:
            return [str(card or "No card")]
    raise AssertionError(entry)


class ClumsyPair:
    """Each entry meets one mishap, and every mishap comes round before any comes again."""

    def __init__(self, phone, other, link, path, seed):
        self.phone, self.other, self.link, self.path = phone, other, link, path
        self.rng = random.Random(seed)
        mishaps = [self.double_tap, self.go_back, self.reload, self.lose_link, self.duplicate, self.hand_over]
        self.mishaps = cycle(self.rng.sample(mishaps, len(mishaps)))

    def play(self, entries):
        for number, entry in enumerate(entries, 1):
            mishap = next(self.mishaps)
            mishap(entry)
            for phone in (self.phone, self.other):
                self.tidy(phone)
            assert len(self.entries()) == number, f"after {mishap.__name__} on {entry}"

    def entries(self):
        return [each for each in self.phone.server.match(self.path)["entries"] if each["type"] != "untapped"]

    def answer(self, phone, is_new):
        """Until nothing waits."""
        question = phone.page.locator("body.waiting #notice.question")
        expect(question.or_(phone.page.locator("body:not(.waiting)"))).to_be_visible()
        if question.count():
            phone.tap(starting("Add mine too" if is_new else "Drop"))
        phone.settled()

    def tidy(self, phone):
        """Close what is open, and come back from wherever a stray tap has led."""
        if phone.path != self.path:
            phone.go(self.path)
        phone.caught_up(self.path)
        if phone.page.locator("dialog[open]").count():
            phone.tap("Cancel")
        for way_out in ("Clear my cards", "OK"):
            if phone.key(way_out).count():
                phone.tap(way_out)

    def halves(self, entry):
        keys = keys_for(entry, self.phone.page)
        middle = self.rng.randrange(len(keys))
        return keys[:middle], keys[middle:]

    def finish(self, keys):
        self.phone.tap(*keys)
        self.answer(self.phone, is_new=True)

    def double_tap(self, entry):
        phone, before = self.phone, len(self.entries())
        *keys, last = keys_for(entry, phone.page)
        phone.tap(*keys)
        phone.double_tap(last, self.rng.uniform(0.03, 0.25))
        self.answer(phone, is_new=True)
        is_one_key = entry["type"] in ("runs", "extras") or "how" in entry
        if is_one_key and len(self.entries()) == before + 2:  # an unchanged key counts twice, as they can see
            phone.tap(starting("Undo"))

    def go_back(self, entry):
        phone = self.phone
        begun, rest = self.halves(entry)
        phone.tap(*begun)
        if phone.page.locator("dialog[open]").count():
            rest = begun + rest
        else:
            phone.tap("Menu", "Correct an entry")
            phone.page.wait_for_url("**/entries")
        phone.page.go_back()
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        self.finish(rest)

    def reload(self, entry):
        begun, rest = self.halves(entry)
        self.phone.tap(*begun)
        was_in_a_menu = self.phone.page.locator("dialog[open]:not(:has([data-figure]))").count()
        self.phone.page.reload()
        self.finish(begun + rest if was_in_a_menu else rest)

    def lose_link(self, entry):
        phone = self.phone
        self.link.cut()
        phone.tap("Rules", "Close", *keys_for(entry, phone.page))
        phone.shows("1 tap is waiting", "#notice")
        self.link.replies_to_lose, self.link.down = 1, False
        self.answer(phone, is_new=True)

    def duplicate(self, entry):
        """The second thumb is already on its way, and lands on whatever is there by then."""
        phone, other = self.phone, self.other
        *keys, last = keys_for(entry, other.page)
        other.tap(*keys)
        point = other.point(last)
        self.finish(keys_for(entry, phone.page))
        other.caught_up(self.path)
        other.touch(point, after=self.rng.uniform(0.1, 1))
        other.pause()
        self.answer(other, is_new=False)

    def hand_over(self, entry):
        self.other.tap(*keys_for(entry, self.other.page))
        self.answer(self.other, is_new=True)
