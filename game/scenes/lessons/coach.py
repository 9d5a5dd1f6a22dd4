"""Marta at a table: her words, her pointers, and her hand over what is not for now."""

from collections.abc import Callable
from functools import partial
from itertools import product

import esper
import pygame
from msgspec.structs import replace
from pygame import Color, FRect, Surface, Vector2

from game.content.lessons import Lesson, Step, spelled
from game.ecs.components import Hotspot, Key, Look
from game.scenes.screen import Screen
from game.scenes.table import pointing
from game.scenes.table.rival import PORTRAIT
from game.scenes.tooltips import PROMPT
from game.ui import widgets
from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.layout import CENTRE, HEIGHT, WIDTH, Point, box
from game.ui.markup import with_icons
from game.ui.palette import FADED_INK, INK, PAPER, SHADOW
from game.ui.picture import Picture, painted
from game.ui.text import Style, extra_room, label, paragraph
from game.ui.vector import pixels

_Z = 800  # above the table, and below what is carried
_FACE, _MARGIN, _FOOT = 84, 16, 50
_DUSK = 84
_BOB = (0, 2, 5, 7, 5, 2)
_REACH = 20  # from a corner to the middle of the pointer that touches it
_TABLE_BUTTONS = ("lantern", "log", "question", "menu")


@painted
def _shade(k: float, w: float, h: float, lit: tuple[tuple[int, int, int, int], ...]) -> Surface:
    """Dusk over the whole window, but for some parts of the stage."""
    sheet, dusk = Surface(pixels(k, w, h), pygame.SRCALPHA), Color(SHADOW)
    dusk.a = _DUSK
    sheet.fill(dusk)
    for area in lit:
        hole = FRect(area).inflate(-8, -8).move((w - WIDTH) / 2, (h - HEIGHT) / 2)
        pygame.draw.rect(sheet, (0, 0, 0, 0), [k * n for n in hole], border_radius=round(12 * k))
    return sheet


@painted
def _pointer(k: float, drawn_back: float, mirrored: bool) -> Surface:
    canvas = Canvas(k, 56, 56)
    canvas.put(drawing("props/pointer", 48, 48), (drawn_back, drawn_back), "topleft")
    return pygame.transform.flip(canvas.surface, mirrored, flip_y=False)


def _show_pointer(table: Screen, thing: FRect) -> None:
    """Only its tip touches. Its place is its key, so that it jumps and never trails behind."""
    mirrored = thing.right + _REACH > WIDTH - 28
    x = thing.left - _REACH if mirrored else thing.right + _REACH
    at = (x, min(thing.bottom + _REACH, HEIGHT - 28))
    frames = tuple(_pointer(drawn_back, mirrored) for drawn_back in _BOB)
    table.stage.show_flicker(("pointer", *at), frames, at, _Z + 3)


def _laid_out(k: float, step: Step, width: float) -> tuple[Picture, FRect]:
    words = paragraph(
        with_icons(step.says), width - 2 * _MARGIN - _FACE - 10, Style(20, INK), "left"
    )
    tall = max(words.size(k).y, _FACE - _FOOT + _MARGIN)
    return words, FRect(step.panel.x, step.panel.y, width, round(_MARGIN + tall + _FOOT))


def _clear_of(k: float, step: Step, wanted: list[FRect]) -> tuple[Picture, FRect]:
    """Large words outgrow the place that the lesson gave them, and take the nearest clear one."""
    stage = FRect(4, 4, WIDTH - 8, HEIGHT - 16)
    laid = (_laid_out(k, step, step.panel.width + wider) for wider in (0, 200, 400))
    moves = list(product(range(-400, 401, 50), range(-480, 481, 30)))

    def cost(option: tuple[Picture, FRect]) -> float:
        area = option[1]
        hidden = sum(area.clip(thing).w * area.clip(thing).h for thing in wanted)
        return hidden * 100 + Vector2(step.panel.x, step.panel.y).distance_to(area.topleft) + area.w

    return min(
        ((words, area.move(by).clamp(stage)) for words, area in laid for by in moves), key=cost
    )


class Coach:
    """Shows a lesson's present step over the table, and keeps the pupil to it."""

    def __init__(
        self,
        lesson: Lesson,
        go_on: Callable[[], None],
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._lesson, self._go_on, self._again, self._leave = lesson, go_on, again, leave
        self._index = 0
        self._objected_at: int | None = None

    def object(self) -> None:
        """The pupil tried something else at this step."""
        self._objected_at = self._index

    def show(self, table: Screen, index: int, ask_again: Callable[[], None] | None) -> None:
        """While the table moves she stands aside, and leaves only the way out."""
        self._index, step = index, self._lesson.steps[index]
        if not ask_again or not step.says:
            aside = self._aside(table)
            table.button("skip", "Skip lesson", aside, self._leave, size=(124, 38), z=_Z)
            return
        begins = table.stage.entity(("lesson", index)) is None
        if begins and not table.cursor.dragging:
            table.cursor.withdraw()  # or the tip under a resting pointer may hide what she means
        keys = {spelled(key): key for key in table.stage.entities if table.stage.is_shown(key)}
        self._guard(table, step, keys)
        if begins and table.cursor.by_keyboard:
            table.cursor.focus(keys.get(step.points[0]) if step.move and step.points else None)
        areas = {
            number: table.stage.rect(keys[name]).inflate(16, 16)
            for number, name in enumerate(step.points, 1)
            if name in keys
        }
        for number, area in areas.items():
            self._point(table, step, area, number)
        if areas:
            lit = tuple((round(a.x), round(a.y), round(a.w), round(a.h)) for a in areas.values())
            shade = _shade(*table.stage.viewport.size, lit)
            table.stage.show("lesson shade", shade, CENTRE, _Z - 3, fade=0.25)
        buttons = [table.stage.rect(keys[name]) for name in _TABLE_BUTTONS if name in keys]
        corner = self._show_words(table, step, [*areas.values(), *buttons]).bottomright
        self._show_buttons(table, step, corner - Vector2(74 + extra_room(20), 29), ask_again)

    def _aside(self, table: Screen) -> Point:
        """On the rival's hat, if there is one, where it hides nothing in play."""
        if table.stage.is_shown(PORTRAIT):
            return table.stage.rect(PORTRAIT).move(0, 18).midtop
        panel = self._lesson.steps[0].panel
        return panel.x + 62, panel.y + 20

    def _guard(self, table: Screen, step: Step, keys: dict[str, Key]) -> None:
        """Whatever the step does not need keeps its tip, but a press only earns a reminder."""
        allowed = (*_TABLE_BUTTONS, *self._lesson.free, *(step.points if step.move else ()))
        remind = partial(self._remind, table)
        for name, key in keys.items():
            hot, entity = table.cursor.hotspot(key), table.stage.entities[key]
            if hot and hot.press and name not in allowed:
                esper.add_component(entity, replace(hot, press=remind, first=False))
            if key == PROMPT and not step.move:
                esper.component_for_entity(entity, Look).alpha = 0

    def _remind(self, table: Screen) -> None:
        self.object()
        table.sound("refuse", volume=0.6)
        for number in range(1, len(self._lesson.steps[self._index].points) + 1):
            table.fx.pop(("ring", self._index, number), 1.2)

    def _point(self, table: Screen, step: Step, area: FRect, number: int) -> None:
        stage, name = table.stage, (self._index, number)
        ring = pointing.ring(max(40, round(area.w)), max(40, round(area.h)))
        stage.show(("ring", *name), ring, area.center, _Z - 2, fade=0.2, glide=0)
        if not step.move:
            return
        if len(step.points) > 1:
            order = widgets.badge(str(number), "red", 20)
            stage.show(("order", *name), order, area.move(0, 7).midtop, _Z - 1, glide=0)
        if number == len(step.points):
            _show_pointer(table, area.inflate(-16, -16))

    def _show_words(self, table: Screen, step: Step, wanted: list[FRect]) -> FRect:
        show, indent = table.stage.show, _FACE + 10
        k = table.stage.viewport.scale
        words, area = _laid_out(k, step, step.panel.width)
        hides = area.bottom > HEIGHT - 12 or area.collidelist(wanted) >= 0
        if hides and table.text_zoom > 1:
            words, area = _clear_of(k, step, wanted)
        page = widgets.plate(area.w, area.h, PAPER, "gold", 14)
        solid = Hotspot(rise=0, focusable=False)
        show("lesson", page, area.center, _Z, lift=10, glide=0, hot=solid)
        corner = Vector2(area.left + _MARGIN, area.top + _MARGIN - 3)
        face = arch("inn/innkeeper", "gold", _FACE, _FACE)
        show("coach", face, corner, _Z + 1, anchor="topleft", glide=0)
        at = corner + Vector2(indent, 0)
        show(("lesson", self._index), words, at, _Z + 1, anchor="topleft", fade=0.2, glide=0)
        spoken = [bool(each.says) for each in self._lesson.steps]
        count = label(f"{sum(spoken[: self._index + 1])} of {sum(spoken)}", 16, FADED_INK)
        show("lesson count", count, (at.x, area.bottom - 28), _Z + 1, anchor="midleft", glide=0)
        if self._objected_at == self._index:
            plea = "Follow the gold rings for now" if step.move else "My button first"
            reminder = widgets.badge(f"{plea}, dearie.", "red", 18)
            show(
                "reminder",
                reminder,
                (area.left + _MARGIN, area.bottom + 6),
                _Z + 1,
                anchor="midleft",
                lift=3,
            )
        return area

    def _show_buttons(
        self, table: Screen, step: Step, at: Vector2, ask_again: Callable[[], None]
    ) -> None:
        """Skip never takes the place of Go on, where a hasty second click would find it."""

        wider = round(extra_room(40))

        def button(name: str, words: str, place: Vector2, press: Callable[[], None]) -> None:
            key, main = (name, self._index), place == at
            table.button(key, words, place, press, size=(120 + wider, 38), main=main, z=_Z + 2)

        def go_on() -> None:
            self._go_on()
            ask_again()
            table.pause_input()

        beside = at - (126 + wider, 0)
        if self._index == len(self._lesson.steps) - 1:
            button("again", "Again", beside, self._again)
            button("done", "Done", at, self._leave)
            return
        button("skip", "Skip lesson", beside, self._leave)
        if not step.move:
            button("go_on", "Go on", at, go_on)
            _show_pointer(table, box((120 + wider, 38), at))
