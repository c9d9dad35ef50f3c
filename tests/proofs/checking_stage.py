"""A stage that checks, frame by frame, what no input may bring about."""

import json
from dataclasses import replace

from game.storage.codec import dumps
from tests.proofs.folder import assert_tidy, checked
from tests.stage import Stage

_FOR_THE_HOST = {"HostPage", "SettingsPage", "HouseRulesPage", "ThumbPage", "NewPin"}
_FOR_THE_HOST |= {"Desk", "GuestList", "GuestPage", "Merge", "PlanPage", "Results", "ScoresPage"}


class CheckingStage(Stage):
    """Nothing guards its frames, so any exception reaches the caller."""

    def __init__(self, folder, *, locked, guests_only):
        self.guests_only = guests_only
        self.saves_checked = 0
        self._table = None
        self._left, self._resumed = set(), set()
        """The text of each game as it left the table, and as it came to it."""
        self._past = {}
        super().__init__(folder, (800, 600), drawing=False, locked=locked)
        self._hosts_own = self._hosts_files() if guests_only else None
        self._games_tonight = 0
        self.inspect()

    def step(self, *events, **time):
        # As in the program's own loop, no frame follows the one that quit.
        if not self.app.running:
            return
        super().step(*events, **time)
        self._follow_the_game()
        if self.guests_only:
            shown = {type(scene).__name__ for scene in self.app.manager.stack}
            assert self.app.running, "a guest quit"
            assert self.context.locked, "a guest left kiosk mode"
            assert not self.context.hosting, "a guest is taken for the host"
            assert not shown & _FOR_THE_HOST, f"a guest opened {shown}"

    def _follow_the_game(self):
        table = getattr(self.app.manager.stack[0], "table", None)
        table = table if table and table.director.keeps else None
        if table is not self._table:
            # Restart gives up a try at a challenge, after a question.
            if self._table and not self._table.challenge:
                self._left.add(dumps(self._table.match.record()))
            if table and not table.match.over:
                record = table.match.record()
                self._resumed.add(dumps(record))
                if (turn := table.match.turn) and not turn.gestures:
                    # Two inputs in one frame can resume a game, and roll.
                    self._resumed.add(dumps(replace(record, turns=record.turns[:-1])))
            self._table = table

    def inspect(self):
        """Look into the data folder."""
        folder = self.store.folder
        self.store.flush()
        assert not self.store.failing, "something could not be written"
        if self.showing != "PicturePage":
            assert_tidy(folder)
        before, self._past = self._past, _texts(folder.glob("games/*"))
        current = _texts(folder.glob("current.json"))
        self.saves_checked += len(checked(*current, *self._past.keys() - before.keys()))
        if game := self.app.manager.game:
            saves, played = [*current.values()], dumps(game.match.record())
            assert saves == [played], f"the save is out of date: {saves} is not {played!r}"
        if self.guests_only:
            gone = {before[file] for file in before.keys() - self._past.keys()}
            gone |= self._left - {*current.values(), *self._past.values()}
            lost = {*map(_without_clock, gone)} - {*map(_without_clock, self._resumed)}
            assert not lost, f"a guest deleted a game: {lost}"
            assert self._hosts_files() == self._hosts_own, "a guest changed the host's files"
            before, self._games_tonight = self._games_tonight, self.context.venue.night.games
            assert before <= self._games_tonight, "a guest cleared the leaderboard"

    def _hosts_files(self):
        folder = self.store.folder
        pin = json.loads((folder / "pin.json").read_bytes())
        return (folder / "settings.json").read_bytes(), pin["salt"], pin["hash"]


def _without_clock(text):
    """The turn clock runs from the very frame in which a game is resumed."""
    game = json.loads(text)
    game["ledger"] = {**game.get("ledger", {}), "seconds": 0, "reprieved": False}
    return json.dumps(game, sort_keys=True)


def _texts(files):
    return {file: file.read_text(encoding="utf-8") for file in files}
