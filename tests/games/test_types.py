"""mypy holds each game to its own rules, state and entries."""

import subprocess
import sys

from companion.host.first_run import ROOT

SLIPS = """
from dataclasses import replace
from companion.games.card_cricket import GAME, commentary
from companion.matches.match import Match

def shared(match: Match) -> object:
    return match.state.rulez

replace(GAME, headline=commentary.terms)
"""


def test_mypy_refuses_a_misspelt_state_and_a_hook_of_the_wrong_type():
    said = subprocess.run(
        [sys.executable, "-m", "mypy", "-c", SLIPS, "--config-file="],
        cwd=ROOT,
        capture_output=True,
        text=True,
    ).stdout
    assert 'has no attribute "rulez"' in said
    assert 'Argument "headline"' in said
