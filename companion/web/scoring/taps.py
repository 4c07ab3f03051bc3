"""What a phone sends with a tap, besides its entry."""

from typing import Annotated

from msgspec import Meta, Struct

LONGEST_KEY = 200
Count = Annotated[int, Meta(ge=0, le=999_999_999)]


class Tap(Struct):
    key: Annotated[str, Meta(max_length=LONGEST_KEY, description=f"at most {LONGEST_KEY} characters")] = ""
    seen: Count | None = None  # the revision on show
    noticed: Count | None = None  # the revision that its player has had time to take in
    gap: Count = 0  # milliseconds since the latest news reached the phone
    waiting: str = ""  # all of its taps, once this one is held
    placed: str = ""  # the idempotency key of a correction that may have taken this tap in
    dialog: str = ""
    prompt: str = ""  # what that panel was asking
