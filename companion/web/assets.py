"""Send few bytes: compress replies, and let browsers keep static files until they change."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, abort, render_template, request
from werkzeug import Response

# Listed here because Windows may map .js to text/plain, which browsers refuse to run.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_ALREADY_SMALL = ("image/png", "font/woff2", "application/pdf")


def install(app: Flask, folder: Path) -> None:
    found = (path for path in sorted(folder.rglob("*")) if path.suffix in TYPES)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    # Each request costs a kilobyte of headers, so these reach the phone as one.
    files["vendor.js"] = files["vendor/htmx.min.js"] + b";\n" + files["vendor/idiomorph.min.js"]
    for sheet in ("shared", "pages"):
        files[f"{sheet}.css"] = b"".join(
            data for name, data in files.items() if name.startswith(f"css/{sheet}/")
        )
    edition = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]

    @app.url_defaults
    def current_edition(endpoint: str, values: dict[str, object]) -> None:
        if endpoint == "asset":
            values.setdefault("asked", edition)

    @app.get("/app.webmanifest")
    def manifest() -> Response:
        return Response(render_template("app.webmanifest"), mimetype="application/manifest+json")

    @cache
    def compressed(name: str) -> bytes:
        return gzip.compress(files[name])

    @app.get("/static/<asked>/<path:name>")
    def asset(asked: str, name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=TYPES[Path(name).suffix])
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if asked == edition else "no-cache"
        if _may_compress(response):
            response.data, response.content_encoding = compressed(name), "gzip"
        return response

    @app.after_request
    def compress(response: Response) -> Response:
        is_asset = request.endpoint == "asset"
        response.headers.add("Vary", "Accept-Encoding" if is_asset else "Accept-Encoding, HX-Request")
        if not (is_asset or response.is_streamed) and _may_compress(response) and (data := response.data):
            response.data, response.content_encoding = gzip.compress(data, compresslevel=6), "gzip"
        return response


def _may_compress(response: Response) -> bool:
    return request.accept_encodings["gzip"] > 0 and response.mimetype not in _ALREADY_SMALL
