"""What can befall a data folder."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent.parent / "fixtures"
PAGE = 4096
needs_limits = pytest.mark.skipif(os.name == "nt", reason="needs resource limits")


def version_1(parent):
    """A data folder as version 1 left it."""
    (parent / "old").mkdir()
    shutil.copy(FIXTURES / "version-1.db", parent / "old/companion.db")
    return parent / "old"


def limited(name, most):
    """For `preexec_fn`: a limit that the program cannot raise."""
    import resource

    return lambda: resource.setrlimit(getattr(resource, name), (most, most))


def disk_with_room_for(size):
    return limited("RLIMIT_FSIZE", size)


def overwrite(folder, place_in, data):
    """In the file itself, as a failing disk would."""
    with closing(sqlite3.connect(folder / "companion.db")) as db:
        db.execute("pragma wal_checkpoint(truncate)")
    with (folder / "companion.db").open("r+b") as file:
        file.seek(place_in(file.read()))
        file.write(data)


def spoil_page_of(folder, text):
    overwrite(folder, lambda whole: whole.index(text) // PAGE * PAGE, b"\xff" * PAGE)


def garble(folder, text):
    """SQLite's own check passes this."""
    overwrite(folder, lambda whole: whole.index(text), b"{" * len(text))


def ruin_header(folder):
    overwrite(folder, lambda whole: 0, b"ruined " * 99)


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("insert into _sqlite_migrations (migration_set, name) values ('companion', 'later')")
