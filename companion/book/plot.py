"""Lay a chart out in a square of side 1, for the screen and the printed sheet to scale as they need."""

from math import ceil

from companion.games.chart import Chart
from companion.games.values import Plain

Point = tuple[float, float]
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10**4, 10**5, 10**6, 10**7)


def lay_out(chart: Chart | None) -> Plain | None:
    if not chart:
        return None
    points = [point for series in chart.series for point in series.points]
    wide = max(1, ceil(max(x for x, _ in points)))
    highest = max(1, *(y for _, y in points))
    lowest = min(highest - 1, *(y for _, y in points))  # a line need not start from nought
    up_step = _step(highest - lowest, most=5)
    low = lowest // up_step * up_step
    high = ceil(highest / up_step) * up_step - low

    def scaled(line: list[tuple[float, int]]) -> list[Point]:
        return [(round(x / wide, 3), round((y - low) / high, 3)) for x, y in line]

    every = [
        {
            "name": series.name,
            "player": series.player,
            "turn": number // 2,
            "label": series.label,
            "points": scaled(series.points),
            "rings": scaled(series.rings),
        }
        for number, series in enumerate(chart.series)
    ]
    return chart._asdict() | {
        "up_ticks": [(y / high, low + y) for y in range(0, high + 1, up_step)],
        "across_ticks": [(x / wide, x) for x in range(0, wide + 1, _step(wide, most=10))],
        "series": every,
    }


def _step(span: float, most: int) -> int:
    return next(step for step in _STEPS if span / step <= most)
