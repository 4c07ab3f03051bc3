"""Read a text file however it was saved."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with or without its mark; failing those, the Windows encoding."""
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
