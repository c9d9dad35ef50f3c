"""What others rely on has a docstring, and that names the errors which it raises."""

import ast

import pytest

from tests.source import imports_of, modules


def folder_of(module):
    return module.rpartition(".")[0]


def public(nodes, kind):
    return [node for node in nodes if isinstance(node, kind) and not node.name.startswith("_")]


def has_behaviour(cls):
    return any(isinstance(node, ast.FunctionDef) for node in cls.body)


def raised_by(function):
    """The classes that its own `raise` statements name."""
    errors = (node.exc for node in ast.walk(function) if isinstance(node, ast.Raise) and node.exc)
    names = {ast.unparse(getattr(error, "func", error)) for error in errors}
    return {name for name in names if name.endswith("Error")} - {"NotImplementedError"}


@pytest.mark.parametrize("folder", sorted({*map(folder_of, modules())} - {""}))
def test_contracts_are_stated(folder):
    called_from_outside = {
        name
        for module, tree in modules().items()
        if folder_of(module) != folder
        for name in imports_of(tree)
    }
    missing = []
    for module, tree in modules().items():
        if folder_of(module) != folder:
            continue
        classes, functions = public(tree.body, ast.ClassDef), public(tree.body, ast.FunctionDef)
        needed = [
            *filter(has_behaviour, classes),
            *(
                each
                for each in functions
                if {module, f"{module}.{each.name}"} & called_from_outside
            ),
        ]
        missing += [f"{module}.{each.name}" for each in needed if not ast.get_docstring(each)]
        methods = [each for cls in classes for each in public(cls.body, ast.FunctionDef)]
        missing += [
            f"{module}: {each.name} raises {error}"
            for each in functions + methods
            for error in raised_by(each)
            if error not in (ast.get_docstring(each) or "")
        ]
    assert not missing, "\n".join(missing)
