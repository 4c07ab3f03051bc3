"""What must still be readable on a short or narrow phone, or with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.test_everyone import every_screen
from tests.cast import balls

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
IS_READABLE = """(words) => {
    const texts = document.createTreeWalker(document.querySelector(".paper"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(words));
    const [range, start] = [new Range(), texts.currentNode.data.indexOf(words)];
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + words.length);
    const isOnTop = (x, y) => document.elementFromPoint(x, y) === texts.currentNode.parentNode;
    return [...range.getClientRects()].every(({ left, top, bottom }) =>
        isOnTop(left + 3, top + 3) && isOnTop(left + 3, bottom - 3));
}"""
LAST_BALL = {"type": "cards", "bowler": "10 9", "batter": "Q 6"}


@pytest.mark.parametrize(("size", "text"), [((320, 568), 16), ((360, 640), 24), ((320, 568), 32)], ids=str)
def test_no_word_breaks_inside_a_key(new_phone, server, size, text):
    tour.stock(server)
    phone = new_phone(size=size)
    phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    broken = {name: phone.page.evaluate(BROKEN_WORDS) for name in every_screen(phone)}
    assert {name: words for name, words in broken.items() if words} == {}


@pytest.mark.parametrize("size", [(360, 560), (320, 568)], ids=str)
def test_the_reminder_to_shuffle_is_in_view(new_phone, server, link, size):
    phone, hidden = new_phone(size=size, port=link.port), []
    overs = {
        "an over": ("1 1 1 1 1", {}),
        "wides, and a fifty": ("6 6 6 6 6 6 6 w w w w 1 . . 1", {}),
        "a chase in a contest": ("6 6 6 6 dec | 1 1 1 1 1", {"contest": 3}),
        "a fourth innings": ("6 6 dec | 1 dec | 6 6 dec | 1 1 1 1 1", {"innings": 2, "contest": 3}),
        "the innings break": ("6 6 6 6 6 6 6 1 1 . .", {"overs": 2, "contest": 3}),
    }
    for name, (notation, rules) in overs.items():
        so_far = balls(notation)
        path = server.new_match(entries=so_far, **rules)
        phone.go(path).shows("Live", "#link")
        link.taps_blocked = True
        phone.bowl("6")
        phone.shows("No connection", "#notice")
        hidden += [f"{name}, offline"] * (not phone.page.evaluate(IS_READABLE, "Shuffle and swap halves"))
        link.taps_blocked = False
        phone.settled()
        path = server.new_match(entries=[*so_far, LAST_BALL | {"innings": so_far[-1]["innings"]}], **rules)
        hidden += [name] * (not phone.go(path).page.evaluate(IS_READABLE, "Shuffle and swap halves"))
    assert hidden == []


def test_with_large_text_a_panel_opens_at_its_heading(asha, server):
    asha.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    asha.go(server.new_match("ten-wickets")).tap("Asha takes the opener")
    expect(asha.page.locator("dialog[open] h2")).to_be_in_viewport(ratio=1)
