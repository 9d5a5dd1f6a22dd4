"""The dice in their tray."""

from pygame import Vector2

from game.ecs.stage import Stage
from game.scenes.fortress.layout import FELT
from game.scenes.fortress.staging import FortressStaging
from game.ui.solids import D3, D6, ED6
from game.ui.text import Style, paragraph, within

SOLIDS = {"ed6": ED6, "d6": D6, "d3": D3}
_NOTE_WIDTH = 164


def show_dice(stage: Stage, staging: FortressStaging) -> None:
    """The hero's and the foe's face each other. A lone roll has a note beside it."""
    dice, extras = staging.dice, [0, 0]
    paired = len({roll.by_foe for roll in dice}) > 1
    for index, roll in enumerate(dice):
        way, small = (1 if roll.by_foe else -1), paired and roll.die != "ed6"
        at = Vector2(FELT.centerx + way * 40 if paired else FELT.left + 36, FELT.centery)
        if small:
            at += (way * 52, 36 * extras[roll.by_foe] - 18)
            extras[roll.by_foe] += 1
        solid, size = SOLIDS[roll.die], 28 if small else 54 if roll.die == "ed6" else 44
        tone = "teal" if roll.by_foe else "bone"
        stage.show_die(("die", roll.die, index), solid, roll.face, at, 2, size=size, tone=tone)
    if not dice:
        for way, tone in ((-1, "bone"), (1, "teal")):
            at = Vector2(FELT.centerx + way * 40, FELT.centery)
            stage.show_die(("idle die", way), ED6, 7, at, 2, size=54, tone=tone, yaw=way * 14)
    elif not paired and staging.dice_note:
        said = paragraph(staging.dice_note, _NOTE_WIDTH, Style(16, "#ffd9c0"))
        said = within(stage.viewport.scale, said, _NOTE_WIDTH, FELT.h)
        stage.show("dice note", said, (FELT.right - _NOTE_WIDTH / 2, FELT.centery), 1)
