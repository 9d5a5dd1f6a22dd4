"""Writes files on a thread of its own, so that a slow disk never drops a frame."""

import threading
from pathlib import Path
from typing import Any

import msgspec

from game.storage.documents import Document, StorageError


class BackgroundSaver:
    """Writes documents on its own thread, and keeps any failures."""

    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}
        """Why each file's latest save failed. It is replaced whole, so reading needs no lock."""
        self._lock = threading.Lock()
        self._waiting: dict[Path, tuple[Document[Any], msgspec.Struct]] = {}
        self._owed: dict[Path, tuple[Document[Any], msgspec.Struct]] = {}
        self._thread: threading.Thread | None = None

    def save(self, document: Document[Any], body: msgspec.Struct, *, insist: bool = False) -> None:
        """Queues a frozen body. It overtakes any older one still waiting for the same file.

        With `insist`, a failed write is tried again at every later save of any file.
        """
        with self._lock:
            if insist:
                self._owed[document.path] = (document, body)
            self._waiting |= self._owed
            self._waiting[document.path] = (document, body)
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._write_all, name="saver")
                self._thread.start()

    def flush(self) -> None:
        if thread := self._thread:
            thread.join()

    def _write_all(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                path = next(iter(self._waiting))
                document, body = self._waiting.pop(path)
            failures = {other: why for other, why in self.failures.items() if other != path}
            try:
                document.save(body)
            except StorageError as error:
                failures[path] = str(error)
            except Exception as error:  # the files behind this one must still be written
                import logging  # which the title need not wait for

                logging.getLogger(__name__).exception("Saving %s failed.", path.name)
                failures[path] = f"Cannot save {path}: an unexpected {type(error).__name__}."
            else:
                with self._lock:
                    self._owed.pop(path, None)
            self.failures = failures
