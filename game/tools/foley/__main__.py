from game.paths import ASSETS
from game.tools.foley import write_all

write_all(ASSETS)
