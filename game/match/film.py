"""Other names for what is in `timeline`, which programs rely on (docs/stability.md)."""

from collections.abc import Sequence

from game.match.timeline import Difference, ReplayMatch, ReplayTimeline

__all__ = ["Difference", "Film", "Screening"]

Film = ReplayTimeline


class Screening(ReplayMatch):
    """A `ReplayMatch` whose first argument is called `film`."""

    def __init__(self, film: ReplayTimeline, place: int, seats: Sequence[str]) -> None:
        super().__init__(film, place, seats)
