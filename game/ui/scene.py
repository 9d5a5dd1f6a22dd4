"""What a scene is to the app."""

from typing import Protocol

from pygame import FRect

from game.ui.compositor import Stamp
from game.ui.controls import Listening
from game.ui.input import Input


class Scene(Protocol):
    """What the app needs of anything on its stack."""

    covers: bool
    """False for an overlay, through which the scene below shows."""
    scope: str | None
    """The game whose shortcuts work here and in the overlays above."""

    @property
    def listening(self) -> Listening: ...

    @property
    def caret(self) -> FRect | None:
        """Where typing would land, while a field is open."""

    def handle(self, given: Input) -> None: ...

    def update(self, dt: float) -> bool:
        """Moves time on, and says whether the picture may have changed."""

    def stamps(self) -> list[Stamp]: ...

    def refresh(self) -> None:
        """Something outside the scene changed, such as the window's size."""

    def suspend(self) -> None:
        """Another scene has opened above this one."""

    def close(self) -> None: ...
