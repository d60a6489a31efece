"""Imports point one way, as docs/architecture.md draws them."""

import ast
import importlib
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "workshop"

BASE = {"errors", "settings", "messages", "safe", "clock"}
PARTS = {
    "own_agent",
    "secrets",
    "models",
    "search",
    "xray",
    "shop",
    "storage",
    "memory",
    "context",
    "agent",
    "scripted",
}
MAY_IMPORT = {
    "errors": set(),
    "messages": set(),
    "safe": set(),
    "scripted": set(),
    "settings": {"errors"},
    "clock": {"errors", "settings"},
    "aws": BASE,
    "models": BASE | {"aws"},
    "storage": BASE | {"aws"},
    "search": BASE | {"models"},
    "secrets": BASE | {"models"},
    "xray": BASE | {"models", "shop"},  # the shop has the reader of CSV files
    "shop": BASE | {"models", "search", "secrets"},
    "context": BASE | {"models", "search", "secrets"},
    "memory": BASE | {"aws", "context", "models", "search", "storage", "secrets"},
    "agent": BASE | {"context", "memory", "models", "shop", "storage", "secrets"},
    "own_agent": BASE | {"agent"},
    "serve": BASE | {"agent", "own_agent", "memory", "models", "storage"},
    "__init__": {"errors", "models", "xray"},
    "evaluation": BASE | PARTS,
    "bench": BASE | PARTS,
    "course": BASE | PARTS | {"__init__", "evaluation"},  # exercise 5.6's check runs scenarios
    "cli": BASE | PARTS | {"__init__", "bench", "course", "evaluation", "serve"},
    "__main__": {"cli"},
}


def imported(source):
    """The parts of the package, and any lessons, that some code imports, inside its functions too."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "write imports in full"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    for top, part, *_ in (f"{name}.".split(".") for name in names):
        if top == "workshop":
            yield part if part in MAY_IMPORT else "__init__"
        elif top.startswith("module_0"):
            yield top


def test_the_layers_have_no_cycle_and_cover_the_package():
    parts = {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")}
    assert set(TopologicalSorter(MAY_IMPORT).static_order()) == parts


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_part_imports_only_what_lies_below_it(part):
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        assert not set(imported(path.read_text("utf-8"))) - MAY_IMPORT[part] - {part}, path


def test_lessons_import_only_public_names():
    for path in [*PACKAGE.parent.glob("module_0*/*.py"), *PACKAGE.parent.glob("examples/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "workshop":
                public = getattr(importlib.import_module(node.module), "__all__", ())
                assert {alias.name for alias in node.names} <= set(public), (path, node.module)


def test_every_way_to_import_is_seen():
    source = "import workshop.cli.chat, module_01_basics\ndef f():\n    from workshop import XRay, bench"
    assert list(imported(source)) == ["cli", "module_01_basics", "__init__", "bench"]
