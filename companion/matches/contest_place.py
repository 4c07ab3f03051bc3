"""Where a match stands in its contest."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from companion import limits
from companion.matches.names import read_name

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
    swapped: bool = False  # tells the sides apart where a corrected name cannot
    name: Annotated[str, Meta(max_length=4 * limits.NAME_LENGTH)] | UnsetType = UNSET


def first_place(contest_id: str, matches: int, name: str = "") -> ContestPlace | None:
    """One match is no contest."""
    return renamed(ContestPlace(contest_id, matches), name) if matches > 1 else None


def renamed(place: ContestPlace, name: str) -> ContestPlace:
    return replace(place, name=read_name(name) or UNSET)
