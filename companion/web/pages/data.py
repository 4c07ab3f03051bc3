"""Your data is yours: export and import."""

import secrets
import time
from concurrent.futures import wait
from dataclasses import dataclass
from functools import partial

from flask import Blueprint, abort, current_app, render_template, request

from companion import background, limits
from companion.errors import Refusal, Trouble
from companion.exchange import match_file, sharing, transfer
from companion.store import Store
from companion.store.matches import Broken
from companion.web.downloads import download, name_of
from companion.web.request import Reply, load, now, see, store, wants_fragment

pages = Blueprint("data", __name__)

PATIENCE = 1  # seconds, after which an import shows its progress


@pages.get("/data")
def choose() -> Reply:
    return render_template("data/data.html")


@pages.get("/export.json")
def export() -> Reply:
    return download(transfer.export(store()), f"cricket companion {now():%Y-%m-%d}", "json")


@pages.get("/results.csv")
def results() -> Reply:
    return download(
        sharing.results_csv(store().summaries.newest(status="finished")), "cricket results", "csv"
    )


@pages.get("/m/<match_id>.json")
def one_match(match_id: str) -> Reply:
    try:
        match = load(match_id)
        log, verdict = match.log, {"score": match.score}
    except Broken as broken:
        log, verdict = broken.log, {"error": {"message": str(broken)}}
    written = match_file.written(match_id, log) | {"revision": log.revision} | verdict
    return download(b"".join(match_file.write([written])), name_of(log.setup), "json")


@pages.get("/m/<match_id>.csv")
def entries(match_id: str) -> Reply:
    match = load(match_id)
    return download(sharing.entries_csv(match), name_of(match.setup), "csv")


@dataclass
class _Import:
    id: str
    done: int = 0
    total: int = 0
    report: str = ""
    why: str = ""

    @property
    def running(self) -> bool:
        return not (self.report or self.why)

    def run(self, into: Store, data: bytes) -> None:
        try:
            self.report = transfer.import_file(into, data, self._progress)
        except (Refusal, Trouble) as why:
            self.why = str(why)
        finally:
            if self.running:
                self.why = "The import stopped, and nothing was imported."

    def _progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        time.sleep(0)  # lets a tap go first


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
    wait([background.start(partial(job.run, store(), upload.read()))], PATIENCE)
    return (
        (render_template("data/data.html", job=job), 422)
        if job.why
        else see(".import_progress", job_id=job.id)
    )


@pages.get("/import/<job_id>")
def import_progress(job_id: str) -> Reply:
    job = current_app.extensions.get("import")
    if not job or job.id != job_id:
        abort(404)
    return render_template("data/import.html" if wants_fragment() else "data/data.html", job=job)
