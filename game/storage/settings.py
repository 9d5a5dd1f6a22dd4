"""The player's settings."""

from pathlib import Path
from typing import Annotated, Any, Literal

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
    keys: dict[str, str] = {}
    """The name of the key for each command that has been rebound."""


def _read(fields: dict[str, Any]) -> Settings:
    """A binding that was mistyped by hand is dropped, and does not cost the other settings."""
    stored = fields.get("keys")
    bindings = stored.items() if isinstance(stored, dict) else ()
    keys = {command: key for command, key in bindings if isinstance(key, str)}
    return msgspec.convert(fields | {"keys": keys}, Settings)


SETTINGS = Format("crystal-and-bone/settings", 1, _read)


def settings_file(home: Path) -> Document[Settings]:
    return Document(home / "settings.json", SETTINGS)
