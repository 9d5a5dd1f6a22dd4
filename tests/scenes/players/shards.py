import pygame

from game.content.shelf import Choices
from game.rules.shards.moves import (
    CURSES,
    Capture,
    ChooseRival,
    CurseZones,
    Decline,
    Pass,
    Throw,
)
from game.scenes.shards.input import HOTKEYS
from game.scenes.shards.layout import Spot

SITTINGS = [
    Choices(("human", "ai:easy"), ("maren", "ysolt"), {"level": "low"}),
    Choices(("human",) * 3, ("ossick", "flit", "band"), {"level": "low", "vying": "all"}),
]
KEYS = [*HOTKEYS["zone"], *HOTKEYS["slot"], pygame.K_c, pygame.K_p, pygame.K_t, pygame.K_u]


def choose(table, rng):
    """Mostly blows at Duelists, so that the duel ends soon."""
    direct = [
        move
        for move in table.match.legal
        if getattr(move, "target", None) and move.target.slot is None
        if not isinstance(move, Capture)
    ]
    return rng.choice(direct if direct and rng.random() < 0.75 else table.match.legal)


def source_of(table, move):
    if hasattr(move, "zone"):
        return Spot("zone", table.match.viewer, move.zone)
    return Spot("slot", table.match.viewer, move.slot)


def goal_of(options, move):
    return next(spot for spot, offered in options.items() if offered == move)


def give_way(driver, press):
    press()
    if driver.table.input.warned:
        driver.wait()
        press()


def by_mouse(driver, move):
    table = driver.table
    if isinstance(move, Pass | Decline):
        give_way(driver, lambda: driver.click("pass"))
    elif isinstance(move, Throw):
        driver.click(("choice", move.sign))
    elif isinstance(move, CurseZones | ChooseRival):
        driver.click(goal_of(table.input.options(), move))
    else:
        if isinstance(move, Capture):
            driver.click("capture")
        source = source_of(table, move)
        driver.drag(source, goal_of(table.input.moves_from(source), move))


def by_keyboard(driver, move):
    table = driver.table
    if isinstance(move, Pass | Decline):
        give_way(driver, lambda: driver.key(pygame.K_p))
    elif isinstance(move, Throw):
        driver.key(pygame.K_1 + table.match.view.vie.signs.index(move.sign))
    elif isinstance(move, CurseZones):
        driver.key(pygame.K_1 + CURSES.index(move))
    else:
        if isinstance(move, Capture):
            driver.key(pygame.K_c)
        if not isinstance(move, ChooseRival):
            source = source_of(table, move)
            driver.key(HOTKEYS[source.kind][source.place])
        options = table.input.options()
        for _ in options:
            if options.get(table.cursor.over) != move:
                driver.key(pygame.K_t)
        driver.key(pygame.K_RETURN)
