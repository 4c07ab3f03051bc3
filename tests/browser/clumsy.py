"""Two clumsy players who enter a known match, and answer every question truthfully."""

import random
from itertools import cycle

from playwright.sync_api import expect

from companion.games.card_cricket.deals import read_deal
from companion.games.ten_wickets.sheet import BATTERS
from tests.browser.phone import OUTCOME_KEYS, starting
from tests.cast import PLAYERS


def card_keys(dealt):
    """With the house table, suits matter only where the second card is the next up."""
    deal = read_deal(dealt)
    is_asked = deal._replace(same_suit=True).is_next_up
    return dealt.split()[:2] + ["Yes, one suit" if deal.same_suit else "No"] * is_asked


def tapped(written):
    """The entries that players tap. Getting runs is not one."""
    return [entry for entry in written["entries"] if entry["type"] != "draw"]


def number_keys(runs, page):
    return [starting("Add up cards"), *str(runs), page.locator("#save")] if runs > 62 else [str(runs)]


def table_key(page, kind, player, slot):
    """A player's "bid" or "take" key for the wicket in that slot."""
    return page.locator(f".offer[data-slot='{slot}'] .{kind}[value='player={player}']")


def keys_for(entry, page):
    """What to tap for an entry, from a screen with no panel open."""
    match entry:
        case {"type": "runs", "runs": runs}:
            return [str(runs)]
        case {"type": "extras", "runs": runs}:
            return [OUTCOME_KEYS["w" if runs == 1 else f"{runs}b"]]
        case {"type": "wicket", "how": how}:
            return [OUTCOME_KEYS[how]]
        case {"type": "declare"}:
            return ["Declare", page.locator("#declare .go")]
        case {"type": "cards"}:
            return [key for hand in ("bowler", "batter") if hand in entry for key in card_keys(entry[hand])]
        case {"type": "wicket", "player": player, "batter": batter}:
            column = BATTERS[entry.get("column", batter)].lower()
            return [f"{PLAYERS[1 - player]} crosses the {column}", *number_keys(entry["runs"], page)]
        case {"type": "deal", "batter": batter, "minimum": minimum}:
            return [f"New wicket: {BATTERS[batter].lower()}", str(minimum)]
        case {"type": "bid", "player": player, "slot": slot, "runs": runs}:
            good_balls = [starting(f"{entry['good_balls']} good ball")] if entry.get("good_balls") else []
            return [table_key(page, "bid", player, slot), *number_keys(runs, page), *good_balls]
        case {"type": "take", "player": player, "slot": slot}:
            column = [BATTERS[entry["column"]]] if "column" in entry else []
            return [table_key(page, "take", player, slot), *column]
        case {"type": "end"}:
            return ["Menu", starting("End play")]
        case {"type": "bonus", "player": player, "card": card}:
            return [page.locator(f".due[value^='player={player}']").first, str(card or "No card")]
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
            phone.tap("Menu", starting("Scorecard"))
            phone.page.wait_for_url("**/card")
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
