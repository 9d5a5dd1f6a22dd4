"""Watching a replay."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot
from game.lab.review.reviewer import Reviewer
from game.scenes import routes
from game.scenes.replay import pictures
from game.scenes.replay.move_list import MoveList
from game.scenes.replay.people import verdict
from game.scenes.replay.stepper import ReplayHost, ReplayStepper
from game.scenes.replay.viewer import BEAT, Viewer
from game.scenes.table.curtain import Curtain
from game.storage.replays import Replay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.layout import WIDTH
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT
from game.ui.text import Style, fitted, paragraph

BAR, _CHANCE_HEIGHT = 78, 14
_TRACK_LEFT, _TRACK_WIDTH = 328, 300
_BACK, _ON = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)
_MOST_UNTOLD = 12
_STILL_SECRET = "The other side stays secret until the match is over."


class ReplayScreen(Viewer):
    """Shows a replay's table, with controls for moving through it."""

    def __init__(
        self,
        app: App,
        replay: Replay,
        leaving: Callable[[], None] | None = None,
        start: tuple[int, int] | None = None,
        reviewer: Reviewer | None = None,
    ) -> None:
        """`leaving` is called before any match is played.

        A review that opens it gives a place and a seat to `start` at, and lends its `reviewer`.
        """
        super().__init__(app, replay.summary.game)
        self._replay, self._leaving, self._from_review = replay, leaving, start is not None
        self.reviewer = reviewer or (Reviewer(replay) if replay.summary.result else None)
        host = partial(ReplayHost, app, leave=self.leave, hinted=self.pause)
        self.stepper = ReplayStepper(self, BAR, replay, host, start)
        self.playing = start is None
        self._rated = self.stepper.place
        """The place whose chance is shown. It waits for a step to be seen, and spoils nothing."""
        self._wanted: tuple[int, int] | None = None
        """Where to go. A drag asks many times a frame, and only the last matters."""
        humans = replay.choices.humans
        secrets_matter = replay.summary.result is None and bool(humans)
        self._sides = [*(humans if secrets_matter else range(len(replay.summary.seats)))]
        self._curtained = self._veiled = secrets_matter and len(humans) > 1

    def compose(self) -> None:
        foot = self.show_ledge(BAR)
        self._show_chance(foot - BAR)
        y, stepper = foot - 32, self.stepper
        self.icon_button("cross", (34, y), self.leave, about="Close ([Esc])", size=46)
        self._show_transport(y)
        self._show_track(y)
        self.button("moves", "Moves", (688, y), self._list_moves, size=(96, 48))
        self.show_magnifier((765, y))
        self.button(
            "side",
            f"{ICON.eye} {stepper.people[stepper.seat].name}",
            (874, y),
            self._change_side if len(self._sides) > 1 else None,
            size=(162, 48),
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

    def update(self, dt: float) -> bool:
        if self._veiled:
            self._veiled = False
            self._draw_curtain(self.stepper.seat)
        elif self._wanted:
            self.stepper.go(*self._wanted)
            self._wanted = None
            self.refresh()
        if self._rated != self.stepper.place and not self.stepper.table.busy:
            self._rated = self.stepper.place
            self.refresh()
        if self.reviewer and self.reviewer.advance(dt):
            self.refresh()
        return super().update(dt)

    def close(self) -> None:
        if self.reviewer and not self._from_review:
            self.reviewer.job.stop()
        super().close()

    def _chance(self) -> float | None:
        points = self.reviewer.analysis.points if self.reviewer else []
        return points[self._rated][self.stepper.seat] if self._rated < len(points) else None

    def _show_chance(self, top: float) -> None:
        """A match that is not over has none, since the estimate knows both sides' secrets."""
        if (chance := self._chance()) is None:
            return
        show, w, y = self.stage.show, self.stage.viewport.size[0], top + _CHANCE_HEIGHT / 2
        name, left = self.stepper.people[self.stepper.seat].name, (WIDTH - w) / 2
        tip = tips.tip(f"{name}: {chance:.0%} to win", "An estimate that knows every secret.")
        hot = Hotspot(tip=tip, rise=0, focusable=False)
        show("to_lose", pictures.band(w, _CHANCE_HEIGHT, "red"), (WIDTH / 2, y), 1, hot=hot)
        filled = pictures.band(w, _CHANCE_HEIGHT, "teal")
        show("to_win", filled, (left + w * chance, y), 2, anchor="midright", glide=0.3)
        show("evens", pictures.notch(_CHANCE_HEIGHT), (WIDTH / 2, y), 3, glide=0)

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
        if (chance := self._chance()) is not None:
            words += f" · {chance:.0%} to win"
        if self.looking:
            words, colour = self.spell("[Esc] goes back to these controls"), GILT
        elif stepper.place == stepper.stops[-1]:
            words, colour = verdict(self._replay.summary, stepper.people), GILT
        middle = (_TRACK_LEFT + _TRACK_WIDTH / 2, y - 13)
        show("where", fitted(words, _TRACK_WIDTH, 17, colour), middle, 1, glide=0)

    def _toggle(self) -> None:
        self.sound("click")
        if not self.playing and self.stepper.after(self.stepper.stops) is None:
            self._go(0)
        self.playing, self.rest = not self.playing, BEAT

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

    def _list_moves(self) -> None:
        self.app.open(MoveList(self.app, self.stepper, self.reviewer, self._go))

    def _review(self) -> None:
        if self._from_review:
            self.leave()
        else:
            seat = self.stepper.seat
            routes.open_review(self.app, self._replay, self._leaving, seat, self.reviewer)

    def _play_on(self) -> None:
        sitting = self._replay.play_on(self.stepper.place, self.stepper.seat)
        routes.play_on(self.app, sitting, self._leaving)
