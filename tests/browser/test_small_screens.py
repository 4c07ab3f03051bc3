"""What must still be readable on a short or narrow phone, or with large text."""

import pytest
from playwright.sync_api import expect

from tests.cast import balls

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
