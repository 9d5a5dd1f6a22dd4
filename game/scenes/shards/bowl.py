"""The bowl that holds the shard pool."""

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.shards.preview import Preview
from game.rules.shards.state import View
from game.scenes.shards import layout, pieces
from game.scenes.shards.staging import ShardsStaging
from game.ui import tips, widgets
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import TONES
from game.ui.text import extra_room, label

_SHARDS_A_ROW = 7
_TIP = tips.tip(
    "The shard pool",
    f"Every hit breaks off a shard: 1-4 damage is worth {ICON.mana} 1, 5-8 is worth {ICON.mana} "
    f"3, and 9 or more {ICON.mana} 5. All vie for them when the round ends.",
    "A shard that nobody wins turns old and cracked. It gets one more vie, then vanishes.",
)


def show_bowl(stage: Stage, view: View, staging: ShardsStaging, seen: Preview | None) -> None:
    show, (mouth, scale) = stage.show, layout.bowl(len(view.players))
    pool = [] if staging.contest and staging.contest.purpose == "shards" else view.pool
    light = pieces.bowl_light(scale, len(pool))
    stage.show_flicker("light", light, mouth - (0, 14), 1, blend=pygame.BLEND_RGB_ADD)
    hot = Hotspot(tip=_TIP, rise=0, size=(190 * scale, 170 * scale))
    show("bowl", pieces.bowl(scale, front=False), mouth, 2, hot=hot)
    rows = max(1, -(-len(pool) // _SHARDS_A_ROW))
    for row in range(rows):  # the largest stand at the back
        shards = pool[len(pool) * row // rows : len(pool) * (row + 1) // rows]
        places = sorted(spread(len(shards), 0, min(34, 160 / max(1, len(shards)))), key=abs)
        for index, (shard, x) in enumerate(zip(shards, places, strict=True)):
            y = -4 - shard.mana * 4 - (rows - 1 - row) * min(18, 36 / rows) + x * x / 900
            at, gem = mouth + Vector2(x, y) * scale, pieces.gem(shard, scale)
            show(("shard", row, index), gem, at, 3, angle=round(x / 12) * 3)
    show("bowl front", pieces.bowl(scale, front=True), mouth, 4, lift=4)
    if seen and seen.shard:
        at = mouth - (0, 100 if scale == 1 else 46)
        show("coming", pieces.gem(seen.shard, scale), at, 5, alpha=0.75, glow=TONES["ice"].base)
    old = sum(shard.old for shard in pool)
    ages = ", ".join(f"{n} {age}" for n, age in ((len(pool) - old, "new"), (old, "old")) if n)
    words = f"{ages}  {ICON.mana} {sum(shard.mana for shard in pool)}" if pool else "No shards"
    count = widgets.plaque(label(words, 17), 184 + round(extra_room(20)), 36 + round(extra_room(4)))
    show("pool", count, mouth + Vector2(0, 124 if scale == 1 else 82), 5)
