"""Exploring, moving, searching and digging, and what the maze sends back (SF-7 to SF-16)."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from msgspec.structs import replace

from game.rules.fortress import (
    company,
    effects,
    fight,
    fortunes,
    goals,
    hunter,
    marks,
    meeting,
    rumours,
    signs,
)
from game.rules.fortress.actions import Dig, Explore, Meditate, Move, Search, Wait
from game.rules.fortress.actor import HORRORS, Actor, encounter_deck
from game.rules.fortress.board import KEEP, OPPOSITE, SIDES, Border, Side, turned
from game.rules.fortress.cards import (
    CUBE,
    DOOR,
    HAPPENING,
    MONSTER,
    RARE,
    TRAP,
    TREASURE,
    DeckCard,
    Sign,
)
from game.rules.fortress.events import (
    Drew,
    Dug,
    Find,
    Listened,
    Paused,
    Searched,
    TileLaid,
    Walked,
)
from game.rules.fortress.maze import (
    Reach,
    bag_of,
    entering,
    exits_of,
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
OVERHEARD, BURIED = 1, 6  # SF-15
HEARD = 2
"""A digger stops when the hunter is this many rounds away."""
_RESTLESSNESS = Modifier("Escalation", 1)


def moves_of(state: State, hero: Hero) -> Mapping[int, Reach]:
    """SF-10: where a Move may be aimed, counting on the best roll of the D2."""
    return surroundings(state, hero, sheet_of(state.setup, hero).move).moves


def _border(actor: Actor, side: Side) -> Border:
    border = actor.setup.board.border(actor.hero.cell, side)
    assert border, "that side is solid"
    return border


def explore(actor: Actor, action: Explore) -> None:
    """SF-7 and SF-8."""
    state, cell = actor.state, _border(actor, action.side).beyond
    bag = signs.tiles_for(state, cell, signs.sign_at(state, cell))
    bag = bag or bag_of(state, state.theme(cell).id)
    index = actor.any_of(bag) if bag else 0
    exits = turned(actor.setup.tiles[index].exits, action.side)
    state.tiles[cell] = Laid(index, exits, OPPOSITE[action.side])
    actor.tell(TileLaid(actor.seat, cell, state.tiles[cell]))
    actor.then_trigger("explore")
    _walk(actor, (actor.hero.cell, cell), "explored")
    fortunes.note(actor, "place")
    signs.look_round(actor, at_walls=True)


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
    rumours.come_near(actor)
    company.join_in(actor)
    for cell in path[1:]:
        if site := state.site(cell):
            fortunes.note(actor, "enter", site.kind)


def brave_hazard(actor: Actor) -> None:
    """SF-56."""
    if hazard_at(actor.state, actor.hero.cell):
        effects.trigger(actor, "enter")
    else:
        fight.spring_trap(actor)


def force_door(actor: Actor) -> None:
    """SF-60: a finder who cannot force it has time to look about."""
    tiles, cell = actor.state.tiles, actor.hero.cell
    if actor.test("brutality", "door"):
        tiles[cell] = replace(tiles[cell], opened=True)
    elif actor.state.prompt == "explored":
        actor.then_draw(DOOR)


def encounter_on(state: State, cell: int) -> int:
    """SF-8 and SF-58: the roll that brings one as the cell is explored."""
    sign = signs.sign_at(state, cell)
    return (sign and sign.encounter_on) or state.theme(cell).encounter_on


def after_exploring(actor: Actor) -> None:
    state, cell = actor.state, actor.hero.cell
    _listen(actor, encounter_on(state, cell), signs.sign_at(state, cell))


def after_stopping(actor: Actor) -> None:
    if is_guarded(actor.state, actor.hero.cell):
        meeting.face_guard(actor)
    elif actor.state.site(actor.hero.cell):
        actor.then("arrival")
    else:
        listen_on_known_ground(actor)


def listen_on_known_ground(actor: Actor) -> None:
    _listen(actor, KNOWN_GROUND)


def alertness(state: State, hero: Hero) -> tuple[Modifier, ...]:
    """What is added to an encounter roll."""
    own = sheet_of(state.setup, hero).modifiers("encounter")
    return (_RESTLESSNESS, *own) if state.stage >= RESTLESS else tuple(own)


def _listen(actor: Actor, needed: int, sign: Sign | None = None) -> None:
    """SF-8 and SF-10: an encounter roll. Fixed cells never have one."""
    state = actor.state
    if actor.hero.cell in actor.setup.board.sites or actor.hero.fight:
        return
    score = Score(actor.roll("d6", "encounter"), alertness(state, actor.hero))
    actor.tell(Listened(actor.seat, score, needed))
    if score.total < needed:
        return
    if sign and sign.deck == RARE:
        _meet_rare(actor)
    elif sign and sign.deck:
        actor.then_draw(sign.deck)
    else:
        _encounter(actor, sign, natural_six=score.die == 6)


def deck_for(
    state: State, cell: int, sign: Sign | None = None, *, natural_six: bool = False
) -> str:
    """SF-42. What a sign has promised is never a Horror."""
    stage = state.stage
    if (stage >= DOOM or (stage >= HUNTED and natural_six)) and not (sign and sign.holds):
        return HORRORS
    return encounter_deck(KEEP if stage >= KEEP_WAKES else state.theme(cell).id)


def is_promised(state: State, sign: Sign | None, card: DeckCard) -> bool:
    """SF-58: whether the sign allows this encounter card."""
    kind = MONSTER if card in state.setup.monsters else card
    return not (sign and sign.holds) or kind in sign.holds


def _encounter(actor: Actor, sign: Sign | None = None, *, natural_six: bool = False) -> None:
    state = actor.state
    deck = deck_for(state, actor.hero.cell, sign, natural_six=natural_six)
    card = actor.draw(deck, partial(is_promised, state, sign) if sign else None)
    if not isinstance(card, str):
        return
    actor.tell(Drew(actor.seat, deck, card))
    if card in actor.setup.monsters:
        meeting.meet(actor, card, deck, asleep=bool(sign and sign.asleep))
        return
    actor.discard(deck, card)
    if card == TRAP:
        fight.spring_trap(actor)
    elif card == TREASURE:
        fortunes.draw_loot(actor)
    elif card == HAPPENING:
        actor.then_draw(HAPPENING)


def _meet_rare(actor: Actor) -> None:
    """SF-61: each is met once a run."""
    if left := signs.rares_left(actor.state):
        monster = actor.any_of(left)
        actor.state.met += (monster,)
        actor.tell(Drew(actor.seat, RARE, monster))
        meeting.meet(actor, monster)


def search(actor: Actor, _: Search) -> None:
    """SF-13."""
    state, cell = actor.state, actor.hero.cell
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
            signs.uncover_secret(actor, border)


def digging_of(sheet: Sheet) -> int:
    """SF-15: the work that one turn does."""
    return max(1, 1 + sheet.totals["dig"])


def dig(actor: Actor, action: Dig) -> None:
    """SF-15. The last turn's work ends in a step through, though never into a guard's arms."""
    state, hero, border = actor.state, actor.hero, _border(actor, action.side)
    done = min(BRIDGE, state.walls.get(border.wall, 0) + digging_of(actor.sheet))
    state.walls[border.wall], hero.digging = done, action.side if done < BRIDGE else None
    actor.tell(Dug(actor.seat, hero.cell, action.side, done))
    if done < BRIDGE:
        _sift_spoil(actor)
        return
    if not exits_of(state, border.beyond):
        explore(actor, Explore(action.side))
    elif not is_guarded(state, border.beyond):
        _walk(actor, (hero.cell, border.beyond), "stopped")
    fortunes.note(actor, "dig")


def _sift_spoil(actor: Actor) -> None:
    """SF-15: a turn that does not break through may turn something up, or be overheard."""
    roll = actor.roll("d6", "dig")
    if roll == BURIED:
        fortunes.draw_loot(actor)
    elif roll == OVERHEARD and not actor.state.site(actor.hero.cell):
        actor.hero.digging = None
        _encounter(actor)


def dig_on(actor: Actor) -> None:
    """SF-15: the order stands until the way is open, or the hunter is heard."""
    state, hero = actor.state, actor.hero
    side, hero.digging = hero.digging, None
    is_shut = side in [border.side for border in ways_from(state, hero.cell).walled]
    if side and is_shut and hero.cell not in hunter.in_reach(state, HEARD):
        dig(actor, Dig(side))
    else:
        actor.then("turn")


def cards_of_meditating(sheet: Sheet) -> int:
    return 1 + sheet.totals["meditate"]


def meditate(actor: Actor, _: Meditate) -> None:
    """SF-16. SF-36: at the altar it also shows the boss."""
    actor.then_trigger("meditate")
    actor.tell(Paused(actor.seat, "meditate"))
    fortunes.draw_intuition(actor, cards_of_meditating(actor.sheet))
    marks.lapse(actor, "rest")
    if ground(actor.state, actor.hero.cell) == "altar":
        goals.learn(actor, CUBE)
    fortunes.note(actor, "meditate")


def wait(actor: Actor, _: Wait) -> None:
    actor.tell(Paused(actor.seat, "wait"))
