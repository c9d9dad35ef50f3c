"""A record in the end of an address."""

import base64
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage.document import MAX_BYTES, RecordError
from game.storage.links import content_of, fragment_of

TEXT = '{"name": "Zoë ???>>>"}'
PLAIN = "#game=" + base64.urlsafe_b64encode(zlib.compress(TEXT.encode())).decode()


def test_a_link_is_deflated_json_in_url_safe_base64():
    letters = fragment_of(TEXT).removeprefix("#game=")
    assert zlib.decompress(base64.urlsafe_b64decode(letters + "==")).decode() == TEXT


@pytest.mark.parametrize("ending", ["", "=", "==", "%3D%3D", ".", ")", "%0A"])
def test_padding_and_what_a_message_adds_make_no_difference(ending):
    assert content_of(PLAIN.rstrip("=") + ending).decode() == TEXT


@pytest.mark.parametrize("fragment", ["#game=", "#game=é", "#game=A", PLAIN[:-8], PLAIN.lower()])
def test_a_damaged_one_is_refused(fragment):
    with pytest.raises(RecordError, match="damaged or cut short"):
        content_of(fragment)


def test_no_more_than_a_file_may_hold_is_inflated():
    fragment = fragment_of(" " * 10 * MAX_BYTES)
    tracemalloc.start()
    content = content_of(fragment)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(content) == MAX_BYTES + 1
    assert peak < 4 * MAX_BYTES


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_comes_back(text):
    assert content_of(fragment_of(text)).decode() == text
