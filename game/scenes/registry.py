"""Each game's table."""

from typing import TYPE_CHECKING

from game.rules.registry import Registry, registry_of

if TYPE_CHECKING:
    from game.scenes.game_screens import GameScreens

GAME_SCREENS: "Registry[GameScreens]" = registry_of(lambda spec: spec.screens)
