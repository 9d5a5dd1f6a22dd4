"""Each game's paper parts."""

from game.rules.registry import Registry
from game.tools.printing.parts import Kit

KITS: Registry[Kit] = Registry(
    crystal="game.tools.printing.kits.crystal:KIT",
    fortress="game.tools.printing.kits.fortress:KIT",
    bash="game.tools.printing.kits.bash:KIT",
    shards="game.tools.printing.kits.shards:KIT",
    daggers="game.tools.printing.kits.daggers:KIT",
)
