"""What the service worker calls: the app, asked one request at a time with no server."""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import request
from jinja2 import ModuleLoader
from werkzeug import Response
from werkzeug.test import Client

from companion import background
from companion.errors import Unavailable
from companion.store.matches import Broken, Missing
from companion.transfer.old_jobs import open_book
from companion.web import create_app

COMPILED_TEMPLATES = Path(__file__).parent.parent / "compiled"
SLICE = 0.015  # seconds of long work, after which a tap may go first

Headers = list[tuple[str, str]]


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes | Callable[[], background.Job]  # calling a long one starts the job that makes it


class Bridge:
    def __init__(self, root: str, folder: str, last_match: str = "") -> None:
        self._root = root
        self._store = open_book(Path(folder), pocket=True)
        self.app = create_app(self._store, pocket=True)
        if COMPILED_TEMPLATES.is_dir():
            self.app.jinja_env.loader = ModuleLoader(COMPILED_TEMPLATES)
        self.app.extensions["live"].close()  # nothing can wait in here, so the worker holds a live request
        self.app.before_request(_refuse_if_told)
        self.app.after_request(self._note_the_match)
        # A worker cannot set cookies, so this client keeps them. The phone is one device, across restarts.
        self._browser = Client(self.app)
        self._browser.set_cookie("device", "pocket", domain=urlsplit(root).hostname or "")
        self.last_match = last_match

    def ask(self, method: str, path: str, headers: Headers, body: bytes, trouble: str = "") -> Answer:
        """Send the app a request for `path` (below the root, with its query). `trouble` makes it refuse."""
        path, _, query = path.partition("?")
        reply = self._browser.open(
            f"/{path.lstrip('/')}",
            self._root,
            query,
            method=method,
            headers=[(name, value) for name, value in headers if name.lower() != "accept-encoding"],
            data=bytes(body),
            environ_overrides={"pocket.trouble": trouble},
        )
        whole = "Content-Length" in reply.headers or reply.status_code == 204
        later = partial(background.start, lambda: _gathered(reply.iter_encoded()))
        return Answer(reply.status_code, list(reply.headers), reply.get_data() if whole else later)

    def opening_page(self) -> tuple[str, str, Answer]:
        """Return the match id, path and page to show as Python next starts: the match in play, or home."""
        match_id = self.last_match if self._is_playing(self.last_match) else ""
        path = f"m/{match_id}" if match_id else ""
        # Not through our own client, or it would use up a message that is meant for the next page.
        reply = Client(self.app).get(f"/{path}", self._root, headers={"Cookie": "device=pocket"})
        return match_id, path, Answer(reply.status_code, list(reply.headers), reply.get_data())

    def work(self) -> bool:
        """Do one slice of the background work, and return True if some remains."""
        return background.work_for(SLICE)

    def close(self) -> None:
        self._store.close()

    def _note_the_match(self, response: Response) -> Response:
        is_scoring = request.endpoint == "scoring.board" or (request.blueprint, request.method) == (
            "scoring",
            "POST",
        )
        if is_scoring and request.view_args and self._is_playing(request.view_args["match_id"]):
            self.last_match = request.view_args["match_id"]
        return response

    def _is_playing(self, match_id: str) -> bool:
        """Tell whether a match is in play on this phone, and has not been handed over to another."""
        with suppress(Missing, Broken):
            is_here = match_id not in self._store.export_tracker.handed_over()
            return is_here and self._store.matches.get(match_id).status == "playing"
        return False


def _refuse_if_told() -> None:
    if trouble := request.environ.get("pocket.trouble"):
        raise Unavailable(trouble)


def _gathered(chunks: Iterable[bytes]) -> Generator[None, None, bytes]:
    whole = BytesIO()
    for chunk in chunks:
        whole.write(chunk)
        yield
    return whole.getvalue()
