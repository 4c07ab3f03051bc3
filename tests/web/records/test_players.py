"""One player is one player: tables, records, renaming and merging, and matches that do not count."""

import random
import re
from collections import Counter
from datetime import date, datetime, timedelta

from companion.book import records
from companion.games import GAMES
from companion.matches.log import Undo
from companion.store.matches import Sender
from tests.cast import balls, cricket, file_of, random_match
from tests.sharing.test_printing import words
from tests.web.records.test_record_book import FIRST_WINS, SEASON, contest, listed

CRICKET = GAMES["card-cricket"]


def won(winner, loser, match_id, started="2026-03-14T19:30:00Z", **more):
    return cricket("1 dec | dec", id=match_id, players=[winner, loser], started=started, **more)


def table(store, since=date.min):
    return [tuple(line) for line in store.record_book.table(CRICKET, since)]


def rows(reply):
    """Of the page's tables: the name, then played, won, lost and tied, then the latest results."""
    found = re.findall(r'<tr>\s*<th scope="row">.*?</tr>', reply.text, re.DOTALL)
    cells = (re.sub(r"<[^>]*>", "", row.replace("<td>", " ")).split() for row in found)
    return [" ".join([name, *figures, latest]) for name, latest, *figures in cells]


def rename(host, old, new, **more):
    return host.post("/player", data={"name": old, "new": new, **more}, follow_redirects=True)


def undo(host, page):
    return host.post(re.search(r'action="(/player/undo[^"]*)"', page.words)[1], follow_redirects=True)


def test_players_opens_on_a_table_for_each_game(host):
    host.load(*SEASON)
    assert rows(host.get("/players")) == [
        "Asha 6 4 1 1 WWLTW",
        "Ben 6 1 4 1 LLWTL",
        "Asha 2 1 1 0 WL",
        "Ben 2 1 1 0 LW",
    ]
    page = host.get("/player?name=Ben").words
    assert page.index("<b>6</b> played") < page.index("<b>2</b> played") < page.index("<h3>v ")


def test_this_year_goes_by_each_matchs_own_day(host):
    year = datetime.now().year
    host.load(
        won("Asha", "Ben", "eve", f"{year - 1}-12-31T23:30:00-10:00"),
        won("Cal", "Dee", "dawn", f"{year}-01-01T00:30:00+13:00"),
    )
    assert rows(host.get("/players?since=year")) == ["Cal 1 1 0 0 W", "Dee 1 0 1 0 L"]
    assert "/player?name=Asha" in host.get("/players?since=year").text
    assert len(rows(host.get("/players"))) == 4


def test_the_running_counts_and_records_always_equal_a_count_from_scratch(host, store):
    rng, first = random.Random(3), datetime.fromisoformat("2024-12-20T23:00:00-05:00")
    host.load(
        *(
            random_match(cricket("", {"overs": rng.choice([1, 2])}), n)
            | {"id": f"m{n}", "players": rng.sample(["Asha", "Ben", "Cal", "Dee"], 2)}
            | {"started": (first + timedelta(days=rng.randrange(400))).isoformat()}
            for n in range(40)
        )
    )
    for step in range(30):
        path = f"/m/m{rng.randrange(40)}"
        host.post(path + rng.choice(["/delete", "/undelete", "/undo", "/redo", "/counting?counts=false"]))
        if step == 15:
            rename(host, "Cal", "Callum")
        since = (first + timedelta(days=rng.choice([0, 12, rng.randrange(400)]))).date()
        everything = store.summaries.newest()
        results = Counter(
            (name, match.result_for(seat))
            for match in everything
            if match.counts and match.started.date() >= since
            for seat, name in enumerate(match.players)
        )
        lines = table(store, since)
        assert (
            +Counter({(line[0], k): n for line in lines for k, n in zip("WLT", line[1:4], strict=True)})
            == results
        )
        holders = store.summaries.of(store.record_book.holders(CRICKET)).values()
        assert bests(holders) == bests(everything)


def bests(summaries):
    book = records.records(summaries, CRICKET)
    return {
        (length, *record[:3], record.match.id)
        for length, kept in book.items()
        for record in kept
        if record.match
    }


def test_records_are_kept_by_length_of_match(host):
    host.load(
        cricket("6 6 4 1 . . B B . . . . | dec", {"overs": 2}, id="short"),
        cricket("6 " * 10 + "B " * 10 + "| dec", id="long"),
    )
    lengths = dict(re.findall(r"Matches of (.*?)</summary>(.*?)</details>", host.get("/players").words))
    lowest = {
        length: re.search(r"Lowest completed.*?card\">(.*?)<", part)[1] for length, part in lengths.items()
    }
    assert lowest == {"2 overs": "17/2", "25 overs": "60 all out"}


def test_the_record_to_beat_is_from_earlier_matches_of_that_length(host, store):
    days = [f"2026-03-{day}T19:30:00Z" for day in (11, 12, 13, 14)]
    host.load(
        *(cricket(f"{runs} dec | dec", id=f"old{at}", started=days[0]) for at, runs in enumerate("12432")),
        cricket("6 6 dec | dec", {"overs": 2}, started=days[1]),
        cricket("6 dec | dec", id="now", started=days[2]),
        cricket("6 6 6 dec | dec", started=days[3]),
    )
    to_beat = store.record_book.to_beat(store.matches.get("now"))
    assert (to_beat["Highest innings"], to_beat["Biggest win by runs"]) == (4, 4)
    host.post("/m/now/counting?counts=false")
    assert store.record_book.to_beat(store.matches.get("now")) == {}


def test_a_match_that_does_not_count_stays_in_history_and_nowhere_else(host, store):
    first, second = contest(host, 3, FIRST_WINS, balls("dec | 6"))
    for _ in range(2):
        host.post(f"{second}/counting?counts=false")
    assert table(store) == [("Asha", 1, 0, 0, "W"), ("Ben", 0, 1, 0, "L")]
    assert store.record_book.holders(CRICKET) == [first[3:]]
    assert store.summaries.contest(first[3:]).standing == "Asha leads the contest 1–0"
    assert [each.id for each in store.summaries.waiting_contests(5)] == [first[3:]]
    assert second[3:] not in host.get("/results.csv").text
    history = host.get("/history")
    assert (second[3:] in listed(history), history.text.count("Does not count")) == (True, 1)
    assert host.match(second)["counts"] is False
    host.post(f"{second}/counting?counts=true")
    assert (table(store)[0], store.summaries.waiting_contests(5)) == (("Asha", 2, 0, 0, "WW"), [])


def test_only_a_result_can_be_marked_as_not_counting(host):
    assert host.post(host.new_match() + "/counting?counts=false").status_code == 422


def test_names_that_look_alike_share_one_record(host, store):
    host.load(won("Asha Rao", "O'Neil", "a"), won("Asha  Rao", "O’Neil", "b"))
    assert [line[1:3] for line in table(store)] == [(2, 0), (0, 2)]
    assert listed(host.get("/history?player=O'Neil")) == ["b", "a"]


def test_an_old_match_between_two_alike_opens_everywhere_and_can_be_put_right(host, store):
    host.load(won("O'Neil", "O’Neil", "a"), won("O'Neil", "Ben", "b"))
    store.rebuild()
    for page in ("/m/a", "/m/a/card", "/m/a.pdf", "/m/a/details", "/players", "/player?name=O'Neil"):
        assert host.get(page).status_code == 200
    assert table(store)[0] == ("O'Neil", 1, 0, 0, "W")
    rename(host, "O’Neil", "Pat")
    assert host.match("/m/a")["players"] == ["Pat", "O’Neil"]
    assert "2 already here" in host.upload(host.get("/export.json").data).words


def test_a_rename_reaches_every_match_and_outlasts_undo_in_one(host, store):
    host.load(*SEASON)
    rename(host, "ben", "Asha won")
    renamed = store.summaries.newest()
    store.rebuild()
    assert store.summaries.newest() == renamed
    store.matches.change("a", lambda _: Undo(), Sender())
    assert host.match("/m/a")["players"] == ["Asha", "Asha won"]


def test_back_after_a_rename_finds_the_player(host):
    host.load(won("Asha", "Ben", "a"))
    rename(host, "Ben", "Benny")
    rename(host, "Benny", "Benjamin")
    for reply in (host.get("/player?name=Ben", follow_redirects=True), rename(host, "Ben", "Benny")):
        assert (reply.status_code, "Ben is now called Benjamin." in reply.words) == (200, True)
    assert listed(host.get("/history?player=Ben")) == ["a"]
    assert "no player called “Zed”" in host.get("/player?name=Zed", follow_redirects=True).words


def test_a_rename_can_be_undone_unless_the_old_name_is_taken(host, store):
    host.load(won("Asha", "Ben", "a"))
    page = rename(host, "Ben", "Benjamin")
    later = host.new_match(player1="Benjamin")
    other = host.new_match(player1="Ben")
    assert undo(host, page).status_code == 422
    host.post(f"{other}/delete")
    undo(host, page)
    assert (store.summaries.players(), host.match(later)["players"]) == (["Asha", "Ben"], ["Asha", "Ben"])


def test_undoing_a_rename_reaches_a_competition_begun_since(host):
    host.load(won("Ash", "Ben", "a"))
    page = rename(host, "Ash", "Asha")
    terms = {"game": "card-cricket", "name": "Club night", "format": "league", "players": "Asha\nBen\nCal"}
    league = host.post("/competitions", data=terms).location
    undo(host, page)
    assert sorted(row["player"] for row in host.get(f"{league}.json").json["table"]) == ["Ash", "Ben", "Cal"]


def test_a_merge_asks_first_and_can_be_undone(host, store):
    host.load(won("Asha", "Ben", "a"), won("Ash", "Zoë", "b"), won("Ash", "Ben", "c"))
    host.post("/m/c/delete")
    asked = rename(host, "Ash", "asha")
    assert ("Merge the two" in asked.words, '/player?name=Ash">Cancel' in asked.words) == (True, True)
    assert "Ash" in store.summaries.players()
    merged = rename(host, "Ash", "asha", merge="true")
    host.post("/m/c/undelete")
    assert (store.summaries.players(), table(store)[0][:2]) == (["Asha", "Ben", "Zoë"], ("Asha", 3))
    since = host.new_match()
    for _ in range(2):
        undo(host, merged)
    assert [host.match(path)["players"][0] for path in ("/m/a", "/m/b", "/m/c", since)] == [
        "Asha",
        "Ash",
        "Ash",
        "Asha",
    ]


def test_two_who_have_met_cannot_be_merged(host):
    host.load(won("Asha", "Ben", "a"))
    reply = rename(host, "Ben", "Asha", merge="true")
    assert (reply.status_code, "have played each other" in reply.words) == (422, True)


def test_their_deleted_match_comes_back_without_parting_them(host, store):
    host.load(won("Asha", "Ben", "a"), won("Ash", "Ben", "b"), won("Ash", "Asha", "both"))
    host.post("/m/both/delete")
    merged = rename(host, "Ash", "Asha", merge="true")
    assert "marked as not counting" in host.post("/m/both/undelete", follow_redirects=True).words
    assert (store.summaries.players(), table(store)[0]) == (["Asha", "Ben"], ("Asha", 2, 0, 0, "WW"))
    undo(host, merged)
    assert [line[:3] for line in table(store)] == [("Ash", 2, 0), ("Asha", 1, 1), ("Ben", 0, 2)]


def test_a_match_from_another_book_follows_a_merge_and_its_undoing(host, store):
    host.load(won("Asha", "Ben", "a", "2020-01-01T10:00:00Z"), won("Ash", "Ben", "b", "2020-01-02T10:00:00Z"))
    merged = rename(host, "Ash", "Asha", merge="true")
    host.load(won("Ash", "Zoë", "c", "2020-01-03T10:00:00Z"), won("Zoë", "Ash", "d", "2999-01-01T10:00:00Z"))
    assert store.summaries.players() == ["Asha", "Ben", "Zoë"]
    undo(host, merged)
    assert listed(host.get("/history?player=Ash")) == ["d", "c", "b"]


def test_a_rename_reaches_no_new_match_and_the_report_leads_to_merge(host, store):
    host.load(won("Sam", "Ben", "ours", "2020-01-01T10:00:00Z"))
    rename(host, "Sam", "Sam B")
    report = host.upload(file_of(won("Sam", "Ben", "new", "2020-01-02T10:00:00Z")))
    assert host.match("/m/new")["players"] == ["Sam", "Ben"]
    assert "may be one player" in report.words
    assert 'href="/player/merge?name=Sam&new=Sam+B"' in report.words


def test_naming_player_1_does_not_name_everyone_elses(host, store):
    host.load(won("", "Ben", "a", "2020-01-01T10:00:00Z"))
    rename(host, "Player 1", "Asha")
    host.load(won("", "Ben", "b", "2020-01-01T10:00:00Z"))
    assert host.match("/m/b")["players"] == ["Player 1", "Ben"]


def test_one_match_has_one_date(host):
    host.load(won("Asha", "Ben", "a", "2026-12-24T20:30:00-10:00"))
    for page in ("/m/a/card", "/history", "/players", "/player?name=Asha"):
        assert set(re.findall(r"\d+ Dec 2026", host.get(page).words)) == {"24 Dec 2026"}
    pdf = host.get("/m/a.pdf")
    assert ("24 Dec 2026" in words(pdf.data), "2026-12-24" in pdf.headers["Content-Disposition"]) == (
        True,
        True,
    )
    assert "2026-12-24 20:30" in host.get("/results.csv").text


def test_a_match_begun_or_imported_without_a_date_takes_the_phones_clock(host):
    host.set_cookie("offset", "-600")
    host.load(cricket("1", id="a"))
    assert [host.match(path)["started"][-6:] for path in ("/m/a", host.new_match())] == ["-10:00"] * 2
