"""Arrays of samples, and the few ways in which they are made, shaped and joined."""

import zlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
SIXTY_DECIBELS = float(np.log(1000))


def unit(sound: Sound) -> Sound:
    """Scale to a peak of 1, so that a recipe's gains mean what they say."""
    return sound / float(np.abs(sound).max())


def contour(length: int, points: Sequence[float]) -> Sound:
    """A line through evenly spaced points."""
    return np.interp(np.linspace(0, 1, length), np.linspace(0, 1, len(points)), points)


class Signals:
    """A sample rate and a random source. Each sound has its own, so none disturbs another."""

    def __init__(self, rate: int, seed: str) -> None:
        self.rate = rate
        self.rng = np.random.default_rng(zlib.crc32(seed.encode()))

    def clock(self, seconds: float) -> Sound:
        return np.arange(round(seconds * self.rate), dtype=np.float64) / self.rate

    def decay(self, seconds: float, attack: float = 0.0004) -> Sound:
        """An envelope that opens in `attack` seconds and falls 60 dB by its end."""
        time = self.clock(seconds)
        envelope: Sound = -np.expm1(-time / attack) * np.exp(-SIXTY_DECIBELS * time / seconds)
        return envelope

    def band(self, sound: Sound, low: float, high: float) -> Sound:
        """Pass `low` to `high` Hz. The filter is circular, so filtered noise loops."""
        pitch = np.maximum(np.fft.rfftfreq(len(sound), 1 / self.rate), 1e-3)
        gain = 1 / np.sqrt((1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
        return np.fft.irfft(np.fft.rfft(sound) * gain, len(sound))

    def noise(self, seconds: float, low: float, high: float) -> Sound:
        white = self.rng.standard_normal(round(seconds * self.rate))
        return unit(self.band(white, low, high))

    def flutter(self, seconds: float, speed: float) -> Sound:
        """A level that wanders between 0 and 1, about `speed` times a second."""
        return 0.5 + 0.5 * self.noise(seconds, speed / 3, speed)

    def modes(self, partials: Iterable[tuple[float, float, float]], attack: float) -> Sound:
        """Ring each (pitch, gain, seconds) that the sample rate can hold."""
        return self.mix(
            *(
                (0, gain, self.decay(ring, attack) * np.sin(2 * np.pi * pitch * self.clock(ring)))
                for pitch, gain, ring in partials
                if pitch < 0.45 * self.rate
            )
        )

    def mix(self, *layers: tuple[float, float, Sound]) -> Sound:
        """Add up (start in seconds, gain, sound) layers."""
        placed = [(round(start * self.rate), gain * sound) for start, gain, sound in layers]
        mixed = np.zeros(max(start + len(sound) for start, sound in placed))
        for start, sound in placed:
            mixed[start : start + len(sound)] += sound
        return mixed

    def convolve(self, sound: Sound, response: Sound) -> Sound:
        length = len(sound) + len(response) - 1
        padded = 1 << length.bit_length()
        spectrum = np.fft.rfft(sound, padded) * np.fft.rfft(response, padded)
        return np.fft.irfft(spectrum, padded)[:length]

    def room(self, sound: Sound, seconds: float, wet: float) -> Sound:
        """Add the echo of a timbered room."""
        response = self.noise(seconds, 150, 4000) * self.decay(seconds, attack=0.01)
        echo = self.convolve(sound, response / np.linalg.norm(response))
        return self.mix((0, 1, sound), (0.012, wet, echo))
