import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["aircraft", "missions", "bridges", "agent", "api", "cli"]


def imports_in(layer):
    """Each file's path, and the path of each name that it imports, as lists of parts."""
    for file in (ROOT / layer).rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                relative = "." * node.level + (node.module or "")
                module = resolve_name(relative, ".".join(["rpilot", *parts[:-1]]))
                yield from ((parts, [*module.split(".")[1:], each.name]) for each in node.names)


def test_imports_run_one_way():
    imports = {(by[0], name[0], by[-1]) for layer in LAYERS for by, name in imports_in(layer)}
    assert ("agent", "bridges", "flight") in imports
    assert not [each for each in imports if LAYERS.index(each[1]) > LAYERS.index(each[0])]


@pytest.mark.parametrize("layer", LAYERS)
def test_the_modules_and_packages_of_a_layer_import_each_other_in_no_circle(layer):
    order = TopologicalSorter()
    for by, name in imports_in(layer):
        if name[0] == layer and by[1] != name[1]:
            order.add(by[1], name[1])
    assert len(list(order.static_order())) > 2
