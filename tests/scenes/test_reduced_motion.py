from random import Random

import esper
import pytest

from game.ecs.components import Die, Motion, Particle, Place
from game.scenes.registry import GAME_SCREENS
from tests.scenes.test_tables import seated, take_a_turn


def movements(screen, last_seen):
    """What is caught bent, lit up, in the air, or between where it was and where it belongs."""
    screen.stage.enter()
    found = {"particle" for _ in esper.get_component(Particle)}
    found |= {"tumble" for _, die in esper.get_component(Die) if die.pose}
    for entity, (place, motion) in esper.get_components(Place, Motion):
        if motion.shake or motion.lunge or motion.tilt or motion.squash or motion.flash:
            found.add("effect")
        if motion.zoom > 0.001 and abs(motion.zoom - 1) > 0.001:
            found.add("zoom")
        stood = last_seen.get(entity, place.at)
        if min(place.at.distance_to(place.home), place.at.distance_to(stood)) > 1 and (
            entity in screen.stage.entities.values()
        ):
            found.add("glide")
        last_seen[entity] = place.at.copy()
    return found


def watch(home, game, *, reduced):
    found, last_seen, rng = set(), {}, Random(1)
    with seated(home, game) as driver:
        driver.app.change_settings(reduced_motion=reduced, speed="fast")
        driver.until_asked()

        def asked():
            found.update(movements(driver.table, last_seen))
            return driver.table.match.legal or driver.match.result

        for _ in range(4):
            take_a_turn(driver, game, rng, "by_keyboard")
            driver.until(asked, skipping=False)
        driver.table.fx.confetti()
        asked()
    return found


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("game", list(GAME_SCREENS))
def test_nothing_travels_shakes_flashes_or_tumbles(home, game):
    assert watch(home, game, reduced=True) == set()


@pytest.mark.usefixtures("unpainted")
def test_all_of_that_is_seen_with_full_motion(home):
    assert watch(home, "daggers", reduced=False) >= {"particle", "tumble", "effect", "zoom"}
