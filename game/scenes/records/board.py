"""The slate behind the bar: each player's wins by game and by rival."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect, Surface

from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus.controls import Paging, spinner, tabs_that_fit
from game.scenes.people import introduced
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.storage.players import read_roster
from game.storage.records import Records, Standing
from game.ui import widgets
from game.ui.app import App
from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.layout import WIDTH, spread
from game.ui.materials import inn_table
from game.ui.palette import CREAM, GILT, INK, MUTED
from game.ui.picture import painted
from game.ui.text import Style, fitted, heading, label, paragraph
from game.ui.vector import NONE, inset, path

_SLATE = FRect(50, 212, WIDTH - 100, 402)
_TILE = (560, 118)
_A_PAGE = 6
_TAB_PLACES = [(x, 132) for x in spread(5, WIDTH / 2, 238)]


@painted
def _share(k: float, won: int, played: int, w: float) -> Surface:
    """A bar that is gold as far as the wins go."""
    gold = path(inset(max(16, w * won / played), 16, 2, 6), "gold", NONE) if won else ""
    return Canvas(k, w, 16, path(inset(w, 16, 1, 7), INK, MUTED, 1.2), gold).surface


class RecordBoard(Screen):
    """The screen of wins by game and by rival."""

    def __init__(self, app: App, records: Records) -> None:
        super().__init__(app)
        self._records, self._roster = records, read_roster(app.saver, app.home)
        self._people = {player.id: introduced(player)[0] for player in self._roster.players}
        self._look_up(self._roster.players[0].id)

    def _look_up(self, player: str) -> None:
        own = (self._as_called(each) for each in self._records.standings if each.player == player)
        ranked = sorted(own, key=lambda standing: (not standing.rival_id, -standing.played))
        self._rivals = {game: [each for each in ranked if each.game == game] for game in GAMES}
        self._game = max(GAMES, key=lambda game: len(self._rivals[game]))
        self._player, self._paging = player, Paging()

    def _as_called(self, standing: Standing) -> Standing:
        rival = self._roster.find(standing.rival_id)
        return (
            replace(standing, rival=rival.name or standing.rival, portrait=rival.face)
            if rival
            else standing
        )

    def compose(self) -> None:
        show = self.stage.show
        self.backdrop(inn_table)
        person = self._people[self._player]
        title = "Your record" if person.is_you else f"{person.name}'s record"
        show("title", heading(title, 42, GILT, 3), (WIDTH / 2, 60), lift=3)
        for game, (x, y) in tabs_that_fit(self, list(GAMES), self._game, self._choose, _TAB_PLACES):
            self._show_tab(game, x, y)
        show("slate", widgets.plate(*_SLATE.size, "#241722", radius=14), _SLATE.center, lift=6)
        rivals = self._rivals[self._game]
        for index, standing in enumerate(self._paging.of(rivals, _A_PAGE)):
            row, column = divmod(index, 2)
            corner = (_SLATE.left + 24 + column * 572, _SLATE.top + 18 + row * 124)
            self._show_rival(index, standing, FRect(corner, _TILE))
        if not rivals:
            table = drawing(f"scenery/table_{self._game}", 208, 246)
            show("table", widgets.plaque(table, 222, 260), (430, _SLATE.centery), 1, lift=5)
            words = "Nothing is chalked up yet. Each game that you finish is counted here."
            note = paragraph(words, 420, Style(21, MUTED), "left")
            show("none", note, (580, _SLATE.centery), 1, anchor="midleft")
        self._paging.show(self, (WIDTH / 2, 660))
        if len(self._people) > 1:
            names = {key: each.name for key, each in self._people.items()}
            spinner(self, "player", names, self._player, self._look_up, (1070, 660), 320)
        self.button("back", "Back", (140, 660), self.back, size=(170, 50))
        if journal := GAME_SCREENS[self._game].journal:
            read = partial(journal.open, self.app, None, True)
            self.button("journal", journal.name, (336, 660), read, size=(190, 50))

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def cancel(self) -> None:
        routes.to_title(self.app)

    def _show_tab(self, game: str, x: float, y: float) -> None:
        chosen, rivals = game == self._game, self._rivals[game]
        title, choose = GAMES[game].title, partial(self._choose, game)
        self.button(("tab", game), title, (x, y), choose, size=(230, 50), main=chosen)
        won, played = sum(each.won for each in rivals), sum(each.played for each in rivals)
        total = f"Won {won} of {played}" if played else "Not played"
        words = label(total, 19, GILT if chosen else CREAM, 2)
        self.stage.show(("total", game), words, (x, y + 50))

    def _show_rival(self, index: int, standing: Standing, tile: FRect) -> None:
        show, left = self.stage.show, tile.left + 122
        show(("tile", index), widgets.plate(*_TILE), tile.center, 1)
        face = arch(standing.portrait, "teal", 92, 96)
        show(("face", index), face, (tile.left + 60, tile.centery), 2)
        name = fitted(standing.rival, 410, 22, GILT)
        show(("name", index), name, (left, tile.top + 30), 2, anchor="midleft")
        counts = f"Won {standing.won}, lost {standing.lost}"
        counts += f", drawn {standing.drawn}" * bool(standing.drawn)
        show(("counts", index), label(counts, 19), (left, tile.top + 64), 2, anchor="midleft")
        bar = _share(standing.won, max(1, standing.played), 410)
        show(("share", index), bar, (left, tile.top + 94), 2, anchor="midleft")

    def _choose(self, game: str) -> None:
        self._game, self._paging.page = game, 0
