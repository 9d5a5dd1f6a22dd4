"""Plays events out on the table."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.bash import events as ev
from game.rules.bash.board import COLOURS
from game.rules.contract import Event
from game.scenes.bash import cards, layout, pieces
from game.scenes.bash.playback.effects import EffectPlayback
from game.scenes.bash.playback.fights import FLIGHT
from game.scenes.bash.words import last_call, turn_of
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import widgets
from game.ui.art import icon
from game.ui.cards import cut_out
from game.ui.palette import GILT, LEGAL, WARNING
from game.ui.retouch import turned

_OF_A_FIGHT = (ev.Attacked, ev.Died, ev.Damaged, ev.Healed, ev.Stowed, ev.SteppedBack)


class BashPlayback(EffectPlayback):
    """Adds turns, cards, coins and the nobles' health to the fights and effects."""

    _left: int | None = None
    """The seat of the last mercenary to leave the map in this step."""
    _turn_began = False
    """Whether one begins in this step, so that no card is acting."""

    def opening(self) -> Script:
        self.screen.recompose()
        for grid in range(len(self.view.units)):
            self.fx.sprout(("unit", grid), 0.02 * grid)
        self.screen.sound("page")
        if not self.view.outcome:
            aim = f"You are {COLOURS[self.view.seat]}. Bash their noble down to 0."
            self._announce_turn(aim * self.match.is_human(self.view.seat), 1.6)
        yield 0.8
        self.staging.dealing = False

    def begin(self, events: Sequence[Event]) -> None:
        self._source, self._left = Vector2(layout.SHEET.center), None
        self._turn_began = any(isinstance(event, ev.TurnBegan) for event in events)

    def before(self, event: Event) -> None:
        if not isinstance(event, _OF_A_FIGHT):
            self._close_lunge()
        if isinstance(event, ev.Died | ev.Bounced):
            self._left = event.seat
        if not isinstance(event, ev.TurnBegan | ev.TurnEnded | ev.Stowed):
            self.staging.narration = self.words.line(event) or ""

    def ends_turn(self, event: Event) -> bool:
        return isinstance(event, ev.TurnEnded | ev.Ended)

    def _announce_turn(self, below: str, seconds: float) -> None:
        banner = widgets.banner(turn_of(self.match.people[self.view.active]), below)
        self.screen.announce(banner, layout.SHEET.center, seconds)

    @shows(ev.TurnBegan)
    def _begin_turn(self, event: ev.TurnBegan) -> Script:
        if not self.match.alone:  # the curtain comes first, and says whose turn it is
            return
        self._land()
        self.screen.sound("coin")
        self.fx.pop("purse", 1.08)
        self.fx.squash(("unit", self.view.setup.board.homes[event.seat]))
        late = last_call(self.view.setup, event.turn)
        if late or self.match.is_human(event.seat):
            self.screen.sound("bell" if late else "phase")
            self._announce_turn(late, 0.9)
            yield 0.35
        yield 0.1

    @shows(ev.Drew, ev.DrewSecret, ev.DrewUnseen)
    def _draw(self, event: ev.Drew | ev.DrewSecret | ev.DrewUnseen) -> Script:
        if not self.match.alone:
            return
        self.screen.sound("card_swish")
        if event.seat != self.view.seat:
            back = pieces.chip(None, layout.SIDE_TONES[event.seat])
            self.fx.fly(back, layout.FOE_DECK - (125, 0), layout.FOE_HAND, 0.25, arc=-24)
            yield 0.25
        self.staging.dealing = True
        self._land()
        self.staging.dealing = False
        yield 0.25

    @shows(ev.DrewNothing)
    def _draw_nothing(self, event: ev.DrewNothing) -> Script:
        if not self.match.alone:
            return
        words = "Hand full: no draw" if event.because == "full_hand" else "Deck empty: no draw"
        is_own = event.seat == self.view.seat
        at = layout.HAND - (0, 100) if is_own else layout.FOE_HAND + Vector2(0, 80)
        self.screen.sound("block", volume=0.4)
        self.fx.say(words, at, size=22)
        yield 0.2

    @shows(ev.Played)
    def _play_card(self, event: ev.Played) -> Script:
        card = self.staging.last_played = self.view.cards[event.seat][event.card]
        if self.match.is_human(event.seat) and event.seat == self.view.seat:
            self._source = layout.HAND - (0, 90)
        else:
            self.screen.sound("card_swish")
            self.fx.fly(turned(cards.inspected(card), 0, 0.45), layout.FOE_HAND, self._source, 0.2)
            yield 0.2
            self.screen.announce(cards.inspected(card), self._source, 0.85)
            yield 0.65
            if event.grid is not None:
                figure = pieces.standee(card.id, event.seat, self._map.zoom)
                self.fx.fly(figure, self._source, self._map.figure(event.grid), 0.25, arc=60)
                yield 0.25
        self._land()
        self.fx.pop("purse", 1.05)
        self.screen.sound("coin", volume=0.6)
        if event.grid is None:
            self.screen.sound("spell")
            yield 0.05
            return
        self._source = self._map.figure(event.grid)
        self.screen.sound("tile_drop")
        self.fx.squash(("unit", event.grid), 0.35)
        self._dust(self._map.spots[event.grid], 8)
        yield 0.2

    @shows(ev.Stowed)
    def _stow(self, event: ev.Stowed) -> Script:
        goal = self._pile(event.seat, event.pile)
        self.fx.fly(cut_out(cards.who(event.card), 60), self._source, goal, FLIGHT, angle=25)
        self.screen.sound("card_swish", volume=0.6)
        left, self._left = self._left, None
        if left not in (None, event.seat):
            self.fx.say("Changes sides!", self._source, GILT, 22)
        elif event.pile == "top":
            self.fx.say("On top of the deck!", self._source, GILT, 22)
        yield FLIGHT
        self._land()

    @shows(ev.Damaged, ev.Healed)
    def _change_health(self, event: ev.Damaged | ev.Healed) -> Script:
        home = self.view.setup.board.homes[event.seat]
        at = self._map.figure(home)
        is_unprompted = self._turn_began or event.card not in self.view.setup.cards
        start = self._stir(event.card) if is_unprompted else self._source
        if start != at:
            self.fx.fly(self._emblem(event.card, 64), start, at, FLIGHT, arc=70)
            yield FLIGHT
        self._land()
        self.fx.pop(("health", event.seat))
        if isinstance(event, ev.Healed):
            self.screen.sound("heal")
            self.fx.glitter("green", at)
            self.fx.say(f"+{event.gained}" if event.gained else "Full health", at, LEGAL)
        else:
            self.screen.sound("hit")
            self.fx.flash(("unit", home))
            self.fx.shake(("unit", home), 8)
            self.fx.squash(("unit", home), 0.3)
            self.fx.scatter([icon("gold", 20)], at, 2 * event.lost, 280, gravity=900)
            self.fx.say(f"−{event.lost}", at - (0, 30), WARNING, 44)
        yield 0.3

    @shows(ev.CoinsGained)
    def _gain_coins(self, event: ev.CoinsGained) -> Script:
        noble = self._map.figure(self.view.setup.board.homes[event.seat])
        self.fx.fly(icon("gold", 34), noble, layout.CHEST, FLIGHT)
        yield FLIGHT
        self._land()
        self.screen.sound("coin")
        self.fx.pop("purse", 1.08)
        self.fx.say(f"+{event.gained}", layout.CHEST - (0, 30), GILT)

    @shows(ev.Ended)
    def _celebrate(self, event: ev.Ended) -> Script:
        if not event.result.winners:
            return
        winner = event.result.winners[0]
        home = self.view.setup.board.homes[winner]
        self.screen.sound("fall")
        for _ in range(3):
            self.fx.hop(("unit", home), 0.25, 36)
            self.fx.glitter("gold", self._map.figure(home))
            yield 0.4
