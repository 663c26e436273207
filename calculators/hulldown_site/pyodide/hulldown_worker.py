"""What the worker calls. It ships beside the framework, and finds each game in its own archive."""

import gc
import os
import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from hulldown_calculators import live
from hulldown_calculators.catalogue import GAMES

_PACKAGES = ("hulldown", "hulldown_calculators")


class _NotHere(BaseException):
    """A game has not been downloaded. It is no Exception, so that nothing carries on without it."""


class _GameFinder:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, game = name.partition(".")
        if package not in _PACKAGES or game not in GAMES:
            return None
        archive = f"/lib/{game}.zip"
        if not os.path.exists(archive):
            raise _NotHere(game)
        return zipimporter(f"{archive}/{package}").find_spec(name)


sys.meta_path.insert(0, _GameFinder())


def rehearse(number: int) -> bool:
    """False after the last page. All that is loaded by then is kept, and is no garbage."""
    if live.rehearse(number):
        return True
    gc.collect()
    gc.freeze()
    return False


def respond(request: str) -> str:
    """The reply, or else the name of a game to download before the request is made again."""
    try:
        return live.respond(request)
    except _NotHere as wanted:
        return str(wanted)
