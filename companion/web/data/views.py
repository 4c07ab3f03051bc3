"""Your data is yours: export and import."""

from functools import partial
from typing import NamedTuple

from flask import abort, current_app, render_template, request

from companion import background, limits
from companion.actions.import_report import Report
from companion.errors import Refusal, Unavailable
from companion.exchange import match_file, sharing, transfer
from companion.store.matches import Broken, new_id
from companion.web.data import pages
from companion.web.downloads import download, name_of
from companion.web.forms import redraws
from companion.web.request import Reply, load, now, see, store, wants_fragment

TIMEOUT = 1  # seconds, after which an import shows its progress


@pages.app_template_global()
def upload_limit() -> int:
    """The pocket edition has no import command, and no stranger can reach it."""
    return limits.FILE_BYTES if current_app.config["POCKET"] else limits.UPLOAD_BYTES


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


class _Import(NamedTuple):
    id: str
    report: Report
    job: background.Job

    @property
    def why(self) -> str:
        fault = self.job.done() and self.job.exception()
        if fault and not isinstance(fault, Refusal | Unavailable):
            current_app.logger.error("An import failed.", exc_info=fault)
            return "The import stopped by a fault of ours. It is safe to try it again."
        return str(fault or "")


@pages.post("/import")
@redraws(choose)
def start_import() -> Reply:
    request.max_content_length = (most := upload_limit()) + limits.FORM_BYTES
    upload, earlier = request.files.get("file"), current_app.extensions.get("import")
    if not upload:
        raise Refusal("Choose a match file first.")
    if earlier and not earlier.job.done():
        why = "Another import is running. Try again after it."
        return render_template("data/data.html", latest=earlier, why=why), 409
    if len(data := upload.read()) > most:
        abort(413)
    job = background.start(partial(transfer.importing, store(), data, report := Report(), now()))
    latest = current_app.extensions["import"] = _Import(new_id(), report, job)
    background.wait(job, TIMEOUT)
    if latest.why:
        raise Refusal(latest.why)
    return see(".import_progress", job_id=latest.id)


@pages.get("/import/<job_id>")
def import_progress(job_id: str) -> Reply:
    latest = current_app.extensions.get("import")
    if not latest or latest.id != job_id:  # only the latest is kept, and Back may ask for an earlier one
        return "" if wants_fragment() else see(".choose")
    background.wait(latest.job, TIMEOUT / 20)
    return render_template("data/import.html" if wants_fragment() else "data/data.html", latest=latest)
