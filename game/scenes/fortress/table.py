"""The Skeleton Fortress table."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Vector2

from game.ecs.components import Key
from game.rules.contract import Event, Result
from game.rules.fortress import actions as a
from game.rules.fortress import chances
from game.rules.fortress.actions import AnyAction
from game.rules.fortress.state import NOWHERE, View
from game.rules.phrases import percent
from game.scenes.fortress import pieces, words
from game.scenes.fortress.board import Board
from game.scenes.fortress.cards import KEYWORDS
from game.scenes.fortress.choices import choices
from game.scenes.fortress.counter import SHELVES, Counter
from game.scenes.fortress.header import show_header
from game.scenes.fortress.layout import CHOICES, Middle, middle
from game.scenes.fortress.maze import LayingSystem, MazeSystem
from game.scenes.fortress.mist import Mist
from game.scenes.fortress.playback import Playback
from game.scenes.fortress.satchel import SLOTS, Satchel
from game.scenes.fortress.sidebar import Sidebar, dice_of
from game.scenes.fortress.wayfarer import Wayfarer
from game.scenes.people import Mood
from game.scenes.screen import Script
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.input import UNDO_KEYS
from game.ui.app import App
from game.ui.input import Input, Moved, Pressed, Typed
from game.ui.layout import spread
from game.ui.palette import CREAM, MUTED, WARNING

_BOT_HASTE, _FIGHT_HASTE = 2.5, 1.35
_PANS = {
    pygame.K_LEFT: Vector2(200, 0),
    pygame.K_RIGHT: Vector2(-200, 0),
    pygame.K_UP: Vector2(0, 200),
    pygame.K_DOWN: Vector2(0, -200),
}


class FortressTable(TableScreen[View, AnyAction]):
    music = "fortress"

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.actor = self.mover
        """The hero whom the camera and the sidebar are on."""
        self.haste = 1.0
        self.news = self.refusal = ""
        self.speech: tuple[int, str] | None = None
        self.maze = MazeSystem(self.stage, self.view, self.room)
        self.stage.add_systems(self.maze, LayingSystem())
        self.mist = Mist(self.stage, self.room.view)
        self.board, self.wayfarer = Board(self), Wayfarer(self)
        self.satchel, self.counter, self.sidebar = Satchel(self), Counter(self), Sidebar(self)
        self._playback = Playback(self)
        self._news_for, self._spoke_in = self.viewer, 0
        self._asked = self.view.prompt
        if self.view.prompt == "entrance":
            self.maze.see_whole()
        self.turn_to(self.actor)

    @property
    def room(self) -> Middle:
        return middle(self.text_zoom)

    @property
    def subject(self) -> int:
        """The hero whose sheet is shown: the viewer's, unless there is only watching left."""
        return self.viewer if self.is_human(self.viewer) and self.view.own.life else self.actor

    def dwells_on(self, seat: int) -> bool:
        """Whether a hero's turn is shown in full. Nobody should have to wait for a bot's."""
        return self.is_human(seat) or not self.sitting.choices.humans

    def turn_to(self, seat: int) -> None:
        if seat != self.actor:
            self.sidebar.dice = []
            self.stage.settle()  # or the last hero's numbers would float over the next
        self.actor, hero = seat, self.view.heroes[seat]
        if hero.cell != NOWHERE:
            self.maze.follow(hero.cell)

    def remark(self, seat: int, mood: Mood) -> None:
        if line := self.people[seat].says(mood, self.view.round):
            self.speech, self._spoke_in = (seat, line), self.view.round

    def attempt(self, action: AnyAction) -> None:
        self.refusal = ""
        if refusal := self.act(action):
            self.refuse(refusal.reason)
        elif isinstance(action, a.Leave):  # it has no event of its own
            self.sound("door")

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.rebuff("bar")

    def opening(self) -> Script:
        yield 0

    def animate(self, events: Sequence[Event]) -> Script:
        self.put_down()
        self.wayfarer.reset()
        self.news = "" if self.is_human(self.actor) else self.news
        fighting = self.view.heroes[self.actor].fight is not None
        self.haste = _FIGHT_HASTE if fighting else 1
        if not self.dwells_on(self.actor):
            self.haste = _BOT_HASTE
        return self._playback.tell(events)

    def view_changed(self) -> None:
        view, sidebar = self.view, self.sidebar
        self.put_down()
        self.wayfarer.reset()
        if self._news_for != self.viewer:  # it may tell of a clue
            self._news_for, self.news = self.viewer, ""
        if self._asked != view.prompt:  # a new question starts on its own main choice
            self._asked = view.prompt
            self.cursor.forget()
        if view.round > self._spoke_in + 1:
            self.speech = None
        self.counter.shopping = view.prompt == "shop" and bool(self.legal)
        self.turn_to(self.actor if view.outcome else self.mover)
        if view.contest:
            sidebar.contest = view.contest
            if not sidebar.dice:
                sidebar.dice = dice_of(view.contest, self.mover)
        elif view.prompt not in ("strike", "critical"):
            sidebar.contest = None

    def needs_curtain(self, seat: int) -> bool:
        """Only rivals have secrets, and a delve has neither quests nor clues."""
        return self.view.setup.rivals and self.view.setup.board.format == "full"

    def describe(self, event: Event) -> str | None:
        return words.log_line(event, self.view.setup)

    def log_opening(self) -> list[str]:
        return [f"#{self.view.setup.board.name}", words.objective(self.view)]

    def explain(self, result: Result) -> str:
        return f"{words.ending(self.view, result)}\n{words.tally(self.view)}"

    def pieces_of(self, action: AnyAction) -> Sequence[Key]:
        """A button has its action for a key, and so has a mark on the maze."""
        keys: list[Key] = [action, ("mark", action)]
        match action:
            case a.Buy(item):
                keys += [("ware", item), ("shelf", SHELVES[self.view.setup.items[item].kind])]
            case a.Equip(slot, item):
                keys += [("spare", item), ("slot", slot)]
            case a.Dump(item) | a.Sell(item) | a.Consume(item) | a.Throw(item):
                worn = (slot for slot in SLOTS if getattr(self.view.own, slot) == item)
                keys += [("spare", item), *(("worn", slot) for slot in worn)]
            case a.Flip(colour):
                keys.append(("intuition", a.Intuition(colour), 1))
            case a.Play(card) | a.Discard(card):
                keys.append(("intuition", card, 1))
            case a.Strike(strike, a.Intuition() as card):
                keys += [a.Strike(strike, self.satchel.payment()), ("intuition", card, 1)]
            case a.Dig():
                keys.append("Dig")
            case a.Offer() | a.SwapClues():
                keys.append("Trade")
        return keys

    def handle(self, given: Input) -> None:
        if isinstance(given, Moved) and self.wayfarer.grabbed is not None:
            self.wayfarer.drag_to(given.at)  # the maze's system does the rest, with no recomposing
            return
        if isinstance(given, Pressed | Typed):
            self.wayfarer.goals.pop(self.viewer, None)
        if isinstance(given, Typed) and given.shift and given.key in _PANS:
            self.maze.pan(_PANS[given.key], at_once=False)
        else:
            super().handle(given)

    def update(self, dt: float) -> bool:
        self.wayfarer.look()
        was_moving = self.maze.moving
        changed = super().update(dt * self.haste if self.busy else dt)
        if was_moving and (self.cursor.by_keyboard or not self.maze.moving):
            self.refresh()  # the focus has moved along, or something else is under the pointer
        self.mist.drift(0 if self.fx.calm else dt, self.room.view, drawn=changed)
        return changed

    def idle(self) -> None:
        super().idle()
        if self is self.app.scenes[-1]:
            self.wayfarer.walk_on()

    def scroll(self, steps: int) -> None:
        self.maze.zoom(
            steps, self.cursor.at if self.room.view.collidepoint(self.cursor.at) else None
        )

    def shows_tips(self) -> bool:
        return super().shows_tips() and not self.busy

    def put_down(self) -> bool:
        busy = self.satchel.held or self.wayfarer.digging or self.counter.partner is not None
        self.satchel.held, self.wayfarer.digging, self.counter.partner = None, False, None
        self.refusal = ""
        return bool(busy)

    def compose(self) -> None:
        self.backdrop(partial(pieces.backdrop, self.text_zoom))
        self.maze.show(self.view, self.room)
        if self.legal:
            self.sidebar.choices = choices(self)
        for part in (self.wayfarer, self.board, self.satchel, self.counter, self.sidebar):
            part.compose()
        self.cursor.home = self._first_focus()
        show_header(self)
        self._show_tools()
        first, second, colour = self._commentary()
        bar = pieces.bar(*self.room.bar.size, first, KEYWORDS.marked(second), colour)
        self.stage.show("bar", bar, self.room.bar.center, hot=KEYWORDS.hotspot(second))

    def _first_focus(self) -> Vector2:
        """Beside the hero while there is a way to choose, and otherwise on the first button."""
        if self.view.prompt == "entrance":
            return Vector2(self.room.view.center)
        if self.view.prompt == "turn" and not self.satchel.held:
            return self.board.hero_place(self.actor)
        return Vector2(self.room.view.center if self.counter.is_open else CHOICES.midtop)

    def _show_tools(self) -> None:
        y = self.room.view.bottom - 27
        places = [(x, y) for x in spread(5, self.room.view.right - 119, 46)]
        self.show_table_buttons(places[1:], 44)
        undo = self._take_back if self.undoable() else None
        self.icon_button(
            "undo",
            places[0],
            undo,
            about="Take back ([U])",
            size=44,
            keys=UNDO_KEYS,
            why="There is nothing to take back since the last roll.",
        )
        if self.counter.is_open:
            return
        tools: tuple[tuple[str, Callable[[], None], str, tuple[int, ...]], ...] = (
            (
                "zoom_out",
                partial(self.maze.zoom, -1),
                "Zoom out ([-])",
                (pygame.K_MINUS, pygame.K_KP_MINUS),
            ),
            (
                "zoom_in",
                partial(self.maze.zoom, 1),
                "Zoom in ([=])",
                (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
            ),
            ("map", self._toggle_whole, "Whole board ([Z])", (pygame.K_z,)),
            ("person", self._find_hero, "Find the hero ([C])", (pygame.K_c,)),
        )
        for index, (symbol, press, about, keys) in enumerate(tools):
            at = (self.room.view.right - 27, self.room.view.top + 27 + 46 * index)
            self.icon_button(symbol, at, press, about=about, size=44, keys=keys)

    def _take_back(self) -> None:
        self.news = ""
        self.undo()

    def _toggle_whole(self) -> None:
        if self.maze.is_whole:
            self._find_hero()
        else:
            self.maze.see_whole()

    def _find_hero(self) -> None:
        if (cell := self.view.heroes[self.actor].cell) != NOWHERE:
            self.maze.close_in(cell)
            self.maze.follow(cell, always=True)

    def _commentary(self) -> tuple[str, str, str]:
        """What has just happened, and what to do next."""
        if self.refusal:
            return self.news, self.refusal, WARNING
        if self.legal:
            return self.news, self._advice(), CREAM
        if self.result:
            return self.news, "The game is over.", MUTED
        name = self.view.setup.heroes[self.actor].name
        own_move = self.busy and self.actor == self.viewer
        return self.news, "Click to skip ahead." if own_move else f"{name}'s turn.", MUTED

    def _advice_on(self, held: str | a.Intuition) -> str:
        """What to do with the item or card in hand, or why nothing can be done."""
        tried: AnyAction
        if isinstance(held, str):
            tried = a.Sell(held) if self.view.prompt == "shop" else a.Dump(held)
            advice = "Put it in a slot that glows, or choose on the right."
        else:
            tried = a.Play(held) if held.face else a.Flip(held.colour)
            advice = (
                "Play it for its face, or go back."
                if held.face
                else "Flip it to gamble on its face, or go back and keep it to add 1 to a die."
            )
        only_back = len(self.sidebar.choices) == 1
        return refusal.reason if only_back and (refusal := self.why_not(tried)) else advice

    def _advice(self) -> str:
        if self.counter.partner is not None:
            return "Click what each of you would give, then make the offer."
        held = self.satchel.held
        if held and (isinstance(held, str) or self.view.prompt != "strike"):
            return self._advice_on(held)
        if self.wayfarer.digging:
            return "Click a wall to dig at it. Three turns of digging open it."
        if way := self.wayfarer.way:
            turns = (
                f"{len(way)} turns. A fight or a click stops the walk"
                if len(way) > 1
                else "One turn to get there"
            )
            if way[0].needs_luck and isinstance(first := way[0].action, a.Move):
                arrives = percent(chances.of_arriving(self.view, first))
                return f"{turns}. The gold ring needs a 1 on the D2: {arrives}."
            return f"{turns}." + " A gold ring needs a 1 on the D2." * any(
                s.needs_luck for s in way
            )
        return words.prompt(self.view)
