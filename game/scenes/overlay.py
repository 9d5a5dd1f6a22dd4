"""Scenes that open above another: a panel on a dimmed table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.menus.controls import Paging
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.app import App
from game.ui.layout import CENTRE, box, spread
from game.ui.palette import GILT
from game.ui.text import Style, heading, line_height, paragraph, wrap

_DIALOG_WIDTH = 760
_DIALOG_TEXT_HEIGHT = 440


class Overlay(Screen):
    """The base of a panel that opens above another scene."""

    covers = False

    def dismiss(self) -> None:
        self.app.dismiss(self)

    def cancel(self) -> None:
        self.dismiss()

    def panel(self, title: str, w: float, h: float) -> FRect:
        """Dims what is below and shows a titled board. Gives the board's area."""
        area = box((w, h), CENTRE)
        self.stage.show("veil", widgets.veil(*self.stage.viewport.size), CENTRE, -9, alpha=0.66)
        self.stage.show("panel", widgets.panel(w, h), CENTRE, -8, lift=14)
        self.stage.show("title", heading(title, 34, GILT, 2.5), (area.centerx, area.top + 52))
        return area


class Answer(NamedTuple):
    words: str
    then: Callable[[], None] | None = None


class Dialog(Overlay):
    """A message or a question. The first answer is the main one, and Escape takes none."""

    def __init__(
        self, app: App, title: str, message: str, answers: Sequence[Answer] = (Answer("OK"),)
    ) -> None:
        super().__init__(app)
        self.title, self.message, self._answers = title, message, answers
        self._paging = Paging()

    def compose(self) -> None:
        k, style, width = self.stage.viewport.scale, Style(19), _DIALOG_WIDTH * self.text_zoom - 110
        lines = wrap(k, self.message, width, style)
        a_page = int(_DIALOG_TEXT_HEIGHT / line_height(style))
        words = "\n".join(self._paging.of(lines, a_page))
        text = paragraph(words, width, style, "center" if len(lines) < 5 else "left")
        height = round(text.size(k).y) if self._paging.pages == 1 else _DIALOG_TEXT_HEIGHT + 56
        area = self.panel(self.title, width + 110, height + 206)
        self.stage.show("message", text, (area.centerx, area.top + 90), anchor="midtop")
        self._paging.show(self, (area.centerx, area.bottom - 126))
        places = spread(len(self._answers), area.centerx, 228)
        for index, (answer, x) in enumerate(zip(self._answers, places, strict=True)):
            at, press = (x, area.bottom - 60), self._answering(answer)
            self.button(("answer", index), answer.words, at, press, size=(216, 54), main=not index)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _answering(self, answer: Answer) -> Callable[[], None]:
        def press() -> None:
            self.dismiss()
            if answer.then:
                answer.then()

        return press
