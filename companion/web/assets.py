"""Send few bytes: compress replies, and let browsers keep static files until they change."""

import gzip
import hashlib
import re
import zlib
from functools import cache
from pathlib import Path

from flask import Flask, abort, request
from werkzeug import Response

# Listed here because Windows may map .js to text/plain, which browsers refuse to run.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_COMMENTS_AND_INDENTS = re.compile(rb"(?m)^ *(// .*\n|/\*.*\*/\r?\n)?")
_SPACE_IN_STYLES = re.compile(rb"(?<=[:;,{}])\s+|;?\s+(?=})| (?={)")
_ALREADY_SMALL = ("image/png", "font/woff2", "application/pdf")


def install(app: Flask, folder: Path) -> None:
    found = (path for path in sorted(folder.rglob("*")) if path.suffix in TYPES)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    for name in files:
        if name.startswith(("css/", "js/")):
            files[name] = _COMMENTS_AND_INDENTS.sub(b"", files[name])
    # Each request costs a kilobyte of headers, so these reach the phone as one.
    files["vendor.js"] = files["vendor/htmx.min.js"] + b";\n" + files["vendor/idiomorph.min.js"]
    styles = b"".join(data for name, data in files.items() if name.startswith("css/"))
    files["style.css"] = _SPACE_IN_STYLES.sub(b"", styles)
    edition = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    app.jinja_env.globals["static"] = f"/static/{edition}"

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
            level = 1 if request.method == "POST" else 9  # a tap wants speed, and a page few bytes
            # A small window and table: for a board, setting up the usual ones costs more than using them.
            packer = zlib.compressobj(level, wbits=16 + 14, memLevel=5)
            response.data = packer.compress(data) + packer.flush()
            response.headers.add("Content-Encoding", "gzip")
        return response


def _may_compress(response: Response) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "") and response.mimetype not in _ALREADY_SMALL
