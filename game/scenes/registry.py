"""Each game's table."""

from typing import TYPE_CHECKING

from game.rules.registry import Registry

if TYPE_CHECKING:
    from game.scenes.game_screens import GameScreens

GAME_SCREENS: "Registry[GameScreens]" = Registry(
    crystal="game.scenes.crystal:SCREENS",
    fortress="game.scenes.fortress:SCREENS",
    bash="game.scenes.bash:SCREENS",
    shards="game.scenes.shards:SCREENS",
    daggers="game.scenes.daggers:SCREENS",
)
