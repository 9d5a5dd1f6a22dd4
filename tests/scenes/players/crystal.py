import pygame

from game.content.shelf import Choices
from game.rules.crystal.state import Assign, UseTrick

SITTINGS = [
    Choices(("human", "ai:easy"), ("volley", "brimstone")),
    Choices(("human", "human"), ("muster", "sleight")),
]
KEYS = [
    pygame.K_1,
    pygame.K_2,
    pygame.K_3,
    pygame.K_a,
    pygame.K_s,
    pygame.K_d,
    pygame.K_r,
    pygame.K_u,
]


def dice_for(table, move):
    dice = table.input.dice
    loose, found = list(dice.loose()), []
    for face in move.dice if isinstance(move, Assign) else [move.die]:
        found.append(next(die for die in loose if dice.roll[die] == face))
        loose.remove(found[-1])
    return found


def choose(table, rng):
    placements = [move for move in table.match.legal if isinstance(move, Assign | UseTrick)]
    return rng.choice(placements or table.match.legal)


def by_mouse(driver, move):
    table = driver.table
    if not isinstance(move, Assign | UseTrick):
        driver.click("ready")
        return
    *others, last = [("die", table.match.viewer, die) for die in dice_for(table, move)]
    for die in others:
        driver.click(die)
    driver.drag(last, ("member", table.match.viewer, move.member))


def by_keyboard(driver, move):
    table = driver.table
    if not isinstance(move, Assign | UseTrick):
        driver.key(pygame.K_r)
        return
    driver.key(*(pygame.K_1 + die for die in dice_for(table, move)))
    party = [member.id for member in table.match.view.deck.party]
    driver.key(ord("asdfg"[party.index(move.member)]))


def pass_the_round(driver):
    """Presses Ready through any trick step and warning, until the next round asks for a move."""
    driver.until_asked()
    this_round = driver.match.round
    for _ in range(4):
        driver.key(pygame.K_r)
        driver.until_asked()
        if driver.match.round > this_round:
            return
    raise AssertionError(f"still in round {this_round}")
