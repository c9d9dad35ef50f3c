"""The one view of a sheet: it keeps the ink as pixels, moves the camera, and lets ink flow in."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial

import pygame

from game.geometry import Stroke
from game.picture.figures import Figure
from game.picture.primitives import Drawing
from game.vectors import Vector, bounds
from scenes.render.brush import Brush, Sprite
from scenes.render.camera import Camera
from scenes.render.canvas import Canvas
from scenes.render.damage import directly
from scenes.render.inked import Prepared, prepared
from scenes.render.reveal import Reveal, new_ring, newly_cut
from scenes.render.stretch import around, stretch
from scenes.render.tabletop import paint_table

_WORK_PER_FRAME = 35
"""For `Canvas.refresh`: it sharpens a full sheet in under half a second, in short frames."""
_NEW_IN_A_STEP, _OLD_IN_A_STEP = 25, 250
_GLIDE_SECONDS = 0.28
_MARK_REACH = 300
"""How far a mark may lie from the points that it is made for, in sheet units."""


class SheetView:
    """Shows a sheet's figures through a camera. Call `update` and then `draw` in each frame.

    It keeps two canvases: the whole sheet, and the last place at which a zoom came to rest. While
    the camera moves they are stretched to fit. Once it stops, they are redrawn sharp, a few tiles
    in each frame. `weight` is the factor by which lines are thickened.
    """

    def __init__(self, brush: Brush, camera: Camera, weight: float) -> None:
        self.brush, self.weight = brush, weight
        self.camera = self._rested = camera.fitted()
        self._whole = Canvas(self.camera)
        self._close: Canvas | None = None
        self._spare: pygame.Surface | None = None
        """For the next close canvas. It is made in a frame that has nothing else to do."""
        self._inked: dict[Figure, Prepared] = {}
        self._layers: tuple[Prepared, ...] = ()
        self._glide: tuple[Camera, Camera, float] | None = None
        self._reveal: Reveal | None = None
        self._focus: Vector = self.camera.rect.center
        self._shown = self._changed = False
        self._stretch: Callable[[pygame.Surface], None] | None = None
        """What painted the sheet in the last frame, unless a canvas did."""
        self._marks: dict[Hashable, Sprite] = {}
        self._last_marks: dict[Hashable, Sprite] = {}
        self._unfinished = self.laboured = False
        """Whether the last frame left tiles to redraw. Work that can wait should then do so."""
        self.pace = 1.0
        """How much of a frame may go to redrawing tiles, as a multiple of the usual."""
        self.time_left: Callable[[], float] | None = None
        """If it is set, it gives the seconds that the frame has for tiles, whatever the `pace`."""
        self.moving = False
        """Whether the camera has moved, and the sheet is only stretched in this frame."""
        self.facing: int | None = None
        """The quarter turns that make labels face the mover, if people sit round the screen."""

    @property
    def visible(self) -> pygame.Rect:
        """The pixels that show the sheet."""
        return self.camera.paper.clip(self.camera.rect)

    @property
    def sharp(self) -> bool:
        """Whether every tile in view is up to date, at the camera's own scale."""
        canvas = self._current()
        return canvas is not None and not canvas.stale

    @property
    def flowing(self) -> bool:
        """Whether new ink is still being uncovered."""
        return self._reveal is not None

    @property
    def busy(self) -> bool:
        """Whether it needs more frames: to glide, to let ink flow or to redraw tiles."""
        return bool(self._glide or self._reveal or self._whole.stale) or not self.sharp

    def show(self, figures: Sequence[Figure], flowing: Sequence[Stroke] = ()) -> None:
        """Change what is on the sheet. With `flowing`, the change spreads along those strokes."""
        for _ in self.showing([figures], flowing):
            pass

    def showing(
        self, batches: Iterable[Sequence[Figure]], flowing: Sequence[Stroke] = ()
    ) -> Iterator[None]:
        """As `show`, but it yields after every tenth of a millisecond or so of work.

        The view changes in one step, and not at all if it is shown something else meanwhile.
        """
        old, inked = self._inked, dict[Figure, Prepared]()
        gone, new, changed = list[Figure](), list[Figure](), list[pygame.FRect]()
        for batch in batches:
            for figure in batch:
                if (ready := old.get(figure)) is None:
                    ready = prepared(figure, self.weight)
                    new.append(figure)
                    changed.append(ready.box)
                    if len(new) % _NEW_IN_A_STEP == 0:
                        yield
                inked[figure] = ready
            yield
        for number, (figure, ready) in enumerate(old.items(), 1):
            if figure not in inked:
                gone.append(figure)
                changed.append(ready.box)
            if number % _OLD_IN_A_STEP == 0:
                yield
        if self._inked is old:
            self._inked, self._layers = inked, tuple(inked.values())
            if changed:
                self._change(changed, gone, new, flowing)
            # Freeing thousands of figures at once would take a frame's time.
            while old and old.popitem():
                if len(old) % _OLD_IN_A_STEP == 1:
                    yield

    def _change(
        self,
        boxes: list[pygame.FRect],
        gone: list[Figure],
        new: list[Figure],
        flowing: Sequence[Stroke],
    ) -> None:
        self._reveal, self._changed = None, True
        for each in self._canvases():
            each.spoil(boxes)
        if flowing and (canvas := self._current()):
            box, cut = boxes[0].unionall(boxes), newly_cut(gone, new)
            self._reveal = Reveal(canvas, box, flowing, self.weight, cut, new_ring(new))
            self._focus = self.camera.to_screen(flowing[0][0])

    def skip(self) -> None:
        """Show flowing ink in full at once."""
        self._reveal = None

    def move(self, camera: Camera, *, glide: bool = False) -> None:
        """Change to another camera with the same window: at once, or over a moment with `glide`."""
        self._glide = (self.camera, camera, 0) if glide and camera != self.camera else None
        if not glide:
            self.camera = camera

    @property
    def destination(self) -> Camera:
        """The camera at which the current glide ends, or else the current one."""
        return self._glide[1] if self._glide else self.camera

    def reframe(self, frame: Camera) -> None:
        """Take on the window of `frame`. A view that is zoomed in keeps its middle and scale."""
        old = self.destination
        if frame.window == old.window:
            return
        self._whole, self._close = self._stretched(frame.fitted(), [self._whole]), None
        if old.zoomed and old.scale > frame.fit_scale:
            self.move(frame.looking(old.scale, old.to_sheet(old.rect.center), frame.rect.center))
        else:
            self.move(frame.fitted())
        self._reveal = None

    def update(self, dt: float) -> None:
        self.laboured, self._unfinished = self._unfinished, False
        if self._glide:
            start, end, age = self._glide
            share = min(1, (age + dt) / _GLIDE_SECONDS)
            self.camera = start.towards(end, 1 - (1 - share) ** 3) if share < 1 else end
            self._glide = (start, end, age + dt) if share < 1 else None
        if self._reveal and not (self._reveal.advance(dt) and self._reveal.camera == self.camera):
            self._reveal = None

    def draw(self, surface: pygame.Surface) -> None:
        """Fill the camera's window with the sheet, and with the table wherever it shows."""
        for rest in around(self.camera.rect, self.visible):
            paint_table(surface, rest)
        self.draw_sheet(surface)

    def draw_sheet(self, surface: pygame.Surface) -> None:
        """Fill what is `visible`, and use the frame to redraw a few stale tiles."""
        for each in self._canvases():
            each.face(self.brush, self.facing)
        self._last_marks, self._marks = self._marks, {}
        self.moving = self.camera != self._rested
        # A frame that moved the camera or changed the figures has no time left to redraw tiles.
        camera, spent = self.camera, self.moving or self._changed
        self._rested, self._changed = camera, False
        was_stretched = self._current() is None
        # Nor has the one in which a new canvas first covers the whole window.
        spent |= bool(self._stretch and not was_stretched)
        self.moving |= was_stretched
        if not self._shown:
            self._shown, was_stretched = True, False
            self.sharpen()
        elif not spent:
            self._refresh(self.pace * self.brush.pace * _WORK_PER_FRAME)
        self._unfinished = not self.sharp
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.visible))
        if (canvas := self._current()) is None:
            self._stretch = partial(self._paint_stretched, camera)
        if canvas and not (was_stretched and self._stretch):
            canvas.paint(surface)
            self._stretch = None
        elif self._stretch:
            # A new canvas starts with the pixels that are on the screen, which need no repainting.
            directly(surface, self.visible, self._stretch, lasting=True)
        if self._reveal:
            self._reveal.draw(surface)
        surface.set_clip(clip)

    def _paint_stretched(self, camera: Camera, surface: pygame.Surface) -> None:
        if canvas := self._current():
            surface.blit(canvas.surface, camera.rect)
        else:
            stretch(surface, camera, self._canvases())

    def sharpen(self) -> None:
        """Finish now what would otherwise be spread over the next frames."""
        for _ in range(3):
            self._refresh(math.inf)

    def paint(self, surface: pygame.Surface, drawing: Drawing, alpha: float = 1) -> None:
        """Paint a drawing in sheet units over the ink, for this frame only."""
        self.brush.paint(
            surface, drawing, self.camera.scale, self.camera.origin, alpha, self.facing
        )

    def stamp(
        self, surface: pygame.Surface, drawing: Drawing, at: Vector, alpha: float = 1
    ) -> None:
        """Like `paint`, with the drawing's origin at a point, so that one sprite serves all."""
        origin = self.camera.to_screen(at)
        self.brush.paint(surface, drawing, self.camera.scale, origin, alpha, self.facing)

    def mark(
        self,
        surface: pygame.Surface,
        near: Sequence[Vector],
        make: Callable[..., Sprite],
        *details: Hashable,
    ) -> None:
        """Paint the sprite `make(*details, scale)`, whose offset is from the sheet's corner.

        It is kept for as long as every frame paints it. `near` are points that it lies round: it
        is not made at all if they are out of view.
        """
        camera = self.camera
        key = make, details, camera.scale
        if (sprite := self._last_marks.get(key) or self._marks.get(key)) is None:
            left, top, right, bottom = bounds(near, _MARK_REACH)
            size = (right - left) * camera.scale, (bottom - top) * camera.scale
            if not camera.rect.colliderect(camera.to_screen((left, top)), size):
                return
            sprite = make(*details, camera.scale)
        picture, (x, y) = self._marks[key] = sprite
        left, top = camera.origin
        surface.blit(picture, (left + x, top + y))

    def _refresh(self, work: float) -> None:
        canvas = self._current()
        if canvas is None:
            old, self._close = self._close, self._stretched(self.camera, self._canvases())
            self._spare = old.surface if old else None
            self._focus = self.camera.rect.center
            return
        if not canvas.stale:
            canvas = self._whole
        if canvas.stale:
            fair = not self._reveal
            canvas.refresh(self.brush, self._layers, self._focus, work, fair, self.time_left)
        elif self._spare is None:
            self._spare = pygame.Surface(self.camera.rect.size, depth=32)

    def _canvases(self) -> list[Canvas]:
        return [self._whole, self._close] if self._close else [self._whole]

    def _current(self) -> Canvas | None:
        """The canvas that was drawn for the camera as it stands, if there is one."""
        seen = self.camera.scale, self.camera.origin
        matching = (
            each for each in self._canvases() if (each.camera.scale, each.camera.origin) == seen
        )
        return next(matching, None)

    def _stretched(self, camera: Camera, sources: list[Canvas]) -> Canvas:
        """A new canvas, filled with a stretched copy of the sources until its tiles are redrawn."""
        canvas, self._spare = Canvas(camera, self._spare), None
        canvas.face(self.brush, self.facing)
        stretch(canvas.surface, camera.local(), sources)
        return canvas
