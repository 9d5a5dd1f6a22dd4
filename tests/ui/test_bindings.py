import re
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game.scenes
from game.rules.registry import GAMES
from game.ui.bindings import Bindings
from game.ui.commands import COMMANDS, MENUS, commands_in

SCOPES = (MENUS, *GAMES)
BY_ID = {command.id: command for command in COMMANDS}
KEYS = sorted({command.key for command in COMMANDS} | {pygame.K_SPACE, pygame.K_j, ord("é")})
SPARE = {pygame.K_BACKSPACE, pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_KP_MINUS}
"""Second keys for commands, which work until something is bound to them."""


@pytest.fixture(autouse=True, scope="module")
def _key_names():
    pygame.display.init()


@given(st.lists(st.tuples(st.sampled_from(COMMANDS), st.sampled_from(KEYS)), max_size=6))
def test_after_any_changes_every_command_has_a_key_that_gives_it(changes):
    bindings = Bindings({})
    for command, key in changes:
        bindings = Bindings(bindings.rebound(command, key))
        assert bindings.key_of(command) == key
    for scope in SCOPES:
        for command in commands_in(scope):
            assert bindings.meaning(bindings.key_of(command), scope) == command.key


def test_a_swap_follows_through_to_every_table_that_it_touches():
    assert Bindings({}).rebound(BY_ID["crystal.ready"], pygame.K_l) == {
        "crystal.ready": "L",
        "log": "R",
        "shards.creature_4": "L",
    }


def test_a_key_given_away_in_the_release_is_not_taken_back_by_a_newer_command():
    bindings = Bindings({"hint": "0", "log": "F2"})
    assert bindings.left_out == {}
    assert bindings.meaning(pygame.K_0, "crystal") == pygame.K_h
    assert bindings.meaning(pygame.K_F3, "crystal") == pygame.K_0
    assert Bindings({"bash.end": "0"}).meaning(pygame.K_0, "crystal") == pygame.K_0


def test_a_shortcut_leaves_its_old_key_but_the_steering_keys_stay():
    bindings = Bindings({"log": "J", "confirm": "K"})
    assert bindings.meaning(pygame.K_l, "bash") is None
    assert bindings.meaning(pygame.K_RETURN, "bash") == pygame.K_RETURN


@pytest.mark.parametrize("scope", SCOPES)
def test_no_button_of_the_pad_has_two_jobs(scope):
    buttons = [command.button for command in commands_in(scope) if command.button]
    assert len(buttons) == len(set(buttons))


@pytest.mark.parametrize("table", list(GAMES))
def test_every_key_that_a_table_takes_can_be_rebound(table):
    scenes = Path(game.scenes.__file__).parent
    files = [*(scenes / table).rglob("*.py"), *(scenes / "table").rglob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    taken = {getattr(pygame, name) for name in re.findall(r"pygame\.(K_\w+)", source)}
    assert taken - SPARE <= {command.key for command in commands_in(table)}
