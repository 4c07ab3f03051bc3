"""Wait for a condition, however loaded the machine is."""

import time


def eventually(ask, seconds=60):
    """The first answer that is true."""
    until = time.monotonic() + seconds
    while not (answer := ask()):
        assert time.monotonic() < until, "it never happened"
        time.sleep(0.02)
    return answer


def chance_of(phone, path):
    """Asks again until the odds are ready, as a board does."""
    eventually(lambda: "hx-get" not in phone.get(f"{path}/chance").text)
    return phone.get(f"{path}/chance").text
