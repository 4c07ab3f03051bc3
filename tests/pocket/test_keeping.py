"""The book is the player's to keep: the share sheet, and the reminder to export."""

import json
from datetime import UTC, datetime

import pytest

from companion.store import Store
from companion.web import create_app
from tests.browser.phone import starting
from tests.cast import cricket
from tests.conftest import Phone

# As Chrome's does, it turns down a .json file.
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (window.cancel) throw new DOMException("", "AbortError");
        if (file.name.endsWith(".json")) throw new DOMException("", "NotAllowedError");
        window.shared = await file.text();
    };
"""


def today(match_id):
    return cricket("1 dec | 4", id=match_id, started=datetime.now(UTC).isoformat(timespec="seconds"))


@pytest.fixture
def pocket(tmp_path):
    store = Store(tmp_path / "book", pocket=True)
    app = create_app(store, pocket=True)
    app.test_client_class = Phone
    yield app.test_client()
    store.close()


def is_reminded(pocket):
    return 'class="note" id="exported"' in pocket.get("/").words


def test_the_reminder_comes_after_a_few_matches_or_days_and_goes_with_an_export(pocket):
    pocket.load(today("a"), today("b"))
    assert "never been exported. The latest 2 matches are only on this phone" in pocket.get("/").words
    assert not is_reminded(pocket)
    pocket.load(today("c"))
    assert is_reminded(pocket)
    pocket.get("/export.json?sharing=1")
    assert is_reminded(pocket)
    pocket.get("/export.json")
    assert "last exported on" in pocket.get("/data").words
    assert not is_reminded(pocket)
    pocket.load(cricket("1 dec | 4", started="2020-01-01T12:00:00+00:00"))
    assert is_reminded(pocket)


def test_a_server_keeps_no_note_of_exports(host, store):
    host.get("/export.json")
    assert host.post("/exported").status_code == 404
    assert store.settings.get("exported") is None


def test_a_match_and_the_book_go_by_the_share_sheet_or_else_as_a_download(asha):
    def shared():
        asha.shows("Sent.")
        return [match["id"] for match in json.loads(asha.page.evaluate("shared"))["matches"]]

    asha.load(today("a"), today("b"))
    asha.go("/m/b/card").unfold().page.evaluate("navigator.canShare = undefined")
    assert json.loads(asha.download(starting("Send this match")).read_bytes())["matches"][0]["id"] == "b"

    asha.context.add_init_script(SHARE_SHEET)
    asha.go("/data").page.evaluate("cancel = true")
    asha.tap("Send the whole book")
    asha.shows("Not sent.")
    asha.go("/data").shows("never been exported")
    asha.tap("Send the whole book")
    asha.shows("Tap again")
    asha.tap("Send the whole book")
    assert shared() == ["a", "b"]
    asha.shows("last exported on")
    asha.go("/m/a/card").unfold().tap(starting("Send this match"))
    assert shared() == ["a"]


def test_the_player_is_told_whether_the_browser_will_keep_the_book(asha):
    for answer, words in (("false", "refused to promise"), ("true", "has promised")):
        asha.context.add_init_script(f"navigator.storage.persist = async () => {answer}")
        asha.go("/data").shows(words)
