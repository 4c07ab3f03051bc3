"""Cricket Companion. All of this package is internal; docs/interfaces.md lists what is public."""

import sys

# Every way in passes here first, so this file keeps to syntax that any Python can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Cricket Companion needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from python.org or your system's packages."
    )
