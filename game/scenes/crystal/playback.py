"""Plays a round's events out on the table."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Vector2

from game.ecs.components import Key
from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.crystal import events as told
from game.rules.crystal.cards import Hero
from game.rules.crystal.events import Stat
from game.rules.crystal.state import CLOSING_TIME, HOUSE, LAST_ORDERS, View
from game.scenes.crystal.cards import ICONS
from game.scenes.crystal.layout import CRYSTAL_TONES, FELT, TRACK_Y, Half, half_of
from game.scenes.crystal.staging import CrystalStaging
from game.scenes.crystal.words import STAT_ICONS
from game.scenes.screen import Script
from game.scenes.table.playback import Playback, shows
from game.ui import widgets
from game.ui.art import icon
from game.ui.dice import die
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.solids import D6

_MIDDLE = (FELT.centerx, TRACK_Y)
_GAINS: dict[Stat, tuple[str, str]] = {
    "gold": ("coin", "gold"),
    "barrier": ("barrier_rise", "blue"),
    "health": ("heal", "rose"),
    "energy": ("spark", "violet"),
}
"""The sound and the colour of each."""
_NOTICES = {
    LAST_ORDERS: ("Last Orders!", "No more barrier or healing. Both heroes gain 1 energy a round."),
    CLOSING_TIME: ("The final round", "If both crystals stand, the healthier one wins."),
}
_FLIGHT, _STAGGER = 0.36, 0.09
_MOST_TOKENS = 6


class CrystalPlayback(Playback[View, CrystalStaging]):
    """Shows a round phase by phase, with each effect flying from its card."""

    def opening(self) -> Script:
        self.staging.rolled, self.staging.revealed = True, bool(self.view.outcome)
        self.staging.place_dice(self.match)
        if not (self.view.outcome or self.view.own.placed):
            yield from self._throw()

    def begin(self, events: Sequence[Event]) -> None:
        if any(event.seals for event in events):
            self.staging.place_dice(self.match)
        if any(isinstance(event, told.RoundBegan) for event in events):
            self.staging.mood = "ponder"

    def before(self, event: Event) -> None:
        if not isinstance(event, told.RoundBegan | told.Revealed):
            self.staging.narration = self.words.line(event) or self.staging.narration

    def end(self) -> None:
        self.staging.phase = None

    def ends_turn(self, event: Event) -> bool:
        """The second lock is followed by the reveal, so it leaves nothing to hide."""
        return event == told.Locked(0)

    def _half(self, seat: int) -> Half:
        return half_of(seat, self.match.viewer)

    def _card_place(self, seat: int, card: str) -> tuple[Key, Vector2]:
        if card.startswith(HOUSE):
            key = ("house", card.removeprefix(HOUSE))
            return key, Vector2(self.screen.stage.rect(key).center)
        party = list(self.view.setup.decks[seat].members)
        if card in party:
            return ("member", seat, card), self._half(seat).member(party.index(card), len(party))
        return ("hero", seat), self._half(seat).hero

    def _throw(self) -> Script:
        yield from self.screen.roll(
            *(
                ([("die", seat, index) for index in range(len(side.roll))], self._half(seat).felt)
                for seat, side in enumerate(self.view.sides)
            )
        )

    @shows(told.Tricked)
    def _trick(self, event: told.Tricked) -> Script:
        key, at = self._card_place(event.seat, event.member)
        self.follow()
        self.staging.clear_round(self.match)
        self.fx.pop(key, 1.08)
        self.fx.glitter("gold", at)
        changed = ("die", event.seat, event.index)
        if self.view.tricks(event.seat)[event.member] == "reroll":
            yield from self.screen.roll(([changed], self._half(event.seat).felt))
        else:
            self.screen.sound("dice_clack")
            self.fx.pop(changed, 1.4)
            self.fx.say(f"{event.old} to {event.new}", at, GILT)
            yield 0.6

    @shows(told.Locked)
    def _lock(self, event: told.Locked) -> Script:
        self.follow()
        if not self.match.alone:
            self.staging.place_dice(self.match)
            self.screen.cut()
        self.screen.sound("lock")
        yield 0.15

    @shows(told.Revealed)
    def _reveal(self, event: told.Revealed) -> Script:
        self.follow()
        self.staging.revealed, self.staging.narration = True, "Both sides show their dice."
        self.staging.place_dice(self.match)
        self.screen.sound("put_down")
        yield 0.8

    @shows(told.PhaseBegan)
    def _begin_phase(self, event: told.PhaseBegan) -> Script:
        quiet = isinstance(self.coming[0], told.PhaseBegan | told.RoundBegan)
        self.staging.phase = event.phase
        self.screen.sound("phase", volume=0.5 if quiet else 1)
        if not quiet:
            self.fx.pop(("phase", event.phase), 1.1)
        yield 0.14 if quiet else 0.26

    def _counter(self, seat: int, stat: Stat) -> tuple[Key, Vector2]:
        """The piece that shows a stat, and the place to aim at."""
        half = self._half(seat)
        return {
            "gold": (("purse", seat), Vector2(half.purse.center)),
            "barrier": (("barrier", seat), half.wall),
            "health": (("health", seat), half.crystal),
            "energy": (("hero", seat), half.hero + Vector2(0, 46)),
        }[stat]

    @shows(told.Gained)
    def _gain(self, event: told.Gained) -> Script:
        fx, seat, (sound, tone) = self.fx, event.seat, _GAINS[event.stat]
        counter, goal = self._counter(seat, event.stat)
        source = Vector2(127, TRACK_Y)
        if event.card:
            key, source = self._card_place(seat, event.card)
            fx.pop(key, 1.08)
        if not event.gained:
            fx.say("Last Orders" if self.view.round >= LAST_ORDERS else "Full", source, MUTED, 24)
            yield 0.45
            return
        tokens = min(event.gained, _MOST_TOKENS)
        for index in range(tokens):
            token = icon(STAT_ICONS[event.stat], 38)
            fx.fly(token, source, goal, _FLIGHT, arc=60, delay=index * _STAGGER)
        yield _FLIGHT
        fx.say(f"+{event.gained}", goal - (0, 24), LEGAL)
        for index in range(tokens):
            self.follow(replace(event, gained=1 if index else event.gained - tokens + 1))
            self.screen.recompose()
            if event.stat == "barrier":
                fx.sprout(("piece", seat, self.view.sides[seat].barrier - 1))
            fx.pop(counter, 1.06 if event.stat in ("energy", "gold") else 1.25)
            fx.glitter(tone, goal, 4)
            self.screen.sound(sound, climb=index)
            yield _STAGGER
        yield 0.14

    @shows(told.Levelled)
    def _level(self, event: told.Levelled) -> Script:
        half = self._half(event.seat)
        yield 0.15
        self.follow()
        self.screen.sound("level_up")
        self.fx.glitter("gold", half.purse.center, 12)
        self.fx.fly(die(D6, 6, half.die_size), half.purse.center, half.tray.center, 0.5, arc=70)
        self.fx.say("New die!", Vector2(half.purse.midtop), GILT)
        yield 0.7

    @shows(told.Charged)
    def _charge(self, event: told.Charged) -> Script:
        seat = event.seat
        self.follow()
        self.staging.charged[seat] += 1
        self.screen.sound("charge")
        self.fx.flash(("hero", seat))
        self.fx.glitter("violet", self._half(seat).hero, 14)
        yield 0.45

    @shows(told.Struck)
    def _strike(self, event: told.Struck) -> Script:
        fx, foe = self.fx, 1 - event.seat
        key, source = self._card_place(event.seat, event.card)
        counter, target = self._counter(foe, event.stat)
        by_hero = isinstance(self.view.setup.decks[event.seat].card(event.card), Hero)
        fx.lunge(key, target, 44 if by_hero else 24)
        yield LUNGE_LANDS - 0.06
        self.screen.sound("swing")
        fx.fly(icon(ICONS[event.kind], 72 if by_hero else 46), source, target, 0.24, arc=0)
        yield 0.24
        self.follow()
        if not event.lost:
            fx.say(f"No {event.stat}", target, MUTED, 24)
        elif event.stat == "health":
            self._wound(foe, event.lost)
        elif event.stat == "barrier":
            self._batter(foe, event)
        else:
            self.screen.sound("drain")
            fx.shake(counter, 4)
            fx.burst(_GAINS[event.stat][1], target, 6, 160)
            fx.say(f"−{event.lost}", target, WARNING)
        yield 0.55 if by_hero else 0.36

    def _batter(self, seat: int, event: told.Struck) -> None:
        fx, half = self.fx, self._half(seat)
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
        if event.kind == "damage":
            fx.say("Absorbed", half.crystal - (0, 26), TONES["blue"].light, 26)

    def _wound(self, seat: int, lost: int) -> None:
        fx, at = self.fx, self._half(seat).crystal
        broken = not self.view.sides[seat].health
        self.screen.sound("shatter" if broken else "crack")
        self.staging.mood = "wince" if seat != self.match.viewer else "gloat"
        fx.shake(("crystal", seat), 9)
        fx.flash(("crystal", seat))
        fx.pop(("health", seat))
        fx.burst(CRYSTAL_TONES[seat], at, 44 if broken else 12, 480 if broken else 280)
        fx.say(f"−{lost}", at - (0, 10), WARNING, 52)

    @shows(told.RoundBegan)
    def _new_round(self, event: told.RoundBegan) -> Script:
        yield 0.25
        self.staging.phase, self.staging.narration = None, ""
        if notice := _NOTICES.get(event.round):
            self.screen.sound("bell")
            self.screen.announce(widgets.banner(*notice), _MIDDLE, 2.4)
            yield 2.1
        self.follow()
        self.staging.clear_round(self.match)
        self.fx.pop("round")
        yield from self._throw()

    @shows(told.Ended)
    def _end_game(self, event: told.Ended) -> Script:
        self.follow()
        if event.result.cause.startswith("closing"):
            self.screen.sound("bell")
            self.screen.announce(widgets.banner("Closing Time"), _MIDDLE, 1.4)
        yield 1.1
