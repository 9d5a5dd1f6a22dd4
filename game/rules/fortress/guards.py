"""Who guards a cell, and how much life a foe has (SF-36, SF-40, SF-41)."""

from game.rules.fortress.state import Fight, Hero, State

LIFE_PER_ALLY = 4  # SF-41


def guard_of(state: State, cell: int) -> str | None:
    """SF-36. In a view, an unknown boss is None too."""
    site, setup = state.site(cell), state.setup
    guards = {"nest": setup.format.nest_guard, "den": setup.format.den_guard, "lair": state.boss}
    return guards.get(site.kind) if site and cell not in state.cleared else None


def is_quarry(state: State, cell: int) -> bool:
    """SF-40 and SF-44: whether killing this cell's guard wins the game."""
    site, board = state.site(cell), state.setup.board
    return site is not None and site.kind == ("den" if board.format == "delve" else "lair")


def full_life(state: State, monster: str, guarding: int | None = None) -> int:
    """SF-41 and SF-44 add to the life of the guard whose death wins."""
    setup = state.setup
    site = None if guarding is None else state.site(guarding)
    life = setup.format.den_life if site and site.kind == "den" else setup.monsters[monster].life
    if guarding is not None and is_quarry(state, guarding):
        life += LIFE_PER_ALLY * (len(setup.team(0)) - 1) + setup.figures.quarry_life
    return max(1, life)


def foe_wounds(state: State, hero: Hero) -> int:
    fight = fight_of(hero)
    return state.guard_wounds.get(hero.cell, 0) if fight.guard else fight.wounds


def foe_life(state: State, hero: Hero) -> int:
    fight = fight_of(hero)
    whole = full_life(state, fight.monster, hero.cell if fight.guard else None)
    return whole - foe_wounds(state, hero)


def fight_of(hero: Hero) -> Fight:
    assert hero.fight, "the hero is not fighting"
    return hero.fight
