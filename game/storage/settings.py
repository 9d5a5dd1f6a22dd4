"""The player's settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from game.content.faults import Faults, Place
from game.content.shapes import by_word, fit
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
    no_curtain: tuple[str, ...] = ()
    """The games that people at one screen play without it."""


_NAMES = Settings.__struct_fields__


def _usable(fields: dict[str, Any], file: Place, faults: Faults) -> Settings:
    """A setting or a binding that was mistyped by hand does not cost the others."""
    settings = Settings()
    keys: dict[str, str] = {}
    for name, value in fields.items():
        if name == "keys" and isinstance(value, dict):
            for command, key in by_word(value, file / name, faults).items():
                keys |= fit({command: key}, dict[str, str], file / name, faults) or {}
        elif (alone := fit({name: value}, Settings, file, faults)) and name in _NAMES:
            settings = replace(settings, **{name: getattr(alone, name)})
    return replace(settings, keys=keys)


def _mistyped(fields: dict[str, Any], _: Settings, file: Place) -> list[str]:
    _usable(fields, file, faults := Faults(most=None))
    return faults.lines


SETTINGS = Format(
    "crystal-and-bone/settings",
    1,
    lambda fields: _usable(fields, Place(Path()), Faults(most=None)),
    passed_over=_mistyped,
)


def merged(stored: Settings, before: Settings, changes: Mapping[str, Any]) -> Settings:
    """`stored` with the changes that were made to `before`, down to the single binding.

    >>> merged(Settings(keys={"log": "j"}), Settings(), {"keys": {"hint": "k"}}).keys
    {'log': 'j', 'hint': 'k'}
    """
    keys = changes.get("keys", before.keys)
    changed = {name for name, _ in keys.items() ^ before.keys.items()}
    kept = {name: key for name, key in stored.keys.items() if name not in changed}
    made = {name: key for name, key in keys.items() if name in changed}
    return replace(stored, **{**changes, "keys": kept | made})


def settings_file(home: Path) -> Document[Settings]:
    return Document(home / "settings.json", SETTINGS)
