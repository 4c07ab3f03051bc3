import os
import shutil

import pytest

from companion.pocket.build import build
from tests.browser import chromium
from tests.pocket.host import Host
from tests.pocket.phone import PocketPhone


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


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


@pytest.fixture
def visitor(playwright, static_host, tmp_path):
    """Any script error, Python traceback, blocked resource or request outside the site fails the test."""
    if not chromium.find(playwright):
        lacking(chromium.HOW_TO_GET_ONE)
    phone = PocketPhone(playwright, tmp_path / "profile", static_host.url)
    yield phone
    phone.switch_off()
    shutil.rmtree(phone.profile, ignore_errors=True)
    assert phone.faults == []


@pytest.fixture
def asha(visitor, static_host):
    """She has visited once. Since then the host has stopped, and her browser has been restarted."""
    visitor.install().switch_off()
    static_host.stop()
    return visitor.switch_on().go("/")
