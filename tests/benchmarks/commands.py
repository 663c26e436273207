"""Each calculator through the Python API, and through the command line beside a bare Python."""

import compileall
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

from hulldown_calculators import run
from tests.benchmarks.inputs import INPUTS
from tests.benchmarks.odds import seconds
from tests.support.pages import PROJECT


def measure():
    for folder in ("engine", "calculators"):  # As installing does.
        compileall.compile_dir(PROJECT / folder, quiet=2)
    call = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    yield "Usual / large", "API, ms", "Command, × `python -c pass`"
    for name, sizes in INPUTS.items():
        api, command = [], []
        for fields in sizes:
            api.append(
                f"{median(seconds(partial(run, name, fields)) for _ in range(7)) * 1000:.1f}"
            )
            ours = [
                Path(sys.executable).with_name("hulldown"),
                name,
                *[f"--{k}={v}" for k, v in fields.items()],
            ]
            pairs = [
                (
                    seconds(partial(call, ours)),
                    seconds(partial(call, [sys.executable, "-c", "pass"])),
                )
                for _ in range(31)
            ]
            here, bare = map(median, zip(*pairs, strict=True))
            command.append(f"{here / bare:.1f}")
        yield name, " / ".join(api), " / ".join(command)
