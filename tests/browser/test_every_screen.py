"""What must hold on every screen. A few tours make all the checks, and each test reads one's findings."""

from functools import cache
from typing import NamedTuple

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import tour
from tests.browser.phone import Phone
from tests.serving import WARM_APP, Server

pytestmark = pytest.mark.xdist_group("tours")

USUAL_NAMES = ("Asha", "Ben")
AWKWARD_NAMES = ("W" * 40, "محمد عبد الرحمن 12")
SMALLEST_KEY = """() => Math.min(...[...document.querySelectorAll(
    ".key, .numbers > *, .tools > *, .penalties > button, button.wicket, .face"
)]
    .filter((key) => key.offsetParent).flatMap((key) => [key.offsetWidth, key.offsetHeight]))"""
# Names are the players' own, and may be too long for any key.
BROKEN_WORDS = r"""() => [...document.querySelectorAll(
    ".key, .numbers a, .games a, button, .tools a, .bar a"
)].flatMap((key) => {
    const [texts, broken] = [document.createTreeWalker(key, NodeFilter.SHOW_TEXT), []];
    const edges = key.getBoundingClientRect();
    while (key.checkVisibility({ visibilityProperty: true }) && texts.nextNode()) {
        if (texts.currentNode.parentNode.closest("bdi, .unseen")) continue;
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            const [first, second] = range.getClientRects();
            if (second || first?.left < edges.left - 1 || first?.right > edges.right + 1) broken.push(word);
        }
    }
    return broken;
})"""


class Display(NamedTuple):
    width: int = 360
    height: int = 640
    text: int = 16
    scheme: str = "light"

    def __str__(self):
        return f"{self.width}x{self.height}-{self.text}px-{self.scheme}"

    def put_on(self, phone):
        phone.page.set_viewport_size({"width": self.width, "height": self.height})
        phone.page.emulate_media(color_scheme=self.scheme)
        phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": self.text}})
        applied = f"(width: {self.width / self.text}em) and (height: {self.height}px)"
        phone.page.wait_for_function("(query) => matchMedia(query).matches", arg=applied)


def axe_faults(phone):
    violations = Axe().run(phone.page).response["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in violations]


def is_cramped(phone):
    return not phone.fits() or phone.page.evaluate(SMALLEST_KEY) < 44


def is_too_wide(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def broken_words(phone):
    return phone.page.evaluate(BROKEN_WORDS)


# Each tour's players and checks. Its keys are tapped on the display of its last check. The widest displays
# have a tour of their own, since a board fetches its ledger only when there is room for it.
TOURS = {
    "usual names": (
        USUAL_NAMES,
        (
            (is_cramped, Display()),
            (axe_faults, Display()),
            (axe_faults, Display(scheme="dark")),
            (broken_words, Display(text=24)),
            (broken_words, Display(320, 568)),
            (broken_words, Display(320, 568, text=32)),
        ),
    ),
    "awkward names": (
        AWKWARD_NAMES,
        (
            (is_cramped, Display()),
            (is_too_wide, Display(text=32)),
            (is_too_wide, Display(320, 568)),
            (is_too_wide, Display(640, 360)),
        ),
    ),
    "wide displays": (AWKWARD_NAMES, ((is_too_wide, Display(768, 1024)), (is_too_wide, Display(1366, 768)))),
}


def walk(phone, checks):
    """What each check found, by screen. Only the scoring screens must fit without scrolling."""
    found = {each: {} for each in checks}
    checks[-1][1].put_on(phone)
    for screens in (tour.scoring_screens, tour.other_screens):
        for screen in screens(phone):
            for check, display in checks:
                if check is not is_cramped or screens is tour.scoring_screens:
                    display.put_on(phone)
                    found[check, display][screen] = check(phone)
    return found


@pytest.fixture(scope="module")
def findings(browser, tmp_path_factory):
    @cache
    def of_tour(name):
        players, checks = TOURS[name]
        with Server(tmp_path_factory.mktemp("tour") / "served", program=WARM_APP) as server:
            tour.stock(server, players)
            phone = Phone(browser, server, reduced_motion="reduce")
            with phone.context:
                found = walk(phone, checks)
        assert phone.faults == []
        return found

    return of_tour


@pytest.mark.parametrize(
    ("name", "check", "display"),
    [(name, *each) for name, (_, checks) in TOURS.items() for each in checks],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_no_screen_has_the_fault(findings, name, check, display):
    by_screen = findings(name)[check, display]
    assert by_screen.keys() >= tour.SCORING.keys()
    assert {screen: fault for screen, fault in by_screen.items() if fault} == {}
