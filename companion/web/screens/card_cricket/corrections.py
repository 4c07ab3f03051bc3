"""What cricket's correction forms ask for."""

from companion.web.screens.card_cricket.match import CricketMatch

RULES = {
    "innings": "Innings a side",
    "overs": "Overs",
    "byes_use_ball": "Byes use a ball",
    "stop_at_target": "Stop at the target",
}


def place(match: CricketMatch, number: int) -> str:
    ball = match.history[number].ball
    return f"innings {ball.innings}, over {ball.over}" if ball else ""


def marks(match: CricketMatch) -> list[tuple[str, str]]:
    """Return each innings' overs as a title and a value, for a correction's preview to compare."""
    state = match.state
    return [
        (f"Overs, innings {number}", innings.overs_bowled if innings.balls_known else "Not known")
        for number, innings in enumerate(state.innings, 1)
    ]
