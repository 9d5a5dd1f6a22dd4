"""Everything that a key can be bound to. A scene knows each command by its usual key."""

from functools import cache
from typing import NamedTuple

import pygame

from game.games import SPECS
from game.games.spec import Shortcut, numbered

EVERYWHERE, MENUS, TABLES = "everywhere", "menus", "tables"
"""Scopes. The key of each game is one too."""

UP, DOWN, LEFT, RIGHT = ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
STEERING = (*ARROWS, pygame.K_RETURN, pygame.K_ESCAPE)
"""The keys that reach everything."""


class Command(NamedTuple):
    """Something that a key can be bound to."""

    id: str
    """Settings files hold it, so it must not change."""
    words: str
    key: int
    scope: str
    button: str = ""
    """The pad's way to give it, if it has one."""

    def applies_in(self, scope: str) -> bool:
        return self.scope in (EVERYWHERE, scope) or (self.scope == TABLES and scope != MENUS)

    def meets(self, other: "Command") -> bool:
        """Whether some screen takes both, so that they cannot share a key."""
        return self.applies_in(other.scope) or other.applies_in(self.scope)


def _command(shortcut: Shortcut, scope: str, prefix: str = "") -> Command:
    return Command(prefix + shortcut.id, shortcut.words, ord(shortcut.key), scope, shortcut.button)


COMMANDS = (
    Command("up", "Up", UP, EVERYWHERE, "Up"),
    Command("down", "Down", DOWN, EVERYWHERE, "Down"),
    Command("left", "Left", LEFT, EVERYWHERE, "Left"),
    Command("right", "Right", RIGHT, EVERYWHERE, "Right"),
    Command("confirm", "Confirm", pygame.K_RETURN, EVERYWHERE, "A"),
    Command("back", "Back", pygame.K_ESCAPE, EVERYWHERE, "B"),
    Command("next", "Next choice", pygame.K_TAB, EVERYWHERE, "RB"),
    Command("page_up", "Page back", pygame.K_PAGEUP, EVERYWHERE, "LT"),
    Command("page_down", "Page on", pygame.K_PAGEDOWN, EVERYWHERE, "RT"),
    Command("menu", "Menu", pygame.K_PAUSE, EVERYWHERE, "Start"),
    Command("rulebook", "Rulebook", pygame.K_F1, EVERYWHERE, "Select"),
    Command("fullscreen", "Full screen", pygame.K_F11, EVERYWHERE),
    Command("take_out", "Take out a card", pygame.K_DELETE, MENUS, "X"),
    Command("hint", "Hint", pygame.K_h, TABLES, "Y"),
    Command("undo", "Take back", pygame.K_u, TABLES, "X"),
    Command("log", "Log", pygame.K_l, TABLES, "L3"),
    *(_command(each, EVERYWHERE) for each in numbered("choice", "Choice", "123456789")),
    *(_command(each, game, f"{game}.") for game, spec in SPECS.items() for each in spec.shortcuts),
)


@cache
def commands_in(scope: str) -> tuple[Command, ...]:
    return tuple(command for command in COMMANDS if command.applies_in(scope))
