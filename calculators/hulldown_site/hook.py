"""The MkDocs hook: it only passes MkDocs's events on to plain functions."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from hulldown_calculators.hosting.precache import write_service_worker
from hulldown_site.assets import bundle, make_assets
from hulldown_site.licences import licences
from hulldown_site.tools import BuildError

_EXTENSION = "hulldown_site.extension"
_serving = False


def on_startup(command: str, **_: Any) -> None:
    global _serving
    _serving = command == "serve"


def on_files(files: Files, config: MkDocsConfig) -> None:
    try:
        assets = make_assets()
    except BuildError as error:
        raise PluginError(str(error)) from None
    for path, data in (assets.files | {"licences.txt": licences()}).items():
        files.append(File.generated(config, path, content=data))
    config.extra["hd"] = {
        "build": assets.build,
        "paths": assets.paths,
        "offline": not _serving,
        "head": bundle("page/head.js").decode(),
    }


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: Any) -> None:
    root = "../" * page.url.count("/")
    config.mdx_configs[_EXTENSION] = {"page": page.file.src_uri, "root": root}


def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    if _serving:  # An offline copy that was served from this port earlier would hide the preview.
        (site / "sw.js").write_text("skipWaiting(); onactivate = () => registration.unregister();")
    else:
        write_service_worker(site, bundle("offline/service-worker.js").decode())
