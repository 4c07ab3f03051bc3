"""`python3 -m tests` sets itself up and runs every test. Arguments go to pytest."""

import sys

from companion.host.first_run import ROOT, set_up

set_up("requirements-dev.txt", ["-m", "tests"])

import pytest  # noqa: E402

sys.exit(pytest.main(sys.argv[1:] or [str(ROOT / "tests"), "-q", "-n", "2"]))
