"""With the host stopped and the browser restarted, it is the whole app."""

import io
import json
import re
from urllib.parse import urlsplit

from click.testing import CliRunner
from pypdf import PdfReader

from companion.host.cli import main
from tests.browser.phone import starting
from tests.browser.test_results import SHARE_SHEET, lines_to_copy, shared
from tests.cast import balls, cricket
from tests.pocket.host import PATH
from tests.web.crawl import crawl
from tests.web.paper.test_codes import scanned
from tests.web.test_anywhere import BOOK


def text_of(reply):
    assert reply.mimetype == "application/pdf"
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(reply.data)).pages)


def set_up(phone, game, **boxes):
    phone.go("/").tap(f"New match of {game}")
    for name, value in {"player0": "Asha", "player1": "Ben", **boxes}.items():
        phone.page.locator(f"[name={name}]").fill(str(value))
    phone.tap("Start the match")
    phone.ready()
    return phone.path


def test_an_evening_is_played_corrected_printed_and_exported(asha):
    cricket_match = set_up(asha, "Playing Card Cricket", overs=1)
    asha.bowl("1 4 w B 2 . 6")
    asha.shows("Asha made 14/1")
    asha.shows("’s win chance")
    asha.bowl("6 6 1 . . .")
    asha.shows("Asha won by 1 run", ".who-won")

    asha.go(f"{cricket_match}/entries/2").tap(starting("6"))
    asha.tap(starting("Save"))
    asha.shows("Asha won by 3 runs", ".who-won")
    assert "Asha won by 3 runs" in text_of(asha.fetch(f"{cricket_match}.pdf"))

    ten_wickets_match = set_up(asha, "Ten Wickets")
    tally = "/tally/ten-wickets"
    for sheet, page in (
        (ten_wickets_match, f"{tally}?match={ten_wickets_match[3:]}"),
        ("/print/ten-wickets", tally),
    ):
        assert scanned(asha.fetch(f"{sheet}.pdf").data) == {f"{asha.url}/?{page}"}
    asha.tap("Ben crosses the keeper", "35", "Menu", starting("End play"))
    for card in "4321":
        asha.tap(asha.page.locator(".due").first, card)
    asha.shows("won by", ".who-won")
    assert "Asha" in text_of(asha.fetch(f"{ten_wickets_match}.pdf"))

    exported = asha.go("/data").download(starting("Send the whole book"))
    scored = CliRunner().invoke(main, ["score", str(exported), "--json"])
    on_the_phone = [asha.match(path)["score"] for path in (cricket_match, ten_wickets_match)]
    assert list(map(json.loads, scored.stdout.splitlines())) == on_the_phone
    assert [score["finished"] for score in on_the_phone] == [True, True]


def test_a_result_is_shared_as_a_picture(asha):
    asha.context.add_init_script(SHARE_SHEET)
    asha.load(cricket("4 dec | dec", id="a"))
    assert lines_to_copy(asha.go("/m/a"))[0] == "Asha won by 4 runs"
    asha.tap("Share")
    assert shared(asha).width == 1080


def test_a_match_begun_on_the_laptop_is_finished_on_the_phone_and_brought_home(asha, host):
    path = host.new_match(entries=balls("4 1"), overs=1)
    asha.upload(host.get("/export.json").data)
    asha.shows("See the history")
    asha.go(path).bowl(". . . .")
    asha.shows("Asha made 5/0")
    asha.bowl("6")
    asha.shows("Ben won", ".who-won")
    host.upload(asha.fetch(f"{path}.json").data)
    [brought_home] = host.get("/export.json").json["matches"]
    assert brought_home["entries"] == balls("4 1 . . . . | 6")


def test_every_page_that_a_link_leads_to_opens_with_no_error(asha):
    asha.load(*BOOK, cricket("1 dec | 2", id="far", players=["आशा", "علي"]))
    for kind in ("league", "knockout"):
        fields = {"game": "ten-wickets", "name": kind, "format": kind, "players": "Asha\nBen\nCal"}
        assert asha.fetch("/competitions", fields).path.startswith("/c/")

    found = list(crawl(lambda address: asha.fetch(address.removeprefix(PATH)), f"{PATH}/"))
    assert {address for address, _, _ in found if not address.startswith(f"{PATH}/")} == set()
    replies = {address.removeprefix(PATH): reply for address, _, reply in found if reply}
    assert {path: reply.status_code for path, reply in replies.items() if reply.status_code >= 400} == {}
    assert {"/m/won/card", "/history", "/rescue.html", "/licences.html"} <= set(replies)
    assert [path for path, reply in replies.items() if re.search(r"href=\S*(invite|watch)", reply.text)] == []
    pdfs = {address.removeprefix(PATH) for address, _, _ in found if address.endswith(".pdf")}  # of forms too
    assert {"/m/far.pdf", "/print/card-cricket.pdf"} <= pdfs
    assert [path for path in pdfs if not text_of(asha.fetch(path))] == []

    # Each kind of page is also opened, so that its scripts run.
    pages = (path for path, reply in replies.items() if "<main" in reply.text)
    for path in {re.sub(r"\d+", "", urlsplit(path).path): path for path in pages}.values():
        asha.go(path)
        assert "serving machine" not in asha.page.inner_text("body"), path


def test_a_form_from_another_site_changes_nothing(asha):
    asha.page.goto(f"data:text/html,<form method=post action={asha.url}/matches?game=ten-wickets><button>Go")
    asha.tap("Go")
    asha.shows("another site")
    assert json.loads(asha.fetch("/export.json").data)["matches"] == []


def test_a_tap_goes_ahead_of_a_long_pdf(asha):
    path = asha.new_match()
    order = asha.page.evaluate(
        """async (match) => {
            const order = [];
            await fetch(`${match}.pdf`);
            const printing = fetch(`${match}.pdf?copies=50`).then(() => order.push("printed"));
            await new Promise((begun) => setTimeout(begun, 100));
            await fetch(`${match}/entries?type=runs&innings=1&runs=4`, { method: "POST" });
            order.push("scored");
            await printing;
            return order;
        }""",
        asha.url + path,
    )
    assert order == ["scored", "printed"]


def test_cards_and_every_bid_are_tapped_as_on_a_server(asha):
    path = asha.new_match()
    asha.tap("Enter cards", "7", "8", "Yes, one suit", "2", "5", "9", "6")
    asha.scores("6/1")
    assert [entry["type"] for entry in asha.match(path)["entries"]] == ["cards"] * 2

    path = asha.new_match("ten-wickets", track_bids="true")
    for batter in ("opener", "keeper", "tail-ender"):
        asha.tap(f"New wicket: {batter}", "9")
    asha.tap("Asha bids for the keeper", starting("Add up cards"))
    asha.add_up("20+6")
    asha.tap("Asha takes the keeper")
    asha.shows("Asha takes the keeper for 26", ".verdict")
    assert asha.match(path)["score"]["totals"] == [0, 26]
