"""Rests the pointer on a hotspot, and finds what its tip hides."""

import esper
from pygame import FRect

from game.ecs.components import Look
from game.ui.layout import HEIGHT, WIDTH
from tests.scenes.driver import is_a


def tip_faults(driver, key):
    screen, stage = driver.top, driver.top.stage
    if not stage.is_shown(key):
        return []
    driver.move(key)
    screen.update(1)
    screen.recompose()
    over = screen.cursor.hotspot(screen.cursor.over)
    if not (over and over.tip):  # something with no tip lies over it
        return []
    tips = [shown for shown, _, _ in stage.shown() if is_a("tip", shown)]
    if len(tips) != 1:
        return [f"{key} has {len(tips)} tips"]
    area = stage.rect(tips[0])
    needed = {screen.cursor.over, *(["prompt"] if stage.is_shown("prompt") else [])}
    needed |= {k for k, hot in screen.cursor.hotspots() if (hot.press or hot.drag) and k != "maze"}
    faults = [f"the tip of {key} hides {k}" for k in needed if area.colliderect(_visible(stage, k))]
    return faults + [f"the tip of {key} leaves the stage"] * (
        not FRect(0, 0, WIDTH, HEIGHT).contains(area)
    )


def _visible(stage, key):
    clip = esper.component_for_entity(stage.entity(key), Look).clip
    return stage.rect(key).clip(clip) if clip else stage.rect(key)
