"""The first visit says how it is going, and what is wrong."""

import pytest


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
