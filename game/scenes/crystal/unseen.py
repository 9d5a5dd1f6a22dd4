"""Placing with no curtain: both look at the table, and each answers for one die after another."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect

from game.ecs.components import Hotspot
from game.rules.crystal.play import READY
from game.rules.crystal.state import Assign, Move, View
from game.scenes.crystal.layout import half_of
from game.scenes.overlay import Overlay
from game.scenes.pads import seat_of
from game.scenes.screen import Screen
from game.scenes.table.match import ShownMatch
from game.scenes.table.pointing import ring
from game.ui import widgets
from game.ui.commands import commands_in
from game.ui.input import NO_PAD, Input, Typed
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL
from game.ui.picture import Picture
from game.ui.text import fitted

_KEYS = ("asdfgrq", "yuiopkj")
"""By seat: five members, then to leave a die out, then to go back one."""
_PAD = {
    Typed(pygame.K_PAGEUP): "LT",
    Typed(pygame.K_TAB, shift=True): "LB",
    Typed(pygame.K_RETURN): "A",
    Typed(pygame.K_TAB): "RB",
    Typed(pygame.K_PAGEDOWN): "RT",
    Typed(pygame.K_h): "Y",
    Typed(pygame.K_u): "X",
}
_LEAVE_OUT, _BACK = 5, 6
_PLATE = FRect(744, 614, 532, 102)
_HOW = "Hide your hand, and press a member's key for the ringed die. Dice on one member add up."
_CARDS = ("member", "hero", "house")
_STILL_OFFERED = ("log", "question", "menu")


class UnseenPlacing(Overlay):
    """Every answer looks and sounds alike, and each die takes one, so nothing tells them apart."""

    def __init__(
        self, table: Screen, match: ShownMatch[View, Move], is_wanted: Callable[[], bool]
    ) -> None:
        super().__init__(table.app)
        self._table, self._match, self._is_wanted = table, match, is_wanted
        self.answers: dict[int, list[int]] = {
            seat: [] for seat in (0, 1) if not match.view.has_locked(seat)
        }
        match.alone, match.viewer = False, match.mover
        while match.sitting.match.undoable(match.mover):  # placed before the curtain was put away
            match.sitting.match.undo(match.mover)
        match.viewer = min(self.answers)
        match.catch_up()
        table.cut()
        self._areas = {key: table.stage.rect(key) for key in table.stage.entities}
        self._offered = {
            key: hot if key in _STILL_OFFERED else Hotspot(tip=hot.tip)
            for key, hot in table.cursor.hotspots()
            if key in _STILL_OFFERED or (isinstance(key, tuple) and key[0] in _CARDS)
        }

    def idle(self) -> None:
        if self._match.result or not self._is_wanted():
            self.dismiss()
            self._table.refresh()

    def back(self) -> None:
        self._table.back()

    def cancel(self) -> None:
        """A stray right click must not close it."""

    def handle(self, given: Input) -> None:
        if not (isinstance(given, Typed) and (meant := self._meaning(given))):
            super().handle(given)
        elif not given.repeated:
            self._answer(*meant)

    def compose(self) -> None:
        show = self.stage.show
        for key, hot in self._offered.items():
            show(key, widgets.blank(*self._areas[key].size), self._areas[key].center, hot=hot)
        show("how", widgets.plaque(fitted(_HOW, 800, 18, GILT, "text"), 836, 46), (644, 303))
        show("plate", widgets.plate(*_PLATE.size), _PLATE.center, lift=4)
        for row, seat in enumerate((1 - self._match.viewer, self._match.viewer)):
            show(("asks", seat), self._line(seat), (_PLATE.centerx, _PLATE.top + 30 + 42 * row), 1)
            if self._is_asked(seat):
                self._show_keys(seat)

    def _line(self, seat: int) -> Picture:
        name, names = self._match.people[seat].name, self._key_names(seat)
        if not self._is_asked(seat):
            return fitted(f"{ICON.lock} {name} is ready.", _PLATE.w - 30, 19, LEGAL, "text")
        face = self._match.view.sides[seat].roll[len(self.answers[seat])]
        words = f"{name}: the {face}?  {names[_LEAVE_OUT]} leaves it out, {names[_BACK]} goes back."
        return fitted(words, _PLATE.w - 30, 19, CREAM, "text")

    def _show_keys(self, seat: int) -> None:
        party = self._match.view.setup.decks[seat].party
        for member, name in zip(party, self._key_names(seat), strict=False):
            corner = self._areas["member", seat, member.id].move(-20, 20).topright
            self.stage.show(
                ("key", seat, member.id), widgets.badge(name, "green", 24), corner, 2, lift=3
            )
        half, dice = half_of(seat, self._match.viewer), len(self._match.view.sides[seat].roll)
        size, at = round(half.die_size(dice)) + 24, half.slot(len(self.answers[seat]), dice)
        self.stage.show(("ring", seat), ring(size, size), at, 2)

    def _key_names(self, seat: int) -> list[str]:
        controls = self.app.controls
        if len(controls.pads.present) > 1 - seat:
            return list(_PAD.values())
        return [controls.key_name(ord(key), self.app.scope) for key in _KEYS[seat]]

    def _meaning(self, given: Typed) -> tuple[int, int] | None:
        """The seat and its answer. A lone pad is the second seat's."""
        if given.pad != NO_PAD:
            seat, button = seat_of(self, given, (0, 1)), replace(given, repeated=False)
            return (
                (1 if seat is None else seat, list(_PAD).index(button)) if button in _PAD else None
            )
        found = ((seat, [*map(self._arrives_as, keys)]) for seat, keys in enumerate(_KEYS))
        return next(((s, keys.index(given.key)) for s, keys in found if given.key in keys), None)

    def _arrives_as(self, letter: str) -> int | None:
        """A command's key follows its binding. Any other may have been given to a command."""
        key, scope = ord(letter), self.app.scope
        is_command = any(command.key == key for command in commands_in(scope))
        return key if is_command else self.app.controls.bindings.meaning(key, scope)

    def _is_asked(self, seat: int) -> bool:
        answers = self.answers.get(seat)
        return answers is not None and len(answers) < len(self._match.view.sides[seat].roll)

    def _answer(self, seat: int, answer: int) -> None:
        if answer == _BACK and self.answers.get(seat):
            self.answers[seat].pop()
            self.sound("pick_up")
        elif answer != _BACK and self._is_asked(seat):
            self.answers[seat].append(answer)
            self.sound("put_down")
        self.refresh()
        if not any(map(self._is_asked, self.answers)):
            self.dismiss()
            for _ in self.answers:
                self._place(self._match.mover)
            self._table.ignore_drumming()

    def _place(self, seat: int) -> None:
        """Each member takes as many of the dice that it was given as meet one of its numbers."""
        match, view = self._match, self._match.view
        given = list(zip(view.sides[seat].roll, self.answers[seat], strict=True))
        for index, member in enumerate(view.setup.decks[seat].party):
            pile = Counter(face for face, answer in given if answer == index)
            moves = (m for m in match.sitting.match.legal(seat) if isinstance(m, Assign))
            fits = [m for m in moves if m.member == member.id and Counter(m.dice) <= pile]
            if fits:
                match.take(seat, max(fits, key=lambda move: len(move.dice)))
        match.take(seat, READY)
