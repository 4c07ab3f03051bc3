"""Where a match stands in its contest."""

from typing import Annotated

from msgspec import Meta, Struct

from companion import limits

Id = Annotated[
    str,
    Meta(
        pattern=r"^[A-Za-z0-9_-]+\Z",
        max_length=limits.ID_LENGTH,
        description=f"up to {limits.ID_LENGTH} letters, digits, - and _",
    ),
]


class ContestPlace(Struct, frozen=True):
    id: Id
    matches: Annotated[int, Meta(ge=2, le=limits.MATCHES_IN_CONTEST)]
    number: Annotated[int, Meta(ge=1, le=limits.MATCHES_IN_FILE)] = 1  # counting abandoned ones too
    # Sides go by seat and not by name, so that correcting a name cannot split a player in two.
    swapped: bool = False
