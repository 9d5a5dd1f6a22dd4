"""A disk that fills, a clock that jumps, and two copies of the game on one home."""

import os
import time
from contextlib import nullcontext
from unittest.mock import patch

import pygame
import pytest

from game.ai.worker import BotError
from game.campaign.saves import Saves
from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.menus.title import Title
from game.scenes.table.bots import BotSeats
from game.storage.mods import InstalledMods
from game.storage.records import records_file
from game.storage.replays_folder import replay_folder, replay_names
from game.storage.saver import BackgroundSaver
from game.storage.settings import Settings, settings_file
from game.storage.sittings import Sitting, sitting_file
from tests.content.mods.making import png, write
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.layout import overflows
from tests.scenes.records.test_records import CRYSTAL_DAY, concede, on

pytestmark = pytest.mark.usefixtures("unpainted")


def play_a_round(driver):
    driver.until_asked()
    driver.key(pygame.K_r, pygame.K_r)
    driver.until_asked()
    return driver.match.record()


def leave_the_table(driver):
    driver.key(pygame.K_ESCAPE)
    driver.click("Leave the table")


def close_the_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)


def test_leaving_unsaved_moves_asks_and_continue_still_has_them(home, full_disk):
    with playing(home, "crystal") as driver:
        driver.app.change_settings(text_size=150)
        driver.app.saver.flush()
        with full_disk:
            played = play_a_round(driver)
            leave_the_table(driver)
            assert "No space left" in driver.top.message
            assert not overflows(driver.top)
            driver.click("Try again")
            assert driver.top.title == "Still not saved"
            driver.click("Leave anyway")
            driver.click("Continue")
            assert driver.match.record() == played
            driver.app.saver.flush()
        assert driver.sees("unsaved")
        driver.until(lambda: driver.app.saver.flush() or not driver.sees("unsaved"), limit=40)
        assert sitting_file(home, "crystal").load().match.record() == played


@pytest.mark.parametrize("disk_is_full", [False, True])
def test_a_stuck_bot_says_that_the_game_is_saved_only_if_it_is(home, full_disk, disk_is_full):
    stuck = patch.object(BotSeats, "next_action", side_effect=BotError("It has nodded off."))
    disk = full_disk if disk_is_full else nullcontext()
    with stuck, disk, playing(home, "crystal", ("ai:easy", "ai:easy")) as driver:
        driver.until(lambda: driver.sees("Try again"))
        saved = "" if disk_is_full else " Your game is saved."
        assert driver.top.message == f"It has nodded off.{saved}"


def test_a_campaign_result_outlasts_a_full_disk_and_each_way_out_asks(home, full_disk):
    keep(home)
    with at_the_inn(home) as (driver, _):
        driver.table.opened.play("pip")
        with full_disk:
            concede(driver)
            for key in ("onward", "Leave anyway", "menu", "Leave the inn", "Stay"):
                driver.click(key)
                driver.wait()
            close_the_window(driver)
            driver.click("Stay")
            assert (driver.app.running, driver.sees("Leave the inn")) == (True, True)
        close_the_window(driver)
        assert not driver.app.running
        assert Saves(home, BackgroundSaver()).peek(1).tally("pip").losses == 1
        assert records_file(home).load().standings[0].lost == 1
        assert len(replay_names(replay_folder(home))) == 1


def test_the_question_says_when_the_save_has_landed_by_itself(home, full_disk):
    with playing(home) as driver:
        with full_disk:
            driver.app.change_settings(speed="fast")
            driver.click("Quit")
        driver.until(lambda: driver.app.saver.flush() or driver.top.title == "Saved", limit=40)
        driver.click("Quit")
        assert not driver.app.running


def test_quitting_anyway_says_what_was_lost(home, full_disk, capsys):
    with full_disk, playing(home, "crystal") as driver:
        close_the_window(driver)
        driver.click("Quit anyway")
        assert not driver.app.running
    assert "No space left" in capsys.readouterr().err


def test_an_unsaved_daily_result_is_on_the_calendar_and_its_match_is_gone(home, full_disk):
    with on(CRYSTAL_DAY, home) as driver, full_disk:
        driver.click("play")
        concede(driver)
        driver.click("The calendar")
        driver.click("Leave anyway")
        assert driver.sees("Again")
    assert records_file(home).load().days[CRYSTAL_DAY].tries == 1
    assert not list(home.glob("daily/*.json"))


def test_a_match_open_in_one_copy_is_refused_in_the_other_until_it_is_left(home):
    with playing(home, "crystal") as first, playing(home) as second:
        anew = Sitting.begin("crystal", Choices(("human", "human")), 2)
        first.app.saver.flush()
        for enter in (
            lambda: routes.resume(second.app, "crystal"),
            lambda: routes.begin(second.app, anew),
            lambda: routes.play_on(second.app, anew, None),
        ):
            enter()
            second.frames()
            assert "Crystal Clash is open in another copy" in second.top.message
            second.click("OK")
            assert isinstance(second.top, Title)
        leave_the_table(first)
        routes.begin(second.app, anew)
        first.click("Continue")
        played = play_a_round(first)
        leave_the_table(first)
        second.frames()
        second.click("Continue it")
        assert second.match.record() == played


def test_a_daily_is_refused_while_open_and_then_taken_up_as_it_was_left(home):
    with on(CRYSTAL_DAY, home) as first, on(CRYSTAL_DAY, home) as second:
        first.click("play")
        played = play_a_round(first)
        second.click("play")
        assert "another copy" in second.top.message
        second.click("OK")
        leave_the_table(first)
        second.click("play")
        assert second.match.record() == played


def test_two_copies_keep_each_others_settings_records_and_switches(home):
    write(home / "mods", {"pond/goose.png": png(), "fen/toad.png": png()})
    with playing(home, "crystal") as first, playing(home, "daggers") as second:
        first.app.change_settings(speed="fast", keys={"log": "j"})
        second.app.change_settings(text_size=125, keys={"hint": "k"})
        for driver, mod in ((first, "pond"), (second, "fen")):
            driver.app.mods.turn(mod, driver.app.saver, on=False)
            concede(driver)
    both = Settings(speed="fast", text_size=125, keys={"log": "j", "hint": "k"})
    assert settings_file(home).load() == both
    assert {each.game for each in records_file(home).load().standings} == {"crystal", "daggers"}
    assert [each.on for each in InstalledMods(home).load().installed] == [False, False]


@pytest.mark.parametrize(("noted", "expected"), [(True, "daggers"), (False, "crystal")])
def test_continue_follows_the_order_of_play_and_file_times_only_without_it(home, noted, expected):
    keep(home)
    for game in ("crystal", "daggers"):
        with playing(home, game):
            pass
    os.utime(sitting_file(home, "crystal").path, (tomorrow := time.time() + 86400, tomorrow))
    if not noted:
        (home / "recent.json").unlink()
    with playing(home) as driver:
        driver.click("Continue")
        assert driver.match.rules.key == expected


def test_starting_clears_away_a_killed_write(home):
    litter = write(home, {"records.json.999999999.tmp": "{"}) / "records.json.999999999.tmp"
    with playing(home) as driver:
        driver.app.wake()
        assert not litter.exists()
