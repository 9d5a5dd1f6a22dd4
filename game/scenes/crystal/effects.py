"""Shows each effect going off, from its card or token to whatever it changes."""

from msgspec.structs import replace
from pygame import Vector2

from game.ecs.components import Key
from game.ecs.effects import LUNGE_LANDS
from game.rules.crystal import events as told
from game.rules.crystal.events import Stat
from game.rules.crystal.state import View
from game.scenes.crystal.card_words import ICONS, STAT_ICONS
from game.scenes.crystal.layout import CRYSTAL_TONES, TRACK_Y, Half, half_of, key_of
from game.scenes.crystal.staging import CrystalStaging
from game.scenes.screen import Script
from game.scenes.table.playback import Playback, shows
from game.ui.art import icon
from game.ui.dice import die
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.picture import Picture
from game.ui.solids import D6

_GAINS: dict[Stat, tuple[str, str]] = {
    "gold": ("coin", "gold"),
    "barrier": ("barrier_rise", "blue"),
    "health": ("heal", "rose"),
    "energy": ("spark", "violet"),
}
"""The sound and the colour of each."""
_FLIGHT, _STAGGER = 0.36, 0.09
_MOST_TOKENS = 6


class EffectsPlayback(Playback[View, CrystalStaging]):
    """The part of a round's playback that shows what cards and house rules do."""

    def half(self, seat: int) -> Half:
        return half_of(seat, self.match.viewer)

    def source(self, seat: int, source: str) -> tuple[Key, Vector2]:
        """The card or token, and where it lies."""
        key = key_of(self.view, seat, source)
        if not self.screen.stage.entity(key):  # nothing is laid yet if playback is instant
            return key, self.half(seat).hero
        return key, Vector2(self.screen.stage.rect(key).center)

    def _set_off(self, seat: int, source: str) -> Vector2:
        key, at = self.source(seat, source)
        is_token = source not in self.view.setup.decks[seat].members and key != ("hero", seat)
        self.fx.pop(key, 1.35 if is_token else 1.08)
        if is_token:
            self.fx.flash(key)
        return at

    def _fly(self, picture: Picture, start: Vector2, end: Vector2, place: int = 0) -> None:
        pace = self.staging.chain.pace
        self.fx.fly(picture, start, end, _FLIGHT * pace, arc=60, delay=place * _STAGGER * pace)

    def _sound(self, name: str, seat: int, step: int = 0) -> None:
        self.screen.sound(name, climb=self.staging.chain.pitch(seat) + step)

    def _counter(self, seat: int, stat: Stat) -> tuple[Key, Vector2]:
        """The piece that shows a stat, and the place to aim at."""
        half = self.half(seat)
        return {
            "gold": (("purse", seat), Vector2(half.purse.center)),
            "barrier": (("barrier", seat), half.wall),
            "health": (("health", seat), half.crystal),
            "energy": (("hero", seat), half.hero + Vector2(0, 46)),
        }[stat]

    @shows(told.Woke)
    def _wake(self, event: told.Woke) -> Script:
        start, (key, goal) = self._set_off(event.seat, event.card), self.source(*_woken(event))
        self._fly(icon("wake", 46), start - (0, 40), goal - (0, 40))
        yield _FLIGHT
        again = any(move.member == event.member for move in self.view.sides[event.seat].placed)
        self.staging.woken.add(_woken(event))
        self._sound("hop", event.seat)
        self.fx.shake(key, 5)
        self.fx.flash(key)
        self.fx.say("Again!" if again else "Awake!", goal - (0, 60), GILT)
        yield 0.4

    @shows(told.Gained)
    def _gain(self, event: told.Gained) -> Script:
        fx, seat, (sound, tone) = self.fx, event.seat, _GAINS[event.stat]
        counter, goal = self._counter(seat, event.stat)
        source = self._set_off(seat, event.card) if event.card else Vector2(127, TRACK_Y)
        if not event.gained:
            why = "Last Orders" if self.view.last_orders else "Full"
            fx.say(why if event.offered else "Nothing", source, MUTED, 24)
            yield 0.45
            return
        tokens = min(event.gained, _MOST_TOKENS)
        for index in range(tokens):
            self._fly(icon(STAT_ICONS[event.stat], 38), source, goal, index)
        yield _FLIGHT
        fx.say(f"+{event.gained}", goal - (0, 24), LEGAL)
        for index in range(tokens):
            self.follow(replace(event, gained=1 if index else event.gained - tokens + 1))
            self.screen.recompose()
            if event.stat == "barrier":
                fx.sprout(("piece", seat, self.view.sides[seat].barrier - 1))
            fx.pop(counter, 1.06 if event.stat in ("energy", "gold") else 1.25)
            fx.glitter(tone, goal, 4)
            self._sound(sound, seat, index)
            yield _STAGGER
        yield 0.14

    @shows(told.Paid)
    def _pay(self, event: told.Paid) -> Script:
        (counter, start), (sound, tone) = self._counter(event.seat, event.stat), _GAINS[event.stat]
        goal = self.source(event.seat, event.card)[1]
        self.follow()
        self.fx.shake(counter, 4)
        self.fx.burst(tone, start, 5, 150)
        self.fx.say(f"−{event.price}", start - (0, 24), WARNING)
        self._sound(sound if event.stat == "gold" else "drain", event.seat)
        for index in range(min(event.price, _MOST_TOKENS)):
            self._fly(icon(STAT_ICONS[event.stat], 38), start, goal, index)
        yield _FLIGHT + 0.1

    @shows(told.Grew)
    def _grow(self, event: told.Grew) -> Script:
        self.follow()
        at = self._set_off(event.seat, event.card)
        self._sound("heal", event.seat)
        self.fx.glitter("green", at, 10)
        self.fx.say(f"{ICON.grow} Grows", at, LEGAL, 26)
        yield 0.4

    @shows(told.DiceChanged)
    def _change_dice(self, event: told.DiceChanged) -> Script:
        jinx, start = event.kind == "jinx", self._set_off(event.seat, event.card)
        goal = self.half(event.seat ^ jinx).next_roll(0)
        kept = event.kind == "keep"
        self._fly(die(D6, event.amount, 36) if kept else icon(ICONS[event.kind], 44), start, goal)
        yield _FLIGHT
        self.follow()
        self._sound("drain" if jinx else "dice_clack", event.seat)
        words = {"keep": "Kept", "lend": "Lent", "jinx": "Jinxed!"}[event.kind]
        self.fx.say(words, goal - (30, 20), WARNING if jinx else GILT, 26)
        yield 0.35

    @shows(told.Levelled)
    def _level(self, event: told.Levelled) -> Script:
        half = self.half(event.seat)
        yield 0.15
        self.follow()
        self._sound("level_up", event.seat)
        self.fx.glitter("gold", half.purse.center, 12)
        self.fx.fly(die(D6, 6, half.die_size(1)), half.purse.center, half.tray.center, 0.5, arc=70)
        self.fx.say("New die!", Vector2(half.purse.midtop), GILT)
        yield 0.7

    @shows(told.Charged)
    def _charge(self, event: told.Charged) -> Script:
        seat = event.seat
        self.follow()
        self.staging.charged[seat] += 1
        self._sound("charge", seat)
        self.fx.flash(("hero", seat))
        self.fx.glitter("violet", self.half(seat).hero, 14)
        yield 0.45

    @shows(told.Struck)
    def _strike(self, event: told.Struck) -> Script:
        fx, foe = self.fx, 1 - event.seat
        key, source = self.source(event.seat, event.card)
        counter, target = self._counter(foe, event.stat)
        by_hero = key == ("hero", event.seat)
        fx.lunge(key, target, 44 if by_hero else 24)
        yield LUNGE_LANDS - 0.06
        self._sound("swing", event.seat)
        blow = icon(ICONS[event.kind], 72 if by_hero else 46)
        fx.fly(blow, source, target, 0.24 * self.staging.chain.pace, arc=0)
        yield 0.24
        self.follow()
        if not event.lost:
            fx.say(f"No {event.stat}" if event.power else "Nothing", target, MUTED, 24)
        elif event.stat == "health":
            self._wound(foe, event.lost)
        elif event.stat == "barrier":
            self._batter(foe, event)
        else:
            self._sound("drain", event.seat)
            fx.shake(counter, 4)
            fx.burst(_GAINS[event.stat][1], target, 6, 160)
            fx.say(f"−{event.lost}", target, WARNING)
        yield 0.55 if by_hero else 0.36

    def _batter(self, seat: int, event: told.Struck) -> None:
        fx, half = self.fx, self.half(seat)
        left = self.view.sides[seat].barrier
        self.screen.sound("barrier_hit")
        for index in range(left + event.lost):
            if index < left:
                fx.shake(("piece", seat, index), 5)
            else:
                fx.burst("blue", half.barrier_piece(index, left + event.lost), 6, 200)
        fx.flash(("ward", seat))
        fx.pop(("barrier", seat))
        fx.say(f"−{event.lost}", half.wall - (0, 20), TONES["blue"].light, 36)
        spills = self.view.figures(event.seat).spill and event.power > event.lost
        if event.kind == "damage" and not spills:
            fx.say("Absorbed", half.crystal - (0, 26), TONES["blue"].light, 26)

    def _wound(self, seat: int, lost: int) -> None:
        fx, at = self.fx, self.half(seat).crystal
        broken = not self.view.sides[seat].health
        self.screen.sound("shatter" if broken else "crack")
        fx.shake(("crystal", seat), 9)
        fx.flash(("crystal", seat))
        fx.pop(("health", seat))
        fx.burst(CRYSTAL_TONES[seat], at, 44 if broken else 12, 480 if broken else 280)
        fx.say(f"−{lost}", at - (0, 10), WARNING, 52)


def _woken(event: told.Woke) -> tuple[int, str]:
    return event.seat, event.member
