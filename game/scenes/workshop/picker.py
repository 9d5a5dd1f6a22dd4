"""Chooses a card's picture: any of the game's portraits, or a file of the player's."""

import os
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_desktop_path, user_downloads_path, user_pictures_path

from game.content.mods.active import mod_picture
from game.content.mods.pictures import SUFFIXES
from game.content.mods.walk import legible
from game.ecs.components import Hotspot
from game.games import SPECS
from game.paths import ASSETS
from game.scenes.binder.gradual_painter import GradualPainter
from game.scenes.menus.controls import Paging, tabs_that_fit
from game.scenes.overlay import Overlay
from game.scenes.workshop import pictures
from game.scenes.workshop.card_editor import CardEditor
from game.scenes.workshop.portraits import card_id_for
from game.ui import tips, widgets
from game.ui.cards import sunburst
from game.ui.input import Dropped, Input
from game.ui.layout import CENTRE, Point, spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.text import Style, fitted, paragraph

_OWN, _INN = "own", "inn"
_ALBUMS = {
    **{game: spec.short_title for game, spec in SPECS.items()},
    _INN: "The inn",
    _OWN: "My files",
}
"""The words on each tab, by its folder in assets/portraits."""
_PLACES = tuple(product(spread(3, 374, 136), spread(10, CENTRE[0], 117)))
_TILE = (106, 98)
_TONES = ("gold", "blue", "violet", "red", "teal")
_LONGEST_NAME, _LONGEST_PATH = 14, 90


class _Tile(NamedTuple):
    path: Path
    name: str
    is_folder: bool = False


class PicturePicker(Overlay):
    """The panel in which a card's picture is chosen."""

    def __init__(self, editor: CardEditor) -> None:
        super().__init__(editor.app)
        self._editor, self._painter = editor, GradualPainter(self)
        self._folder = editor.picture_folder or next(iter(_places().values()), ASSETS)
        self._paging, self._if_empty = Paging(), ""
        self._open_album(next(iter(_ALBUMS)))

    def idle(self) -> None:
        self._painter.paint_one()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def handle(self, given: Input) -> None:
        if isinstance(given, Dropped):
            self._take(_Tile(given.file, given.file.name, os.path.isdir(given.file)))  # noqa: PTH112
            self.refresh()
        else:
            super().handle(given)

    def compose(self) -> None:
        self._painter.begin()
        area = self.panel("Choose a picture", 1250, 704)
        tabs, places = tuple(_ALBUMS), [(x, area.top + 104) for x in spread(7, area.centerx, 167)]
        for tab, at in tabs_that_fit(self, tabs, self._album, self._open_album, places, 164):
            self._show_tab(tab, at)
        shown = self._paging.of(self._tiles, len(_PLACES))
        for index, (tile, (y, x)) in enumerate(zip(shown, _PLACES, strict=False)):
            self._show_tile(index, tile, x, y)
        if not shown:
            self.stage.show("none", paragraph(self._if_empty, 900, Style(22, MUTED)), CENTRE)
        y, where = area.bottom - 56, "Or drop an SVG, PNG or JPEG on the window."
        if self._album == _OWN:
            where = legible(_tail(str(self._folder), _LONGEST_PATH))
            self._show_places(y)
        self.stage.show("where", fitted(where, 1100, 17, MUTED, "text"), (area.centerx, 602))
        self.button("cancel", "Cancel", (138, y), self.dismiss, size=(180, 52))
        self._paging.show(self, (1130, y))

    def _show_tab(self, album: str, at: Point) -> None:
        press, key, words = partial(self._open_album, album), ("album", album), _ALBUMS[album]
        if album == self._album:
            plaque = widgets.plaque(fitted(words, 142, 19, GILT), 160, 44, "gold")
            self.stage.show(key, plaque, at, 50, hot=Hotspot(press, rise=0))
        else:
            self.button(key, words, at, press, size=(160, 44))

    def _show_tile(self, index: int, tile: _Tile, x: float, y: float) -> None:
        show, (w, h) = self.stage.show, _TILE
        picture = pictures.folder(w, h)
        if not tile.is_folder:
            art = sunburst(self._who(tile.path), _TONES[index % len(_TONES)], w - 12, h - 12)
            framed = widgets.plaque(art, w, h).capped(1)
            picture = self._painter.once_painted(framed, widgets.plate(w, h))
        name = legible(tile.name)
        tip = tips.tip(name) if len(tile.name) > _LONGEST_NAME else None
        hot, glow = Hotspot(partial(self._take, tile), tip=tip, rise=5), None
        if tile.path == self._editor.draft.picture:
            name, glow = f"{ICON.tick} Chosen", GILT
        elif tip:
            name = legible(tile.name[: _LONGEST_NAME - 1]) + "\u2026"
        show(("tile", index), picture, (x, y - 12), 5, lift=4, glow=glow, hot=hot)
        show(("name", index), fitted(name, w + 4, 16, CREAM, "text"), (x, y + 53), 1)

    def _show_places(self, y: float) -> None:
        parent = self._folder.parent
        up = partial(self._open_folder, parent) if parent != self._folder else None
        self.button("up", f"{ICON.up} Up", (330, y), up, size=(130, 48), why="This is the top")
        for index, (name, folder) in enumerate(_places().items()):
            self.button(
                ("place", index),
                name,
                (472 + 146 * index, y),
                partial(self._open_folder, folder),
                size=(140, 48),
            )

    def _who(self, file: Path) -> str:
        who = f"{file.parent.name}/{file.stem}"
        is_as_shipped = self._album != _OWN and not mod_picture(f"portraits/{who}")
        return who if is_as_shipped else f"crystal/{card_id_for(file)}"

    def _open_album(self, album: str) -> None:
        if album == _OWN:
            self._open_folder(self._folder)
            return
        files = _portraits(album)
        self._tiles = [_Tile(path, path.stem.replace("_", " ").title()) for path in files]
        self._album, self._paging.page = album, 0

    def _open_folder(self, folder: Path) -> None:
        self._album, self._paging.page, self._folder = _OWN, 0, folder
        self._if_empty = "There is no SVG, PNG or JPEG here."
        try:
            self._tiles = _listing(folder)
        except OSError as error:
            self._tiles, self._if_empty = [], f"This folder cannot be read: {error.strerror}."

    def _take(self, tile: _Tile) -> None:
        self.sound("click")
        if tile.is_folder:
            self._open_folder(tile.path)
            self.pause_input()  # people double-click folders
        elif self._editor.use_picture(tile.path):
            self.dismiss()


def _portraits(album: str) -> list[Path]:
    folders = (album, "rivals", "dream") if album == _INN else (album,)
    return [path for each in folders for path in sorted(ASSETS.glob(f"portraits/{each}/*.svg"))]


def _places() -> dict[str, Path]:
    known = {
        "Pictures": user_pictures_path(),
        "Downloads": user_downloads_path(),
        "Desktop": user_desktop_path(),
        "Home": Path.home(),
    }
    return {name: path for name, path in known.items() if os.path.isdir(path)}  # noqa: PTH112


def _listing(folder: Path) -> list[_Tile]:
    """Folders, then pictures, with nothing hidden."""
    tiles = []
    for path in folder.iterdir():
        is_folder = os.path.isdir(path)  # noqa: PTH112 - Path's raises where it may not look
        is_picture = path.suffix.lower() in SUFFIXES and os.path.isfile(path)  # noqa: PTH113
        if (is_folder or is_picture) and not path.name.startswith("."):
            tiles.append(_Tile(path, path.name, is_folder))
    return sorted(tiles, key=lambda tile: (not tile.is_folder, tile.name.casefold()))


def _tail(text: str, most: int) -> str:
    return text if len(text) <= most else f"\u2026{text[-most:]}"
