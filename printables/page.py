"""Pages measured in millimetres from the top left corner of the printable area."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from printables import lettering
from printables.names import BOLD, NAME_END, NAME_START, PLAIN

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 10.3  # 10 mm, and room for the width of a line
THIN, FIRM = 0.3, 0.8  # points
SMALLEST = 6  # points: the least type that can be read
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Pages:
    def __init__(self, title: str, paper: str) -> None:
        self._file, self._paper = BytesIO(), PAPERS[paper]
        self.canvas = Canvas(self._file, initialFontName=PLAIN)  # type: ignore[arg-type]
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Cricket Companion")
        self.canvas.setSubject("Unofficial")
        self.width = self.height = 0.0

    def new_page(self, landscape: bool = False) -> None:
        if self.width:
            self.canvas.showPage()
        across, down = self._paper[::-1] if landscape else self._paper
        self.canvas.setPageSize((across, down))
        self.canvas.translate(MARGIN * mm, down - MARGIN * mm)
        self.width, self.height = across / mm - 2 * MARGIN, down / mm - 2 * MARGIN

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        """Measure from here for a while."""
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
        bold: bool = False,
        align: float = LEFT,
        fit: float = 0,
    ) -> float:
        """`y` is the baseline. Text wider than `fit` shrinks, and is cut only when it could not be read.

        Gives its width.
        """
        text, wide = str(text), self.measure(text, size, bold)
        if fit and wide > fit + 0.01:
            size = max(size * fit / wide, min(size, SMALLEST))
            text = self.shortened(text, size, fit, bold)
            wide = self.measure(text, size, bold)
        runs = lettering.runs(text, BOLD if bold else PLAIN, size)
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

    def measure(self, text: object, size: float, bold: bool = False) -> float:
        runs = lettering.runs(str(text), BOLD if bold else PLAIN, size)
        return sum(lettering.width(run, size) for run in runs) / mm

    def shortened(self, text: str, size: float, fit: float, bold: bool = False) -> str:
        """Whole if it fits, and otherwise its start with an ellipsis."""
        cuts = (f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1))
        return next((cut for cut in chain([text], cuts) if self.measure(cut, size, bold) <= fit + 0.01), "…")

    def paragraph(self, x: float, y: float, width: float, text: str, size: float) -> float:
        """Our own words, wrapped from the top at `y`. Gives where they end."""
        for line in simpleSplit(text, PLAIN, size, width * mm):
            y += size * 1.2 / mm
            self.text(x, y, line, size)
        return y

    def line(
        self, *points: tuple[float, float], weight: float = THIN, dash: list[float] | None = None
    ) -> None:
        path = self.canvas.beginPath()
        for step, (x, y) in enumerate(points):
            (path.lineTo if step else path.moveTo)(x * mm, -y * mm)
        self.canvas.setLineWidth(weight)
        self.canvas.setDash(dash or [])
        self.canvas.drawPath(path)
        self.canvas.setDash([])

    def box(
        self,
        x: float,
        y: float,
        wide: float,
        high: float,
        text: object = "",
        size: float = 9,
        weight: float = THIN,
    ) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.rect(x * mm, -(y + high) * mm, wide * mm, high * mm)
        self.label(x, y, wide, high, text, size)

    def label(self, x: float, y: float, wide: float, high: float, text: object, size: float) -> None:
        if text != "":
            self.text(x + wide / 2, y + high / 2 + size * 0.36 / mm, text, size, align=CENTRE, fit=wide - 0.8)

    def ring(self, x: float, y: float, radius: float) -> None:
        self.canvas.setLineWidth(FIRM)
        self.canvas.circle(x * mm, -y * mm, radius * mm)

    def blank(self, x: float, y: float, wide: float, label: str, written: str = "", size: float = 11) -> None:
        """A label, then a line to write on."""
        start = x + self.text(x, y, label, 8) + 1.5
        self.line((start, y + 1), (x + wide, y + 1))
        self.text(start + 1, y - 0.3, written, size, fit=x + wide - start - 1)
