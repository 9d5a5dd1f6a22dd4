"""The three things that the saver can be asked to do to a file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from game.storage.documents import Document
from game.storage.locks import Lock

_LOCK_WAIT = 1.0
"""Seconds. Another copy holds a shared file only for the length of one write."""


@dataclass(eq=False)
class Replacement:
    """New contents, for a file that only this copy of the game is writing."""

    document: Document[Any]
    body: msgspec.Struct

    def perform(self) -> None:
        self.document.save(self.body)


@dataclass(eq=False)
class Amendment:
    """A change to whatever a shared file holds by then, so that other copies' changes stand."""

    document: Document[Any]
    change: Callable[[Any], msgspec.Struct]

    def perform(self) -> None:
        lock = Lock(self.document.path, self.document.path.name, _LOCK_WAIT)
        lock.take()
        try:
            self.document.amend(self.change)
        finally:
            lock.free()


@dataclass(eq=False)
class Retirement:
    """The end of a file whose match is over."""

    document: Document[Any]

    def perform(self) -> None:
        self.document.retire()


Write = Replacement | Amendment | Retirement
