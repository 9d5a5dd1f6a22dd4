"""Everything that a key can be bound to. A scene knows each command by its usual key."""

from typing import NamedTuple

import pygame

EVERYWHERE, MENUS, TABLES = "everywhere", "menus", "tables"
"""Scopes. The key of each game is one too."""

UP, DOWN, LEFT, RIGHT = ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
STEERING = (*ARROWS, pygame.K_RETURN, pygame.K_ESCAPE)
"""The keys that reach everything."""


class Command(NamedTuple):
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


def _numbered(name: str, words: str, letters: str, scope: str) -> list[Command]:
    return [
        Command(f"{name}_{number}", f"{words} {number}", ord(letter), scope)
        for number, letter in enumerate(letters, 1)
    ]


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
    *_numbered("choice", "Choice", "123456789", EVERYWHERE),
    Command("crystal.ready", "Ready", pygame.K_r, "crystal"),
    *_numbered("crystal.member", "Member", "asdfg", "crystal"),
    Command("fortress.north", "Go north", pygame.K_w, "fortress"),
    Command("fortress.west", "Go west", pygame.K_a, "fortress"),
    Command("fortress.south", "Go south", pygame.K_s, "fortress"),
    Command("fortress.east", "Go east", pygame.K_d, "fortress"),
    Command("fortress.use", "Search or use", pygame.K_e, "fortress"),
    Command("fortress.dig", "Dig", pygame.K_g, "fortress"),
    Command("fortress.meditate", "Meditate", pygame.K_m, "fortress"),
    Command("fortress.wait", "Wait", pygame.K_x, "fortress"),
    Command("fortress.trade", "Trade", pygame.K_t, "fortress"),
    Command("fortress.zoom_in", "Zoom in", pygame.K_EQUALS, "fortress"),
    Command("fortress.zoom_out", "Zoom out", pygame.K_MINUS, "fortress"),
    Command("fortress.whole", "Whole board", pygame.K_z, "fortress"),
    Command("fortress.hero", "Find the hero", pygame.K_c, "fortress", "R3"),
    Command("bash.next", "Next mercenary", pygame.K_n, "bash", "R3"),
    Command("bash.threats", "Threatened grids", pygame.K_t, "bash"),
    Command("bash.end", "End turn", pygame.K_e, "bash"),
    Command("shards.target", "Next target", pygame.K_t, "shards", "R3"),
    Command("shards.capture", "Capture cast", pygame.K_c, "shards"),
    Command("shards.pass", "Pass", pygame.K_p, "shards"),
    *_numbered("shards.creature", "Creature", "qwer", "shards"),
    Command("daggers.spend", "Spend RP", pygame.K_z, "daggers"),
    Command("daggers.hold", "Hold", pygame.K_x, "daggers"),
)


def commands_in(scope: str) -> list[Command]:
    return [command for command in COMMANDS if command.applies_in(scope)]
