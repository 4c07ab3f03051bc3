"""`python3 -m tests` sets itself up and runs every test.

`quick` leaves out the browsers. Any other arguments go to pytest.
"""

import sys

from companion.host.first_run import ROOT, set_up

set_up("requirements-dev.txt", ["-m", "tests"])

import pytest  # noqa: E402

EVERY_TEST = [str(ROOT / "tests"), "-q", "-n", "2"]
QUICK = [*EVERY_TEST, *(f"--ignore={ROOT / 'tests' / folder}" for folder in ("browser", "pocket"))]

sys.exit(pytest.main(QUICK if sys.argv[1:] == ["quick"] else sys.argv[1:] or EVERY_TEST))
