"""The data folder that a browser keeps in memory, and the copy in its storage."""

import pytest

from game.storage.mirror import MirroredDisk
from game.storage.store import Store
from game.workers import INLINE
from tests.games import random_match


class Browser:
    def __init__(self, folder):
        folder.mkdir()
        (folder / "notes.txt").write_bytes(b"from before")
        self.kept, self.batches = {"notes.txt": b"from before"}, []
        self.disk = MirroredDisk(folder, lambda *batch: self.batches.append(batch))
        self.store = Store(folder, workers=INLINE, disk=self.disk)

    def answer(self, stored=True):
        number, changes = self.batches.pop(0)
        if stored:
            merged = self.kept | dict(changes)
            self.kept = {name: content for name, content in merged.items() if content is not None}
        self.disk.answered(number, stored=stored)

    def in_memory(self):
        files = filter(lambda file: file.is_file(), self.store.folder.rglob("*"))
        return {file.relative_to(self.store.folder).as_posix(): file.read_bytes() for file in files}


@pytest.fixture
def browser(tmp_path):
    return Browser(tmp_path / "data")


def test_only_what_changed_is_sent_and_a_move_goes_in_one_batch(browser):
    browser.store.save(random_match(1, turns=3).record())
    browser.disk.send()
    assert [name for name, _content in browser.batches[0][1]] == ["current.json"]
    browser.answer()
    browser.disk.send(retry=True)
    assert not browser.batches
    browser.store.shelve()
    browser.disk.send()
    browser.answer()
    assert browser.kept == browser.in_memory()
    assert sorted(name[:6] for name in browser.kept) == ["games/", "notes."]


def test_a_batch_after_one_that_fails_does_not_overwrite_the_game_which_that_put_away(browser):
    browser.store.save(random_match(1, turns=3).record())
    browser.store.shelve()
    browser.disk.send()
    browser.store.save(random_match(2, turns=3).record())
    browser.disk.send()
    browser.answer(stored=False)
    assert browser.store.failing
    browser.answer()
    assert not browser.store.failing
    assert len(browser.kept) == 3
    assert browser.kept == browser.in_memory()


def test_a_change_after_a_batch_was_sent_is_not_confirmed_by_that(browser):
    for text in "one", "two":
        browser.store.save_file("notes.txt", text)
        browser.disk.send()
    browser.answer()
    browser.answer(stored=False)
    browser.disk.send(retry=True)
    browser.answer()
    assert browser.kept == {"notes.txt": b"two"}
