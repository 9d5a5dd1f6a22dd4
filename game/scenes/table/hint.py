"""The hint: master's move from the player's own view, with its reason and its pieces."""

from collections.abc import Callable, Sequence
from typing import Any

import esper
import pygame
from pygame import Surface, Vector2

from game.ai.engine import explaining
from game.ai.worker import BotError
from game.ecs.components import Die, Key
from game.rules.advice import Hint
from game.scenes.screen import Screen
from game.scenes.table.match import ShownMatch
from game.scenes.table.pointing import point_at
from game.scenes.tooltips import PROMPT
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.free_room import clear_place
from game.ui.layout import CENTRE, Point
from game.ui.palette import FADED_INK, INK, PAPER, TONES
from game.ui.picture import lettered
from game.ui.text import Style, enlarged, paragraph

BUTTON = "lantern"
_Z = 700
_EMBLEM, _PAD = 44, 15
_THINKING = Hint((), "Thinking…", "")


@lettered
def _note(k: float, move: str, then: str, reason: str, odds: str) -> Surface:
    width = enlarged(18) * 22
    lines = [paragraph(move, width, Style(19, TONES["red"].shade, "bold"), "left")]
    lines += [paragraph(then, width, Style(17, TONES["red"].shade), "left")] * bool(then)
    lines += [paragraph(reason, width, Style(18, INK), "left")] * bool(reason)
    lines += [paragraph(odds, width, Style(17, FADED_INK), "left")] * bool(odds)
    words = widgets.column(tuple(lines), 2)
    w, h = words.size(k) + Vector2(_EMBLEM + 2 * _PAD + 8, 2 * _PAD)
    canvas = Canvas.over(k, widgets.plate(w, max(h, _EMBLEM + 20), PAPER, "gold", 14).paint(k))
    canvas.put(icon(BUTTON, _EMBLEM), (_PAD - 2, canvas.h / 2), "midleft")
    canvas.put(words, (_PAD + _EMBLEM + 4, canvas.h / 2), "midleft")
    return canvas.surface


class HintNote:
    """Asks for a hint and shows it, through the bots' worker, which is idle on a person's turn."""

    def __init__(
        self, screen: Screen, match: ShownMatch[Any, Any], own_hint: Callable[[], Hint | None]
    ) -> None:
        self._screen, self._match, self._own_hint = screen, match, own_hint
        self.hint: Hint | None = None
        self._placed: tuple[object, Point] | None = None

    @property
    def waiting(self) -> bool:
        return self.hint is _THINKING

    def toggle(self) -> None:
        if self.hint:
            self.withdraw()
            return
        self._match.host.hinted()
        match, self.hint = self._match, self._own_hint() or _THINKING
        if not self.waiting:
            return
        seed = match.sitting.match.bot_seed(match.viewer)
        try:
            self._screen.app.bots.consult(explaining.hint, match.rules.key, match.view, seed)
        except BotError as error:
            self._fail(error)

    def poll(self) -> None:
        try:
            if self.waiting and (hint := self._screen.app.bots.poll()):
                self.hint = hint
                self._screen.sound("card_swish")
                self._screen.refresh()
        except BotError as error:
            self._fail(error)

    def withdraw(self) -> None:
        if self.waiting:  # or the rival's question would queue behind one that nobody awaits
            self._screen.app.bots.close()
        self.hint = self._placed = None

    def show_button(self, at: Point, size: float, *, overlooked: bool) -> None:
        why = self._why_not(overlooked=overlooked)
        press = None if why else self.toggle
        self._screen.icon_button(
            BUTTON, at, press, about="Hint ([H])", size=size, keys=(pygame.K_h,), why=why
        )

    def show(self, pieces_of: Callable[[Any], Sequence[Key]]) -> None:
        if self.hint is None:
            return
        stage = self._screen.stage
        wanted = (key for action in self.hint.actions for key in pieces_of(action))
        pieces = [key for key in dict.fromkeys(wanted) if stage.is_shown(key)]
        for key in pieces:
            point_at(stage, ("advised", key), key, BUTTON)
        note = _note(self.hint.move, self.hint.then, self.hint.reason, self.hint.odds)
        if not self._placed or self._placed[0] != note:
            self._placed = (note, self._clearest(note.size(stage.viewport.scale), pieces))
        key, at = ("advice", self.waiting), self._placed[1]
        stage.show(key, note, at, _Z, lift=10, fade=0.15, glide=0, roomy=True)

    def _why_not(self, *, overlooked: bool) -> str:
        if not self._match.host.has_hints:
            return "There are no hints here."
        if not self._match.is_deciding:
            return "There is a hint only while you have a decision to make."
        return "A hint would show your secret choice to the others." if overlooked else ""

    def _fail(self, error: BotError) -> None:
        self.hint = Hint((), "There is no hint.", str(error))
        self._screen.refresh()

    def _clearest(self, size: Vector2, pieces: list[Key]) -> Point:
        """Near the pieces concerned. Only where there is no other room may it cover a choice."""
        stage = self._screen.stage
        focus = [stage.rect(key).inflate(20, 20) for key in pieces]
        choices, others = self._screen.tooltips.obstacles()
        needed = [
            stage.rect(key)
            for key, _, _ in stage.shown()
            if key == PROMPT or esper.has_component(stage.entities[key], Die)
        ]
        near = focus[0] if focus else stage.rect(BUTTON)
        place = (
            clear_place(size, near, [*focus, *needed, *choices], others)
            or clear_place(size, near, [*focus, *needed], [*choices * 4, *others])
            or clear_place(size, near, [stage.rect(PROMPT)], [*focus * 4, *needed, *choices])
        )
        return place.center if place else CENTRE
