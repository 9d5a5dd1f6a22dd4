"""Exploring, moving, searching and digging, and what the maze sends back (SF-7 to SF-16)."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from game.rules.fortress import effects, fight, fortunes, goals, marks, meeting
from game.rules.fortress.actions import Dig, Explore, Meditate, Move, Search, Wait
from game.rules.fortress.actor import HORRORS, Actor, encounter_deck
from game.rules.fortress.board import KEEP, OPPOSITE, SIDES, Border, Side, turned
from game.rules.fortress.cards import CUBE, HAPPENING, TRAP, TREASURE
from game.rules.fortress.events import (
    Drew,
    Dug,
    Find,
    Happened,
    Listened,
    Paused,
    Searched,
    TileLaid,
    Walked,
)
from game.rules.fortress.maze import (
    Reach,
    entering,
    ground,
    hazard_at,
    is_guarded,
    ways_from,
)
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.state import (
    BRIDGE,
    DOOM,
    HUNTED,
    KEEP_WAKES,
    RESTLESS,
    Hero,
    Laid,
    Modifier,
    Score,
    State,
)
from game.rules.fortress.surroundings import surroundings

KNOWN_GROUND = 6  # SF-10
FINDS: dict[str, tuple[Find, ...]] = {  # SF-13
    "room": ("encounter", "nothing", "nothing", "path", "loot", "loot"),
    "special": ("danger", "danger", "loot", "loot", "hoard", "hoard"),
}
HOARD = 2
_RESTLESSNESS = Modifier("Escalation", 1)


def moves_of(state: State, hero: Hero) -> Mapping[int, Reach]:
    """SF-10: where a Move may be aimed, counting on the best roll of the D2."""
    return surroundings(state, hero, sheet_of(state.setup, hero).move).moves


def bag_of(state: State, theme: str) -> list[int]:
    """The tiles still in a theme's bag, as indexes into `setup.tiles`."""
    bag, themes = state.setup.bags[theme][:], state.setup.board.themes
    for cell, laid in state.tiles.items():
        if laid.tile and themes[cell] == theme:
            bag.remove(laid.tile)
    return bag


def _border(actor: Actor, side: Side) -> Border:
    border = actor.setup.board.border(actor.hero.cell, side)
    assert border, "that side is solid"
    return border


def explore(actor: Actor, action: Explore) -> None:
    """SF-7 and SF-8."""
    state, cell = actor.state, _border(actor, action.side).beyond
    bag = bag_of(state, state.theme(cell).id)
    index = actor.any_of(bag) if bag else 0
    exits = turned(actor.setup.tiles[index].exits, action.side)
    state.tiles[cell] = Laid(index, exits, OPPOSITE[action.side])
    actor.tell(TileLaid(actor.seat, cell, state.tiles[cell]))
    actor.then_trigger("explore")
    _walk(actor, (actor.hero.cell, cell), "explored")
    fortunes.note(actor, "place")


def move(actor: Actor, action: Move) -> None:
    """SF-10. The D2 is rolled only when the last step hangs on it."""
    sure_steps = sheet_of(actor.setup, actor.hero).move
    aim = surroundings(actor.state, actor.hero, sure_steps).moves[action.cell]
    path = aim.path
    if _is_a_stretch(path, aim.steps, sure_steps) and not actor.roll("d2", "move"):
        path = path[:-1]
    _walk(actor, path, "stopped")


def needs_luck(state: State, hero: Hero, path: tuple[int, ...]) -> bool:
    """Whether a Move along this path hangs on the D2."""
    steps = sum(entering(state, cell)[0] for cell in path[1:])
    return _is_a_stretch(path, steps, sheet_of(state.setup, hero).move)


def _is_a_stretch(path: tuple[int, ...], steps: int, move: int) -> bool:
    return len(path) > 2 and steps > move


def _walk(actor: Actor, path: tuple[int, ...], last: Literal["explored", "stopped"]) -> None:
    """SF-11: a hazard or door is dealt with before the encounter roll."""
    state, hero = actor.state, actor.hero
    hero.cell, hero.escape = path[-1], None
    actor.tell(Walked(actor.seat, path))
    actor.then(last)
    underfoot = ground(state, hero.cell)
    if underfoot in ("hazard", "door"):
        actor.then("hazard" if underfoot == "hazard" else "door")
    fortunes.rest_guard(actor, path[0])
    for cell in path[1:]:
        if site := actor.setup.board.sites.get(cell):
            fortunes.note(actor, "enter", site.kind)


def brave_hazard(actor: Actor) -> None:
    """SF-56."""
    if hazard_at(actor.state, actor.hero.cell):
        effects.trigger(actor, "enter")
    else:
        fight.spring_trap(actor)


def force_door(actor: Actor) -> None:
    tiles, cell = actor.state.tiles, actor.hero.cell
    if actor.test("brutality", "door"):
        tiles[cell] = replace(tiles[cell], opened=True)


def after_exploring(actor: Actor) -> None:
    _listen(actor, actor.state.theme(actor.hero.cell).encounter_on)


def after_stopping(actor: Actor) -> None:
    if is_guarded(actor.state, actor.hero.cell):
        meeting.face_guard(actor)
    else:
        _listen(actor, KNOWN_GROUND)


def after_lingering(actor: Actor) -> None:
    _listen(actor, KNOWN_GROUND)


def _linger(actor: Actor) -> None:
    """SF-42. A fight that begins, or being carried off (SF-37), cancels the roll."""
    if actor.state.stage >= HUNTED:
        actor.then("lingered")


def alertness(state: State, hero: Hero) -> tuple[Modifier, ...]:
    """What is added to an encounter roll."""
    own = sheet_of(state.setup, hero).modifiers("encounter")
    return (_RESTLESSNESS, *own) if state.stage >= RESTLESS else tuple(own)


def _listen(actor: Actor, needed: int) -> None:
    """SF-8 and SF-10: an encounter roll. Fixed cells never have one."""
    state = actor.state
    if actor.hero.cell in actor.setup.board.sites or actor.hero.fight:
        return
    score = Score(actor.roll("d6", "encounter"), alertness(state, actor.hero))
    actor.tell(Listened(actor.seat, score, needed))
    if score.total >= needed:
        _encounter(actor, natural_six=score.die == 6)


def deck_for(state: State, cell: int, *, natural_six: bool = False) -> str:
    """SF-42."""
    stage = state.stage
    if stage >= DOOM or (stage >= HUNTED and natural_six):
        return HORRORS
    return encounter_deck(KEEP if stage >= KEEP_WAKES else state.theme(cell).id)


def _encounter(actor: Actor, *, natural_six: bool = False) -> None:
    deck = deck_for(actor.state, actor.hero.cell, natural_six=natural_six)
    card = actor.draw(deck)
    if not isinstance(card, str):
        return
    actor.tell(Drew(actor.seat, deck, card))
    if card in actor.setup.monsters:
        meeting.meet(actor, card, deck)
        return
    actor.discard(deck, card)
    if card == TRAP:
        fight.spring_trap(actor)
    elif card == TREASURE:
        fortunes.draw_loot(actor)
    elif card == HAPPENING:
        _happen(actor)


def _happen(actor: Actor) -> None:
    """SF-37."""
    if table := actor.setup.happenings:
        effect = table.rolls[actor.roll("d6", "happening") - 1]
        actor.tell(Happened(actor.seat, effect))
        effects.use(actor, table, (effect,))


def search(actor: Actor, _: Search) -> None:
    """SF-13."""
    state, cell = actor.state, actor.hero.cell
    _linger(actor)
    actor.then_trigger("search")
    state.tiles[cell] = replace(state.tiles[cell], searched=True)
    score = Score(actor.roll("d6", "search"), tuple(actor.sheet.modifiers("search")))
    found = FINDS[ground(state, cell)][min(6, max(1, score.total)) - 1]
    actor.tell(Searched(actor.seat, cell, score, found))
    fortunes.note(actor, "search")
    variant = actor.setup.tiles[state.tiles[cell].tile].variant
    if found == "encounter" or (found == "danger" and variant == "garbage"):
        _encounter(actor)
    elif found == "danger" and variant == "corpse":
        meeting.be_ambushed(actor, actor.setup.format.corpse)
    elif found == "danger":
        fight.spring_trap(actor)
    elif found == "path":
        find_path(actor)
    elif found != "nothing":
        fortunes.draw_loot(actor, HOARD if found == "hoard" else 1)


def find_path(actor: Actor) -> None:
    """SF-14."""
    side, cell = SIDES[actor.roll("d4", "direction") - 1], actor.hero.cell
    for border in ways_from(actor.state, cell).walled:
        if border.side == side:
            actor.state.walls[border.wall] = BRIDGE
            actor.tell(Dug(actor.seat, cell, side, BRIDGE, hidden=True))


def digging_of(sheet: Sheet) -> int:
    """SF-15: the work that one turn does."""
    return max(1, 1 + sheet.totals["dig"])


def dig(actor: Actor, action: Dig) -> None:
    """SF-15."""
    walls, wall = actor.state.walls, _border(actor, action.side).wall
    _linger(actor)
    walls[wall] = min(BRIDGE, walls.get(wall, 0) + digging_of(actor.sheet))
    actor.tell(Dug(actor.seat, actor.hero.cell, action.side, walls[wall]))
    if walls[wall] == BRIDGE:
        fortunes.note(actor, "dig")


def cards_of_meditating(sheet: Sheet) -> int:
    return 1 + sheet.totals["meditate"]


def meditate(actor: Actor, _: Meditate) -> None:
    """SF-16. SF-36: at the altar it also shows the boss."""
    _linger(actor)
    actor.then_trigger("meditate")
    actor.tell(Paused(actor.seat, "meditate"))
    fortunes.draw_intuition(actor, cards_of_meditating(actor.sheet))
    marks.lapse(actor, "rest")
    if ground(actor.state, actor.hero.cell) == "altar":
        goals.learn(actor, CUBE)
    fortunes.note(actor, "meditate")


def wait(actor: Actor, _: Wait) -> None:
    _linger(actor)
    actor.tell(Paused(actor.seat, "wait"))
