"""Shows the events of a turn: casts, the chain, blows and what they leave behind."""

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.shards import events as e
from game.rules.shards.cards import Status
from game.rules.shards.state import View
from game.rules.shards.wording import STATUS_NAMES
from game.scenes.screen import Script
from game.scenes.shards import cards, pieces
from game.scenes.shards.layout import MIDDLE, Side, Spot, spot_of
from game.scenes.shards.staging import ShardsStaging
from game.scenes.shards.words import ShardsWords
from game.scenes.table.playback import Playback, shows
from game.ui import widgets
from game.ui.art import icon, portrait
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.retouch import outlined, resized, turned

_FLIGHT = 0.26
_STATUS_LOOKS: dict[Status, tuple[str, str]] = {
    "poison": ("green", "poison"),
    "petrify": ("stone", "crack"),
    "paralyse": ("gold", "spark"),
    "curse": ("violet", "drain"),
}


class TurnPlayback(Playback[View, ShardsStaging]):
    """The part of the playback that shows what happens within a turn."""

    words: ShardsWords
    _landing = MIDDLE
    """Where the last blow fell, and so where its shard breaks off."""
    _striker = MIDDLE
    """Where the last attacker or newcomer stands."""

    def _side(self, seat: int) -> Side:
        return self.staging.seating.side(seat)

    def _at(self, spot: Spot) -> Vector2:
        return self.staging.seating.at(spot)

    def _duelist(self, seat: int) -> Vector2:
        return self._at(Spot("duelist", seat))

    def _speak_up(self, seat: int) -> None:
        """At a crowded table nobody has the sidebar, so a remark pops up at the speaker's place."""
        words = self.match.remark(seat).words
        if len(self.view.players) > 2 and words:
            at = Vector2(self._side(seat).face.midbottom) + Vector2(66, 34)
            self.screen.announce(widgets.bubble(words, 230, 70), at, 2.2)

    def _say(self, words: str, at: Vector2, colour: str, size: float = 26) -> None:
        """Kept clear of the top and the left of the stage."""
        self.fx.say(words, (max(at.x, 90), max(at.y, 66)), colour, size)

    @shows(e.TurnBegan)
    def _turn_began(self, event: e.TurnBegan) -> Script:
        self.follow()
        self.staging.chain.live, self.staging.acting = False, event.seat
        self.fx.pop(("name", event.seat), 1.1)
        if self.match.is_human(event.seat):
            self.screen.sound("phase", volume=0.6)
        yield 0.12

    @shows(e.Passed)
    def _passed(self, event: e.Passed) -> Script:
        words = {"chose": "Pass", "petrified": "Petrified!", "no_play": "No play"}[event.why]
        self._say(words, self._duelist(event.seat), MUTED, 30)
        self.screen.sound("step")
        yield 0.45

    @shows(e.Played)
    def _played(self, event: e.Played) -> Script:
        side, card = self._side(event.seat), self.view.setup.cards[event.card]
        self.follow()
        self.staging.acting = event.seat
        prices = ((event.mana, "mana", side.mana), (event.health, "heart", side.health))
        for paid, symbol, area in prices:
            if paid:
                self.fx.pop((symbol, event.seat), 1.12)
                self._say(f"−{paid}{ICON[symbol]}", Vector2(area.right - 24, area.centery), WARNING)
        if event.health:
            self.screen.sound("drain")
        if event.how == "cast" and card.kind == "summon" and not card.power:
            self.screen.announce(resized(cards.face(card), 1.4), MIDDLE, 0.9)
            self.fx.glitter(cards.ELEMENT_TONES[card.element], MIDDLE, 14)
            self.screen.sound("spell")
            yield 0.75

    @shows(e.Moved)
    def _moved(self, event: e.Moved) -> Script:
        side, fx = self._side(event.seat), self.fx
        card, place = self.view.setup.cards[event.card], event.place or 0
        zone = Spot("zone", event.seat, event.zone or 0)
        places = {
            "zone": self.staging.origin(zone),
            "outside": self._landing if event.why == "tamed" else MIDDLE,
            "slot": side.at(Spot("slot", event.seat, place)),
            "form": side.form,
        }
        piles = Vector2(side.piles.center)
        start, end = places.get(event.source, piles), places.get(event.to, piles)
        tone = cards.ELEMENT_TONES[card.element]
        if event.to in ("slot", "form"):
            self.staging.emptied = zone if event.why == "cast" else None
            fx.fly(turned(cards.face(card), 0, 0.8), start, end, _FLIGHT, arc=30)
            self.screen.sound("card_swish")
            yield _FLIGHT
            self.staging.emptied = None
            self.follow()
            self.screen.recompose()
            worn = event.to == "form"
            fx.pop(("form", event.seat) if worn else Spot("slot", event.seat, place), 1.25)
            fx.glitter(tone, end, 12)
            self._striker = end
            self.screen.sound("level_up" if worn else "tile_drop")
            yield 0.4
            return
        self.follow()
        if event.source == "zone" and event.why == "spent":
            return  # it is on its way to the chain
        if event.why == "pinched":
            self._say("Pinched!", start, GILT, 32)
            fx.fly(turned(cards.face(card), 0, 0.6), start, self._striker, 0.5, arc=40)
            self.screen.sound("card_swish")
            yield 0.7
        elif event.why in ("died", "wore_off", "spent"):
            fx.burst(tone, start, 14)
            self.screen.sound("death" if event.why == "died" else "crack")
            yield 0.35
        elif event.why in ("ran_away", "recalled"):
            self.screen.announce(cards.face(card), MIDDLE, 0.9)
            self.screen.sound("card_swish")
            yield 0.8
        else:
            fx.fly(turned(cards.face(card), 0, 0.5), start, end, 0.3)
            self.screen.sound("card_swish", volume=0.5)
            yield 0.05

    @shows(e.Chained)
    def _chained(self, event: e.Chained) -> Script:
        chain, link = self.staging.chain, event.link
        chain.push(self.view, link, first=not event.cancelled)
        counters = len(chain.links) - 1
        self.screen.sound("spell" if link.manner == "summon" else "swing", climb=counters)
        yield 0.26
        self.fx.pop(chain.key(-1), 1.12)
        if event.cancelled:
            self.fx.shake(chain.key(-2))
            self.fx.burst("steel", chain.place(-2), 10)
            words = f"Counter ×{counters}!" if counters > 1 else "Counter!"
            self._say(words if link.target else "Blocked!", chain.place(-1) - (0, 70), GILT, 34)
            self.screen.sound("block", climb=counters)
        yield 0.5 if event.cancelled or not self.match.is_human(link.seat) else 0.15

    @shows(e.Triggered)
    def _triggered(self, event: e.Triggered) -> Script:
        spot = Spot("slot", event.seat, event.slot)
        self.fx.pop(spot, 1.3)
        self.fx.flash(spot)
        if event.trigger != "act":
            self._say("Trap!", self._at(spot), GILT, 32)
        self.screen.sound("spell" if event.trigger == "act" else "trap")
        yield 0.45

    @shows(e.Damaged)
    def _damaged(self, event: e.Damaged) -> Script:
        fx, spot = self.fx, spot_of(event.target)
        goal = self._landing = self._at(spot)
        if event.cause == "attack":
            yield from self._strike(goal)
        elif event.cause == "scorch":
            fx.fly(icon("fire", 70), self._striker, goal, _FLIGHT)
            self.screen.sound("spell")
            yield _FLIGHT
        self.follow()
        element = event.blow.element if event.blow else None
        poison = event.cause == "poison"
        fx.flash(spot)
        fx.shake(spot, min(14, 4 + event.amount))
        tone = cards.ELEMENT_TONES[element] if element else "green"
        fx.burst(tone, goal, 6 + min(12, event.amount))
        fx.scatter([icon(element or ("poison" if poison else "damage"), 28)], goal, 4, 240, 700)
        self._say(
            f"−{event.amount}" if event.amount else "0",
            goal,
            WARNING,
            40 + 2 * min(10, event.amount),
        )
        if event.blow and event.blow.affinity:
            words, colour = ("Weak!", GILT) if event.blow.affinity > 0 else ("Resisted", MUTED)
            self._say(words, goal + Vector2(0, 46), colour, 22)
        if not event.creature:
            fx.pop(("heart", event.target.seat), 1.15)
        self.screen.sound("poison" if poison else "thunder" if event.amount > 8 else "hit")
        if event.lost > 4 and not event.creature:
            self._speak_up(event.target.seat)
        yield 0.36

    def _strike(self, goal: Vector2) -> Script:
        """The top of the chain leaps at its target."""
        chain = self.staging.chain
        link, chain.threatening = chain.links[-1], False
        self._striker = self._at(spot_of(link.attacker))
        self.fx.lunge(chain.key(-1), goal, 46)
        self.fx.lunge(spot_of(link.attacker), goal)
        yield LUNGE_LANDS / 2
        figure = portrait(cards.who(self.view.setup.cards[link.card]), 130)
        missile = icon("capture", 90) if link.manner == "capture" else outlined(figure, 2.5, GILT)
        self.fx.fly(missile, chain.place(-1) - (0, 40), goal, _FLIGHT, arc=50)
        self.screen.sound("card_swish")
        yield _FLIGHT

    @shows(e.ShardSpawned)
    def _shard_spawned(self, event: e.ShardSpawned) -> Script:
        bowl = self.staging.seating.bowl_mouth
        self.fx.fly(pieces.gem(event.shard), self._landing, bowl, 0.34, arc=60)
        yield 0.34
        self.follow()
        self.fx.glitter("ice", bowl, 4 + event.shard.mana)
        self.screen.sound("shard", climb=len(self.view.pool))

    @shows(e.Healed)
    def _healed(self, event: e.Healed) -> Script:
        self.follow()
        at = self._duelist(event.seat)
        self._say(f"+{event.gained}{ICON.heart}" if event.gained else "Full", at, LEGAL, 36)
        self.fx.glitter("green", at, 10)
        self.fx.pop(("heart", event.seat), 1.15)
        self.screen.sound("heal")
        yield 0.45

    @shows(e.ManaGained)
    def _mana_gained(self, event: e.ManaGained) -> Script:
        self.follow()
        at = Vector2(self._side(event.seat).mana.center)
        words = f"+{event.gained}{ICON.mana}" if event.gained else "Full"
        self._say(words, at, TONES["ice"].base, 30)
        self.fx.pop(("mana", event.seat), 1.15)
        self.screen.sound("shard", climb=event.offered)
        yield 0.4 if event.card else 0.05

    @shows(e.Afflicted)
    def _afflicted(self, event: e.Afflicted) -> Script:
        self.follow()
        at, (tone, sound) = self._at(spot_of(event.target)), _STATUS_LOOKS[event.status]
        self._say(f"{ICON[event.status]} {STATUS_NAMES[event.status]}", at, TONES[tone].light)
        self.fx.glitter(tone, at, 10)
        for zone in event.zones:
            self.fx.shake(Spot("zone", event.target.seat, zone))
        self.screen.sound(sound)
        yield 0.55

    @shows(e.Recovered)
    def _recovered(self, event: e.Recovered) -> Script:
        self.follow()
        self.fx.glitter("bone", self._at(spot_of(event.target)), 10)
        self.screen.sound("heal", volume=0.5)
        yield 0.1 if event.why == "round_end" else 0.35

    @shows(e.Fumbled)
    def _fumbled(self, event: e.Fumbled) -> Script:
        spot = spot_of(event.target)
        self.fx.shake(spot, 10)
        self._say(f"{ICON.paralyse} Fumble!", self._at(spot), WARNING, 32)
        self.screen.sound("spark")
        yield 0.6

    @shows(e.Captured)
    def _captured(self, event: e.Captured) -> Script:
        self.follow()
        at = self._at(spot_of(event.target))
        self._say("Captured!", at, GILT, 32)
        self.fx.fly(icon("capture", 90), at, self._duelist(event.seat), 0.6, arc=60)
        self.screen.sound("lock")
        yield 0.65

    @shows(e.Idled)
    def _idled(self, event: e.Idled) -> None:
        self.fx.pop(("piles", event.seat), 1.15)

    @shows(e.FormFaded)
    def _form_faded(self, event: e.FormFaded) -> Script:
        self.follow()
        self._say(f"−{event.lost}", self._side(event.seat).form, MUTED)
        self.screen.sound("drain", volume=0.5)
        yield 0.25
