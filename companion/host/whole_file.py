"""Write a file so that a full disk or Ctrl-C leaves the old one as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path


def write_whole(file: Path, parts: Iterable[bytes]) -> None:
    target = file.resolve()  # a link stays a link
    if file.exists() and not target.is_file():  # a pipe or a device, which cannot be replaced
        with file.open("wb") as opened:
            opened.writelines(parts)
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        with partial.open("xb") as opened:
            if target.exists():
                shutil.copymode(target, partial)
            opened.writelines(parts)
            opened.flush()
            os.fsync(opened.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
