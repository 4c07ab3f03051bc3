"""Read a text file however it was saved."""

import codecs
from collections import deque

from companion.errors import Refusal

_PIECE = 2**20


def as_utf8(data: bytes, most: int) -> bytes:
    """From UTF-8, or UTF-16 with or without its mark; failing those, from the Windows encoding."""
    if len(data) > most:
        raise Refusal(f"The file is too big: the limit is {most:,} bytes.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal("This is a workbook or an archive, not text. From a spreadsheet, save it as CSV.")
    encoding = _encoding(data)
    if encoding == "utf-8":
        return data.removeprefix(codecs.BOM_UTF8)
    return data.decode(encoding, errors="replace").encode()


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:  # in pieces, since one emoji would make a whole big file four times its size
        pieces = (data[at : at + _PIECE] for at in range(0, len(data), _PIECE))
        deque(codecs.iterdecode(pieces, "utf-8"), maxlen=0)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
