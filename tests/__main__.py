"""`python3 -m tests` sets itself up and runs every test.

`quick` runs only a few of the browser tests, and downloads no browser. Any other arguments go to pytest.
"""

import sys

from companion.host.first_run import ROOT, set_up

set_up("requirements-dev.txt", ["-m", "tests"])

import pytest  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402

from tests.browser import chromium  # noqa: E402

TESTS = ROOT / "tests"
EVERY_TEST = [str(TESTS), "-q", "-n", "3"]  # a browser test spends much of its time waiting
QUICK_IN_A_BROWSER = ("test_cricket.py",)


def quick():
    with sync_playwright() as playwright:
        kept = QUICK_IN_A_BROWSER if chromium.installed(playwright) else ()
    slow = [TESTS / "pocket", *(path for path in TESTS.glob("browser/test_*.py") if path.name not in kept)]
    return [*EVERY_TEST, *(f"--ignore={path}" for path in slow)]


sys.exit(pytest.main(quick() if sys.argv[1:] == ["quick"] else sys.argv[1:] or EVERY_TEST))
