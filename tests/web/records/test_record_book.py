"""Contests, history, players and records, against matches small enough to work out here."""

import re

import pytest

from companion import limits
from companion.book import records
from companion.games import GAMES
from tests.cast import END, SHORT_GAME, TEN_KINDS, balls, bonus, cricket, ten_wickets, wicket
from tests.sharing.test_printing import opened, words
from tests.web.routes import save_correction

FIRST_WINS, SECOND_WINS, TIE = balls("1 dec | dec"), balls("dec | 1"), balls("dec | dec")
ABANDON = {"type": "abandon"}
PAPER = [{"type": "tally", "innings": n, "runs": runs, "wickets": 10} for n, runs in ((1, 80), (2, 3))]
SEASON = [
    cricket("6 6 4 . . 1  B dec | 2 " + "C " * 10, id="a", teams=[["Root"], []]),  # Asha by 15 runs
    cricket("1 dec | L L 2", id="b", players=["BEN", "asha"]),  # Asha by 8 wickets
    cricket("1 . . . . R | . . . . . 1", {"overs": 1}, id="c"),  # a tie
    cricket("1 dec | 4 dec | dec", {"innings": 2}, id="d"),  # Ben by an innings and 3
    cricket(PAPER, id="e"),  # Asha by 77 runs
    cricket("1 dec | " + "B " * 9 + "4", id="f", players=["Ben", "Asha"]),  # Asha by 1 wicket
    cricket("6 " * 50, id="unfinished"),
    cricket([*balls("6 " * 50), ABANDON], id="abandoned"),
    ten_wickets(SHORT_GAME, id="g"),  # Asha 269, Ben 311
    ten_wickets(
        [*(wicket(0, kind, 10 + n) for n, kind in enumerate(TEN_KINDS)), *[bonus(0, 1)] * 2], id="h"
    ),  # 287, 145
    ten_wickets([wicket(0, "opener", 900), END], id="undrawn"),
]
SEASON = [match | {"started": f"2026-03-{day:02}T19:30:00Z"} for day, match in enumerate(SEASON, 1)]


def book(store, game, player, length=None):
    lengths = records.records(store.summaries.each(player=player, game=game), GAMES[game], player)
    found = lengths[length or ("25 overs" if game == "card-cricket" else "")]
    return {
        record.name: (record.words, record.match.id) if record.match else record.words for record in found
    }


def test_every_cricket_record(host, store):
    host.load(*SEASON)
    assert book(store, "card-cricket", "ASHA") == {
        "Highest innings": ("80 all out", "e"),
        "Lowest completed innings": ("80 all out", "e"),
        "Highest score by a batter": ("17 by Root", "a"),
        "Best over": ("17 runs", "a"),
        "Biggest win by runs": ("77 runs", "e"),
        "Biggest win by wickets": ("8 wickets", "b"),
        "Closest win by runs": ("15 runs", "a"),
        "Closest win by wickets": ("1 wicket", "f"),
        "Wickets lost: bowled": "10",
        "Wickets lost: l.b.w.": "2",
    }
    assert "Highest score by a batter" not in book(store, "card-cricket", "Ben")  # none of his has a name
    short = book(store, "card-cricket", "Asha", "1 over")
    assert (short["Lowest completed innings"], short["Wickets lost: run out"]) == (("1/1", "c"), "1")
    assert book(store, "card-cricket", "Ben")["Wickets lost: caught"] == "10"
    long = book(store, "card-cricket", "Ben", "2 innings of 25 overs")
    assert long["Biggest win by an innings"] == ("an innings and 3 runs", "d")


def test_every_ten_wickets_record(host, store):
    host.load(*SEASON)
    assert book(store, "ten-wickets", "Asha") == {
        "Highest total": ("287 runs", "h"),
        "Biggest win": ("142 runs", "h"),
        "Closest win": ("142 runs", "h"),
        "Cheapest ten": ("145 runs", "h"),
        "Penalties conceded": "276",
        "Average price: opener": "10.5",
        "Average price: middle order": "13.5",
        "Average price: keeper": "25.5",
        "Average price: all-rounder": "18.0",
    }
    assert book(store, "ten-wickets", "Ben")["Average price: all-rounder"] == "12.0"


def test_head_to_head(host, store):
    host.load(*SEASON)
    (rivalry,) = records.rivalries(store.summaries.each(player="asha", game="card-cricket"), "asha")
    assert [rivalry.tally[letter] for letter in "WLT"] == [4, 1, 1]
    assert (rivalry.streak, "".join(letter for letter, _ in rivalry.form)) == ("Won the last 2", "WWLTW")
    assert store.summaries.players() == ["Asha", "Ben"]
    assert '<a href="/m/e/card">80 all out</a>' in host.get("/player?name=asha").text


def test_summaries_can_be_rebuilt_from_the_log(host, store):
    host.load(*SEASON)
    host.enter("/m/undrawn", [bonus(0, 1), bonus(0, 1), bonus(1, 1)])
    before = store.summaries.newest()
    store.summaries.clear()
    store.rebuild()
    assert store.summaries.newest() == before


def listed(reply):
    return re.findall(r'<li>\s*<a href="/m/([\w-]+)', reply.text)


def test_history_is_newest_first_paged_and_filtered(host):
    host.load(
        *SEASON,
        *(
            cricket(id=f"z{n}", players=["Zoë", "Ben"], started=f"2025-01-01T10:{n:02}:00Z")
            for n in range(25)
        ),
    )
    assert listed(host.get("/history"))[:4] == ["undrawn", "h", "g", "abandoned"]
    assert listed(host.get("/history?game=ten-wickets&player=ben")) == ["undrawn", "h", "g"]
    older = re.search(r'href="([^"]*)" rel="next"', host.get("/history?player=ZOË").words)[1]
    assert listed(host.get(older)) == ["z4", "z3", "z2", "z1", "z0"]


def test_deleting_can_be_undone(host, store):
    host.load(*SEASON)
    assert "/m/e/undelete" in host.post("/m/e/delete", follow_redirects=True).text
    assert book(store, "card-cricket", "Asha")["Highest innings"][1] == "a"
    assert (host.get("/m/e").status_code, listed(host.get("/history?status=deleted"))) == (404, ["e"])
    host.post("/m/e/undelete")
    assert book(store, "card-cricket", "Asha")["Highest innings"][1] == "e"


def contest(host, agreed, *matches):
    paths = [host.new_match(entries=matches[0], contest=agreed)]
    for entries in matches[1:]:
        paths.append(host.post(f"{paths[-1]}/next").location)
        host.enter(paths[-1], entries)
    return paths


@pytest.mark.parametrize(
    ("agreed", "matches", "label", "standing", "offer"),
    [
        (3, [FIRST_WINS], "Match 1 of 3", "Asha leads the contest 1–0", "Next match"),
        (3, [FIRST_WINS, SECOND_WINS], "Match 2 of 3", "Asha won the contest 2–0", "Play the contest again"),
        (3, [FIRST_WINS, TIE], "Match 2 of 3", "Asha leads the contest 1–0", "Next match"),
        (3, [TIE, FIRST_WINS, TIE], "Match 3 of 3", "Ben won the contest 1–0", "Play the contest again"),
        (2, [FIRST_WINS, FIRST_WINS], "Match 2 of 2", "Contest drawn 1–1", "Play the contest again"),
        (2, [[ABANDON], FIRST_WINS], "Match 1 of 2", "Asha leads the contest 1–0", "Next match"),
    ],
)
def test_a_contests_standing(host, agreed, matches, label, standing, offer):
    page = host.get(contest(host, agreed, *matches)[-1]).words
    assert [wanted for wanted in (label, standing, offer) if wanted not in page] == []


def test_a_correction_reopens_a_contest(host):
    first, second = contest(host, 3, FIRST_WINS, SECOND_WINS)
    save_correction(host, first, host.post(f"{first}/entries/3", data=balls("| 4")[0]))
    assert "Contest level at 1–1" in host.get(second).words
    third = host.post(f"{first}/next").location
    assert host.post(f"{second}/next").location == third
    assert host.match(third)["players"] == ["Asha", "Ben"]


def test_a_contest_prints_as_one_pdf(host):
    first, _ = contest(host, 3, FIRST_WINS, SECOND_WINS)
    pdf = host.get(f"/contest/{first[3:]}.pdf").data
    assert (len(opened(pdf).pages), "Asha won the contest 2–0" in words(pdf)) == (5, True)


def test_charts_have_a_text_alternative_and_mark_wickets(host):
    page = host.get(host.new_match(entries=balls("1 4 . B 2 .  6 C")) + "/card")
    assert "The score after each over. Asha: 7/1, 13/2." in page.words
    assert page.text.count("<circle") == 2
    page = host.get(host.new_match("ten-wickets", SHORT_GAME) + "/card")
    assert "Asha: 285, 272, 272, 264, 269. Ben: 285, 285, 295, 295, 311." in page.words


def test_a_contest_at_the_highest_number_can_go_on(host):
    host.load(
        cricket(FIRST_WINS, id="a", contest={"id": "c", "matches": 3, "number": limits.MATCHES_IN_FILE})
    )
    assert "Match 2 of 3" in host.post("/m/a/next", follow_redirects=True).words
