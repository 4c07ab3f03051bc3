"""Two record books that pass files to each other."""

import json

from companion.matches.log import Edit
from companion.store import Store
from companion.store.matches import Sender
from companion.transfer import export_import
from companion.transfer.set_aside import SetAside
from tests.cast import file_of
from tests.conftest import app_of


class Book:
    def __init__(self, folder):
        self.store = Store(folder)
        self.phone = app_of(self.store).test_client()

    def export(self, as_released=False):
        """Earlier releases wrote no ancestry, and nothing between books."""
        data = b"".join(export_import.export(self.store))
        if not as_released:
            return data
        file = {key: value for key, value in json.loads(data).items() if key != "between_books"}
        for match in file["matches"]:
            match.pop("ancestry", None)
        return json.dumps(file).encode()

    def take(self, *given):
        """Import another book, a file, or some matches. Gives the report."""
        first = given[0]
        data = (
            first.export()
            if isinstance(first, Book)
            else first
            if isinstance(first, bytes)
            else file_of(*given)
        )
        return export_import.import_file(self.store, data)

    def matches(self):
        return {match["id"]: match for match in json.loads(self.export())["matches"]}

    def totals(self):
        return {each: self.store.matches.get(each).score["totals"] for each in self.store.matches.ids()}

    def set_aside(self, match_id):
        return SetAside(self.store).of(self.store.matches.get(match_id))


def set_up(book, path, change):
    match_id = path.removeprefix("/m/")
    book.store.matches.change(match_id, lambda now: Edit(0, setup=change(now.setup)), Sender())


def told(report):
    """The ids of the matches that a report names, under what the import did to them."""
    return {event: [match.id for match in matches] for event, matches in report.matches.items()}
