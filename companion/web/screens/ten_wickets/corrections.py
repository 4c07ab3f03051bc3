"""What the preview of a change to Ten Wickets' rules shows."""

from companion.web.screens.ten_wickets.match import TenWicketsMatch

RULES = {"track_bids": "Every bid", "forced_take_counts": "A forced take counts"}


def marks(match: TenWicketsMatch) -> list[tuple[str, str]]:
    """Return each player's run boxes as a title and a value, for a correction's preview to compare."""
    sheets = zip(match.players, match.state.sheets, strict=True)
    return [(f"{name}’s run boxes", ", ".join(map(str, sheet.boxes)) or "None") for name, sheet in sheets]
