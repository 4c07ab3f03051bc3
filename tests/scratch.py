"""The folder that one run of the tests works in, and the compiled templates that its processes share."""

import os
import shutil
import tempfile
from pathlib import Path

from flask import appcontext_pushed
from jinja2 import FileSystemBytecodeCache

TEMPLATES = "COMPANION_TEST_TEMPLATES"  # the environment variable that names the cache's folder
IN_MEMORY = Path("/dev/shm")
ROOM_NEEDED = 3 * 2**30  # bytes; a container's /dev/shm may have only 64 MB


def new_folder():
    """In memory where there is room, so that no commit waits for the disk."""
    fits = os.access(IN_MEMORY, os.W_OK) and shutil.disk_usage(IN_MEMORY).free > ROOM_NEEDED
    runs_programs = fits and not os.statvfs(IN_MEMORY).f_flag & os.ST_NOEXEC
    return tempfile.TemporaryDirectory(
        prefix="companion-", dir=IN_MEMORY if runs_programs else None, ignore_cleanup_errors=True
    )


def share_templates():
    """Give every app in this process Jinja's bytecode cache, which checks each template's source."""
    cache = FileSystemBytecodeCache(os.environ[TEMPLATES])

    def give_cache(app):
        app.jinja_env.bytecode_cache = cache

    appcontext_pushed.connect(give_cache, weak=False)
