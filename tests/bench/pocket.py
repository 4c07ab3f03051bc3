"""The pocket edition: its download, its launch with the host stopped, a tap, and its memory."""

import gzip
import re
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from companion.pocket.build import build
from tests.bench.client import percentile
from tests.cast import cricket, random_match, ten_wickets
from tests.pocket.host import Host
from tests.pocket.phone import PocketPhone

LAUNCHES = 5
PLAY = ("1 . 4 w 2 . 6 1 2b . 3 1 " * 8).split()
LONG_MATCH = cricket(
    " | ".join([". 1 2 . 1 4 " * 50] * 3 + [". 1 " * 50]), {"overs": 50, "innings": 4}, id="long"
)
# From the first frame on, press "1" until the board takes it. Times count from the start of the navigation.
TAP_AT_ONCE = """
    const revision = () => document.getElementById("board")?.dataset.revision;
    const frame = () => new Promise(requestAnimationFrame);
    window.launch = (async () => {
        await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
        await frame();
        const before = revision();
        while (revision() === before && !document.body.matches(".waiting")) {
            document.querySelector('.outcomes [aria-keyshortcuts="1"]').click();
            await frame();
        }
        const taken = performance.now();
        while (revision() === before) await new Promise((done) => setTimeout(done, 20));
        return [taken / 1000, performance.now() / 1000];
    })();
"""
NOTE_DELAYS = """() => {
    let pressed;
    window.delays = [];
    document.addEventListener("click", () => (pressed = performance.now()), true);
    new MutationObserver(() => requestAnimationFrame(() => delays.push(performance.now() - pressed)))
        .observe(document.getElementById("board"), { attributeFilter: ["data-revision"] });
}"""


def phone(folder):
    build(folder / "site")
    with Host(folder / "site") as host, sync_playwright() as playwright:
        asha = PocketPhone(playwright, folder / "profile", host.url).install()
        yield from _download(host)
        host.stop()

        path = asha.new_match(overs=50)
        taken, scored = _launches(asha)
        detail = f"median of {LAUNCHES}, each in a restarted browser"
        yield "Pocket: launch to the last board taking taps (s)", 0.5, taken, detail
        yield "Pocket: launch to a tap being saved (s)", 2.5, scored, detail
        yield _taps(asha, "a new match")
        busy = _memory(asha)
        asha.pause(30)
        detail = f"resident, with the benchmark's driver in it; {_memory(asha):.0f} MB after 30 s at rest"
        yield "Pocket: memory of the largest process, after those taps (MB)", 250, busy, detail

        asha.load(LONG_MATCH)
        asha.go("/m/long")
        yield _taps(asha, "from ball 1,000")

        played = [random_match(written, seed) for written in (cricket(), ten_wickets()) for seed in range(25)]
        asha.load(*(played[number % len(played)] | {"id": f"old{number}"} for number in range(1000)))
        asha.go(path)
        full = _launches(asha)[1]
        yield "Pocket: launch with 1,000 matches (x an empty book)", 1.5, full / scored, f"{full:.2f} s"
        asha.switch_off()


def _download(host):
    """Files that the build has not gzipped are counted as a host would gzip them."""
    sizes = {path: min(len(data), len(gzip.compress(data))) for path, data in host.sent}
    later = re.findall(
        r'"(?:printing|fonts).tar": {\s*"hash": "(\w+)"', (host.site / "edition.js").read_text()
    )
    first = sum(size for path, size in sizes.items() if Path(path).stem not in later)
    yield "Pocket: download in all (MB)", 15, sum(sizes.values()) / 1e6, "gzipped"
    yield "Pocket: download before the first match (MB)", 11, first / 1e6, "gzipped"


def _launches(asha):
    times = []
    for _ in range(LAUNCHES):
        asha.wait_for_opening_page()
        asha.switch_off()
        asha.switch_on().pause(2)  # the browser's own start is not the app's
        asha.page.add_init_script(f"if (!document.referrer) {{ {TAP_AT_ONCE} }}")
        times.append(asha.go("/").page.evaluate("launch"))
    path = asha.path
    asha.switch_off()
    asha.switch_on().go(path)
    return [median(column) for column in zip(*times, strict=True)]


def _taps(asha, when):
    asha.ready()
    asha.page.evaluate(NOTE_DELAYS)
    for mark in PLAY:
        asha.bowl(mark)
        asha.settled()
        asha.pause(0.2)
    delays = asha.page.evaluate("delays")
    return (
        f"Pocket: key to saved score, {when}, p95 (ms)",
        80,
        percentile(delays, 0.95),
        f"median {median(delays):.0f} ms",
    )


def _memory(asha):
    """Linux only."""
    statuses = (Path(f"/proc/{process['id']}/status").read_text() for process in asha.processes())
    return max(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6
