"""Bytes on the wire, and how soon the other phone shows a tap."""

from playwright.sync_api import sync_playwright

from tests.bench.client import percentile
from tests.browser import chromium
from tests.browser.link import Link
from tests.browser.phone import OUTCOME_KEYS, Phone
from tests.cast import cricket, random_match, ten_wickets
from tests.serving import Server

NOTE_TIMES = """() => {
    const now = () => performance.timeOrigin + performance.now();
    Object.assign(window, { tapped: [], drawn: [] });
    document.addEventListener("click", () => tapped.push(now()), true);
    new MutationObserver(() => requestAnimationFrame(() => drawn.push(now())))
        .observe(document.getElementById("board"), { attributeFilter: ["data-revision"] });
}"""
PLAY = ("1 . 4 w 2 . 6 B 1 2b . 3 1 " * 8).split()


def phones(folder):
    with Server(folder / "browser") as server, sync_playwright() as playwright:
        browser, link = chromium.launch(playwright), Link(server)
        if not browser:
            raise SystemExit(chromium.HOW_TO_GET_ONE)
        asha = Phone(browser, server, link.port, joined=False)
        asha.context.add_cookies([{"name": "table", "value": asha.table_key().cookie, "url": asha.url}])

        def cost(action, *args):
            before = link.bytes
            action(*args)
            asha.page.wait_for_timeout(300)
            return link.bytes - before

        for written in (ten_wickets([], {"track_bids": True}), cricket()):
            game, so_far = written["game"], random_match(written, seed=1, most=40)["entries"]
            path = server.new_match(game, so_far, **written["rules"])
            asha.go("/nothing").context.new_cdp_session(asha.page).send("Network.clearBrowserCache")
            yield (
                f"Scoring screen, empty cache, {game} (bytes)",
                120_000,
                cost(asha.go, path),
                "40 entries in; both ways, with headers",
            )
        link.asked.clear()
        again = cost(asha.go, path)
        yield (
            "Second visit: files besides the page",
            0,
            sum(b"/static/" in line for line in link.asked),
            f"{again:,} bytes",
        )
        asha.go(server.new_match())
        costs = [cost(asha.bowl, mark) for mark in PLAY[:60]]
        yield (
            "A ball (bytes)",
            2000,
            percentile(costs, 0.5),
            f"both ways, with headers; p95 {percentile(costs, 0.95):,}",
        )
        link.close()

        path = server.new_match()
        asha, ben = (Phone(browser, server).go(path) for _ in range(2))
        for phone in (asha, ben):
            phone.shows("Live", "#link")
            phone.page.evaluate(NOTE_TIMES)
        for number, mark in enumerate(PLAY, 1):
            asha.bowl(mark)
            ben.page.locator(f'#board[data-revision="{number}"]').wait_for(state="attached")
            ben.page.wait_for_timeout(60)
        delays = [
            b - a for a, b in zip(asha.page.evaluate("tapped"), ben.page.evaluate("drawn"), strict=True)
        ]
        yield (
            "Tap to the other phone, p95 (ms)",
            100,
            percentile(delays, 0.95),
            f"median {percentile(delays, 0.5):.0f} ms",
        )

        key = asha.key(OUTCOME_KEYS["."])
        key.hover()
        asha.page.mouse.down()
        pressed = key.evaluate(
            "key => new Promise(done => requestAnimationFrame(() => done(getComputedStyle(key).filter)))"
        )
        yield "Keys not shown as pressed in the next frame", 0, int(pressed == "none"), ""
