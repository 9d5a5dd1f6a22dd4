"""The answer to "Why?": two moves on the table, and each played out with its likely reply."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.ai.engine.explaining import Comparison, Way, comparison
from game.ai.worker import BotError
from game.ecs.components import Hotspot
from game.lab.review.analysis import Grade
from game.rules.advice import ADVISERS
from game.rules.chance import derive_seed
from game.rules.phrases import sentence
from game.scenes.replay.stepper import ReplayHost, ReplayStepper
from game.scenes.replay.viewer import BEAT, Viewer
from game.scenes.screen import Screen
from game.scenes.table.base import TableScreen
from game.scenes.table.pointing import point_at
from game.storage.replays import Replay
from game.storage.sittings import Sitting
from game.ui import widgets
from game.ui.app import App
from game.ui.layout import WIDTH
from game.ui.palette import GILT, LEGAL, MUTED, WARNING
from game.ui.picture import Picture
from game.ui.text import Style, extra_room, fitted, paragraph, within

_LEDGE, _LEDGE_AT_LARGEST = 176, 230
_CARD_WIDTH = 520
_AFTER = Style(16, MUTED)
_NO_THREAT = "The difference shows later, in what each move leaves you with."
_GUESSED = "The dice and anything secret are guessed, from what could be seen then."


class _Side(NamedTuple):
    title: str
    chance: int
    words: str
    plan: tuple[Any, ...]


class WhyScreen(Viewer):
    """Rings the better move and the other on the table as it stood, and plays out either."""

    def __init__(
        self, app: App, replay: Replay, place: int, grade: Grade, again: Callable[[], None] | None
    ) -> None:
        super().__init__(app, replay.summary.game)
        self._replay, self._place, self._seat, self._again = replay, place, grade.seat, again
        timeline = replay.timeline
        self._sides = _sides(grade, timeline.record.steps[place].action)
        self.found: Comparison | None = None
        self.played: int | None = None
        """The side whose line is on the table. With none, both moves are ringed."""
        self._failure = ""
        self._ledge = _LEDGE + (_LEDGE_AT_LARGEST - _LEDGE) * (self.text_zoom - 1) * 2
        self.stepper = self._stepper(replay)
        question = partial(comparison, self._sides[0].plan, self._sides[1].plan)
        view = timeline.rules.view(timeline.state(place), grade.seat)
        seed = derive_seed("why", timeline.record.seed, place)
        app.bots.consult(question, timeline.rules.key, view, seed)

    def idle(self) -> None:
        if self.found or self._failure:
            return
        try:
            self.found = self.app.bots.poll()
        except BotError as error:
            self._failure = str(error)
        if self.found or self._failure:
            self.refresh()

    def compose(self) -> None:
        foot, k = self.show_ledge(self._ledge), self.stage.viewport.scale
        top, strip = foot - self._ledge + 6, 34 + extra_room(10)
        reason = within(k, fitted(self._reason(), 1240, 19, GILT, "bold"), 1240, strip)
        self.stage.show("reason", reason, (WIDTH / 2, top + strip / 2), 1, glide=0)
        h = foot - top - strip - 8
        for index, left in ((1, 66), (0, 74 + _CARD_WIDTH)):
            self._show_side(index, FRect(left, top + strip, _CARD_WIDTH, h))
        upper, lower = foot - 8 - h * 0.76, foot - 8 - h * 0.24
        both = None if self.played is None else partial(self._play, None)
        why = "Both moves are on the table."
        self.icon_button("undo", (34, upper), both, about="Show both moves", size=46, why=why)
        self.show_magnifier((34, lower))
        if self._again:
            self.button("again", "Try again", (1197, upper), self._again, size=(150, 50))
        self.button("back", "Back", (1197, lower), self.leave, size=(150, 50))

    def _reason(self) -> str:
        if self.looking:
            return self.spell("[Esc] goes back to these controls")
        if not self.found:
            return self._failure or "Playing both out…"
        if self.playing:
            return _GUESSED
        if not self.found.reason:
            return _NO_THREAT
        return f"The {self._sides[0].title.lower()} move {self.found.reason}"

    def _way(self, index: int) -> Way | None:
        return self.found and (self.found.better, self.found.other)[index]

    def _show_side(self, index: int, area: FRect) -> None:
        show, side, way = self.stage.show, self._sides[index], self._way(index)
        k, is_played = self.stage.viewport.scale, index == self.played
        plate = widgets.plate(*area.size, "dark", "red" if index else "gold")
        hot = Hotspot(partial(self._play, index), first=bool(index)) if way else None
        glow = GILT if is_played else None
        show(("side", index), plate, area.center, 1, glow=glow, hot=hot, glide=0)
        y, colour = area.top + 22 + extra_room(3), WARNING if index else LEGAL
        badge = widgets.icon_button("cross" if index else "tick", 30, "red" if index else "gold")
        show(("badge", index), badge, (area.left + 26, y), 2, glide=0)
        title = fitted(f"{side.title}: {side.chance}% to win", 320, 19, colour)
        show(("title", index), title, (area.left + 48, y), 2, anchor="midleft", glide=0)
        if way:
            cue = widgets.button("Play it out", 128, 32, "teal", 16)
            show(("cue", index), cue, (area.right - 74, y), 2, glide=0)
        told = _told(k, side.words, way, area.w - 28, area.bottom - y - 22)
        show(("told", index), told, (area.left + 14, y + 16), 2, anchor="topleft", glide=0)

    def _play(self, index: int | None) -> None:
        replay = self._replay
        if index is not None and (way := self._way(index)):
            branch = replay.timeline.branch(self._place, way.line.steps, way.line.frames)
            replay = replace(replay, timeline=branch)
        self.sound("click")
        self.played, self.playing, self.rest = index, index is not None, BEAT
        self.stepper.table.close()
        self.stepper = self._stepper(replay)

    def _stepper(self, replay: Replay) -> ReplayStepper:
        plans = [side.plan for side in self._sides] if self.played is None else []
        host = partial(_RingingHost, self.app, leave=self.leave, plans=plans)
        return ReplayStepper(self, self._ledge, replay, host, (self._place, self._seat))


class _RingingHost(ReplayHost):
    """Rings the first move of the better plan, and of the other."""

    def __init__(
        self, app: App, sitting: Sitting, leave: Callable[[], None], plans: list[tuple[Any, ...]]
    ) -> None:
        super().__init__(app, sitting, leave)
        self._plans = plans
        if plans:
            self.show_choices()

    def show_over(self, table: Screen, ask_again: Callable[[], None] | None) -> None:
        assert isinstance(table, TableScreen)
        for worse, plan in enumerate(self._plans):
            move = ADVISERS[self.sitting.match.rules.key].first_move(plan)
            for piece in dict.fromkeys(key for each in move for key in table.input.pieces_of(each)):
                if table.stage.is_shown(piece):
                    symbol = "cross" if worse else "tick"
                    point_at(table.stage, (symbol, piece), piece, symbol, worse=bool(worse))


def _told(k: float, words: str, way: Way | None, w: float, h: float) -> Picture:
    """As much as there is room for."""
    if way is None:
        return within(k, paragraph(words, w, Style(16), "left"), w, h)
    for orders, after in (
        (f"{words} {way.going_on}", f"{way.does} {way.sequel}"),
        (f"{words} {way.going_on}", way.sequel or way.does),
        (words, way.sequel),
    ):
        lines = (paragraph(orders, w, Style(16), "left"), paragraph(after, w, _AFTER, "left"))
        if (told := within(k, widgets.column(lines, 0), w, h)).size(k).y <= h:
            break
    return told


def _sides(grade: Grade, action: Any) -> tuple[_Side, _Side]:
    """The better first. Their chances differ by just what the review says."""
    chance = min(100, max(grade.points, round(100 * grade.chance)))
    less = max(0, chance - grade.points)
    if grade.cost:
        played = _Side("Played", less, sentence(grade.chosen), (action,))
        return _Side("Better", chance, grade.better, grade.plan), played
    second = _Side("Next best", less, grade.next_best, grade.next_plan)
    return _Side("Best", chance, grade.better, grade.plan), second
