import pygame
import pytest

from game.content.registry import active_shelf
from game.rules.registry import GAMES
from game.scenes import routes
from tests.scenes.driver import playing
from tests.scenes.layout import overflows


def open_chooser(driver, game):
    routes.to_setup(driver.app, game)
    driver.frames()
    setup = driver.top
    driver.click("house_rules")
    driver.wait()
    return setup


@pytest.mark.parametrize("game", GAMES)
def test_paging_by_key_shows_every_rule_and_each_fits_in_large_text(home, game):
    unseen = {rule.id for rule in active_shelf(game).listed_house_rules}
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        open_chooser(driver, game)
        while unseen:
            seen = {key for key in unseen if driver.sees((("rule", key), "value"))}
            assert seen
            assert list(overflows(driver.top)) == []
            unseen -= seen
            driver.key(pygame.K_PAGEDOWN)
            driver.wait()


def test_the_keys_give_a_rule_to_one_seat_and_a_click_on_its_row_takes_it_off(home):
    with playing(home) as driver:
        setup = open_chooser(driver, "daggers")
        driver.key(pygame.K_UP, pygame.K_UP, pygame.K_RETURN, pygame.K_RETURN)
        assert setup.options == {"house_rules": "wet_slates@1"}
        assert driver.sees(("on", "wet_slates"))
        driver.click(("row", 4))
        assert setup.options == {"house_rules": ""}


def test_an_option_that_a_rule_settles_shows_that_value_and_cannot_be_changed(home):
    with playing(home) as driver:
        setup = open_chooser(driver, "daggers")
        driver.click(("row", 0))
        driver.click("done")
        driver.wait()
        driver.click((("option", "best_of"), "right"))
        assert setup.options == {"house_rules": "designer"}
        driver.move((("option", "best_of"), "value"))
        driver.wait()
        assert "One duel settles it" in repr(driver.tip())
