"""Modifiers and keyboard layouts, with key events as SDL reports them under X11."""

from string import ascii_lowercase, digits

import pygame
import pytest

from game.rules.fortress.actions import Wait
from game.scenes.menus.keys import ControlsPanel, KeyPrompt
from game.scenes.table.log import Log
from game.ui import keystrokes
from game.ui.commands import commands_in
from game.ui.input import Typed
from tests.scenes.driver import playing

pytestmark = pytest.mark.usefixtures("unpainted")

CTRL, ALT, CMD, ALTGR = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_RALT
LAYOUTS = {
    "russian": f"{digits}-=",
    "greek": f"{digits}-=;",
    "french": f"{ascii_lowercase}{digits}=",
    "french on a mac": f"{ascii_lowercase}-=",
    "dvorak": f"{ascii_lowercase}{digits}-=",
}
"""Which of the US keys each has."""


@pytest.fixture
def layout(monkeypatch):
    def choose(name):
        monkeypatch.setattr(keystrokes, "_layout_has", lambda key: chr(key) in LAYOUTS[name])

    return choose


def key_down(printed, place, mod=0):
    scancode = getattr(pygame, f"KSCAN_{place}")
    return {"key": ord(printed), "scancode": scancode, "mod": mod}


def test_no_key_with_ctrl_alt_altgr_or_cmd_reaches_a_table(home):
    with playing(home, "fortress", ("human",), options={"format": "delve"}) as driver:
        driver.until_asked()
        while Wait() not in driver.table.match.legal:
            driver.table.match.act(driver.table.match.legal[0])
            driver.until_asked()
        before = len(driver.match.steps)
        keys = {each.key for each in commands_in("fortress")} | {pygame.K_SPACE}
        for mod in (CTRL, ALT, CMD, ALTGR, CTRL | ALTGR, pygame.KMOD_MODE):
            driver.key(*keys - {pygame.K_RETURN}, mod=mod)
        driver.key(pygame.K_RETURN, mod=CTRL)
        assert (len(driver.match.steps), driver.top) == (before, driver.table)
        driver.key(pygame.K_x, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
        assert len(driver.match.steps) == before + 1


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_RETURN, ALT), (pygame.K_KP_ENTER, ALTGR), (pygame.K_f, CMD)]
)
def test_a_chord_for_full_screen_does_nothing_else(home, key, mod):
    with playing(home) as driver:
        driver.key(key, mod=mod)
        assert driver.app.settings.fullscreen
        assert len(driver.app.scenes) == 1


def test_a_mac_is_told_the_key_that_it_can_press(home, monkeypatch):
    monkeypatch.setattr(keystrokes, "ON_A_MAC", True)
    with playing(home) as driver:
        assert driver.top.spell("[F11]") == "Cmd+F"
        driver.app.change_settings(keys={"fullscreen": "J"})
        assert driver.top.spell("[F11]") == "J"


@pytest.mark.parametrize(
    ("name", "printed", "place", "meant"),
    [
        ("russian", "д", "L", "l"),
        ("russian", "ц", "W", "w"),
        ("greek", "λ", "L", "l"),
        ("greek", ";", "Q", "q"),
        ("french", "a", "Q", "a"),
        ("french", ",", "M", ","),
        ("french", ")", "MINUS", "-"),
        ("french on a mac", "é", "2", "2"),
        ("dvorak", ".", "E", "."),
    ],
)
def test_a_key_counts_as_printed_unless_the_layout_lacks_the_one_in_its_place(
    home, layout, name, printed, place, meant
):
    layout(name)
    with playing(home) as driver:
        event = pygame.Event(pygame.KEYDOWN, key_down(printed, place))
        assert driver.app.controls.read(event, "fortress", "commands") == Typed(ord(meant))


def test_the_layout_is_asked_which_keys_it_has(home):
    with playing(home):
        assert keystrokes.stand_in(ord("д"), pygame.KSCAN_L) == ord("д")  # this one is the US's
        assert not keystrokes._layout_has(ord("д"))


def test_a_stored_cyrillic_key_keeps_its_command_and_a_new_one_suits_both_layouts(home, layout):
    layout("russian")
    with playing(home, "crystal") as driver:
        driver.until_asked()
        driver.app.change_settings(keys={"log": "к"})  # in the place of Ready's R
        driver.post(pygame.KEYDOWN, **key_down("к", "R"))
        assert isinstance(driver.top, Log)

        driver.app.open(ControlsPanel(driver.app))
        driver.frames()
        for step in (("tab", "tables"), ("key", "log")):
            driver.click(step)
        driver.post(pygame.KEYDOWN, **key_down("л", "K", CTRL))
        assert isinstance(driver.top, KeyPrompt)
        driver.post(pygame.KEYDOWN, **key_down("л", "K"))
        assert driver.app.settings.keys == {"log": "K"}
