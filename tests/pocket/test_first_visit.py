"""The first visit says how it is going, and what is wrong."""

import shutil

import pytest

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:{0}.0) Gecko/{0}.0 Firefox/{0}.0"
# Pyodide has two small modules that use wasm-gc. This notes what every module exports.
NOTE_MODULES = """
globalThis.exported = [];
const { Instance, instantiate } = WebAssembly;
const note = (made) => (exported.push(...Object.keys(made.exports ?? {})), made);
WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => note(new Instance(...given)) });
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
"""


def downloads(host):
    return [path for path, _ in host.sent if "/files/" in path]


def test_a_download_that_is_cut_short_goes_on_from_where_it_stopped(visitor, static_host):
    static_host.allowance = 5_000_000
    visitor.go("/").shows("cut short")
    whole = downloads(static_host)[0]
    static_host.allowance = None
    visitor.tap("Try again")
    visitor.shows("Ready to work offline")
    visitor.shows("Add it to your Home Screen first")
    assert visitor.page.locator("progress").evaluate("bar => bar.position") == 1
    assert downloads(static_host).count(whole) == 1


def test_a_sheets_code_leads_through_the_welcome_page_once_and_then_straight_to_the_tally(visitor):
    tally = "/tally/ten-wickets?player0=A%26B+%231?&player1=Zo%C3%AB"
    visitor.go(f"/?{tally}").shows("Ready to work offline")
    visitor.tap("Start scoring here")
    visitor.page.wait_for_url(lambda url: url == visitor.url + tally)
    assert visitor.page.locator("[name=player0]").input_value() == "A&B #1?"
    assert visitor.go(f"/?{tally}").page.url == visitor.url + tally


def test_scoring_does_not_wait_for_printing_which_arrives_later(visitor, static_host):
    static_host.allowance = 11_000_000
    visitor.go("/").shows("cut short")
    visitor.tap("Start scoring here")
    visitor.shows("Printing needs a signal")
    path = visitor.new_match()
    assert "has not finished downloading" in visitor.fetch(f"{path}.pdf").text
    static_host.allowance = None
    visitor.go("/").page.locator("[data-download=partial]").wait_for(state="hidden")
    assert visitor.fetch(f"{path}.pdf").mimetype == "application/pdf"


@pytest.mark.parametrize(
    "lack", ["Navigator.prototype.serviceWorker", "window.WebAssembly", "window.indexedDB"]
)
def test_a_browser_that_cannot_run_it_is_told_so(visitor, static_host, lack):
    visitor.context.add_init_script(f"delete {lack}")
    visitor.go("/").shows("cannot run the pocket edition. It needs a recent")
    assert downloads(static_host) == []


@pytest.mark.parametrize(
    ("browser", "is_too_old"),
    [
        *((IPHONE.format(version), version < "16_4") for version in ("15_8_3", "16_3_1", "16_4")),
        *((FIREFOX.format(version), version < 147) for version in (146, 147)),
    ],
)
def test_a_browser_that_is_too_old_is_told_before_the_download(visitor, static_host, browser, is_too_old):
    visitor.devtools.send("Emulation.setUserAgentOverride", {"userAgent": browser})
    static_host.allowance = 500_000
    visitor.go("/").shows("at least iOS 16.4" if is_too_old else "cut short")
    assert bool(downloads(static_host)) != is_too_old


@pytest.mark.parametrize("device", ["iPhone", "iPad", "other"])
def test_wasm_gc_is_kept_off_on_ios_alone(visitor, static_host, site, tmp_path, device):
    static_host.site = shutil.copytree(site, tmp_path / "watched")
    as_ipad = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });' * (device == "iPad")
    first = static_host.site / "ipad.js"
    first.write_text(as_ipad + NOTE_MODULES + first.read_text())
    visitor.switch_off()
    visitor.switch_on(*[f"--user-agent={IPHONE.format('18_3')}"] * (device == "iPhone")).install().new_match()
    visitor.bowl("4")
    visitor.scores("4/0")
    exported = visitor.context.service_workers[-1].evaluate("exported")
    assert [name in exported for name in ("trampoline_call", "JsvError_Check")] == [device == "other"] * 2
