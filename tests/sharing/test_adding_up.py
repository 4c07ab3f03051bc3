"""Every view of a match adds up to its score, wherever play stopped and however."""

import html
import re

import pytest

from companion.sharing import printing
from tests.cast import balls, cricket, played, random_match, ten_wickets
from tests.sharing.test_printing import A4, words
from tests.sharing.test_sharing import rows_of

ABANDON = {"type": "abandon"}
STOPS = [(seed, most) for seed, most in enumerate((1, 3, 6, 7, 12, 13, 20, 33, 50, 999))]
MARK = r"•|wd|[2-4]b|[1-6BLCR]"


def stopped(written, seed, most, abandoning):
    written = random_match(written, seed, most)
    if abandoning and not played(written).result:
        return written | {"entries": [*written["entries"], ABANDON]}
    return written


def sum_of(marks):
    """Runs and wickets."""
    runs = (1 if mark == "wd" else int(mark[0]) if mark[0].isdigit() else 0 for mark in marks)
    return sum(runs), sum(mark in "BLCR" for mark in marks)


def marks_on(page):
    return [html.unescape(mark) for mark in re.findall(r'class="ball [^>]*>([^<]*)<', page)]


def totals_on(result):
    head = result.partition('class="who-won"')[2]
    return [int(runs or 0) for runs in re.findall(r"</bdi> <b>(\d*)", head)[:2]]


def csv_totals(written):
    rows = rows_of(written)
    return [sum(int(row["Runs"]) for row in rows if row["Scored by"] == name) for name in written["players"]]


def test_abandoning_adds_no_ball(host):
    path = host.new_match(entries=[*balls("1 2 6"), ABANDON])
    assert marks_on(host.get(f"{path}/card").text) == ["1", "2", "6"]


@pytest.mark.parametrize("abandoning", [False, True])
@pytest.mark.parametrize(("seed", "most"), STOPS)
def test_cricket(host, seed, most, abandoning):
    rules = {"overs": 2, "innings": 1 + seed % 2, "byes_use_ball": seed % 3 > 0}
    written = stopped(cricket(rules=rules, id="it", teams=[["Rohit"], ["Root"]]), seed, most, abandoning)
    match = played(written)
    innings = [(each["runs"], each["wickets"]) for each in match.score["innings"]]
    whole = tuple(map(sum, zip(*innings, strict=True)))

    host.load(written)
    card = marks_on(host.get("/m/it/card").text)
    assert sum_of(card) == whole
    assert len(card) == sum(entry != ABANDON for entry in written["entries"])
    if match.status == "playing":
        assert sum_of(marks_on(host.get("/m/it").text)) in innings
    else:
        assert totals_on(host.get("/m/it").text) == match.score["totals"]

    sheet = match.game.paper.sheet(match.history, False)["innings"][: len(innings)]
    assert [sum_of([mark for over in each["overs"] for mark in over["marks"]]) for each in sheet] == innings
    pdf = words(printing.filled_sheet(match, A4))
    assert [int(runs) for runs in re.findall(r"Extras \d+\. Total\D*(\d+)", pdf)] == [
        each["runs"] for each in match.score["innings"] if each["overs"]
    ]

    text = "\n".join(match.game.scorecard(match.history))
    overs = re.findall(r"^ {3}\d  (.*?) +\d+/\d+$", text, re.M)
    assert sum_of(re.findall(MARK, " ".join(overs))) == whole
    batters = re.findall(r"^ *(?:(?:No\. \d+|Rohit|Root) \D+|Extras )(\d+)", text, re.M)
    assert sum(map(int, batters)) == whole[0]
    assert csv_totals(written) == match.score["totals"]

    worm = match.game.records.chart(match.history)
    assert sum(len(series.rings) for series in worm.series) == whole[1]
    assert sum(series.points[-1][1] for series in worm.series) == whole[0]


@pytest.mark.parametrize("abandoning", [False, True])
@pytest.mark.parametrize(("seed", "most"), STOPS)
def test_ten_wickets(host, seed, most, abandoning):
    written = stopped(ten_wickets(rules={"track_bids": seed % 2 > 0}, id="it"), seed, most, abandoning)
    match = played(written)
    totals, standing = match.score["totals"], match.score["standing"]

    def added(text):
        return sum(map(int, re.findall(r"\d+", text)))

    host.load(written)
    if match.status != "playing":
        assert totals_on(host.get("/m/it").text) == standing
    for page in ["/m/it/card"] + ["/m/it"] * (not match.result):
        boxes = re.findall(r'<div class="runs">(.*?)</div>', host.get(page).text, re.S)
        assert [added(re.sub("(?s)<[^>]* hidden>.*?<|<.*?>", " ", each)) for each in boxes] == totals

    sheets = match.game.paper.sheet(match.history, False)["sheets"]
    assert [added(" ".join(sheet["boxes"])) for sheet in sheets] == totals
    pdf = words(printing.filled_sheet(match, A4))
    assert [int(runs) for runs in re.findall(r"(?:Asha|Ben) ?: (\d+)\+? runs?", pdf)] == standing

    text = match.game.scorecard(match.history)
    assert [added(text[at + 1] + text[at + 2]) for at in (0, 3)] == standing
    assert csv_totals(written) == totals
