"""Read a text file however it was saved."""

import codecs

from companion.games.game import Refusal


def decode(data: bytes, most: int) -> str:
    """UTF-8, or UTF-16 with or without its mark; failing those, the Windows encoding."""
    if len(data) > most:
        raise Refusal(f"The file is too big: the limit is {most:,} bytes.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal("This is a workbook or an archive, not text. From a spreadsheet, save it as CSV.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return data.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace"
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
