"""The Skeleton Fortress table."""

from functools import partial

import pygame
from pygame import Vector2

from game.rules.fortress.actions import AnyAction
from game.rules.fortress.state import View
from game.scenes.fortress import pieces
from game.scenes.fortress.board import Board
from game.scenes.fortress.buttons import Buttons
from game.scenes.fortress.counter import show_counter
from game.scenes.fortress.dice import show_dice
from game.scenes.fortress.event_card import show_event_card
from game.scenes.fortress.header import show_companion, show_header
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.marks import show_marks
from game.scenes.fortress.playback import FortressPlayback
from game.scenes.fortress.sidebar import Sidebar
from game.scenes.fortress.sides import SideOfTable
from game.scenes.fortress.staging import FortressStaging
from game.scenes.fortress.words import FortressWords
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.house import show_house_rules
from game.scenes.table.input import UNDO_KEYS
from game.ui.app import App
from game.ui.input import Input, Moved, Pressed, Typed
from game.ui.layout import spread

_PANS = {
    pygame.K_LEFT: Vector2(200, 0),
    pygame.K_RIGHT: Vector2(-200, 0),
    pygame.K_UP: Vector2(0, 200),
    pygame.K_DOWN: Vector2(0, -200),
}


class FortressTable(TableScreen[View, AnyAction]):
    """The maze, with a hero's things on its left and what the hero faces on its right."""

    music = "fortress"
    input: FortressInput
    playback: FortressPlayback

    def __init__(self, app: App, host: Host) -> None:
        self.staging = FortressStaging(actor=host.sitting.match.to_move)
        super().__init__(app, host)
        match = self.match
        self.words = FortressWords(match)
        self.board = Board(self, match, self.staging)
        self.input = FortressInput(self, match, self.staging, self.board)
        self.playback = FortressPlayback(self, match, self.staging, self.words, self.board)
        self._buttons = Buttons(self.input)
        self.playback.turn_to(match.mover)

    def needs_curtain(self) -> bool:
        return self.staging.looking

    def view_changed(self) -> None:
        self.playback.catch_up()

    def handle(self, given: Input) -> None:
        walking = self.input.walking
        if isinstance(given, Moved) and walking.grabbed is not None:
            walking.drag_to(given.at)  # the systems do the rest, with no recomposing
            return
        if isinstance(given, Pressed | Typed):
            walking.stop()
        if isinstance(given, Typed) and given.shift and given.key in _PANS:
            self.board.camera.pan(_PANS[given.key], at_once=False)
        else:
            super().handle(given)

    def scroll(self, steps: int) -> None:
        self.board.camera.zoom(steps, self.cursor.at)

    def update(self, dt: float) -> bool:
        self.input.walking.look()
        board, was_moving = self.board, self.board.camera.moving
        changed = super().update(dt * self.staging.haste if self.busy else dt)
        if was_moving and (self.cursor.by_keyboard or not board.camera.moving):
            self.refresh()  # the focus has moved along, or something else is under the pointer
        board.mist.drift(0 if self.fx.calm else dt, board.areas.view, drawn=changed)
        return changed

    def idle(self) -> None:
        super().idle()
        if self.input.guard_odds.count_one():
            self.refresh()
        if self is self.app.scenes[-1]:
            self.input.walking.walk_on()

    def compose(self) -> None:
        match, staging, board, inputs = self.match, self.staging, self.board, self.input
        self.backdrop(partial(pieces.backdrop, self.text_zoom))
        board.show_maze()
        show_marks(inputs)
        board.show_figures()
        SideOfTable(inputs, staging.subject(match)).compose()
        if inputs.at_counter:
            show_counter(inputs)
        show_event_card(inputs, staging)
        Sidebar(inputs, staging).compose()
        show_dice(self.stage, staging)
        self._buttons.compose()
        self.cursor.home = inputs.first_focus()
        show_header(inputs, staging)
        for seat in match.view.order if len(match.people) > 1 and not inputs.hides_maze else ():
            show_companion(self.stage, match, staging, board, seat)
        self._show_tools()
        if not inputs.hides_maze:
            show_house_rules(self.stage, match, board.areas.house_rules)
        area, news = board.areas.prompt, staging.news
        self.show_prompt(lambda prompt: pieces.bar(*area.size, news, *prompt), area.center)

    def _show_tools(self) -> None:
        view = self.board.areas.view
        places = [(x, view.bottom - 27) for x in spread(5, view.right - 119, 46)]
        self.show_table_buttons(places[1:], 44)
        undo = self.input.take_back if self.match.undoable() else None
        about, why = "Take back ([U])", "There is nothing to take back since the last roll."
        self.icon_button("undo", places[0], undo, about=about, size=44, keys=UNDO_KEYS, why=why)
        if not self.input.hides_maze:
            self.board.show_camera_buttons()
