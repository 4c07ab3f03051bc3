import os
import shutil
import socket
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from companion.pocket.build import build
from companion.store import Store
from companion.web import create_app
from tests.browser import chromium
from tests.conftest import Phone
from tests.pocket.host import Host
from tests.pocket.phone import PocketPhone


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each worker builds its own sites, so only two are given these tests."""
    for item in items:
        if item.path.parent == Path(__file__).parent:
            item.add_marker(pytest.mark.xdist_group("upgrade" if "upgrade" in item.path.name else "pocket"))


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@contextmanager
def pocket_app(folder):
    """The pocket edition's Python, with no browser."""
    with closing(Store(folder, pocket=True)) as store:
        app = create_app(store, pocket=True)
        app.test_client_class = Phone
        yield app.test_client()


@pytest.fixture
def pocket(tmp_path):
    with pocket_app(tmp_path / "book") as phone:
        yield phone


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not (shutil.which("node") and shutil.which("npm")):
        lacking("The pocket edition's tests need Node.js and npm.")
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def static_host(site):
    with Host(site) as serving:
        yield serving


@contextmanager
def phone_with(playwright, profile, url):
    """Any script error, Python traceback, blocked resource or request outside the site fails the test."""
    if not chromium.find(playwright):
        lacking(chromium.HOW_TO_GET_ONE)
    phone = PocketPhone(playwright, profile, url)
    try:
        yield phone
    finally:
        phone.switch_off()
    assert phone.faults == []


@pytest.fixture
def profile(tmp_path):
    yield tmp_path / "profile"
    shutil.rmtree(tmp_path / "profile", ignore_errors=True)


@pytest.fixture
def visitor(playwright, static_host, profile):
    with phone_with(playwright, profile, static_host.url) as phone:
        yield phone


@pytest.fixture(scope="session")
def installed(playwright, site, tmp_path_factory):
    """A phone that is switched off after its first visit. Its host has stopped."""
    with Host(site) as host, phone_with(playwright, tmp_path_factory.mktemp("installed"), host.url) as phone:
        phone.install()
    with socket.socket() as unanswered:  # holds the port, so that no other test's server answers there
        unanswered.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        unanswered.bind(("127.0.0.1", urlsplit(host.url).port))
        yield phone


@pytest.fixture
def asha(playwright, installed, profile):
    """She has visited once. Since then the host has stopped, and her browser has been restarted."""
    shutil.copytree(installed.profile, profile, symlinks=True)
    with phone_with(playwright, profile, installed.url) as phone:
        yield phone.go("/")
