"""Read a text file however it was saved."""

import math

from companion.errors import Refusal

# Latin-1 is for the five bytes that Windows leaves undefined, so that every file has a reading.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(f"The file is too big: the limit is {most:,} bytes.")


def as_utf8(data: bytes, most: int, sample: int = 4096) -> bytes:
    """Convert a file to UTF-8, from the likeliest encoding for its first `sample` bytes that fits it all."""
    from charset_normalizer import from_bytes  # here, so that starting up does not wait for it

    check_size(len(data), most)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal("This is a workbook or an archive, not text. From a spreadsheet, save it as CSV.")
    readings = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=sample,
        threshold=math.inf,  # our files are not prose, so none is too messy
        preemptive_behaviour=False,
    )
    return str(readings.best()).encode()
