from functools import cache
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from game.ai.engine import explaining
from game.campaign.saves import Saves
from game.content.shelf import Choices
from game.lab.review.swings import reviewed
from game.match.match import Match
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.replay.retry import try_again
from game.scenes.replay.review import Review
from game.scenes.replay.screen import ReplayScreen
from game.storage.replays import Replay, read_replay
from game.storage.replays_folder import read_summary, replay_folder
from game.storage.saver import BackgroundSaver
from game.storage.sittings import Sitting
from tests.match.replays import fixture
from tests.scenes.binder.visit import picture
from tests.scenes.driver import is_a, playing
from tests.scenes.inn.test_inn import at_the_inn, keep
from tests.scenes.layout import overflows
from tests.scenes.replay.test_replay_list import concede
from tests.scenes.steering import Steering, unreachable


def let_it_finish(driver):
    review = driver.top
    review.reviewer.job.process.join(120)
    driver.until(lambda: not review.reviewer.job.running)
    return review


def shown(screen):
    return " ".join(repr(look.picture) for _, _, look in screen.stage.shown())


def reviewing(driver, game):
    """With the findings to hand, since a process for each test would be slow."""
    replay, analysis = reviewed_fixture(game)
    job = SimpleNamespace(running=False, failure="", stop=lambda: None)
    done = SimpleNamespace(analysis=analysis, job=job, advance=lambda _: False)
    routes.open_review(driver.app, replay, None, 0, done)
    driver.frames()
    (worst,) = analysis.costliest(0, 1)
    return replay.timeline, worst, analysis.grades[worst]


@cache
def reviewed_fixture(game):
    """A random player's first moves, and then it concedes."""
    options = {"format": "delve"} if game == "fortress" else {}
    seats = ("human",) if game == "fortress" else ("human", "ai:easy")
    for seed in range(1, 20):
        sitting, rng = Sitting.begin(game, Choices(seats, (), options), seed), Random(seed)
        while not (match := sitting.match).result and len(match.steps) < 10:
            match.act(match.to_move, rng.choice(match.legal(match.to_move)))
        if not match.result:
            match.concede(0)
        replay = Replay.of(sitting)
        if (analysis := reviewed(replay.timeline)).costliest(0):
            return replay, analysis
    raise AssertionError("random play makes no mistake")


def test_it_is_up_at_once_fills_in_and_names_the_turning_point_and_the_best_and_worst(home):
    replay = read_replay(fixture("crystal"))
    with playing(home) as driver:
        routes.open_review(driver.app, replay)
        driver.frames()
        assert driver.sees("curve")
        assert driver.sees("estimates")
        assert not driver.top.analysis.swings
        review = let_it_finish(driver)
        analysis, pad = review.analysis, Steering(driver.app, "pad")
        assert len(analysis.swings) == len(replay.timeline.record.steps)
        assert analysis.verdict(0) in shown(review)
        driver.app.change_settings(text_size=150)
        for title, place in (
            ("Turning point", analysis.turning_point(0)),
            ("Best move", analysis.finest(0)),
            ("Worst move", analysis.costliest(0)[0]),
        ):
            pad.click(("tab", title))
            assert not overflows(review)
            assert not unreachable(review)
            pad.click("see")
            assert isinstance(driver.top, ReplayScreen)
            assert driver.top.stepper.place == place
            assert f"{analysis.points[place][0]:.0%} to win" in shown(driver.top)
            pad.key(pygame.K_ESCAPE)
        assert analysis.grades[place].better in shown(review)


@pytest.mark.parametrize("game", GAMES)
def test_why_sets_both_moves_side_by_side_and_plays_each_out(home, unpainted, game):
    with playing(home) as driver:
        timeline, worst, grade = reviewing(driver, game)
        driver.app.change_settings(text_size=150)
        review, pad = driver.top, Steering(driver.app, "pad")
        pad.click("why")
        why, view = driver.top, timeline.rules.view(timeline.state(worst), 0)
        driver.until(lambda: why.found)
        assert why.stepper.table.match.view == view
        assert any(is_a("tick", key) for key in why.stepper.table.stage.entities)
        assert why.stepper.table.match.act(grade.plan[0]).reason.startswith("This is a replay")
        assert not overflows(why)
        assert not unreachable(why)
        for side, first in enumerate((grade.plan[0], timeline.record.steps[worst].action)):
            pad.click(("side", side))
            while why.stepper.after(why.stepper.stops):
                why.stepper.step()
            assert why.stepper.table.match.sitting.match.steps[worst].action == first
        pad.click("undo")
        assert why.stepper.table.match.view == view
        pad.key(pygame.K_ESCAPE)
        assert driver.top is review


def play_again(driver, actions):
    """Any further moves are the last on offer, until the move is graded."""
    table, actions = driver.top, list(actions)
    while True:
        driver.until(lambda: driver.top is not table or table.match.legal)
        if driver.top is not table:
            return driver.top
        assert table.match.act(actions.pop(0) if actions else table.match.legal[-1]) is None


@pytest.mark.parametrize("game", GAMES)
def test_trying_again_says_when_the_move_is_found_saves_nothing_and_returns(home, unpainted, game):
    with playing(home) as driver:
        timeline, worst, grade = reviewing(driver, game)
        review = driver.top
        driver.click("Try again")
        assert driver.top.match.sitting.match.steps == [*timeline.record.steps[:worst]]
        assert play_again(driver, [timeline.record.steps[worst].action]).title == "Not that one"
        driver.click("Once more")
        assert play_again(driver, grade.plan).title == "You found it!"
        driver.click("To the review")
        assert driver.app.scenes[1:] == [review]
    assert not home.exists()


def test_two_people_try_again_behind_the_curtain(home, unpainted):
    timeline = (replay := reviewed_fixture("bash")[0]).timeline
    choices = replace(replay.choices, seats=("human", "human"))
    pair = Replay(replace(replay.summary, seats=choices.seats), choices, timeline)
    with playing(home) as driver:
        _, worst, grade = reviewing(driver, "bash")
        try_again(driver.top, pair, worst, grade)
        driver.until(lambda: driver.sees("Show the table"))
        driver.click("Show the table")
        assert play_again(driver, grade.plan).title == "You found it!"


def test_a_try_can_be_played_on_to_its_end(home, unpainted):
    with playing(home) as driver:
        _, _, grade = reviewing(driver, "daggers")
        review = driver.top
        driver.click("Try again")
        play_again(driver, grade.plan)
        driver.click("Play on")
        assert "practice" in play_again(driver, []).message
        driver.key(pygame.K_ESCAPE)
        assert driver.top is review
    assert not home.exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_replays_hint_is_the_one_that_the_match_would_have_given(home, unpainted, game):
    with playing(home) as driver:
        timeline, worst, _ = reviewing(driver, game)
        driver.click("See it")
        driver.pad("Y")
        driver.frames()
        match = Match.resume(timeline.rules, timeline.record_at(worst, timeline.record.seats))
        hint = explaining.hint(game, match.view(0), match.bot_seed(0), 0.02)
        assert driver.top.stepper.table.hint.hint == hint
        assert any(is_a("advised", key) for key in driver.top.stepper.table.stage.entities)
        driver.click("step_on")
        driver.until(lambda: not driver.top.stepper.table.busy, skipping=False)
        assert not driver.top.stepper.table.hint.hint
        assert not driver.top.stepper.table.match.legal


@pytest.mark.parametrize("game", GAMES)
def test_the_list_of_moves_marks_a_mistake_and_leads_to_it(home, unpainted, game):
    with playing(home) as driver:
        _, worst, grade = reviewing(driver, game)
        driver.app.change_settings(text_size=150)
        driver.click("Watch")
        viewer, pad = driver.top, Steering(driver.app, "pad")
        pad.click("moves")
        row = viewer.stepper.stops.index(worst)
        if row >= 9:
            pad.click(("page", "right"))
        assert grade.chosen in picture(driver, ("words", row % 9))
        assert f"−{grade.points}" in picture(driver, ("cost", row % 9))
        assert not overflows(driver.top)
        pad.click(("move", row % 9))
        assert (driver.top, viewer.stepper.place) == (viewer, worst)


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
