"""Plays notes on one instrument of the FluidR3 sound font, with FluidSynth."""

import os
import random
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from build_spec.audio.notation import Note
from build_spec.audio.samples import Samples
from scenes.sound.files import RATE

SOUND_FONT = Path(os.environ.get("SOUND_FONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
_TAIL_SECONDS = 3
"""How long it goes on after the last note, for the room to fall silent."""

_PROGRAMS = {
    "piano": 0,
    "electric piano": 4,
    "celesta": 8,
    "glockenspiel": 9,
    "vibraphone": 11,
    "marimba": 12,
    "guitar": 24,
    "bass": 32,
    "pizzicato": 45,
    "harp": 46,
    "timpani": 47,
    "strings": 48,
    "trumpet": 56,
    "trombone": 57,
    "tuba": 58,
    "horn": 60,
    "oboe": 68,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
}
KITS = {"drums": 0, "brushes": 40}
_DRUM_CHANNEL = 9
_NOTE_OFF, _NOTE_ON, _CONTROL, _PROGRAM = 0x80, 0x90, 0xB0, 0xC0
_PAN, _PEDAL, _REVERB = 10, 64, 91
_END_OF_TRACK = b"\x00\xff\x2f\x00"
_SETTINGS = (
    *("synth.dynamic-sample-loading=1", "synth.chorus.active=0", "synth.reverb.room-size=0.45"),
    *("synth.reverb.damp=0.5", "synth.reverb.width=0.9", "synth.reverb.level=0.7"),
)
_TICKS_PER_SECOND = 2000

_Event = tuple[float, tuple[int, ...]]
"""A time in seconds, and the bytes of a MIDI message."""


@dataclass(frozen=True)
class Playing:
    """Who plays a part, and how."""

    instrument: str
    pan: float = 0
    """From -1, at the left, to 1."""
    room: float = 0.4
    """How much reverberation it has, from 0 to 1."""
    hold: float = 0.95
    """The share of its written length that a note lasts. Above 1, it rings into the next."""
    strum: float = 0
    """Seconds between the notes of a chord."""
    loose: float = 0.005
    """Seconds by which a note may be late, as a person's are."""


def play(
    notes: Iterable[Note], bar_seconds: float, playing: Playing, chance: random.Random
) -> Samples:
    """The notes and their tail, at no level in particular. `chance` varies the touch."""
    events = sorted(_events(notes, bar_seconds, playing, chance), key=lambda event: event[0])
    # A pedal that is already up does nothing, but FluidSynth plays on until it.
    events.append((events[-1][0] + _TAIL_SECONDS, (_CONTROL, _PEDAL, 0)))
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(_midi(events, _DRUM_CHANNEL if playing.instrument in KITS else 0))
        output = "-r", str(2 * RATE), "-T", "raw", "-O", "float", "-E", "little", "-F", str(raw)
        settings = (f"-o{each}" for each in _SETTINGS)
        subprocess.run(["fluidsynth", "-niq", *output, *settings, SOUND_FONT, midi], check=True)
        return _at_half_the_rate(np.fromfile(raw, "<f4").reshape(-1, 2).astype(np.float64))


def _at_half_the_rate(samples: Samples) -> Samples:
    """At `RATE` itself, FluidSynth would fold the highest overtones down to wrong pitches."""
    length = (len(samples) // (2 * RATE) + 1) * RATE
    spectrum = np.fft.rfft(samples, 2 * length, axis=0)[: length // 2 + 1]
    # A gentle edge, because a sharp one rings.
    edge = np.clip(np.linspace(10, 0, len(spectrum)), 0, 1)
    return np.fft.irfft(spectrum * edge[:, None], length, axis=0) / 2


def _midi(events: Iterable[_Event], channel: int) -> bytes:
    """A MIDI file of one track. It keeps the default tempo, which is two beats a second."""
    track, before = bytearray(), 0
    for seconds, (status, *data) in events:
        wait = round(seconds * _TICKS_PER_SECOND) - before
        before += wait
        # Seven bits to a byte, whose top bit says that more follow.
        track.extend(wait >> shift & 0x7F | 0x80 for shift in (21, 14, 7) if wait >> shift)
        track.extend((wait & 0x7F, status | channel, *data))
    track += _END_OF_TRACK
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, _TICKS_PER_SECOND // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def _events(
    notes: Iterable[Note], bar_seconds: float, playing: Playing, chance: random.Random
) -> Iterator[_Event]:
    yield 0, (_PROGRAM, (_PROGRAMS | KITS)[playing.instrument])
    yield 0, (_CONTROL, _PAN, round(64 + 63 * playing.pan))
    yield 0, (_CONTROL, _REVERB, round(127 * playing.room))
    ordered = sorted(notes)
    for index, note in enumerate(ordered):
        below = sum(each.start == note.start for each in ordered[max(0, index - 8) : index])
        start = note.start * bar_seconds + below * playing.strum + chance.uniform(0, playing.loose)
        end = start + note.length * bar_seconds * playing.hold
        # A key has one note at a time: a late release would end the next one.
        again = next((each for each in ordered[index + 1 :] if each.key == note.key), None)
        end = min(end, again.start * bar_seconds - 0.002) if again else end
        velocity = note.velocity + chance.randint(-4, 4)
        yield start, (_NOTE_ON, note.key, velocity)
        yield end, (_NOTE_OFF, note.key, 0)
