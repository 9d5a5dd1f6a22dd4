import pygame

from game.content.shelf import Choices
from game.rules.daggers.state import Hold, Pick

SITTINGS = [Choices(("human", "ai:easy")), Choices(("human", "human"))]
KEYS = [pygame.K_z, pygame.K_x, pygame.K_1, pygame.K_2, pygame.K_7]


def choose(table, rng):
    return rng.choice(table.match.legal)


def by_mouse(driver, move):
    table = driver.table
    if isinstance(move, Pick):
        driver.click(("pick", move.gangster))
        driver.click("confirm")
    elif table.input.overlooked:
        driver.click("cover", 3 if isinstance(move, Hold) else 1)
    elif isinstance(move, Hold):
        driver.click("hold")
    else:
        driver.drag(("token", table.match.viewer, 0), table.input.target)


def by_focus(driver, move):
    """A token is only the mouse's way to the same answer."""
    if isinstance(move, Pick | Hold):
        by_mouse(driver, move)
    else:
        driver.click("spend")


def by_keyboard(driver, move):
    if isinstance(move, Pick):
        place = driver.table.input.line_up().index(move.gangster)
        driver.key(pygame.K_1 + place, pygame.K_RETURN)
    else:
        driver.key(pygame.K_x if isinstance(move, Hold) else pygame.K_z)
