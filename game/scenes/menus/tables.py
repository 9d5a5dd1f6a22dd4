"""Choosing a table."""

from functools import partial

from pygame import Surface

from game.ecs.components import Hotspot
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus.controls import Paging
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.storage.sittings import sitting_file
from game.ui.app import App
from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.layout import WIDTH, spread
from game.ui.materials import inn_table
from game.ui.palette import GILT, INK, PAPER
from game.ui.picture import lettered
from game.ui.text import Style, fitted, heading, paragraph, within
from game.ui.vector import NONE, inset, path, rounded

POSTERS_A_PAGE = 5
_W, _H = 226, 410


@lettered
def poster(k: float, game: str, title: str, blurb: str) -> Surface:
    canvas = Canvas(
        k, _W, _H, path(inset(_W, _H, 2, 12), "brass"), path(inset(_W, _H, 9, 6), PAPER, INK, 2)
    )
    canvas.put(drawing(f"scenery/table_{game}", _W - 18, 246), (_W / 2, 9), "midtop")
    canvas.draw(
        path(rounded(9, 9, _W - 18, 250, 4), NONE, INK, 3),
        path(rounded(2, 248, _W - 4, 42, 4), "dark"),
    )
    canvas.put(fitted(title, _W - 18, 21).capped(1), (_W / 2, 268))
    words = paragraph(blurb, _W - 34, Style(17, INK))
    canvas.put(within(k, words, _W - 34, 108), (_W / 2, 345))
    return canvas.surface


class Tables(Screen):
    """The screen on which a game is chosen for free play."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging = Paging()

    def compose(self) -> None:
        app = self.app
        self.backdrop(inn_table)
        self.stage.show("title", heading("Choose a table", 42, GILT, 3), (WIDTH / 2, 76), lift=3)
        games = self._paging.of(list(GAMES), POSTERS_A_PAGE)
        for index, x in enumerate(spread(len(games), WIDTH / 2, 238)):
            game = games[index]
            self.stage.show(
                game,
                poster(game, GAMES[game].title, GAME_SCREENS[game].blurb),
                (x, 338),
                lift=7,
                glow=GILT if self.cursor.over == game else None,
                hot=Hotspot(partial(self._choose, game), rise=8, first=not index),
                source=(x, 378),
                fade=0.2,
                delay=0.06 * index,
            )
            if app.saver.exists(sitting_file(app.home, game)):
                resume = partial(routes.resume, app, game)
                self.button(("continue", game), "Continue", (x, 582), resume, size=(190, 46))
        self._paging.show(self, (WIDTH / 2, 654))
        self.button("back", "Back", (140, 654), self.back, size=(170, 50))
        evening = partial(routes.to_evening_terms, app)
        self.button("evening", "An evening for two", (1070, 654), evening, size=(310, 56))

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _choose(self, game: str) -> None:
        self.sound("card_swish")
        routes.to_setup(self.app, game)

    def cancel(self) -> None:
        routes.to_title(self.app)
