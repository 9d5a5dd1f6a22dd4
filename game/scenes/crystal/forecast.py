"""What the viewer's dice would do."""

from collections import Counter
from typing import NamedTuple

from game.rules.crystal.events import Charged, Gained, Phase, PhaseBegan, Stat, Struck
from game.rules.crystal.play import forecast
from game.rules.crystal.state import View


class Yield(NamedTuple):
    """What the viewer's dice would do as they lie, were the foe to place none."""

    by_phase: dict[Phase, str]
    gains: Counter[Stat]
    """From members."""
    foe_loses: Counter[Stat]


def expected(view: View) -> Yield:
    totals: dict[Phase, int] = {}
    gains: Counter[Stat] = Counter()
    foe_loses: Counter[Stat] = Counter()
    phase: Phase = "gold"
    for event in forecast(view):
        match event:
            case PhaseBegan():
                phase = event.phase
            case Gained(seat=view.seat) if phase != "hero":
                totals[phase] = totals.get(phase, 0) + event.gained
                gains[event.stat] += event.gained
            case Struck(seat=view.seat):
                foe_loses[event.stat] += event.lost
                if phase != "hero":
                    totals[phase] = totals.get(phase, 0) + event.lost
            case Charged(seat=view.seat):
                totals["hero"] = totals.get("hero", 0) + 1
    signs = {"attack": "−", "hero": "×"}
    signed = {p: f"{signs.get(p, '+')}{n}" if n else "0" for p, n in totals.items()}
    return Yield(signed, gains, foe_loses)


NO_YIELD = Yield({}, Counter(), Counter())
