from contextlib import contextmanager
from datetime import date
from unittest.mock import patch

import pygame

from game.scenes import routes
from game.scenes.overlay import Dialog
from game.scenes.records.board import RecordBoard
from game.scenes.records.daily import Daily, _outcome
from game.storage.records import Day, Records, Standing, records_file
from tests.scenes.binder.visit import picture
from tests.scenes.driver import playing

CRYSTAL_DAY, NEXT_CRYSTAL_DAY = date(2026, 12, 25), date(2026, 12, 30)


@contextmanager
def on(day, home):
    with patch.object(routes, "date") as calendar, playing(home) as driver:
        calendar.today.return_value = day
        driver.click("Daily challenge")
        yield driver


def concede(driver):
    driver.until_asked()
    driver.key(pygame.K_ESCAPE)
    driver.click("Concede")
    driver.click("Concede")
    driver.until_asked()


def test_a_finished_match_is_chalked_up_once_even_after_a_reload(home):
    with playing(home, "crystal") as driver:
        concede(driver)
    with playing(home) as driver:
        driver.click("Continue")
        driver.until_asked()
        driver.click("leave")
        driver.click("Record")
        assert "Pip the Potboy (Easy)" in picture(driver, ("name", 0))
        assert "Won 0, lost 1" in picture(driver, ("counts", 0))


def test_the_challenge_resumes_on_its_day_and_leaves_free_play_alone(home):
    with on(CRYSTAL_DAY, home) as driver:
        driver.click("play")
        driver.until_asked()
        driver.key(pygame.K_r, pygame.K_r)
        driver.until_asked()
        before = driver.match.record()
    with on(CRYSTAL_DAY, home) as driver:
        assert "Continue" in picture(driver, "play")
        driver.click("play")
        assert driver.match.record() == before
    with on(NEXT_CRYSTAL_DAY, home) as driver:
        assert "'Play'" in picture(driver, "play")
    assert before.steps
    assert not (home / "matches").exists()


def test_a_lost_challenge_is_marked_and_can_be_tried_again_with_the_same_dice(home):
    with on(CRYSTAL_DAY, home) as driver:
        driver.click("play")
        first = driver.match.first_view(0)
        concede(driver)
        driver.click("leave")
        assert isinstance(driver.top, Daily)
        assert "cross" in picture(driver, ("mark", CRYSTAL_DAY))
        driver.click("play")
        assert (driver.match.result, driver.match.first_view(0)) == (None, first)
    assert records_file(home).load().days == {CRYSTAL_DAY: Day(1, won=False)}


def test_a_damaged_record_is_kept_and_its_copy_offered(home):
    file = records_file(home)
    for _ in range(2):
        file.save(Records(days={CRYSTAL_DAY: Day(1, won=True)}))
    file.path.write_text("{")
    with on(CRYSTAL_DAY, home) as driver:
        assert isinstance(driver.top, Dialog)
        driver.click("Use the copy")
        assert "star" in picture(driver, ("mark", CRYSTAL_DAY))
    assert (home / "records.json.damaged-1").read_text() == "{"


def test_the_wheel_turns_the_slate_and_stops_at_its_last_page(home):
    rivals = tuple(Standing("first", "crystal", f"Rival {n}", "inn/dodo", won=1) for n in range(7))
    with playing(home) as driver:
        driver.app.go(RecordBoard(driver.app, Records(rivals)))
        driver.frames()
        assert driver.sees(("tile", 5))
        driver.post(pygame.MOUSEWHEEL, y=-3)
        assert (driver.sees(("tile", 0)), driver.sees(("tile", 1))) == (True, False)
        driver.post(pygame.MOUSEWHEEL, y=1)
        assert driver.sees(("tile", 5))


def test_a_daily_won_with_a_hint_has_no_star(home):
    with on(CRYSTAL_DAY, home) as driver:
        driver.click("play")
        driver.until_asked()
        driver.click("lantern")
    won = records_file(home).load().after_daily(CRYSTAL_DAY, won=True)
    assert _outcome(won.days[CRYSTAL_DAY]) == ("tick", "Won with a hint")
    unaided = Records().after_daily(CRYSTAL_DAY, won=True).after_hint(CRYSTAL_DAY)
    assert _outcome(unaided.days[CRYSTAL_DAY])[0] == "star"
