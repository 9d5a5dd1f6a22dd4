"""A replay's moves, a page at a time, as the side that is watched saw them."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.ecs.components import Hotspot
from game.lab.review.analysis import WORTH_TELLING, signed
from game.lab.review.reviewer import Reviewer
from game.match.match import seen_by
from game.rules.advice import ADVISERS
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.scenes.replay.stepper import ReplayStepper
from game.ui import widgets
from game.ui.app import App
from game.ui.markup import HEADING
from game.ui.palette import CREAM, GILT, MUTED, WARNING
from game.ui.text import fitted, label

_HEIGHT, _ROW, _WIDTH = 470, 39, 1120
_ROUND, _WHO, _WORDS, _COST, _CHANCE = 128, 176, 350, 1050, 1148


class MoveList(Overlay):
    """Choosing a move lays the table as it was just before it."""

    def __init__(
        self, app: App, stepper: ReplayStepper, reviewer: Reviewer | None, go: Callable[[int], None]
    ) -> None:
        super().__init__(app)
        self._stepper, self._reviewer, self._go = stepper, reviewer, go
        self._ended = stepper.lay(stepper.stops[-1])
        """Never drawn. A table can word only the events that it has reached."""
        self._moves = list(pairwise(stepper.stops))
        self._next = stepper.stops[bisect_right(stepper.stops, stepper.place) - 1]
        self._row = _ROW * (1 + self.text_zoom) / 2
        self._a_page = int(_HEIGHT / self._row)
        self._paging = Paging(stepper.stops.index(self._next) // self._a_page)

    def update(self, dt: float) -> bool:
        if self._reviewer and self._reviewer.advance(dt):
            self.refresh()
        return super().update(dt)

    def close(self) -> None:
        self._ended.close()
        super().close()

    def compose(self) -> None:
        area = self.panel("The moves", 1200, 700)
        heads = [(self._stepper.timeline.rules.round_word.title(), _ROUND)]
        for words, x in heads + [("Gave up", _COST), ("To win", _CHANCE)] * bool(self._reviewer):
            self.stage.show(("head", x), label(words, 16, MUTED), (x, area.top + 100))
        for index, (start, end) in enumerate(self._paging.of(self._moves, self._a_page)):
            self._show_move(index, start, end, area.top + 120 + (index + 0.5) * self._row)
        if not self._moves:
            self.stage.show("empty", label("No move was made.", 19, MUTED), area.center)
        y = area.bottom - 56
        self.button("back", "Back", (area.left + 140, y), self.dismiss, size=(180, 50))
        self._paging.show(self, (area.centerx, y))

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _show_move(self, index: int, start: int, end: int, y: float) -> None:
        show, stepper, is_next = self.stage.show, self._stepper, start == self._next
        timeline, mover = stepper.timeline, stepper.timeline.record.steps[end - 1].seat
        plate = widgets.plate(_WIDTH, self._row - 3, "dark", "gold" if is_next else "plum", 8)
        hot = Hotspot(partial(self._choose, start), rise=0, first=is_next)
        show(("move", index), plate, (640, y), hot=hot, glide=0)
        colour = CREAM if mover == stepper.seat else MUTED
        show(("round", index), label(str(timeline.round_at(start)), 17, MUTED), (_ROUND, y), 1)
        who = fitted(stepper.people[mover].name, 160, 17, GILT if is_next else colour, "bold")
        show(("who", index), who, (_WHO, y), 1, anchor="midleft")
        words = fitted(self._in_words(end - 1), 650, 17, colour, "text")
        show(("words", index), words, (_WORDS, y), 1, anchor="midleft")
        if not self._reviewer:
            return
        analysis = self._reviewer.analysis
        grades = [swing.grade for swing in analysis.swings[start:end] if swing.grade.seat == mover]
        if points := sum(grade.points for grade in grades if grade.cost >= WORTH_TELLING):
            show(("cost", index), label(signed(-points), 18, WARNING), (_COST, y), 1)
        if end < len(analysis.points):
            chance = label(f"{analysis.points[end][stepper.seat]:.0%}", 18)
            show(("chance", index), chance, (_CHANCE, y), 1)

    def _in_words(self, place: int) -> str:
        """Another seat's action may be a secret, so that is told by the log."""
        stepper, timeline = self._stepper, self._stepper.timeline
        rules, step = timeline.rules, timeline.record.steps[place]
        if step.seat == stepper.seat and timeline.has(place):
            view = rules.view(timeline.state(place), step.seat)
            return ADVISERS[rules.key].in_words(view, step.action)
        logged = filter(None, map(self._ended.words.line, seen_by(step, stepper.seat)))
        lines = [row for row in "\n".join(logged).splitlines() if not row.startswith(HEADING)]
        about_mover = [line for line in lines if stepper.people[step.seat].name in line]
        return next(iter(about_mover + lines), "Has decided.")

    def _choose(self, place: int) -> None:
        self.sound("click")
        self.dismiss()
        self._go(place)
