"""The decks of their own that people bring to free play."""

from collections import Counter
from contextlib import suppress

from pygame import FRect

from game.campaign.saves import Saves
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.errors import GameError
from game.scenes.binder import pictures
from game.ui import widgets
from game.ui.app import App
from game.ui.layout import spread

_FACES_UP_TO = 9
_LINE_WIDTH = 228


def campaign_decks(app: App, game: str) -> list[DeckList]:
    """CP-15: each campaign's decks that can be played."""
    if not isinstance(active_shelf(game), CardShelf):
        return []
    saves, found = Saves(app.home, app.saver), list[DeckList]()
    with suppress(GameError):  # a fault in the campaign's data is reported there, and not here
        for listing in saves.listings():
            found += () if listing.trouble else saves.decks(listing.slot, game)
    return found


def preview(stage: Stage, game: str, deck: DeckList, area: FRect) -> None:
    """A few cards lie face up, and more are listed."""
    cards, copies = active_shelf(game).collectibles, Counter(deck.cards)
    columns = len(copies) if len(copies) <= _FACES_UP_TO else 5
    rows = -(-len(copies) // columns)
    for index, (key, count) in enumerate(copies.items()):
        name, card, (row, column) = f"{game}/{key}", cards[key], divmod(index, columns)
        tally = f"\u00d7{count}" * (count > 1)
        w, h = _LINE_WIDTH, min(56, (area.h - 36) // rows - 2)
        picture = (
            pictures.strip(name, card.name, card.rarity, tally, w, h, owned=True)
            if rows > 1
            else pictures.in_hand(name)
        )
        x = spread(columns, area.centerx, w + 6 if rows > 1 else min(160, 1206 / columns))[column]
        y = spread(rows, area.top + 126, h + 2)[row]
        hot = Hotspot(tip=pictures.enlarged(name))
        stage.show(("own", key), picture, (x, y), lift=4, hot=hot, glide=0)
        if tally and rows == 1:
            stage.attach(("copies", key), widgets.badge(tally, "plum"), ("own", key), (48, -18))
