"""A practised player, who taps the middle of each key without a slip and never waits for the server."""

import random
import time

from tests.browser.clumsy import keys_for
from tests.browser.phone import middle_of

PACE = (0.3, 0.45)  # seconds a tap
# Whatever asks something of the player, or tells them that a tap did not count.
NOTE_INTERRUPTIONS = """() => {
    window.interruptions = new Set();
    new MutationObserver(() => {
        const asking = "#slip, #notice:is(.question, .word):not([hidden]), dialog[open] .why:not(:empty)";
        document.querySelectorAll(asking).forEach((part) => interruptions.add(part.textContent));
    }).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
}"""


class BriskPlayer:
    def __init__(self, phone, seed=0, pace=PACE):
        self.phone, self.rng, self.pace, self.last = phone, random.Random(seed), pace, 0
        phone.page.evaluate(NOTE_INTERRUPTIONS)
        phone.pause()

    @property
    def interruptions(self):
        """The question of good balls is none: it is how they are entered."""
        said = self.phone.page.evaluate("[...interruptions]")
        return [words for words in said if "How many good balls" not in words]

    def tap(self, *names):
        """Each touch is stamped, so a busy machine does not slow the pace. A missing key does."""
        for name in names:
            key, when = self.phone.found(name), self.last + self.rng.uniform(*self.pace)
            time.sleep(max(0, when - time.time()))
            if not self.last or not key.is_visible():
                key.wait_for()
                when = time.time()
            self.phone.touch_at(middle_of(key), when)
            self.last = when

    def play(self, entries):
        for entry in entries:
            self.tap(*keys_for(entry, self.phone.page))
