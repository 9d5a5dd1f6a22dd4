"""The Mods screen: each mod's switch, and all that there is to say about the chosen one."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from pygame import FRect

from game.content.files import art_name
from game.content.mods.active import Mod
from game.content.mods.example import copy_example
from game.content.registry import SHELVES, active_shelf
from game.ecs.components import Hotspot
from game.errors import GameError
from game.paths import EXAMPLE_MOD
from game.scenes import routes
from game.scenes.inn import faces
from game.scenes.menus.controls import Paging, spinner
from game.scenes.mods import handing_over, report
from game.scenes.mods.report import Passage
from game.scenes.overlay import Overlay
from game.storage.mods import Installed
from game.ui import desktop, tips, widgets
from game.ui.app import App
from game.ui.art import forget_pictures
from game.ui.cards import arch
from game.ui.markup import ICON
from game.ui.palette import GILT, MUTED, WARNING
from game.ui.picture import Picture
from game.ui.text import Style, fitted, line_height, paragraph, wrap
from game.ui.tips import Tip

_LIST = FRect(48, 100, 440, 468)
_SHEET = FRect(504, 100, 728, 468)
_TEXT = FRect(_SHEET.x + 24, _SHEET.y + 72, _SHEET.w - 48, _SHEET.h - 140)
_GAP = 8
_SHORTEST_CARD, _TALLEST_CARD = 90, 200
_WELCOME = (
    "A mod is a folder of your own cards, decks, portraits, rivals, monsters and maps.",
    "The Card workshop makes a Crystal Clash card for you, with no files to edit.",
    "Press Add the example to get a mod that works, and Open folder to see its files. "
    "Change them in any text editor, then press Reload.",
    "To install somebody else's mod, drop its zip on this window.",
)

_Page = list[tuple[Passage, float]]
"""Each passage, and how far down it starts."""


def reload_mods(app: App) -> None:
    """Reads every mod afresh, pictures too. No table, set-up or campaign may be open."""
    app.mods.load(examine_all=True)
    forget_pictures()
    for scene in app.scenes:
        scene.refresh()


class ModsPanel(Overlay):
    """Lists the mods, turns them on and off, and reports on each."""

    def __init__(self, app: App, installed: Path | None = None) -> None:
        """It opens on a mod that has just been `installed`, or else on one with errors."""
        super().__init__(app)
        self._library = app.mods
        self._chosen: Path | None = None
        self._paging = Paging()
        self._said = ""
        self._laid_out: tuple[object, list[_Page]] = (None, [])
        reload_mods(app)
        broken = (each.path for each in app.mods.installed if each.left_out)
        self._choose(installed or next(broken, None))
        self._said = "Installed." if installed else ""

    @property
    def _index(self) -> int:
        paths = [each.path for each in self._library.installed]
        return paths.index(self._chosen) if self._chosen in paths else 0

    def compose(self) -> None:
        area, installed = self.panel("Mods", 1250, 704), self._library.installed
        self.stage.show("sheet", widgets.plate(*_SHEET.size, "#241824"), _SHEET.center, -1)
        if installed:
            self._show_list(installed)
            self._show_sheet(installed[self._index])
        else:
            self._show_welcome()
        trouble = self._library.trouble
        where = trouble or f"Mods live in {self._library.folder}"
        line = fitted(where, area.w - 80, 17, WARNING if trouble else MUTED, "text")
        hot = Hotspot(tip=tips.tip("The mods folder", where), rise=0, focusable=False)
        self.stage.show("where", line, (area.centerx, _SHEET.bottom + 26), hot=hot)
        if self._said:
            said = fitted(self._said, 400, 19, GILT, "text")
            self.stage.show("said", said, (_SHEET.right, area.top + 56), anchor="midright")
        y = area.bottom - 58
        self.button("back", "Back", (123, y), self.dismiss, size=(150, 54))
        workshop = partial(routes.open_workshop, self.app)
        self.button("card_workshop", "Card workshop", (346, y), workshop, size=(260, 54))
        self.button(
            "add_the_example",
            "Add the example",
            (634, y),
            self._add_example,
            size=(280, 54),
            main=not installed,
        )
        self.button("open_folder", "Open folder", (902, y), self._open_folder, size=(220, 54))
        reload, keys = partial(self._reload, "Read afresh."), (pygame.K_F5,)
        self.button(
            "reload", "Reload", (1131, y), reload, size=(202, 58), main=bool(installed), keys=keys
        )

    def scroll(self, steps: int) -> None:
        installed = self._library.installed
        if installed and _LIST.collidepoint(self.cursor.at):
            self._choose(installed[max(0, min(len(installed) - 1, self._index - steps))].path)
        else:
            self._paging.scroll(steps)

    def _show_welcome(self) -> None:
        show = self.stage.show
        show("marta", arch("inn/innkeeper", "gold", 340, 380), _LIST.center, lift=6)
        self._show_heading("No mods yet")
        self._show_text(tuple(Passage(words, Style(20)) for words in _WELCOME))

    def _show_list(self, installed: list[Installed]) -> None:
        step = line_height(Style(21)) + line_height(Style(17)) + 32
        rows = int(_LIST.h // step)
        page, pages = self._index // rows, -(-len(installed) // rows)
        for row, each in enumerate(installed[page * rows :][:rows]):
            place = FRect(_LIST.x, _LIST.y + row * step, _LIST.w, step - 6)
            self._show_row(page * rows + row, each, place)
        if pages > 1:
            names = {n: f"{n + 1} of {pages}" for n in range(pages)}
            at = (_LIST.centerx, _LIST.top - 32)
            spinner(self, "mods", names, page, lambda n: self._choose(installed[n * rows].path), at)

    def _show_row(self, index: int, each: Installed, place: FRect) -> None:
        show, chosen = self.stage.show, index == self._index
        board = widgets.plate(place.w - 112, place.h, "dark", "gold" if chosen else "brass")
        hot = Hotspot(partial(self._choose, each.path), rise=0)
        show(("mod", index), board, place.midleft, anchor="midleft", lift=3, hot=hot, glide=0)
        state, x, room = report.standing(each), place.left + 18, place.w - 148
        name = fitted(f"{ICON.right} " * chosen + each.mod.name, room, 21)
        show(("name", index), name, (x, place.centery + 1), 1, anchor="bottomleft", glide=0)
        words = fitted(state.words, room, state.style.size, state.style.colour, "text")
        show(("state", index), words, (x, place.centery + 1), 1, anchor="topleft", glide=0)
        flip = None if each.guest else partial(self._turn, each)
        at, switch = (place.right - 52, place.centery), f"{ICON.tick} On" if each.on else "Off"
        why = "It was named on the command line, so it is on for this run."
        self.button(("switch", index), switch, at, flip, size=(104, 52), why=why)

    def _show_sheet(self, each: Installed) -> None:
        self._show_heading(each.mod.name)
        bottom = self._show_text(tuple(report.passages(each)))
        height = min(_TALLEST_CARD, (_TEXT.bottom - bottom - 12) // 10 * 10)
        if each.on and not each.left_out and height >= _SHORTEST_CARD:
            self._show_samples(each.mod, height)
        self._show_sharing(each)

    def _show_sharing(self, each: Installed) -> None:
        mod, y, size = each.mod, _SHEET.bottom - 36, (220, 48)
        why = "It adds nothing that goes on paper" if each.on else "Turn it on first"
        why = "Mend its errors first" if mod.faults else why
        press = partial(handing_over.print_own, self.app, mod)
        own = press if handing_over.is_printable(mod) else None
        self.button("print", "Print just this", (_TEXT.right - 342, y), own, size=size, why=why)
        pack = None if mod.faults else partial(handing_over.pack, self.app, mod)
        self.button("pack", "Pack as a zip", (_TEXT.right - 110, y), pack, size=size, why=why)

    def _show_samples(self, mod: Mod, height: float) -> None:
        """Its cards as they now are, then its other portraits, for as long as there is room."""
        left = _TEXT.left
        for index, (picture, tip) in enumerate(_samples(mod, height)):
            width = picture.size(self.stage.viewport.scale).x
            if left + width > _TEXT.right + _GAP:
                return
            at, hot = (left, _TEXT.bottom - height / 2), Hotspot(tip=tip) if tip else None
            self.stage.show(("sample", index), picture, at, 1, anchor="midleft", hot=hot, glide=0)
            left += width + 2

    def _show_heading(self, words: str) -> None:
        at = (_TEXT.x, _SHEET.y + 38)
        self.stage.show("heading", fitted(words, _TEXT.w - 220, 26, GILT), at, 1, anchor="midleft")

    def _show_text(self, passages: tuple[Passage, ...]) -> float:
        """Gives the foot of the page."""
        k = self.stage.viewport.scale
        if self._laid_out[0] != (asked := (passages, k, self.text_zoom)):
            self._laid_out = (asked, _paged(k, passages))
        [page], foot = self._paging.of(self._laid_out[1], 1), _TEXT.top
        for index, (passage, y) in enumerate(page):
            text, at = (
                paragraph(passage.words, _TEXT.w, passage.style, "left"),
                (_TEXT.x, _TEXT.y + y),
            )
            self.stage.show(("text", index), text, at, 1, anchor="topleft", glide=0)
            foot = at[1] + text.size(k).y
        self._paging.show(self, (_TEXT.right - 100, _SHEET.y + 38))
        return foot

    def _choose(self, path: Path | None) -> None:
        self._chosen, self._paging.page, self._said = path, 0, ""

    def _reload(self, saying: str) -> None:
        reload_mods(self.app)
        self._said = saying

    def _turn(self, each: Installed) -> None:
        self._choose(each.path)
        self._library.turn(each.path.name, self.app.saver, on=not each.on)
        self._reload("")

    def _add_example(self) -> None:
        names = (EXAMPLE_MOD.name + f"-{n}" * (n > 1) for n in count(1))
        folder = next(path for name in names if not (path := self._library.folder / name).exists())
        copy_example(folder)
        self._choose(folder)
        self._library.turn(folder.name, self.app.saver, on=True)
        self._reload(f"Added as {folder.name}.")

    def _open_folder(self) -> None:
        folder = self._library.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GameError(f"Cannot make {folder}: {error.strerror}.") from error
        desktop.show(folder)


def _samples(mod: Mod, height: float) -> Iterator[tuple[Picture, Tip | None]]:
    """Each with its tip."""
    drawn = set()
    for game, section, key in mod.entries:
        art = art_name(game, section, key)
        if art and game in SHELVES and key in active_shelf(game).collectibles:
            drawn.add(mod.portraits.get(art))
            yield faces.face(f"{game}/{key}", height), faces.explained(f"{game}/{key}")
    for art, file in mod.portraits.items():
        if art.startswith("portraits/") and file not in drawn:
            drawn.add(file)
            yield arch(art.removeprefix("portraits/"), "teal", height * 0.54, height * 0.6), None


def _paged(k: float, passages: tuple[Passage, ...]) -> list[_Page]:
    """A passage is split only if it is longer than a page."""
    pages: list[_Page] = [[]]
    y = 0.0
    for words, style in passages:
        lines, step = wrap(k, words, _TEXT.w, style), line_height(style)
        most = int(_TEXT.h // step)
        for part in (lines[first : first + most] for first in range(0, len(lines), most)):
            follows = 3 * step * (style.face == "bold")  # a heading never ends a page
            if y and y + step * len(part) + follows > _TEXT.h:
                pages.append([])
                y = 0
            pages[-1].append((Passage("\n".join(part), style), y))
            y += step * len(part) + _GAP
    return pages
