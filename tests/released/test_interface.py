"""Everything in interface.txt, the list of what has been released, still works as it did."""

import inspect
import io
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pkgutil import resolve_name

import pytest

from build_spec import interface
from build_spec.run import TOOLS
from game.match import Match
from game.storage import codec
from scenes.arguments import make_parser

RELEASED = interface.read()


def broken(subject):
    """The promises about a module, a class or a command that no longer hold."""
    if subject.startswith("$ "):
        return [each for each in RELEASED[subject] if not takes(subject[2:], each)]
    owner = resolve_name(subject) if subject != subject.lower() else import_module(subject)
    return [each for each in RELEASED[subject] if not holds(owner, each)]


def takes(command, arguments):
    if command == "run.py":
        return arguments in TOOLS
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            make_parser().parse_args([*command.split()[1:], *arguments.split()])
    except SystemExit as end:
        return end.code == 0
    return True


def holds(owner, promise):
    if promise.startswith("<"):
        return issubclass(owner, resolve_name(promise[1:]))
    if promise.startswith("#"):
        return len(owner._fields) == int(promise[1:])
    if "(" in promise:
        name, _, arguments = promise.partition("(")
        function = getattr(owner, name, None) if name else owner
        return callable(function) and takes_every_call(function, arguments[:-1])
    name, settable, word = promise.partition("=")
    if word:
        return getattr(owner, name, None) == word
    if not hasattr(owner, name):
        return inspect.isclass(owner) and name in instance_attributes(owner)
    member = getattr(owner, name)
    became_method = inspect.isclass(owner) and inspect.isroutine(member) and callable(member)
    read_only = isinstance(member, property) and not member.fset
    return not (became_method or (settable and read_only))


def instance_attributes(cls):
    ours = [each for each in cls.__mro__ if each.__module__.startswith(("game.", "scenes."))]
    return {
        name
        for each in ours
        for name in (*interface.attributes_of(each), *inspect.get_annotations(each))
    }


def takes_every_call(function, arguments):
    """By position and by name, with and without the optional ones, each where it used to go."""
    released = {}
    exec(f"def function({arguments.replace('=', '=None')}): ...", released)
    old, new = inspect.signature(released["function"]), inspect.signature(function)
    for by_name, complete in (False, True), (True, True), (False, False):
        placed, named = [], {}
        for each in old.parameters.values():
            if not complete and each.default is None:
                continue
            if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) or (
                by_name and each.kind is each.POSITIONAL_OR_KEYWORD
            ):
                named[each.name] = each.name
            elif not (by_name and each.kind is each.VAR_POSITIONAL):
                placed.append(each.name)
        try:
            if new.bind(*placed, **named).arguments != old.bind(*placed, **named).arguments:
                return False
        except TypeError:
            return False
    return True


def test_all_that_was_released_still_works():
    assert len(RELEASED) > 400
    assert {subject: lost for subject in RELEASED if (lost := broken(subject))} == {}


def test_a_release_would_promise_only_what_works(monkeypatch, tmp_path):
    monkeypatch.setattr(interface, "LIST", tmp_path / "interface.txt")
    interface.LIST.write_text("game.match.Match: gone\n")
    interface.main()
    monkeypatch.setitem(globals(), "RELEASED", interface.read())
    assert "roll(self, value, *, away=)" in RELEASED["game.match.Match"]
    assert {subject: lost for subject in RELEASED if (lost := broken(subject))} == {
        "game.match.Match": ["gone"]
    }


@pytest.mark.parametrize(
    ("name", "replacement", "fine"),
    [
        ("roll", lambda self, value, *, away=False, loudly=False: None, True),
        ("roll", lambda self, value, away=False: None, True),
        ("roll", lambda self, face, *, away=False: None, False),
        ("roll", lambda self, value, loudly, *, away=False: None, False),
        ("roll", lambda self, value, *, away: None, False),
        ("roll", lambda self, value: None, False),
        ("draw", lambda self, strokes: None, False),
        ("pencilling", lambda self, strokes, seat, lines: None, False),
        ("__init__", lambda self, players, first=0, options=None: None, False),
        ("scores", lambda self: [], False),
        ("undo", property(lambda self: ()), False),
        ("lines_left", property(lambda self: 0), False),
    ],
)
def test_a_changed_member_is_noticed_if_it_breaks_a_caller(monkeypatch, name, replacement, fine):
    monkeypatch.setattr(Match, name, replacement, raising=False)
    assert (broken("game.match.Match") == []) == fine


def test_a_lost_name_and_a_lost_flag_are_noticed(monkeypatch):
    monkeypatch.delattr(codec, "MAX_TURNS")
    assert broken("game.storage.codec") == ["MAX_TURNS"]
    assert takes("hardscrabble check", "RECORD --json")
    assert not takes("hardscrabble check", "RECORD --yaml")
