import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAYERS = ["aircraft", "missions", "bridges", "agent", "api", "cli"]


def layers_imported_by(file):
    depth = len(file.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level == depth:
            yield from [node.module.split(".")[0]] if node.module else [a.name for a in node.names]


def test_imports_run_one_way():
    imports = {
        (layer, imported, file.name)
        for layer in LAYERS
        for file in (ROOT / layer).rglob("*.py")
        for imported in layers_imported_by(file)
    }
    assert ("agent", "bridges", "flight.py") in imports
    assert not [each for each in imports if LAYERS.index(each[1]) > LAYERS.index(each[0])]
