import pygame

from game.content.shelf import Choices
from game.rules.bash.actions import Aim, Attack, Cast, Hire, Move, Pick
from game.scenes.bash.held import HandCard, grid_of, hand_cards
from game.scenes.bash.outlook import ends_differ

SITTINGS = [
    Choices(("human", "ai:easy"), ("a", "b")),
    Choices(("human", "human"), ("encore", "a"), {"map": "back_door", "house_rules": "ill_wind@2"}),
]
KEYS = [pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_n, pygame.K_t, pygame.K_u, pygame.K_e]


def choose(table, rng):
    """Heads for the enemy noble. Of lunges that end alike, the table takes the first."""
    view = table.match.view
    home = view.setup.board.homes[1 - view.seat]
    away = view.setup.board.distances[home]

    def keenness(action):
        match action:
            case Attack(target=target):
                return 5 + (target == home)
            case Move(grid, to):
                return 4 * (away[grid] - away[to])
            case Hire() | Cast() | Aim() | Pick():
                return 2 + rng.random()
        return 1

    return max(table.match.legal, key=keenness)


def steps_of(table, action):
    """What to pick up, if anything, and the grids to choose."""
    view = table.match.view
    match action:
        case Hire(card) | Cast(card):
            return HandCard(card), [grid_of(view, action)]
        case Move(grid, to):
            return grid, [to]
        case Attack(grid, target, via):
            ways = [
                a
                for a in table.match.legal
                if isinstance(a, Attack) and (a.grid, a.target) == (grid, target)
            ]
            return grid, [target, via] if ends_differ(view, ways) else [target]
        case Aim(target):
            return None, [target]
    return None, []


def by_mouse(driver, action):
    held, grids = steps_of(driver.table, action)
    if isinstance(action, Pick):
        driver.click(("pick", action.card))
    elif held is not None:
        source = held.key if isinstance(held, HandCard) else ("grid", held)
        driver.drag(source, ("grid", grids.pop(0)))
    elif not grids:
        driver.click("end_turn")
        if driver.table.input.warned:
            driver.click("end_turn")
    for grid in grids:
        driver.click(("grid", grid))


def by_keyboard(driver, action):
    table = driver.table
    held, grids = steps_of(table, action)
    if isinstance(action, Pick):
        press_until(driver, pygame.K_TAB, lambda: table.cursor.over == ("pick", action.card))
        driver.key(pygame.K_RETURN)
    elif isinstance(held, HandCard):
        driver.key(pygame.K_1 + hand_cards(table.match.view).index(held))
    elif held is not None:
        press_until(driver, pygame.K_n, lambda: table.input.held.unit == held)
    elif not grids:
        driver.key(pygame.K_e)
        if table.input.warned:
            driver.key(pygame.K_e)
    for grid in grids:
        press_until(driver, pygame.K_TAB, lambda grid=grid: table.input.pointed_grid == grid)
        driver.key(pygame.K_RETURN)


def press_until(driver, key, done):
    for _ in range(40):
        if done():
            return
        driver.key(key)
    raise AssertionError(f"{pygame.key.name(key)} never got there")
