from contextlib import contextmanager

from game.content.shelf import Choices
from game.scenes import routes
from game.storage.sittings import Sitting
from tests.rules.bash.positions import GRID
from tests.scenes.driver import playing


def grid(name):
    return ("grid", GRID[name])


def card(key):
    return ("card", key, 0)


def lay(driver, state, seats=("human", "ai:easy")):
    """Sits down at a table on which this position stands."""
    sitting = Sitting.begin("bash", Choices(seats), 1)
    sitting.match.setup, sitting.match._state = state.setup, state
    routes.to_table(driver.app, sitting)
    driver.until_asked()
    driver.table.stage.settle()


@contextmanager
def staged(home, state, seats=("human", "ai:easy")):
    with playing(home) as driver:
        lay(driver, state, seats)
        yield driver
