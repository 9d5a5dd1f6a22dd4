"""What the viewer's dice would do, found by resolving the round as they lie."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.ai.crystal.evaluator import after
from game.ai.crystal.options import Assignment, party_of
from game.rules.crystal.conditions import ANSWERS
from game.rules.crystal.events import (
    AnyEvent,
    Charged,
    DiceChanged,
    Gained,
    Phase,
    PhaseBegan,
    Struck,
    Woke,
)
from game.rules.crystal.play import as_seen, forecast
from game.rules.crystal.state import Assign, View
from game.rules.crystal.tally import Tally, is_better, tally, tally_with
from game.scenes.crystal.card_words import ICONS, STAT_ICONS
from game.ui.markup import ICON

_SIGNS = {"attack": "−", "hero": "×"}


class Yield(NamedTuple):
    """What the round would bring, were the foe to place no dice."""

    by_phase: dict[Phase, str]
    """From the viewer's members, and how often their hero acts."""
    changes: Tally
    by_source: dict[str, str]
    """What each of the viewer's members and house rules would do, in signs."""
    threat: int = 0
    """The most health that the foe's dice could cost the viewer."""
    least_dealt: int = 0
    """The health that the foe loses even with the reply that guards it best."""


NO_YIELD = Yield({}, tally(()), {})


def expected(view: View) -> Yield:
    events, totals = forecast(view), Counter[Phase]()
    phase: Phase = "gold"
    for event in events:
        match event:
            case PhaseBegan():
                phase = event.phase
            case Gained(view.seat, _, stat, _, gained) if phase != "hero":
                totals["barrier" if stat == "health" else stat] += gained
            case Struck(view.seat, _, _, _, _, lost) if phase != "hero":
                totals["attack"] += lost
            case Charged(seat=view.seat):
                totals["hero"] += 1
    by_phase = {p: f"{_SIGNS.get(p, '+')}{n}" if n else "0" for p, n in totals.items()}
    return Yield(by_phase, tally(events), _by_source(view, events), *_at_worst(view))


def _at_worst(view: View) -> tuple[int, int]:
    """The most health lost and the least dealt. Rolls are public, so this gives nothing away."""
    state, foe = as_seen(view), 1 - view.seat
    own = Assignment(view.own.placed, 0, ())
    replies = party_of(state, foe).worthwhile(state.sides[foe].roll)
    ends = [after(state, view.seat, own, reply).sides for reply in replies]
    lost = view.own.health - min(sides[view.seat].health for sides in ends)
    dealt = view.sides[foe].health - max(sides[foe].health for sides in ends)
    return max(0, lost), max(0, dealt)


def _by_source(view: View, events: list[AnyEvent]) -> dict[str, str]:
    """A member that waits on the foe's dice shows a question mark, and an idle one a nought."""
    done = defaultdict[str, Counter[str]](Counter)
    for event in events:
        match event:
            case Gained(view.seat, str(source), stat, _, gained):
                done[source][STAT_ICONS[stat]] += gained
            case Struck(view.seat, source, kind, power):
                done[source][ICONS[kind]] += power
            case DiceChanged(view.seat, source, kind, amount):
                done[source][ICONS[kind]] += 1 if kind == "keep" else amount
            case Woke(view.seat, source):
                done[source]["wake"] += 1
    signs = {key: " ".join(f"{ICON[s]}{n}" for s, n in each.items()) for key, each in done.items()}
    for move in view.own.placed:
        effects = view.deck.card(move.member).effects
        waits = any(effect.when in ANSWERS or effect.per == "foe_member" for effect in effects)
        signs[move.member] = f"{signs.get(move.member, '')} {'?' * waits}".strip() or "0"
    return signs


def is_useful(view: View, move: Assign) -> bool:
    """Whether one more placement would be plainly better than none."""
    state, seat, placed = as_seen(view), view.seat, view.own.placed
    return is_better(
        tally_with(state, seat, (*placed, move)), tally_with(state, seat, placed), seat
    )
