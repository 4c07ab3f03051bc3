"""Names in every script that we print."""

import json
import subprocess
import sys

import pytest
import uharfbuzz
from reportlab.pdfbase import pdfmetrics

from companion.sharing import printing
from printables import lettering
from printables.names import FONTS, PLAIN, drawable, printable_name, printable_pair
from tests.cast import SHORT_GAME, played, ten_wickets
from tests.sharing.font_coverage import coverage
from tests.sharing.test_printing import A4, blank, opened, words

NAMES = {
    "SansDevanagari": "विराट",
    "SansBengali": "মুশফিকুর",
    "SansGurmukhi": "ਹਰਮਨਪ੍ਰੀਤ",
    "SansGujarati": "રવીન્દ્ર",
    "SansOriya": "ଦେବାଶିଷ",
    "SansTamil": "முத்தையா",
    "SansTelugu": "లక్ష్మణ్",
    "SansKannada": "ಕುಂಬ್ಳೆ",
    "SansMalayalam": "ശ്രീശാന്ത്",
    "SansSinhala": "ප්\u200dරභාත්",
    "SansOlChiki": "ᱥᱚᱨᱮᱱ",
    "SansMeeteiMayek": "ꯃꯤꯇꯩ",
    "SansChakma": "𑄌𑄋𑄴𑄟",
    "SansSylotiNagri": "ꠍꠤꠟꠐꠤ",
    "NaskhArabic": "شاہین",
}


@pytest.mark.parametrize(("script", "name"), NAMES.items(), ids=NAMES)
def test_a_name_is_drawn_with_the_glyphs_that_its_font_asks_for(script, name):
    ((font, text),) = lettering.runs(printable_name(name), PLAIN, 10)
    assert font == f"Noto{script}-Regular"
    wanted = uharfbuzz.Buffer()
    wanted.add_str(name)
    wanted.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face((FONTS / f"{font}.ttf").read_bytes())), wanted)
    glyph_of = pdfmetrics.getFont(font).face.charToGlyph
    assert [glyph_of[ord(letter)] for letter in text] == [glyph.codepoint for glyph in wanted.glyph_infos]

    (page,) = opened(blank("ten-wickets", names=(name, ""))).pages
    assert any(f"Noto{script}" in each["/BaseFont"] for each in page["/Resources"]["/Font"].values())
    assert name.encode("utf-16-be").hex().encode() in page.get_contents().get_data()


def test_the_list_of_letters_is_true_of_the_fonts():
    assert list(json.loads((FONTS / "coverage.json").read_text()).items()) == list(coverage().items())


def test_only_the_fonts_that_a_name_needs_are_opened():
    program = """if True:
        import sys
        sys.addaudithook(lambda event, args: event == "open" and ".ttf" in str(args[0]) and print(args[0]))
        from printables.names import printable_name
        name = printable_name("\\u0bae\\u0ba3\\u0bbf")
        assert "reportlab" not in sys.modules
        from printables.page import Pages
        Pages("", "a4").text(0, 0, name, 10)
    """
    paths = subprocess.check_output([sys.executable, "-c", program], cwd=FONTS.parents[1], text=True)
    fonts = ("DejaVuSans", "DejaVuSans-Bold", "BarlowCondensed-SemiBold", "NotoSansTamil-Regular")
    assert set(paths.splitlines()) == {str(FONTS / f"{font}.ttf") for font in fonts}


@pytest.mark.parametrize(("name", "figure"), [("محمد 12", "12"), ("محمد 1.5", "1.5"), ("محمد ۱۲", "۱۲")])
def test_digits_in_a_name_from_the_right_keep_their_order(name, figure):
    assert lettering.runs(printable_name(name), PLAIN, 10)[0][1] == figure


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("Sam 🏏", "Sam"),
        ("Sam🏏Lee", "Sam Lee"),
        ("👩🏽\u200d🦱 Jo", "Jo"),
        ("李 Ming", "Ming"),
        ("Ann ♥\ufe0f", "Ann ♥"),
        ("李明", ""),
        ("(李)", ""),
        ("\u200b", ""),
    ],
)
def test_only_what_cannot_be_drawn_is_dropped(name, left):
    assert drawable(name) == left


def test_names_that_differ_only_by_what_is_dropped_are_numbered():
    assert [name[-3:] for name in printable_pair("Sam 🏏", "sam 🦘")] == ["(1)", "(2)"]


@pytest.mark.parametrize(("name", "printed"), [("李明", "Player 2"), ("Sam 🏏", "Sam")])
def test_a_name_is_the_same_in_every_sentence(name, printed):
    text = words(printing.filled_sheet(played(ten_wickets(SHORT_GAME, players=["Asha", name])), A4))
    assert f"Name {printed} 35" in text
    assert f"{printed} won by 42 runs" in text
