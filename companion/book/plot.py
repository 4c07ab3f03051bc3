"""Lay a chart out in a square of side 1, for the screen and the printed sheet to scale as they need."""

from math import ceil

from companion.games.chart import Chart
from companion.games.values import Plain

Point = tuple[float, float]
_BAR = ((-0.35, 0), (-0.35, 1), (0.35, 1), (0.35, 0))  # its corners, about its place
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10**4, 10**5, 10**6, 10**7)


def lay_out(chart: Chart) -> Plain:
    points = [point for series in chart.series for point in series.points]
    is_bars = chart.kind == "bars"
    wide = max(1, ceil(max(x for x, _ in points))) + 0.5 * is_bars
    highest = max(1, *(y for _, y in points))
    lowest = 0 if is_bars else min(highest - 1, *(y for _, y in points))  # a line need not start from nought
    up_step = _step(highest - lowest, most=3 if is_bars else 5)
    low = lowest // up_step * up_step
    high = ceil(highest / up_step) * up_step - low

    def strokes(line: list[tuple[float, int]]) -> list[list[Point]]:
        if not is_bars:
            return [[(x / wide, (y - low) / high) for x, y in line]]
        return [[((x + dx) / wide, y * dy / high) for dx, dy in _BAR] for x, y in line]

    every = [
        {
            "name": series.name,
            "player": series.player,
            "turn": number // 2,
            "strokes": strokes(series.points),
            "wickets": [(x / wide, (y - low) / high) for x, y in series.wickets],
        }
        for number, series in enumerate(chart.series)
    ]
    return chart._asdict() | {
        "up_ticks": [(y / high, low + y) for y in range(0, high + 1, up_step)],
        "across_ticks": [(x / wide, x) for x in range(0, int(wide) + 1, _step(wide, most=10))][is_bars:],
        "series": every,
        # Lines can share a panel, but bars side by side are a smear. Every panel has the same scales.
        "panels": [[series] for series in every] if is_bars else [every],
    }


def _step(span: float, most: int) -> int:
    return next(step for step in _STEPS if span / step <= most)
