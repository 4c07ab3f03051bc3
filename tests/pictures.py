"""`python3 -m tests.pictures` redraws the manual's pictures and the Print page's. It needs pdftoppm."""

import io
import subprocess
import tempfile
from pathlib import Path

from companion.host.first_run import ROOT, set_up

set_up("requirements-dev.txt", ["-m", "tests.pictures"])

from PIL import Image  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402

from companion.games import GAMES  # noqa: E402
from companion.sharing import printing  # noqa: E402
from tests.browser import chromium, tour  # noqa: E402
from tests.browser.phone import Phone  # noqa: E402
from tests.serving import Server  # noqa: E402

A4 = printing.Job("a4")
SCREENS = ("cricket", "cards", "auction", "numbers")
GUIDE = {
    "starting": ("home", "new-cricket"),
    "ten-wickets": ("wickets", "numbers", "auction", "drawing"),
    "cricket": ("cricket", "cards"),
    "result": ("result", "sum", "share"),
    "correcting": ("entry-cricket", "correction"),
    "series": ("contest", "league"),
    "records": ("players", "player"),
}


def first_page(pdf, height):
    png = subprocess.run(
        ["pdftoppm", "-r", "200", "-png", "-singlefile"], input=pdf, capture_output=True, check=True
    )
    page = Image.open(io.BytesIO(png.stdout)).convert("RGB")
    return page.resize((page.width * height // page.height, height), Image.LANCZOS)


def side_by_side(shots):
    strip = Image.new("RGB", (560 * len(shots) + 20, 1000), "#55605a")
    for place, shot in enumerate(shots):
        strip.paste(Image.open(io.BytesIO(shot)), (20 + 560 * place, 20))
    return strip


with (
    tempfile.TemporaryDirectory() as folder,
    Server(Path(folder, "data")) as server,
    sync_playwright() as playwright,
):
    tour.stock(server)
    for game in GAMES:
        sheet = printing.blank_sheet(GAMES[game], {}, ("", ""), A4, ["https://example.org/tally/" + game])
        for name, pdf in ((game, sheet), (f"{game}-rules", printing.rules_card(GAMES[game], {}, A4))):
            first_page(bytes(pdf), 340).quantize(64, Image.Quantize.FASTOCTREE).save(
                ROOT / f"static/sheets/{name}.png"
            )
    first_page(server.ask("/m/chase.pdf").body, 800).quantize(64, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs/sheet.png"
    )

    phone = Phone(chromium.launch(playwright), server, device_scale_factor=1.5)
    shots = {name: phone.page.screenshot() for name in tour.scoring_screens(phone)}
    side_by_side([shots[name] for name in SCREENS]).save(ROOT / "docs/screens.png", optimize=True)

    shots |= {name: phone.page.screenshot() for name in tour.other_screens(phone)}
    phone = Phone(phone.context.browser, server, device_scale_factor=1.5)
    phone.go("/m/chase/entries/8").tap("C Caught")
    phone.shows("Save the correction")
    shots["correction"] = phone.page.screenshot()
    for picture, names in GUIDE.items():
        small = side_by_side([shots[name] for name in names]).reduce(2)
        small.quantize(128, Image.Quantize.FASTOCTREE).save(
            ROOT / f"docs/pictures/{picture}.png", optimize=True
        )
