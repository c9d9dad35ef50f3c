"""A name is cut only between its clusters, and keeps what belongs to its spelling."""

import pytest

from game.picture.lettering import LEFT, Area, Caption, clusters, fitted, plain, start_of
from game.storage.pictures import picture_name

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "parts",
    [
        ["A", "n", " ", "李"],
        ["Ọ\u0300", "ṣ"],
        ["क्ष", "त्रि", "य"],
        ["क्\u200dष", "क्\u200c", "ष"],
        ["ಲ", "ಕ್ಷ್ಮಿ"],
        ["ழ்", "ச்", "செ"],
        ["น้ำ", "เพ็", "ญ"],
        ["ל", "שָׂ", "ה"],
        ["ی\u200c", "ر"],
        ["👩\u200d👩\u200d👧", "👍🏽", "1\ufe0f\u20e3", "❤\ufe0f"],
        ["🇯🇵", "🇰🇷", SCOTLAND, "🇮"],
        ["\u0301", "a"],
    ],
    ids=ascii,
)
def test_clusters(parts):
    assert clusters("".join(parts)) == parts


def test_the_start_of_a_text_is_whole_clusters_unless_the_first_is_too_long():
    starts = [start_of("किरणि", most) for most in range(1, 7)]
    assert starts == ["क", "कि", "किर", "किर", "किरणि", "किरणि"]


def test_joiners_and_flags_stay_and_overrides_and_hidden_letters_go():
    kept = f"علی\u200cرضا 👩\u200d🚀 {SCOTLAND}"
    assert plain(f"\u202e{kept}\u2066\u200f\U000e0067\U000e007f") == kept


@pytest.mark.parametrize("cluster", ["क्षि", "👩\u200d👩\u200d👧", "🇯🇵"], ids=ascii)
def test_a_caption_is_cut_between_clusters(cluster):
    for width in range(100, 200, 7):
        text = fitted(Caption(Area(0, 0, width, 40), cluster * 40, 30, "#000000", LEFT)).text
        assert set(clusters(text)) == {cluster, "…"}


def test_a_file_name_keeps_vowel_signs_and_parts_none_from_its_letter():
    assert picture_name(["किरण", "น้ำ"], [2, 1]) == "hardscrabble_किरण-2_น้ำ-1"
    assert picture_name(["र" + "कि" * 9, "李\u0301ि"], [2, 1]) == f"hardscrabble_र{'कि' * 5}-2_李-1"
