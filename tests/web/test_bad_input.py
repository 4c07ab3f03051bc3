"""No field, query or file causes a 500. The test app raises on any fault that would."""

import io
import json
import random

import pytest

from companion import limits
from companion.store.table_key import TableKey
from tests.cast import SHORT_GAME, THREE_ON_OFFER, balls, bid, cricket, ten_wickets
from tests.competitions import club
from tests.web.paper.test_paper import ALL_FIVES, INNINGS, OWN_BOXES, SHEETS
from tests.web.records.test_record_book import PAPER
from tests.web.routes import every_request

JUNK = [
    *(
        "",
        " ",
        "0",
        "1",
        "2",
        "-1",
        "7",
        "1.5",
        "1e999",
        "nan",
        "null",
        "true",
        "9" * 30,
        "9" * 5000,
        "²",
        "٣",
        "1+",
        "+",
    ),
    *(
        "\0",
        "\r\n",
        "a<b",
        "'; drop table changes; --",
        "%",
        "{{7*7}}",
        "=1",
        "🦘",
        "محمد",
        "x" * 41,
        "next",
        "[]",
        "{}",
    ),
    *(
        "tally",
        "abandon",
        "cards",
        "delete",
        "insert",
        "deleted",
        "close",
        "drop",
        "pinch-hitter",
        "K 4",
        "cell",
        "total",
    ),
    *("0001-01-01T00:00", "9999-12-31T23:59", "cricket", "auction", "done", "paper", "ten-wickets", "Ben"),
]
EDITS = [
    {"edits": [[0, 1, []]]},
    {"edits": [[-1, -5, []]]},
    {"edits": [[99, 0, [{}]]]},
    {"edits": [[1, 0, [{"type": "tally", "sheets": [{"boxes": [], "crossed": {}}] * 2}]]]},
    {"edits": [[0, 1, []]], "players": ["a", "b"], "rules": {"overs": 1}, "started": "2020-01-01T00:00:00Z"},
    {"edits": [], "players": ["a", "A"], "rules": {}, "started": "0001-01-01T00:00:00"},
]
# Each request starts from a form that some route accepts, so that the junk gets past the first check.
GOOD = [
    *(*balls("4 w B dec"), *SHORT_GAME, bid(0, 1, 20, cards=2), SHEETS, INNINGS, OWN_BOXES, ALL_FIVES),
    *(
        SHEETS | {"save": "true"},
        INNINGS | {"save": "true"},
        {"do": "delete"},
        {"name": "Asha", "new": "Zoë"},
    ),
    {"type": "fix-wicket", "slot": 0, "batter": "opener", "minimum": 9, "bid0": 4},
    {"turn": 1, "good_balls0": 1, "hand0": 3, "0-batter": "opener", "0-minimum": 9, "0-bid0": 14},
    {"game": "ten-wickets", "name": "Cup", "format": "league", "players": "Asha\nBen\nZoë", "legs": 2},
    {"game": "card-cricket", "player0": "Asha", "overs": 5, "contest": 3},
    {"player0": "A", "player1": "B", "when": "2026-01-01T10:00", "offset": "60"},
    *({"edit": json.dumps(edit)} for edit in EDITS),
]
FIELDS = (
    "key seen once dialog do way match next code at after page status player deleted paper copies order drawn"
)
FIELDS += " revision read another save first contest gap noticed"


@pytest.mark.parametrize("match_id", ["cricket", "auction", "done", "paper", "no\0ne"])
def test_every_route_answers_junk_with_a_page(app, store, host, match_id):
    host.load(
        cricket("1 4 w dec | 2", id="cricket", contest={"id": "cricket", "matches": 3}),
        ten_wickets(THREE_ON_OFFER, {"track_bids": True}, id="auction"),
        ten_wickets(SHORT_GAME, id="done"),
        cricket(PAPER, id="paper"),
    )
    app.extensions["live"].close()  # or junk that happens to be the revision would be held
    rng, statuses = random.Random(match_id), set()
    game = "ten-wickets" if match_id in ("auction", "done") else "card-cricket"
    league = club.create(host).location.rpartition("/")[2]
    for method, url in every_request(app, match_id, TableKey.of(store).watching(match_id), game, league):
        for _ in range(4 if url.endswith((".pdf", "reset-key")) else 60 if method == "POST" else 15):
            fields = dict(rng.choice(GOOD))
            for _ in range(rng.randrange(4)):
                fields[rng.choice(rng.choice([list(fields), FIELDS.split()]))] = rng.choice(JUNK)
            if method == "POST" and rng.random() < 0.1:
                fields["file"] = (io.BytesIO(rng.randbytes(40)), "file")
            sent = {"data" if method == "POST" else "query_string": fields}
            headers = rng.choice([{}, {"HX-Request": "true"}])
            statuses.add(host.open(url, method=method, headers=headers, **sent).status_code)
            store.matches.undelete(match_id)
    assert max(statuses) < 500
    assert statuses >= {200, 303, 404, 422}


def test_a_form_past_the_limit_gets_a_page_that_leads_back(host):
    path = host.new_match()
    reply = host.post(f"{path}/entries", data={"runs": "4" * limits.FORM_BYTES})
    assert reply.status_code == 413
    assert "A form may be 256 kB" in reply.words
    assert f'href="{path}">Back to the match' in reply.words


def test_a_full_match_takes_no_more_entries(host):
    host.load(cricket("w " * limits.ENTRIES_IN_MATCH, id="full"))
    reply = host.post("/m/full/entries", data=balls("w")[0], headers={"HX-Request": "true"})
    assert (reply.status_code, "at most 10,000 entries" in reply.words) == (422, True)
