"""Watching a replay. The table is drawn a little smaller, so that the controls hide none of it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot
from game.scenes import routes
from game.scenes.replay import pictures
from game.scenes.replay.people import verdict
from game.scenes.replay.stepper import ReplayStepper
from game.scenes.screen import Screen
from game.scenes.table.curtain import Curtain
from game.storage.replays import Replay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.commands import ARROWS, STEERING
from game.ui.compositor import Stamp
from game.ui.input import (
    CONFIRM_KEYS,
    PAGING_KEYS,
    Cancelled,
    Input,
    Moved,
    Pressed,
    Released,
    Scrolled,
    Typed,
)
from game.ui.layout import HEIGHT, WIDTH
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT
from game.ui.text import Style, fitted, paragraph

BAR = 70
_TRACK_LEFT, _TRACK_WIDTH = 336, 364
_BEAT, _READING_TIME = 0.35, 4.0
_BACK, _ON = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)
_MOST_UNTOLD = 12
_STILL_SECRET = "The other side stays secret until the match is over."
_AWAY = Vector2(-1000, -1000)


class ReplayScreen(Screen):
    """Shows a replay's table, with controls for moving through it."""

    def __init__(
        self,
        app: App,
        replay: Replay,
        leaving: Callable[[], None] | None = None,
        start: tuple[int, int] | None = None,
    ) -> None:
        """`start` is a place and a seat, and `leaving` is called before any match is played."""
        super().__init__(app)
        self._replay, self._leaving, self._from_review = replay, leaving, start is not None
        self.scope = replay.summary.game
        self.stepper = ReplayStepper(self, BAR, replay, self.leave)
        self.playing = start is None
        self._wanted = start
        """Where to go. A drag asks many times a frame, and only the last matters."""
        self._rest = 2 * _BEAT
        self._looking = self._holds_table = False
        humans = replay.choices.humans
        secrets_matter = replay.summary.result is None and bool(humans)
        self._sides = [*(humans if secrets_matter else range(len(replay.summary.seats)))]
        self._curtained = self._veiled = secrets_matter and len(humans) > 1

    def compose(self) -> None:
        w, h = self.stage.viewport.size
        foot = (HEIGHT + h) / 2
        self.stage.show("bar", pictures.ledge(w + 2, BAR + 1), (WIDTH / 2, foot - BAR / 2), glide=0)
        y, stepper = foot - 32, self.stepper
        self.icon_button("cross", (34, y), self.leave, about="Close ([Esc])", size=46)
        self._show_transport(y)
        self._show_track(y)
        self.icon_button(
            "zoom_in",
            (748, y),
            self._look,
            about="Look over the table with the arrow keys",
            size=46,
        )
        self.button(
            "side",
            f"{ICON.eye} {stepper.people[stepper.seat].name}",
            (866, y),
            self._change_side if len(self._sides) > 1 else None,
            size=(178, 48),
            tip=tips.caption("Whose side is seen"),
            why=_STILL_SECRET if len(stepper.people) > 1 else "Only one seat played.",
        )
        review = self._review if self._replay.summary.result else None
        self.button(
            "review", "Review", (1015, y), review, size=(110, 48), why="The match is not over."
        )
        live = not self.stepper.timeline.rules.result(stepper.timeline.state(stepper.place))
        self.button(
            "play_on_from_here",
            "Play on from here",
            (1174, y),
            self._play_on if live else None,
            size=(198, 48),
            tip=tips.caption("Practice: it earns no loot and enters no record"),
            why="The match is over here. Step back first.",
        )
        if lines := stepper.untold[-_MOST_UNTOLD:]:
            told = paragraph("\n".join(lines), 900, Style(16), "left")
            size = told.size(self.stage.viewport.scale) + Vector2(48, 32)
            at = (WIDTH / 2, foot - BAR - 8)
            self.stage.show("untold", widgets.plaque(told, *size), at, anchor="midbottom", lift=8)

    def handle(self, given: Input) -> None:
        table = self.stepper.table
        if isinstance(given, Moved | Pressed | Released):
            self._point(given)
        elif not self._looking:
            if _is_for_the_table(given):
                table.handle(given)
            else:
                super().handle(given)
        elif isinstance(given, Cancelled) or given == Typed(pygame.K_ESCAPE):
            self._stop_looking()
            self.cursor.focus("zoom_in")
        else:
            table.handle(given)

    def update(self, dt: float) -> bool:
        stepper = self.stepper
        if self._veiled:
            self._veiled = False
            self._draw_curtain(stepper.seat)
        elif self._wanted:
            stepper.go(*self._wanted)
            self._wanted = None
            self.refresh()
        elif self.playing and not stepper.table.busy:
            self._rest -= dt
            if self._rest <= 0:
                stepper.step()
                self.playing = stepper.after(stepper.stops) is not None
                self._rest = _READING_TIME if stepper.untold else _BEAT
                self.refresh()
        return stepper.table.update(dt) | super().update(dt)

    def stamps(self) -> list[Stamp]:
        return self.stepper.table.stamps() + super().stamps()

    def refresh(self) -> None:
        super().refresh()
        self.stepper.table.refresh()

    def suspend(self) -> None:
        super().suspend()
        self.playing = False
        self.stepper.table.suspend()

    def close(self) -> None:
        self.stepper.table.close()
        super().close()

    def back(self) -> None:
        self.leave()

    def leave(self) -> None:
        for scene in self.app.scenes[self.app.scenes.index(self) :]:
            self.app.dismiss(scene)

    def _show_transport(self, y: float) -> None:
        stepper = self.stepper
        stops, rounds = stepper.stops, [*stepper.timeline.round_starts, stepper.stops[-1]]

        def going(place: int | None) -> Callable[[], None] | None:
            return None if place is None else partial(self._go, place)

        unit = stepper.timeline.rules.round_word
        step = None if stepper.after(stops) is None else self._step
        buttons = (
            (94, "skip_back", going(stepper.before(rounds)), f"Previous {unit}", ()),
            (144, "step_back", going(stepper.before(stops)), "Step back ([PageUp])", _BACK),
            (244, "step_on", step, "Step forward ([PageDown])", _ON),
            (294, "skip_on", going(stepper.after(rounds)), f"Next {unit}", ()),
        )
        for x, symbol, press, about, keys in buttons:
            why = f"This is the {'start' if symbol.endswith('back') else 'end'} of the replay."
            self.icon_button(symbol, (x, y), press, about=about, size=46, keys=keys, why=why)
        symbol, about = ("pause", "Pause") if self.playing else ("right", "Play")
        hot = Hotspot(self._toggle, tip=tips.caption(about), first=True)
        self.stage.show("play", widgets.icon_button(symbol, 50, "teal"), (194, y), 50, hot=hot)

    def _show_track(self, y: float) -> None:
        show, stepper = self.stage.show, self.stepper
        timeline, last = stepper.timeline, max(1, stepper.stops[-1])
        ticks = tuple(start / last for start in timeline.round_starts)
        at, x = (_TRACK_LEFT, y + 16), _TRACK_LEFT + _TRACK_WIDTH * stepper.place / last
        hot = Hotspot(
            lambda: self._scrub(self.cursor.at),
            drag=Drag(tuple, lambda _: None, self._scrub),
            size=(_TRACK_WIDTH, 52),
            rise=0,
            focusable=False,
        )
        groove = partial(pictures.track, _TRACK_WIDTH, ticks)
        show("track", groove(lit=False), at, 1, anchor="midleft", hot=hot, glide=0)
        gone = FRect(_TRACK_LEFT, y, x - _TRACK_LEFT + 1, BAR)
        show("gone", groove(lit=True), at, 2, anchor="midleft", clip=gone, glide=0)
        show("knob", pictures.knob(), (x, y + 16), 3, glide=0)
        now, of = timeline.rounds[stepper.place], timeline.rounds[timeline.places[-1]]
        words, colour = f"{timeline.rules.round_word.title()} {now} of {of}", CREAM
        if self._looking:
            words, colour = self.spell("[Esc] goes back to these controls"), GILT
        elif stepper.place == stepper.stops[-1]:
            words, colour = verdict(self._replay.summary, stepper.people), GILT
        middle = (_TRACK_LEFT + _TRACK_WIDTH / 2, y - 14)
        show("where", fitted(words, _TRACK_WIDTH, 17, colour), middle, 1, glide=0)

    def _point(self, given: Moved | Pressed | Released) -> None:
        """The table has a stage of its own, at another scale."""
        if self._looking:
            self._stop_looking()
        super().handle(given)  # first, since it may lay a fresh table
        table, viewport = self.stepper.table, self.stage.viewport
        pixel = viewport.to_pixels(given.at)
        on_table = pixel.y < table.stage.viewport.height and not self.cursor.dragging
        if on_table or self._holds_table:
            table.handle(type(given)(table.stage.viewport.to_stage(pixel)))
        else:
            table.handle(Moved(_AWAY))
        if not isinstance(given, Moved):
            self._holds_table = on_table and isinstance(given, Pressed)

    def _look(self) -> None:
        self.playing, self._looking = False, True
        self.cursor.steer(by_keyboard=False)
        self.cursor.withdraw()
        self.stepper.table.handle(Typed(pygame.K_UP))

    def _stop_looking(self) -> None:
        self._looking = False
        self.stepper.table.cursor.steer(by_keyboard=False)
        self.stepper.table.cursor.withdraw()
        self.refresh()

    def _toggle(self) -> None:
        self.sound("click")
        if not self.playing and self.stepper.after(self.stepper.stops) is None:
            self._go(0)
        self.playing, self._rest = not self.playing, _BEAT

    def _step(self) -> None:
        self.playing = False
        self.stepper.step()

    def _scrub(self, at: Vector2) -> None:
        stops = self.stepper.stops
        aimed = (at.x - _TRACK_LEFT) / _TRACK_WIDTH * stops[-1]
        place = min(stops, key=lambda stop: abs(stop - aimed))
        self.playing = False
        self._wanted = None if place == self.stepper.place else (place, self.stepper.seat)

    def _go(self, place: int | None = None, seat: int | None = None) -> None:
        stepper = self.stepper
        self.playing &= place is None
        stepper.go(
            stepper.place if place is None else place, stepper.seat if seat is None else seat
        )

    def _change_side(self) -> None:
        seat = self._sides[(self._sides.index(self.stepper.seat) + 1) % len(self._sides)]
        if self._curtained:
            self._draw_curtain(seat)
        else:
            self._go(seat=seat)

    def _draw_curtain(self, seat: int) -> None:
        people = self.stepper.people
        others = [people[other].name for other in self._sides if other != seat]
        lift = partial(self._go, seat=seat)
        self.app.open(Curtain(self.app, people[seat], others, lift, self.leave))

    def _review(self) -> None:
        if self._from_review:
            self.leave()
        else:
            routes.open_review(self.app, self._replay, self._leaving, self.stepper.seat)

    def _play_on(self) -> None:
        sitting = self._replay.play_on(self.stepper.place, self.stepper.seat)
        routes.play_on(self.app, sitting, self._leaving)


def _is_for_the_table(given: Input) -> bool:
    """Such as opening the log, and zooming or panning the maze."""
    if not isinstance(given, Typed):
        return isinstance(given, Scrolled)
    panning = given.shift and given.key in ARROWS
    return panning or given.key not in (*STEERING, *CONFIRM_KEYS, *PAGING_KEYS, pygame.K_TAB)
