"""Drawing by keys or a gamepad: what each command does with the cursor."""

from collections.abc import Callable

from game.aim.plan import Plan
from scenes.base.turn_in_play import TurnInPlay
from scenes.drawing.pens import Aim, Steering
from scenes.drawing.taps import RUB_OUT, Taps
from scenes.input.events import DIRECTIONS, Command
from scenes.sound import Sound


class Keys:
    """Works the cursor in a person's turn. `draw` is given each aim that is confirmed."""

    def __init__(self, scene: TurnInPlay, taps: Taps, draw: Callable[[Aim], None]) -> None:
        self._scene, self._taps, self._draw = scene, taps, draw
        self.steering: Steering | None = None
        """None until it is first needed."""

    def command(self, command: Command) -> bool:
        """Act on a command. Returns False if it is not one for the cursor."""
        steering, taps = self._steered(), self._taps
        cursor = steering.cursor
        if command in DIRECTIONS:
            steering.tapped = DIRECTIONS[command]
        elif command in (Command.NEXT, Command.PREVIOUS):
            cursor.jump(1 if command is Command.NEXT else -1, taps.closings, taps.stops())
        elif command is Command.BACK and cursor.anchor:
            cursor.lift()
        elif command is Command.CONFIRM:
            self._scene.table.skip()
            steering.finish(taps.closings)
            if steering.aim.plan != Plan() or steering.aim.plan is RUB_OUT:
                self._draw(steering.aim)
            elif cursor.circling:
                self._scene.context.play(Sound.REFUSE)
            elif refusal := cursor.put_down():
                self._draw(Aim(Plan(refusal=refusal), cursor.at))
        else:
            return False
        steering.think(taps.closings)
        self._follow(steering)
        return True

    def update(self, dt: float, *, new_closings: bool) -> None:
        """Move the cursor by the direction that is held."""
        steering, way = self._steered(), self._scene.context.input.steer
        moved = any(way) or steering.tapped
        steering.steer(way, dt, self._taps.closings)
        if new_closings:
            steering.think(self._taps.closings)
        if moved:
            self._follow(steering)

    def changed(self, drawn: Plan | None) -> None:
        """The game has changed. After a line of its own, the cursor carries on from the end."""
        if steering := self.steering:
            if drawn and not self._scene.context.input.device.points:
                steering.cursor.carry_on(drawn)
            else:
                steering.cursor.lift()
            steering.think([])

    def _steered(self) -> Steering:
        """The cursor starts on the pencil, if there is any."""
        if self.steering is None:
            match, table = self._scene.match, self._scene.table
            self.steering = Steering(match, self._taps.plan_at, table.kind.stakes)
            if table.stakes.pencil_in_turn(wait=True) and match.lines_left:
                self.steering.cursor.at = self._taps.stops()[0]
                self.steering.think(self._taps.closings)
        return self.steering

    def _follow(self, steering: Steering) -> None:
        """Keep the cursor in view on a sheet that is zoomed in."""
        view = self._scene.view
        if (camera := view.destination.following(steering.cursor.at)) is not view.destination:
            view.move(camera)
