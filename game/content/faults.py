"""Collects everything that is wrong with some content, so that one run reports it all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import GameError

MAX_FAULTS = 200

_LONGEST_SHOWN = 60


class ContentError(GameError):
    """Each line names a file, a field or line in it, and the fix."""


@dataclass(frozen=True)
class Place:
    """A field in a file. `place / "effects" / 0` is a place inside it."""

    file: Path
    path: str = ""

    def __truediv__(self, step: str | int) -> "Place":
        if isinstance(step, int):
            return Place(self.file, f"{self.path}[{step}]")
        return Place(self.file, f"{self.path}.{step}" if self.path else step)

    def __str__(self) -> str:
        return f"{self.file}: {self.path}" if self.path else str(self.file)


@dataclass
class Faults:
    """Collects faults in content, so that one error lists them all."""

    lines: list[str] = field(default_factory=list)
    most: int | None = MAX_FAULTS
    """With this many, `add` gives up and raises them."""

    def add(self, place: Place, problem: str) -> None:
        if self.most and len(self.lines) >= self.most:
            enough = f"Stopped after {self.most} faults. Mend these, and check again."
            raise ContentError("\n".join((*self.lines, enough)))
        self.lines.append(f"{place}: {problem}")

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Keeps the lines of a `ContentError` that are new, and goes on."""
        try:
            yield
        except ContentError as error:
            known = set(self.lines)
            self.lines += [line for line in str(error).split("\n") if line not in known]

    def raise_any(self) -> None:
        if self.lines:
            raise ContentError("\n".join(self.lines))


def brief(value: object) -> str:
    """A value as a fault quotes it."""
    try:
        shown = repr(value)
    except ValueError:  # Python will not spell out a number of thousands of digits
        return "a vast number"
    return shown if len(shown) <= _LONGEST_SHOWN else f"{shown[:_LONGEST_SHOWN]}..."
