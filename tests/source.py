"""The project's own source as syntax trees, for the tests that hold it to its rules."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
PRODUCT = "main.py", "game/**/*.py", "scenes/**/*.py"
EVERYTHING = *PRODUCT, "build_spec/*.py", "tests/**/*.py"


@cache
def modules(patterns=PRODUCT):
    """Module name -> syntax tree. A package appears as `package.__init__`."""
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
        for pattern in patterns
        for path in sorted(ROOT.glob(pattern))
    }


def imports_of(tree):
    """Every dotted name that it imports, also inside functions and for type checking only."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names
