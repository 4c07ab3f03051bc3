"""Your data is yours: export and import."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import abort, current_app, render_template, request

from companion import background, limits
from companion.errors import Refusal, Unavailable
from companion.sharing import other_apps
from companion.store import Store
from companion.store.matches import Broken, new_id
from companion.transfer import export_import, match_file
from companion.transfer.import_report import Report
from companion.transfer.importing import UNFINISHED
from companion.web.data import pages
from companion.web.downloads import download, name_of
from companion.web.forms import form, redraws
from companion.web.request import Reply, load, now, see, see_match, store, wants_fragment

TIMEOUT = 1  # seconds, after which an import shows its progress


@pages.app_template_global()
def upload_limit() -> int:
    """Return the most bytes to import: more in the pocket edition, with no import command or strangers."""
    return limits.FILE_BYTES if current_app.config["POCKET"] else limits.UPLOAD_BYTES


@pages.get("/data")
def choose() -> Reply:
    return render_template("data/data.html")


@pages.get("/export.json")
def export() -> Reply:
    return download(export_import.export(store()), f"cricket companion {now():%Y-%m-%d}", "json")


@pages.get("/results.csv")
def results() -> Reply:
    finished = store().summaries.each(status="finished", feats=False)
    counting = (summary for summary in finished if summary.counts)
    return download(other_apps.results_csv(counting), "cricket results", "csv")


@pages.get("/m/<match_id>.json")
def one_match(match_id: str) -> Reply:
    try:
        match = load(match_id)
        log, file = match.log, export_import.export_match(store(), match)
    except Broken as broken:
        log, written = broken.log, match_file.written(match_id, broken.log, fault=str(broken))
        file = b"".join(match_file.write([written | {"revision": log.revision}]))
    return download(file, name_of(log.setup), "json")


@pages.get("/m/<match_id>.csv")
def entries(match_id: str) -> Reply:
    match = load(match_id)
    return download(other_apps.entries_csv(match), name_of(match.setup), "csv")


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
    report, job_id = Report(), new_id()
    steps = export_import.importing(store(), data, report, now())
    store().settings.put(UNFINISHED, job_id, is_news=False)
    job = background.start(partial(_run_import, store(), steps))
    latest = current_app.extensions["import"] = _Import(job_id, report, job)
    background.wait(job, TIMEOUT)
    if latest.why:
        raise Refusal(latest.why)
    if form["open"] and job.done() and report.total == 1:
        if report.only_match:
            return see_match(report.only_match)
        if "set aside" in report.matches:
            return see("records.compare", match_id=report.last_match)
    return see(".import_progress", job_id=latest.id)


def _run_import(book: Store, steps: Iterator[None]) -> Iterator[None]:
    """Run an import's steps. If they fail, clear the UNFINISHED setting, so only a stopped app leaves it."""
    try:
        yield from steps
    except Exception:
        book.settings.remove(UNFINISHED)
        raise


@pages.app_template_global()
def unfinished_import() -> str:
    with suppress(Unavailable):  # Your data must open when the database does not
        return str(store().settings.get(UNFINISHED, ""))
    return ""


@pages.get("/import/<job_id>")
def import_progress(job_id: str) -> Reply:
    latest = current_app.extensions.get("import")
    page = "data/import.html" if wants_fragment() else "data/data.html"
    if latest and latest.id == job_id:
        background.wait(latest.job, TIMEOUT / 20)
        return render_template(page, latest=latest)
    if was_stopped := unfinished_import() == job_id:
        store().settings.remove(UNFINISHED)
    elif not wants_fragment():  # only the latest is kept, and Back may ask for an earlier one
        return see(".choose")
    return render_template(page, is_lost=True, was_stopped=was_stopped)
