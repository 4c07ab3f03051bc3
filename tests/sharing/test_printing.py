"""The PDFs, read back."""

import io
import os
import re
import shutil
import subprocess
import unicodedata

import pytest
from PIL import Image, ImageOps, ImageStat
from pypdf import PdfReader

from companion.games import GAMES
from companion.sharing import printing
from tests.cast import SHORT_GAME, THREE_ON_OFFER, balls, bid, cricket, played, ten_wickets

A4, LETTER = printing.Job("a4"), printing.Job("letter")
MM = 72 / 25.4
needs_poppler = pytest.mark.skipif(
    not (shutil.which("pdftoppm") or os.environ.get("CI")), reason="no pdftoppm"
)


def opened(pdf):
    return PdfReader(io.BytesIO(bytes(pdf)))


def pieces(page):
    """Each piece of text, in the order it was drawn."""
    found = []
    page.extract_text(visitor_text=lambda text, *_: found.append(text.strip()))
    return list(filter(None, found))


def words(pdf):
    return " ".join(piece for page in opened(pdf).pages for piece in pieces(page))


def boxes(page):
    """(left, bottom, width, height) in millimetres."""
    found = []

    def note(operator, args, matrix, _):
        if operator == b"re":
            x, y, wide, high = map(float, args)
            found.append(tuple(round(v / MM, 2) for v in (x + matrix[4], y + matrix[5], wide, high)))

    page.extract_text(visitor_operand_before=note)
    return found


def blank(game, job=A4, names=("", ""), **rules):
    return printing.blank_sheet(GAMES[game], rules, names, job)


@pytest.mark.parametrize(
    ("game", "job", "size"),
    [
        ("ten-wickets", A4, (210, 297)),
        ("ten-wickets", printing.Job("letter", four_up=True), (216, 279)),
        ("card-cricket", A4, (297, 210)),
        ("card-cricket", LETTER, (279, 216)),
    ],
)
def test_a_blank_sheet_is_one_page_within_its_margins(game, job, size):
    pdf = opened(blank(game, job))
    (page,) = pdf.pages
    assert (round(page.mediabox.width / MM), round(page.mediabox.height / MM)) == size
    assert pdf.metadata.title == f"{GAMES[game].title} score sheet"
    across, down = page.mediabox.width / MM, page.mediabox.height / MM
    for x, y, wide, high in boxes(page):
        assert min(x, y, across - x - wide, down - y - high) >= 10


@pytest.mark.parametrize("job", [A4, LETTER])
def test_25_overs_have_ten_boxes_each_that_a_pen_can_write_in(job):
    sizes = [box[2:] for box in boxes(opened(blank("card-cricket", job)).pages[0])]
    cell = max(set(sizes), key=sizes.count)
    assert sizes.count(cell) == 2 * 25 * 11  # with the over's number
    assert min(cell) >= 6


@pytest.mark.parametrize(("four_up", "sheets"), [(False, 2), (True, 4)])
def test_a_ten_wickets_sheet_has_every_penalty_and_note(four_up, sheets):
    text = words(blank("ten-wickets", printing.Job("a4", four_up=four_up)))
    columns = (
        "10 Total Opener 40 + a card 40 + a card Middle order 30 30 30 30 Keeper 25 All-rounder 20 20 20"
    )
    assert len(re.findall(r"At the end 1\. Pick up.*?2\. Write.*?3\. For each.*?4\. Add up", text)) == sheets
    for wanted in (columns, "your own sheet", "Pinch hitter", "Tail-ender", "Forced take", "house figures"):
        assert text.count(wanted) == sheets


def test_copies_overs_and_innings_flow_on():
    assert (
        len(opened(blank("card-cricket", printing.Job("a4", copies=3), overs=50, innings=4)).pages) == 3 * 8
    )


def test_a_filled_ten_wickets_sheet_has_every_box_and_total():
    text = words(printing.filled_sheet(played(ten_wickets(SHORT_GAME)), A4))
    assert "Name Asha 27 12 40+5 30 30 30 30 25 20 20 Total 269" in text
    assert "Name Ben 35 40+7 40+9 30 30 30 30 20 20 20 Total 311" in text
    for wanted in ("Ben won by 42 runs", "The totals if play had stopped"):
        assert wanted in text


def test_an_auction_in_progress_can_move_to_paper():
    match = played(ten_wickets([*THREE_ON_OFFER, bid(0, 1, 20)], {"track_bids": True}))
    assert "Keeper on offer, minimum 14. Bids: Asha 20." in words(printing.filled_sheet(match, A4))


def test_a_filled_cricket_sheet_has_every_ball_and_total():
    pdf = printing.filled_sheet(played(cricket("1 4 . B w 2b 6  3 C dec | 6 6 6")), A4)
    text = words(pdf)
    assert "1 4 • B wd 2b 6 1 14 1 3 C 2 17 2 Mark off each run 1 2 3" in text
    assert "Fall of wickets 1 5 B L C R 2 17 B L C R 3 B" in text
    for wanted in ("Extras 3 Overs 1.2 Total 17/2 dec", "Total 18/0", "Ben won by 10 wickets", "The worm"):
        assert wanted in text
    assert opened(pdf).metadata.title == "Playing Card Cricket: Asha v Ben"


def test_a_filled_cricket_sheet_has_the_batting_card():
    match = played(cricket("4 1 6 C 2 dec | dec", teams=[["Rohit 🏏", "李", "Virat"], []]))
    text = words(printing.filled_sheet(match, A4))
    assert "1 Rohit not out 5 2 1 0 2 No. 2 caught 6 2 0 1 3 Virat not out 2 1 0 0" in text
    assert "1 11 0.4 No. 2 Rohit & No. 2 11 4 2 unbroken Rohit & Virat 2 1" in text


def test_the_cricket_sheet_says_what_the_cards_mean():
    text = words(blank("card-cricket"))
    for wanted in (
        "bowled B",
        "l.b.w. L",
        "caught C",
        "run out R",
        "house figures",
        "A 1 2 2 3 3 4 4 5 0 6 6 7 0 8 0 9 0 10 0 J 1 Q 1 K 1",
    ):
        assert text.count(wanted) == 1
    assert "Runs and Wkts are running totals" in text


def in_type_of(least, page):
    """The page's text that is at least this many points."""
    found = []
    page.extract_text(visitor_text=lambda text, *more: more[-1] >= least and found.extend(text.split()))
    return " ".join(found)


@pytest.mark.parametrize("job", [A4, LETTER])
@pytest.mark.parametrize("same_suit", [None, [[3] * 13] * 13])
def test_a_runs_table_can_be_read_at_arms_length(job, same_suit):
    assert "9 0 10 0 J 1 Q 1 K 1" in in_type_of(14, opened(blank("card-cricket", job)).pages[0])
    table = {"mixed": [[first % 7] * 13 for first in range(13)], "same_suit": same_suit}
    own = blank("card-cricket", job, runs_table=table)
    large = in_type_of(24, opened(own).pages[1])
    assert ("K 5 5 5" in large, "K 3 3 3" in large) == (True, bool(same_suit))
    assert "house figures" not in words(own)


def test_a_continuation_page_says_whose_innings_it_continues():
    assert "First innings, continued Ben" in words(
        blank("card-cricket", names=("", "Ben"), overs=30, innings=2)
    )


@pytest.mark.parametrize("job", [A4, LETTER, printing.Job("a4", four_up=True)])
def test_none_of_our_own_words_is_cut_short(job):
    grids = {"runs_table": {"mixed": [[5] * 13] * 13, "same_suit": [[3] * 13] * 13}}
    for sheet in (blank("ten-wickets", job), blank("card-cricket", job), blank("card-cricket", job, **grids)):
        assert "…" not in words(sheet)


def test_long_names_leave_every_chart_key_whole_and_legible():
    players, sizes = ["W" * 40, "M" * 40], []
    match = played(cricket("|".join(["4 1 dec"] * 8), {"innings": 4}, players=players))
    page = opened(printing.filled_sheet(match, LETTER)).pages[-1]
    text = page.extract_text(visitor_text=lambda text, *more: text.strip() and sizes.append(more[-1]))
    assert min(sizes) >= 6
    assert " ".join(text.split()).count("fourth innings") == 2


def test_many_named_sheets_are_one_document_drawn_in_steps():
    pairs = [printing.Blank(("Asha", "Ben"), "Round 2"), printing.Blank(("Cy", "Di"), "Round 3")]
    *steps, whole = printing.blank_sheets(GAMES["ten-wickets"], {}, pairs, printing.Job("a4", copies=2))
    assert steps == [b""] * 4
    assert words(whole).count("Name Cy Round 3") == 2


def test_the_longest_match_loses_no_ball_and_keeps_to_the_page():
    innings = "w " * 40 + "5 " * 300
    pdf = printing.filled_sheet(played(cricket("|".join([innings] * 8), {"overs": 50, "innings": 4})), LETTER)
    assert words(pdf).count(" wd") - words(pdf).count("wd wide") == 8 * 40
    assert words(pdf).count("5 5 5 5 5 5") >= 8 * 50
    assert min(y for page in opened(pdf).pages for _, y, _, _ in boxes(page)) > 20


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Дмитрий", "a<b", '<img src="x">', "W" * 40])
def test_names_print_as_typed(name):
    assert name in words(blank("ten-wickets", names=(unicodedata.normalize("NFD", name), "")))


@pytest.mark.parametrize("job", [A4, LETTER])
def test_rules_cards_are_one_page_and_say_whose_figures(job):
    grids = {"mixed": [[5] * 13] * 13, "same_suit": [[3] * 13] * 13}
    for game, rules, wanted in (
        ("ten-wickets", {}, ["house figures", "Ryan Boucher", "share the win"]),
        (
            "card-cricket",
            {},
            ["house figures", "Bowler’s cards", "Batter’s cards", "1 2 3 4 0 6 0 0 0 0 1 1 1"],
        ),
        ("card-cricket", {"runs_table": grids}, ["your own figures", "K 5 5 5", "K 3 3 3", "toss again"]),
    ):
        pdf = printing.rules_card(GAMES[game], rules, job)
        assert len(opened(pdf).pages) == 1
        assert [phrase for phrase in wanted if phrase not in words(pdf)] == []


@pytest.mark.parametrize(
    ("game", "rule", "on", "off"),
    [
        ("ten-wickets", "forced_take_counts", "It counts toward", "It does not count toward"),
        ("card-cricket", "byes_use_ball", "Byes use one of the six", "Byes are bowled again"),
        ("card-cricket", "stop_at_target", "stops when the target", "Every innings is played out"),
    ],
)
def test_a_rules_card_states_the_rule_in_force(game, rule, on, off):
    for value in (True, False):
        text = words(printing.rules_card(GAMES[game], {rule: value}, A4))
        assert (on in text, off in text, "switch" in text, "set-up" in text) == (
            value,
            not value,
            False,
            False,
        )


def test_ten_wickets_card_names_each_action_and_ends_on_our_readings():
    card = printing.rules_card(GAMES["ten-wickets"], {}, A4)
    assert {"1. Get runs", "2. Bid", "3. Take a wicket"} <= set(pieces(opened(card).pages[0]))
    assert "Whoever receives the cards marks their own sheet" in words(card)
    assert words(card).count("Our reading") == 1
    readings = GAMES["ten-wickets"].teaching.rulebook(GAMES["ten-wickets"].rules())[-1]
    assert (readings.title, "forced" in str(readings)) == ("Our readings", False)


def strokes(page):
    """How many numbers are marked off: the lines that rise to the right."""
    found, start = [], []

    def note(operator, args, *_):
        if operator == b"l" and start and args[0] > start[0] and args[1] > start[1] + 5:
            found.append(args)
        start[:] = args if operator == b"m" else []

    page.extract_text(visitor_operand_before=note)
    return len(found)


@pytest.mark.parametrize(
    ("sixes", "marked", "last"), [(0, 4, 200), (33, 2, 400), (66, 200, 400), (70, 24, 600)]
)
def test_the_strip_is_marked_off_and_goes_round_again(sixes, marked, last):
    page = opened(printing.filled_sheet(played(cricket("4 " + "6 " * sixes)), A4)).pages[0]
    assert strokes(page) == marked
    assert " ".join(map(str, range(last - 199, last + 1))) in " ".join(pieces(page))


def test_an_abandoned_match_has_its_score_and_a_tallied_one_says_so():
    abandoned = played(cricket([*balls("1 4 B 6"), {"type": "abandon"}]))
    assert "Overs 0.4 Total 11/1" in words(printing.filled_sheet(abandoned, A4))
    tallied = played(cricket([{"type": "tally", "innings": 1, "runs": 80, "wickets": 10}]))
    assert words(printing.filled_sheet(tallied, A4)).count("From paper") == 1


def test_a_last_innings_has_a_target_and_the_others_a_lead():
    match = played(cricket("6 dec | 4 dec | 1 dec | 1", {"innings": 2}))
    assert re.findall(r"(?:Lead|Target) \S+", words(printing.filled_sheet(match, A4))) == [
        *("Lead +6", "Lead -2", "Lead +3", "Target 4")
    ]
    assert re.findall("Lead|Target", words(blank("card-cricket"))) == ["Target"]


def rendered(pdf, dpi=150):
    """The first page, in grey."""
    command = ["pdftoppm", "-gray", "-r", str(dpi), "-png", "-singlefile"]
    return Image.open(
        io.BytesIO(subprocess.run(command, input=bytes(pdf), capture_output=True, check=True).stdout)
    )


@needs_poppler
@pytest.mark.parametrize("overs", [2, 5, 10, 11, 20])
def test_a_short_match_fills_its_page_with_bigger_boxes(overs):
    sheet = blank("card-cricket", overs=overs)
    sizes = [box[2:] for box in boxes(opened(sheet).pages[0])]
    wide, high = max(set(sizes), key=sizes.count)
    assert wide * high > 42
    page = rendered(sheet, 25.4).convert("L")  # a dot to a millimetre
    bands = (page.crop((10, top, 287, top + 12)) for top in range(10, 190, 4))
    assert all(band.getextrema()[0] < 230 for band in bands)


@needs_poppler
@pytest.mark.parametrize("job", [A4, LETTER, printing.Job("letter", four_up=True)], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_no_ink_is_in_the_margins_and_little_is_used(game, job):
    sheet = printing.blank_sheet(
        GAMES[game], {}, ("W" * 40, "M" * 40), job, ["http://192.168.1.20:8642/tally"]
    )
    page = ImageOps.invert(rendered(sheet, 254).convert("L"))
    left, top, right, bottom = page.getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 99
    assert ImageStat.Stat(page).mean[0] / 255 < 0.11
