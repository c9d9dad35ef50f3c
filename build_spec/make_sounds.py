"""Render the music and the effects from their scores, into `assets/music` and `assets/sounds`.

    python3 build_spec/run.py sounds [NAMES]

It needs Debian's `fluidsynth`, `fluid-soundfont-gm` and `vorbis-tools`. `SOUND_FONT` names the file
FluidR3_GM.sf2 where it lies elsewhere. The results are committed, so players need none of these.
"""

import argparse
import shutil
import sys

from build_spec.audio import effects, music
from build_spec.audio.synthesiser import SOUND_FONT
from game.music import Piece


def main() -> None:
    known = [*map(str, Piece), "effects"]
    parser = argparse.ArgumentParser("run.py sounds", description="Render the scores.")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)}; by default all")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no score called {unknown[0]}")
    missing = [tool for tool in ("fluidsynth", "oggenc") if not shutil.which(tool)]
    if missing := missing + ([] if SOUND_FONT.is_file() else [str(SOUND_FONT)]):
        sys.exit(f"Rendering needs {' and '.join(missing)}. See build_spec/make_sounds.py.")
    for name in names:
        print(f"Rendering {name}", flush=True)
        if name == "effects":
            effects.render_all()
        else:
            music.render(Piece(name))


if __name__ == "__main__":
    main()
