"""Plays out what mercenaries do on the map."""

from collections.abc import Sequence
from functools import cached_property

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.bash import events as ev
from game.rules.bash.state import View
from game.scenes.bash import layout, pieces
from game.scenes.bash.staging import BashStaging
from game.scenes.screen import Script
from game.scenes.table.playback import Playback, shows
from game.ui.art import icon
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT

FLIGHT = 0.32
_HOP = 0.2
_WHACKS = ("CLASH!", "SLASH!", "BASH!")
_AGAIN = {ev.Echoed: "Twice!", ev.Readied: "Again!", ev.MoveRegained: "Footwork!"}


class FightPlayback(Playback[View, BashStaging]):
    """Shows mercenaries moving, fighting and leaving."""

    _lunge: ev.Lunged | None = None
    """Until its fight is over, the lunger is shown under the grid that it left."""
    _source = Vector2(layout.SHEET.center)
    """Where the card that is acting was last seen."""

    @cached_property
    def _map(self) -> layout.MapLayout:
        return layout.map_layout(self.view.setup.board)

    def end(self) -> None:
        self._close_lunge()

    def _close_lunge(self) -> None:
        if self._lunge:
            self._end_lunge(self._lunge.path[-1])

    def _land(self) -> None:
        """The event takes effect, and what it brings is on the stage for an effect to use."""
        self.follow()
        self.screen.recompose()

    def _dust(self, at: Vector2, count: int = 5) -> None:
        self.fx.scatter([pieces.puff(size) for size in (16, 24)], at, count, 120, gravity=-30)

    def _walk(self, grid: int, points: Sequence[Vector2]) -> Script:
        for climb, point in enumerate(points):
            self.staging.travelling[grid] = point
            self.screen.recompose()
            self.fx.hop(("unit", grid), _HOP, 34 * self._map.zoom)
            self.screen.sound("hop", climb)
            yield _HOP
            self._dust(point, 3)
            yield 0.06

    def _point_out(self, seat: int, grid: int) -> Script:
        """Shows which piece a bot is about to use."""
        if not self.match.is_human(seat):
            self.fx.squash(("unit", grid))
            yield 0.22

    @shows(ev.Moved)
    def _move(self, event: ev.Moved) -> Script:
        yield from self._point_out(event.seat, event.path[0])
        yield from self._walk(event.path[0], self._map.along(event.path))
        self.staging.travelling = {}
        self._land()
        self.fx.squash(("unit", event.path[-1]), 0.15)

    @shows(ev.Lunged)
    def _run_in(self, event: ev.Lunged) -> Script:
        self._lunge, start = event, event.path[0]
        self.staging.units = {grid: self.view.units[grid] for grid in (start, event.path[-1])}
        yield from self._point_out(event.seat, start)
        *points, target = [self._map.spots[start], *self._map.along(event.path)]
        beside = target.move_towards(points[-1], 56 * self._map.zoom)
        yield from self._walk(start, [*points[1:], beside])

    @shows(ev.SteppedBack)
    def _step_back(self, event: ev.SteppedBack) -> Script:
        assert self._lunge
        yield from self._walk(self._lunge.path[0], [self._map.spots[event.to]])
        self.follow()
        self._end_lunge(event.to)

    def _end_lunge(self, grid: int | None) -> None:
        """A lunger that lives stands on `grid`."""
        self._lunge, self.staging.units, self.staging.travelling = None, {}, {}
        if grid is not None:
            self.screen.recompose()
            self.fx.squash(("unit", grid))

    @shows(ev.Attacked)
    def _attack(self, event: ev.Attacked) -> Script:
        grid = self._lunge.path[0] if self._lunge else event.grid
        start, mark = self._map.figure(grid), self._map.figure(event.target)
        self._source = mark
        self.follow()
        if not self._lunge:
            yield from self._point_out(event.seat, grid)
        shoots = self.view.setup.board.distances[event.grid][event.target] > 1
        self.screen.sound("swing")
        reach = 16 if shoots else 30 if self._lunge else mark.distance_to(start) * 0.7
        self.fx.lunge(("unit", grid), mark, reach)
        yield LUNGE_LANDS
        if shoots:
            self.fx.fly(icon("damage", 34), start, mark, FLIGHT, arc=70)
            if event.counter:
                self.fx.fly(icon("damage", 34), mark, start, FLIGHT, arc=30)
            yield FLIGHT
        if event.defender:
            yield from self._brawl(event.target, {event.target} if shoots else {grid, event.target})
            for blow, victim in ((event.blow, event.target), (event.counter, grid)):
                if blow and not blow.kills:
                    spot = self._map.spots[victim]
                    aside = self.staging.travelling.get(victim, spot) - spot
                    at = self._map.figure(victim) + aside - (0, 30)
                    self.fx.say(f"{ICON.barrier} Holds", at, CREAM, 22)
                    self.screen.sound("block")

    def _brawl(self, target: int, fighters: set[int]) -> Script:
        staging, at = self.staging, self._map.figure(target)
        shown, staging.units = staging.units, staging.units | dict.fromkeys(fighters)
        self.screen.sound("brawl")
        for beat in range(6):
            staging.cloud = (pieces.brawl(beat % 3, self._map.zoom), at)
            self._dust(at, 2)
            if beat == 3:
                word = _WHACKS[(self.view.turn + target) % len(_WHACKS)]
                self.fx.announce(pieces.whack(word), at - (0, 46), 0.6, 12)
            yield 0.085
        staging.units, staging.cloud = shown, None
        self.screen.recompose()
        for grid in fighters:
            self.fx.shake(("unit", grid))

    @shows(ev.Died)
    def _die(self, event: ev.Died) -> Script:
        self.follow()
        if self._lunge and event.seat == self._lunge.seat:
            self._end_lunge(None)
        elif self._lunge:
            self.staging.units[event.grid] = None
        self._source = self._map.figure(event.grid)
        self.screen.sound("death")
        if event.because == "crushed":
            self.fx.announce(pieces.whack("SPLAT!"), self._source - (0, 46), 0.8, 12)
            self._dust(self._source, 10)
            yield 0.4
        self.fx.burst(layout.SIDE_TONES[event.seat], self._source, 10)
        self.fx.announce(icon("skull", 48), self._source, 0.8, 44)
        yield 0.08

    @shows(ev.Bounced)
    def _bounce(self, event: ev.Bounced) -> Script:
        at = self._map.figure(event.grid)
        self.fx.fly(icon("mana", 40), self._source, at, FLIGHT)
        yield FLIGHT
        self._source = at
        self.screen.sound("drain")
        self._dust(at, 12)
        self.fx.glitter("violet", at)

    @shows(ev.Swapped)
    def _swap(self, event: ev.Swapped) -> Script:
        staging, spots = self.staging, self._map.spots
        staging.travelling = {event.grid: spots[event.to], event.to: spots[event.grid]}
        self.screen.recompose()
        self.fx.hop(("unit", event.grid), 0.45, 90)
        self.fx.hop(("unit", event.to), 0.45, 20)
        self.screen.sound("spell")
        yield 0.45
        # The two trade keys too, so each must be shown afresh rather than glide back.
        staging.travelling, staging.units = {}, {event.grid: None, event.to: None}
        self._land()
        staging.units = {}
        for grid in (event.grid, event.to):
            self._dust(spots[grid])

    @shows(ev.Echoed, ev.Readied, ev.MoveRegained)
    def _again(self, event: ev.Echoed | ev.Readied | ev.MoveRegained) -> Script:
        self._land()
        at = self._map.figure(event.grid)
        self.screen.sound("spark")
        self.fx.squash(("unit", event.grid))
        self.fx.glitter("violet", at)
        self.fx.say(_AGAIN[type(event)], at - (0, 30), GILT, 26)
        yield 0.3
