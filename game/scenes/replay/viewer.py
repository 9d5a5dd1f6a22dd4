"""Watching a replay. The table is drawn a little smaller, so that the controls hide none of it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot
from game.scenes import routes
from game.scenes.replay import pictures
from game.scenes.replay.cast import verdict
from game.scenes.replay.projector import Projector
from game.scenes.screen import Screen
from game.scenes.table.curtain import Curtain
from game.storage.replays import Replay
from game.ui import widgets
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
from game.ui.palette import CREAM, GILT
from game.ui.text import Style, fitted, paragraph

BAR = 70
_TRACK_LEFT, _TRACK_WIDTH = 336, 364
_BEAT, _READING_TIME = 0.35, 4.0
_BACK, _ON = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)
_MOST_UNTOLD = 12
_STILL_SECRET = "The other side stays secret until the match is over."
_AWAY = Vector2(-1000, -1000)


class Viewer(Screen):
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
        self.projector = Projector(self, BAR, replay, self.leave)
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
        y, projector = foot - 32, self.projector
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
            f"{{eye}} {projector.people[projector.seat].name}",
            (866, y),
            self._change_side if len(self._sides) > 1 else None,
            size=(178, 48),
            tip=widgets.caption("Whose side is seen"),
            why=_STILL_SECRET if len(projector.people) > 1 else "Only one seat played.",
        )
        review = self._review if self._replay.summary.result else None
        self.button(
            "review", "Review", (1015, y), review, size=(110, 48), why="The match is not over."
        )
        live = not self.projector.film.rules.result(projector.film.state(projector.place))
        self.button(
            "play_on_from_here",
            "Play on from here",
            (1174, y),
            self._play_on if live else None,
            size=(198, 48),
            tip=widgets.caption("Practice: it earns no loot and enters no record"),
            why="The match is over here. Step back first.",
        )
        if lines := projector.untold[-_MOST_UNTOLD:]:
            told = paragraph("\n".join(lines), 900, Style(16), "left")
            size = told.size(self.stage.viewport.scale) + Vector2(48, 32)
            at = (WIDTH / 2, foot - BAR - 8)
            self.stage.show("untold", widgets.plaque(told, *size), at, anchor="midbottom", lift=8)

    def handle(self, given: Input) -> None:
        table = self.projector.table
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
        projector = self.projector
        if self._veiled:
            self._veiled = False
            self._draw_curtain(projector.seat)
        elif self._wanted:
            projector.go(*self._wanted)
            self._wanted = None
            self.refresh()
        elif self.playing and not projector.table.busy:
            self._rest -= dt
            if self._rest <= 0:
                projector.step()
                self.playing = projector.after(projector.stops) is not None
                self._rest = _READING_TIME if projector.untold else _BEAT
                self.refresh()
        return projector.table.update(dt) | super().update(dt)

    def stamps(self) -> list[Stamp]:
        return self.projector.table.stamps() + super().stamps()

    def refresh(self) -> None:
        super().refresh()
        self.projector.table.refresh()

    def suspend(self) -> None:
        super().suspend()
        self.playing = False
        self.projector.table.suspend()

    def close(self) -> None:
        self.projector.table.close()
        super().close()

    def back(self) -> None:
        self.leave()

    def leave(self) -> None:
        for scene in self.app.scenes[self.app.scenes.index(self) :]:
            self.app.dismiss(scene)

    def _show_transport(self, y: float) -> None:
        projector = self.projector
        stops, rounds = projector.stops, [*projector.film.round_starts, projector.stops[-1]]

        def going(place: int | None) -> Callable[[], None] | None:
            return None if place is None else partial(self._go, place)

        unit = projector.film.rules.round_word
        step = None if projector.after(stops) is None else self._step
        buttons = (
            (94, "skip_back", going(projector.before(rounds)), f"Previous {unit}", ()),
            (144, "step_back", going(projector.before(stops)), "Step back ([PageUp])", _BACK),
            (244, "step_on", step, "Step forward ([PageDown])", _ON),
            (294, "skip_on", going(projector.after(rounds)), f"Next {unit}", ()),
        )
        for x, symbol, press, about, keys in buttons:
            why = f"This is the {'start' if symbol.endswith('back') else 'end'} of the replay."
            self.icon_button(symbol, (x, y), press, about=about, size=46, keys=keys, why=why)
        symbol, about = ("pause", "Pause") if self.playing else ("right", "Play")
        hot = Hotspot(self._toggle, tip=widgets.caption(about), first=True)
        self.stage.show("play", widgets.icon_button(symbol, 50, "teal"), (194, y), 50, hot=hot)

    def _show_track(self, y: float) -> None:
        show, projector = self.stage.show, self.projector
        film, last = projector.film, max(1, projector.stops[-1])
        ticks = tuple(start / last for start in film.round_starts)
        at, x = (_TRACK_LEFT, y + 16), _TRACK_LEFT + _TRACK_WIDTH * projector.place / last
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
        now, of = film.rounds[projector.place], film.rounds[film.places[-1]]
        words, colour = f"{film.rules.round_word.title()} {now} of {of}", CREAM
        if self._looking:
            words, colour = self.spell("[Esc] goes back to these controls"), GILT
        elif projector.place == projector.stops[-1]:
            words, colour = verdict(self._replay.summary, projector.people), GILT
        middle = (_TRACK_LEFT + _TRACK_WIDTH / 2, y - 14)
        show("where", fitted(words, _TRACK_WIDTH, 17, colour), middle, 1, glide=0)

    def _point(self, given: Moved | Pressed | Released) -> None:
        """The table has a stage of its own, at another scale."""
        if self._looking:
            self._stop_looking()
        super().handle(given)  # first, since it may lay a fresh table
        table, viewport = self.projector.table, self.stage.viewport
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
        self.projector.table.handle(Typed(pygame.K_UP))

    def _stop_looking(self) -> None:
        self._looking = False
        self.projector.table.cursor.steer(by_keyboard=False)
        self.projector.table.cursor.withdraw()
        self.refresh()

    def _toggle(self) -> None:
        self.sound("click")
        if not self.playing and self.projector.after(self.projector.stops) is None:
            self._go(0)
        self.playing, self._rest = not self.playing, _BEAT

    def _step(self) -> None:
        self.playing = False
        self.projector.step()

    def _scrub(self, at: Vector2) -> None:
        stops = self.projector.stops
        aimed = (at.x - _TRACK_LEFT) / _TRACK_WIDTH * stops[-1]
        place = min(stops, key=lambda stop: abs(stop - aimed))
        self.playing = False
        self._wanted = None if place == self.projector.place else (place, self.projector.seat)

    def _go(self, place: int | None = None, seat: int | None = None) -> None:
        projector = self.projector
        self.playing &= place is None
        projector.go(
            projector.place if place is None else place, projector.seat if seat is None else seat
        )

    def _change_side(self) -> None:
        seat = self._sides[(self._sides.index(self.projector.seat) + 1) % len(self._sides)]
        if self._curtained:
            self._draw_curtain(seat)
        else:
            self._go(seat=seat)

    def _draw_curtain(self, seat: int) -> None:
        people = self.projector.people
        others = [people[other].name for other in self._sides if other != seat]
        lift = partial(self._go, seat=seat)
        self.app.open(Curtain(self.app, people[seat], others, lift, self.leave))

    def _review(self) -> None:
        if self._from_review:
            self.leave()
        else:
            routes.open_review(self.app, self._replay, self._leaving, self.projector.seat)

    def _play_on(self) -> None:
        sitting = self._replay.play_on(self.projector.place, self.projector.seat)
        routes.play_on(self.app, sitting, self._leaving)


def _is_for_the_table(given: Input) -> bool:
    """Such as opening the log, and zooming or panning the maze."""
    if not isinstance(given, Typed):
        return isinstance(given, Scrolled)
    panning = given.shift and given.key in ARROWS
    return panning or given.key not in (*STEERING, *CONFIRM_KEYS, *PAGING_KEYS, pygame.K_TAB)
