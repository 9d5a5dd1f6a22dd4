"""Plays a round's events out on the table, changing the shown view one event at a time."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from pygame import Vector2

from game.ecs.components import Key
from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.crystal.cards import Hero
from game.rules.crystal.events import (
    Assigned,
    Charged,
    Ended,
    Gained,
    Kept,
    Levelled,
    Locked,
    PhaseBegan,
    Revealed,
    RoundBegan,
    Stat,
    Struck,
    Tricked,
)
from game.rules.crystal.state import CLOSING_TIME, LAST_ORDERS
from game.rules.crystal.tricks import trick_of
from game.scenes.crystal.cards import ICONS
from game.scenes.crystal.layout import FELT, TRACK_Y
from game.scenes.crystal.words import STAT_ICONS
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.art import icon
from game.ui.dice import die
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.solids import D6

if TYPE_CHECKING:
    from game.scenes.crystal.table import CrystalTable

CRYSTAL_TONES = ("ice", "rose")
_MIDDLE = (FELT.centerx, TRACK_Y)
_GAIN_SOUNDS: dict[Stat, str] = {
    "gold": "coin",
    "barrier": "barrier_rise",
    "health": "heal",
    "energy": "spark",
}
_GAIN_TONES: dict[Stat, str] = {
    "gold": "gold",
    "barrier": "blue",
    "health": "rose",
    "energy": "violet",
}
_FLIGHT, _STAGGER = 0.36, 0.09
_MOST_TOKENS = 6


class Playback:
    def __init__(self, table: "CrystalTable") -> None:
        self._table, self._fx = table, table.fx

    def tell(self, events: Sequence[Event]) -> Script:
        table = self._table
        for event, following in zip(events, [*events[1:], None], strict=False):
            if not isinstance(event, RoundBegan | Revealed):
                table.narration = table.describe(event) or table.narration
            if isinstance(event, PhaseBegan):
                yield from self._begin(event, quiet=isinstance(following, PhaseBegan | RoundBegan))
            else:
                yield from self._show(event)
        table.phase, table.narration = None, ""

    def throw(self) -> Script:
        table = self._table
        yield from table.roll(
            *(
                ([("die", seat, index) for index in range(len(side.roll))], table.half(seat).felt)
                for seat, side in enumerate(table.view.sides)
            )
        )

    def _show(self, event: Event) -> Script:
        view = self._table.view
        scripts: dict[type[Event], Callable[[Any], Script]] = {
            Tricked: self._trick,
            Locked: self._lock,
            Revealed: self._reveal,
            Gained: self._gain,
            Levelled: self._level,
            Charged: self._charge,
            Struck: self._strike,
            RoundBegan: self._new_round,
            Ended: self._end,
        }
        if isinstance(event, Kept):
            view.sides[event.seat].tricks = ()
        elif isinstance(event, Assigned):
            view.own.placed += (event.placement,)
        else:
            yield from scripts[type(event)](event)

    def _trick(self, event: Tricked) -> Script:
        table, side = self._table, self._table.view.sides[event.seat]
        key, at = table.card_place(event.seat, event.member)
        side.roll = (*side.roll[: event.index], event.new, *side.roll[event.index + 1 :])
        side.tricks = event.left
        table.clear_round()
        self._fx.pop(key, 1.08)
        self._fx.glitter("gold", at)
        changed = ("die", event.seat, event.index)
        if trick_of(table.view.setup.decks[event.seat], event.member) == "reroll":
            yield from table.roll(([changed], table.half(event.seat).felt))
        else:
            table.sound("dice_clack")
            self._fx.pop(changed, 1.4)
            self._fx.say(f"{event.old} to {event.new}", at, GILT)
            yield 0.6

    def _lock(self, event: Locked) -> Script:
        self._table.view.turn = 1 - event.seat
        self._table.sound("lock")
        yield 0.15

    def _reveal(self, event: Revealed) -> Script:
        table = self._table
        for side, placed in zip(table.view.sides, event.placed, strict=True):
            side.placed = placed
        table.revealed, table.narration = True, "Both sides show their dice."
        table.follow_view()
        table.sound("put_down")
        yield 0.8

    def _begin(self, event: PhaseBegan, *, quiet: bool) -> Script:
        self._table.phase = event.phase
        self._table.sound("phase", volume=0.5 if quiet else 1)
        if not quiet:
            self._fx.pop(("phase", event.phase), 1.1)
        yield 0.14 if quiet else 0.26

    def _counter(self, seat: int, stat: Stat) -> tuple[Key, Vector2]:
        """The piece that shows a stat, and the place to aim at."""
        half = self._table.half(seat)
        return {
            "gold": (("purse", seat), Vector2(half.purse.center)),
            "barrier": (("barrier", seat), half.wall),
            "health": (("health", seat), half.crystal),
            "energy": (("hero", seat), half.hero + Vector2(0, 46)),
        }[stat]

    def _gain(self, event: Gained) -> Script:
        table, fx, seat = self._table, self._fx, event.seat
        counter, goal = self._counter(seat, event.stat)
        source = Vector2(127, TRACK_Y)
        if event.card:
            key, source = table.card_place(seat, event.card)
            fx.pop(key, 1.08)
        if not event.gained:
            fx.say("Last Orders" if table.view.round >= LAST_ORDERS else "Full", source, MUTED, 24)
            yield 0.45
            return
        tokens = min(event.gained, _MOST_TOKENS)
        for index in range(tokens):
            fx.fly(
                icon(STAT_ICONS[event.stat], 38),
                source,
                goal,
                _FLIGHT,
                arc=60,
                delay=index * _STAGGER,
            )
        yield _FLIGHT
        fx.say(f"+{event.gained}", goal - (0, 24), LEGAL)
        for index in range(tokens):
            self._change(seat, event.stat, 1 if index else event.gained - tokens + 1)
            table.recompose()
            if event.stat == "barrier":
                fx.sprout(("piece", seat, table.view.sides[seat].barrier - 1))
            fx.pop(counter, 1.06 if event.stat in ("energy", "gold") else 1.25)
            fx.glitter(_GAIN_TONES[event.stat], goal, 4)
            table.sound(_GAIN_SOUNDS[event.stat], climb=index)
            yield _STAGGER
        yield 0.14

    def _level(self, event: Levelled) -> Script:
        table, half = self._table, self._table.half(event.seat)
        yield 0.15
        self._change(event.seat, "gold", -event.paid)
        table.view.sides[event.seat].dice += 1
        table.sound("level_up")
        self._fx.glitter("gold", half.purse.center, 12)
        self._fx.fly(die(D6, 6, half.die_size), half.purse.center, half.tray.center, 0.5, arc=70)
        self._fx.say("New die!", Vector2(half.purse.midtop), GILT)
        yield 0.7

    def _charge(self, event: Charged) -> Script:
        table, seat = self._table, event.seat
        self._change(seat, "energy", -event.paid)
        table.charged[seat] += 1
        table.sound("charge")
        self._fx.flash(("hero", seat))
        self._fx.glitter("violet", table.half(seat).hero, 14)
        yield 0.45

    def _strike(self, event: Struck) -> Script:
        table, fx, foe = self._table, self._fx, 1 - event.seat
        key, source = table.card_place(event.seat, event.card)
        counter, target = self._counter(foe, event.stat)
        by_hero = isinstance(table.view.setup.decks[event.seat].card(event.card), Hero)
        fx.lunge(key, target, 44 if by_hero else 24)
        yield LUNGE_LANDS - 0.06
        table.sound("swing")
        fx.fly(icon(ICONS[event.kind], 72 if by_hero else 46), source, target, 0.24, arc=0)
        yield 0.24
        self._change(foe, event.stat, -event.lost)
        if not event.lost:
            fx.say(f"No {event.stat}", target, MUTED, 24)
        elif event.stat == "health":
            self._wound(foe, event.lost)
        elif event.stat == "barrier":
            self._batter(foe, event)
        else:
            table.sound("drain")
            fx.shake(counter, 4)
            fx.burst(_GAIN_TONES[event.stat], target, 6, 160)
            fx.say(f"−{event.lost}", target, WARNING)
        yield 0.55 if by_hero else 0.36

    def _batter(self, seat: int, event: Struck) -> None:
        table, fx, half = self._table, self._fx, self._table.half(seat)
        left = table.view.sides[seat].barrier
        table.sound("barrier_hit")
        for index in range(left + event.lost):
            if index < left:
                fx.shake(("piece", seat, index), 5)
            else:
                fx.burst("blue", half.barrier_piece(index, left + event.lost), 6, 200)
        fx.flash(("ward", seat))
        fx.pop(("barrier", seat))
        fx.say(f"−{event.lost}", half.wall - (0, 20), TONES["blue"].light, 36)
        if event.kind == "damage":
            fx.say("Absorbed", half.crystal - (0, 26), TONES["blue"].light, 26)

    def _wound(self, seat: int, lost: int) -> None:
        table, fx, at = self._table, self._fx, self._table.half(seat).crystal
        broken = not table.view.sides[seat].health
        table.sound("shatter" if broken else "crack")
        table.remark("wince" if seat != table.viewer else "gloat")
        fx.shake(("crystal", seat), 9)
        fx.flash(("crystal", seat))
        fx.pop(("health", seat))
        fx.burst(CRYSTAL_TONES[seat], at, 44 if broken else 12, 480 if broken else 280)
        fx.say(f"−{lost}", at - (0, 10), WARNING, 52)

    def _new_round(self, event: RoundBegan) -> Script:
        table = self._table
        yield 0.25
        table.phase, table.narration = None, ""
        if event.round in (LAST_ORDERS, CLOSING_TIME):
            table.sound("bell")
            notice = (
                widgets.banner(
                    "Last Orders!", "No more barrier or healing. Both heroes gain 1 energy a round."
                )
                if event.round == LAST_ORDERS
                else widgets.banner(
                    "The final round", "If both crystals stand, the healthier one wins."
                )
            )
            self._table.announce(notice, _MIDDLE, 2.4)
            yield 2.1
        table.view.round = event.round
        for side, roll, tricks in zip(table.view.sides, event.rolls, event.tricks, strict=True):
            side.roll, side.placed, side.tricks = roll, (), tricks
        table.clear_round()
        self._fx.pop("round")
        yield from self.throw()

    def _end(self, event: Ended) -> Script:
        self._table.view.outcome = event.result
        if event.result.cause.startswith("closing"):
            self._table.sound("bell")
            self._table.announce(widgets.banner("Closing Time"), _MIDDLE, 1.4)
        yield 1.1

    def _change(self, seat: int, stat: Stat, by: int) -> None:
        side = self._table.view.sides[seat]
        setattr(side, stat, getattr(side, stat) + by)
