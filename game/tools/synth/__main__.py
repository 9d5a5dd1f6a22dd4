from game.paths import ASSETS
from game.tools.synth import write_all

write_all(ASSETS)
