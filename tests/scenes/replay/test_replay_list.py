import shutil
from unittest.mock import patch

import pygame

from game.scenes import routes
from game.scenes.replay import replay_list
from game.scenes.replay.screen import ReplayScreen
from game.storage.replays_folder import read_summary, replay_folder, replay_names
from tests.match.replays import fixture
from tests.scenes.driver import playing
from tests.scenes.layout import overflows


def concede(driver):
    driver.until_asked()
    driver.key(pygame.K_ESCAPE)
    driver.click("Concede")
    driver.click("Concede")
    driver.until(lambda: driver.sees("review"))


def test_a_finished_match_is_listed_once_and_deleted_only_after_asking(home):
    with playing(home, "daggers") as driver:
        concede(driver)
        routes.resume(driver.app, "daggers")
        routes.open_replays(driver.app)
        driver.frames()
        (name,) = driver.top.names
        assert read_summary(replay_folder(home) / name).result.winners == (1,)
        driver.click(("watch", 0))
        assert isinstance(driver.top, ReplayScreen)
        driver.key(pygame.K_ESCAPE)
        for answer, left in (("Keep it", [name]), ("Delete", [])):
            driver.click(("delete", 0))
            driver.click(answer)
            assert replay_names(replay_folder(home)) == driver.top.names == left


def test_thousands_cost_a_page_of_reading_and_a_bad_file_is_shown_not_dropped(home):
    folder = replay_folder(home)
    folder.mkdir(parents=True)
    for number in range(2000):
        (folder / f"2020-{number:04}-bash.json").touch()
    for game in ("crystal", "fortress"):
        shutil.copy(fixture(game), folder / f"2026-{game}.json")
    with (
        playing(home) as driver,
        patch.object(replay_list, "read_summary", wraps=read_summary) as read,
    ):
        driver.app.change_settings(text_size=150)
        routes.open_replays(driver.app)
        driver.frames()
        assert (driver.top.pages, read.call_count) == (401, replay_list.A_PAGE)
        driver.click(("watch", 2))
        assert "cannot be read" in driver.tip()
        assert not overflows(driver.top)
        driver.click("skip_on")
        assert driver.top.page == 10
        driver.click(("game", "right"))
        assert driver.top.names == ["2026-crystal.json"]
    assert len(replay_names(folder)) == 2002
