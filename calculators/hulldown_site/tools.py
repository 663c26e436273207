"""The programs that the build runs, and the cache of what they make."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

PACKAGE = Path(__file__).parent
PROJECT = PACKAGE.parent.parent
NODE_MODULES = PROJECT / "node_modules"
CACHE = PROJECT / ".cache"


class BuildError(Exception):
    """The build cannot go on. The message says what to do."""


def digest(parts: Iterable[bytes | str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def call(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(
        command, cwd=PROJECT, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(
        f"Building the site needs {name}, which is not on the PATH. "
        "Install Node.js 20 or newer, with npm, from https://nodejs.org."
    )


def install_packages() -> None:
    """Runs `npm ci` when the lock file has changed."""
    wanted, stamp = digest([(PROJECT / "package-lock.json").read_bytes()]), NODE_MODULES / ".stamp"
    node_program("node")
    if not stamp.exists() or stamp.read_text() != wanted:
        call(node_program("npm"), "ci", "--include=dev", "--ignore-scripts", "--no-audit")
        stamp.write_text(wanted)


def cached(name: str, inputs: Iterable[bytes | str], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, made again only when `inputs` change."""
    path = CACHE / f"{name}-{digest(inputs)}"
    if not path.exists():
        data = make()
        CACHE.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as file:
            file.write(data)
        os.replace(file.name, path)
        for old in sorted(CACHE.glob(f"{name}-*"), key=lambda old: old.stat().st_mtime)[:-3]:
            old.unlink(missing_ok=True)
    return path.read_bytes()
