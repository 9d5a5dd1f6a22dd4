"""Each game's paper parts."""

from game.printing.parts import Kit
from game.rules.registry import Registry

KITS: Registry[Kit] = Registry(
    crystal="game.printing.kits.crystal:KIT",
    fortress="game.printing.kits.fortress:KIT",
    bash="game.printing.kits.bash:KIT",
    shards="game.printing.kits.shards:KIT",
    daggers="game.printing.kits.daggers:KIT",
)
