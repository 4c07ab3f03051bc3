"""Once in the engine of every iPhone."""

from tests.browser import webkit

FIRST_BYTES = """const [address, done] = arguments;
    fetch(address).then((reply) => reply.text()).then((text) => done(text.slice(0, 5)));"""


def test_it_scores_and_prints_with_the_host_stopped(static_host):
    with webkit.launch() as phone:
        phone.go(f"{static_host.url}/")
        phone.until(lambda: "Ready to work offline" in phone.find("main").text, seconds=180)
        static_host.stop()
        phone.tap("#play")
        phone.tap(".games a", "Playing Card Cricket")
        phone.tap("button", "Start the match")
        phone.find("#link.live")
        board = phone.driver.current_url
        for runs in "56":
            phone.tap("button.key", runs)
        phone.shows("11/0")
        phone.go(board).shows("11/0")
        phone.driver.set_script_timeout(120)
        assert phone.driver.execute_async_script(FIRST_BYTES, f"{board}.pdf") == "%PDF-"
