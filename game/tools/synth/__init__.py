"""The synthesiser that makes assets/sounds and assets/music: `python -m game.tools.synth`."""

from pathlib import Path

from game.tools.synth.effects import EFFECTS, loudness_for
from game.tools.synth.mastering import master, write_music, write_wav
from game.tools.synth.materials import Synth
from game.tools.synth.music import PIECES

EFFECT_RATE = 44_100
MUSIC_RATE = 22_050


def write_effect(name: str, folder: Path) -> None:
    raw = EFFECTS[name](Synth(EFFECT_RATE, seed=name))
    write_wav(folder / f"{name}.wav", master(raw, EFFECT_RATE, loudness_for(name)), EFFECT_RATE)


def write_all(assets: Path) -> None:
    for name in EFFECTS:
        write_effect(name, assets / "sounds")
    for name, piece in PIECES.items():
        write_music(assets / "music" / f"{name}.ogg", piece(Synth(MUSIC_RATE, name)), MUSIC_RATE)
