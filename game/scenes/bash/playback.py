"""Plays one action's events out on the table."""

from collections.abc import Sequence
from functools import singledispatchmethod
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.bash import events as ev
from game.rules.bash.state import LAST_TURN, Unit
from game.rules.contract import Event
from game.scenes.bash import cards, layout, pieces
from game.scenes.bash.choosing import spell_mark
from game.scenes.bash.following import follow
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.art import icon
from game.ui.cards import cut_out
from game.ui.palette import CREAM, GILT, LEGAL, WARNING
from game.ui.retouch import turned

if TYPE_CHECKING:
    from game.scenes.bash.table import BashTable

_HOP, _FLIGHT = 0.2, 0.32
_WHACKS = ("CLASH!", "SLASH!", "BASH!")
_HEAVY_BLOW = 4
_LAST_CALL = LAST_TURN - 4


class Playback:
    """Each handler moves the shown view on at the moment when its event lands."""

    def __init__(self, table: "BashTable", events: Sequence[Event]) -> None:
        self._table, self._events = table, events
        self._fx, self._chart, self._view = table.fx, table.chart, table.view
        self._cards, self._homes = table.view.setup.cards, table.view.setup.board.homes
        self._lunger: int | None = None
        """The grid that a lunger left, under which it is shown until the fight is over."""
        self._focus = Vector2(layout.SHEET.center)
        """Where the card that is acting was last seen."""

    def tell(self) -> Script:
        for event in self._events:
            if not isinstance(event, ev.TurnBegan | ev.TurnEnded | ev.Stowed):
                self._table.narration = self._table.describe(event) or ""
            yield from self._show(event)
        self._settle_lunger()

    def _land(self, event: Event) -> None:
        follow(self._view, event)
        self._table.recompose()

    def _dust(self, at: Vector2, count: int = 5) -> None:
        self._fx.scatter([pieces.puff(size) for size in (16, 24)], at, count, 120, gravity=-30)

    @singledispatchmethod
    def _show(self, event: Event) -> Script:
        self._land(event)
        yield 0

    @_show.register
    def _begin_turn(self, event: ev.TurnBegan) -> Script:
        table = self._table
        self._land(event)
        table.narration = ""
        table.sound("coin")
        self._fx.pop("purse", 1.08)
        self._fx.squash(("unit", self._homes[event.seat]))
        if event.turn % 4 < 2 and event.turn > 2:
            table.mood = "ponder"
        if table.is_human(event.seat) or event.turn >= _LAST_CALL:
            late = f"The healthier noble wins after turn {LAST_TURN}." * (event.turn >= _LAST_CALL)
            table.sound("bell" if late else "phase")
            table.announce(widgets.banner(table.whose_turn(), late), layout.SHEET.center, 0.9)
            yield 0.35
        yield 0.1

    @_show.register
    def _draw(self, event: ev.Drew | ev.DrewSecret | ev.DrewUnseen) -> Script:
        self._table.sound("card_swish")
        if event.seat != self._view.seat:
            back = pieces.chip(None, layout.SIDE_TONES[event.seat])
            self._fx.fly(back, layout.FOE_DECK - (125, 0), layout.FOE_HAND, 0.25, arc=-24)
            yield 0.25
        self._table.dealing = True
        self._land(event)
        self._table.dealing = False
        yield 0.25

    @_show.register
    def _draw_nothing(self, event: ev.DrewNothing) -> Script:
        words = "Hand full: no draw" if event.because == "full_hand" else "Deck empty: no draw"
        is_own = event.seat == self._view.seat
        self._table.sound("block", volume=0.4)
        self._fx.say(
            words, layout.HAND - (0, 100) if is_own else layout.FOE_HAND + Vector2(0, 80), size=22
        )
        yield 0.2

    @_show.register
    def _play(self, event: ev.Played) -> Script:
        table, card = self._table, self._cards[event.card]
        table.last_played = card
        self._focus = layout.HAND - (0, 90)
        if not table.is_human(event.seat) or event.seat != self._view.seat:
            self._focus = Vector2(layout.SHEET.center)
            table.sound("card_swish")
            self._fx.fly(turned(cards.inspected(card), 0, 0.45), layout.FOE_HAND, self._focus, 0.2)
            yield 0.2
            table.announce(cards.inspected(card), self._focus, 0.85)
            yield 0.65
            if event.grid is not None:
                figure = pieces.standee(card.id, event.seat, self._chart.zoom)
                self._fx.fly(figure, self._focus, self._chart.figure(event.grid), 0.25, arc=60)
                yield 0.25
        self._land(event)
        self._fx.pop("purse", 1.05)
        table.sound("coin", volume=0.6)
        if event.grid is None:
            table.sound("spell")
            yield 0.05
            return
        self._focus = self._chart.figure(event.grid)
        table.sound("tile_drop")
        self._fx.squash(("unit", event.grid), 0.35)
        self._dust(self._chart.spots[event.grid], 8)
        yield 0.2

    def _walk(self, grid: int, points: Sequence[Vector2]) -> Script:
        for climb, point in enumerate(points):
            self._table.astray[grid] = point
            self._table.recompose()
            self._fx.hop(("unit", grid), _HOP, 34 * self._chart.zoom)
            self._table.sound("hop", climb)
            yield _HOP
            self._dust(point, 3)
            yield 0.06

    def _pause_for_the_eye(self, seat: int, grid: int) -> Script:
        """Shows which piece a bot is about to use."""
        if not self._table.is_human(seat):
            self._fx.squash(("unit", grid))
            yield 0.22

    @_show.register
    def _move(self, event: ev.Moved) -> Script:
        yield from self._pause_for_the_eye(event.seat, event.path[0])
        yield from self._walk(event.path[0], self._chart.along(event.path))
        self._table.astray.clear()
        self._land(event)
        self._fx.squash(("unit", event.path[-1]), 0.15)

    @_show.register
    def _lunge(self, event: ev.Lunged) -> Script:
        self._lunger = event.path[0]
        yield from self._pause_for_the_eye(event.seat, self._lunger)
        *points, target = [self._chart.spots[self._lunger], *self._chart.along(event.path)]
        beside = target.move_towards(points[-1], 56 * self._chart.zoom)
        yield from self._walk(self._lunger, [*points[1:], beside])

    @_show.register
    def _attack(self, event: ev.Attacked) -> Script:
        table, chart = self._table, self._chart
        grid = event.grid if self._lunger is None else self._lunger
        unit, mark = self._view.units[grid], chart.figure(event.target)
        assert unit is not None
        self._view.units[grid] = replace(
            unit, can_attack=False, can_move=unit.can_move and self._lunger is None
        )
        self._focus = mark
        if self._lunger is None:
            yield from self._pause_for_the_eye(event.seat, grid)
        shoots = self._view.setup.board.distances[event.grid][event.target] > 1
        table.sound("swing")
        reach = (
            16
            if shoots
            else 30
            if self._lunger is not None
            else mark.distance_to(chart.figure(grid)) * 0.7
        )
        self._fx.lunge(("unit", grid), mark, reach)
        yield LUNGE_LANDS
        if shoots:
            self._fx.fly(icon("damage", 34), chart.figure(grid), mark, _FLIGHT, arc=70)
            if event.counter:
                self._fx.fly(icon("damage", 34), mark, chart.figure(grid), _FLIGHT, arc=30)
            yield _FLIGHT
        if event.defender:
            yield from self._brawl(event, {event.target} if shoots else {grid, event.target})
            for blow, victim in ((event.blow, event.target), (event.counter, grid)):
                if blow and not blow.kills:
                    aside = table.astray.get(victim, chart.spots[victim]) - chart.spots[victim]
                    at = chart.figure(victim) + aside - (0, 30)
                    self._fx.say("{barrier} Holds", at, CREAM, 22)
                    table.sound("block")

    def _brawl(self, event: ev.Attacked, fighters: set[int]) -> Script:
        table, at = self._table, self._chart.figure(event.target)
        table.in_the_dust = fighters
        table.sound("brawl")
        for beat in range(6):
            table.cloud = (pieces.brawl(beat % 3, self._chart.zoom), at)
            self._dust(at, 2)
            if beat == 3:
                word = _WHACKS[(self._view.turn + event.target) % len(_WHACKS)]
                self._fx.announce(pieces.whack(word), at - (0, 46), 0.6, 12)
            yield 0.085
        table.in_the_dust, table.cloud = set(), None
        table.recompose()
        for grid in fighters:
            self._fx.shake(("unit", grid))

    @_show.register
    def _die(self, event: ev.Died) -> Script:
        table, grid = self._table, event.grid
        if self._lunger is not None and event.seat == self._view.active:
            grid, self._lunger = self._lunger, None
            table.astray.clear()
        self._view.units[grid] = None
        self._focus = self._chart.figure(event.grid)
        table.mood = "gloat" if event.seat == self._view.seat else "wince"
        table.sound("death")
        self._fx.burst(layout.SIDE_TONES[event.seat], self._focus, 10)
        self._fx.announce(icon("skull", 48), self._focus, 0.8, 44)
        yield 0.08

    @_show.register
    def _bounce(self, event: ev.Bounced) -> Script:
        at = self._chart.figure(event.grid)
        self._fx.fly(icon("mana", 40), self._focus, at, _FLIGHT)
        yield _FLIGHT
        self._view.units[event.grid], self._focus = None, at
        self._table.sound("drain")
        self._dust(at, 12)
        self._fx.glitter("violet", at)

    @_show.register
    def _stow(self, event: ev.Stowed) -> Script:
        is_own, to_hand = event.seat == self._view.seat, event.pile == "hand"
        hand, deck = (
            (layout.HAND, layout.OWN_DECK) if is_own else (layout.FOE_HAND, layout.FOE_DECK)
        )
        goal = hand if to_hand else deck - (125 * (event.pile == "top"), 0)
        self._fx.fly(cut_out(cards.who(event.card), 60), self._focus, goal, _FLIGHT, angle=25)
        self._table.sound("card_swish", volume=0.6)
        if event.pile == "top":
            self._fx.say("Changes sides!", self._focus, GILT, 22)
        yield _FLIGHT
        self._land(event)

    @_show.register
    def _step_back(self, event: ev.SteppedBack) -> Script:
        assert self._lunger is not None
        yield from self._walk(self._lunger, [self._chart.spots[event.to]])
        self._settle_lunger(event.to)

    def _settle_lunger(self, grid: int | None = None) -> None:
        """A lunger that lives stands on `grid`, or else on the one that it cleared."""
        if self._lunger is None:
            return
        if grid is None:
            grid = next(e.target for e in self._events if isinstance(e, ev.Attacked))
        units: list[Unit | None] = self._view.units
        lunger, units[self._lunger] = units[self._lunger], None
        units[grid], self._lunger = lunger, None
        self._table.astray.clear()
        self._table.recompose()
        self._fx.squash(("unit", grid))

    @_show.register
    def _change_health(self, event: ev.Damaged | ev.Healed) -> Script:
        table, home = self._table, self._homes[event.seat]
        at = self._chart.figure(home)
        if self._focus != at:
            self._fx.fly(cut_out(cards.who(event.card), 64), self._focus, at, _FLIGHT, arc=70)
            yield _FLIGHT
        self._land(event)
        self._fx.pop(("health", event.seat))
        if isinstance(event, ev.Healed):
            table.sound("heal")
            self._fx.glitter("green", at)
            self._fx.say(f"+{event.gained}" if event.gained else "Full health", at, LEGAL)
        else:
            table.sound("hit")
            self._fx.flash(("unit", home))
            self._fx.shake(("unit", home), 8)
            self._fx.squash(("unit", home), 0.3)
            self._fx.scatter([icon("gold", 20)], at, 2 * event.lost, 280, gravity=900)
            self._fx.say(f"−{event.lost}", at - (0, 30), WARNING, 44)
            if event.lost >= _HEAVY_BLOW:
                table.mood = "gloat" if event.seat == self._view.seat else "wince"
        yield 0.3

    @_show.register
    def _gain_coins(self, event: ev.CoinsGained) -> Script:
        noble = self._chart.figure(spell_mark(self._view, self._cards[event.card], event.seat))
        self._fx.fly(icon("gold", 34), noble, layout.CHEST, _FLIGHT)
        yield _FLIGHT
        self._land(event)
        self._table.sound("coin")
        self._fx.pop("purse", 1.08)
        self._fx.say(f"+{event.gained}", layout.CHEST - (0, 30), GILT)

    @_show.register
    def _swap(self, event: ev.Swapped) -> Script:
        table, spots = self._table, self._chart.spots
        table.astray = {event.grid: spots[event.to], event.to: spots[event.grid]}
        table.recompose()
        self._fx.hop(("unit", event.grid), 0.45, 90)
        self._fx.hop(("unit", event.to), 0.45, 20)
        table.sound("spell")
        yield 0.45
        # The two trade keys too, so each must be shown afresh rather than glide back.
        table.astray, table.in_the_dust = {}, {event.grid, event.to}
        self._land(event)
        table.in_the_dust = set()
        for grid in (event.grid, event.to):
            self._dust(spots[grid])

    @_show.register
    def _again(self, event: ev.Echoed | ev.Readied) -> Script:
        self._settle_lunger()
        self._land(event)
        at = self._chart.figure(event.grid)
        self._table.sound("spark")
        self._fx.squash(("unit", event.grid))
        self._fx.glitter("violet", at)
        self._fx.say("Twice!" if isinstance(event, ev.Echoed) else "Again!", at - (0, 30), GILT, 26)
        yield 0.3

    @_show.register
    def _end(self, event: ev.Ended) -> Script:
        table, winner = self._table, event.result.winners[0]
        table.mood = "lose" if winner == self._view.seat else "win"
        table.sound("fall")
        for _ in range(3):
            self._fx.hop(("unit", self._homes[winner]), 0.25, 36)
            self._fx.glitter("gold", self._chart.figure(self._homes[winner]))
            yield 0.4
