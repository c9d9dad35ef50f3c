"""Names in scripts that the game's font lacks, with installed fonts for them and without."""

import re

import pygame
import pytest
from babel.messages.pofile import read_po
from hypothesis import given, settings
from hypothesis import strategies as st

import assets
from build_spec.translate import forms, po_file
from game.match import Match
from game.picture.lettering import clusters
from game.players import Player
from scenes.export import SVG, encode, result_picture_of, wording_of
from scenes.language import languages
from scenes.render import system_fonts
from scenes.render.brush import Brush
from scenes.render.direction import ordered
from scenes.render.fonts import Face, Fonts
from scenes.render.printing import printed
from scenes.ui.layout import Box
from scenes.ui.widgets import Panel, Text, upright
from scenes.words import LONGEST_NAME, names_of, shortened
from tests.scenes.typefaces import directly, drawn, ink

NAMES = [
    *("红色", "蓝色", "さくら", "さくや", "김민준", "김민서", "أحمر", "أزرق", "שרה", "שָׂרָה"),
    *("علیرضا", "علی\u200cرضا", "किरण", "करण", "क्ष", "क्\u200dष", "செல்வி", "செல்வா", "น้ำ", "นำ"),
    *("Ọ\u0300", "Ọ\u0301", "Ọ", "😀", "😃", "👍", "👍🏽", "🇯🇵", "🇰🇷", "Ann李", "Ann雷"),
    *("علي 2", "2 علي", "\U0001fa77", "\U0001fa75", "\ue123", "\ue124", "\U00030000"),
]


@pytest.fixture(params=["with fonts", "without"])
def either(request):
    if request.param == "with fonts":
        request.getfixturevalue("installed")


def seen(text):
    """The characters as they stand from left to right."""
    runs = ordered(clusters(text))
    return "".join("".join(run[::-1] if backwards else run) for run, backwards in runs)


def game_of(*names):
    return Match(tuple(map(Player, names)))


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize("size", [14, 30])
def test_different_names_look_different(size):
    fonts = Fonts()
    looks = {ink(drawn(name, size=size, fonts=fonts)): name for name in NAMES}
    assert list(looks.values()) == NAMES


@pytest.mark.usefixtures("either")
def test_different_names_make_different_pngs():
    pictures = set()
    for name in "红色", "蓝色", "أحمر", "أزرق":
        match = game_of(name, "Bob")
        picture = printed(result_picture_of(match, wording_of(match)), 0.5)
        pictures.add(pygame.image.tobytes(picture, "RGB"))
    assert len(pictures) == 4


@pytest.mark.parametrize("text", ["Ann wins!", "Zoë Þórsdóttir", "Ελένη × Дмитрий…", "Nguyễn"])
def test_text_that_inter_has_is_drawn_by_inter_alone_and_no_font_is_sought(text, monkeypatch):
    monkeypatch.delattr(system_fonts, "_installed")
    ours, inters = drawn(text), directly(assets.path("fonts", Face.BOLD.value), text)
    assert pygame.image.tobytes(ours, "RGBA") == pygame.image.tobytes(inters, "RGBA")
    assert Fonts().overhang(text, 40) == 0


@pytest.mark.parametrize(
    ("name", "family", "script", "direction"),
    [
        ("محمد", "Arabic", "Arab", pygame.DIRECTION_RTL),
        ("علی\u200cرضا", "Arabic", "Arab", pygame.DIRECTION_RTL),
        ("שָׂרָה", "Hebrew", "Hebr", pygame.DIRECTION_RTL),
        ("क्षत्रिय", "Devanagari", "Deva", pygame.DIRECTION_LTR),
        ("செல்வி", "Tamil", "Taml", pygame.DIRECTION_LTR),
        ("น้ำผึ้ง", "Thai", "Thai", pygame.DIRECTION_LTR),
    ],
    ids=ascii,
)
@pytest.mark.parametrize(("face", "weight"), [(Face.BOLD, "Bold"), (Face.PLAIN, "Regular")])
def test_a_name_is_shaped_in_its_script_direction_and_weight(
    installed, name, family, script, direction, face, weight
):
    file = installed / f"NotoSans{family}-{weight}.ttf"
    assert ink(drawn(name, face)) == ink(directly(file, name, script, direction))
    assert ink(drawn(name, face)) != ink(directly(file, name))


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize("text", ["Hด", "Hดิ์้้", "Hב", "Hا", "HH\u0302\u0303"], ids=ascii)
def test_letters_stand_on_one_baseline_however_tall_their_marks(text):
    alone, line = drawn("H"), drawn(text)
    below_middle = alone.get_bounding_rect().bottom - alone.height / 2
    last = line.subsurface(alone.width, 0, 9, line.height)
    assert last.get_bounding_rect().bottom - line.height / 2 == pytest.approx(below_middle, abs=1)


def test_an_accent_stands_clear_above_a_capital():
    assert len(pygame.mask.from_surface(drawn("Ọ\u0300")).connected_components()) == 3


@pytest.mark.usefixtures("installed")
def test_a_joined_emoji_is_one_picture_in_colour_and_as_high_as_the_type():
    picture = drawn("👩\u200d🚀")
    assert all(36 <= side <= 50 for side in picture.get_bounding_rect().size)
    assert pygame.transform.average_color(picture, consider_alpha=True)[:3] != (0, 0, 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("אב גד wins!", "דג בא wins!"),
        ("Cuts אב, 2 : 1", "Cuts בא, 2 : 1"),
        ("אב, גד and הו share", "בא, דג and וה share"),
        ("from אב · 3 lines", "from בא · 3 lines"),
        ("אב|", "|בא"),
        ("אב |", "| בא"),
        ("אב Al|", "בא Al|"),
        ("אב… wins!", "…בא wins!"),
        ("אב 12.5 wins!", "12.5 בא wins!"),
        ("12 אב", "בא 12"),
        ("Al 12 אב", "Al 12 בא"),
        ("אב 😀's turn", "😀 בא's turn"),
        ("عل ١٢", "١٢ لع"),
        # HarfBuzz mirrors the brackets of a right-to-left run.
        ("אב (גד)", ")דג( בא"),
        ("(אב) גד", "דג )בא("),
        ("אב (Al)", "בא (Al)"),
    ],
    ids=ascii,
)
def test_the_order_of_a_line(text, expected):
    assert seen(text) == expected


@pytest.mark.parametrize("code", languages()[1:])
def test_no_sentence_is_turned_round_by_a_name(code):
    with po_file(code).open("rb") as file:
        texts = {text for each in read_po(file) for text in (*forms(each.id), *forms(each.string))}
    names = re.compile(r"\{(names?|rival)\}")
    sentences = [
        re.sub(r"\{(?!name|rival)\w+\}", "12", text) for text in texts if names.search(text)
    ]
    assert len(sentences) > 40
    for sentence in sentences:
        assert seen(names.sub("אב ג", sentence)) == names.sub("ג בא", sentence)


@pytest.mark.usefixtures("installed")
def test_the_words_of_a_name_and_its_cursor_are_drawn_from_right_to_left():
    line, cursor, first = drawn("محمد علي|"), drawn("|"), drawn("محمد")
    assert ink(line.subsurface(0, 0, cursor.width, line.height)) == ink(cursor)
    assert ink(line.subsurface(line.width - first.width, 0, first.width, line.height)) == ink(first)


@pytest.mark.usefixtures("either")
@pytest.mark.parametrize("cluster", ["क्षि", "น้ำ", "👍🏽", "李", "بَ"], ids=ascii)
def test_a_long_name_is_cut_between_clusters(cluster):
    fonts = Fonts()
    for width in range(120, 200, 13):
        size, (line,), cut = fonts.fit(cluster * 60, Face.BOLD, 30, (width, 36))
        assert cut
        assert set(clusters(line)) == {cluster, "…"}
        assert fonts.render(line, Face.BOLD, size, "#000000").width <= width
    assert set(clusters(shortened(cluster * 60))) == {cluster, "…"}
    assert len(shortened(cluster * 60)) <= LONGEST_NAME


@pytest.mark.usefixtures("either")
def test_any_text_is_as_wide_as_it_measures_and_fits_its_box():
    fonts = Fonts()
    odd = st.sampled_from([*NAMES, *" ,|(\u200d\u0301\ufe0f\u3164\u094d\u202e\ud800"])

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(st.lists(odd | st.characters(), max_size=8).map("".join), st.integers(1, 60))
    def check(text, size):
        fitted = fonts.fit(text, Face.BOLD, size, (200, 150))
        for line in fitted.lines:
            width = fonts.render(line, Face.BOLD, fitted.size, "#000000").width
            assert width == fonts.width(line, Face.BOLD, fitted.size) <= 200

    check()


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize("turn", range(4))
def test_a_tail_that_hangs_out_of_a_tight_box_is_painted(launch, turn):
    painter = launch((1920, 1080)).context.painter
    painter.brush, box = Brush(), Box(0, 0, 200, 44)
    surface = pygame.Surface((400, 400), pygame.SRCALPHA)
    place = Box(100, 100, *upright(box, turn)[2:])
    painter.paint(surface, Panel(place, (Text(box, "علي", 40),), turn))
    assert ink(pygame.transform.rotate(surface, 90 * turn)) == ink(drawn("علي"))
    assert place.pixels(1).collidepoint(surface.get_bounding_rect().center)


def test_an_svg_keeps_joiners_and_ends_a_cut_name_on_its_left():
    match = game_of("علی\u200cرضا\u202e", "محمد " * 30)
    text = encode(result_picture_of(match, wording_of(match)), SVG).decode()
    assert ">علی\u200cرضا</text>" in text
    assert "…\N{RIGHT-TO-LEFT MARK}</text>" in text


def test_an_emoji_that_is_newer_than_python_is_a_name():
    assert names_of((Player("\U0001faef"), Player("\u200d"))) == ["\U0001faef", "Blue"]
