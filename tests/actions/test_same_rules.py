"""The screen, an import and a command keep the same rules."""

import json
from contextlib import closing

import pytest

from companion.store import backups
from tests.books import Book
from tests.cast import balls, cricket
from tests.competitions.club import create
from tests.web.paper.test_paper import INNINGS, OWN_BOXES

FIRST_WINS, SECOND_WINS = balls("4 dec | dec"), balls("dec | 4")


@pytest.fixture
def book(tmp_path):
    with closing((made := Book(tmp_path / "book")).store):
        yield made


def two_nil(phone, matches):
    first = phone.new_match(entries=FIRST_WINS, contest=matches, contest_name="Old")
    phone.enter(phone.post(f"{first}/next").location, SECOND_WINS)
    return first, first.replace("/m/", "/contest/")


@pytest.mark.parametrize("how", ["its own file", "the whole book", "Bring back"])
@pytest.mark.parametrize(("was", "now", "standing"), [(3, 7, "leads New 2–0"), (7, 3, "won New 2–0")])
def test_a_contest_keeps_its_terms_when_its_first_match_comes_back(book, how, was, now, standing):
    first, contest = two_nil(book.phone, was)
    file = book.export() if how == "the whole book" else book.phone.get(f"{first}.json").data
    book.phone.post(f"{first}/delete")
    book.phone.post(contest, data={"name": "New", "agreed": now})
    for _ in range(2):
        if how != "Bring back":
            book.take(file)
        book.phone.post(f"{first}/undelete")
        assert f"Asha {standing}" in book.phone.get(contest).words


@pytest.mark.parametrize(("amended_here", "standing"), [(True, "leads New 2–0"), (False, "leads Theirs 2–0")])
def test_a_first_match_that_is_new_here_brings_its_terms_unless_ours_were_changed(
    book, host, amended_here, standing
):
    _, contest = two_nil(host, 3)
    host.post(contest, data={"name": "Theirs", "agreed": 5})
    first, second = json.loads(host.get("/export.json").data)["matches"]
    book.take(second)
    if amended_here:
        book.phone.post(contest, data={"name": "New", "agreed": 7})
    book.take(first)
    assert f"Asha {standing}" in book.phone.get(contest).words


@pytest.mark.parametrize(
    "change",
    [
        lambda host: host.post("/tally/card-cricket", data=INNINGS | {"save": "true"}),
        lambda host: create(host),
        lambda host: host.new_match(),
        lambda host: host.post("/house/ten-wickets", data=OWN_BOXES),
        lambda host: host.load(cricket("1")),
    ],
    ids=["tally", "competition", "new match", "house rules", "import"],
)
def test_any_commit_starts_the_daily_backup(host, store, change):
    host.get("/history")
    store.database.daily_backup.wait()
    assert backups.kept_in(store.database.folder) == []
    change(host)
    store.database.daily_backup.wait()
    assert [backup.kind for backup in backups.kept_in(store.database.folder)] == ["daily"]
