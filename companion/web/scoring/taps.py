"""What a phone or a program sends with a tap, besides its entry."""

from typing import Annotated

from msgspec import Meta, Struct

LONGEST_KEY = 200
Revision = Annotated[int, Meta(ge=0, le=999_999_999)]


class TapForm(Struct):
    key: Annotated[str, Meta(max_length=LONGEST_KEY, description=f"at most {LONGEST_KEY} characters")] = ""
    seen: Revision | None = None  # from a program: any change since then holds the tap
    noticed: Revision | None = None  # from a phone: only the same kind of act since then holds it
    adrift: bool = False  # this and the next two are as in actions/taps.py
    taker: str = ""
    queued: bool = False
    waiting: str = ""  # all of a phone's taps, once this one is held
