"""Get Pyodide with npm and the libraries with pip, at pinned versions, into the user's cache."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from companion.errors import Unavailable

# It keeps wasm-gc off on iOS, where 18.3 crashes with it. 314.0.8 dropped that guard.
PYODIDE = "pyodide@314.0.7"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # of that Pyodide
WHEELS = Path(__file__).with_name("wheels.txt")
# It has no wheel for Pyodide, and works without its C part, so any machine's wheel will do.
MARKUPSAFE, ANY_PLATFORM = "MarkupSafe==3.0.4", "win_amd64"
LEFT_OUT = {
    *("ifaddr", "platformdirs", "waitress"),  # only a server uses them
    *("click-default-group", "pip", "tabulate"),  # sqlite-utils' command line
    "pillow",  # ReportLab's images
    "tzdata",  # dateutil's named time zones
}
OLDEST_NODE = 20


def check_tools() -> None:
    if missing := [tool for tool in ("node", "npm") if not shutil.which(tool)]:
        raise Unavailable(
            f"Building the pocket edition needs Node.js and npm, and finds no {' or '.join(missing)}. "
            "Get both from nodejs.org, or on Debian or Ubuntu: sudo apt install nodejs npm"
        )
    version = run("ask Node.js its version", "node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise Unavailable(f"Building the pocket edition needs Node.js {OLDEST_NODE} or newer, not {version}.")


def run(purpose: str, tool: str, *arguments: str | Path) -> str:
    command = [shutil.which(tool) or tool, *arguments]  # on Windows, npm is npm.cmd
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_words = [line[:200] for line in (done.stderr or done.stdout).strip().splitlines()[-15:]]
        raise Unavailable("\n".join([f"Could not {purpose}. {Path(tool).name} said:", *last_words]))
    return done.stdout


def cached(name: str, recipe: str, make: Callable[[Path], object]) -> Path:
    """Return the cache folder for `recipe`, which `make` fills once. It appears only when it is whole."""
    cache = user_cache_path("cricket-companion", appauthor=False, ensure_exists=True)
    folder = cache / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            partial = Path(scratch, name)
            partial.mkdir()
            make(partial)
            if not folder.exists():  # another build may have got there first
                partial.rename(folder)
    return folder


def pyodide() -> Path:
    def install(folder: Path) -> None:
        run("fetch Pyodide", "npm", "install", "--ignore-scripts", "--no-audit", "--prefix", folder, PYODIDE)

    return cached("pyodide", PYODIDE, install) / "node_modules" / "pyodide"


def libraries() -> Path:
    def install(folder: Path) -> None:
        if not find_spec("pip"):
            raise Unavailable(f"Building the pocket edition needs pip. Run: {sys.executable} -m ensurepip")
        pip = ["-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"]
        pip += ["--target", str(folder), "--python-version", PYTHON]
        run("fetch the libraries", sys.executable, *pip, "--platform", PLATFORM, "-r", WHEELS)
        run("fetch MarkupSafe", sys.executable, *pip, "--platform", ANY_PLATFORM, MARKUPSAFE)

    return cached("libraries", PLATFORM + MARKUPSAFE + WHEELS.read_text(encoding="utf-8"), install)
