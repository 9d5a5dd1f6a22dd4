"""Other names for what is in `reapply`, which programs rely on (docs/stability.md)."""

from game.match.reapply import Frame, Reapplied, reapply

__all__ = ["Frame", "Retraced", "retrace"]

Retraced, retrace = Reapplied, reapply
