"""What the viewer's dice would do, found by resolving the round as they lie."""

from collections import Counter
from typing import NamedTuple

from game.rules.crystal.events import Charged, Gained, Phase, PhaseBegan, Stat, Struck
from game.rules.crystal.play import as_seen, forecast
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Assign, View

_SIGNS = {"attack": "−", "hero": "×"}


class Yield(NamedTuple):
    """What the round would bring, were the foe to place no dice."""

    by_phase: dict[Phase, str]
    """From the viewer's members, and how often their hero acts."""
    changes: tuple[Counter[Stat], Counter[Stat]]
    """By seat: all that is gained or lost, before any is spent on a die or a hero."""


NO_YIELD = Yield({}, (Counter(), Counter()))


def expected(view: View) -> Yield:
    totals, changes = Counter[Phase](), (Counter[Stat](), Counter[Stat]())
    phase: Phase = "gold"
    for event in forecast(view):
        match event:
            case PhaseBegan():
                phase = event.phase
            case Gained(seat, _, stat, _, amount) | Struck(seat, _, _, _, stat, amount):
                struck = isinstance(event, Struck)
                changes[seat ^ struck][stat] += -amount if struck else amount
                if seat == view.seat and phase != "hero":
                    totals[phase] += amount
            case Charged(seat=view.seat):
                totals["hero"] += 1
    return Yield({p: f"{_SIGNS.get(p, '+')}{n}" if n else "0" for p, n in totals.items()}, changes)


def is_useful(view: View, move: Assign) -> bool:
    """Whether one more placement would change how the round ends."""
    without, with_it = as_seen(view), as_seen(view)
    with_it.sides[view.seat].placed += (move,)
    for state in (without, with_it):
        resolve(state)
        state.sides[view.seat].placed = ()
    return without != with_it
