"""The rulebook, open at two pages."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.content.rulebook import rulebook
from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.registry import GAMES
from game.scenes.book.base import FOOT, OpenBook
from game.scenes.book.book_art import LEFT, RIGHT, SPINE
from game.scenes.registry import GAME_SCREENS
from game.scenes.rulebook import ornaments
from game.scenes.rulebook.typesetting import (
    CONTENTS,
    GLOSSARY,
    PRIMER,
    TEXT_H,
    TEXT_W,
    Link,
    Page,
    page_of,
    typeset,
)
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.markup import ICON
from game.ui.palette import FADED_INK
from game.ui.picture import text_zoomed
from game.ui.text import Style, line
from game.ui.tips import Tip

_TURNERS = 32
"""From the spine to each button that turns the page."""
_TEXT_TOP = LEFT.top + 24
_GIST = 260
_ROOM_FOR_TAILPIECE = 170


class Rulebook(OpenBook):
    """The screen on which every game's rules are read."""

    def __init__(self, app: App, game: str, rule: str, why: str) -> None:
        """It opens at `rule`, if there is one. `why` says what that rule is to the reader."""
        super().__init__(app)
        self.game, self.topic = game, rule or PRIMER
        """The topic is the rule or chapter that the reader was last sent to."""
        self.pages: Sequence[Page] = ()
        """As last set, for the window and the keys of the moment."""
        self._sent = (game, rule, why)
        self._turned = 0
        """The spreads turned since then. Counting from a topic keeps the place on a resize."""
        self._trail: list[tuple[str, int]] = []
        self.cursor.home = Vector2(SPINE + _TURNERS, FOOT)
        self.sound("page")

    @property
    def open_at(self) -> int:
        """The number of the spread, from 0."""
        return max(0, min(self._last, self._home + self._turned))

    @property
    def _home(self) -> int:
        return (page_of(self.pages, self.topic) or 0) // 2

    @property
    def _last(self) -> int:
        return (len(self.pages) - 1) // 2

    def turn(self, spreads: int) -> None:
        was = self.open_at
        self._turned = max(0, min(self._last, was + spreads)) - self._home
        if self.open_at != was:
            self.sound("page")

    def open_tab(self, game: str) -> None:
        self.game, self.topic, self._turned, self._trail = game, PRIMER, 0, []
        self.sound("page")

    def compose(self) -> None:
        controls = self.app.controls.spell(GAME_SCREENS[self.game].controls, self.game)
        self.pages = typeset(self.game, controls, self.stage.viewport.scale, self.text_zoom)
        self.show_binding()
        with text_zoomed(1):  # the typesetter has allowed for the text size
            for number, area in enumerate((LEFT, RIGHT), 2 * self.open_at):
                if number < len(self.pages):
                    self._show_page(number, area)
        self.show_tabs(dict.fromkeys(GAMES, ""), self.game)
        self._show_foot()

    def _show_page(self, number: int, area: FRect) -> None:
        page, left, y = self.pages[number], area.centerx - TEXT_W / 2, float(_TEXT_TOP)
        show, gilded = partial(self.stage.show, glide=0, fade=0.18), []
        for index, row in enumerate(page.rows):
            name, middle = (self.game, number, index), y + row.height / 2
            for part, (picture, x) in enumerate(row.parts):
                hot = Hotspot(tip=Tip(picture=row.closer), rise=0) if row.closer else None
                show(
                    ("type", *name, part), picture, (left + x, middle), 3, anchor="midleft", hot=hot
                )
            for link in row.links:
                self._show_link(link, FRect(left + link.left, y, link.width, row.height))
            if row.topic == self.topic != page.chapter and self.topic != PRIMER:
                gilded.append(FRect(left, y, TEXT_W, row.height))
            y += row.height
        if (bare := _TEXT_TOP + TEXT_H - y) > _ROOM_FOR_TAILPIECE:
            tailpiece = ornaments.tailpiece(SPECS[self.game].icon)
            show(("tailpiece", self.game, number), tailpiece, (area.centerx, y + bare / 2), 3)
        if gilded:
            rule = gilded[0].unionall(gilded).inflate(20, 8)
            show(("wash", number, self.topic), ornaments.wash(*rule.size), rule.center, 2)
            at = (rule.left - 14, gilded[0].centery)
            show(("marker", number, self.topic), ornaments.marker(), at, 3, lift=2)
        style = Style(16 * self.text_zoom, FADED_INK, "italic")
        folio = line(f"{number + 1}  ·  {page.chapter}", style)
        show(("folio", self.game, number), folio, (area.centerx, area.bottom - 22), 3)

    def _show_link(self, link: Link, area: FRect) -> None:
        """A cited rule can be read from where it is cited."""
        rules = (rule for section in rulebook(self.game) for rule in section.rules)
        text = next((rule.text for rule in rules if rule.number == link.to), "")
        gist = text if len(text) <= _GIST else f"{text[:_GIST].rpartition(' ')[0]}…"
        tip = tips.tip(link.to, gist) if text else None
        key = ("link", link.to, *area.topleft)
        hot = Hotspot(partial(self._follow, link.to), tip=tip, size=area.size, rise=0)
        self.stage.show(key, widgets.blank(1, 1), area.center, 4, hot=hot)
        if self.cursor.over == key:
            self.stage.show(
                "pointed", ornaments.wash(area.w + 12, area.h), area.center, 2.5, glide=0
            )

    def _show_foot(self) -> None:
        button, (game, rule, why) = partial(self.button, size=(160, 46)), self._sent
        button("close", "Close", (100, FOOT), self.cancel, keys=(pygame.K_F1,))
        for key, title, x in (("contents", CONTENTS, 270), ("glossary", GLOSSARY, 440)):
            button(key, title, (x, FOOT), partial(self._follow, title))
        self.show_turners(self.open_at, self._last, _TURNERS)
        if self._trail:
            keys = (pygame.K_BACKSPACE,)
            button("go_back", f"{ICON.undo} Go back", (840, FOOT), self._retrace, keys=keys)
        if rule and game == self.game:
            at, follow = (1110, FOOT), partial(self._follow, rule)
            button("sent", f"{why}: {rule}", at, follow, size=(300, 46))

    def _follow(self, topic: str) -> None:
        if (self.topic, self._turned) != (topic, 0):
            self._trail.append((self.topic, self._turned))
            self.topic, self._turned = topic, 0
            self.sound("page")

    def _retrace(self) -> None:
        self.topic, self._turned = self._trail.pop()
        self.sound("page")
