"""Plays out what effects do to mercenaries and to the order of decks."""

from pygame import Vector2

from game.rules.bash import events as ev
from game.rules.bash.state import HOUSE
from game.scenes.bash import cards, layout, pieces
from game.scenes.bash.outlook import SHIFTED
from game.scenes.bash.playback.fights import FLIGHT, FightPlayback
from game.scenes.screen import Script
from game.scenes.table.house import token
from game.scenes.table.playback import shows
from game.ui.art import icon
from game.ui.cards import cut_out
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT
from game.ui.picture import Picture

_SKID = 0.3


class EffectPlayback(FightPlayback):
    """Adds pushes, blasts, tolls and the like to the fights."""

    def _emblem(self, source: str, size: int) -> Picture:
        """Of a card or a house rule."""
        rules = (rule for rule in self.match.house if HOUSE + rule.id == source)
        return next((token(rule.icon, size) for rule in rules), cut_out(cards.who(source), size))

    def _stir(self, source: str) -> Vector2:
        """Where an effect comes from, which is made to jump: a token, a mercenary or a spell."""
        if source.startswith(HOUSE):
            key = ("house", source.removeprefix(HOUSE))
            self.fx.pop(key, 1.3)
            return Vector2(self.screen.stage.rect(key).center)
        for grid, unit in enumerate(self.view.units):
            if unit and (unit.card, unit.seat) == (source, self.view.active):
                self.fx.squash(("unit", grid))
                return self._map.figure(grid)
        return self._source

    def _pile(self, seat: int, pile: ev.Pile) -> Vector2:
        is_own = seat == self.view.seat
        hand = layout.HAND if is_own else layout.FOE_HAND
        deck = layout.OWN_DECK if is_own else layout.FOE_DECK
        return {"hand": hand, "top": deck - (125, 0), "bottom": deck}[pile]

    @shows(ev.Shifted)
    def _shift(self, event: ev.Shifted) -> Script:
        start, at = self._stir(event.by), self._map.figure(event.grid)
        hand = self._emblem(event.by, 56) if event.how == "shove" else icon(event.how, 44)
        self.fx.fly(hand, start, at, 0.22, arc=30)
        yield 0.22
        self.screen.sound("hit" if event.how != "pull" else "swing")
        self.fx.say(f"{SHIFTED[event.how]}!", at - (0, 30), GILT, 24)
        self._dust(self._map.spots[event.grid])
        self.staging.travelling[event.grid] = self._map.spots[event.to]
        self.screen.recompose()
        self.fx.hop(("unit", event.grid), _SKID, 90 if event.how == "shove" else 10)
        yield _SKID
        self.staging.travelling = {}
        self._land()
        self.screen.sound("tile_drop")
        self.fx.squash(("unit", event.to), 0.3)
        self._dust(self._map.spots[event.to], 8)
        yield 0.15

    @shows(ev.Struck)
    def _strike(self, event: ev.Struck) -> Script:
        at = self._map.figure(event.grid)
        if event.how == "ambush":
            self.fx.squash(("unit", event.grid), 0.4)
            at = self._map.figure(event.hits[0].grid)
            self.fx.announce(icon("mine", 52), at + Vector2(0, 34), 0.4)
            yield 0.3
        elif event.by.startswith(HOUSE) or self.view.setup.cards[event.by].is_spell:
            self.fx.fly(self._emblem(event.by, 84), self._stir(event.by), at, FLIGHT, arc=120)
            yield FLIGHT
        self.screen.sound("thunder" if event.how == "blast" else "trap")
        word = "BOOM!" if event.how == "blast" else "GOTCHA!"
        self.fx.announce(pieces.whack(word), at - (0, 46), 0.7, 12)
        self.fx.burst("gold", at, 16)
        for near in self.view.setup.board.adjacent[event.grid] * (event.how == "blast"):
            if near not in self.view.setup.board.homes:
                self.fx.fly(icon("fire", 40), at, self._map.figure(near), 0.25, arc=20)
        yield 0.25
        for hit in event.hits:
            self.fx.flash(("unit", hit.grid))
            self.fx.shake(("unit", hit.grid))
            if not hit.kills:
                self.fx.say(f"{ICON.barrier} Holds", self._map.figure(hit.grid), CREAM, 22)
        yield 0.3

    @shows(ev.Stunned)
    def _stun(self, event: ev.Stunned) -> Script:
        at = self._map.figure(event.grid)
        self.fx.fly(icon("potion", 40), self._stir(event.by), at, FLIGHT)
        yield FLIGHT
        self._land()
        self.screen.sound("poison")
        self.fx.shake(("unit", event.grid))
        self.fx.scatter([icon("star", 20)], at - (0, 30), 6, 110, gravity=0)
        self.fx.say("Stunned!", at - (0, 30), GILT, 24)
        yield 0.35

    @shows(ev.Tolled)
    def _pay_toll(self, event: ev.Tolled) -> Script:
        at = self._map.figure(event.grid)
        for coin in range(min(event.paid, 6)):
            self.fx.fly(icon("gold", 28), layout.CHEST, at, FLIGHT, delay=0.04 * coin)
        yield FLIGHT + 0.15
        self._land()
        self.screen.sound("coin")
        self.fx.pop("purse", 1.08)
        self.fx.squash(("unit", event.grid))
        self.fx.say(f"Toll: {event.paid} {ICON.gold}", at - (0, 30), GILT, 24)
        yield 0.25

    @shows(ev.Fetched)
    def _fetch(self, event: ev.Fetched) -> Script:
        self._stir(event.by)
        held_up, goal = Vector2(layout.SHEET.center), self._pile(event.seat, event.pile)
        figure = self._emblem(event.card, 96)
        self.screen.sound("page")
        self.fx.fly(figure, self._pile(event.seat, "bottom"), held_up, 0.25)
        yield 0.25
        self.fx.announce(figure, held_up, 0.5)
        words = "Next draw!" if event.pile == "top" else "Back for more!"
        self.fx.say(words, held_up + Vector2(0, 70), GILT, 24)
        yield 0.45
        self.screen.sound("card_swish")
        self.fx.fly(figure, held_up, goal, 0.25)
        yield 0.25
        self._land()
