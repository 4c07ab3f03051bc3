"""How a game reads its keys, and keeps later play through a correction."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from companion.games.values import EntryT, Plain, StateT


@dataclass(frozen=True)
class Forms(Generic[StateT, EntryT]):
    # Turns what a keypad sends, such as "20+6", into an entry's own fields.
    from_keys: Callable[[StateT, Plain], Plain] = lambda state, fields: fields
    # After a correction, an entry that would let a refused one follow, if there is one.
    bridge: Callable[[StateT, EntryT], Plain | None] = lambda state, entry: None
