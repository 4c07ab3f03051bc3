"""Once in the engine of every iPhone."""

from tests.browser import webkit
from tests.cast import cricket, file_of

FIRST_BYTES = """const [address, done] = arguments;
    fetch(address).then((reply) => reply.text()).then((text) => done(text.slice(0, 5)));"""


def test_it_scores_prints_and_imports_with_the_host_stopped(static_host, tmp_path):
    with webkit.launch() as phone:
        phone.go(f"{static_host.url}/")
        phone.until(lambda: "Ready to work offline" in phone.find("main").text, seconds=180)
        static_host.stop()
        phone.tap("#play")
        phone.tap("[aria-label='New match of Playing Card Cricket']")
        phone.tap("button", "Start the match")
        phone.find("#link.live")
        board = phone.driver.current_url
        for runs in ("four", "six"):
            phone.tap(f".outcomes .{runs}")
        phone.scores("10/0")
        phone.go(board).scores("10/0")
        phone.driver.set_script_timeout(120)
        assert phone.driver.execute_async_script(FIRST_BYTES, f"{board}.pdf") == "%PDF-"

        (tmp_path / "book.json").write_bytes(file_of(cricket("1 dec | 4")))
        phone.go(f"{static_host.url}/data").find("[type=file]").send_keys(str(tmp_path / "book.json"))
        phone.tap("button", "Import")
        phone.shows("See the history")
