"""The import rules that keep the game apart from its screen, and the scenes from each other."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parent.parent
SCENE_BASES = {"Scene", "PlayScene", "Page"}
BASE_MODULES = {"scenes.base"}
DIRECTORY = "scenes.directory"


@cache
def modules():
    """Module name -> syntax tree. A package appears as `package.__init__`."""
    paths = [ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
        for path in paths
    }


def imports_of(module):
    """Every name that it imports, also inside functions and for type checking only."""
    names = set()
    for node in ast.walk(modules()[module]):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names.update(f"{source}.{alias.name}" for alias in node.names)
    return names


def part_of(name):
    """The module or folder, directly in a top-level package, that holds this name.

    Each module of `scenes.pages` is a scene of its own.
    """
    return ".".join(name.split(".")[: 3 if name.startswith("scenes.pages.") else 2])


def scenes():
    return {
        part_of(module)
        for module, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
        and SCENE_BASES
        & {ast.unparse(base).partition("[")[0].rpartition(".")[2] for base in node.bases}
    } - BASE_MODULES


def test_game_imports_neither_pygame_nor_scenes():
    assert not [
        (module, name)
        for module in modules()
        if module.startswith("game.")
        for name in imports_of(module)
        if name.partition(".")[0] in {"pygame", "scenes"}
    ]


def test_no_library_brings_pygame_into_game():
    names = [name.removesuffix(".__init__") for name in modules() if name.startswith("game.")]
    script = f"import sys, {', '.join(names)}; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_scenes_are_found_and_the_shared_folders_hold_none():
    assert {"scenes.menu", "scenes.drawing", "scenes.pages.pause"} <= scenes()
    assert not {"scenes.input", "scenes.ui", "scenes.render"} & scenes()


def test_only_the_directory_imports_a_scene():
    all_scenes = scenes()
    assert not [
        (module, name)
        for module in modules()
        if module != DIRECTORY
        for name in imports_of(module)
        if part_of(name) in all_scenes - {part_of(module)}
    ]


def test_main_imports_only_the_command_line():
    ours = {
        name for name in imports_of("main") if name.split(".")[0] not in sys.stdlib_module_names
    }
    assert {part_of(name) for name in ours} == {"scenes.cli"}
