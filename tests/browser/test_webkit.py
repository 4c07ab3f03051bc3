"""A short run in the engine of every iPhone, for the faults that Chromium does not have."""

import pytest
from selenium.webdriver import ActionChains

from tests.browser import webkit
from tests.cast import balls, wicket


@pytest.fixture(scope="module")
def webkit_browser():
    with webkit.launch() as launched:
        yield launched


@pytest.fixture
def iphone(webkit_browser, server):
    return webkit_browser.go(f"{server.url}/join/{server.key}")


def test_cricket_is_scored_and_back_shows_the_latest(iphone, server):
    iphone.go(server.url + server.new_match(entries=balls("1")))
    path = server.new_match()
    iphone.go(server.url + path).tap(".outcomes .four")
    iphone.scores("4/0")
    iphone.tap(".back")
    iphone.shows("4/0", f"a[href={path!r}]")
    iphone.tap(f"a[href={path!r}]")
    iphone.tap(".outcomes .six")
    iphone.scores("10/0")
    iphone.driver.back()
    iphone.shows("10/0", f"a[href={path!r}]")
    iphone.driver.back()
    iphone.scores("10/0")
    iphone.shows("Live", "#link")


def test_a_panel_is_no_taller_than_its_keys_and_back_closes_it(iphone, server):
    path = server.new_match("ten-wickets")
    iphone.go(server.url + path).tap("[data-open=menu]")
    assert iphone.find("dialog[open]").rect["y"] > 50
    iphone.driver.back()
    iphone.until(lambda: iphone.run("return !document.querySelector('dialog[open]')"))
    iphone.tap("#keeper1")
    assert 44 <= iphone.find(".numbers [value='26']").rect["height"] <= 72
    iphone.tap(".numbers [value='26']")
    iphone.shows("286+", ".half.side1 h2 b")
    assert server.match(path)["entries"] == [wicket(0, "keeper", 26)]


def test_a_house_figure_is_typed_over(iphone, server):
    iphone.go(f"{server.url}/house/ten-wickets").tap("[name=runs0]")
    ActionChains(iphone.driver).send_keys("35").perform()
    assert iphone.find("[name=runs0]").get_property("value") == "35"


def test_a_pdf_fills_the_window(iphone, server):
    iphone.go(f"{server.url}/print/card-cricket.pdf")
    assert iphone.find("iframe, embed").rect["height"] > 400
