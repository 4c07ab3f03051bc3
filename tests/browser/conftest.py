import os

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.link import Link
from tests.browser.phone import Phone
from tests.serving import WARM_APP, Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser(playwright):
    launched = chromium.launch(playwright)
    if not launched:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.HOW_TO_GET_ONE)
    yield launched
    launched.close()


@pytest.fixture
def server(tmp_path):
    """A process for each test, since some kill it or restore its book."""
    with Server(tmp_path / "served", program=WARM_APP) as running:
        yield running


@pytest.fixture
def new_phone(browser, server):
    """Any script error, blocked resource or request to another host fails the test."""
    phones = []

    def make(**options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def asha(new_phone):
    return new_phone()


@pytest.fixture
def path(server):
    return server.new_match()


@pytest.fixture
def ben(new_phone, link, path):
    """On the bad link, with a new cricket match open."""
    phone = new_phone(port=link.port).go(path)
    phone.shows("Live", "#link")
    return phone


@pytest.fixture
def link(server):
    relay = Link(server)
    yield relay
    relay.close()
