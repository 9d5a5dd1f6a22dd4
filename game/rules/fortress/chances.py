"""Exact chances outside a fight. Each runs a real rule on a view, in every way that it can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.rules.chance import Table, outcomes
from game.rules.fortress import actions as a
from game.rules.fortress import combat, fight, fortunes, happenings, intuition, places, travel
from game.rules.fortress import events as e
from game.rules.fortress.actor import Actor, skill
from game.rules.fortress.board import TileKind
from game.rules.fortress.cards import STATS, Colour
from game.rules.fortress.maze import exits_of, hazard_at
from game.rules.fortress.situation import perks_of, situation_of
from game.rules.fortress.state import View

E = TypeVar("E", bound=e.AnyEvent)
T = TypeVar("T", bound=Hashable)

Fate = Literal["harm", "change", "gain", "nothing"]
_TRAPS: dict[Hashable, Fraction] = {}


class _Reached(BaseException):
    """Cuts a rule short once it has told what was asked, so that later dice are not counted."""


class _StopAtEvent(list[e.AnyEvent]):
    """A list of events that ends a rule's run at the first of one kind."""

    def __init__(self, wanted: type | tuple[type, ...]) -> None:
        self._wanted = wanted

    def append(self, event: e.AnyEvent) -> None:
        if isinstance(event, self._wanted):
            raise _Reached(event)


def _ways(
    seen: View,
    deed: Callable[[Actor], None],
    wanted: type[E] | tuple[type[E], ...],
    read: Callable[[E], T],
    cell: int | None = None,
) -> dict[T, Fraction]:
    """The chance of each reading of the first `wanted` event, with the viewer on that cell."""

    def run(table: Table) -> T | None:
        actor = Actor(seen.copy(), seen.seat, table, _StopAtEvent(wanted))
        actor.hero.cell = actor.hero.cell if cell is None else cell
        try:
            deed(actor)
        except _Reached as reached:
            return read(reached.args[0])
        return None

    chances: dict[T, Fraction] = defaultdict(Fraction)
    for reading, chance in outcomes(run):
        if reading is not None:
            chances[reading] += chance
    return chances


def of_encounter(seen: View, cell: int) -> Fraction:
    """SF-8 and SF-10: if the viewer explores that cell, or ends a Move on it."""
    deed = travel.listen_on_known_ground if exits_of(seen, cell) else travel.after_exploring
    return _ways(seen, deed, e.Listened, lambda roll: roll.score.total >= roll.needed, cell)[True]


def of_tiles(seen: View, action: a.Explore) -> dict[TileKind, Fraction]:
    def kind(laid: e.TileLaid) -> TileKind:
        return seen.setup.tiles[laid.laid.tile].kind

    return _ways(seen, lambda actor: travel.explore(actor, action), e.TileLaid, kind)


def of_arriving(seen: View, action: a.Move) -> Fraction:
    """SF-10: that the D2 does not stop the Move short."""
    ends = _ways(seen, lambda actor: travel.move(actor, action), e.Walked, lambda w: w.path[-1])
    return ends[action.cell]


def of_finds(seen: View) -> dict[e.Find, Fraction]:
    return _ways(
        seen, lambda actor: travel.search(actor, a.Search()), e.Searched, lambda s: s.found
    )


def of_opening_a_path(seen: View) -> Fraction:
    """SF-14: that a wall stands on the side where a search feels a draught."""
    return _ways(seen, travel.find_path, e.Dug, bool)[True]


def of_colours(seen: View) -> dict[Colour, Fraction]:
    """The first card that meditating draws."""
    return _ways(
        seen,
        lambda actor: travel.meditate(actor, a.Meditate()),
        e.IntuitionDrawn,
        lambda drawn: drawn.colour,
    )


def of_faces(seen: View, action: a.Flip) -> dict[str, Fraction]:
    return _ways(
        seen, lambda actor: intuition.flip(actor, action), e.Flipped, lambda f: f.card.face or ""
    )


def of_prayer(seen: View) -> dict[Fate, Fraction]:
    """SF-36, on a shrine. A roll may do nothing, as when it heals the unhurt."""

    def pray(actor: Actor) -> None:
        places.use(actor, a.Use())
        for stat in STATS if actor.state.prompt == "blessing" else ():
            fortunes.turn_wheel(actor, stat, 1, "shrine")  # the first that can rise ends it

    def fate(event: e.AnyEvent) -> Fate:
        lost = isinstance(event, e.Cursed) or (isinstance(event, e.Changed) and event.amount < 0)
        return "harm" if lost else "change" if isinstance(event, e.ItemLost) else "gain"

    fates = _ways(seen, pray, (e.Cursed, e.ItemLost, e.Changed, e.IntuitionDrawn), fate)
    if nothing := 1 - sum(fates.values(), Fraction()):
        fates["nothing"] = nothing
    return fates


def of_escape(seen: View) -> Fraction:
    return _ways(seen, lambda actor: happenings.struggle(actor, a.Struggle()), e.Freed, bool)[True]


def of_forcing(seen: View, cell: int) -> Fraction:
    return _ways(seen, travel.force_door, e.Tested, lambda test: test.passed, cell)[True]


def of_trap(seen: View, cell: int) -> Fraction:
    """SF-12: that it wounds. It has a thousand ways to fall, so each answer is kept."""

    def spring(actor: Actor) -> None:
        fight.spring_trap(actor)
        if actor.state.contest:
            fight.deal_harm(actor)

    now = situation_of(seen, replace(seen.own, cell=cell))
    guards = combat.hero_resistance(now.sheet, perks_of(now), "pierce", exposed=False)
    key = (seen.theme(cell).trap, skill(now.sheet, "grace"), *map(tuple, guards))
    if key not in _TRAPS:
        calm = seen.copy()
        calm.contest = None
        _TRAPS[key] = _ways(calm, spring, e.Changed, bool, cell)[True]
    return _TRAPS[key]


def of_hazard(seen: View, cell: int) -> Fraction:
    """SF-56: that entering it wounds or marks the viewer, or springs a trap that wounds."""
    if not hazard_at(seen, cell):
        return of_trap(seen, cell)

    def enter(actor: Actor) -> None:
        travel.brave_hazard(actor)
        if actor.state.prompt == "trap":
            actor.tell(e.TrapSprung(actor.seat, cell))

    def harm(event: e.AnyEvent) -> Fraction:
        if isinstance(event, e.TrapSprung):
            return of_trap(seen, cell)
        return Fraction(
            isinstance(event, e.Marked) or (isinstance(event, e.Changed) and event.amount < 0)
        )

    ways = _ways(seen, enter, (e.Changed, e.Marked, e.TrapSprung), harm, cell)
    return sum((share * chance for share, chance in ways.items()), Fraction())
