"""Get the libraries on a machine that has only Python. Nothing here may import one of them."""

import importlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from subprocess import PIPE, STDOUT

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Its Python may have gone, or may now be a newer one that cannot see what was installed.
_WORKS = """
import sys
from importlib.util import find_spec
assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix
assert find_spec("pip") or find_spec("flask")
"""
_NO_WHEEL = (
    r"(?i)failed (building|to build)|subprocess-exited-with-error|metadata-generation-failed|visual c\+\+"
    r"|no matching distribution found for (msgspec|uharfbuzz|pillow|markupsafe)"
)
_NO_CONNECTION = r"Retry\(total=0|Max retries exceeded|Could not fetch URL"


def set_up(requirements: str, program: list[str]) -> None:
    """Return once the requirements are met, which may take running `program` again inside .venv."""
    lacking = missing(ROOT / requirements)
    if not lacking:
        return
    if Path(sys.prefix).resolve() == VENV.resolve():
        _say(f"Missing libraries: {', '.join(lacking)}. Installing {requirements} into .venv ...")
        _install(ROOT / requirements)
        return
    if not os.path.lexists(VENV):
        _say("Some libraries are missing, so this first run makes .venv for them.")
        _make_venv()
    elif not _venv_works():
        _say(".venv no longer works, as happens when Python is upgraded, so it is being made again.")
        _make_venv()
    command = [str(PYTHON), *program, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches the child too, which must be left to finish.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def missing(requirements: Path) -> list[str]:
    """Return the libraries in a requirements file that are not installed, or are at a wrong version."""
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


def _venv_works() -> bool:
    try:
        return subprocess.run([str(PYTHON), "-I", "-c", _WORKS], capture_output=True).returncode == 0
    except OSError:
        return False


def _remove_venv() -> None:
    if VENV.is_symlink() or VENV.is_file():
        VENV.unlink()
    shutil.rmtree(VENV, ignore_errors=True)


def _make_venv() -> None:
    _remove_venv()
    made = subprocess.run([sys.executable, "-m", "venv", str(VENV)], capture_output=True, text=True)
    if made.returncode:
        _remove_venv()  # half of one would pass for whole next time
        cause = (made.stderr or made.stdout).strip().partition("\n")[0]
        if "[Errno" in cause or "[WinError" in cause:
            sys.exit(f"Could not make .venv: {cause}\nThis needs a folder that you can write to, with room.")
        sys.exit(
            f"Could not make .venv: {cause}\nThis needs Python's venv module. "
            "On Debian, Ubuntu or a Raspberry Pi: sudo apt install python3-venv"
        )


def _install(requirements: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--prefer-binary", "-r", str(requirements)]  # an older release's wheel needs no compiler
    said = []
    with subprocess.Popen(pip, stdout=PIPE, stderr=STDOUT, text=True, errors="replace") as installing:
        for line in installing.stdout or ():
            _say(line.rstrip())
            said.append(line)
    if installing.returncode:
        sys.exit(f"Could not install the libraries; pip's reason is above. {_advice(''.join(said))}")
    importlib.invalidate_caches()


def _advice(pip_said: str) -> str:
    if re.search(r"No space left|not enough space|quota exceeded", pip_said):
        return "The disk is full. Free some space and try again."
    if "No module named pip" in pip_said:
        return "This .venv has no pip. Delete .venv, and start again from outside it."
    if re.search(_NO_WHEEL, pip_said) and not re.search(_NO_CONNECTION, pip_said):
        version = ".".join(map(str, sys.version_info[:2]))
        return (
            f"A library has no ready-made build (wheel) for Python {version} on {sysconfig.get_platform()}. "
            "On Windows, install the 64-bit (x64) Python from python.org, which also runs on Windows on ARM. "
            "Elsewhere, use a 64-bit system or an older Python, or install C and C++ compilers. "
            "Then delete .venv and start again."
        )
    return "The first run needs the internet. Check the connection and try again, or delete .venv."


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # standard output may be someone's JSON
