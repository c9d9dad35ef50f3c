"""Plays a piece in layers that stay in step, holding only a few seconds of it in memory.

SDL streams one file at most, and mixes nothing else while it decodes a whole one. So each layer
has a channel, on which its short files are queued one after another.
"""

from array import array
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import cycle

import pygame

from game.music import Cue, Layer, Piece
from game.workers import Worker
from scenes.sound.fader import Fader
from scenes.sound.files import OVERLAP, passages_of

_LAYER_SECONDS = 1.5
"""How long a layer takes to come or go within a piece."""
_ENDING_SECONDS = 0.5
_DIP, _DIPPING_SECONDS = 0.3, 0.15
"""The share of its volume that the music keeps under a fanfare, and how soon it gets there."""


def passages(piece: Piece, layer: Layer) -> Iterator[pygame.mixer.Sound]:
    """A layer's passages, round and round, each of which follows the last without a click.

    Ogg is lossy, so two files never quite meet. Each one's start is blended with the same
    stretch from the end of the one before.
    """
    values = 2 * OVERLAP
    before = array("h", [0] * values)
    for file in cycle(passages_of(piece, layer)):
        samples = array("h", pygame.mixer.Sound(file).get_raw())
        for index, old in enumerate(before):
            samples[index] = old + (samples[index] - old) * index // values
        before = samples[-values:]
        del samples[-values:]
        yield pygame.mixer.Sound(buffer=samples)


class Music:
    """Follows the cues that `update` is given. It takes one of `channels` for each layer.

    `worker` decodes the files. A piece whose files cannot be read is left out.
    """

    def __init__(self, channels: Sequence[pygame.mixer.Channel], worker: Worker) -> None:
        self._channels, self._worker = channels, worker
        self._faders = [Fader() for _channel in channels]
        self._piece: Piece | None = None
        self._readers: list[Iterator[pygame.mixer.Sound]] = []
        self._next: list[Future[pygame.mixer.Sound]] = []
        """The next passage, layer by layer, as far as it has been asked for."""
        self._held: deque[list[pygame.mixer.Sound]] = deque(maxlen=2)
        """The passages that are playing and queued. Else pygame would free them on SDL's thread."""
        self._instant = pygame.mixer.Sound(buffer=bytes(4))
        self._dip_left = self._volume = 0.0
        self.changing = False
        """Whether it is starting, fading or dipping, and so needs an `update` in every frame."""

    def dip(self, seconds: float) -> None:
        """Make room for a fanfare that lasts so long."""
        self._dip_left = max(self._dip_left, seconds)

    def update(self, cue: Cue | None, volume: float, dt: float, *, hold_off: bool = False) -> None:
        """Let `dt` seconds pass. `volume` is a factor from 0 to 1, and no cue fades it out.

        Call it at least once a second. After a longer gap, the music goes on from where it ran out.
        If it is to `hold_off`, it decodes nothing for as long as a passage is still queued.
        """
        wanted, self._volume = (cue.piece, volume) if cue else (None, self._volume)
        if wanted is not self._piece and not any(fader.share for fader in self._faders):
            self.stop()
            self._piece = wanted
            self._readers = [passages(wanted, layer) for layer in Layer] if wanted else []
        if self._readers and not (hold_off and all(each.get_queue() for each in self._channels)):
            self._feed()
        self._dip_left -= dt
        going_on = cue and wanted is self._piece and self._held
        waiting = wanted is not self._piece or bool(self._readers and not self._held)
        self.changing = waiting or self._dip_left > 0
        for layer, fader in zip(Layer, self._faders, strict=True):
            share, seconds = 0.0, _LAYER_SECONDS if going_on else _ENDING_SECONDS
            if cue and going_on and layer in cue.layers:
                share = _DIP if self._dip_left > 0 else 1
                seconds = _DIPPING_SECONDS if fader.share > share else seconds
            fader.move(share, seconds, dt, self._volume)
            self.changing |= fader.share != share

    def stop(self) -> None:
        """Fall silent at once, and let go of the passages."""
        for channel in self._channels:
            # Stopping a channel starts what is queued on it.
            channel.stop()
            channel.stop()
        self._piece, self._readers, self._next = None, [], []
        self._held.clear()
        self._faders = [Fader() for _channel in self._channels]

    def _feed(self) -> None:
        if len(self._next) < len(self._readers):
            # One file at a time, since without threads the frame waits for it.
            self._next.append(self._worker.run(partial(next, self._readers[len(self._next)])))
            return
        if not self._next[-1].done() or any(each.get_queue() for each in self._channels):
            return
        if any(each.exception() for each in self._next):
            self._readers = []
            return
        passage, self._next = [each.result() for each in self._next], []
        for fader, sound in zip(self._faders, passage, strict=True):
            fader.take(sound)
        if all(each.get_sound() for each in self._channels):
            for channel, sound in zip(self._channels, passage, strict=True):
                channel.queue(sound)
        else:
            self._start_together(passage)
        self._held.append(passage)

    def _start_together(self, passage: Sequence[pygame.mixer.Sound]) -> None:
        """If SDL mixed between two starts, the layers would stay apart for the whole piece."""
        for _attempt in range(3):
            # A silence of one sample lasts only until SDL next mixes.
            witness = self._instant.play()
            for channel, sound in zip(self._channels, passage, strict=True):
                channel.play(sound)
            if not witness or witness.get_busy():
                return
