"""The inn's loop: a slow lute air in D Dorian beside the fire."""

from collections.abc import Iterator

import numpy as np

from game.tools.foley.mastering import at_loudness
from game.tools.foley.materials import Bench, note
from game.tools.foley.signals import Sound

LOUDNESS = -22.0
FIRE_BELOW_LUTE = 15.0  # decibels
QUAVER = 0.42  # seconds

# A bar is six quavers: the tune, then the thumb's line. A dash lets the string ring on.
BARS = (
    ("D4 -  F4 A4 -  G4", "D3 - - -  A3 -"),
    ("E4 -  G4 E4 D4 C4", "C3 - - G3 -  -"),
    ("D4 -  F4 A4 -  C5", "D3 - - F3 -  -"),
    ("B4 -  G4 A4 -  -", "G2 D3 - A2 E3 A3"),
    ("C5 -  A4 F4 G4 A4", "F3 - - -  C3 -"),
    ("G4 -  E4 C4 -  E4", "C3 - G3 - E3 -"),
    ("F4 E4 D4 E4 -  C4", "Bb2 - - A2 - -"),
    ("D4 -  -  -  -  A4", "D3 A3 F3 D3 - -"),
    ("D5 -  C5 A4 -  F4", "D3 - - F3 -  -"),
    ("G4 A4 C5 G4 -  -", "E3 - - C3 G3 C4"),
    ("B4 -  D5 B4 A4 G4", "G2 - D3 G3 - -"),
    ("A4 -  -  E4 -  G4", "A2 E3 A3 - C4 -"),
    ("F4 -  A4 D5 -  C5", "D3 - - Bb2 - -"),
    ("A4 G4 F4 G4 -  E4", "F3 - - C3 -  -"),
    ("F4 -  D4 E4 -  C#4", "G2 - - A2 -  -"),
    ("D4 -  -  -  -  -", "D3 - A3 F3 - A2"),
)
SECONDS = len(BARS) * 6 * QUAVER


def loop(bench: Bench) -> Sound:
    lute = _wrapped(bench, bench.room(bench.mix(*_notes(bench)), 1.1, 0.35))
    fire = _wrapped(bench, bench.mix(*_fire(bench)))
    both = at_loudness(lute, bench.rate, 0) + at_loudness(fire, bench.rate, -FIRE_BELOW_LUTE)
    return at_loudness(bench.band(both, 35, 9000), bench.rate, LOUDNESS)


def _notes(bench: Bench) -> Iterator[tuple[float, float, Sound]]:
    for number, (tune, thumb) in enumerate(BARS):
        for line, gain, lag, ring in ((tune, 1, 0.035, 2.6), (thumb, 0.6, 0.01, 3.2)):
            for beat, name in enumerate(line.split()):
                if name != "-":
                    # A hand is never quite even.
                    start = (number * 6 + beat) * QUAVER + lag + bench.rng.uniform(0, 0.016)
                    touch = bench.rng.uniform(0.85, 1) * (1 if beat % 3 == 0 else 0.75)
                    yield start, gain * touch, bench.pluck(note(name), ring)


def _fire(bench: Bench) -> Iterator[tuple[float, float, Sound]]:
    yield 0, 0.2, bench.noise(SECONDS, 50, 260) * bench.flutter(SECONDS, 2)
    yield 0, 0.025, bench.noise(SECONDS, 900, 5000) * bench.flutter(SECONDS, 9) ** 2
    for cluster in bench.rng.uniform(0, SECONDS, 150):
        for delay in bench.rng.exponential(0.07, bench.rng.integers(1, 5)):
            low = bench.rng.uniform(600, 3000)
            snap = bench.burst(bench.rng.uniform(0.006, 0.03), low, low * 3)
            yield cluster + delay, 0.06 + 0.7 * bench.rng.random() ** 5, snap


def _wrapped(bench: Bench, sound: Sound) -> Sound:
    """Lay whatever rings past the end over the beginning, so that the loop has no seam."""
    length = round(SECONDS * bench.rate)
    laps = np.pad(sound, (0, -len(sound) % length)).reshape(-1, length)
    return np.asarray(laps.sum(axis=0))
