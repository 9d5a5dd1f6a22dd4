import pygame

from game.campaign.saves import Saves
from game.scenes import routes
from game.scenes.replay.review import Review
from game.scenes.replay.screen import ReplayScreen
from game.storage.replays import read_replay
from game.storage.replays_folder import read_summary, replay_folder
from game.storage.saver import BackgroundSaver
from tests.match.replays import fixture
from tests.scenes.driver import playing
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.layout import overflows
from tests.scenes.replay.test_replay_list import concede
from tests.scenes.steering import Steering, unreachable


def let_it_finish(driver):
    review = driver.top
    review.reviewer.job.process.join(120)
    driver.until(lambda: not review.reviewer.job.running)
    return review


def test_it_is_up_at_once_fills_in_and_offers_the_costliest_decisions_again(home):
    replay = read_replay(fixture("bash"))
    with playing(home) as driver:
        routes.open_review(driver.app, replay)
        driver.frames()
        assert driver.sees("curve")
        assert driver.sees("estimates")
        assert not driver.top.analysis.swings
        review = let_it_finish(driver)
        assert len(review.analysis.swings) == len(replay.timeline.record.steps)
        worst = review.analysis.costliest(0, 1)[0]
        shown = " ".join(repr(look.picture) for _, _, look in review.stage.shown())
        assert f"Played in turn {replay.timeline.round_at(worst)}:" in shown
        driver.app.change_settings(text_size=150)
        assert not overflows(review)
        assert not unreachable(review)
        pad = Steering(driver.app, "pad")
        pad.click(("see", 0))
        assert isinstance(driver.top, ReplayScreen)
        assert driver.top.stepper.place == worst
        assert not unreachable(driver.top)
        pad.key(pygame.K_ESCAPE)
        pad.click(("again", 0))
        driver.until_asked()
        assert driver.match.steps == [*replay.timeline.record.steps[:worst]]
        assert replay.timeline.record.steps[worst].action in driver.table.match.legal


def test_a_review_whose_process_dies_says_so_and_gives_way_to_the_result(home):
    with playing(home, "daggers") as driver:
        concede(driver)
        driver.click("review")
        driver.top.reviewer.job.process.kill()
        assert let_it_finish(driver).reviewer.job.failure == "its process stopped"
        driver.click("Back")
        assert driver.sees("Rematch")


def test_a_bout_is_kept_and_reviewed_and_playing_on_leaves_the_campaign_as_it_was(home):
    keep(home)
    with at_the_inn(home) as (driver, campaign):
        driver.table.opened.play("pip")
        concede(driver)
        driver.app.saver.flush()
        settled = (home / "campaigns" / "campaign-1.json").read_bytes()
        (kept,) = replay_folder(home).iterdir()
        assert read_summary(kept).rival.name == campaign.story.challenges["pip"].name
        assert not overflows(driver.top)
        driver.click("review")
        assert isinstance(driver.top, Review)
        driver.click("Watch")
        driver.click("Play on from here")
        concede(driver)
        assert driver.sees("Rematch")
        other = Saves(home, BackgroundSaver())
        other.open(1)  # it is no longer locked
        other.close()
    assert (home / "campaigns" / "campaign-1.json").read_bytes() == settled
