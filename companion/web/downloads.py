"""Replies that are files."""

import re
import unicodedata
from collections.abc import Iterable

from flask import current_app
from werkzeug import Response

from companion.matches.agreement import Setup

_TYPES = {"pdf": "application/pdf", "csv": "text/csv", "json": "application/json"}


def download(data: bytes | Iterable[bytes], name: str, kind: str) -> Response:
    """Reply with a file named by `name`'s plain letters and digits. A PDF opens in the browser, to print."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    filename = "-".join(re.findall(r"[a-z0-9]+", plain))
    if kind == "pdf" and not isinstance(data, bytes) and not current_app.config["POCKET"]:
        data = b"".join(data)  # only the pocket edition, with no threads, needs it drawn in steps
    response = Response(data, mimetype=_TYPES[kind])
    response.headers.set(
        "Content-Disposition", "inline" if kind == "pdf" else "attachment", filename=f"{filename}.{kind}"
    )
    return response


def name_of(setup: Setup) -> str:
    return f"{setup.game} {' v '.join(setup.players)} {setup.started:%Y-%m-%d}"
