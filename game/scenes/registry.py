"""Each game's table."""

from typing import TYPE_CHECKING

from game.rules.registry import Registry

if TYPE_CHECKING:
    from game.scenes.venue import Venue

VENUES: "Registry[Venue]" = Registry(
    crystal="game.scenes.crystal:VENUE",
    fortress="game.scenes.fortress:VENUE",
    bash="game.scenes.bash:VENUE",
    shards="game.scenes.shards:VENUE",
    daggers="game.scenes.daggers:VENUE",
)
