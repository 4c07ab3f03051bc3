"""A phone with the pocket edition on it. Its browser keeps a profile on the disk, and can be killed."""

import base64
import json
import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect
from werkzeug import Response

from tests.browser import chromium
from tests.browser.phone import NOTE_IGNORED_TAPS, Phone
from tests.cast import file_of
from tests.pocket.host import PATH

TIMEOUT = 120_000  # milliseconds; Python starts slowly on a busy machine
FETCH = """async ([address, fields]) => {
    const reply = await fetch(address, fields && { method: "POST", body: new URLSearchParams(fields) });
    const reader = new FileReader();
    reader.readAsDataURL(await reply.blob());
    await new Promise((done) => (reader.onload = done));
    return [reply.status, [...reply.headers], reader.result.split("base64,")[1] ?? "", reply.url];
}"""


def as_upload(data):
    return {"name": "book.json", "mimeType": "application/json", "buffer": data}


class PocketPhone(Phone):
    def __init__(self, playwright, profile, url):
        self.playwright, self.profile, self.url = playwright, profile, url
        self.taps, self.faults = 0, []
        self.switch_on()

    def switch_on(self, *flags):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=chromium.find(self.playwright),
            args=[*chromium.FLAGS, *flags],
            viewport={"width": 360, "height": 640},
            has_touch=True,
        )
        self.context.set_default_timeout(TIMEOUT)
        self.context.add_init_script(NOTE_IGNORED_TAPS)
        self.context.on("weberror", lambda fault: self.faults.append(fault.error.stack or repr(fault.error)))
        self.context.on("console", self._note_line)
        self.context.on("request", self._note_request)
        self.page = self.context.pages[0]
        self.devtools = self.context.new_cdp_session(self.page)
        return self

    def _note_line(self, line):
        if "Content Security" in line.text or "Traceback" in line.text:
            self.faults.append(line.text)

    def _note_request(self, request):
        if not request.url.startswith((f"{self.url}/", "blob:", "data:")):
            self.faults.append(request.url)

    def switch_off(self):
        with suppress(Error):
            self.context.close()

    def processes(self):
        session = self.context.browser.new_browser_cdp_session()
        # To os.kill, an id of 0 would mean our own process group.
        return [each for each in session.send("SystemInfo.getProcessInfo")["processInfo"] if each["id"] > 0]

    def kill_browser(self):
        """With no warning, as a phone does to an app that is out of sight."""
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        self.switch_off()
        return self

    def kill_worker(self):
        self.devtools.send("ServiceWorker.enable")
        self.devtools.send("ServiceWorker.stopAllWorkers")

    def lose_python(self):
        """As if the browser had thrown away part of the download."""
        self.page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys()).sort()[0]);
            for (const key of await cache.keys()) {
                const { headers } = await cache.match(key);
                if (headers.get("Content-Type") === "application/wasm") await cache.delete(key);
            }
        }""")

    def lose_caches(self):
        """As any other site under the same host name can bring about."""
        self.page.evaluate(
            "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
        )

    def allow_storage(self, most):
        """In bytes; None lifts the limit."""
        limit = {"origin": self.url.removesuffix(PATH)} | ({"quotaSize": most} if most else {})
        self.devtools.send("Storage.overrideQuotaForOrigin", limit)

    def wait_for_opening_page(self):
        """It is drawn just after a tap has been answered."""
        self.page.evaluate(
            "async (url) => { const book = await import(url); while (!(await book.opening()).fresh); }",
            f"{self.url}/book.js",
        )

    def install(self):
        self.go("/").shows("Ready to work offline")
        self.tap("Start scoring here")
        self.shows("New match")
        return self

    def shows(self, words, where="main"):
        expect(self.page.locator(where)).to_contain_text(words, timeout=TIMEOUT, use_inner_text=True)

    def ready(self):
        """Python has answered the board."""
        self.page.locator("#link.live").wait_for()

    def settled(self):
        self.page.locator("body:not(.waiting)").wait_for(state="attached")

    def fetch(self, path, fields=None):
        """As one of the app's own pages would ask."""
        status, headers, body, url = self.page.evaluate(FETCH, [self.url + path, fields])
        reply = Response(base64.b64decode(body), status, [tuple(header) for header in headers])
        reply.path, reply.text = url.removeprefix(self.url), reply.data.decode(errors="replace")
        return reply

    def new_match(self, game="card-cricket", **fields):
        path = self.fetch("/matches", {"game": game, "player0": "Asha", "player1": "Ben", **fields}).path
        self.go(path).ready()
        return path

    def match(self, path):
        return json.loads(self.fetch(f"{path}.json").data)["matches"][0]

    def upload(self, data):
        self.go("/data").page.set_input_files("[type=file]", as_upload(data))
        self.tap("Import")

    def load(self, *matches):
        self.upload(file_of(*matches))
        self.shows("See the history")

    def download(self, key):
        with self.page.expect_download() as download:
            self.tap(key)
        return download.value.path()
