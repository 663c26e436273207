"""Packs Pyodide and this project's Python for the browser, as small as they will go.

- Only the standard modules that are imported ship, found by importing them in Pyodide itself.
- What Pyodide imports and the site never uses is replaced by the stubs in `stubs/`.
- The wasm loses the code that only compiled packages could call (`prune.js`), and the tables of
  encodings that do not ship (`encodings.js`). Its script loses the same kind of code (`unused.js`).
- Python ships as bytecode without docstrings or column numbers, so the device compiles nothing.
- Each game has an archive of its own (`hulldown_worker.py`).
- Everything ships as xz, since static hosts offer no better than gzip.
"""

import ast
import io
import json
import lzma
import sys
import tempfile
import zipfile
from functools import cache, partial
from pathlib import Path

import hulldown
import hulldown_calculators
from hulldown_calculators.catalogue import GAMES
from hulldown_site.tools import (
    NODE_MODULES,
    PROJECT,
    BuildError,
    cached,
    call,
    node_program,
)

PYODIDE = NODE_MODULES / "pyodide"
_HERE = Path(__file__).parent
_PRUNE = _HERE / "prune.js"
_ENTRY = _HERE / "hulldown_worker.py"
_NOT_FOR_BROWSERS = {"cli", "hosting", "usage"}
_WIDE = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_IMPORTED_LATE = [f"encodings.{name}" for name in ("ascii", "utf_8_sig", *_WIDE)]
"""Codecs, which Python imports by name when text is first encoded or decoded."""


def sources() -> dict[str, bytes]:
    """This project's Python that runs in the browser, by path."""
    found = {}
    for package in (hulldown, hulldown_calculators):
        top = Path(package.__path__[0])
        for path in sorted(top.rglob("*.py")):
            if path.relative_to(top).parts[0].removesuffix(".py") not in _NOT_FOR_BROWSERS:
                found[path.relative_to(top.parent).as_posix()] = path.read_bytes()
    return found


def _archives(python: dict[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Each game's files under its name, and all the rest under "engine"."""
    archives: dict[str, dict[str, bytes]] = {name: {} for name in ("engine", *GAMES)}
    for path, source in python.items():
        folder = path.partition("/")[2].partition("/")[0]
        archives[folder if folder in GAMES else "engine"][path] = source
    return archives


def imports(source: bytes) -> set[str]:
    nodes = list(ast.walk(ast.parse(source)))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """With fixed dates, so that the same files always get the same hash."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return buffer.getvalue()


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _xz(data: bytes) -> bytes:
    """No position bits: none of these files is made of aligned words."""
    best = {
        "id": lzma.FILTER_LZMA2,
        "preset": 9 | lzma.PRESET_EXTREME,
        "dict_size": 1 << 23,
        "pb": 0,
    }
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[best])


def lock_file() -> dict[str, object]:
    """Pyodide's lock file, less the packages that the site never loads."""
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }


def _bytecode(files: dict[str, bytes]) -> bytes:
    if sys.version_info[:2] != (3, 13):
        raise BuildError("Pyodide's bytecode needs Python 3.13. Run this with `uv run`.")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "python.zip")
        path.write_bytes(zipped(files))
        command = (sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", path)
        call(
            *command,
            PYTHONOPTIMIZE="2",
            PYTHONNODEBUGRANGES="1",
            PYTHONHASHSEED="0",
            PYTHONDONTWRITEBYTECODE="1",
        )
        return _xz(zipped(_unzipped(path)))


def _library(modules: list[str], stubs: dict[str, bytes]) -> bytes:
    library = _unzipped(PYODIDE / "python_stdlib.zip") | stubs
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library.zip")
        path.write_bytes(zipped(library))
        used = json.loads(call(node_program("node"), _HERE / "trace.js", path, *modules))
    if "_multibytecodec" in used:
        raise BuildError("An encoding is imported whose tables encodings.js blanks.")
    return _bytecode({name: library[name] for name in used if name in library})


def _pruned() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        call(node_program("node"), _PRUNE, PYODIDE, folder)
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def files() -> dict[str, bytes]:
    """The downloads that start Python, and each game's, by name."""
    engine = sources() | {_ENTRY.name: _ENTRY.read_bytes()}
    recipe = [(PYODIDE / "package.json").read_bytes(), Path(__file__).read_bytes()]
    ours = ("hulldown", "hulldown_calculators")
    modules = {name for source in engine.values() for name in imports(source)}
    needed = sorted(name for name in modules if name.split(".")[0] not in ours) + _IMPORTED_LATE
    top = _HERE / "stubs"
    stubs = {p.relative_to(top).as_posix(): p.read_bytes() for p in sorted(top.rglob("*.py"))}
    pruners = [PROJECT / "package-lock.json", _PRUNE, _HERE / "encodings.js", _HERE / "unused.js"]
    pruning = [path.read_bytes() for path in pruners]
    pruned = cache(_pruned)
    return {
        "wasm": cached("wasm", pruning, lambda: _xz(pruned()["wasm"])),
        "library": cached(
            "library", [*recipe, *needed, *stubs, *stubs.values()], lambda: _library(needed, stubs)
        ),
        "glue": cached("glue", pruning, lambda: pruned()["glue"]),
        **{
            name: cached(name, [*recipe, *python, *python.values()], partial(_bytecode, python))
            for name, python in _archives(engine).items()
        },
    }
