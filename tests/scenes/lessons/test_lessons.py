"""The lessons, taken through the real scenes with posted events."""

import pygame
import pytest
from msgspec.structs import replace

from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.inn.offers import Offers
from game.scenes.menus.setup import MatchSetup
from game.scenes.table.pause import Pause
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.lessons.pupil import obey, sit_through, until_spoken_to


def ask_for_lesson(driver, game="crystal"):
    routes.to_setup(driver.app, game)
    driver.frames()
    driver.click("Lesson")


def reach_step(driver, index):
    for _ in range(index):
        until_spoken_to(driver)
        obey(driver)
    until_spoken_to(driver)


@pytest.mark.parametrize("game", list(GAMES))
def test_pressing_what_marta_points_at_finishes_the_lesson(home, game):
    with playing(home) as driver:
        ask_for_lesson(driver, game)
        host = driver.table.host

        sit_through(driver)

        moves = [*host.lesson.before, *(step.move for step in host.lesson.steps if step.move)]
        assert [step.action for step in driver.match.steps] == moves
        driver.click(("done", host.index))
        assert isinstance(driver.top, MatchSetup)
    assert not (home / "matches").exists()


def test_again_starts_the_lesson_afresh(home):
    with playing(home) as driver:
        ask_for_lesson(driver, "daggers")
        sit_through(driver)

        driver.click(("again", driver.table.host.index))

        assert (driver.table.host.index, driver.match.steps) == (0, [])


def test_another_move_is_refused_by_click_drag_and_key(home):
    with playing(home) as driver:
        ask_for_lesson(driver)
        reach_step(driver, 1)

        driver.click(("member", 0, "goose"))
        assert driver.sees("reminder")
        driver.drag(("die", 0, 1), ("member", 0, "dog"))
        assert "Marta" in driver.table.input.refusal
        driver.key(pygame.K_r, pygame.K_r, pygame.K_RETURN)

        assert driver.match.steps == []
        obey(driver)


def test_a_move_made_cannot_be_taken_back(home):
    with playing(home) as driver:
        ask_for_lesson(driver)
        reach_step(driver, 2)

        driver.drag(("die", 0, 1), "tray title")

        assert len(driver.match.steps) == 1
        obey(driver)


@pytest.mark.parametrize("way", ["while the dice roll", "while she speaks", "by the menu"])
def test_skipping_leaves_the_saved_match_alone(home, way):
    with playing(home, "crystal") as driver:
        driver.until_asked()
        driver.app.saver.flush()
        saved = (home / "matches" / "crystal.json").read_bytes()
        ask_for_lesson(driver)

        if way == "while the dice roll":
            driver.frames(2)
            assert driver.table.busy
            driver.click("skip")
        elif way == "while she speaks":
            reach_step(driver, 2)
            driver.click(("skip", 2))
        else:
            reach_step(driver, 2)
            driver.key(pygame.K_ESCAPE)
            assert isinstance(driver.top, Pause)
            driver.click("Concede")
            assert "no conceding here" in driver.tip()
            driver.click("Leave the table")

        assert isinstance(driver.top, MatchSetup)
    assert (home / "matches" / "crystal.json").read_bytes() == saved


def test_the_inn_offers_a_lesson_once_and_it_pays_nothing(home):
    keep(home, lessons=())
    with at_the_inn(home) as (driver, campaign):
        before = campaign.progress
        driver.click("crystal")
        driver.click("Teach me")
        sit_through(driver)
        driver.click(("done", driver.table.host.index))

        assert isinstance(driver.top, Offers)
        assert campaign.progress == replace(before, lessons=("crystal",))


def test_a_lesson_skipped_at_the_inn_can_still_be_asked_for(home):
    keep(home, lessons=())
    with at_the_inn(home) as (driver, campaign):
        driver.click("crystal")
        driver.click("Skip")
        assert "crystal" not in campaign.lessons_due()

        driver.click("Lesson")

        assert driver.table.host.lesson.game == "crystal"
