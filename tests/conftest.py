import html
import io
import os

import pytest
from flask.testing import FlaskClient
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from companion.store import Store
from companion.store.table_key import TableKey
from tests import apps, scratch
from tests.cast import file_of
from tests.serving import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # xdist's workers inherit both settings
        folder = scratch.new_folder()
        config.add_cleanup(folder.cleanup)
        config.option.basetemp = config.option.basetemp or f"{folder.name}/tests"
        os.environ[scratch.TEMPLATES] = folder.name
    scratch.share_templates()


class Phone(FlaskClient):
    """By default it is the host: it sends the key."""

    is_host = True

    def open(self, *args, **kwargs):
        if self.is_host and not self.application.config["POCKET"]:
            key = TableKey.of(self.application.extensions["store"])
            self.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {key.host}"
        reply = super().open(*args, **kwargs)
        if reply.request.method == "GET" and (reply.location or "").startswith(f"{reply.request.path}?"):
            return self.get(reply.location)  # a form that has put what it is for in its address
        if reply.mimetype == "text/html" and not reply.content_encoding:
            reply.words = " ".join(html.unescape(reply.text).split())
        return reply

    def new_match(self, game="card-cricket", entries=(), **fields):
        path = self.post(
            "/matches", data={"game": game, "player0": "Asha", "player1": "Ben", **fields}
        ).location
        self.enter(path, entries)
        return path

    def enter(self, path, entries):
        for entry in entries:
            assert self.post(f"{path}/entries", data=entry).status_code == 303

    def match(self, path):
        return self.get(f"{path}.json").json["matches"][0]

    def upload(self, data):
        return self.post("/import", data={"file": (io.BytesIO(data), "matches.json")}, follow_redirects=True)

    def load(self, *matches):
        assert self.upload(file_of(*matches)).status_code == 200


def app_of(store):
    app = apps.borrow(store)
    app.testing, app.test_client_class = True, Phone
    return app


@pytest.fixture(autouse=True)
def apps_returned():
    yield
    apps.return_all()


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "data")
    yield opened
    opened.close()


@pytest.fixture
def app(store, monkeypatch):
    monkeypatch.setattr("companion.web.data.views.TIMEOUT", 120)  # so that an upload ends with its report
    with monkeypatch.context() as quietly:  # making the key would take today's backup, of an empty book
        quietly.setattr(store.database, "listeners", [])
        TableKey.of(store)
    return app_of(store)


@pytest.fixture
def host(app):
    return app.test_client()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "served") as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    """One process can hold only one."""
    with sync_playwright() as started:
        yield started
