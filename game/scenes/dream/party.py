"""The dreamer's hero and five places, along the foot of the screen."""

from functools import partial

from game.ecs.components import Drag, Hotspot, Key
from game.rules.crystal.cards import MAX_PARTY
from game.rules.dream.state import Run
from game.scenes.crystal.cards import card_tip, size_of, whole_face
from game.scenes.crystal.layout import MEMBER_SIZE
from game.scenes.dream import pieces
from game.scenes.dream.input import HERO, DreamInput
from game.scenes.dream.layout import HUD_Z, PARTY_ZOOM, party_place
from game.scenes.screen import Screen
from game.ui.palette import GILT, LEGAL_GLOW
from game.ui.retouch import resized


def drag_of(inputs: DreamInput, run: Run, key: Key) -> Drag:
    return Drag(lambda: [key], partial(inputs.drop, run, key))


def show_party(screen: Screen, inputs: DreamInput, run: Run) -> None:
    for place, card in enumerate((run.deck.hero, *run.deck.party), HERO):
        key, chosen = ("place", place), place == inputs.shown(run)
        lit = (inputs.ware is not None and place != HERO) or place in inputs.forgeable(run)
        w, h = size_of(card)
        hot = Hotspot(
            None if screen.busy else partial(inputs.press_place, run, place),
            tip=card_tip(card),
            drag=None if place == HERO or screen.busy else drag_of(inputs, run, key),
            size=(w * PARTY_ZOOM, h * PARTY_ZOOM),
        )
        face, at = resized(whole_face(card), PARTY_ZOOM), party_place(place) - (0, 8 * chosen)
        glow = GILT if chosen else LEGAL_GLOW if lit else None
        screen.stage.show(key, face, at, HUD_Z + 1 + chosen, lift=5, glow=glow, hot=hot)
    size = (MEMBER_SIZE[0] * PARTY_ZOOM, MEMBER_SIZE[1] * PARTY_ZOOM)
    for place in range(len(run.deck.party), MAX_PARTY):
        hot = Hotspot(rise=0, focusable=False)
        at = party_place(place)
        screen.stage.show(("place", place), pieces.empty_place(*size), at, HUD_Z + 1, hot=hot)
