"""The pieces of music. Each is a loop of about eighty seconds."""

from collections.abc import Callable, Iterator

import numpy as np

from game.tools.synth.band import Layer, dulcimer, looped, lute, played, recorder, viol
from game.tools.synth.mastering import at_loudness
from game.tools.synth.materials import BELL, BONE, Synth, note
from game.tools.synth.signals import Sound

# Each bar is the tune, then the bass.
AIR = (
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
ALMAIN = (
    ("G4 -  B4 C5 D5 -  B4 -", "G2 - D3 - G3 - D3 -"),
    ("C5 -  A4 F4 A4 -  -  C5", "F2 - C3 - F3 - C3 -"),
    ("E5 -  D5 C5 G4 -  C5 -", "C3 - G3 - E3 - G3 -"),
    ("B4 A4 G4 B4 A4 -  -  -", "G2 - D3 - D3 - A3 -"),
    ("G4 -  B4 C5 D5 -  G5 -", "G2 - D3 - B2 - G3 -"),
    ("F5 -  E5 D5 C5 -  A4 -", "F2 - C3 - F3 - C3 -"),
    ("G4 C5 E5 C5 A4 -  F#4 -", "C3 - G3 - D3 - A3 -"),
    ("G4 -  -  -  -  -  .  .", "G2 - D3 - G3 - B3 -"),
    ("E5 -  -  D5 B4 -  G4 -", "E3 - B3 - E3 - G3 -"),
    ("A4 B4 C5 -  E5 -  -  -", "A2 - E3 - A3 - E3 -"),
    ("F5 -  -  E5 D5 -  A4 -", "D3 - A3 - F3 - A3 -"),
    ("B4 C5 D5 -  B4 -  -  -", "G2 - D3 - G3 - D3 -"),
    ("C5 -  E5 -  G5 -  E5 C5", "C3 - G3 - E3 - G3 -"),
    ("A4 -  C5 -  F5 -  C5 A4", "F2 - C3 - A2 - F3 -"),
    ("B4 -  G4 B4 A4 -  D4 F#4", "D3 - G3 - D3 - A3 -"),
    ("G4 -  -  -  -  -  .  .", "G2 - D3 - B2 - D3 -"),
)
DIRGE = (
    (".  .  .  .", "E2 - B2 -"),
    ("E3 -  -  F3", "E2 - -  -"),
    ("G3 -  F3 -", "E2 - D3 -"),
    ("E3 -  -  .", "E2 - B2 -"),
    ("B3 -  -  C4", "E2 - A2 -"),
    ("B3 -  A3 G3", "E2 - -  B2"),
    ("A3 -  F3 -", "F2 - C3 -"),
    ("E3 -  -  .", "E2 - -  -"),
    (".  .  .  .", "E2 B2 F3 E3"),
    ("E4 -  -  D4", "C3 - G3 -"),
    ("C4 -  B3 -", "A2 - E3 -"),
    ("Bb3 - -  A3", "G2 - D3 -"),
    ("G3 -  B3 -", "E2 - B2 -"),
    ("A3 -  F3 D3", "D2 - A2 -"),
    ("F3 -  -  -", "F2 - C3 -"),
    ("E3 -  -  .", "E2 - -  -"),
)
LULLABY = (
    ("A4 -  C5", "F3 C4 A3"),
    ("B4 -  G4", "F3 D4 B3"),
    ("A4 -  E5", "F3 C4 A3"),
    ("D5 -  -", "G3 D4 B3"),
    ("C5 -  A4", "A2 E3 C4"),
    ("B4 C5 D5", "G2 D3 B3"),
    ("E5 -  B4", "E3 B3 G3"),
    ("C5 -  -", "F3 C4 A3"),
    ("F5 -  E5", "D3 A3 F3"),
    ("C5 -  A4", "A2 E3 C4"),
    ("Eb5 - C5", "Ab2 Eb3 C4"),
    ("Bb4 - G4", "Eb3 Bb3 G3"),
    ("A4 -  C5", "F3 C4 A3"),
    ("B4 -  D5", "G2 D3 B3"),
    ("G4 A4 B4", "E3 B3 G3"),
    ("A4 -  -", "F3 C4 F3"),
)


def inn(synth: Synth) -> Sound:
    """A slow air in D Dorian beside the fire: once on the lute, and once with a recorder."""
    beat, (tune, bass) = 0.42, zip(*AIR, strict=True)
    verse = len(AIR) * 6 * beat
    band = synth.mix(
        *played(synth, bass * 2, beat, lute, 0.6, 0.01),
        *played(synth, tune, beat, lute, 1, 0.035),
        *played(synth, _octave_up(tune), beat, recorder, 0.22, verse + 0.02),
        *played(synth, tune, beat, lute, 0.35, verse + 0.035),
    )
    fire = synth.mix(*_fire(synth, 2 * verse))
    return _over(synth, synth.room(band, 1.1, 0.35), fire, 15, 2 * verse)


def tables(synth: Synth) -> Sound:
    """An almain in G to think by: dulcimer and recorder take turns over a lute and a soft drum."""
    beat, (tune, bass) = 0.31, zip(*ALMAIN, strict=True)
    strain = 8 * 8 * beat
    band = synth.mix(
        *played(synth, bass * 2, beat, lute, 0.55, 0.01),
        *played(synth, tune, beat, dulcimer, 0.7, 0.02),
        *played(synth, tune[:8], beat, recorder, 0.26, 2 * strain + 0.02),
        *played(synth, tune[8:], beat, lute, 0.8, 3 * strain + 0.03),
    )
    drum = synth.mix(
        *(
            ((bar * 8 + place) * beat + 0.02, gain, synth.thump(pitch, 0.3))
            for bar in range(4, 30)
            for place, gain, pitch in ((0, 1, 82), (4, 0.55, 98), (6, 0.3, 123))
        )
    )
    return _over(synth, synth.room(band, 1.0, 0.3), synth.room(drum, 0.7, 0.3), 13, 4 * strain)


def fortress(synth: Synth) -> Sound:
    """A dirge in E Phrygian for a viol, in a vault where water drips and bones settle."""
    beat, (tune, bass) = 1.25, zip(*DIRGE, strict=True)
    seconds = len(DIRGE) * 4 * beat
    band = synth.mix(
        *played(synth, tune, beat, viol, 0.4, 0.02),
        *played(synth, bass, beat, lute, 0.75, 0.02),
        *played(synth, ["E2 - - - - - - -"] * 8, beat, viol, 0.16, beat),
        *((0.05 + at * seconds, 0.3, synth.strike(BELL, note("E4"), 7, 0.05)) for at in (0, 0.5)),
    )
    vault = synth.room(synth.mix(*_vault(synth, seconds)), 2.6, 0.9)
    return _over(synth, synth.room(band, 2.8, 0.7), vault, 12, seconds)


def dream(synth: Synth) -> Sound:
    """A lullaby in F Lydian that strays from its key: a dulcimer and its echo, over breathing."""
    beat, (tune, bass) = 0.84, zip(*LULLABY, strict=True)
    verse = len(LULLABY) * 3 * beat
    band = synth.mix(
        *played(synth, bass * 2, beat, lute, 0.5, 0.01),
        *played(synth, _octave_up(tune), beat, dulcimer, 0.55, 0.02),
        *played(synth, _octave_up(tune), beat, dulcimer, 0.16, 0.02 + beat / 2),
        *played(synth, tune, beat, recorder, 0.2, verse + 0.02),
        *played(synth, _octave_up(tune), beat, dulcimer, 0.25, verse + 0.02 + beat / 2),
    )
    breath = synth.noise(2 * verse, 150, 700) * synth.flutter(2 * verse, 0.2) ** 2
    return _over(synth, synth.room(band, 2.6, 0.7), breath, 18, 2 * verse)


PIECES: dict[str, Callable[[Synth], Sound]] = {
    piece.__name__: piece for piece in (inn, tables, fortress, dream)
}


def _octave_up(bars: tuple[str, ...]) -> list[str]:
    return [bar.translate(str.maketrans("45", "56")) for bar in bars]


def _over(synth: Synth, band: Sound, ground: Sound, decibels: float, seconds: float) -> Sound:
    """The band, so many decibels above what lies under it, as a loop."""
    above = at_loudness(looped(synth, band, seconds), synth.rate, 0)
    below = at_loudness(looped(synth, ground, seconds), synth.rate, -decibels)
    return synth.band(above + below, 35, 9000)


def _fire(synth: Synth, seconds: float) -> Iterator[Layer]:
    yield 0, 0.2, synth.noise(seconds, 50, 260) * synth.flutter(seconds, 2)
    yield 0, 0.025, synth.noise(seconds, 900, 5000) * synth.flutter(seconds, 9) ** 2
    for cluster in synth.rng.uniform(0, seconds, 300):
        for delay in synth.rng.exponential(0.07, synth.rng.integers(1, 5)):
            low = synth.rng.uniform(600, 3000)
            snap = synth.burst(synth.rng.uniform(0.006, 0.03), low, low * 3)
            yield cluster + delay, 0.06 + 0.7 * synth.rng.random() ** 5, snap


def _vault(synth: Synth, seconds: float) -> Iterator[Layer]:
    yield 0, 0.5, synth.noise(seconds, 120, 520) * synth.flutter(seconds, 0.25) ** 2
    for at in synth.rng.uniform(0, seconds, 16):
        yield at, synth.rng.uniform(0.1, 0.3), synth.bubbles(1, 0.1, (900, 1700))
    for at in np.linspace(9, seconds - 7, 4):
        yield at, 0.25, synth.scatter(BONE, 6, 0.7, (500, 900), 0.06)
