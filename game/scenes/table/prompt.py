"""The prompt: the one place where a table says what to do, or what is going on."""

from typing import Any, NamedTuple

from game.scenes.table.match import ShownMatch
from game.ui.palette import CREAM, MUTED


class Prompt(NamedTuple):
    words: str
    colour: str = CREAM


def commentary(match: ShownMatch[Any, Any], narration: str, *, busy: bool) -> Prompt:
    """The prompt while the viewer has nothing to decide."""
    if match.result:
        return Prompt("The game is over.", MUTED)
    if narration:
        return Prompt(narration)
    if busy:
        return Prompt("Click to skip ahead.", MUTED)
    name = match.people[match.mover].name
    thinks = not (match.host.scripted or match.is_human(match.mover))
    return Prompt(f"{name} is thinking…" if thinks else f"To move: {name}.", MUTED)
