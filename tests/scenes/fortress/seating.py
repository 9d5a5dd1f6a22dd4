"""Puts a small position from the rules' tests on the real table."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import esper
from msgspec import structs
from pygame import Vector2

from game.content.shelf import Choices
from game.ecs.components import Look
from game.match.match import Match
from game.rules.fortress import RULES
from game.rules.fortress.cards import Perk
from game.scenes import routes
from game.storage.sittings import Score, Sitting
from tests.names import spelled
from tests.scenes.driver import playing

NEVER_MET = Perk("encounter", -9)


def stock_the_bags(state):
    """The odds of exploring count what is left in a bag, so each laid tile must come from one."""
    laid = Counter(each.tile for each in state.tiles.values() if each.tile)
    tiles = (
        structs.replace(tile, count=max(tile.count, laid[index]))
        for index, tile in enumerate(state.setup.tiles)
    )
    state.setup = structs.replace(state.setup, tiles=tuple(tiles))


def seat(driver, position, seats=None):
    state = position.state
    stock_the_bags(state)
    seats = seats or ("human",) * len(state.heroes)
    match = Match(replace(RULES, start=lambda *_: state.copy()), state.setup, seats, 1)
    routes.to_table(driver.app, Sitting(Choices(seats), match, Score((0,) * len(seats))))
    driver.until_asked()


@contextmanager
def seated(home, position):
    with playing(home) as driver:
        seat(driver, position)
        yield driver


def at(driver, cell):
    return Vector2(driver.table.board.place_of(cell))


def taken(driver):
    return [step.action for step in driver.match.steps]


def shown(driver):
    """Every recipe on the stage, tips included, as text without its keywords' marks."""
    driver.table.stage.enter()
    looks = [look.picture for _, look in esper.get_component(Look)]
    tips = [hot.tip for _, hot in driver.table.cursor.hotspots()]
    return spelled(repr(looks + tips))
