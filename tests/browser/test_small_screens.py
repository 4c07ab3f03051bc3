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


ELEVENS = {"team0": "Ann\nBea\nCat\nDi", "team1": "Christopher Smith\nChristine Smith\nJoe\nKit"}
ALIKE = {"player0": "Bartholomew A", "player1": "Bartholomew B"}
PAIR = {"type": "cards", "bowler": "7 7", "innings": 2}


@pytest.mark.parametrize("size", [(360, 580), (360, 640), (820, 1180), (1366, 768)], ids=str)
def test_a_chase_shows_its_verdict_and_eight_deliveries_in_a_row(new_phone, server, size):
    phone, first = new_phone(size=size), "6 6 6 w w 6 6 6 dec"
    for chase in ("1 w", "1 w 1 w 2 4 1"):
        entries = [*balls(f"{first} | {chase}"), PAIR]
        page = phone.go(server.new_match(entries=entries, overs=5, contest=3, **ELEVENS, **ALIKE)).page
        assert page.evaluate(IS_READABLE, "Out, bowled") and page.evaluate(IS_READABLE, "a pair of 7s")
        assert phone.fits()
    rows = [page.locator(".over")]
    if size[0] > 800:
        rows.append(page.locator("#ledger .balls").first)
        assert phone.key("Declare").bounding_box()["width"] > size[0] / 11
    for row in rows:
        expect(row.locator(".ball")).to_have_count(8)
        boxes = [ball.bounding_box() for ball in row.locator(".ball").all()]
        assert max(box["y"] for box in boxes) - min(box["y"] for box in boxes) < 1
        assert min(box["width"] for box in boxes) >= 36


@pytest.mark.parametrize("notation", ["6 dec", "6 dec | 1", "6 dec | 1 dec"])
def test_crickets_board_and_result_cut_no_name(asha, server, notation):
    names = {"player0": "Bartholomew-Fotheringay A", "player1": "Bartholomew-Fotheringay B"}
    page = asha.go(server.new_match(entries=balls(notation), contest=3, **ELEVENS, **names)).page
    shown = page.locator("main bdi:visible").all()
    assert set(names.values()) <= {name.inner_text() for name in shown}
    cut = "name => name.scrollWidth > name.clientWidth ? name.parentNode.outerHTML : ''"
    assert not "".join(name.evaluate(cut) for name in shown)


def test_the_chase_is_hidden_as_soon_as_the_score_is_marked_not_saved(new_phone, server, link):
    phone = new_phone(port=link.port).go(server.new_match(entries=balls("6 6 dec | 1"), overs=2))
    phone.shows("Live", "#link")
    phone.page.evaluate("""() => new MutationObserver(() => {
        if (!document.getElementById("unsaved")) return;
        window.chase ??= getComputedStyle(document.querySelector(".score .gold")).visibility;
    }).observe(document.body, { childList: true, subtree: true })""")
    link.taps_blocked = True
    phone.bowl("4")
    phone.shows("Not saved", "#unsaved")
    assert phone.page.evaluate("window.chase") == "hidden"


def test_with_large_text_a_panel_opens_at_its_heading(asha, server):
    asha.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    asha.go(server.new_match("ten-wickets")).tap("Ben crosses the opener")
    expect(asha.page.locator("dialog[open] h2")).to_be_in_viewport(ratio=1)
