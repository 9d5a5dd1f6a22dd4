"""Writing a file whole or not at all, and clearing up after a write that was killed."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.1, 0.3)
_TEMPORARY = re.compile(r".+\.(?:json|pdf|toml|png|jpe?g|svg|zip)(?:\.[\w-]+)?\.([0-9]{1,9})\.tmp")
_WRITTEN_IN = (
    ".",
    "matches",
    "daily",
    "campaigns",
    "replays",
    "prints",
    "packed",
    "mods",
    "mods/workshop/**",
)
_CLOCK_SLACK = 5
"""Seconds. Neither a file's time nor a process's start is kept exactly."""


def write_atomically(path: Path, data: bytes) -> None:
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def remove_abandoned_files(home: Path) -> None:
    """Deletes the game's temporary files, but for those whose writer is still running."""
    for folder in _WRITTEN_IN:
        for path in home.glob(f"{folder}/*.tmp"):
            with suppress(OSError):  # it has just been put in place, or can wait for the next start
                if (name := _TEMPORARY.fullmatch(path.name)) and _is_abandoned(path, int(name[1])):
                    path.unlink()


def _is_abandoned(path: Path, writer: int) -> bool:
    """A process that began after the file was written has only inherited its writer's number."""
    import psutil  # most starts find nothing, and need not wait for this

    try:
        return psutil.Process(writer).create_time() > path.stat().st_mtime + _CLOCK_SLACK
    except psutil.Error:  # it has ended, or is the system's own
        return True


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner briefly will."""
    for pause in _PAUSES:
        try:
            new.replace(old)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    new.replace(old)
