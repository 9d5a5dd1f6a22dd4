"""Copies the example mod, for a game master to start from."""

import shutil
from pathlib import Path

from game.errors import GameError
from game.paths import EXAMPLE_MOD


def copy_example(folder: Path) -> None:
    """Into a new or empty folder. Nothing is ever overwritten."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise GameError(f"{folder} is already there, and was left as it is. Name a new folder.")
        for source in filter(Path.is_file, sorted(EXAMPLE_MOD.rglob("*"))):
            copy = folder / source.relative_to(EXAMPLE_MOD)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)  # not its permissions: an installed game is read-only
    except OSError as error:
        raise GameError(f"Cannot write {folder}: {error.strerror}.") from error
