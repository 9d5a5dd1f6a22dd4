"""Shows the events of a turn: casts, the chain, blows and what they leave behind."""

from functools import singledispatchmethod
from typing import TYPE_CHECKING

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.shards import events as e
from game.rules.shards.cards import Status
from game.rules.shards.following import follow
from game.rules.shards.wording import STATUS_NAMES
from game.scenes.screen import Script
from game.scenes.shards import cards, pieces
from game.scenes.shards.layout import MIDDLE, Spot, spot_of
from game.ui.art import icon, portrait
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.retouch import outlined, resized, turned

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

_FLIGHT = 0.26
_STATUS_LOOKS: dict[Status, tuple[str, str]] = {
    "poison": ("green", "poison"),
    "petrify": ("stone", "crack"),
    "paralyse": ("gold", "spark"),
    "curse": ("violet", "drain"),
}


class Turns:
    """Each script calls `_happen` at the moment when its event is seen to take effect."""

    def __init__(self, table: "ShardsTable") -> None:
        self._table, self._fx = table, table.fx
        self._landing = Vector2(MIDDLE)
        """Where the last blow fell, and so where its shard breaks off."""

    def _happen(self, event: Event) -> None:
        follow(self._table.view, event)

    def _duelist(self, seat: int) -> Vector2:
        return self._table.at(Spot("duelist", seat))

    def _say(self, words: str, at: Vector2, colour: str, size: float = 26) -> None:
        """Kept clear of the top and the left of the stage."""
        self._fx.say(words, (max(at.x, 90), max(at.y, 66)), colour, size)

    @singledispatchmethod
    def show(self, event: Event) -> Script:
        self._happen(event)
        yield 0

    @show.register
    def _turn_began(self, event: e.TurnBegan) -> Script:
        table = self._table
        self._happen(event)
        table.stack.live, table.acting = False, event.seat
        self._fx.pop(("name", event.seat), 1.1)
        if table.is_human(event.seat):
            table.sound("phase", volume=0.6)
        yield 0.12

    @show.register
    def _passed(self, event: e.Passed) -> Script:
        words = {"chose": "Pass", "petrified": "Petrified!", "no_play": "No play"}[event.why]
        self._say(words, self._duelist(event.seat), MUTED, 30)
        self._table.sound("step")
        yield 0.45

    @show.register
    def _played(self, event: e.Played) -> Script:
        table, side = self._table, self._table.side(event.seat)
        card = table.view.setup.cards[event.card]
        self._happen(event)
        table.acting = event.seat
        for paid, symbol, area in (
            (event.mana, "mana", side.mana),
            (event.health, "heart", side.health),
        ):
            if paid:
                self._fx.pop((symbol, event.seat), 1.12)
                self._say(f"−{paid}{{{symbol}}}", Vector2(area.right - 24, area.centery), WARNING)
        if event.health:
            table.sound("drain")
        if event.how == "cast" and card.kind == "summon" and not card.power:
            table.announce(resized(cards.face(card), 1.4), MIDDLE, 0.9)
            self._fx.glitter(cards.ELEMENT_TONES[card.element], MIDDLE, 14)
            table.sound("spell")
            yield 0.75

    @show.register
    def _moved(self, event: e.Moved) -> Script:
        table, side, fx = self._table, self._table.side(event.seat), self._fx
        card, place = table.view.setup.cards[event.card], event.place or 0
        places = {
            "zone": table.aiming.origin(Spot("zone", event.seat, place)),
            "slot": side.at(Spot("slot", event.seat, place)),
            "form": side.form,
        }
        start, end = (
            places.get(pile, Vector2(side.piles.center)) for pile in (event.source, event.to)
        )
        tone = cards.ELEMENT_TONES[card.element]
        if event.why == "cast":
            table.view.players[event.seat].zones[place] = None
            fx.fly(turned(cards.face(card), 0, 0.8), start, end, _FLIGHT, arc=30)
            table.sound("card_swish")
            yield _FLIGHT
            self._happen(event)
            table.recompose()
            worn = event.to == "form"
            fx.pop(("form", event.seat) if worn else Spot("slot", event.seat, place), 1.25)
            fx.glitter(tone, end, 12)
            table.sound("level_up" if worn else "tile_drop")
            yield 0.4
            return
        self._happen(event)
        if event.source == "zone" and event.why == "spent":
            return  # it is on its way to the chain
        if event.why in ("died", "wore_off", "spent"):
            fx.burst(tone, start, 14)
            table.sound("death" if event.why == "died" else "crack")
            yield 0.35
        elif event.why in ("ran_away", "recalled"):
            table.announce(cards.face(card), MIDDLE, 0.9)
            table.sound("card_swish")
            yield 0.8
        else:
            fx.fly(turned(cards.face(card), 0, 0.5), start, end, 0.3)
            table.sound("card_swish", volume=0.5)
            yield 0.05

    @show.register
    def _chained(self, event: e.Chained) -> Script:
        table, stack, link = self._table, self._table.stack, event.link
        stack.push(link, first=not event.cancelled)
        table.sound("swing" if link.manner != "summon" else "spell", climb=len(stack.links) - 1)
        yield 0.26
        self._fx.pop(stack.key(-1), 1.12)
        if event.cancelled:
            self._fx.shake(stack.key(-2))
            self._fx.burst("steel", stack.place(-2), 10)
            words = f"Counter ×{len(stack.links) - 1}!" if len(stack.links) > 2 else "Counter!"
            self._say(words if link.target else "Blocked!", stack.place(-1) - (0, 70), GILT, 34)
            table.sound("block", climb=len(stack.links) - 1)
        yield 0.5 if event.cancelled or not table.is_human(link.seat) else 0.15

    @show.register
    def _triggered(self, event: e.Triggered) -> Script:
        spot = Spot("slot", event.seat, event.slot)
        self._fx.pop(spot, 1.3)
        self._fx.flash(spot)
        if event.trigger != "act":
            self._say("Trap!", self._table.at(spot), GILT, 32)
        self._table.sound("spell" if event.trigger == "act" else "trap")
        yield 0.45

    @show.register
    def _damaged(self, event: e.Damaged) -> Script:
        table, fx, spot = self._table, self._fx, spot_of(event.target)
        goal = self._landing = table.at(spot)
        if event.cause == "attack":
            yield from self._strike(goal)
        self._happen(event)
        element = event.blow.element if event.blow else None
        fx.flash(spot)
        fx.shake(spot, min(14, 4 + event.amount))
        fx.burst(
            cards.ELEMENT_TONES[element] if element else "green", goal, 6 + min(12, event.amount)
        )
        fx.scatter([icon(element or "poison", 28)], goal, 4, 240, 700)
        self._say(f"−{event.amount}", goal, WARNING, 40 + 2 * min(10, event.amount))
        if event.blow and event.blow.affinity:
            weak = event.blow.affinity > 0
            self._say(
                "Weak!" if weak else "Resisted", goal + Vector2(0, 46), GILT if weak else MUTED, 22
            )
        if not event.creature:
            fx.pop(("heart", event.target.seat), 1.15)
        table.sound("poison" if not element else "thunder" if event.amount > 8 else "hit")
        if event.amount > 4:
            table.react_to_blow(event.target.seat)
        yield 0.36

    def _strike(self, goal: Vector2) -> Script:
        """The top of the chain leaps at its target."""
        table, stack = self._table, self._table.stack
        link, stack.threatening = stack.links[-1], False
        self._fx.lunge(stack.key(-1), goal, 46)
        self._fx.lunge(spot_of(link.attacker), goal)
        yield LUNGE_LANDS / 2
        figure = portrait(f"shards/{link.card}", 130)
        missile = icon("capture", 90) if link.manner == "capture" else outlined(figure, 2.5, GILT)
        self._fx.fly(missile, stack.place(-1) - (0, 40), goal, _FLIGHT, arc=50)
        table.sound("card_swish")
        yield _FLIGHT

    @show.register
    def _shard_spawned(self, event: e.ShardSpawned) -> Script:
        table = self._table
        self._fx.fly(pieces.gem(event.shard), self._landing, table.bowl_mouth, 0.34, arc=60)
        yield 0.34
        self._happen(event)
        self._fx.glitter("ice", table.bowl_mouth, 4 + event.shard.mana)
        table.sound("shard", climb=len(table.view.pool))

    @show.register
    def _healed(self, event: e.Healed) -> Script:
        self._happen(event)
        at = self._duelist(event.seat)
        self._say(f"+{event.gained}{{heart}}" if event.gained else "Full", at, LEGAL, 36)
        self._fx.glitter("green", at, 10)
        self._fx.pop(("heart", event.seat), 1.15)
        self._table.sound("heal")
        yield 0.45

    @show.register
    def _mana_gained(self, event: e.ManaGained) -> Script:
        self._happen(event)
        at = Vector2(self._table.side(event.seat).mana.center)
        words = f"+{event.gained}{{mana}}" if event.gained else "Full"
        self._say(words, at, TONES["ice"].base, 30)
        self._fx.pop(("mana", event.seat), 1.15)
        self._table.sound("shard", climb=event.offered)
        yield 0.4 if event.card else 0.05

    @show.register
    def _afflicted(self, event: e.Afflicted) -> Script:
        self._happen(event)
        at, (tone, sound) = self._table.at(spot_of(event.target)), _STATUS_LOOKS[event.status]
        self._say(f"{{{event.status}}} {STATUS_NAMES[event.status]}", at, TONES[tone].light)
        self._fx.glitter(tone, at, 10)
        for zone in event.zones:
            self._fx.shake(Spot("zone", event.target.seat, zone))
        self._table.sound(sound)
        yield 0.55

    @show.register
    def _recovered(self, event: e.Recovered) -> Script:
        self._happen(event)
        self._fx.glitter("bone", self._table.at(spot_of(event.target)), 10)
        self._table.sound("heal", volume=0.5)
        yield 0.1 if event.why == "round_end" else 0.35

    @show.register
    def _fumbled(self, event: e.Fumbled) -> Script:
        spot = spot_of(event.target)
        self._fx.shake(spot, 10)
        self._say("{paralyse} Fumble!", self._table.at(spot), WARNING, 32)
        self._table.sound("spark")
        yield 0.6

    @show.register
    def _captured(self, event: e.Captured) -> Script:
        self._happen(event)
        at = self._table.at(spot_of(event.target))
        self._say("Captured!", at, GILT, 32)
        self._fx.fly(icon("capture", 90), at, self._duelist(event.seat), 0.6, arc=60)
        self._table.sound("lock")
        yield 0.65

    @show.register
    def _idled(self, event: e.Idled) -> Script:
        self._happen(event)
        self._fx.pop(("piles", event.seat), 1.15)
        yield 0

    @show.register
    def _form_faded(self, event: e.FormFaded) -> Script:
        self._happen(event)
        self._say("−1", self._table.side(event.seat).form, MUTED)
        self._table.sound("drain", volume=0.5)
        yield 0.25
