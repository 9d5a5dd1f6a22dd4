"""From a raw sound to a clean file of a known loudness."""

import wave
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile

from game.tools.synth.signals import Sound

CEILING = 0.8  # leaves room for the mixer to resample
MUSIC_LUFS = -27.0
FULL_SCALE = 32_767
EAR_SECONDS = 0.1  # about how long the ear takes to judge loudness


def loudness(sound: Sound, rate: int) -> float:
    """The RMS level, in dB of full scale, of the loudest tenth of a second.

    Bass counts for less and treble for more, roughly as they do to the ear.
    """
    window = round(EAR_SECONDS * rate)
    padded = np.pad(sound, window)
    pitch = np.fft.rfftfreq(len(padded), 1 / rate)
    weight = pitch / np.hypot(pitch, 150) * (1 + 0.5 * pitch**2 / (pitch**2 + 1500**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def at_loudness(sound: Sound, rate: int, decibels: float) -> Sound:
    return sound * float(10 ** ((decibels - loudness(sound, rate)) / 20))


def master(sound: Sound, rate: int, decibels: float) -> Sound:
    """Trim, level and round off the peaks; then centre on zero and fade both ends."""
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 400)
    lead = round(0.001 * rate)
    sound = np.pad(sound[audible[0] : audible[-1]], (lead, 0))
    levelled = at_loudness(sound, rate, decibels)
    rounded: Sound = CEILING * np.tanh(levelled / CEILING)
    arch = np.hanning(len(rounded))
    rounded -= arch * rounded.sum() / arch.sum()
    tail = min(round(0.06 * rate), len(rounded) // 3)
    rounded[-tail:] *= np.hanning(2 * tail)[tail:]
    return rounded


def write_music(path: Path, loop: Sound, rate: int) -> None:
    """Every piece gets the same loudness over its whole length, by ITU-R BS.1770."""
    gain = 10 ** ((MUSIC_LUFS - pyloudnorm.Meter(rate).integrated_loudness(loop)) / 20)
    with soundfile.SoundFile(path, "w", rate, 1, compression_level=0.3) as file:
        for start in range(0, len(loop), rate):  # the Vorbis encoder overflows on a long block
            file.write(loop[start : start + rate] * gain)


def write_wav(path: Path, sound: Sound, rate: int) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(sound * FULL_SCALE).astype("<i2").tobytes())
