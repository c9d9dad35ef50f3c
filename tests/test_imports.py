"""Imports only run down the storeys of docs/architecture.md, and never in a circle."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib import import_module

import pytest

from game.renamed import NEW_NAMES
from tests.source import EVERYTHING, ROOT, imports_of, modules

STOREYS = [
    ["cli"],
    ["shell", "arguments"],
    ["manager"],
    ["directory"],
    ["lessons", "puzzles", "night"],
    ["turn_scene"],
    [
        *("menu", "roll_off", "dice_roll", "drawing", "computer_turn", "scoring"),
        *("review", "past", "kiosk", "pages", "solo"),
    ],
    ["base"],
    ["ui", "export"],
    ["input", "render", "words", "sound"],
    ["language"],
]
"""The parts of `scenes/`, from the top. No part imports another of its own storey."""
DEPTH = {f"scenes.{part}": depth for depth, storey in enumerate(STOREYS) for part in storey}
SCENE_BASES = {
    "TurnInPlay",
    "GuidedScene",
    "Scene",
    "PlayScene",
    "CameraScene",
    "Page",
    "ListPage",
    "SheetScene",
    "TabletopScene",
    "IdleGame",
}


def part_of(name):
    """The module or folder, directly in a top-level package, that holds this name."""
    return ".".join(name.split(".")[:2])


def edges():
    """Each (module, module of ours that it imports)."""
    ours = modules()
    return {
        (module, name if name in ours else name.rpartition(".")[0])
        for module, tree in ours.items()
        for name in imports_of(tree)
        if name.startswith(("game.", "scenes.")) and name != "game.__version__"
    }


def upward(pairs):
    return [
        (module, imported)
        for module, imported in pairs
        if module.startswith("scenes.") and imported.startswith("scenes.")
        if part_of(module) != part_of(imported)
        and DEPTH[part_of(module)] >= DEPTH[part_of(imported)]
    ]


def circle(pairs):
    sorter = TopologicalSorter()
    for module, imported in pairs:
        if module != imported:
            sorter.add(module, imported)
    try:
        sorter.prepare()
    except CycleError as error:
        return error.args[1]
    return None


def scene_modules():
    return {
        module
        for module, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and part_of(module) != "scenes.base"
        if SCENE_BASES & {ast.unparse(base).partition("[")[0] for base in node.bases}
    }


def test_game_imports_neither_pygame_nor_scenes():
    assert not [
        (module, name)
        for module, tree in modules().items()
        if module.startswith("game.")
        for name in imports_of(tree)
        if name.partition(".")[0] in {"pygame", "scenes"}
    ]


def test_no_library_brings_pygame_into_game():
    names = [name.removesuffix(".__init__") for name in modules() if name.startswith("game.")]
    script = f"import sys, {', '.join(names)}; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_every_part_has_a_storey_and_few_modules_lie_loose():
    parts = {part_of(module) for module in modules() if module.startswith("scenes.")}
    assert parts - {"scenes.__init__"} == DEPTH.keys()
    assert len(list(ROOT.glob("scenes/*.py"))) <= 13


def test_imports_only_run_down():
    assert upward(edges()) == []


def test_there_is_no_circle_of_modules_or_of_folders():
    assert circle(edges()) is None
    assert circle({(part_of(module), part_of(imported)) for module, imported in edges()}) is None


def test_an_import_inside_a_function_counts_like_any_other():
    assert ("scenes.directory", "scenes.lessons.scene") in edges()
    back = ("scenes.lessons.scene", "scenes.directory")
    assert upward([back]) == [back]
    assert set(circle({*edges(), back})) >= set(back)


def test_the_scenes_are_found_and_the_shared_folders_hold_none():
    assert {"scenes.menu.scene", "scenes.drawing.scene", "scenes.pages.pause"} <= scene_modules()
    assert all(DEPTH[part_of(module)] < DEPTH["scenes.base"] for module in scene_modules())


def test_only_the_directories_and_the_turn_scene_import_a_scene():
    scenes = scene_modules()
    importers = {module for module, imported in edges() if imported in scenes}
    # The final scores keep the name under which they were released.
    directories = {f"scenes.{part}directory" for part in ("", "solo.", "puzzles.", "night.")}
    assert importers - {"scenes.scoring.__init__"} == {*directories, "scenes.turn_scene"}


def test_no_page_imports_another():
    pages = "scenes.pages", "scenes.kiosk"
    assert not [pair for pair in edges() if all(part_of(each) in pages for each in pair)]


def test_main_imports_only_the_command_line():
    assert {imported for module, imported in edges() if module == "main"} == {"scenes.cli"}


@pytest.mark.parametrize("old", NEW_NAMES)
def test_an_old_name_gives_the_very_module_and_no_file_stays_behind(old):
    module = import_module(old)
    assert module is import_module(NEW_NAMES[old])
    assert module.__spec__.name == NEW_NAMES[old]
    assert not modules().keys() & {old, f"{old}.__init__"}


def test_nothing_in_the_project_uses_an_old_name():
    old = {*NEW_NAMES}
    for module in modules():
        for line in (ROOT / f"{module.replace('.', '/')}.py").read_text("utf-8").splitlines():
            if line.endswith("# The released name.") and not line[0].isspace():
                old.add(f"{module}.{line.split()[0]}")
    assert "game.aim.plan.Errand" in old
    assert not [
        (module, name)
        for module, tree in modules(EVERYTHING).items()
        for name in imports_of(tree)
        if {name, name.rpartition(".")[0]} & old
    ]
