"""A phone without a browser: one kept connection, and the headers that a real one sends."""

import http.client
import secrets
import time
from urllib.parse import urlencode


class Client:
    def __init__(self, server):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=40)
        self.headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "HX-Request": "true",
        }
        self.headers |= server.as_host

    def join(self, key, device=None):
        """As a phone on the Wi-Fi, whose cookie is checked on every request."""
        del self.headers["Authorization"]
        self.headers |= {
            "Host": "table.test",
            "Cookie": f"table={key.cookie}; device={device or secrets.token_hex(6)}",
        }
        return self

    def ask(self, path, fields=None):
        """The reply, with its `body` and the `milliseconds` that it took."""
        began = time.perf_counter()
        self.connection.request("POST" if fields else "GET", path, fields and urlencode(fields), self.headers)
        reply = self.connection.getresponse()
        reply.body = reply.read()
        reply.milliseconds = 1000 * (time.perf_counter() - began)
        return reply

    def tap(self, path, entry, seen, tab="bench"):
        """With the fields that the screen adds."""
        more = {"key": f"{tab}.{secrets.token_hex(4)}", "noticed": seen, "adrift": "false"}
        if "innings" not in entry and entry["type"] not in ("draw", "bonus"):
            more["untapped"] = "if-need-be"
        return self.ask(f"{path}/entries", entry | more)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
