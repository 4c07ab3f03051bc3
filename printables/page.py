"""Pages measured in millimetres from the top left corner of the printable area."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import chain

from reportlab.lib.colors import Color, HexColor, black
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from printables import lettering
from printables.names import DISPLAY, NAME_END, NAME_START, PLAIN

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 10.3  # 10 mm, and room for the width of a line
THIN, FIRM = 0.3, 0.8  # points
SMALLEST = 6  # points: the least type that can be read
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# The app's colours. Each is dark or pale enough to mean the same in grey, and none carries a meaning alone.
GREEN, RED, GREY, TINT = map(HexColor, ("#0f3325", "#a31d24", "#4a564e", "#eff2ec"))
SEAM = 9.6  # how far down a masthead ends


class Pages:
    def __init__(self, title: str, paper: str) -> None:
        self._file, self._paper = BytesIO(), PAPERS[paper]
        self.canvas = Canvas(self._file, initialFontName=PLAIN)  # type: ignore[arg-type]
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Cricket Companion")
        self.canvas.setSubject("Unofficial")
        self.width = self.height = 0.0
        self.paper_height = 0.0  # in points

    @property
    def count(self) -> int:
        return self.canvas.getPageNumber() if self.width else 0

    def new_page(self, landscape: bool = False) -> None:
        if self.width:
            self.canvas.showPage()
        across, down = self._paper[::-1] if landscape else self._paper
        self.canvas.setPageSize((across, down))
        self.canvas.translate(MARGIN * mm, down - MARGIN * mm)
        self.canvas.setStrokeColor(GREY)
        self.paper_height = down
        self.width, self.height = across / mm - 2 * MARGIN, down / mm - 2 * MARGIN

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        """Move the origin to (x, y) for the drawing that is done inside the block."""
        self.canvas.saveState()
        self.canvas.translate(x * mm, -y * mm)
        yield
        self.canvas.restoreState()

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: float,
        *,
        display: bool = False,
        align: float = LEFT,
        fit: float = 0,
        ink: Color = black,
    ) -> float:
        """Draw text with its baseline at `y`, and return its width.

        Text wider than `fit` shrinks, and is cut only when it would be too small to read.
        """
        text, wide = str(text), self.measure(text, size, display)
        if fit and wide > fit + 0.01:
            size = max(size * fit / wide, min(size, SMALLEST))
            text = self.shortened(text, size, fit, display)
            wide = self.measure(text, size, display)
        runs = lettering.runs(text, DISPLAY if display else PLAIN, size)
        self.canvas.setFillColor(ink)
        left = (x - wide * align) * mm
        if reordered := lettering.is_reordered(runs):  # say what it reads as, for search and screen readers
            as_read = text.replace(NAME_START, "").replace(NAME_END, "")
            self.canvas.addLiteral(f"/Span <</ActualText <FEFF{as_read.encode('utf-16-be').hex()}>>> BDC")
        for run in runs:
            line = self.canvas.beginText(left, -y * mm)
            line.setFont(run[0], size)
            line.textOut(run[1])
            self.canvas.drawText(line)
            left += lettering.width(run, size)
        if reordered:
            self.canvas.addLiteral("EMC")
        return wide

    def measure(self, text: object, size: float, display: bool = False) -> float:
        runs = lettering.runs(str(text), DISPLAY if display else PLAIN, size)
        return sum(lettering.width(run, size) for run in runs) / mm

    def shortened(self, text: str, size: float, fit: float, display: bool = False) -> str:
        """Return the text whole if it is no wider than `fit`, and otherwise its start with an ellipsis."""
        cuts = (f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1))
        return next(
            (cut for cut in chain([text], cuts) if self.measure(cut, size, display) <= fit + 0.01), "…"
        )

    def paragraph(
        self, x: float, y: float, width: float, text: str, size: float, ink: Color = black
    ) -> float:
        """Draw our own words (not names) wrapped to `width`, down from `y`. Return the y where they end."""
        for line in simpleSplit(text, PLAIN, size, width * mm):
            y += size * 1.2 / mm
            self.text(x, y, line, size, ink=ink)
        return y

    def line(
        self,
        *points: tuple[float, float],
        weight: float = THIN,
        dash: Sequence[float] = (),
        ink: Color = GREY,
    ) -> None:
        path = self.canvas.beginPath()
        for step, (x, y) in enumerate(points):
            (path.lineTo if step else path.moveTo)(x * mm, -y * mm)
        self.canvas.saveState()
        self.canvas.setLineWidth(weight)
        self.canvas.setDash(list(dash))
        self.canvas.setStrokeColor(ink)
        self.canvas.drawPath(path)
        self.canvas.restoreState()

    def box(
        self,
        x: float,
        y: float,
        wide: float,
        high: float,
        text: object = "",
        size: float = 11,
        weight: float = THIN,
        *,
        tinted: bool = False,
        radius: float = 0,
    ) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setFillColor(TINT)
        edges = (x * mm, -(y + high) * mm, wide * mm, high * mm)
        if radius:
            self.canvas.roundRect(*edges, radius * mm, fill=tinted)
        else:
            self.canvas.rect(*edges, fill=tinted)
        self.label(x, y, wide, high, text, size)

    def label(self, x: float, y: float, wide: float, high: float, text: object, size: float) -> None:
        if text != "":
            middle = x + wide / 2, baseline(y, high, size)
            self.text(*middle, text, size, display=True, align=CENTRE, fit=wide - 0.6)

    def ring(self, x: float, y: float, radius: float) -> None:
        self.canvas.setLineWidth(FIRM)
        self.canvas.circle(x * mm, -y * mm, radius * mm)

    def blank(self, x: float, y: float, wide: float, label: str, written: str = "", size: float = 11) -> None:
        """Draw a label and then a line to write on, with `written` filled in."""
        start = x + self.text(x, y, label, 11, display=True, ink=GREEN) + 1.5
        self.line((start, y + 1), (x + wide, y + 1))
        self.text(start + 1, y - 0.3, written, size, fit=x + wide - start - 1)

    def masthead(self, title: str, wide: float, room: float = 0) -> float:
        """Draw the stumps logo, a title within `room` and a seam across. Return the title's right edge."""
        self.canvas.saveState()
        self.canvas.setLineCap(1)
        for x in (0.5, 2.5, 4.5):
            self.line((x, 2.2), (x, 7.4), weight=2.2, ink=GREEN)
        for bail in (((0.4, 1), (2.1, 1)), ((3.1, 0.9), (4.8, 0.3))):
            self.line(*bail, weight=1.5, ink=GREEN)
        self.canvas.setFillColor(RED)
        self.canvas.circle(7 * mm, -6.3 * mm, 1.5 * mm, stroke=False, fill=True)
        self.canvas.restoreState()
        self.line((0, SEAM), (wide, SEAM), weight=1.1, dash=(3.5, 2), ink=RED)
        return 10.5 + self.text(10.5, 7.4, title, 24, display=True, fit=(room or wide) - 10.5, ink=GREEN)


def baseline(top: float, high: float, size: float) -> float:
    """Return the y of the baseline that centres type of this size in a row."""
    return top + high / 2 + size * 0.125


class PageCounter(Pages):
    """Lays pages out and draws next to nothing, so that their number is known at once."""

    def text(self, *_: object, **__: object) -> float:
        return 0

    def line(self, *_: object, **__: object) -> None:
        pass

    def box(self, *_: object, **__: object) -> None:
        pass
