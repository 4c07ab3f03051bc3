"""Read a text file however it was saved."""

import codecs
import mmap
import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from companion.errors import Refusal

Contents = bytes | memoryview
_PIECE = 2**20


def contents(file: IO[bytes], most: int) -> Contents:
    """A big file stays on the disk, mapped into memory."""
    start = file.read(_PIECE)
    if len(start) < _PIECE:
        return start
    if file.seekable() and (size := file.seek(0, os.SEEK_END)):
        check_size(size, most)
        with suppress(OSError):
            return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        file.seek(_PIECE)
    whole = bytearray(start)
    while piece := file.read(_PIECE):
        whole += piece
        check_size(len(whole), most)
    return memoryview(whole)


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(f"The file is too big: the limit is {most:,} bytes.")


def pieces(data: Contents) -> Iterator[bytes]:
    return (bytes(data[at : at + _PIECE]) for at in range(0, len(data), _PIECE))


def as_utf8(data: Contents, most: int) -> bytes:
    return bytes(in_utf8(data, most))


def in_utf8(data: Contents, most: int) -> Contents:
    """From UTF-8, which is not copied, or UTF-16 with or without its mark; failing those, from Windows'."""
    check_size(len(data), most)
    start = bytes(data[:200])
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal("This is a workbook or an archive, not text. From a spreadsheet, save it as CSV.")
    encoding = _utf16(start) or ("utf-8" if _is_utf8(data) else "cp1252")
    if encoding == "utf-8":
        return memoryview(data)[len(codecs.BOM_UTF8) :] if start.startswith(codecs.BOM_UTF8) else data
    return b"".join(piece.encode() for piece in codecs.iterdecode(pieces(data), encoding, errors="replace"))


def _utf16(start: bytes) -> str | None:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def _is_utf8(data: Contents) -> bool:
    try:  # in pieces, since one emoji would make a whole big file four times its size
        deque(codecs.iterdecode(pieces(data), "utf-8"), maxlen=0)
    except UnicodeDecodeError:
        return False
    return True
