"""A plain static host, with the site two levels down."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/cricket"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def translate_path(self, path):
        self.directory = str(self.host.site)  # only now, since a browser connects before it asks
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "/elsewhere")

    def send_head(self):
        del self.headers["If-Modified-Since"]  # two builds may be dated in any order
        return super().send_head()

    def copyfile(self, source, sink):
        data = source.read()[: self.host.allowance]
        if self.host.allowance is not None:
            self.host.allowance -= len(data)
        self.host.sent.append((self.path, data))
        with suppress(ConnectionError):
            sink.write(data)

    def log_message(self, *args):
        pass


class Host:
    """Set `site` to publish another build, and `allowance` to cut the link after so many bytes."""

    def __init__(self, site):
        self.site, self.allowance, self.sent = site, None, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __exit__(self, *error):
        self.stop()
