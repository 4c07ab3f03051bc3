"""The code on a sheet, read from the page as a scanner sees it, and followed."""

import pytest
import segno
import zxingcpp

from companion.games import GAMES
from companion.sharing import printing
from companion.store.table_key import TableKey
from companion.web import create_app
from companion.web.filters import qr
from tests.cast import SHORT_GAME, balls
from tests.competitions.club import Club
from tests.conftest import Phone
from tests.serving import run
from tests.sharing.test_printing import needs_poppler, rendered, words
from tests.web.routes import Form

pytestmark = needs_poppler
WIFI = "http://192.168.1.20:80"


def scanned(pdf):
    """At 150 dpi, in grey."""
    return {code.text for code in zxingcpp.read_barcodes(rendered(pdf))}


@pytest.fixture(autouse=True)
def on_the_wifi(monkeypatch):
    monkeypatch.setattr("companion.web.network.own_addresses", lambda: ["192.168.1.20"])


def link_on(phone, sheet, **query):
    (url,) = scanned(phone.get(sheet, query_string=query).data)
    assert url.startswith(WIFI)
    return url.removeprefix(WIFI)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "names", [("Asha", "Ben"), ("A&B #1?", "Zoë..100%"), ("கவிதா முருகன்", "Д" * 40)], ids=ascii
)
@pytest.mark.parametrize(("game", "more"), [("card-cricket", {}), ("ten-wickets", {"four_up": "true"})])
def test_a_stranger_joins_and_lands_on_the_tally_with_the_sheets_names(
    app, host, store, game, more, names, paper
):
    link = link_on(host, f"/print/{game}.pdf", player0=names[0], player1=names[1], paper=paper, **more)
    key, stranger = TableKey.of(store), app.test_client()
    assert not any(secret in link for secret in (key.code, key.cookie, key.invitation))
    stranger.is_host = False
    joined = Form(stranger.get(link), "Join").press(stranger, "Join", code=key.code)
    fields = Form(stranger.get(joined.location), "Save as a match").fields
    assert (fields["player0"], fields["player1"]) == names


def test_names_too_long_for_a_code_are_left_out_of_it(host):
    link = link_on(host, "/print/card-cricket.pdf", player0="க" * 40, player1="ம" * 40)
    assert link == "/tally/card-cricket?overs=25"


def test_a_tally_from_a_sheet_has_its_rules(host):
    link = link_on(host, "/print/card-cricket.pdf", overs=10, innings=2, byes_use_ball="false")
    form = Form(host.get(link), "Save as a match")
    assert form.press(host, "Save as a match", score1="80 all out", score2="81 all out").status_code == 422
    saved = form.press(host, "Save as a match", score3="5 all out", score4="5/0").location
    match = host.match(saved.removesuffix("/card"))
    assert [match["rules"][rule] for rule in ("overs", "innings", "byes_use_ball")] == [10, 2, False]
    assert "guessed" not in match


def test_a_fixtures_sheet_leads_to_its_tally_even_once_it_has_been_started(host):
    club = Club(host)
    link = link_on(host, f"{club.path}/sheets.pdf", round=1)
    assert link == f"{club.path}/fixtures/1/tally"
    match = club.start(1).location
    assert host.get(link).location == f"/tally/card-cricket?match={match[3:]}"


@pytest.mark.parametrize(
    ("game", "entries"), [("card-cricket", balls("1 dec | 4")), ("ten-wickets", SHORT_GAME)]
)
def test_only_an_unfinished_matchs_sheet_leads_to_its_tally(host, game, entries):
    path = host.new_match(game, entries[:-1])
    assert link_on(host, f"{path}.pdf") == f"/tally/{game}?match={path[3:]}"
    host.enter(path, entries[-1:])
    assert scanned(host.get(f"{path}.pdf").data) == set()


@pytest.mark.parametrize(
    ("options", "asked_at", "found"),
    [
        ({"public_url": "https://cards.example"}, "https://cards.example/club", "https://cards.example/club"),
        ({"pocket": True}, "https://pages.example/app", "https://pages.example/app/?"),
        ({"listening_on": "127.0.0.1"}, "http://table.test:8642", "http://table.test:8642"),
        ({"listening_on": "127.0.0.1"}, "http://localhost:8642", None),
    ],
)
def test_the_address_is_one_that_a_phone_can_reach(store, options, asked_at, found):
    app = create_app(store, **options)
    app.test_client_class = Phone
    phone = app.test_client()
    phone.get(f"/join/{TableKey.of(store).invitation}", base_url=asked_at)
    sheet = phone.get("/print/ten-wickets.pdf", base_url=asked_at).data
    assert scanned(sheet) == ({f"{found}/tally/ten-wickets"} if found else set())
    assert ("Scan to add it up" in words(sheet)) == bool(found)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("length", [30, 78, 190, 458])  # 78 fills the largest code of the largest modules
@pytest.mark.parametrize(
    ("game", "rules", "four_up"),
    [
        *(("ten-wickets", {}, four_up) for four_up in (False, True)),
        *(("card-cricket", {"overs": overs}, False) for overs in (5, 25)),
    ],
)
def test_a_code_on_paper_has_four_blank_modules_round_it(game, rules, four_up, length, paper):
    url, job = "http://a.test/".ljust(length, "x"), printing.Job(paper, four_up=four_up)
    page = rendered(printing.blank_sheet(GAMES[game], rules, ("", ""), job, [url])).convert("L")
    start, end = (getattr(zxingcpp.read_barcode(page).position, at) for at in ("top_left", "bottom_right"))
    quiet = 4 * round((end.x - start.x) / len(segno.make_qr(url, error="l").matrix))
    page.paste(255, (start.x - 1, start.y - 1, end.x + 1, end.y + 1))
    assert page.crop((start.x - quiet, start.y - quiet, end.x + quiet, end.y + quiet)).getextrema()[0] == 255


def test_a_code_on_screen_has_four_blank_modules_round_it():
    side = len(segno.make(WIFI).matrix) + 2 * 4
    assert f'viewBox="0 0 {side} {side}"' in qr(WIFI, "A code")


def test_the_print_command_knows_no_address(tmp_path):
    assert run(tmp_path / "data", "print", "card-cricket", "-o", tmp_path / "sheet.pdf").returncode == 0
    assert scanned((tmp_path / "sheet.pdf").read_bytes()) == set()
