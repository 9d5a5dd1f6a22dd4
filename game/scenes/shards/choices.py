"""The buttons of the present question: the sidebar's pair, and the signs of a vie."""

from functools import partial

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.phrases import listed, percent
from game.rules.shards.moves import CURSES, Attack, Capture, Counter, Rouse, UseAbility
from game.rules.shards.odds import vie_odds
from game.rules.shards.vying import DEFEATS
from game.scenes.shards import pieces
from game.scenes.shards.input import CAPTURE_BUTTON, ShardsInput
from game.scenes.shards.layout import SIDEBAR_W, SIDEBAR_X
from game.scenes.shards.vying import BOARD_Z
from game.scenes.table.input import UNDO_KEYS
from game.ui import tips, widgets
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import MUTED
from game.ui.text import Style, paragraph

_LOWER, _LOWER_SIZE = (SIDEBAR_X, 678), (SIDEBAR_W, 72)
_VERBS: dict[type, str] = {
    Counter: "Counter",
    Capture: "Throw",
    Attack: "Attack",
    UseAbility: "Use",
    Rouse: "Rouse",
}
_CAPTURE_NOTES = (
    f"Pay {ICON.mana} 1 and throw away any card, even a cursed one, to strike with your Duelist's "
    f"{ICON.attack} attack in that card's element.",
    "A creature killed this way leaves the game.",
)


def show_buttons(inputs: ShardsInput) -> None:
    if inputs.phase != "curse":
        _show_upper_button(inputs)
        _show_lower_button(inputs)
        return
    for index, (curse, y) in enumerate(zip(CURSES, (620, 684), strict=True)):
        words = f"{ICON.curse} Zones {curse.zones[0] + 1} and {curse.zones[1] + 1}"
        make, keys = partial(inputs.make, curse), (pygame.K_1 + index,)
        inputs.screen.button(curse, words, (SIDEBAR_X, y), make, size=(SIDEBAR_W, 58), keys=keys)


def _show_upper_button(inputs: ShardsInput) -> None:
    button = partial(inputs.screen.button, at=(SIDEBAR_X, 614), size=(SIDEBAR_W, 48))
    if inputs.phase == "throw":
        undo = inputs.signs.take_back if inputs.match.undoable() else None
        why = "You have picked no sign yet."
        button("take_back", "Take back", press=undo, keys=UNDO_KEYS, why=why)
        return
    button(
        CAPTURE_BUTTON,
        f"{ICON.capture} Capture: on" if inputs.capturing else f"{ICON.capture} Capture",
        press=inputs.toggle_capture if inputs.can_capture else None,
        keys=(pygame.K_c,),
        why="A capture needs your own turn, a card and 1 mana.",
        tip=tips.tip(inputs.screen.spell("Capture cast ([C])"), *_CAPTURE_NOTES),
    )


def _show_lower_button(inputs: ShardsInput) -> None:
    """Enter confirms a move, but never passes: it is also the key that skips."""
    screen, phase, moves = inputs.screen, inputs.phase, set(inputs.options().values())
    words = "Take the hit" if phase == "counter" else "Run away?" if inputs.warned else "Pass"
    if inputs.held and len(moves) == 1:
        move = moves.pop()
        words, make = _VERBS.get(type(move), "Cast"), partial(inputs.make, move)
        screen.button("confirm", words, _LOWER, make, size=_LOWER_SIZE, main=True)
    elif phase in ("act", "counter"):
        tone = "red" if inputs.warned or phase == "counter" else "teal"
        tip = tips.caption(words + screen.spell(" ([P])"))
        hot = Hotspot(inputs.give_way, (pygame.K_p,), tip)
        picture = widgets.button(words, *_LOWER_SIZE, tone, 29)
        screen.stage.show("pass", picture, _LOWER, 50, lift=4, hot=hot)
    elif phase == "throw":
        tip = tips.tip(
            screen.spell("Trust to luck ([P])"), "Picks the rest of your signs at random."
        )
        luck, keys = inputs.signs.leave_to_luck, (pygame.K_p,)
        screen.button(
            "luck", f"{ICON.die} Trust to luck", _LOWER, luck, size=_LOWER_SIZE, keys=keys, tip=tip
        )
    else:
        why = "This choice cannot be passed." if phase else "Wait for your turn."
        screen.button("pass", words, _LOWER, None, size=_LOWER_SIZE, keys=(pygame.K_p,), why=why)


def show_signs(inputs: ShardsInput, top: Vector2, *, blind: bool) -> None:
    """Only a `blind` throw has its chances shown. A tip would hide the tells above it."""
    if not (inputs.match.legal and (vie := inputs.match.view.vie)):
        return
    stage, y, z = inputs.screen.stage, top.y + 48, BOARD_Z + 3
    for sign, x in zip(inputs.signs.order, spread(len(vie.signs), top.x, 140), strict=True):
        key, number = ("choice", sign), vie.signs.index(sign)
        beaten = [other for other in DEFEATS[sign] if other in vie.signs]
        win, lose = map(percent, vie_odds(sign, vie.signs, len(vie.seats)))
        beats = f"{sign.title()} beats {listed([s.title() for s in beaten])}"
        tip = tips.tip(beats, f"Against random signs it wins {win}, and loses {lose}.")
        keys = (pygame.K_1 + number,)
        hot = Hotspot(partial(inputs.throw, sign), keys, tip if blind else None, rise=5)
        stage.show(key, pieces.token(sign, 72), (x, y), z, lift=4, hot=hot, glide=0)
        if name := inputs.screen.spell(f"[{number + 1}]"):
            stage.attach(("choice key", sign), widgets.badge(name, "plum", 17), key, (-30, -24))
        signs = "".join(f"{ICON[other]}" for other in beaten)
        words = paragraph(f"beats {signs}" + f" {win}" * blind, 136, Style(17, MUTED))
        stage.show(("beats", sign), words, (x, y + 40), z, anchor="midtop", glide=0)
