"""Get the libraries on a machine that has only Python. Nothing here may import one of them."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(requirements: str, program: list[str]) -> None:
    """Return once the requirements are met, which may take running `program` again inside .venv."""
    lacking = missing(ROOT / requirements)
    if not lacking:
        return
    if Path(sys.prefix).resolve() == VENV.resolve():
        _say(f"Missing libraries: {', '.join(lacking)}. Installing {requirements} into .venv ...")
        _install(ROOT / requirements)
        return
    if not (PYTHON.exists() and (VENV / "pyvenv.cfg").exists()):
        _say("Some libraries are missing, so this first run makes .venv for them.")
        _make_venv()
    command = [str(PYTHON), *program, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:  # Windows cannot replace a process
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def missing(requirements: Path) -> list[str]:
    """The libraries that are absent, or outside their range of versions."""
    lacking = []
    for line in requirements.read_text(encoding="utf-8").splitlines():
        if line.startswith("-r "):
            lacking += missing(requirements.with_name(line[3:]))
        elif wanted := re.fullmatch(r"([\w-]+)>=([\d.]+)(?:,<([\d.]+))?", line):
            name, oldest, too_new = wanted.groups()
            try:
                found = _numbers(metadata.version(name))
            except metadata.PackageNotFoundError:
                found = []
            if found < _numbers(oldest) or (too_new and found >= _numbers(too_new)):
                lacking.append(name)
    return lacking


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _make_venv() -> None:
    existed = VENV.exists()
    made = subprocess.run([sys.executable, "-m", "venv", str(VENV)], capture_output=True, text=True)
    if made.returncode:
        if not existed:
            shutil.rmtree(VENV, ignore_errors=True)  # half of one would pass for whole next time
        cause = (made.stderr or made.stdout).strip().partition("\n")[0]
        sys.exit(
            f"Could not make .venv: {cause}\nThis needs Python's venv module and a folder you can write to. "
            "On Debian, Ubuntu or a Raspberry Pi: sudo apt install python3-venv"
        )


def _install(requirements: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(requirements)], stdout=sys.stderr):
        sys.exit(
            "Could not install the libraries; pip's reason is above. The first run needs the internet. "
            "Check the connection and try again, or delete .venv to start afresh."
        )
    importlib.invalidate_caches()


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # standard output may be someone's JSON
