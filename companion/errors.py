"""The two ways in which something is not done: the players' input, or the machine."""

from typing import NamedTuple


class Refusal(Exception):
    """Why something cannot be done, in words that a player can act on."""

    def __init__(self, cause: str, way_out: str = "") -> None:
        super().__init__(f"{cause} {way_out}" if way_out else cause)
        self.cause, self.way_out = cause, way_out  # a correction offers ways out of its own


class Option(NamedTuple):
    words: str
    detail: str
    fields: dict[str, str]  # to send the tap again with


class Choice(Refusal):
    """A tap that can be saved once the players have said which of these happened."""

    def __init__(self, cause: str, options: list[Option]) -> None:
        super().__init__(cause)
        self.options = options


class Unavailable(Exception):
    """A fault of the machine. Nothing was changed, and the same thing may work once it is put right."""
