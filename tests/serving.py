"""The real server in a process of its own, always on 127.0.0.1."""

import http.client
import json
import os
import re
import subprocess
import sys
from urllib.parse import urlencode

from companion.host.first_run import ROOT

APP = [sys.executable, str(ROOT / "app.py")]
# The same command line, with the templates that this run of the tests has already compiled.
WARM_APP = [
    sys.executable,
    "-c",
    f"import sys; sys.path.insert(0, {str(ROOT)!r}); from tests import scratch; scratch.share_templates(); "
    "from companion.host.cli import main; main()",
]


def run(folder, *args, program=APP, **options):
    env = os.environ | {"COMPANION_DATA": str(folder), "PYTHONUTF8": "1"}
    return subprocess.run(
        [*program, *map(str, args)], env=env, capture_output=True, encoding="utf-8", **options
    )


class Server:
    def __init__(self, folder, *flags, program=APP, port=0, **options):
        self.folder, self.flags, self.program, self.port = folder, flags, program, port
        self.options = options  # for Popen
        self.start()

    def start(self):
        port = [] if self.port is None else ["--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self.program, "serve", "--host", "127.0.0.1", *port, "--no-browser", *self.flags],
            env=os.environ | {"COMPANION_DATA": str(self.folder), "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder.parent,
            **self.options,
        )
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, "the server did not start"
            self.said += line
        self.port = int(re.search(r"(?:http://127.0.0.1:|port )(\d+)$", self.said, re.M)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.key = "".join(re.findall(r"/join/(\S+)", self.said)[:1])  # the benchmark's floor has none

    @property
    def as_host(self):
        return {"Authorization": f"Bearer {self.key}"}

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()

    def ask(self, path, fields=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        headers = {"Content-Type": "application/x-www-form-urlencoded"} | self.as_host | (headers or {})
        try:
            connection.request(
                "GET" if fields is None else "POST", path, fields and urlencode(fields), headers
            )
            reply = connection.getresponse()
            reply.body = reply.read()
            return reply
        finally:
            connection.close()

    def new_match(self, game="card-cricket", entries=(), **fields):
        path = self.ask("/matches", {"game": game, "player0": "Asha", "player1": "Ben", **fields}).getheader(
            "Location"
        )
        for entry in entries:
            assert self.ask(f"{path}/entries", entry).status == 303
        return path

    def match(self, path):
        return json.loads(self.ask(f"{path}.json").body)["matches"][0]
