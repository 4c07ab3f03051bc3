"""Keep the odds for the rules in play. Nobody waits for them, and their queue and memory are bounded."""

import threading
import time
from collections.abc import Hashable

from companion import background
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.odds import Odds

MOST_QUEUED = 32
MOST_BYTES = 48_000_000  # no work starts above this; a runs table takes 1 to 4 MB
IN_USE_SECONDS = 15  # odds asked for so lately are never dropped, or a crowd would work them out for ever
SOONEST, LATEST = 0.4, 5  # seconds after which a board asks again


class Bookmaker:
    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Odds, float]] = {}  # with when each was last asked for
        self._queue: list[Rules] = []  # the first is being worked out
        self._lock = threading.Lock()

    def odds(self, rules: Rules) -> Odds | None:
        """None until they are worked out, which this begins if there is room."""
        kind = Odds.kind_of_ball(rules)
        with self._lock:
            if kind in self._known:
                odds, _ = self._known[kind]
                self._known[kind] = odds, time.monotonic()
                if odds.covers(rules):
                    return odds
            if rules not in self._queue and len(self._queue) < MOST_QUEUED and self._make_room():
                self._queue.append(rules)
                if len(self._queue) == 1:
                    background.start_steps(self._work())
        return None

    def seconds_until(self, rules: Rules) -> float:
        """When it will be worth asking again."""
        with self._lock:
            ahead = self._queue.index(rules) if rules in self._queue else MOST_QUEUED
        return min(SOONEST + ahead, LATEST)

    @property
    def bytes_held(self) -> int:
        return sum(odds.bytes_held for odds, _ in self._known.values())

    def _make_room(self) -> bool:
        while self.bytes_held >= MOST_BYTES:
            kind, (_, asked) = min(self._known.items(), key=lambda known: known[1][1])
            if asked > time.monotonic() - IN_USE_SECONDS:
                return False
            del self._known[kind]
        return True

    def _work(self) -> background.Steps[None]:
        """One set at a time, so that a tap never has more than one rival."""
        while True:
            rules = self._queue[0]
            if odds := self._place_for(rules):
                yield from odds.work_out(rules)
            with self._lock:
                self._queue.pop(0)
                if not self._queue:
                    return

    def _place_for(self, rules: Rules) -> Odds | None:
        kind = Odds.kind_of_ball(rules)
        with self._lock:
            if not self._make_room():
                return None
            if kind not in self._known:
                self._known[kind] = Odds(rules), time.monotonic()
            return self._known[kind][0]
