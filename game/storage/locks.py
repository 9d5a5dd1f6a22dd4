"""Keeps two copies of the game off one file. The system frees a lock when its holder dies."""

from contextlib import suppress
from pathlib import Path

from game.storage.documents import StorageError


class InUseError(StorageError):
    """Another copy of the game has the file."""


class Lock:
    """The lock on one file, which is an empty file beside it."""

    def __init__(self, path: Path, what: str, wait: float = 0) -> None:
        """`what` names the file to the player. `wait` is in seconds."""
        from filelock import FileLock  # which the title need not wait for

        self._lock = FileLock(path.with_suffix(".lock"), wait, thread_local=False)
        self._what = what

    def take(self) -> None:
        """Where no lock can be made, play goes on, and it is the write that says what is wrong."""
        from filelock import Timeout

        with suppress(OSError):
            try:
                if not self._lock.is_locked:
                    self._lock.acquire()
            except Timeout as error:
                raise InUseError(
                    f"{self._what} is open in another copy of the game. Close it there first."
                ) from error

    def free(self) -> None:
        self._lock.release()
