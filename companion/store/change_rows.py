"""Who made a match's latest changes."""

from typing import NamedTuple

from msgspec import json

from companion.matches.log import Change
from companion.store.database import Database

_read_change = json.Decoder(Change).decode


class ChangeRow(NamedTuple):
    revision: int
    device: str | None
    idempotency_key: str | None
    at: float
    written: str  # empty for the start

    @property
    def change(self) -> Change:
        change: Change = _read_change(self.written)
        return change

    def is_from(self, device: str | None) -> bool:
        """Tell whether `device` made this change. A request with no cookie (None) never matches."""
        return device is not None and self.device == device


def between(database: Database, match_id: str, first: int, last: int) -> list[ChangeRow]:
    rows = database.query(
        "select revision, device, key as idempotency_key, at, "
        "case when revision then change else '' end as written from changes "
        "where match = ? and revision between ? and ? order by revision",
        *(match_id, first, last),
    )
    return [ChangeRow(**row) for row in rows]
