"""Plays a move's events out on the table, changing the shown view one event at a time."""

from collections.abc import Sequence
from functools import singledispatchmethod
from itertools import takewhile
from typing import TYPE_CHECKING

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.contract import Event
from game.rules.shards import events as e
from game.rules.shards.cards import Status
from game.rules.shards.following import follow
from game.rules.shards.state import LAST_ROUND
from game.rules.shards.wording import STATUS_NAMES
from game.scenes.screen import Script
from game.scenes.shards import cards, pieces
from game.scenes.shards.layout import Spot, spot_of
from game.scenes.shards.vying import verdict
from game.ui import widgets
from game.ui.art import icon, portrait
from game.ui.palette import GILT, LEGAL, MUTED, TONES, WARNING
from game.ui.retouch import outlined, resized

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

_MIDDLE = Vector2(520, 360)
_FLIGHT = 0.26
_STATUS_LOOKS: dict[Status, tuple[str, str]] = {
    "poison": ("green", "poison"),
    "petrify": ("stone", "crack"),
    "paralyse": ("gold", "spark"),
    "curse": ("violet", "drain"),
}


class Playback:
    """Each scene calls `_happen` at the moment when its event is seen to take effect."""

    def __init__(self, table: "ShardsTable") -> None:
        self._table, self._fx = table, table.fx
        self._coming: Sequence[Event] = ()
        self._landing = Vector2(_MIDDLE)
        """Where the last blow fell, and so where its shard breaks off."""

    def tell(self, events: Sequence[Event]) -> Script:
        table = self._table
        for index, event in enumerate(events):
            self._coming = events[index + 1 :]
            if not isinstance(event, e.Vied | e.ManaGained | e.SignPicked | e.SignsLocked):
                yield from self._close_board()
            table.narrate(event)
            yield from self._show(event)
        yield from self._close_board()

    def deal(self, seats: Sequence[int]) -> Script:
        """Flies the cards now in the zones out of their decks."""
        table = self._table
        dealt = [
            Spot("zone", seat, zone)
            for seat in seats
            for zone, held in enumerate(table.view.players[seat].zones)
            if held
        ]
        table.recompose()
        for spot in dealt:
            delay, pile = 0.06 * spot.place, table.side(spot.seat).piles.center
            self._fx.fly(icon("deck", 64), pile, table.at(spot), 0.2, delay=delay)
            self._fx.sprout(spot, delay + 0.16)
        for _ in range(4):
            table.sound("card_swish")
            yield 0.07

    def _happen(self, event: Event) -> None:
        follow(self._table.view, event)

    def _close_board(self) -> Script:
        board = self._table.board
        if board.contest and board.contest.shown:
            yield 0.7 if board.contest.purpose == "shards" else 0.3
            board.contest = None

    def _duelist(self, seat: int) -> Vector2:
        return self._table.at(Spot("duelist", seat))

    def _say(self, words: str, at: Vector2, colour: str, size: float = 26) -> None:
        """Kept clear of the top and the left of the stage."""
        self._fx.say(words, (max(at.x, 90), max(at.y, 66)), colour, size)

    def _proclaim(self, title: str, words: str, sound: str, seconds: float) -> Script:
        self._fx.announce(widgets.banner(title, words), _MIDDLE, seconds + 0.1)
        self._table.sound(sound)
        yield seconds

    @singledispatchmethod
    def _show(self, event: Event) -> Script:
        self._happen(event)
        yield 0

    @_show.register
    def _round_began(self, event: e.RoundBegan) -> Script:
        self._happen(event)
        self._table.stack.clear()
        self._table.remark("ponder")
        last = "The last round: the healthiest wins." * (event.round == LAST_ROUND)
        yield from self._proclaim(f"Round {event.round}", last, "bell", 1.2 if last else 0.6)

    @_show.register
    def _dealt(self, event: e.Dealt) -> Script:
        self._happen(event)
        yield from self.deal([event.seat])

    @_show.register
    def _turn_began(self, event: e.TurnBegan) -> Script:
        table = self._table
        self._happen(event)
        table.stack.live, table.acting = False, event.seat
        self._fx.pop(("name", event.seat), 1.1)
        if table.is_human(event.seat):
            table.sound("phase", volume=0.6)
        yield 0.12

    @_show.register
    def _passed(self, event: e.Passed) -> Script:
        words = {"chose": "Pass", "petrified": "Petrified!", "no_play": "No play"}[event.why]
        self._say(words, self._duelist(event.seat), MUTED, 30)
        self._table.sound("step")
        yield 0.45

    @_show.register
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
            self._fx.announce(resized(cards.face(card), 1.4), _MIDDLE, 0.9)
            self._fx.glitter(cards.ELEMENT_TONES[card.element], _MIDDLE, 14)
            table.sound("spell")
            yield 0.75

    @_show.register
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
            fx.fly(resized(cards.face(card), 0.8), start, end, _FLIGHT, arc=30)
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
            fx.announce(cards.face(card), _MIDDLE, 0.9)
            table.sound("card_swish")
            yield 0.8
        else:
            fx.fly(resized(cards.face(card), 0.5), start, end, 0.3)
            table.sound("card_swish", volume=0.5)
            yield 0.05

    @_show.register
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

    @_show.register
    def _triggered(self, event: e.Triggered) -> Script:
        spot = Spot("slot", event.seat, event.slot)
        self._fx.pop(spot, 1.3)
        self._fx.flash(spot)
        if event.trigger != "act":
            self._say("Trap!", self._table.at(spot), GILT, 32)
        self._table.sound("spell" if event.trigger == "act" else "trap")
        yield 0.45

    @_show.register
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

    @_show.register
    def _shard_spawned(self, event: e.ShardSpawned) -> Script:
        table = self._table
        self._fx.fly(pieces.gem(event.shard), self._landing, table.bowl_mouth, 0.34, arc=60)
        yield 0.34
        self._happen(event)
        self._fx.glitter("ice", table.bowl_mouth, 4 + event.shard.mana)
        table.sound("shard", climb=len(table.view.pool))

    @_show.register
    def _healed(self, event: e.Healed) -> Script:
        self._happen(event)
        at = self._duelist(event.seat)
        self._say(f"+{event.gained}{{heart}}" if event.gained else "Full", at, LEGAL, 36)
        self._fx.glitter("green", at, 10)
        self._fx.pop(("heart", event.seat), 1.15)
        self._table.sound("heal")
        yield 0.45

    @_show.register
    def _mana_gained(self, event: e.ManaGained) -> Script:
        self._happen(event)
        at = Vector2(self._table.side(event.seat).mana.center)
        words = f"+{event.gained}{{mana}}" if event.gained else "Full"
        self._say(words, at, TONES["ice"].base, 30)
        self._fx.pop(("mana", event.seat), 1.15)
        self._table.sound("shard", climb=event.offered)
        yield 0.4 if event.card else 0.05

    @_show.register
    def _afflicted(self, event: e.Afflicted) -> Script:
        self._happen(event)
        at, (tone, sound) = self._table.at(spot_of(event.target)), _STATUS_LOOKS[event.status]
        self._say(f"{{{event.status}}} {STATUS_NAMES[event.status]}", at, TONES[tone].light)
        self._fx.glitter(tone, at, 10)
        for zone in event.zones:
            self._fx.shake(Spot("zone", event.target.seat, zone))
        self._table.sound(sound)
        yield 0.55

    @_show.register
    def _recovered(self, event: e.Recovered) -> Script:
        self._happen(event)
        self._fx.glitter("bone", self._table.at(spot_of(event.target)), 10)
        self._table.sound("heal", volume=0.5)
        yield 0.1 if event.why == "round_end" else 0.35

    @_show.register
    def _fumbled(self, event: e.Fumbled) -> Script:
        spot = spot_of(event.target)
        self._fx.shake(spot, 10)
        self._say("{paralyse} Fumble!", self._table.at(spot), WARNING, 32)
        self._table.sound("spark")
        yield 0.6

    @_show.register
    def _captured(self, event: e.Captured) -> Script:
        self._happen(event)
        at = self._table.at(spot_of(event.target))
        self._say("Captured!", at, GILT, 32)
        self._fx.fly(icon("capture", 90), at, self._duelist(event.seat), 0.6, arc=60)
        self._table.sound("lock")
        yield 0.65

    @_show.register
    def _idled(self, event: e.Idled) -> Script:
        self._happen(event)
        self._fx.pop(("piles", event.seat), 1.15)
        yield 0

    @_show.register
    def _form_faded(self, event: e.FormFaded) -> Script:
        self._happen(event)
        self._say("−1", self._table.side(event.seat).form, MUTED)
        self._table.sound("drain", volume=0.5)
        yield 0.25

    @_show.register
    def _round_ended(self, event: e.RoundEnded) -> Script:
        table = self._table
        table.stack.live, table.acting = False, None
        why = "runs away" if event.why == "ran_away" else "has no card left to play"
        yield from self._proclaim("The round ends", f"{table.names[event.seat]} {why}.", "phase", 1)

    @_show.register
    def _vying_began(self, event: e.VyingBegan) -> Script:
        view = self._table.view
        self._table.board.open("shards", tuple(view.living_from(view.lead)), event.pool)
        self._table.stack.clear()
        self._table.sound("charge")
        yield 0.1

    @_show.register
    def _sign_picked(self, event: e.SignPicked) -> Script:
        """The same sound whatever the sign, and no wait, so that picks can be rattled off."""
        self._table.view.players[event.seat].signs += (event.sign,)
        self._table.sound("put_down")
        yield 0

    @_show.register
    def _signs_locked(self, event: e.SignsLocked) -> Script:
        if contest := self._table.board.contest:
            contest.locked.add(event.seat)
        self._table.sound("lock", volume=0.6)
        yield 0.2

    @_show.register
    def _vied(self, event: e.Vied) -> Script:
        table, board = self._table, self._table.board
        if board.contest and len(board.contest.shown) == len(board.contest.stakes):
            yield from self._close_board()
        if not board.contest:
            board.open(event.purpose, event.seats, [event.shard])
        assert board.contest is not None
        run = takewhile(lambda later: isinstance(later, e.Vied | e.ManaGained), self._coming)
        coming = [later for later in run if isinstance(later, e.Vied) and later.purpose == "shards"]
        column = len(board.contest.shown)
        if event.purpose == "paralysis":
            table.narration = f"{table.names[event.seats[0]]} must win or tie, or the move fumbles."
        yield from board.reveal(event, coming)
        self._happen(event)
        table.narration = verdict(event, table.names)
        seconds = 0.45 if event.by == "hand" or event.purpose != "shards" else 0.26
        if event.taken and event.shard and event.winner is not None:
            vial = table.side(event.winner).mana.center
            self._fx.fly(pieces.gem(event.shard), board.place(column), vial, seconds)
        yield seconds

    @_show.register
    def _shards_aged(self, event: e.ShardsAged) -> Script:
        self._happen(event)
        if event.vanished:
            self._fx.burst("violet", self._table.bowl_mouth, 12)
            self._table.sound("crack")
            yield 0.3

    @_show.register
    def _lost(self, event: e.Lost) -> Script:
        self._happen(event)
        self._fx.shake(Spot("duelist", event.seat), 14)
        self._fx.burst("bone", self._duelist(event.seat), 26, 420)
        title = "Knockout!" if event.why == "knockout" else "Out of cards!"
        yield from self._proclaim(title, f"{self._table.names[event.seat]} is out.", "shatter", 1.3)

    @_show.register
    def _ended(self, event: e.Ended) -> Script:
        self._table.stack.live, self._table.acting = False, None
        yield 0.2
