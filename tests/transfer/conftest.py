from contextlib import closing

import pytest

from tests.books import Book


@pytest.fixture
def laptop(tmp_path):
    with closing((book := Book(tmp_path / "laptop")).store):
        yield book


@pytest.fixture
def pocket(tmp_path):
    with closing((book := Book(tmp_path / "pocket")).store):
        yield book
