"""A confirmed tap outlives the worker, the tab and the browser, and counts once."""

import json
from pathlib import Path

from tests.browser.phone import starting
from tests.cast import balls, cricket, file_of
from tests.pocket.host import PATH

# Format 1 as docs/architecture.md gives it, written without the app's help.
WRITE_FORMAT_1 = """async ({ book, blocks }) => {
    const unzip = async (text) => {
        const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt())]);
        return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).bytes();
    };
    const contents = await Promise.all(blocks.map(unzip));
    const opening = indexedDB.open("cricket-companion /games/cricket/", 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("notes").put(book, "book");
        const store = opening.result.createObjectStore("blocks");
        contents.forEach((bytes, number) => store.put(bytes, number));
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""
# The disk has two taps. localStorage has one that was dropped, one of those two, and a newer one.
WRITE_TAPS_1 = """async ([match, { onDisk, inLocalStorage }]) => {
    localStorage.setItem(`outbox:${match}`, JSON.stringify(inLocalStorage));
    const opening = indexedDB.open("cricket-companion taps", 1);
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction("waiting", "readwrite");
    writing.objectStore("waiting").put(onDisk, match);
    await new Promise((done) => (writing.oncomplete = done));
}"""


def test_killing_the_worker_the_tab_or_the_browser_loses_nothing_and_doubles_nothing(asha):
    path = asha.new_match()
    asha.bowl("1 4")
    asha.scores("5/0")
    asha.kill_worker()
    asha.bowl("2 6")
    asha.kill_worker()  # while those are on their way
    asha.scores("13/0")

    asha.bowl("3")
    killed, asha.page = asha.page, asha.context.new_page()
    killed.close()
    asha.go("/").scores("16/0")

    asha.bowl("w")
    asha.scores("17/0")
    asha.kill_browser().switch_on().go("/").scores("17/0")
    assert asha.path == path
    asha.bowl("B")
    asha.scores("17/1")
    assert asha.match(path)["entries"] == balls("1 4 2 6 3 w B")


def test_taps_that_wait_for_python_outlive_a_killed_browser_and_those_taken_back_do_not(asha):
    path = asha.new_match()
    asha.wait_for_opening_page()
    asha.lose_python()
    asha.switch_off()
    asha.switch_on().go("/").bowl("1 4 6 2")
    asha.tap(starting("Undo"))
    asha.pause(1)
    asha.kill_browser().switch_on().go("/").shows(
        "3 taps are waiting on this phone: 1 run · 4 runs · 6 runs."
    )
    assert asha.path == path


def test_waiting_taps_stored_in_format_1_go_in_once(asha):
    path = asha.new_match()
    stored = json.loads(Path(__file__).with_name("taps-1.json").read_text())
    stored = json.loads(json.dumps(stored).replace("/m/ID", f"{PATH}{path}"))
    asha.go("/licences.txt").page.evaluate(WRITE_TAPS_1, [path.removeprefix("/m/"), stored])
    asha.go(path).scores("11/0")
    assert asha.go(path).match(path)["entries"] == balls("1 4 6")


def test_an_import_that_is_interrupted_says_so_on_its_page_or_at_the_next_launch(asha):
    book = file_of(*(cricket("1 2 . " * 40, id=f"m{number}") for number in range(1500)))
    asha.upload(book)
    asha.shows("Checked")
    asha.kill_worker()
    asha.shows("The import was interrupted")
    asha.upload(book)
    asha.shows("Checked")
    asha.kill_browser().switch_on().go("/").tap(starting("An import has not finished"))
    asha.shows("The import was interrupted")
    assert "An import" not in asha.fetch("/").text
    assert json.loads(asha.fetch("/export.json").data)["matches"] == []


def test_two_tabs_share_one_book(asha):
    path, first = asha.new_match(), asha.page
    second = asha.page = asha.context.new_page()
    asha.go(path).ready()
    for page, mark, score in ((first, "1", "1/0"), (second, "4", "5/0"), (first, "B", "5/1")):
        asha.page = page
        asha.bowl(mark)
        for asha.page in (first, second):
            asha.scores(score)
    asha.kill_browser().switch_on().go(path)
    assert asha.match(path)["entries"] == balls("1 4 B")


def test_a_save_by_another_writer_is_not_written_over(asha):
    path = asha.new_match()
    before = asha.page.evaluate(
        "async url => (window.before = await (await import(url)).load()).revision", f"{asha.url}/book.js"
    )
    asha.fetch(f"{path}/entries", balls("4")[0])
    asha.page.evaluate(
        """async ([url, revision]) => {
            const book = await import(url), { bytes, size, edition } = window.before;
            const numbers = [...Array(Math.ceil(size / book.BLOCK)).keys()];
            const blocks = numbers.map((at) => [at, bytes.slice(at * book.BLOCK, (at + 1) * book.BLOCK)]);
            await book.save(blocks, { size, edition, revision });
        }""",
        [f"{asha.url}/book.js", before + 2],
    )
    asha.fetch(f"{path}/entries", balls("6")[0])
    assert asha.match(path)["entries"] == balls("6")


def test_full_storage_is_named_and_the_tap_is_kept(asha):
    path = asha.new_match()
    asha.bowl("1")
    asha.scores("1/0")
    asha.switch_off()
    asha.switch_on().allow_storage(1)
    asha.go(path).bowl("4")
    asha.shows("storage is full", "#notice")
    asha.shows("Not saved", "#unsaved")
    assert asha.match(path)["entries"] == balls("1")
    asha.page.evaluate("navigator.canShare = undefined")
    asha.tap("Menu", "Hand this match over")
    assert json.loads(asha.download("Leave those taps out").read_bytes())["matches"][0]["entries"] == balls(
        "1"
    )
    asha.go("/data").tap(starting("Send the whole book"))
    exported = json.loads(asha.download("Leave those taps out").read_bytes())
    assert exported["matches"][0]["entries"] == balls("1")
    asha.allow_storage(None)
    asha.go(path).scores("5/0")
    asha.kill_browser().switch_on().go(path)
    assert asha.match(path)["entries"] == balls("1 4")


def test_a_big_import_comes_in_whole_or_says_that_storage_is_full(asha):
    matches = [cricket("1 dec | 4", id=f"m{number}", ignored="x" * 5000) for number in range(250)]
    asha.switch_off()
    asha.switch_on().allow_storage(1)
    asha.upload(file_of(*matches))
    asha.shows("storage is full")
    assert json.loads(asha.fetch("/export.json").data)["matches"] == []
    asha.allow_storage(None)
    asha.load(*matches)
    asha.kill_browser().switch_on().go("/")
    assert len(json.loads(asha.fetch("/export.json").data)["matches"]) == len(matches)


def test_a_book_stored_in_format_1_opens(visitor):
    stored = json.loads(Path(__file__).with_name("format-1.json").read_text())
    visitor.go("/licences.txt").page.evaluate(WRITE_FORMAT_1, stored)
    visitor.install().shows("Asha")
    assert visitor.match(f"/m/{stored['match']}")["entries"] == balls("1 4 B w")


def test_the_score_follows_a_tap_while_python_starts(asha):
    path = asha.new_match()
    asha.wait_for_opening_page()
    asha.switch_off()
    key = asha.switch_on().go("/").key("4")
    tap = "(key) => (key.click(), [link.textContent, runs.textContent])"
    assert key.evaluate(tap) == ["Starting", "4/0"]
    asha.scores("4/0")
    assert asha.match(path)["score"]["totals"] == [4, 0]
