"""Everyone who could take a seat, on one panel."""

from collections.abc import Callable
from functools import partial
from itertools import product

from game.content.players import Player
from game.content.shelf import HUMAN
from game.ecs.components import Hotspot
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.scenes.people import REGULARS, Sitter, introduced
from game.scenes.players.editor import PlayerEditor
from game.scenes.players.roster import OpenRoster
from game.ui import widgets
from game.ui.app import App
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import MUTED
from game.ui.text import fitted

_COLUMNS, _ROWS = 6, 2


class GuestBook(Overlay):
    """Offers the players, a guest and the bots for one seat, and a way to change a player."""

    def __init__(self, app: App, roster: OpenRoster, seat: Callable[[Sitter], None]) -> None:
        super().__init__(app)
        self._roster, self._seat, self._paging = roster, seat, Paging()

    def compose(self) -> None:
        area = self.panel("Who sits here?", 1180, 660)
        everyone: list[Sitter] = [*self._roster.now.players, HUMAN, *REGULARS]
        shown = self._paging.of(everyone, _COLUMNS * _ROWS)
        columns = spread(-(-len(shown) // _ROWS), area.centerx, 182)
        places = product(spread(_ROWS, area.top + 282, 232), columns)
        for sitter, (y, x) in zip(shown, places, strict=False):
            self._show_sitter(sitter, x, y)
        y = area.bottom - 58
        self.button("back", "Back", (area.left + 140, y), self.dismiss, size=(180, 50))
        self._paging.show(self, (area.centerx, y))
        new = partial(self._edit, None, self._take)
        self.button("new", "New player", (area.right - 170, y), new, size=(240, 56), main=True)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _show_sitter(self, sitter: Sitter, x: float, y: float) -> None:
        show, (person, about) = self.stage.show, introduced(sitter)
        key = sitter.id if isinstance(sitter, Player) else sitter
        hot = Hotspot(partial(self._take, sitter))
        show(("face", key), arch(person.who, person.tone, 132, 134), (x, y), lift=4, hot=hot)
        name = widgets.plaque(fitted(person.name, 150, 19), 170, 38)
        show(("name", key), name, (x, y + 80), 1, lift=2)
        if isinstance(sitter, Player):
            edit = partial(self._edit, sitter, None)
            self.button(("edit", key), "Change", (x, y + 122), edit, size=(120, 38))
        else:
            show(("about", key), fitted(about, 170, 17, MUTED, "text"), (x, y + 118))

    def _edit(self, player: Player | None, saved: Callable[[Player], None] | None) -> None:
        self.app.open(PlayerEditor(self.app, self._roster, player, saved))

    def _take(self, sitter: Sitter) -> None:
        self.dismiss()
        self._seat(sitter)
