"""Was that luck, or me? It is up at once, and fills in as the reviewer's findings come."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.ecs.components import Hotspot
from game.lab.review.reviewer import Reviewer
from game.scenes import routes
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Overlay
from game.scenes.replay import graph
from game.scenes.replay.people import people_in_replay
from game.scenes.replay.screen import ReplayScreen
from game.storage.replays import Replay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.text import Style, fitted, label, paragraph, within
from game.ui.tips import Tip

CURVE, BARS = FRect(112, 92, 768, 186), FRect(112, 282, 768, 68)
_TOTALS = FRect(896, 92, 336, 288)
_ROWS_TOP, _ROW = 388, 76
_MOST_STRETCHES = 24
_COSTLIEST, _MARK = 3, 24
_REDRAW_EVERY = 0.25
_ESTIMATES = "Estimates, in percentage points. Point at a row for its meaning."


class Review(Overlay):
    """Shows how the chance of winning moved, and the costliest decisions."""

    def __init__(
        self, app: App, replay: Replay, leaving: Callable[[], None] | None, seat: int | None
    ) -> None:
        """`leaving` is called before any match is played."""
        super().__init__(app)
        self._replay, self._leaving, self._timeline = replay, leaving, replay.timeline
        self.seat = next(iter(replay.choices.humans), 0) if seat is None else seat
        self.reviewer = Reviewer(replay)
        self.analysis = self.reviewer.analysis
        self._people = people_in_replay(replay.summary)
        self._unit = self._timeline.rules.round_word.title()
        self._steps = len(self._timeline.record.steps)
        starts = [start for start in self._timeline.round_starts if start < self._steps]
        every = max(1, -(-len(starts) // _MOST_STRETCHES))
        self._stretches = list(pairwise([*starts[::every], self._steps]))
        self._since_poll = 0.0

    def update(self, dt: float) -> bool:
        self._since_poll += dt
        if self._since_poll >= _REDRAW_EVERY and self.reviewer.poll():
            self._since_poll = 0
            self.refresh()
        return super().update(dt)

    def close(self) -> None:
        self.reviewer.job.stop()
        super().close()

    def compose(self) -> None:
        self.panel("Was that luck, or me?", 1260, 712)
        self._show_graph()
        self._show_stretches()
        self._show_totals()
        self._show_costliest()
        y = 660
        self.button("back", "Back", (130, y), self.dismiss, size=(160, 52), main=True)
        self.button("watch", "Watch", (296, y), self._watch_from(0), size=(160, 52))
        note = paragraph(
            self._status(), 530, Style(17, WARNING if self.reviewer.job.failure else MUTED)
        )
        self.stage.show("estimates", within(self.stage.viewport.scale, note, 530, 66), (660, y))
        if len(self._people) > 1:
            names = {seat: person.name for seat, person in enumerate(self._people)}
            spinner(self, "side", names, self.seat, self._choose, (1080, y), 290)

    def _status(self) -> str:
        if self.reviewer.job.failure:
            return f"The review stopped short: {self.reviewer.job.failure[:90]}."
        if lost := sum(not grade.judged for grade in self.analysis.grades):
            return f"These are estimates. The rules have changed, so {lost} moves are not judged."
        return _ESTIMATES

    def _x(self, place: float) -> float:
        return CURVE.left + graph.along(place / max(1, self._steps), CURVE.w)

    def _show_graph(self) -> None:
        show, analysis, seat = self.stage.show, self.analysis, self.seat
        line = tuple(round(chances[seat], 3) for chances in analysis.points)
        show("curve", graph.curve(*CURVE.size, line, self._steps), CURVE.center)
        what = label("Chance of winning", 16, MUTED)
        show("what", what, (CURVE.left + graph.MARGIN, CURVE.top - 2), anchor="bottomleft")
        for chance in (0, 0.5, 1):
            at = (CURVE.left - 6, CURVE.top + graph.height_of(chance, CURVE.h))
            show(("chance", chance), label(f"{chance:.0%}", 16, MUTED), at, anchor="midright")
        parts = tuple(
            ((start + end) / 2 / self._steps, *analysis.split(seat, start, end)[:2])
            for start, end in self._stretches
        )
        show("bars", graph.bars(*BARS.size, parts), BARS.center)
        show("swings", label("Swing", 16, MUTED), (BARS.left - 6, BARS.centery), anchor="midright")
        show("rounds", label(self._unit, 16, MUTED), (BARS.left - 6, 366), anchor="midright")
        clear = 0.0
        for start, end in self._stretches:
            if (x := self._x((start + end) / 2)) >= clear:
                number = label(str(self._timeline.round_at(start)), 16, MUTED)
                show(("round", start), number, (x, 366))
                clear = x + 32 * self.text_zoom

    def _show_stretches(self) -> None:
        h = BARS.bottom - CURVE.top - 8
        for start, end in self._stretches:
            if end <= len(self.analysis.swings):
                w, key = max(4, round(self._x(end) - self._x(start))), ("stretch", start)
                hot = Hotspot(self._watch_from(start), tip=self._about(start, end), rise=0)
                at, lit = (
                    (self._x((start + end) / 2), CURVE.top + 4 + h / 2),
                    self.cursor.over == key,
                )
                self.stage.show(key, graph.highlight(w, h), at, 1, alpha=float(lit), hot=hot)

    def _about(self, start: int, end: int) -> Tip:
        first, last = self._timeline.round_at(start), self._timeline.round_at(end - 1)
        before, after = (self.analysis.points[place][self.seat] for place in (start, end))
        parts = "\n".join(f"{name}: {amount}" for name, amount in self._parts(start, end))
        return tips.tip(
            f"{self._unit} {first}" if first == last else f"{self._unit}s {first} to {last}",
            f"From {before:.0%} to {after:.0%}",
            parts,
            "Choose it to watch from here.",
        )

    def _parts(self, start: int, end: int) -> list[tuple[str, str]]:
        """Rounded so that they add up to the swing as it is shown."""
        split, points, seat = (
            self.analysis.split(self.seat, start, end),
            self.analysis.points,
            self.seat,
        )
        luck, own, others = (round(100 * part) for part in split[:3])
        whole = round(100 * points[end][seat]) - round(100 * points[start][seat]) if points else 0
        yours = self._people[seat].is_you
        parts = [("Luck", luck), ("Your decisions" if yours else "Own decisions", own)]
        if len(self._people) > 1:
            parts.append(("Others' decisions", others))
        parts.append(("Unexplained", whole - luck - own - others))
        return [(name, _signed(amount)) for name, amount in parts]

    def _show_totals(self) -> None:
        show, analysis, area = self.stage.show, self.analysis, _TOTALS
        show("totals", widgets.plate(*area.size), area.center)
        verdict = fitted(self._verdict(), area.w - 36, 22, GILT)
        show("verdict", verdict, (area.centerx, area.top + 32), 1)
        if not analysis.swings:
            return
        done = len(analysis.swings)
        end = "At the end" if self._timeline.record.conceded is None else "When conceded"
        rows = [
            ("At the start", f"{analysis.points[0][self.seat]:.0%}"),
            *self._parts(0, done),
            (end if done == self._steps else "So far", f"{analysis.points[done][self.seat]:.0%}"),
        ]
        for index, (name, amount) in enumerate(rows):
            y = area.top + 74 + index * 185 / (len(rows) - 1)
            colour = MUTED if index in (0, len(rows) - 1) else CREAM
            show(("part", index), label(name, 18, colour), (area.left + 42, y), 1, anchor="midleft")
            figure = fitted(amount, 70, 21, colour, "bold")
            show(("amount", index), figure, (area.right - 20, y), 1, anchor="midright")
            if about := _ABOUT.get(name):
                hot = Hotspot(tip=tips.tip(name, about), rise=0)
                show(
                    ("about", index), widgets.blank(area.w - 24, 32), (area.centerx, y), 2, hot=hot
                )
        for index, tone in enumerate((graph.LUCK, graph.OWN), 1):
            y = area.top + 74 + index * 185 / (len(rows) - 1)
            show(("swatch", tone), graph.swatch(tone), (area.left + 26, y), 1)

    def _verdict(self) -> str:
        if self.reviewer.job.running:
            return f"Weighing it up: {len(self.analysis.swings) / max(1, self._steps):.0%}"
        if self.reviewer.job.failure:
            return "No verdict"
        return self.analysis.split(self.seat).verdict() if self._steps else "No move was made"

    def _show_costliest(self) -> None:
        show, k = self.stage.show, self.stage.viewport.scale
        places = self.analysis.costliest(self.seat, _COSTLIEST)
        self._show_marks(places)
        if len(places) < _COSTLIEST and not self.reviewer.job.failure:
            none = f"No {'other ' * bool(places)}decision stands out as a mistake."
            y = _ROWS_TOP + (len(places) + _COSTLIEST) / 2 * _ROW
            show(
                "none",
                label("Looking…" if self.reviewer.job.running else none, 20, MUTED),
                (640, y),
            )
        for index, place in enumerate(places):
            swing, y = self.analysis.swings[place].grade, _ROWS_TOP + (_ROW + 3) * index + _ROW / 2
            show(("row", index), widgets.plate(1184, _ROW), (640, y))
            number = widgets.badge(str(index + 1), "gold", 19)
            show(("number", index), number, (80, y), 1)
            cost = fitted(_signed(-max(1, round(100 * swing.cost))), 64, 26, WARNING, "bold")
            show(("cost", index), cost, (134, y), 1)
            when = f"{self._timeline.rules.round_word} {self._timeline.round_at(place)}"
            lines = (
                (f"Played in {when}: {swing.chosen}.", CREAM, -15),
                (f"Better: {swing.better}", LEGAL, 15),
            )
            for words, colour, down in lines:
                text = within(k, fitted(words, 724, 18, colour, "text"), 724, 34)
                show(("words", index, down), text, (176, y + down), 1, anchor="midleft")
            watch, again = self._watch_from(place), partial(self._try_again, place)
            self.button(("see", index), "See it", (972, y), watch, size=(120, 50))
            self.button(("again", index), "Try again", (1128, y), again, size=(176, 50))

    def _show_marks(self, places: list[int]) -> None:
        """A mark that would cover another moves toward the middle of the graph."""
        taken: list[Vector2] = []
        for index, place in enumerate(places):
            chance = self.analysis.points[place][self.seat]
            at = Vector2(self._x(place), CURVE.top + graph.height_of(chance, CURVE.h))
            while any(at.distance_to(other) < _MARK for other in taken):
                at.y += 2 if chance > 0.5 else -2
            taken.append(at)
            self.stage.show(("mark", index), widgets.badge(str(index + 1), "gold").capped(1), at, 5)

    def _choose(self, seat: int) -> None:
        self.seat = seat

    def _watch_from(self, place: int) -> Callable[[], None]:
        return lambda: self.app.open(
            ReplayScreen(self.app, self._replay, self._leaving, (place, self.seat))
        )

    def _try_again(self, place: int) -> None:
        routes.play_on(self.app, self._replay.play_on(place, self.seat), self._leaving)


_OWN = "What each move gave up against the best one found, judged only from what could be seen."
_ABOUT = {
    "Luck": "How each roll and draw fell, against the average of the ways that it could have.",
    "Your decisions": _OWN,
    "Own decisions": _OWN,
    "Others' decisions": "What the other players' slips were worth to this side.",
    "Unexplained": (
        "Secret choices that met well or badly, and cards that proved stronger or weaker "
        "than the estimate foresaw."
    ),
}


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
