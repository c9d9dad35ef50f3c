"""Runs in the page's own Python, and tells a test what a player would see there."""

from itertools import cycle

from scenes.ui.widgets import Button, Lettering, Text


class Inside:
    def __init__(self, shell):
        self.app, self.context = shell.app, shell.app.context
        self.context.die = cycle((5, 4, 6, 3, 2, 1)).__next__

    @property
    def scene(self):
        return self.app.manager.top

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def table(self):
        return self.app.manager.stack[0].table

    @property
    def words(self):
        widgets = [widget for panel in self.scene.panels() for widget in panel.widgets]
        buttons = [each for each in widgets if isinstance(each, Button)]
        widgets += [part for button in buttons for part in button.face]
        said = [each.text for each in widgets if isinstance(each, Text | Lettering)]
        return " | ".join(said + [each.label for each in buttons])

    @property
    def buttons(self):
        return [each.button.action.name for each in self.app.manager.targets()]

    def share(self, pixel):
        return [at / side for at, side in zip(pixel, self.context.screen.size, strict=True)]

    def button(self, name, value=None):
        """Where it is, as shares of the screen, once a tap on it would count. Else None."""
        guard, now = self.app.manager.guard, self.context.input.time
        if now < max(guard._ignore_until, guard._changed_at + 0.55):
            return None
        for target in self.app.manager.targets():
            action = target.button.action
            if action.name == name and value in (None, str(action.value)):
                return self.share(self.context.screen.pixel(target.box.middle))
        return None

    def on_sheet(self, points):
        return [self.share(self.table.view.camera.to_screen(point)) for point in points]

    def lesson_step(self):
        """Whether the lesson is done, and else the ghost finger's path. None between steps."""
        done, path = bool(self.context.settings.lessons_done), self.scene.ghost_path
        ready = done or (path and self.button("leave"))
        return {"done": done, "path": [*map(self.share, path or ())]} if ready else None
