"""One suite for every registered table, played through posted events.

A table joins with a module in players/ that gives:
  SITTINGS                    choices to play: first a person against bots, then several people
  KEYS                        its own hotkeys, for the monkey
  choose(table, rng)          one of `table.match.legal`, picked so that a game ends soon
  by_mouse(driver, action)    takes that action with clicks and drags
  by_keyboard(driver, action) takes it with keys
"""

from importlib import import_module
from random import Random

import pygame
import pytest

from game.scenes.menus.title import Title
from game.scenes.registry import GAME_SCREENS
from game.scenes.table.curtain import Curtain
from game.scenes.table.result import ResultPanel
from game.ui.compositor import Compositor
from tests.scenes.driver import playing
from tests.scenes.monkey import Monkey
from tests.scenes.pointing import tip_faults

pytestmark = pytest.mark.parametrize("game", list(GAME_SCREENS))


def player(game):
    return import_module(f"tests.scenes.players.{game}")


def seated(home, game, sitting=0, seed=1):
    choices = player(game).SITTINGS[sitting]
    return playing(home, game, choices.seats, choices.decks, choices.options, seed)


def take_a_turn(driver, game, rng, way="by_mouse"):
    """One decision through the window, which must reach the match once and unchanged."""
    action, taken = player(game).choose(driver.table, rng), len(driver.match.steps)
    seat = driver.table.match.viewer
    getattr(player(game), way)(driver, action)
    mine = [step for step in driver.match.steps[taken:] if driver.table.match.is_human(step.seat)]
    assert [(step.seat, step.action) for step in mine] == [(seat, action)]


@pytest.mark.parametrize(("sitting", "way"), [(0, "by_mouse"), (1, "by_keyboard")])
def test_a_whole_match_and_a_rematch(home, game, sitting, way, request):
    if way == "by_keyboard":  # the other way draws every frame
        request.getfixturevalue("unpainted")
    rng = Random(1)
    with seated(home, game, sitting) as driver:
        driver.until_asked()
        while not isinstance(driver.top, ResultPanel):
            assert driver.table.match.view == driver.match.view(driver.match.to_move)
            take_a_turn(driver, game, rng, way)
            driver.until_asked()
        score = driver.table.match.sitting.score
        assert sum(score.wins) + score.draws >= 1
        assert driver.table.words.log()

        driver.click("Rematch")

        assert driver.match.result is None
        assert driver.table.match.sitting.score == score


def test_continue_resumes_the_very_same_match(home, game):
    rng = Random(2)
    with seated(home, game) as driver:
        for _ in range(3):
            driver.until_asked()
            take_a_turn(driver, game, rng)
        driver.until_asked()
        before, log = driver.match.record(), driver.table.words.log()

    with playing(home) as driver:
        assert isinstance(driver.top, Title)
        driver.click("Continue")
        driver.until_asked()
        assert (driver.match.record(), driver.table.words.log()) == (before, log)


def test_nothing_of_the_table_is_drawn_before_the_curtain_lifts(home, game):
    with seated(home, game, 1) as driver:
        table = driver.table
        secret = table.needs_curtain() and not table.secrecy.starts_public(table.match.view)
        assert isinstance(driver.top, Curtain) == secret
        assert (driver.table.stamps() == []) == secret


def test_patched_frames_equal_frames_drawn_whole(home, game):
    with seated(home, game) as driver:
        driver.until_asked()
        take_a_turn(driver, game, Random(3))
        for _ in range(8):
            driver.frames(2)
            shown = driver.app.window.native.get_surface()
            whole = shown.copy()
            driver.table.stage.drawn.clear()
            Compositor().draw(whole, [s for scene in driver.app.scenes for s in scene.stamps()])
            assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("sitting", [0, 1])
def test_a_monkey_breaks_nothing(home, game, sitting):
    with seated(home, game, sitting) as driver:
        monkey = Monkey(driver, game, player(game).KEYS, seed=sitting)
        monkey.run(260)
        assert monkey.actions_taken
        monkey.find_the_way_out()


def test_drumming_on_a_button_through_the_rivals_turn_makes_no_move(home, game):
    """Whoever clicks to hurry a rival must not find that they have made their own next move."""
    rng = Random(4)
    with seated(home, game) as driver:
        driver.app.change_settings(speed="fast")
        table = driver.table
        while table.match.mover == table.match.viewer:
            driver.until_asked()
            take_a_turn(driver, game, rng)
        for _ in range(400):
            driver.frames()
            if table.match.legal:
                break
            driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
            driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
        taken = len(driver.match.steps)
        for _ in range(8):
            driver.key(pygame.K_SPACE)
            driver.frames(3)  # five a second
        assert len(driver.match.steps) == taken


@pytest.mark.usefixtures("unpainted")
def test_no_hint_or_tip_hides_the_prompt_as_a_match_goes_on(home, game):
    rng = Random(5)
    with seated(home, game) as driver:
        driver.app.change_settings(text_size=150)
        table, rect = driver.table, driver.table.stage.rect
        for _ in range(6):
            driver.until_asked()
            if driver.top is not table:
                break
            driver.key(pygame.K_h)
            driver.frames(2)
            assert not rect(("advice", False)).colliderect(rect("prompt"))
            driver.key(pygame.K_h)
            choices = [key for key, hot in table.cursor.hotspots() if hot.tip and hot.press]
            assert [fault for key in choices[:6] for fault in tip_faults(driver, key)] == []
            take_a_turn(driver, game, rng)


def test_between_two_people_conceding_names_who_concedes(home, game):
    with seated(home, game, 1) as driver:
        driver.until_asked()
        name = driver.table.match.people[driver.table.match.viewer].name
        driver.click("menu")
        driver.click("concede")
        assert driver.top.title == f"Concede for {name}?"


def test_at_instant_speed_a_bots_move_is_drawn_without_waiting_for_input(home, game, unpainted):
    with playing(home, game, ("ai:easy", "ai:easy")) as driver:
        driver.app.change_settings(speed="instant", reduced_motion=True)
        table, drawn_after_a_move = driver.table, []
        table.stage.advance = lambda _: False  # or something still settling would hide the fault
        while len(drawn_after_a_move) < 4:
            before, changed = len(driver.match.steps), table.update(0.1)
            drawn_after_a_move += [changed] * (len(driver.match.steps) > before)
        assert all(drawn_after_a_move)
