"""Editing text, through the app."""

from contextlib import contextmanager
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RETURN, K_RIGHT, K_TAB, Vector2

from game.scenes import routes
from game.scenes.inn.campaigns import NewCampaign
from game.scenes.menus.keyboard import Keyboard
from game.ui import keystrokes
from game.ui.field import TextField
from game.ui.text import Style, width_of
from tests.scenes.binder.visit import write
from tests.scenes.driver import playing

pytestmark = pytest.mark.usefixtures("unpainted")

SHIFT, CTRL, ALT, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI


@contextmanager
def naming(home, text=""):
    with playing(home) as driver:
        driver.click("Campaign")
        write(driver, text)
        yield driver, driver.top.field


def drawn(field):
    """The caret is a bar, and the selection is in brackets."""
    start, end = field.selection
    middle = f"[{field.text[start:end]}]" if start != end else "|"
    return field.text[:start] + middle + field.text[end:]


def test_the_keys_of_a_field(home):
    steps = (
        (K_LEFT, 0, "Old Tom's in|n"),
        (K_LEFT, CTRL, "Old Tom's |inn"),
        (K_LEFT, ALT | SHIFT, "Old [Tom's ]inn"),
        (pygame.K_x, CTRL, "Old |inn"),
        (K_HOME, 0, "|Old inn"),
        (pygame.K_v, CMD, "Tom's|Old inn"),
        (K_DELETE, 0, "Tom's|ld inn"),
        (K_DELETE, CTRL, "Tom's| inn"),
        (K_RIGHT, CTRL, "Tom's inn|"),
        (K_LEFT, SHIFT, "Tom's in[n]"),
        (pygame.K_c, CTRL, "Tom's in[n]"),
        (K_LEFT, 0, "Tom's in|n"),
        (pygame.K_v, CTRL | ALT, "Tom's in|n"),  # AltGr
        (pygame.K_v, CTRL, "Tom's inn|n"),
        (K_BACKSPACE, CTRL, "Tom's |n"),
        (K_LEFT, CMD, "|Tom's n"),
        (K_BACKSPACE, 0, "|Tom's n"),
        (K_END, SHIFT, "[Tom's n]"),
        (K_RIGHT, 0, "Tom's n|"),
        (pygame.K_a, CTRL, "[Tom's n]"),
        (K_BACKSPACE, 0, "|"),
    )
    with naming(home, "Old Tom's inn") as (driver, field):
        for key, mod, expected in steps:
            driver.key(key, mod=mod)
            assert drawn(field) == expected


@given(st.lists(st.text(max_size=5) | st.sampled_from(sorted(keystrokes.REPEATING)), max_size=20))
def test_no_run_of_edits_passes_the_limit_or_loses_the_caret(steps):
    field = TextField(longest=8)
    for index, step in enumerate(steps):
        if step in keystrokes.REPEATING:
            field.edit(step, selecting=index % 3 == 0)
        else:
            field.write(step)
        assert 0 <= field.selection[0] <= field.selection[1] <= len(field.text) <= 8


def test_a_full_field_keeps_its_end_and_an_accent_goes_with_its_letter():
    field = TextField("abq\u0301", longest=5)
    field.edit("left")
    field.write("xyz")
    assert drawn(field) == "abx|q\u0301"


def test_a_held_key_repeats_as_fast_as_letters_do(home):
    with naming(home, "abcdefghijkl") as (driver, field):
        driver.post(pygame.KEYDOWN, key=K_LEFT)
        driver.frames(5)
        assert field.caret == 11
        driver.frames(4)
        assert field.caret == 7


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_mouse_places_the_caret_and_selects(home, text_size):
    with naming(home, "Old Tom inn") as (driver, field):
        driver.app.change_settings(text_size=text_size)
        left, y = driver.top.stage.rect("name").midleft

        def after(text):
            return Vector2(left + 16 + width_of(1, text, Style(text_size / 5)), y)

        driver.click(after("Ol"))
        assert drawn(field) == "Ol|d Tom inn"
        driver.drag(after("Old Tom i"), after("O"))
        driver.move(after("Old"))
        assert drawn(field) == "O[ld Tom i]nn"
        driver.post(pygame.MOUSEBUTTONDOWN, pos=after("Old To"), button=1, clicks=2)
        assert drawn(field) == "Old [Tom] inn"
        driver.release(after("Old To"))
        driver.click(("name", "keyboard"))
        assert isinstance(driver.top, Keyboard)


def test_typing_brings_the_focus_to_the_field_and_enter_then_accepts(home):
    with playing(home) as driver:
        driver.key(K_RETURN)
        driver.wait()
        assert driver.top.cursor.over == "begin"
        write(driver, "Ze")
        driver.key(K_LEFT)
        write(driver, "o")
        driver.key(K_RETURN)
        assert driver.table.opened.campaign.progress.name == "Zoe"
        driver.table.opened.saves.close()


def test_tab_goes_between_fields_and_a_long_line_keeps_its_caret_in_sight(home):
    with playing(home) as driver:
        routes.open_workshop(driver.app)
        editor = driver.top.editor
        write(driver, "Zoe")
        driver.key(K_TAB)
        write(driver, "Sings")
        driver.key(K_TAB, mod=SHIFT)
        assert (drawn(editor.name), editor.draft.flavour) == ("[Zoe]", "Sings")
        driver.click("flavour")
        write(driver, " WW" * 40)
        for key in (K_END, K_HOME):
            driver.key(key)
            assert driver.top.stage.rect("flavour").contains(driver.top.caret)
        assert editor.draft.name == "Zoe"


def test_a_pad_edits_in_the_middle(home):
    with naming(home, "Zxe") as (driver, field):
        driver.top.cursor.focus("name")
        driver.pad("A")
        driver.tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
        driver.pad("X", "A")
        assert drawn(field) == "Zg|e"
        driver.pad("Left")
        assert driver.top.cursor.over == ("letter", "f")


@pytest.mark.parametrize(
    ("mod", "on_a_mac", "written"),
    [
        (CTRL, False, ""),
        (ALT, False, ""),
        (CMD, True, ""),
        (ALT, True, "€"),
        (pygame.KMOD_RALT, False, "€"),
        (CTRL | pygame.KMOD_RALT, False, "€"),
    ],
)
def test_altgr_and_option_write_but_other_chords_do_not(home, monkeypatch, mod, on_a_mac, written):
    monkeypatch.setattr(keystrokes, "ON_A_MAC", on_a_mac)
    with naming(home) as (driver, field):
        driver.post(pygame.KEYDOWN, key=pygame.K_e, mod=mod)
        write(driver, "€")
        assert field.text == written


def test_an_input_method_has_the_keys_only_while_a_field_is_open(home, monkeypatch):
    calls = Mock()
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, getattr(calls, name))
    with naming(home, "Li") as (driver, field):
        driver.post(pygame.TEXTEDITING, text="xing")
        driver.key(K_BACKSPACE, K_RETURN)  # these are the input method's
        assert isinstance(driver.top, NewCampaign)
        assert driver.top.stage.rect("name").contains(calls.set_text_input_rect.call_args[0][0])
        write(driver, "星")
        assert field.text == "Li星"
        driver.click("Back")
    switches = [name for name, _, _ in calls.mock_calls if name.endswith("input")]
    assert switches == ["stop_text_input", "start_text_input", "stop_text_input"]
