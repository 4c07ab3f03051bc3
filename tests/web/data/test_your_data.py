"""Export, import, CSV and sharing."""

import csv
import io
import json
import re
import threading
from urllib.parse import unquote

from companion.store import Store
from companion.transfer import export_import
from tests.cast import SHORT_GAME, balls, cricket, file_of, ten_wickets
from tests.web.paper.test_paper import OWN_BOXES, SHEETS
from tests.web.records.test_record_book import FIRST_WINS, SEASON, contest
from tests.web.routes import save_correction


def test_export_then_import_into_an_empty_folder_gives_the_same(host, store, tmp_path):
    host.load(*SEASON)
    contest(host, 3, FIRST_WINS, FIRST_WINS)
    host.post("/tally/ten-wickets", data=SHEETS | {"save": "true"})
    host.post("/house/ten-wickets", data=OWN_BOXES)
    exported, empty = host.get("/export.json").data, Store(tmp_path / "empty")
    assert str(export_import.import_file(empty, exported)).startswith(
        "Added 14 matches. Saved the file’s house"
    )
    assert empty.summaries.newest() == store.summaries.newest()
    assert b"".join(export_import.export(empty)) == exported
    assert str(export_import.import_file(empty, exported)) == "Added 0 matches. 14 already here."
    empty.close()


def test_import_is_all_or_nothing_and_names_the_fault(host, store):
    reply = host.upload(file_of(cricket("1"), cricket("1 2 | 3"), house_rules={"card-cricket": {}}))
    assert reply.status_code == 422
    assert "Match 2 (Asha v Ben), entry 3: That is for the second innings" in reply.words
    assert (store.matches.ids(), store.settings.all_figures()) == ([], {})


def test_matches_with_no_id_are_added_once_though_alike(host, store):
    for _ in range(2):
        host.load(cricket("1"), cricket("1"))
    assert len(store.matches.ids()) == 2


def test_only_an_import_that_never_ended_is_called_interrupted(host, store):
    host.load(cricket("1"))
    host.upload(b"nonsense")
    assert "has not finished" not in host.get("/").words
    store.settings.put("importing", "cut")
    assert "has not finished" in host.get("/").words
    assert "was interrupted, and nothing came in" in host.get("/import/cut").words
    assert "has not finished" not in host.get("/").words


def test_a_long_import_shows_progress(host, monkeypatch):
    let_go = threading.Event()

    def slow(store, data, report, now):
        report.checked, report.total = 300, 2000
        yield let_go.wait(30)

    monkeypatch.setattr(export_import, "importing", slow)
    monkeypatch.setattr("companion.web.data.views.TIMEOUT", 1)
    assert "Checked 300 of 2,000 matches" in host.upload(b"{}").words
    assert host.upload(b"{}").status_code == 409
    let_go.set()


def test_csv_opens_in_a_spreadsheet_with_names_as_text(host):
    host.load(cricket("4 dec | dec", id="a", players=["=1+1", "@Zoë, Jr"], started="2026-03-14T19:30:00Z"))
    results, entries = (host.get(url).data for url in ("/results.csv", "/m/a.csv"))
    assert results.startswith(b"\xef\xbb\xbf")
    results, entries = (
        list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) for data in (results, entries)
    )
    assert results[1][:7] == [
        "2026-03-14 19:30",
        "Playing Card Cricket",
        "'=1+1",
        "'@Zoë, Jr",
        "4",
        "0",
        "'=1+1",
    ]
    assert "4 runs" in entries[1]
    assert not [cell for row in results + entries for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_bg_stats_gets_every_key(host):
    times = {"started": "2026-03-14T19:30:00+01:00", "ended": "2026-03-14T19:55:10+01:00"}
    host.load(ten_wickets(SHORT_GAME, id="g", players=["Asha K", "Ben"], **times))
    data = re.search(
        r'href="https://app.bgstatsapp.com/createPlay.html\?data=([^"]*)"', host.get("/m/g/card").text
    )[1]
    assert "Asha%20K" in data
    asha = {
        "name": "Asha K",
        "sourcePlayerId": "asha k",
        "winner": False,
        "startPlayer": True,
        "score": 269,
        "rank": 2,
    }
    ben = {
        "name": "Ben",
        "sourcePlayerId": "ben",
        "winner": True,
        "startPlayer": False,
        "score": 311,
        "rank": 1,
    }
    assert json.loads(unquote(data)) == {
        **{"sourceName": "Cricket Companion", "sourcePlayId": "g", "playDate": "2026-03-14 18:55:10"},
        **{
            "durationMin": 25,
            "location": "",
            "board": "",
            "comments": "Ben won by 42 runs. Asha K 269, Ben 311.",
        },
        "game": {
            "name": "Ten Wickets",
            "sourceGameId": "ten-wickets",
            "bggId": 0,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [asha | {"role": ""}, ben | {"role": ""}],
    }
    assert "bgstats" not in host.get(host.new_match(entries=balls("1")) + "/card").text


def test_the_same_id_and_entries_are_a_copy_only_with_other_names_and_another_date(host, store):
    first, later = (cricket("1", id="a", started=f"{year}-03-14T19:30:00+00:00") for year in (2020, 2021))
    host.load(first, later, first | {"players": ["Zoë", "Ben"]})
    assert store.matches.ids() == ["a"]
    for _ in range(2):
        host.load(later | {"players": ["Zoë", "Ben"]})
    assert len(store.matches.ids()) == 2


def test_a_match_moved_to_a_far_date_still_imports(host):
    host.load(cricket("1", id="a", started="1990-01-01T12:00:00+00:00"))
    host.enter("/m/a", balls("4"))
    save_correction(host, "/m/a", host.post("/m/a/details", data={"when": "2990-01-01T12:00"}))
    assert "1 already here" in host.upload(host.get("/export.json").data).words
