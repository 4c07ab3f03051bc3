"""What cricket's correction forms ask for."""

from companion.games.card_cricket.tallied import Tally
from companion.web.screens.card_cricket.match import CricketMatch

RULES = {
    "innings": "Innings a side",
    "overs": "Overs",
    "byes_use_ball": "Byes use a ball",
    "stop_at_target": "Stop at the target",
}


def kinds(match: CricketMatch, number: int, inserting: bool) -> list[str]:
    """The types of entry that have a form of their own on this entry's page. The rest are keys."""
    return ["tally"] if not inserting and isinstance(match.entries[number - 1], Tally) else ["cards"]


def fixed(match: CricketMatch, number: int) -> dict[str, object]:
    """The fields that such a form does not ask for."""
    return {"innings": len(match.history[number - 1].innings), "uncounted": "", "declared": ""}


def place(match: CricketMatch, number: int) -> str:
    ball = match.history[number].ball
    return f"innings {ball.innings}, over {ball.over}" if ball else ""


def marks(match: CricketMatch) -> list[tuple[str, str]]:
    """What a preview compares besides the score."""
    state = match.state
    return [
        (f"Overs, innings {number}", innings.overs_bowled if innings.balls_known else "Not known")
        for number, innings in enumerate(state.innings, 1)
    ]
