"""Plays the effects and the music, or nothing if there is no device."""

import wave
from functools import lru_cache
from io import BytesIO
from random import Random

import pygame

from game.paths import ASSETS
from game.storage.settings import Settings

NO_DEVICE = "No sound device was found, so the game is silent."
_WOBBLES = (0.95, 1.0, 1.05)
_TUNED = frozenset({"victory", "defeat", "draw", "bell", "level_up"})
_FADE_IN_MS, _FADE_OUT_MS = 1500, 500
_SEMITONE = 2 ** (1 / 12)


class Sounds:
    """Plays effects and music, or nothing if there is no device."""

    def __init__(self) -> None:
        self.available = False
        self._volume = 0.0
        self._rng = Random(0)
        self._piece = ""

    def start(self, settings: Settings) -> None:
        try:
            pygame.mixer.init(buffer=512)
        except pygame.error:
            return
        self.available = True
        pygame.mixer.set_num_channels(24)
        self.adjust(settings)

    def accompany(self, piece: str) -> None:
        """Called each frame. Any other piece fades out first, which nothing waits for."""
        if not self.available or piece == self._piece:
            return
        music = pygame.mixer.music
        if not music.get_busy():
            self._piece = piece
            music.load(ASSETS / "music" / f"{piece}.ogg")
            music.play(loops=-1, fade_ms=_FADE_IN_MS)
        elif self._piece:
            self._piece = ""
            music.fadeout(_FADE_OUT_MS)

    def adjust(self, settings: Settings) -> None:
        self._volume = _loudness(settings.effects_volume)
        if self.available:
            pygame.mixer.music.set_volume(_loudness(settings.music_volume))

    def play(self, name: str, climb: int = 0, volume: float = 1.0) -> None:
        """`climb` raises the pitch by semitones, for a chain of effects."""
        if not self.available:
            return
        wobble = 1.0 if climb or name in _TUNED else self._rng.choice(_WOBBLES)
        if channel := _pitched(name, wobble * _SEMITONE ** min(climb, 12)).play():
            channel.set_volume(self._volume * volume)

    def close(self) -> None:
        _pitched.cache_clear()
        pygame.mixer.quit()
        self.available = False


def _loudness(setting: int) -> float:
    """Squared, so that each of the ten steps sounds about as big as the next."""
    return (setting / 10) ** 2


@lru_cache(maxsize=96)
def _pitched(name: str, pitch: float) -> pygame.Sound:
    """Relabelling the sample rate makes the mixer resample, which changes the pitch."""
    relabelled = BytesIO()
    with (
        wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "rb") as source,
        wave.open(relabelled, "wb") as copy,
    ):
        copy.setparams(source.getparams())
        copy.setframerate(source.getframerate() * pitch)
        copy.writeframes(source.readframes(source.getnframes()))
    relabelled.seek(0)
    return pygame.Sound(file=relabelled)
