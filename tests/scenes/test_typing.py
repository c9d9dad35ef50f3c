"""Keys under other layouts, and input methods, as the events that SDL's source gives for them."""

import pygame
import pytest

from scenes.input.events import Command
from scenes.input.reader import Reader
from scenes.ui.widgets import Plate
from tests.kiosk import PIN, set_pin


def down(character, place, **more):
    scancode = getattr(pygame, f"KSCAN_{place}")
    key = ord(character) if isinstance(character, str) else character
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, **{"mod": 0} | more)


def up(event):
    return pygame.Event(pygame.KEYUP, key=event.key, scancode=event.scancode)


def editing(text, start=0, length=0):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=length)


def text(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


@pytest.fixture
def reader():
    """With SDL's dummy driver, whose layout is the US one."""
    pygame.display.init()
    yield Reader()
    pygame.display.quit()


@pytest.fixture
def naming(stage):
    stage.press_each("player", "rename")
    return stage


def name_of(stage):
    """The name that the player's page has taken, and saves as it is closed by Esc."""
    stage.key(pygame.K_ESCAPE)
    return stage.context.settings.setup.players[0].name


@pytest.mark.parametrize(
    ("event", "command"),
    [
        pytest.param(down("я", "Z"), Command.UNDO, id="Russian"),
        pytest.param(down("я", "Z", mod=pygame.KMOD_LSHIFT), Command.REDO, id="Russian, Shift"),
        pytest.param(down("ε", "E"), Command.END_TURN, id="Greek"),
        pytest.param(down("\u0e49", "H"), Command.HINT, id="a Thai tone mark"),
        pytest.param(down("z", "Y"), Command.UNDO, id="QWERTZ"),
        pytest.param(down("w", "Z"), None, id="AZERTY"),
        pytest.param(down("e", "D"), Command.END_TURN, id="Dvorak"),
        pytest.param(down(".", "E"), None, id="Dvorak's full stop"),
        pytest.param(down("ğ", "E"), None, id="Turkish F"),
        pytest.param(down("6", "6", unicode="-"), Command.ZOOM_OUT, id="French"),
        pytest.param(down(")", "MINUS"), Command.ZOOM_OUT, id="the place of minus"),
        pytest.param(down("6", "6"), None, id="US 6"),
        pytest.param(down("1", "1", mod=pygame.KMOD_LSHIFT), None, id="US !"),
        pytest.param(down(pygame.K_F1, "F1"), None, id="F1"),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(reader, event, command):
    assert list(reader.read(event)) == ([command] if command else [])


def test_a_key_is_let_go_even_if_the_layout_changed_while_it_was_down(reader):
    assert list(reader.read(down("-", "MINUS"))) == reader.repeating == [Command.ZOOM_OUT]
    list(reader.read(up(down("ß", "MINUS"))))
    assert reader.repeating == []


@pytest.mark.parametrize(
    "key_for",
    [
        pytest.param(lambda digit: down("à&é\"'(-è_ç"[int(digit)], digit), id="French"),
        pytest.param(lambda digit: down(chr(0x6F0 + int(digit)), digit), id="Persian"),
        pytest.param(lambda d: down(getattr(pygame, f"K_KP_{d}"), f"KP_{d}"), id="keypad"),
    ],
)
def test_the_pin_is_typed_without_text_input(launch, tmp_path, key_for):
    set_pin(tmp_path / "data")
    stage = launch(locked=True)
    stage.key(pygame.K_F10)
    for event in map(key_for, PIN):
        stage.step(event, up(event))
    stage.key(pygame.K_RETURN)
    assert stage.showing == "HostPage"


def test_a_composition_is_shown_underlined_and_replaced_by_what_is_chosen(naming):
    def plates():
        return sum(isinstance(each, Plate) for each in naming.scene.panels()[0].widgets)

    naming.type("A")
    before = plates()
    naming.step(editing("n"), editing("ni"))
    assert ("Ani|" in naming.words(), plates()) == (True, before + 1)
    naming.step(text("你"))
    assert ("A你|" in naming.words(), plates()) == (True, before)


def test_the_keys_that_work_an_input_method_do_not_work_the_page(naming):
    naming.type("A")
    naming.step(editing("ni"))
    naming.key(pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_RETURN)
    naming.step(editing(""))
    assert "A|" in naming.words()
    naming.key(pygame.K_RETURN)
    assert name_of(naming) == "A"


def test_done_keeps_an_unfinished_syllable_and_frees_the_keys(naming):
    naming.step(text("하"), editing("나"))
    naming.press("done")
    assert name_of(naming) == "하나"
    assert naming.showing == "Menu"


def test_a_long_composition_is_put_together_from_its_parts(naming):
    naming.step(editing("あ" * 10, 0, 10), editing("いう", 10, 2))
    assert "あ" * 10 + "いう|" in naming.words()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("ന്\u200d", "ന്\u200d"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("किशन", "किशन"),
        ("\U0001faef", "\U0001faef"),
        ("a" * 23 + "कि", "a" * 23),
        ("Ọ\u0300la", "Ọ\u0300la"),
        ("山田\u3000花", "山田 花"),
        ("A\u202e\x07b", "Ab"),
        ("\u200d \u200c", ""),
    ],
)
def test_a_name_keeps_its_joiners_and_marks_and_no_controls(naming, typed, name):
    naming.step(*map(text, typed))
    naming.press("done")
    assert name_of(naming) == name
