"""Pack the tar files that a phone unpacks. This runs inside Pyodide, whose bytecode they hold.

Compiling on the phone would triple the time that it takes to start.
"""

import gzip
import io
import json
import marshal
import sys
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

File = tuple[str, bytes]

OUT = Path("/out")
STANDARD = f"lib/python{sys.version_info.major}.{sys.version_info.minor}"
PACKAGES = f"{STANDARD}/site-packages"
TEMPLATES = f"{PACKAGES}/companion/compiled"
UNUSED_STANDARD = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "xmlrpc/*", "site-packages/*"),
    *("doctest.py", "imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py", "smtplib.py"),
)
UNUSED_LIBRARIES = (
    *("*.dist-info/*", "bin/*", "*.c", "*.h", "*.pxd", "*.pxi", "*.pyd", "*.pyi", "*.pyx", "*/py.typed"),
    *(
        "dateutil/zoneinfo/*",
        "reportlab/fonts/*",
        "reportlab/graphics/barcode/*",
        "reportlab/graphics/samples/*",
    ),
    *("sqlite_utils/cli.py", "werkzeug/debug/*"),
    *("charset_normalizer/*.so", "charset_normalizer/cli/*"),  # its Python is quick enough for our samples
)
UNUSED_APP = ("*/__pycache__/*", "companion/host/*", "companion/pocket/site/*", "*/templates/*", "*/static/*")
FOR_PRINTING = ("reportlab/*", "uharfbuzz/*", "*.ttf")
NO_PILLOW = ("PIL.py", b"Image = None")  # ReportLab imports it, but we draw no images


def pack_libraries() -> None:
    with zipfile.ZipFile(f"/{STANDARD.replace('.', '')}.zip") as archive:
        files = [(name, archive.read(name)) for name in archive.namelist() if not name.endswith("/")]
    standard = _compiled(STANDARD, _without(UNUSED_STANDARD, files), optimize=2)
    libraries = _without(UNUSED_LIBRARIES, _read(Path("/libraries")))
    core = _without(FOR_PRINTING, libraries)
    printing = [NO_PILLOW, *(file for file in libraries if file not in core)]
    _write("python.tar", [*standard, *_compiled(PACKAGES, core, optimize=2)])
    _write("printing.tar", _compiled(PACKAGES, printing, optimize=2))


def pack_app() -> None:
    found = [*_read(Path("/companion"), "companion/"), *_read(Path("/printables"), "printables/")]
    files = _without(UNUSED_APP, found)
    core = _without(FOR_PRINTING, files)
    sources = [
        *core,
        *_read(Path("/static"), "companion/static/"),
        *_read(Path("/templates"), "companion/templates/"),
    ]
    _write("fonts.tar", _compiled(PACKAGES, [file for file in files if file not in core]))

    # The app itself compiles its templates, from the very files that a phone will have.
    _write("app.tar", _compiled(PACKAGES, sources))
    for packed in ("/packed/python.tar", "/packed/printing.tar", OUT / "fonts.tar", OUT / "app.tar"):
        with tarfile.open(packed) as archive:
            archive.extractall(
                "/", [file for file in archive if file.name.startswith(PACKAGES)], filter="data"
            )
    bridge = import_module("companion.pocket.bridge").Bridge("https://localhost/", "/tmp/book")
    import_module("companion.sharing.printing")  # a library that is missing stops the build here
    import_module("companion.sharing.text").as_utf8("Zoë".encode("cp1252"), 3)  # or here
    bridge.app.jinja_env.compile_templates("/tmp/templates", zip=None, ignore_errors=False)
    _write("templates.tar", _compiled(TEMPLATES, _read(Path("/tmp/templates"))))
    _write_manifest(lambda path: bridge.ask("GET", path, [], b"").body)


def compress() -> None:
    """Gzip the files that a phone keeps. Pyodide does it, as each machine's zlib and header differ."""
    for name, data in _read(Path("/kept")):
        (OUT / name).write_bytes(gzip.compress(data, mtime=0))


def _write_manifest(get: Callable[[str], bytes]) -> None:
    """Write the web manifest and icons as files with relative URLs, as a phone asks the host for them."""
    manifest = json.loads(get("app.webmanifest"))
    del manifest["id"]  # it then follows start_url
    for icon in manifest["icons"]:
        path = OUT / "site" / icon["src"].lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(get(icon["src"]))
    (OUT / "site" / "app.webmanifest").write_text(json.dumps(manifest, indent=2).replace('"/', '"./'))


def _read(folder: Path, prefix: str = "") -> list[File]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return [(prefix + path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]


def _without(patterns: Iterable[str], files: list[File]) -> list[File]:
    return [file for file in files if not any(fnmatch(file[0], pattern) for pattern in patterns)]


def _compiled(folder: str, files: list[File], optimize: int = 0) -> Iterator[File]:
    for name, data in files:
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
            yield f"{folder}/{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield f"{folder}/{name}", data


def _write(name: str, files: Iterable[File]) -> None:
    with tarfile.open(OUT / name, "w", format=tarfile.USTAR_FORMAT) as archive:
        for path, data in files:
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
