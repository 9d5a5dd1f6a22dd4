"""Was that luck, or me? It is up at once, and fills in as the reviewer's findings come."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.ecs.components import Hotspot
from game.lab.review.analysis import WORTH_TELLING, signed
from game.lab.review.reviewer import Reviewer
from game.scenes.menus.controls import spinner
from game.scenes.overlay import Overlay
from game.scenes.replay import graph
from game.scenes.replay.highlights import Highlight, highlights
from game.scenes.replay.people import people_in_replay
from game.scenes.replay.retry import try_again
from game.scenes.replay.screen import ReplayScreen
from game.scenes.replay.why import WhyScreen
from game.storage.replays import Replay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, LEGAL, MUTED, WARNING
from game.ui.picture import Picture
from game.ui.text import Style, fitted, label, paragraph, within
from game.ui.tips import Tip

CURVE, BARS = FRect(112, 92, 768, 186), FRect(112, 282, 768, 68)
_TOTALS = FRect(896, 92, 336, 288)
_DETAIL = FRect(48, 458, 1184, 168)
_TAB, _TABS_Y = _DETAIL.w / 5, 420
_MOST_STRETCHES = 24
_MARK = 26
_ESTIMATES = "Estimates, in percentage points. Point at a row for its meaning."


class Review(Overlay):
    """Shows how the chance of winning moved, its turning point, and the best and worst moves."""

    def __init__(
        self,
        app: App,
        replay: Replay,
        leaving: Callable[[], None] | None,
        seat: int | None,
        reviewer: Reviewer | None,
    ) -> None:
        """`leaving` is called before any match is played. A replay may lend its `reviewer`."""
        super().__init__(app)
        self._replay, self._leaving, self._timeline = replay, leaving, replay.timeline
        self.seat = next(iter(replay.choices.humans), 0) if seat is None else seat
        self.reviewer, self._is_lent = reviewer or Reviewer(replay), reviewer is not None
        self.analysis = self.reviewer.analysis
        self._people = people_in_replay(replay.summary)
        self._unit = self._timeline.rules.round_word.title()
        self._steps = len(self._timeline.record.steps)
        starts = [start for start in self._timeline.round_starts if start < self._steps]
        every = max(1, -(-len(starts) // _MOST_STRETCHES))
        self._stretches = list(pairwise([*starts[::every], self._steps]))
        self._chosen: tuple[str, int] | None = None
        """The kind and place of the highlight that the player has opened."""

    def update(self, dt: float) -> bool:
        if self.reviewer.advance(dt):
            self.refresh()
        return super().update(dt)

    def close(self) -> None:
        if not self._is_lent:
            self.reviewer.job.stop()
        super().close()

    def compose(self) -> None:
        self.panel("Was that luck, or me?", 1260, 712)
        self._show_graph()
        self._show_stretches()
        self._show_totals()
        self._show_highlights()
        y = 660
        self.button("back", "Back", (130, y), self.dismiss, size=(160, 52))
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
        luck, own, others, unexplained = self.analysis.shown_split(self.seat, start, end)
        yours = self._people[self.seat].is_you
        parts = [("Luck", luck), ("Your decisions" if yours else "Own decisions", own)]
        if len(self._people) > 1:
            parts.append(("Others' decisions", others))
        parts.append(("Unexplained", unexplained))
        return [(name, signed(amount)) for name, amount in parts]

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
        return self.analysis.verdict(self.seat)

    def _show_highlights(self) -> None:
        found = [*highlights(self._timeline, self.analysis, self.seat, self._people)]
        self.stage.show("detail", widgets.plate(*_DETAIL.size), _DETAIL.center)
        if not found:
            words = "Looking…" if self.reviewer.job.running else "No move stands out."
            self.stage.show("none", label(words, 20, MUTED), _DETAIL.center, 1)
            return
        chosen = [each for each in found if (each.kind, each.place) == self._chosen]
        opened, *_ = chosen + [each for each in found if each.kind == "mistake"] + found
        for index, each in enumerate(found):
            self._show_tab(each, _DETAIL.left + (index + 0.5) * _TAB, is_open=each is opened)
        if not self.reviewer.job.running and found[-1].kind != "mistake":
            at = (_DETAIL.left + len(found) * _TAB + 20, _TABS_Y)
            none = label("No decision stands out as a mistake.", 19, MUTED)
            self.stage.show("none", none, at, anchor="midleft")
        self._show_marks(found, opened)
        self._show_detail(opened)

    def _show_tab(self, each: Highlight, x: float, *, is_open: bool) -> None:
        def choose() -> None:
            self.sound("page")
            self._chosen = (each.kind, each.place)

        show, y, w = self.stage.show, _TABS_Y, _TAB - 8
        plate = widgets.plate(w, 62, "plum" if is_open else "dark", "gold" if is_open else "brass")
        show(("tab", each.title), plate, (x, y), hot=Hotspot(choose, rise=0), glide=0)
        show(("emblem", each.title), _mark(each), (x - w / 2 + 24, y), 1, glide=0)
        when = f"{self._unit} {self._timeline.round_at(each.place)}: {each.figure}"
        for part, words, down in (
            ("name", fitted(each.title, w - 56, 18, GILT if is_open else CREAM), -13),
            ("when", fitted(when, w - 56, 17, MUTED, "bold"), 13),
        ):
            text = within(self.stage.viewport.scale, words, w - 56, 29)
            show((part, each.title), text, (x - w / 2 + 46, y + down), 1, anchor="midleft", glide=0)

    def _show_detail(self, each: Highlight) -> None:
        w, second = _DETAIL.w - 240, LEGAL if each.kind == "mistake" else MUTED
        lines = tuple(
            paragraph(words, w, Style(20, colour), "left")
            for words, colour in zip(each.lines, (CREAM, second), strict=True)
        )
        told = within(self.stage.viewport.scale, widgets.column(lines, 8), w, _DETAIL.h - 16)
        self.stage.show("told", told, (_DETAIL.left + 24, _DETAIL.centery), 1, anchor="midleft")
        place, swings = each.place, self.analysis.swings
        ways = [("see", "See it", self._watch_from(place))]
        grade = swings[place].grade if place < len(swings) else None
        if grade and grade.cost >= WORTH_TELLING and grade.seat == self.seat:
            again = partial(try_again, self, self._replay, place, grade)
            why = partial(self._explain, place, again)
            ways = [("why", "Why?", why), ("again", "Try again", again), *ways]
        elif each.kind == "best":
            ways.insert(0, ("why", "Why?", partial(self._explain, place, None)))
        rows = spread(len(ways), _DETAIL.centery, 51)
        for (key, words, press), y in zip(ways, rows, strict=True):
            at = (_DETAIL.right - 104, y)
            self.button(key, words, at, press, size=(184, 48), main=key == ways[0][0])

    def _show_marks(self, found: list[Highlight], opened: Highlight) -> None:
        """A mark that would cover another moves toward the middle of the graph."""
        taken: list[Vector2] = []
        for each in found:
            chance = self.analysis.points[each.place][self.seat]
            at = Vector2(self._x(each.place), CURVE.top + graph.height_of(chance, CURVE.h))
            while any(at.distance_to(other) < _MARK for other in taken):
                at.y += 2 if chance > 0.5 else -2
            taken.append(at)
            glow = GILT if each is opened else None
            self.stage.show(("mark", each.title), _mark(each), at, 5, glow=glow)

    def _choose(self, seat: int) -> None:
        self.seat = seat

    def _watch_from(self, place: int) -> Callable[[], None]:
        places = self._timeline.places
        start = (places[bisect_right(places, place) - 1], self.seat)
        return lambda: self.app.open(
            ReplayScreen(self.app, self._replay, self._leaving, start, self.reviewer)
        )

    def _explain(self, place: int, again: Callable[[], None] | None) -> None:
        grade = self.analysis.swings[place].grade
        self.app.open(WhyScreen(self.app, self._replay, place, grade, again))


_OWN = "What each move gave up against the best one found, judged only from what could be seen."
_ABOUT = {
    "Luck": "How each roll, draw and guess fell, against the average of the ways that it could.",
    "Your decisions": _OWN,
    "Own decisions": _OWN,
    "Others' decisions": "What the other players' slips were worth to this side.",
    "Unexplained": (
        "Where the estimate had to correct itself, as cards and moves proved stronger or "
        "weaker than it foresaw."
    ),
}


def _mark(each: Highlight) -> Picture:
    if each.kind == "mistake":
        return widgets.badge(each.mark, "red").capped(1)
    return icon(each.mark, 30)
