"""Your data is yours: export and import."""

import secrets
from concurrent.futures import wait
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, current_app, render_template, request

from companion import background, limits
from companion.errors import Refusal, Unavailable
from companion.exchange import match_file, sharing, transfer
from companion.exchange.report import Report
from companion.store import Store
from companion.store.matches import Broken
from companion.web.downloads import download, name_of
from companion.web.request import Reply, load, now, see, store, wants_fragment

pages = Blueprint("data", __name__)

TIMEOUT = 1  # seconds, after which an import shows its progress
SLICE = 0.05  # of an import, done by each look at its progress where there are no threads


@pages.get("/data")
def choose() -> Reply:
    return render_template("data/data.html")


@pages.get("/export.json")
def export() -> Reply:
    return download(transfer.export(store()), f"cricket companion {now():%Y-%m-%d}", "json")


@pages.get("/results.csv")
def results() -> Reply:
    finished = store().summaries.each(status="finished", feats=False)
    counting = (summary for summary in finished if summary.counts)
    return download(sharing.results_csv(counting), "cricket results", "csv")


@pages.get("/m/<match_id>.json")
def one_match(match_id: str) -> Reply:
    try:
        match = load(match_id)
        log, written = match.log, match_file.written(match_id, match.log) | {"score": match.score}
    except Broken as broken:
        log, written = broken.log, match_file.written(match_id, broken.log, fault=str(broken))
    file = match_file.write([written | {"revision": log.revision}])
    return download(b"".join(file), name_of(log.setup), "json")


@pages.get("/m/<match_id>.csv")
def entries(match_id: str) -> Reply:
    match = load(match_id)
    return download(sharing.entries_csv(match), name_of(match.setup), "csv")


@dataclass
class _Import:
    id: str
    done: int = 0
    total: int = 0
    report: Report | None = None
    why: str = ""

    @property
    def running(self) -> bool:
        return not (self.report or self.why)

    def run(self, into: Store, data: bytes, today: datetime) -> background.Steps[None]:
        try:
            self.report = yield from transfer.importing(into, data, self._progress, today)
        except (Refusal, Unavailable) as why:
            self.why = str(why)
        finally:
            if self.running:
                self.why = "The import stopped by a fault of ours. It is safe to try it again."

    def _progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total


@pages.post("/import")
def start_import() -> Reply:
    request.max_content_length = limits.FILE_BYTES + limits.FORM_BYTES
    upload, earlier = request.files.get("file"), current_app.extensions.get("import")
    if not upload:
        return render_template("data/data.html", why="Choose a match file first."), 422
    if earlier and earlier.running:
        return render_template(
            "data/data.html", job=earlier, why="Another import is running. Try again after it."
        ), 409
    job = current_app.extensions["import"] = _Import(secrets.token_hex(4))
    running = background.start_steps(job.run(store(), upload.read(), now()))
    if not background.work_for(TIMEOUT):
        wait([running], TIMEOUT)
    if job.why:
        return render_template("data/data.html", job=job), 422
    return see(".import_progress", job_id=job.id)


@pages.get("/import/<job_id>")
def import_progress(job_id: str) -> Reply:
    job = current_app.extensions.get("import")
    if not job or job.id != job_id:  # only the latest is kept, and Back may ask for an earlier one
        return "" if wants_fragment() else see(".choose")
    background.work_for(SLICE)
    return render_template("data/import.html" if wants_fragment() else "data/data.html", job=job)
