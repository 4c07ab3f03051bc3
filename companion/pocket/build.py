"""Write the pocket edition's static site."""

import hashlib
import html
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import printables
from companion.errors import Refusal
from companion.pocket import fetching
from companion.web import HOME

HERE = Path(__file__).resolve().parent
PRINTABLES = Path(printables.__file__).parent
FROM_THE_APP = (
    "icon.svg",
    "icon-180.png",
    "js/shared/hand-over.js",
    "js/shared/notice.js",
    "js/shared/remember.js",
    "js/shared/tap-shelf.js",
)
# Kept on the phone, because they must open with no Python and no network.
CACHED = ("icon-180.png", "app.webmanifest", "licences.html", "licences.txt")
# These must open even when the caches have been emptied, so they are part of the worker's own script.
SHELL = (
    *("book.js", "hand-over.js", "icon.svg", "notice.js", "remember.js", "shell.css", "tap-shelf.js"),
    *("rescue.html", "rescue.js", "updating.html", "updating.js"),
)


def build(output: Path, say: Callable[[str], None] = lambda step: None) -> str:
    _check_folder(output)
    fetching.check_tools()
    say("Fetching Pyodide and the libraries ...")
    pyodide, libraries = fetching.pyodide(), fetching.libraries()
    say("Compiling them, and the app ...")
    with tempfile.TemporaryDirectory() as scratch:
        archives = _pack(pyodide, libraries, Path(scratch))
        site, kept = Path(scratch, "site"), Path(scratch, "kept")
        shutil.copytree(HERE / "site", site, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for source in (pyodide / "pyodide.mjs", pyodide / "pyodide.asm.mjs"):
            shutil.copyfile(source, site / f"{source.stem}.js")  # not every host knows what .mjs is
        for name in FROM_THE_APP:
            shutil.copyfile(HOME / "static" / name, site / Path(name).name)
        _gather_licences(site, libraries)
        kept.mkdir()
        for source in (pyodide / "pyodide.asm.wasm", *archives, *(site / name for name in CACHED)):
            shutil.copyfile(source, kept / source.name)
        edition = _stamp(site, pyodide, kept)
        size = sum(path.stat().st_size for path in _files(site))
        _publish(site, output)
    return f"Built edition {edition} in {output} ({size / 1e6:.1f} MB). Any static HTTPS host can serve it."


def _check_folder(output: Path) -> None:
    if output.exists() and not output.is_dir():
        raise Refusal(f"{output} is a file. Name a folder for the site.")
    shown = [path for path in output.glob("*") if not path.name.startswith(".") and path.name != "CNAME"]
    if shown and not (output / "edition.js").exists():
        raise Refusal(f"{output} holds other files. Name an empty folder, or one with an earlier build.")


def _run(pyodide: Path, job: str, **folders: Path) -> None:
    mounts = (f"{name}={folder}" for name, folder in folders.items())
    fetching.run("compile the pocket edition", "node", HERE / "pack.mjs", pyodide, job, *mounts)


def _pack(pyodide: Path, libraries: Path, scratch: Path) -> list[Path]:
    recipe = f"{fetching.PYODIDE} {libraries.name} {(HERE / 'packing.py').read_text(encoding='utf-8')}"
    packed = fetching.cached(
        "packed", recipe, lambda out: _run(pyodide, "pack_libraries", libraries=libraries, out=out)
    )
    app = {"companion": HERE.parent, "templates": HOME / "templates", "static": HOME / "static"}
    _run(pyodide, "pack_app", **app, printables=PRINTABLES, packed=packed, out=scratch)
    return [*packed.glob("*.tar"), *scratch.glob("*.tar")]


def _gather_licences(site: Path, libraries: Path) -> None:
    """Gather every licence into licences.txt and licences.html, the page that the app links to."""
    texts = {path.stem: path for path in _files(site / "licences")}
    for folder in (HOME / "static", PRINTABLES):
        texts |= {path.stem: path for path in _files(folder, "*-LICENSE.txt")}
    for path in _files(libraries, "*.dist-info/**/LICEN[SC]E*"):
        texts[f"{path.relative_to(libraries).parts[0].removesuffix('.dist-info')} {path.name}"] = path
    parts = (
        f"{'=' * 78}\n{name}\n{'=' * 78}\n\n".encode() + path.read_bytes() for name, path in texts.items()
    )
    (site / "licences.txt").write_bytes(text := b"\n\n".join(parts))
    page = site / "licences.html"
    page.write_bytes(page.read_bytes().replace(b"<pre>", f"<pre>{html.escape(text.decode())}".encode()))
    shutil.rmtree(site / "licences")


def _stamp(site: Path, pyodide: Path, kept: Path) -> str:
    """Write the files that a phone keeps and their list, and return the edition: a hash of the site.

    Each file goes gzipped, whatever the host does, and under its own hash, so that no stale copy can pass.
    """
    (site / "files").mkdir()
    _run(pyodide, "compress", kept=kept, out=site / "files")
    listed = {}
    for source in _files(site / "files"):
        digest = hashlib.sha256(data := source.read_bytes()).hexdigest()
        source.rename(source.with_name(f"{digest}.bin"))
        listed[source.name] = {"hash": digest, "size": len(data)}
    edition = hashlib.sha256(b"".join(path.read_bytes() for path in _files(site))).hexdigest()[:10]
    about_pyodide = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    facts = {"EDITION": edition, "FILES": listed, "PYODIDE": about_pyodide}
    _write_module(site / "edition.js", facts)
    _write_module(site / "shell.js", {"SHELL": {name: (site / name).read_text("utf-8") for name in SHELL}})
    with (site / "worker.js").open("ab") as worker:  # a browser updates when this file's bytes change
        worker.write(f"\n// Edition {edition}\n".encode())
    return edition


def _write_module(path: Path, facts: dict[str, object]) -> None:
    lines = (f"export const {name} = {json.dumps(fact, indent=2)};\n" for name, fact in facts.items())
    path.write_bytes("".join(lines).encode())


def _publish(site: Path, output: Path) -> None:
    """Copy the site to `output`'s disk, and only then move it into place. Files such as CNAME stay."""
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output, prefix=".building-") as scratch:
        for new in sorted(shutil.copytree(site, Path(scratch, "new")).iterdir()):
            if (output / new.name).is_dir():
                (output / new.name).rename(Path(scratch, new.name))
            new.replace(output / new.name)


def _files(folder: Path, pattern: str = "*") -> list[Path]:
    """List a folder's files in the same order on every system, though Windows ignores case in paths."""
    return sorted((path for path in folder.rglob(pattern) if path.is_file()), key=Path.as_posix)
