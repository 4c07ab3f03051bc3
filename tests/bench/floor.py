"""The floor: bare Flask and waitress, committing one SQLite row and rendering one line."""

import logging
import os
import socket
import sqlite3
from pathlib import Path

from flask import Flask, request
from waitress import serve

app = Flask(__name__)
db = sqlite3.connect(Path(os.environ["COMPANION_DATA"], "floor.db"), check_same_thread=False)
db.executescript("pragma journal_mode = wal; pragma synchronous = full; create table taps (runs text)")
line = app.jinja_env.from_string("<p>{{ runs }} runs</p>")


@app.post("/")
def tap():
    with db:
        db.execute("insert into taps values (?)", [request.form["runs"]])
    return line.render(runs=request.form["runs"])


logging.getLogger("waitress.queue").setLevel(logging.ERROR)
listener = socket.create_server(("127.0.0.1", 0))
print(f"Floor at http://127.0.0.1:{listener.getsockname()[1]}\nCtrl-C stops it.", flush=True)
serve(app, sockets=[listener], _quiet=True)
