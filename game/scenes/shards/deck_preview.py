"""A ready-made deck, laid out on the set-up screen."""

from collections import Counter

from pygame import FRect

from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.scenes.shards.cards import card_tip, duelist_face, duelist_tip, tile
from game.ui import widgets
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import PAPER
from game.ui.text import Style, fitted, label, line


def preview(stage: Stage, deck_id: str, area: FRect) -> None:
    shelf = active_shelf("shards")
    deck = shelf.decks[deck_id]
    duelist, x = deck.duelist, area.left + 96
    hot = Hotspot(tip=duelist_tip(duelist), rise=0)
    stage.show((deck_id, "face"), duelist_face(duelist, 170, 160), (x, area.top + 86), hot=hot)
    name = widgets.plaque(fitted(duelist.name, 168, 19), 190, 38)
    stage.show((deck_id, "name"), name, (x, area.top + 174), 1, lift=3)
    vigour = line(
        f"{ICON.heart} {duelist.health}   {ICON.mana} {duelist.mana}", Style(22, face="bold")
    )
    stage.show((deck_id, "vigour"), vigour, (x, area.top + 214))
    copies = Counter(deck.cards)
    across = max(1, -(-len(copies) // 2))
    step = min(136, (area.w - 210) / across)
    size = (step - 12, 108)
    for index, (key, count) in enumerate(copies.items()):
        row, column = divmod(index, across)
        at = (spread(across, area.centerx + 104, step)[column], area.top + 62 + row * 122)
        card = shelf.cards[key]
        hot = Hotspot(tip=card_tip(card), size=size, rise=5)
        picture = tile(card, size, None, priced=True)
        stage.show((deck_id, key), picture, at, lift=4, hot=hot, fade=0.12, delay=0.02 * index)
        if count > 1:
            tally = widgets.badge(f"×{count}", "plum", 16)
            stage.attach((deck_id, key, "copies"), tally, (deck_id, key), (size[0] / 2 - 14, -8))
    stage.show("plan", label(shelf.plans[deck_id], 19, PAPER), (area.centerx, area.bottom - 16))
