"""Which key gives which command. Every command has one key, and no screen has a key twice."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from itertools import combinations

import pygame

from game.ui.commands import COMMANDS, STEERING, Command, commands_in
from game.ui.keystrokes import is_typing, unaliased

_UNBINDABLE = (
    *(pygame.K_UNKNOWN, pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_MODE),
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI),
)
_NEWCOMERS = ("crystal.die_10",)
"""Commands added since the release, whose usual keys a player may already have given away."""
_RESERVE = (*range(pygame.K_F2, pygame.K_F10 + 1), *range(pygame.K_a, pygame.K_z + 1))
_KEYCAPS = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc"}


def can_bind(key: int) -> bool:
    return key not in _UNBINDABLE and _key_named(_stored_name(key)) == key


@cache
def keycap(key: int) -> str:
    """A key's name, as the player reads it."""
    return _KEYCAPS.get(key) or _stored_name(key)


class Bindings:
    """Which key gives each command."""

    def __init__(self, stored: Mapping[str, str]) -> None:
        """A stored binding that names no command or key, or that clashes, is left out."""
        self._moved = {
            command: key
            for command in COMMANDS
            if command.id in stored
            and can_bind(key := unaliased(_key_named(stored[command.id])))
            and key != command.key
        }
        for command in COMMANDS:
            if command.id in _NEWCOMERS and command.id not in stored:
                self._make_way(command)
        while self._moved and (clashing := self._clashing()):
            self._moved = {c: key for c, key in self._moved.items() if c not in clashing}
        in_force = {command.id: self.key_of(command) for command in COMMANDS}
        self.left_out = {
            name: f"{key!r} is not a key, or is taken" if name in in_force else "is no command"
            for name, key in stored.items()
            if in_force.get(name) != unaliased(_key_named(key))
        }
        """Why, by the stored name."""

    def key_of(self, command: Command) -> int:
        return self._moved.get(command, command.key)

    def was_given(self, key: int, scope: str | None) -> bool:
        """Whether the player has given this key to a command. A scope of None is any."""
        given = (command for command, each in self._moved.items() if each == key)
        return any(scope is None or command.applies_in(scope) for command in given)

    def meaning(self, key: int, scope: str, *, typing: bool = False) -> int | None:
        """The usual key of the command that this key gives, or None if its command has left it.

        The steering keys work until another command takes them, and a text field keeps its own.
        """
        if typing and (is_typing(key) or key in (pygame.K_RETURN, pygame.K_ESCAPE)):
            return key
        commands = commands_in(scope)
        if bound := next((each for each in commands if self.key_of(each) == key), None):
            return bound.key
        left = key not in STEERING and any(each.key == key for each in commands)
        return None if left else key

    def rebound(self, command: Command, key: int) -> dict[str, str]:
        """What to store once a command has this key.

        A command that loses the key gets the old one in exchange. That may displace one at
        another table, so the exchange goes on until nothing clashes.
        """
        exchange = {self.key_of(command): key, key: self.key_of(command)}
        chain = [command]
        for link in chain:
            chain += [
                other
                for other in COMMANDS
                if other not in chain and self.key_of(other) in exchange and other.meets(link)
            ]
        keys = self._moved | {link: exchange[self.key_of(link)] for link in chain}
        return {each.id: _stored_name(new) for each, new in keys.items() if new != each.key}

    def _make_way(self, command: Command) -> None:
        taken = {self.key_of(each) for each in COMMANDS if each != command and each.meets(command)}
        if command.key in taken:
            self._moved[command] = next((key for key in _RESERVE if key not in taken), command.key)

    def _clashing(self) -> set[Command]:
        return {
            command
            for one, other in combinations(COMMANDS, 2)
            if self.key_of(one) == self.key_of(other) and one.meets(other)
            for command in (one, other)
        }


def _stored_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False)


def _key_named(name: str) -> int:
    with suppress(ValueError):
        return pygame.key.key_code(name)
    return pygame.K_UNKNOWN
