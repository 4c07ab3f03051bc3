"""Files that get offered as a match file and are not one: what each is, and what to do instead."""

import codecs
import re

from companion.errors import Refusal
from companion.store import files

_EXPORT = "Import the .json file that Export gives, on Your data or on a match’s scorecard."
_KINDS = {
    re.escape(files.HEADER): (
        "This is a backup or a database, not a match file.",
        "To go back to it, use Backups on Your data at the serving machine, or the restore command.",
    ),
    rb"%PDF-": ("This is a PDF, not a match file.", "A game that was scored on paper goes in as a tally."),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp": (
        "This is a picture or a video, not a match file.",
        "A game that was scored on paper goes in as a tally.",
    ),
    rb"PK\x03\x04|\x1f\x8b|\xd0\xcf\x11\xe0|7z\xbc\xaf": (
        "This is an archive or a workbook, not a match file.",
        "If it has a match file in it, unpack that and import it.",
    ),
    rb"\s*<": ("This is a web page, not a match file.", _EXPORT),
    rb"\"?Date\W+Game\W+Player 1\W": (
        "This is the results CSV, which is for spreadsheets and has none of the play.",
        _EXPORT,
    ),
    rb"(?i)[^{\[]*\b2[,;\t]3[,;\t]4[,;\t]5[,;\t]6[,;\t]7[,;\t]8[,;\t]9[,;\t]10[,;\t]J": (
        "This is a runs table, not a match file.",
        "Upload it under House rules.",
    ),
    rb"[\w\"][^\n\0,;]*([,;])[^\n]*\1[^\n]*\n[^\n]*\1": (
        "This is a CSV, which is for spreadsheets and cannot be imported.",
        _EXPORT,
    ),
}


def _start(data: bytes) -> bytes:
    return data[:1000].removeprefix(codecs.BOM_UTF8)


def refuse_known_kinds(data: bytes) -> None:
    if not data:
        raise Refusal("This file is empty.", _EXPORT)
    for pattern, (kind, way_out) in _KINDS.items():
        if re.match(pattern, _start(data), re.DOTALL):
            raise Refusal(kind, way_out)


def not_json(data: bytes, error: Exception) -> Refusal:
    if _start(data).lstrip().startswith((b"{", b"[")):
        cause = f"This is not a match file: it is not whole JSON ({error})."
        return Refusal(cause, "If it was cut short on its way here, export it and send it again.")
    return Refusal("This is not a match file, which is JSON text.", _EXPORT)
