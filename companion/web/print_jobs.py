"""What every page that prints needs: the paper, the copies, and which names will not come out."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from companion import limits
from companion.errors import Refusal, Unavailable
from companion.games.words import quoted
from companion.web.request import form, number, store
from printables.names import drawable

if TYPE_CHECKING:
    from companion.exchange.printing import Job


def last_paper() -> str:
    return str(store().settings.get("paper", "a4"))


def job() -> "Job":
    """As the request asks. The paper is remembered for next time."""
    from companion.exchange.printing import Job

    last = last_paper()
    paper = form().get("paper", last).lower()
    if paper not in ("a4", "letter"):
        raise Refusal(f"The paper must be a4 or letter, not {quoted(paper)}.")
    asked = Job(paper, number("copies", limits.COPIES, default=1, least=1), form().get("four_up") == "true")
    if paper != last:
        with suppress(Unavailable):  # a full disk need not stop a print
            store().settings.put("paper", paper)
    return asked


def unprintable(names: Iterable[str]) -> list[str]:
    return [name for name in names if name and not drawable(name.strip())]
