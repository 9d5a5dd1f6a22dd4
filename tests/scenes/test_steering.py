"""Whole matches and the screens around them, with no mouse and no shortcuts."""

from random import Random

import pygame
import pytest

from game.scenes.binder.book import Binder
from game.scenes.binder.builder import DeckBuilder
from game.scenes.inn.room import Inn
from game.scenes.inn.story import SpeechPanel
from game.scenes.menus.title import Title
from game.scenes.registry import GAME_SCREENS
from game.scenes.table.base import TableScreen
from game.scenes.table.result import ResultPanel
from tests.scenes.binder.visit import EVERYTHING, shown
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.steering import DEVICES, Steering, focus_is_shown, unreachable
from tests.scenes.test_tables import player, seated, take_a_turn

pytestmark = [pytest.mark.parametrize("device", DEVICES), pytest.mark.usefixtures("unpainted")]


def walk(driver, *steps):
    """Presses each thing, or goes back for None. Every screen on the way must be in order."""
    for step in steps:
        if step is None:
            driver.key(pygame.K_ESCAPE)
        else:
            driver.click(step)
        driver.until(lambda: not driver.top.busy)
        assert focus_is_shown(driver), f"after {step}"
        assert not unreachable(driver.top), f"after {step}"


@pytest.mark.parametrize("game", list(GAME_SCREENS))
def test_a_whole_match(home, game, device):
    rng, way = Random(1), "by_focus" if hasattr(player(game), "by_focus") else "by_mouse"
    with seated(home, game) as mouse:
        driver = Steering(mouse.app, device)
        driver.until_asked()
        driver.app.change_settings(speed="instant")
        driver.key(pygame.K_LEFT)
        for _ in range(600):
            driver.until_asked()
            assert focus_is_shown(driver)
            assert not unreachable(driver.top)
            if isinstance(driver.top, ResultPanel):
                break
            take_a_turn(driver, game, rng, way)
        assert driver.match.result


def test_the_menus(home, device):
    with playing(home) as mouse:
        driver = Steering(mouse.app, device)
        walk(driver, "Settings", ("speed", "right"), "Controls", ("tab", "fortress"))
        walk(driver, ("key", "fortress.dig"), None, ("tab", "pad"), None, None)
        assert isinstance(driver.top, Title)
        assert driver.top.cursor.over == "settings"

        walk(driver, "Free play", "bash", ("who", 1, "ai:hard"))
        driver.click("Start")
        driver.until_asked()
        assert isinstance(driver.top, TableScreen)
        assert (driver.match.seats, driver.app.settings.speed) == (("human", "ai:hard"), "fast")
        walk(driver, "log", "Close", "question", None, "menu", "Leave the table")
        assert not isinstance(driver.table, TableScreen)


def test_a_campaign_is_named_on_the_screens_keyboard(home, device):
    with playing(home) as mouse:
        driver = Steering(mouse.app, device)
        walk(driver, "Campaign", "name", ("letter", "j"), ("letter", "o"), ("letter", "x"))
        walk(driver, "erase", "Space", "shift", ("letter", "b"), "Done", "Begin")
        opened = driver.table.opened
        opened.saves.close()
        assert isinstance(driver.top, SpeechPanel)
        assert opened.campaign.progress.name == "Jo B"


def test_the_inn_the_binder_and_the_deck_builder(home, device):
    keep(home, **EVERYTHING)
    with at_the_inn(home) as (mouse, _):
        driver = Steering(mouse.app, device)
        walk(driver, "merchant", None, "marta", None, "binder")
        assert isinstance(driver.top, Binder)
        opened_at = driver.top.open_at
        walk(driver, "right")
        assert driver.top.open_at == opened_at + 1

        walk(driver, None, "crystal", "Edit decks")
        builder = driver.top
        assert isinstance(builder, DeckBuilder)
        size = len(builder.editor.deck.cards)
        walk(driver, ("line", min(shown(driver, "line"))))
        assert len(builder.editor.deck.cards) == size - 1
        walk(driver, ("card", min(shown(driver, "card"))), None, None)
        assert len(builder.editor.deck.cards) == size
        assert isinstance(driver.top, Inn)
