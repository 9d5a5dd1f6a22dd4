"""The synthesiser that makes every file in assets/sounds: `python -m game.tools.foley`."""

from pathlib import Path

from game.tools.foley import hearth
from game.tools.foley.effects import EFFECTS, loudness_for
from game.tools.foley.mastering import master, write_wav
from game.tools.foley.materials import Bench

EFFECT_RATE = 44_100
LOOP_RATE = 22_050


def write_effect(name: str, folder: Path) -> None:
    raw = EFFECTS[name](Bench(EFFECT_RATE, seed=name))
    write_wav(folder / f"{name}.wav", master(raw, EFFECT_RATE, loudness_for(name)), EFFECT_RATE)


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in EFFECTS:
        write_effect(name, folder)
    write_wav(folder / "hearth.wav", hearth.loop(Bench(LOOP_RATE, seed="hearth")), LOOP_RATE)
