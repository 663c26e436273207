"""Imports run one way, and what ships to the browser needs only the standard library."""

import ast
import sys
from graphlib import TopologicalSorter

import pytest

import hulldown
from hulldown_site.pyodide.runtime import imports, sources
from tests.support.pages import PROJECT


def used_by(paths):
    return {name.split(".")[0] for path in paths for name in imports(path.read_bytes())}


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        (
            "engine",
            {"hulldown_calculators", "hulldown_site", "os", "io", "pathlib", "html", "json"},
        ),
        ("calculators/hulldown_calculators", {"hulldown_site", "mkdocs", "markdown"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    used = used_by((PROJECT / folder).rglob("*.py"))
    assert "hulldown" in used
    assert not used & forbidden


def test_the_browser_gets_only_the_standard_library():
    used = {name.split(".")[0] for source in sources().values() for name in imports(source)}
    assert used - sys.stdlib_module_names == {"hulldown", "hulldown_calculators"}


def test_the_engine_exports_every_name_that_it_lists():
    assert [getattr(hulldown, name).__name__ for name in hulldown.__all__] == hulldown.__all__


def test_only_the_hook_knows_mkdocs():
    paths = (PROJECT / "calculators/hulldown_site").rglob("*.py")
    assert [path.name for path in paths if "mkdocs" in used_by([path])] == ["hook.py"]


LAYERS = [
    {"framework"},
    {"gurps", "carwars"},
    {"catalogue"},
    {"links"},
    {"running"},
    {"render"},
    {"storage"},
    {"live", "hosting", "usage"},
    {"cli", "__init__"},
]
ENGINE_LAYERS = [
    {"enums"},
    {"sources", "spelling", "changes", "dice"},
    {"gurps", "carwars"},
    {"__init__"},
]
PACKAGES = {"engine/hulldown": ENGINE_LAYERS, "calculators/hulldown_calculators": LAYERS}


def run_time_imports(node):
    """What is imported only for the type checker is left out."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


def module_graph(top):
    """Each module of a package, as a tuple of names, with those of the package that it imports."""
    paths = {path.relative_to(top).with_suffix("").parts: path for path in top.rglob("*.py")}

    def find(dotted):
        package, *inside = dotted.split(".")
        candidates = [tuple(inside), (*inside, "__init__")] if package == top.name else []
        return next((module for module in candidates if module in paths), None)

    graph = {}
    for module, path in paths.items():
        used = set()
        for node in run_time_imports(ast.parse(path.read_bytes())):
            for alias in node.names:
                if isinstance(node, ast.Import):
                    used.add(find(alias.name))
                else:
                    assert node.level == 0, f"{path} has a relative import"
                    used.add(find(f"{node.module}.{alias.name}") or find(node.module))
        graph[module] = used - {None}
    return graph


@pytest.mark.parametrize("package", PACKAGES)
def test_each_folder_imports_only_from_those_below_it(package):
    height = {name: index for index, layer in enumerate(PACKAGES[package]) for name in layer}
    graph = module_graph(PROJECT / package)
    assert {module[0] for module in graph} == height.keys()
    upward = [
        f"{'.'.join(module)} imports {'.'.join(used)}"
        for module in graph
        for used in graph[module]
        if used[0] != module[0] and height[used[0]] >= height[module[0]]
    ]
    assert upward == []


@pytest.mark.parametrize("package", [*PACKAGES, "calculators/hulldown_site"])
def test_no_modules_import_each_other_in_a_circle(package):
    graph = module_graph(PROJECT / package)
    assert any(graph.values())
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()
