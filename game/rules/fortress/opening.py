"""Laying the table (SF-4, SF-5)."""

from game.rules.chance import Table
from game.rules.fortress import fortunes, rumours, shops
from game.rules.fortress.actor import (
    HORRORS,
    INTUITION,
    SIGNS,
    WALL_SIGNS,
    Actor,
    encounter_deck,
    loot_deck,
)
from game.rules.fortress.cards import CUBE
from game.rules.fortress.state import Held, Hero, Pile, Secrecy, Setup, State, Task

SECRECY: tuple[Secrecy, ...] = (
    "revealed", "revealed", "mystery", "mystery", "mystery", "unknowable",
)  # fmt: skip


def lay_out(setup: Setup, table: Table) -> State:
    """Everything up to the choice of entrances."""
    heroes = [
        Hero(
            seat=seat, life=c.life, persistence=c.persistence, brutality=c.brutality, grace=c.grace
        )
        for seat, c in enumerate(setup.heroes)
    ]
    seats = list(range(len(heroes)))
    order = tuple(seats.pop(table.pick(len(seats))) for _ in heroes)
    state = State(setup=setup, heroes=heroes, order=order, piles=full_piles(setup))
    if setup.bosses:
        state.boss = setup.bosses[table.pick(len(setup.bosses))]
        state.secrecy = SECRECY[table.pick(6)]
    quests: list[str] = []
    for seat in order:
        actor = Actor(state, seat, table, [])
        for item in setup.heroes[seat].gear:
            fortunes.gain_item(actor, Held(item), "start")
        fortunes.draw_intuition(actor, actor.sheet.figures.opening_hand)
        if quests := quests or sorted(setup.quests):
            actor.hero.quest = quests.pop(table.pick(len(quests)))
        if state.secrecy == "revealed":
            actor.hero.knows = tuple(CUBE)
    state.rumoured = rumours.at_first(setup.board)
    state.stock = shops.stock_up(setup, table)
    state.agenda[:0] = [Task("entrance", seat) for seat in reversed(order)]
    return state


def full_piles(setup: Setup) -> dict[str, Pile]:
    backs = [colour for colour, faces in setup.faces_behind.items() for _ in faces]
    piles = {INTUITION: Pile(tuple(backs)), HORRORS: Pile(setup.format.horrors)}
    piles |= {SIGNS: Pile(setup.format.signs), WALL_SIGNS: Pile(setup.format.wall_signs)}
    for theme in setup.themes.values():
        piles[encounter_deck(theme.id)] = Pile(theme.encounters)
        piles[loot_deck(theme.id)] = Pile(theme.loot)
    return piles
