"""Writes files on a thread of its own, so that a slow disk never drops a frame."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec

from game.storage.documents import Document, StorageError


class Scribe:
    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}
        """Why each file's latest save failed. The next good save clears it."""
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scribe")
        self._lock = threading.Lock()
        self._waiting: dict[Path, tuple[Document[Any], msgspec.Struct]] = {}
        self._last: Future[None] | None = None

    def save(self, document: Document[Any], body: msgspec.Struct) -> None:
        """Queues a frozen body. It overtakes any older one still waiting for the same file."""
        with self._lock:
            self._waiting[document.path] = (document, body)
        self._last = self._thread.submit(self._write, document.path)

    def flush(self) -> None:
        if self._last:
            self._last.result()

    def close(self) -> None:
        self._thread.shutdown()

    def _write(self, path: Path) -> None:
        with self._lock:
            job = self._waiting.pop(path, None)
        if job is None:
            return
        # Replaced whole, so that the frame's thread can read it without the lock.
        others = {other: why for other, why in self.failures.items() if other != path}
        try:
            job[0].save(job[1])
        except StorageError as error:
            others[path] = str(error)
        self.failures = others
