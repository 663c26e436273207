"""Builds the site into the wheel, so that an installed copy needs no Node."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUILD = "from hulldown_calculators.hosting.export import built_site; print(built_site())"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        from uv import find_uv_bin  # type: ignore[import-not-found]

        # The bytecode needs Python 3.13, whichever Python is installing; these would pin uv to it.
        foreign = ("PYTHON", "PYENV_VERSION", "PYENV_DIR", "VIRTUAL_ENV", "UV_PYTHON")
        settings = {name: text for name, text in os.environ.items() if not name.startswith(foreign)}
        with tempfile.TemporaryDirectory() as environment:
            command = [find_uv_bin(), "run", "--no-default-groups", "--group", "site"]
            site = subprocess.check_output(
                [*command, "python", "-c", _BUILD],
                cwd=self.root,
                env=settings | {"UV_PROJECT_ENVIRONMENT": environment},
                text=True,
            )
        top = Path(site.splitlines()[-1])
        for file in top.rglob("*"):
            if file.is_file() and file.suffix not in (".map", ".gz"):
                name = file.relative_to(top).as_posix()
                build_data["force_include"][str(file)] = f"hulldown_calculators/hosting/site/{name}"
