"""Files and links leave a browser by its share sheet, its downloads or its clipboard."""

from game.storage.links import fragment_of
from game.storage.outlet import Outlet
from scenes.shell.browser.page import WebPage


class PageOutlet(Outlet):
    """Writes nothing into the data folder, which a browser's player cannot reach."""

    def __init__(self, page: WebPage) -> None:
        self._page = page

    def hand_over(self, shelf: str, name: str, suffix: str, content: bytes) -> None:
        self._page.hand_over(name + suffix, content)

    def share_link(self, record: str) -> None:
        self._page.share_link(fragment_of(record))

    def ask_for_file(self) -> None:
        self._page.ask_for_file()
