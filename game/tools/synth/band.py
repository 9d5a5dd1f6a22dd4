"""The house band: instruments that hold a note, and the playing of a written line."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from game.tools.synth.materials import Synth, note
from game.tools.synth.signals import Sound, unit

Layer = tuple[float, float, Sound]
Instrument = Callable[[Synth, float, float], Sound]
"""Gives one note, from its pitch and the seconds for which it is written."""


def lute(synth: Synth, pitch: float, seconds: float) -> Sound:
    return synth.pluck(pitch, 2.4 + min(seconds, 1))


def dulcimer(synth: Synth, pitch: float, seconds: float) -> Sound:
    """Three wires to a note, struck with a felted hammer."""
    wires = (
        (pitch * tuning * n * (1 + 1e-4 * n * n), 1 / n**1.6, 2.2 / (1 + 0.25 * n))
        for tuning in (0.9985, 1, 1.002)
        for n in range(1, 10)
    )
    return unit(synth.modes(wires, attack=0.002))


def recorder(synth: Synth, pitch: float, seconds: float) -> Sound:
    tone = _held(synth, pitch, seconds, (1, 0.07, 0.16, 0.02, 0.035), attack=0.03)
    chiff = synth.burst(0.06, pitch * 1.5, pitch * 5, attack=0.004)
    return unit(synth.mix((0, 1, tone), (0, 0.07, chiff)))


def viol(synth: Synth, pitch: float, seconds: float) -> Sound:
    """A bowed string is rich in every partial, and the body favours those near 450 Hz."""
    partials = [1 / n / np.hypot(1, np.log2(pitch * n / 450) * 1.3) for n in range(1, 13)]
    return _held(synth, pitch, seconds + 0.25, partials, attack=0.22)


def _held(
    synth: Synth, pitch: float, seconds: float, partials: Sequence[float], attack: float
) -> Sound:
    """A breathed or bowed tone, whose vibrato grows as it is held."""
    time = synth.clock(seconds)
    vibrato = 0.003 * np.minimum(1, time / 0.9) * np.sin(2 * np.pi * 5.1 * time)
    turn = 2 * np.pi * np.cumsum(pitch * (1 + vibrato)) / synth.rate
    tone = np.sum([gain * np.sin(n * turn) for n, gain in enumerate(partials, 1)], axis=0)
    swell = -np.expm1(-time / attack) * -np.expm1((time - time[-1]) / (attack * 1.4))
    air = synth.noise(seconds, pitch, pitch * 6)
    return unit((unit(tone) + 0.03 * air) * swell)


def played(
    synth: Synth, bars: Sequence[str], beat: float, instrument: Instrument, gain: float, at: float
) -> Iterator[Layer]:
    """A line of notes, a `beat` apart from `at` on. A dash holds the note, and a dot is a rest."""
    marks = [(place, mark) for bar in bars for place, mark in enumerate(bar.split())]
    onsets = [index for index, (_, mark) in enumerate(marks) if mark != "-"]
    for index, end in zip(onsets, [*onsets[1:], len(marks)], strict=True):
        place, name = marks[index]
        if name != ".":
            # A hand is never quite even.
            start = at + index * beat + synth.rng.uniform(0, 0.016)
            touch = synth.rng.uniform(0.85, 1) * (0.8 if place else 1)
            yield start, gain * touch, instrument(synth, note(name), (end - index) * beat)


def looped(synth: Synth, sound: Sound, seconds: float) -> Sound:
    """Lay whatever rings past the end over the beginning, so that the loop has no seam."""
    length = round(seconds * synth.rate)
    laps = np.pad(sound, (0, -len(sound) % length)).reshape(-1, length)
    return np.asarray(laps.sum(axis=0))
