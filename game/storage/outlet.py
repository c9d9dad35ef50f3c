"""How a file or a link gets from the game to the player, and a file from the player to the game."""

from pathlib import Path

from game.storage.disk import Disk
from game.storage.pictures import keep_file


class Outlet:
    """A desktop's: a file is written into the data folder. A browser overrides every method."""

    def __init__(self, data_folder: Path, disk: Disk) -> None:
        self._folder, self._disk = data_folder, disk

    def hand_over(self, shelf: str, name: str, suffix: str, content: bytes) -> Path | None:
        """Give the player a file, from any thread. Raises `OSError`.

        Returns where it lies, in the data folder's subfolder `shelf`. None says that it has gone to
        the share sheet or the downloads instead, so that there is no place to name.
        """
        return keep_file(self._folder / shelf, name, suffix, content, self._disk)

    def share_link(self, record: str) -> None:
        """Offer a link that opens this text of a game or a puzzle. Only if `Allowed.share`."""
        raise NotImplementedError

    def ask_for_file(self) -> None:
        """Let the player choose a file, which arrives like one dropped. Only if `Allowed.share`."""
        raise NotImplementedError
