"""All that Python asks of the web page. `build_spec/web/page/main.js` supplies it."""

from collections.abc import Mapping
from typing import Any, Protocol

from game.storage.mirror import Changes

Message = Mapping[str, Any]
"""What the page reports: a "type", and the fields of the browser's event that are needed."""


class WebPage(Protocol):
    """No method waits. An outcome comes as a `Message` of the type that is named here."""

    def show(self, pixels: object, width: int, height: int, areas: list[int]) -> None:
        """Copy areas of a buffer of BGRX pixels to the screen: x, y, width and height of each."""

    def store(self, batch: int, changes: Changes) -> None:
        """Write to the browser's storage: "stored"."""

    def store_compiled(self, library: bytes, for_the_menu: bytes, for_later: bytes) -> None:
        """Keep compiled modules for the next start, and use those `for_later` at once."""

    def ask_worker(self, lane: str, request: bytes) -> None:
        """Have that Web Worker call `workers.serve`: "answer", or "crash"."""

    def replace_worker(self, lane: str) -> None:
        """End that Web Worker in the middle of its work, and start another."""

    def hand_over(self, name: str, content: bytes) -> None:
        """Offer a file on the share sheet, or else download it."""

    def share_link(self, fragment: str) -> None:
        """Offer the site's address, with this ending, on the share sheet or the clipboard."""

    def ask_for_file(self) -> None:
        """Open the file chooser: "file"."""

    def follow(self, language: str, awake: bool, fullscreen: bool) -> None:
        """Speak that language, keep the screen awake or not, and fill the screen or not."""
