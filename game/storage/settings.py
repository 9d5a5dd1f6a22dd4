"""The player's settings."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.storage.documents import Document, Format

Speed = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal[100, 125, 150]
Volume = Annotated[int, msgspec.Meta(ge=0, le=10)]


class Settings(msgspec.Struct, frozen=True):
    speed: Speed = "normal"
    effects_volume: Volume = 8
    music_volume: Volume = 5
    fullscreen: bool = False
    reduced_motion: bool = False
    text_size: TextSize = 100


SETTINGS = Format("crystal-and-bone/settings", 1, lambda fields: msgspec.convert(fields, Settings))


def settings_file(home: Path) -> Document[Settings]:
    return Document(home / "settings.json", SETTINGS)
