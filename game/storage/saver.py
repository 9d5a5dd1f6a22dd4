"""Writes files on a thread of its own, so that a slow disk never drops a frame."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from game.storage.documents import Document, StorageError
from game.storage.locks import Lock
from game.storage.writes import Amendment, Replacement, Retirement, Write

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

RETRY_SECONDS = 2.0


class BackgroundSaver:
    """Owes each write until it lands. Reading through it gives a file as it is going to be."""

    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}
        """Why each owed write last failed. It is replaced whole, so reading needs no lock."""
        self._mutex = threading.Lock()
        self._owed: list[Write] = []
        self._due = self._held = False
        self._thread: threading.Thread | None = None
        self._since_retry = 0.0
        self._locks: dict[Path, Lock] = {}
        self._claims = Counter[Path]()

    def save(self, document: Document[T], body: msgspec.Struct) -> None:
        """The body must be frozen. It overtakes any older one still owed to the same file."""
        self._owe(Replacement(document, body))

    def amend(self, document: Document[S], change: Callable[[S | None], S]) -> None:
        """For a file that all copies of the game share. `change` is given None with no file."""
        self._owe(Amendment(document, change))

    def retire(self, document: Document[T]) -> None:
        self._owe(Retirement(document))

    def forget(self, path: Path) -> None:
        """Gives up what is owed to a file that the player has deleted."""
        self.flush()
        self._owed = self._without(path)
        self.failures = {other: why for other, why in self.failures.items() if other != path}

    def load(self, document: Document[T]) -> T | None:
        """As `Document.load`, with what is owed laid over it."""
        return self._current(document, document.load)

    def peek(self, document: Document[T]) -> T | None:
        """As `Document.peek`, with what is owed laid over it."""
        return self._current(document, document.peek)

    def exists(self, document: Document[T]) -> bool:
        owed = self._owed_to(document.path)
        return not isinstance(owed[-1], Retirement) if owed else document.exists()

    def claim(self, path: Path, what: str) -> ExitStack:
        """Keeps other copies off a file, until the claim is closed and nothing is owed to it.

        It raises `InUseError`, which starts with `what`, if another copy has the file.
        """
        with self._mutex:
            lock = self._locks.get(path) or Lock(path, what)
            lock.take()
            self._locks[path] = lock
            self._claims[path] += 1
        claim = ExitStack()
        claim.callback(self._release, path)
        return claim

    def advance(self, dt: float) -> None:
        """Tries what has failed again, every so often."""
        self._since_retry = self._since_retry + dt if self.failures else 0
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self._start()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Writing starts after this, since its thread takes turns with the caller's."""
        self._held = True
        try:
            yield
        finally:
            self._held = False
            if self._due:
                self._start()

    def flush(self) -> None:
        """Waits until each write has been tried."""
        if self._due:
            self._start()
        if thread := self._thread:
            thread.join()

    def catch_up(self) -> bool:
        """Tries all that is owed, and says whether everything is saved."""
        self._start()
        self.flush()
        return not self.failures

    def close(self) -> None:
        """One last try. Whatever is left in `failures` is lost."""
        self.catch_up()
        while self._locks:
            self._locks.popitem()[1].free()

    def _current(self, document: Document[T], read: Callable[[], T | None]) -> T | None:
        self.flush()  # or an amendment could land meanwhile, and count twice
        match self._owed_to(document.path):
            case [Replacement(body=body)]:
                return document.as_read(body)
            case [Retirement()]:
                return None
            case owed:
                held = read() if document.exists() else None
                for write in owed:
                    assert isinstance(write, Amendment)
                    held = document.as_read(write.change(held))
                return held

    def _owed_to(self, path: Path) -> list[Write]:
        return [write for write in self._owed if write.document.path == path]

    def _without(self, path: Path) -> list[Write]:
        return [write for write in self._owed if write.document.path != path]

    def _owe(self, write: Write) -> None:
        with self._mutex:
            kept = (
                self._owed if isinstance(write, Amendment) else self._without(write.document.path)
            )
            self._owed, self._due = [*kept, write], self._due or self._held
        if not self._held:
            self._start()

    def _start(self) -> None:
        with self._mutex:
            self._due = True
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._write_all, name="saver")
                self._thread.start()

    def _write_all(self) -> None:
        while True:
            with self._mutex:
                if not self._due:
                    self._thread = None
                    return
                self._due, writes = False, self._owed
            failures: dict[Path, str] = {}
            for write in writes:
                path = write.document.path
                if path not in failures and (why := self._attempt(write)):
                    failures[path] = why
            self.failures = failures

    def _attempt(self, write: Write) -> str:
        """Why it failed, or "" if it landed."""
        path = write.document.path
        try:
            with self._mutex:
                if lock := self._locks.get(path):
                    lock.take()  # the disk may have had no room for it when it was claimed
            write.perform()
        except StorageError as error:
            return str(error)
        except Exception as error:  # the files behind this one must still be written
            import logging  # which the title need not wait for

            logging.getLogger(__name__).exception("Saving %s failed.", path.name)
            return f"Cannot save {path}: an unexpected {type(error).__name__}."
        with self._mutex:
            self._owed = [other for other in self._owed if other is not write]
            self._unlock_if_done(path)
        return ""

    def _release(self, path: Path) -> None:
        with self._mutex:
            self._claims[path] -= 1
            self._unlock_if_done(path)

    def _unlock_if_done(self, path: Path) -> None:
        if path in self._locks and not (self._claims[path] or self._owed_to(path)):
            self._locks.pop(path).free()
