"""Ways into the binder's screens, from a campaign on disk."""

from contextlib import contextmanager

import esper
import pygame

from game.campaign.saves import Saves
from game.ecs.components import Look
from game.storage.saver import BackgroundSaver
from tests.scenes.inn.test_inn import STORY, at_the_inn, beaten, keep

EVERYTHING = {
    "cards": tuple(STORY.cards),
    "tallies": beaten(
        *(key for key, each in STORY.challenges.items() if each.kind in ("rival", "delve"))
    ),
}


def starter(game):
    return STORY.tables[game].starter


def on_disk(home):
    saves = Saves(home, BackgroundSaver())
    campaign = saves.open(1)
    saves.close()
    return campaign


def write(driver, text):
    driver.post(pygame.TEXTINPUT, text=text)


def shown(driver, kind):
    """The ids of the things of one kind on the stage, such as "card" or "line"."""
    keys = driver.top.stage.entities
    return {key[1] for key in keys if isinstance(key, tuple) and key[0] == kind}


def picture(driver, key):
    """The recipe of something on the stage, in which its words can be found."""
    return repr(esper.component_for_entity(driver.top.stage.entity(key), Look).picture)


@contextmanager
def building(home, game="crystal", **changes):
    keep(home, **EVERYTHING | changes)
    with at_the_inn(home) as (driver, campaign):
        driver.click(game)
        driver.click("Edit decks")
        yield driver, campaign
