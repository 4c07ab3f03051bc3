"""A phone in a player's hand."""

import re
import time
from contextlib import closing, suppress

from playwright.sync_api import Error, expect
from playwright.sync_api import TimeoutError as Timeout

from companion.store import Store
from companion.store.table_key import TableKey

OUTCOME_KEYS = {".": "0", "w": "+1 Wide", "2b": "+2 Byes", "3b": "+3 Byes", "4b": "+4 Byes"}
OUTCOME_KEYS |= {"B": "B Bowled", "L": "L L.b.w.", "C": "C Caught", "R": "R Run out"}

# The guard against double taps stops a click between the window and the document.
NOTE_IGNORED_TAPS = """
    addEventListener("click", () => (window.tapIgnored = true), true);
    document.addEventListener("click", () => (window.tapIgnored = false), true);
"""
A_LOOK = 0.6  # seconds in which a player takes in a change


class Phone:
    def __init__(self, browser, server, port=None, size=(360, 640), joined=True, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, **options
        )
        self.context.add_init_script(NOTE_IGNORED_TAPS)
        self.page = self.context.new_page()
        self.page.set_default_timeout(15_000)
        self.devtools = self.context.new_cdp_session(self.page)
        self.server, self.url = server, f"http://table.test:{port or server.port}"
        self.taps, self.faults = 0, []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.on("request", lambda asked: "table.test" in asked.url or self.faults.append(asked.url))
        if joined:
            self.go(f"/join/{self.table_key().invitation}")

    def shorten(self):
        """To what a small phone's browser bars leave."""
        self.page.set_viewport_size({"width": 360, "height": 560})

    def table_key(self):
        with closing(Store(self.server.folder)) as store:
            return TableKey.of(store)

    def go(self, path):
        self.page.goto(self.url + path)
        return self

    @property
    def path(self):
        return self.page.url.removeprefix(self.url).partition("?")[0]

    @property
    def scope(self):
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))")

    def key(self, name):
        """What a player would tap for these words: a button, a link or a choice."""
        exact = {"name": name, "exact": True} if isinstance(name, str) else {"name": name}
        found = self.scope.get_by_role("button", **exact)
        for role in ("radio", "checkbox"):
            found = found.or_(self.scope.get_by_role(role, **exact))
        return found.or_(self.scope.get_by_role("link", **exact).and_(self.page.locator(":not(.ball, .box)")))

    def tap(self, *names):
        """As a careful player does: a key that has only just appeared is given its moment."""
        for name in names:
            # The page being left may have a key of the same name.
            self.page.locator("a.htmx-request, form.htmx-request").first.wait_for(state="detached")
            tap_steadily(self.found(name))
            self.taps += 1

    def found(self, name):
        return self.key(name) if isinstance(name, str | re.Pattern) else name

    def point(self, name):
        """The middle of a key, once the player has had a look at it."""
        expect(self.found(name)).to_be_visible()
        self.pause()
        return middle_of(self.found(name))

    def touch(self, point, after=0):
        """A thumb comes down, whatever is there by then."""
        self.pause(after)
        self.page.touchscreen.tap(*point)

    def double_tap(self, name, gap=0.12):
        """Both touches are stamped, so they are that far apart even on a busy machine."""
        point, start = self.point(name), time.time()
        for when in (start, start + gap):
            self.touch_at(point, when)

    def touch_at(self, point, when):
        time.sleep(max(0, when - time.time()))
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            with suppress(Timeout):  # a page that is leaving may never answer
                self.devtools.send("Input.dispatchTouchEvent", touch, timeout=5000)

    def pause(self, seconds=A_LOOK):
        self.page.wait_for_timeout(seconds * 1000)

    def unfold(self, words="More"):
        self.tap(self.page.locator("summary", has_text=words))
        return self

    def this_screen(self):
        """Opens a board's menu at the fold that holds its switches."""
        self.tap("Menu")
        if not self.page.locator("#menu details[open]").count():
            self.unfold("This screen")
        return self

    def bowl(self, notation):
        self.tap(*(OUTCOME_KEYS.get(mark, mark) for mark in notation.split()))

    def add_up(self, figures):
        self.tap(*figures, self.page.locator("#save"))

    def settled(self):
        """Every tap has been answered."""
        expect(self.page.locator("body")).not_to_have_class(re.compile("waiting"))

    def caught_up(self, path):
        """It has nothing waiting, and shows the match as the server has it."""
        self.settled()
        revision = str(self.server.match(path)["revision"])
        expect(self.page.locator("#board")).to_have_attribute("data-revision", revision)

    def shows(self, words, where="main"):
        expect(self.page.locator(where)).to_contain_text(words)

    def bids(self, name, runs):
        """On the key with that spoken name."""
        expect(self.key(name).locator("b")).to_have_text(str(runs))

    def scores(self, figure):
        """On the server's own board, and not as a guess."""
        expect(self.page.locator("body:not(.waiting) #runs")).to_have_text(figure, timeout=60_000)

    def fits(self):
        """Nothing needs scrolling to, down or across."""
        return self.page.evaluate("""() => {
            const page = document.documentElement;
            return page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth
                && [...document.querySelectorAll("dialog[open], .scoring main, .score, .result")]
                    .every((part) => part.scrollHeight <= part.clientHeight + 1);
        }""")


def middle_of(key):
    """A new board may replace the key between finding it and measuring it, and it then has no size."""
    for _ in range(20):
        box = key.evaluate("(key) => key.getBoundingClientRect().toJSON()")
        if box["width"]:
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    raise AssertionError(f"{key} is not on show")


def tap_steadily(key, **options):
    """For any page that has NOTE_IGNORED_TAPS."""
    for _ in range(20):
        key.tap(**options)
        try:
            if not key.page.evaluate("window.tapIgnored"):
                return
        except Error:  # the tap led to another page
            return
        key.page.wait_for_timeout(150)
    raise AssertionError(f"{key} never took a tap")


def starting(words):
    return re.compile(f"^{re.escape(words)}")
