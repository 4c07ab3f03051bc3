"""`python3 -m tests.bench [PART ...]` measures the app against its targets, on 127.0.0.1 alone."""

import sys
import tempfile
from pathlib import Path

from companion.host.first_run import set_up

set_up("requirements-dev.txt", ["-m", "tests.bench"])

from tests.bench import book, competitions, in_browser, load, pencil, pocket, speed  # noqa: E402

PARTS = {
    "taps": speed.taps,
    "pencil": pencil.whole_games,
    "browser": in_browser.phones,
    "load": load.club_night,
    "start": speed.start,
    "lists": book.lists,
    "book": book.book,
    "league": competitions.league_page,
    "growth": competitions.growth,
    "pocket": pocket.phone,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No part called {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
missed = 0
print("| What | Target | Measured | Detail |\n| --- | --- | --- | --- |")
for part in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for what, most, figure, detail in PARTS[part](Path(folder)):
            missed += figure > most
            shown = f"{figure:,}" if isinstance(figure, int) else f"{figure:.2f}"
            print(f"| {what} | {most:,} | {shown}{' MISSED' * (figure > most)} | {detail} |", flush=True)
sys.exit(bool(missed))
