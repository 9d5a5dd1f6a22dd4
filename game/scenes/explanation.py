"""A tip in full, with the meaning of each of its keywords, for whoever asks."""

import pygame
from pygame import Surface

from game.ecs.components import Hotspot
from game.scenes import routes
from game.scenes.overlay import Overlay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.commands import MENUS
from game.ui.layout import CENTRE, WIDTH
from game.ui.palette import CREAM, GILT
from game.ui.picture import Picture, painted
from game.ui.retouch import resized
from game.ui.text import Style, label, paragraph
from game.ui.tips import Term, Tip

_ROOM = (WIDTH - 16, 636)
_COLUMN_HEIGHT = 430
"""At the largest text size, a column of this height still fits the room."""
_PAD = 13


class Explanation(Overlay):
    """Shows all that a tip holds. Pressing any part of it but the rulebook's button closes it."""

    def __init__(self, app: App, tip: Tip) -> None:
        super().__init__(app)
        self.tip = tip
        self.sound("page")

    def compose(self) -> None:
        veil, behind = (
            widgets.veil(*self.stage.viewport.size),
            Hotspot(self.dismiss, rise=0, focusable=False),
        )
        self.stage.show("veil", veil, CENTRE, -9, alpha=0.66, hot=behind)
        terms = [_columns(tuple(map(_entry, self.tip.terms)))] if self.tip.terms else []
        whole = widgets.row((self.tip.whole(), *terms), 0).capped(1)
        w, h = whole.size(self.stage.viewport.scale)
        whole = resized(whole, min(self.text_zoom, _ROOM[0] / w, _ROOM[1] / h))
        self.stage.show("explained", whole, (WIDTH / 2, 8 + _ROOM[1] / 2), lift=12)
        self.button(
            "close", "Close", (WIDTH / 2 - 110, 682), self.dismiss, size=(200, 52), main=True
        )
        at, keys = (WIDTH / 2 + 110, 682), (pygame.K_F1,)
        self.button("rulebook", "Rulebook", at, self._open_rulebook, size=(200, 52), keys=keys)

    def _open_rulebook(self) -> None:
        self.dismiss()
        game = None if self.app.scope == MENUS else self.app.scope
        routes.open_rulebook(self.app, game)


@painted
def _entry(k: float, term: Term) -> Surface:
    w = tips.WIDTH
    means = paragraph(term.means, w - 2 * _PAD - 4, Style(16, CREAM), "left")
    canvas = Canvas.over(k, widgets.plate(w, means.size(k).y + 42, "#221a30", "plum").paint(k))
    canvas.put(paragraph(term.name, w, Style(17, GILT, "bold")), (_PAD + 2, 10), "topleft")
    canvas.put(label(term.rule, 16, "#a894b0"), (w - _PAD - 2, 11), "topright")
    canvas.put(means, (_PAD + 2, 30), "topleft")
    return canvas.surface


@painted
def _columns(k: float, plates: tuple[Picture, ...]) -> Surface:
    places, column, y = [], 0, 0.0
    for plate in plates:
        if y and y + plate.size(k).y > _COLUMN_HEIGHT:
            column, y = column + 1, 0
        places.append((column * tips.WIDTH, y, y := y + plate.size(k).y))
    canvas = Canvas(k, (column + 1) * tips.WIDTH, max(foot for _, _, foot in places) + 1 / k)
    for plate, (x, top, _) in zip(plates, places, strict=True):
        canvas.put(plate, (x, top), "topleft")
    return canvas.surface
