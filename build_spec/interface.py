"""Add today's public interface to the list of what has been released. Run it at each release.

The list is tests/released/interface.txt, and tests/released/test_interface.py holds the code to it.
"""

import ast
import inspect
import sys
from argparse import Action, ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import Enum, StrEnum
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, Protocol

from build_spec.contents import modules
from build_spec.licences import ROOT
from build_spec.run import TOOLS
from scenes.arguments import make_parser

LIST = ROOT / "tests" / "released" / "interface.txt"

Interface = defaultdict[str, set[str]]
"""Each subject (a module, a class, or a command after "$ ") with what is promised of it."""

_HEADER = """\
# What has been released, and must go on working. `python3 build_spec/run.py freeze` adds to it.
# A line is "subject: promise; promise". Never edit or remove one.
#   name         can be read           name(a, b=, *, c)   can be called so; "=" marks a default
#   name=        can be set too        (a, b=)             the class itself can be called so
#   NAME=word    has that value        <module.Class       is a subclass of that
#   #3           unpacks into three    $ command           takes each of these argument lists
"""
_SAMPLES = {"N": "3", "YYYY-MM-DD": "2027-03-09", "WxH": "1280x800"}


def read() -> Interface:
    """The list as it is stored. Before the first release it is empty."""
    interface = Interface(set)
    for line in LIST.read_text(encoding="utf-8").splitlines() if LIST.exists() else ():
        if not line.startswith("#"):
            subject, _, promises = line.partition(":")
            interface[subject].update(filter(None, map(str.strip, promises.split(";"))))
    return interface


def current() -> Interface:
    """All that `game`, `scenes` and the commands offer today."""
    interface = Interface(set)
    for module in map(import_module, modules()):
        promises = interface[module.__name__]
        for name in _defined_in(module):
            value = getattr(module, name)
            promises.add(name + (arguments_of(value) if _is_function(value) else ""))
            if inspect.isclass(value) and value.__qualname__ == name and _is_ours(value):
                interface[f"{value.__module__}.{name}"].update(_describe_class(value))
    interface["$ run.py"].update(TOOLS)
    _describe_command(make_parser(), interface)
    return interface


def arguments_of(function: Callable[..., object]) -> str:
    """Such as "(a, b=, *, c)". Types and the values of defaults are left out."""
    bare = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=")


def attributes_of(cls: type) -> set[str]:
    """The public names that a class's own methods assign on `self`."""
    trees = _tree_of(sys.modules[cls.__module__]).body
    own = (each for each in trees if isinstance(each, ast.ClassDef) and each.name == cls.__name__)
    return {
        node.attr
        for tree in own
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
        and _is_public(node.attr)
    }


def _describe_class(cls: Any) -> Iterator[str]:
    for base in cls.__bases__:
        if _is_public(base.__name__) and (_is_ours(base) or issubclass(base, Exception)):
            yield f"<{base.__module__}.{base.__name__}"
    constructed = inspect.isfunction(cls.__init__) or inspect.isfunction(cls.__new__)
    if constructed and not issubclass(cls, Enum) and Protocol not in cls.__bases__:
        yield arguments_of(cls)
    if hasattr(cls, "_fields"):
        yield f"#{len(cls._fields)}"
    settable = attributes_of(cls)
    yield from (f"{name}=" for name in settable)
    for name in filter(_is_public, {*vars(cls), *inspect.get_annotations(cls)} - settable):
        member: Any = getattr(cls, name, None)
        if isinstance(member, StrEnum) and type(member) is cls:
            yield f"{name}={member}"
        elif _is_function(member):
            yield name + arguments_of(member)
        else:
            yield name + ("=" if getattr(member, "fset", None) else "")


def _describe_command(parser: ArgumentParser, interface: Interface) -> None:
    """One argument list for each flag and for each word that an argument takes."""
    actions = parser._actions  # noqa: SLF001 - argparse has no public way to list them.
    operands = [each for each in actions if not each.option_strings]
    needed = [_samples(each)[0] for each in operands if each.required]
    lists = interface[f"$ {parser.prog}"]
    for action in actions:
        if isinstance(action.choices, dict):
            for command in action.choices.values():
                _describe_command(command, interface)
        elif action.option_strings:
            for flag in action.option_strings:
                lists.update(" ".join([*needed, flag, each]).strip() for each in _samples(action))
        elif action.required and action.nargs != "+":
            lists.add(" ".join(needed))
        else:
            lists.update(" ".join([*needed, each]) for each in _samples(action))


def _samples(action: Action) -> list[str]:
    if action.nargs == 0:
        return [""]
    return list(action.choices or [_SAMPLES.get(str(action.metavar), str(action.metavar))])


def _defined_in(module: ModuleType) -> Iterator[str]:
    yield from getattr(module, "__all__", ())
    for statement in _tree_of(module).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield from filter(_is_public, [statement.name])
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            assigned = (name.id for name in names if isinstance(name.ctx, ast.Store))
            yield from (name for name in assigned if _is_public(name) and hasattr(module, name))


@cache
def _tree_of(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


def _is_function(value: object) -> bool:
    return inspect.isroutine(value) and hasattr(value, "__annotations__")


def _is_ours(cls: type) -> bool:
    return cls.__module__.startswith(("game.", "scenes."))


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name in ("_", "__version__")


def main() -> None:
    interface = read()
    before = sum(map(len, interface.values()))
    for subject, promises in current().items():
        interface[subject] |= promises
    lines = (f"{subject}: {'; '.join(sorted(interface[subject]))}" for subject in sorted(interface))
    LIST.write_text(_HEADER + "".join(f"{line.strip()}\n" for line in lines), encoding="utf-8")
    print(f"{sum(map(len, interface.values())) - before} promises were added to {LIST}")


if __name__ == "__main__":
    main()
