from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.scenes.launch import opened
from game.storage.placement import Placement, keep_placement, last_placement
from game.ui.placing import SMALLEST, clear_of_bars, desktop_under, opening
from tests.scenes.driver import playing

MAIN, LEFT = (0, 0, 1920, 1080), (-1366, 100, 1366, 768)
TITLE_BAR, TASK_BAR = 31, 48


@given(st.integers(960, 7680), st.integers(540, 4320))
def test_the_usual_window_clears_the_bars_of_any_desktop(width, height):
    free = Rect(0, TITLE_BAR, width, height - TITLE_BAR - TASK_BAR)
    window = Rect(clear_of_bars((0, 0, width, height)))
    assert free.contains(window)
    assert window.w >= SMALLEST[0]


@pytest.mark.parametrize(
    ("size", "expected", "maximised"),
    [
        ((960, 540), (960, 540), True),
        ((1366, 768), (1366, 768), True),
        ((1600, 900), (1280, 720), False),
        ((2560, 1440), (1920, 1080), False),
    ],
)
def test_a_small_desktop_gets_a_maximised_window(size, expected, maximised):
    placed = opening([(0, 0, *size)], None)
    assert (placed.window[2:], placed.maximised) == (expected, maximised)


def test_the_window_goes_back_to_its_monitor_only_if_that_is_as_it_was():
    window = (-1200, 150, 1000, 600)
    last = Placement(window, desktop_under(window, [MAIN, LEFT]))
    assert opening([MAIN, LEFT], last) == Placement(window, LEFT)
    for desktops in ([MAIN], [MAIN, (1920, 0, 1366, 768)], [MAIN, (-1024, 100, 1024, 768)]):
        assert opening(desktops, last) == Placement((160, 81, 1600, 900), MAIN)


@given(st.tuples(*[st.integers()] * 4))
def test_any_stored_place_is_brought_onto_its_monitor(window):
    placed = Rect(opening([MAIN, LEFT], Placement(window, LEFT)).window)
    assert Rect(LEFT).contains(placed)
    assert (placed.w >= SMALLEST[0], placed.h >= SMALLEST[1]) == (True, True)


def quit_now(app):
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()


def test_the_window_opens_as_it_was_left_even_after_quitting_in_full_screen(home):
    with opened(home) as app:
        app.window.place.follow([pygame.Event(pygame.WINDOWRESTORED)])
        app.window.native.size, app.window.native.position = (800, 500), (30, 40)
        app.frame(0)
        app.change_settings(fullscreen=True)
        quit_now(app)
    with opened(home) as app:
        app.change_settings(fullscreen=False)
        assert (app.window.native.position, app.window.native.size) == ((30, 40), (800, 500))
    assert not last_placement(home).maximised


def test_coming_back_from_the_task_bar_leaves_it_maximised(home):
    with playing(home) as driver:
        for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            driver.post(kind)
        assert driver.app.window.place.placement().maximised
        driver.resize((800, 500))
        assert not driver.app.window.place.placement().maximised


def test_a_window_that_opened_maximised_is_restored_clear_of_the_bars(home):
    with opened(home) as app:
        desktop = app.window.place.placement().desktop
        pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
        app.window.native.position = (1, 20)
        app.frame(0)
        assert (*app.window.native.position, *app.window.native.size) == clear_of_bars(desktop)


def test_a_place_that_cannot_be_read_or_written_stops_nothing(home, full_disk):
    home.mkdir()
    (home / "window.json").write_text("{")
    with full_disk, opened(home) as app:
        quit_now(app)
    keep_placement(home, placed := Placement((1, 2, 800, 600), MAIN))
    assert last_placement(home) == placed


def test_the_display_may_sleep_but_not_within_five_minutes_of_a_gamepads_use(home):
    with patch("pygame.display.set_allow_screensaver") as allow, playing(home) as driver:
        driver.key(pygame.K_DOWN)
        assert allow.call_args.args == (True,)
        driver.pad("Down")
        driver.app.frame(299)
        assert allow.call_args.args == (False,)
        driver.app.frame(2)
        assert allow.call_args.args == (True,)
