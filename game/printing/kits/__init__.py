"""Each game's paper parts."""

from game.printing.parts import Kit
from game.rules.registry import Registry, registry_of

KITS: Registry[Kit] = registry_of(lambda spec: spec.kit)
