"""The pad, held keys, rebinding and pasting, through the app."""

import json
from unittest.mock import patch

import pygame
import pytest

from game.scenes.menus.keyboard import Keyboard
from game.scenes.menus.keys import ControlsPanel, KeyPrompt
from game.scenes.menus.settings import SettingsPanel
from game.scenes.menus.title import Title
from game.scenes.table.log import Log
from game.scenes.table.pause import Pause
from game.ui.commands import COMMANDS
from game.ui.field import TextField
from tests.scenes.binder.visit import picture, write
from tests.scenes.driver import PAD_BUTTONS, playing
from tests.scenes.layout import overflows

pytestmark = pytest.mark.usefixtures("unpainted")

STICK = pygame.CONTROLLER_AXIS_LEFTY


def on_the_letter_q(driver):
    driver.app.open(Keyboard(driver.app, TextField()))
    driver.pad("Up")
    driver.top.cursor.focus(("letter", "q"))


def rebind(driver, tab, command, key):
    for step in (("tab", tab), ("key", command)):
        driver.click(step)
    driver.key(key)


def tip(driver, key):
    driver.frames()
    return repr(driver.top.cursor.hotspot(key).tip)


def test_a_stick_has_a_dead_zone_and_a_trembling_thumb_moves_once(home):
    with playing(home) as driver:
        on_the_letter_q(driver)
        driver.tilt(STICK, 0.5)
        assert driver.top.cursor.over == ("letter", "q")
        for amount in (0.6, 0.5, 0.6, 0.4, 0.9, 0):
            driver.tilt(STICK, amount)
        driver.frames(15)
        assert driver.top.cursor.over == ("letter", "a")


HOLDS = {
    "key": (pygame.KEYDOWN, {"key": pygame.K_RIGHT}),
    "d-pad": (pygame.CONTROLLERBUTTONDOWN, {"button": PAD_BUTTONS["Right"]}),
    "stick": (pygame.CONTROLLERAXISMOTION, {"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": 30000}),
}


@pytest.mark.parametrize(
    ("hold", "end"),
    [
        ("key", pygame.KEYUP),
        ("key", pygame.WINDOWFOCUSLOST),
        ("d-pad", pygame.CONTROLLERBUTTONUP),
        ("d-pad", pygame.CONTROLLERDEVICEREMOVED),
        ("stick", pygame.CONTROLLERDEVICEREMOVED),
    ],
)
def test_a_held_direction_repeats_after_a_pause_until_it_ends(home, hold, end):
    kind, fields = HOLDS[hold]
    with playing(home) as driver:
        on_the_letter_q(driver)
        driver.post(kind, instance_id=0, **fields)
        driver.frames(5)
        assert driver.top.cursor.over == ("letter", "w")
        driver.frames(3)
        assert driver.top.cursor.over == ("letter", "r")
        driver.post(end, instance_id=0, **fields)
        driver.frames(10)
        assert driver.top.cursor.over == ("letter", "r")


def test_confirm_never_repeats(home):
    with playing(home) as driver:
        on_the_letter_q(driver)
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN)
        driver.frames(15)
        driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=PAD_BUTTONS["A"])
        driver.frames(15)
        assert driver.top.field.text == "Qq"


def test_holding_a_secret_answer_neither_answers_again_nor_moves_the_focus(home):
    with playing(home, "daggers", ("human", "human")) as driver:
        for _ in range(2):
            driver.until_asked()
            driver.key(pygame.K_1, pygame.K_RETURN)
        driver.until_asked()
        taken = len(driver.match.steps)
        driver.post(pygame.KEYDOWN, key=pygame.K_UP)
        driver.frames(40)
        assert len(driver.match.steps) == taken + 1
        assert driver.top.cursor.over == "hold"


def test_a_covered_answer_can_be_given_with_the_left_button_alone(home):
    with playing(home, "daggers", ("human", "human")) as driver:
        for _ in range(2):
            driver.until_asked()
            driver.key(pygame.K_1, pygame.K_RETURN)
        driver.until_asked()
        driver.click("Answer openly")
        driver.click("hold")
        assert type(driver.match.steps[-1].action).__name__ == "Hold"


def test_the_pads_buttons_at_a_table(home):
    with playing(home, "fortress", ("human",), options={"format": "delve"}) as driver:
        for _ in ("stats", "talent"):
            driver.until_asked()
            driver.key(pygame.K_1)
        driver.until_asked()
        driver.pad("Start")
        assert isinstance(driver.top, Pause)
        driver.pad("Start", "L3")
        assert isinstance(driver.top, Log)
        driver.pad("B")
        assert "Log (L3)" in tip(driver, "log")
        assert "'Whole board'" in tip(driver, "map")

        first = driver.top.cursor.over
        driver.pad("RB")
        assert driver.top.cursor.over != first
        driver.pad("LB")
        assert driver.top.cursor.over == first

        size = driver.table.board.cell_size
        driver.tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
        driver.tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 0)
        assert driver.table.board.cell_size > size
        driver.top.stage.settle()
        corner = driver.table.board.camera.lens.corner
        driver.tilt(pygame.CONTROLLER_AXIS_RIGHTX, 1)
        driver.frames(2)
        assert driver.table.board.camera.lens.corner.x < corner.x

        driver.move("log")
        assert "Log (L)" in tip(driver, "log")


def test_a_tip_shows_on_the_focus_and_the_mouse_takes_the_focus_away(home):
    with playing(home, "crystal") as driver:
        driver.until_asked()
        driver.top.cursor.focus("log")
        driver.pad("RB", "LB")
        driver.frames(7)
        assert driver.sees(("tip", "log"))
        driver.move("ready")
        assert not driver.sees("focus")


def test_the_focus_stays_on_an_arrow_that_has_run_out(home):
    with playing(home) as driver:
        driver.click("Settings")
        driver.top.cursor.focus(("effects_volume", "right"))
        before = driver.app.settings
        driver.pad(*"AAAAA")
        assert isinstance(driver.top, SettingsPanel)
        assert driver.app.settings == type(before)(effects_volume=10)


def test_a_rebound_key_works_is_named_and_is_kept(home):
    with playing(home) as driver:
        driver.app.open(ControlsPanel(driver.app))
        driver.frames()
        rebind(driver, "tables", "log", pygame.K_r)
        assert "Ready (Crystal" in driver.top.note
    with playing(home, "crystal") as driver:
        driver.until_asked()
        assert "Log (R)" in tip(driver, "log")
        assert driver.top.spell("[R] ready, [A S D] members") == "L ready, A S D members"
        driver.key(pygame.K_r)
        assert isinstance(driver.top, Log)
        driver.key(pygame.K_r, pygame.K_l, pygame.K_l)
        assert driver.match.steps


def test_capture_refuses_shift_takes_f11_and_can_be_cancelled_and_reset(home):
    with playing(home) as driver:
        driver.app.open(ControlsPanel(driver.app))
        driver.frames()
        rebind(driver, "everywhere", "confirm", pygame.K_LSHIFT)
        assert isinstance(driver.top, KeyPrompt)
        driver.key(pygame.K_ESCAPE)
        driver.click(("key", "confirm"))
        driver.pad("X", "B")
        assert driver.app.settings.keys == {}

        rebind(driver, "everywhere", "confirm", pygame.K_F11)
        assert driver.app.settings.keys == {"confirm": "F11", "fullscreen": "Return"}
        assert not driver.app.settings.fullscreen
        assert "'Enter'" in picture(driver, ("key", "fullscreen"))

        driver.click("Reset all keys")
        driver.click("Reset")
        assert driver.app.settings.keys == {}


@pytest.mark.parametrize(
    "keys", [7, None, {"confirm": 3, "back": "no such key", "up": "Return", "fly": "F", "log": ""}]
)
def test_bad_bindings_are_named_and_cost_nothing(home, keys):
    with playing(home) as driver:
        driver.app.change_settings(speed="fast")
    file = home / "settings.json"
    file.write_text(file.read_text().replace('"keys":{}', f'"keys":{json.dumps(keys)}'))
    assert json.dumps(keys) in file.read_text()
    with playing(home) as driver:
        assert driver.top.message.count("keys") == (len(keys) if isinstance(keys, dict) else 1)
        assert all(driver.app.controls.bindings.key_of(each) == each.key for each in COMMANDS)
        driver.click("Take them out")
    with playing(home) as driver:
        assert isinstance(driver.top, Title)
        assert driver.app.settings.speed == "fast"


def test_a_field_takes_a_paste_and_the_letters_that_commands_are_bound_to(home):
    with playing(home) as driver:
        driver.app.change_settings(keys={"confirm": "J"})
        driver.post(pygame.KEYDOWN, key=pygame.K_j)  # opens a new campaign
        write(driver, "j")
        field = driver.top.field
        assert field.text == ""
        driver.key(pygame.K_j)
        write(driver, "j")
        with patch("pygame.scrap.get_text", lambda: "ar\n\tand\0 away" + "!" * 99):
            driver.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
        assert driver.top.field is field
        assert field.text.startswith("jar and away!")
        assert len(field.text) < 40


def test_the_panels_fit_the_largest_text(home):
    with playing(home) as driver:
        app = driver.app
        app.change_settings(text_size=150, keys={"confirm": "PrintScreen"})
        prompt = KeyPrompt(app, COMMANDS[0], print)
        for panel in (SettingsPanel(app), Keyboard(app, TextField()), prompt, ControlsPanel(app)):
            app.open(panel)
            assert not overflows(panel)
        for _ in range(7):
            driver.key(pygame.K_PAGEDOWN)
            assert not overflows(driver.top)
        assert driver.sees(("button", "Start"))
