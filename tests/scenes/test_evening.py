import pygame
import pytest

from game.scenes import routes
from game.scenes.evening.chalkboard import Chalkboard
from game.scenes.evening.tankard import Tankard
from game.storage.evening import Evening, Played, Terms, evening_file
from game.storage.players import Roster, roster_file
from game.storage.records import records_file
from game.storage.sittings import sitting_file
from tests.scenes.binder.visit import picture
from tests.scenes.driver import playing
from tests.scenes.test_players import MOLE, TOAD

pytestmark = pytest.mark.usefixtures("unpainted")


def sit_down(driver):
    for key in ("Free play", "An evening for two", ("marks", "left"), "Begin"):
        driver.click(key)


def pick(driver, game, favour="play"):
    for key in (game, favour):
        driver.wait()
        driver.click(key)
    driver.until_asked()


def lose(driver, seat):
    table = driver.table
    table.match.viewer = seat
    table.match.concede()
    driver.until(lambda: driver.table is not table and not driver.top.busy, skipping=False)


def test_an_evening_survives_a_quit_anywhere_and_is_engraved_once(home):
    roster_file(home).save(Roster((MOLE, TOAD)))
    with playing(home) as driver:
        sit_down(driver)
        pick(driver, "daggers")
        lose(driver, 1)
    with playing(home) as driver:
        driver.click("Continue")
        assert isinstance(driver.top, Chalkboard)
        assert "Toad picks" in picture(driver, "news")
        favour = driver.top.evening.favours("crystal")[1]
        pick(driver, "crystal", ("favour", favour.id))
    with playing(home) as driver:
        driver.click("Continue")
        driver.until_asked()
        assert [(rule.id, rule.seats) for rule in driver.table.match.house] == [(favour.id, (1,))]
        lose(driver, 0)
        assert "The decider" in picture(driver, "state")
        driver.click("daggers")
        assert driver.top.game is None
        pick(driver, "crystal")
        lose(driver, 0)
    with playing(home) as driver:
        driver.click("Continue")
        assert isinstance(driver.top, Tankard)
        driver.until(lambda: not driver.top.busy)
        assert "Toad takes the evening" in picture(driver, "title")
        assert r"Mole must wash up.\nThat is 1 evening to 0." in picture(driver, "reckoning")
        driver.click("Good night")
        assert not driver.sees("Continue")
    records = records_file(home).load()
    assert records.evenings_between("toad", "first") == (1, 0)
    assert sum(each.won for each in records.standings if each.player == "toad") == 2
    assert not sitting_file(home, "crystal").exists()


def test_a_bot_that_is_behind_picks_its_table_and_takes_a_favour(home):
    terms = Terms(("human", "ai:easy"), (MOLE, None), 4, "", 1)
    games = [("bash", 0), ("daggers", 0), ("shards", 1), ("fortress", 0)]
    with playing(home) as driver:
        routes.to_evening(driver.app, Evening(terms, tuple(Played(*each) for each in games)))
        driver.frames()
        driver.key(pygame.K_ESCAPE, pygame.K_RETURN)
        assert driver.match.rules.key == "crystal"
        assert [rule.seats for rule in driver.table.match.house] == [(1,)]


def test_a_new_evening_asks_before_it_wipes_the_board(home):
    kept = Evening(Terms(("human", "human"), (MOLE, TOAD), 3, "", 1), (Played("bash", 1),))
    evening_file(home).save(kept.frozen())
    with playing(home) as driver:
        sit_down(driver)
        assert "0 to 1" in driver.top.message
        driver.click("Continue it")
        assert driver.top.evening == kept
