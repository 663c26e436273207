"""The list of files that the service worker stores."""

import hashlib
import json
import re
from pathlib import Path

_HASHED = re.compile(r"\.[0-9a-f]{8,12}\.")
_UNUSED = re.compile(r"^sw\.js$|\.map$|\.gz$|/lunr/|(^|/)\.|^assets/preview\.png$")
_LIST = "self.PRECACHE="


def write_service_worker(site: Path, script: str | None = None) -> None:
    """Puts the list at the head of `sw.js`. With no `script`, the one that is there is kept."""
    if script is None:
        script = (site / "sw.js").read_text("utf-8").partition("\n")[2]
    entries = []
    for path in sorted(site.rglob("*")):
        url = path.relative_to(site).as_posix()
        if path.is_file() and not _UNUSED.search(url):
            # With no revision, Workbox takes the copy that the page has just downloaded.
            revision = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
            entries.append({"url": url, "revision": None if _HASHED.search(url) else revision})
    (site / "sw.js").write_text(f"{_LIST}{json.dumps(entries)};\n{script}", "utf-8")
