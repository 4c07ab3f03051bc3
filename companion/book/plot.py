"""Lay a chart out in a square of side 1, for the screen and the printed sheet to scale as they need."""

from math import ceil

from companion.games.chart import Chart
from companion.games.values import Plain

Point = tuple[float, float]
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10**4, 10**5, 10**6, 10**7)


def lay_out(chart: Chart) -> Plain:
    points = [point for series in chart.series for point in series.points]
    is_bars = chart.kind == "bars"
    wide = max(1, ceil(max(x for x, _ in points))) + 0.5 * is_bars
    up_step = _step(highest := max(1, *(y for _, y in points)), most=5)
    high = ceil(highest / up_step) * up_step
    bar = 0.8 / len(chart.series)

    def strokes(number: int, line: list[tuple[float, int]]) -> list[list[Point]]:
        if not is_bars:
            return [[(x / wide, y / high) for x, y in line]]
        corners = ((0, 0), (0, 1), (0.85, 1), (0.85, 0))
        return [
            [((x - 0.4 + (number + dx) * bar) / wide, y * dy / high) for dx, dy in corners] for x, y in line
        ]

    return chart._asdict() | {
        "up_ticks": [(y / high, y) for y in range(0, high + 1, up_step)],
        "across_ticks": [(x / wide, x) for x in range(0, int(wide) + 1, _step(wide, most=10))][is_bars:],
        "series": [
            {
                "name": series.name,
                "player": series.player,
                "strokes": strokes(number, series.points),
                "wickets": [(x / wide, y / high) for x, y in series.wickets],
            }
            for number, series in enumerate(chart.series)
        ],
    }


def _step(span: float, most: int) -> int:
    return next(step for step in _STEPS if span / step <= most)
