"""Shows one seat: its Duelist, its zones and its slots."""

from msgspec.structs import replace
from pygame import Vector2

from game.ecs.aiming import ARROW_Z
from game.ecs.components import Hotspot
from game.rules.shards import columns
from game.rules.shards.cards import Card
from game.rules.shards.moves import Counter as CounterMove
from game.rules.shards.moves import CurseZones, UseAbility
from game.rules.shards.preview import Preview
from game.rules.shards.state import ZONES, Creature, Held
from game.scenes.shards import cards, forecast, pieces
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.layout import Spot
from game.scenes.shards.panel import DuelistPanel
from game.scenes.shards.prospects import prospects
from game.scenes.shards.staging import ShardsStaging
from game.ui import widgets
from game.ui.art import icon
from game.ui.layout import Point
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL_GLOW, TONES
from game.ui.picture import Picture
from game.ui.retouch import outlined, resized, tinted
from game.ui.text import within
from game.ui.tips import Tip

_DIM, _STONE = "#9890b0", "#8c9098"
_DANGER = TONES["red"].base
_CARRIED = 0.7


class SideOfTable:
    """Shows one seat. It is made afresh each time the table is composed."""

    def __init__(self, inputs: ShardsInput, staging: ShardsStaging, seat: int, name: str) -> None:
        self._input, self._staging, self._seat, self._name = inputs, staging, seat, name
        self._stage, self._view = inputs.screen.stage, inputs.match.view
        self._side, self._cards = staging.seating.side(seat), self._view.setup.cards
        self._player, self._duelist = self._view.players[seat], self._view.setup.duelist(seat)
        self._options, self._seen = inputs.options(), inputs.foreseen()
        aimed = prospects(self._view, self._seen) if inputs.over in self._options else []
        self._concerned = {spot: prospect.good for prospect in aimed for spot in prospect.spots}

    def compose(self) -> None:
        self._show_duelist()
        DuelistPanel(self._input, self._staging, self._seat, self._name).compose()
        for place in range(ZONES):
            slot, zone = Spot("slot", self._seat, place), Spot("zone", self._seat, place)
            if creature := self._player.slots[place]:
                self._show_creature(slot, creature)
            else:
                self._show_empty(slot, self._side.slot_size)
            if (held := self._player.zones[place]) and zone != self._staging.emptied:
                self._show_card(zone, held)
            else:
                self._show_empty(zone, self._side.zone_size)
            if place in self._player.cursed_zones and not self._is_carried(zone):
                seal = pieces.hex_seal(*self._side.zone_size)
                self._stage.attach((zone, "seal"), seal, zone, (0, 0))
            elif (squatter := self._squatter(place)) and not self._is_carried(zone):
                seal = pieces.squat_seal(squatter, *self._side.zone_size)
                self._stage.attach((zone, "seal"), seal, zone, (0, 0))
            self._show_prospects(slot)

    def _squatter(self, zone: int) -> Card | None:
        target = None if self._player.out else columns.squatter(self._view, self._seat, zone)
        return self._cards[self._view.creature_card(target) or ""] if target else None

    def _show_prospects(self, slot: Spot) -> None:
        """On each slot that the creature in hand could enter, what it would meet there."""
        found = prospects(self._view, self._input.preview(self._options.get(slot)))
        tones = {each.badge: "green" if each.good else "red" for each in found}
        if badges := tuple(widgets.badge(*pair, 17) for pair in tones.items())[:3]:
            picture = within(
                self._stage.viewport.scale, pieces.stacked(badges), *self._side.slot_size
            )
            self._stage.show((slot, "prospects"), picture, self._side.at(slot), ARROW_Z + 1, lift=3)

    def _show_duelist(self) -> None:
        player, side, duelist = self._player, self._side, self._duelist
        spot = Spot("duelist", self._seat)
        picture = cards.duelist_face(duelist, *side.face.size)
        if player.out or "petrify" in player.statuses:
            picture = tinted(picture, "#605870" if player.out else _STONE)
        notes = cards.status_notes(player.statuses, on_creature=False)
        tip = cards.duelist_tip(duelist, *notes)
        acting = self._staging.acting == self._seat and not self._input.held
        glow = self._glow(spot) or (GILT if acting else None)
        hot = self._input.hotspot(spot, tip, side.face.size)
        self._stage.show(spot, picture, side.face.center, 5, lift=4, glow=glow, hot=hot)
        if self._input.held:
            rest = Hotspot(hot.press, rise=0, focusable=False)
            panel = widgets.blank(*side.panel.size)
            self._stage.show(spot._replace(kind="panel"), panel, side.panel.center, hot=rest)
        size, (w, h) = 26 if side.compact else 34, side.face.size
        for index, status in enumerate(player.statuses):
            at = (10 + 22 * index - w / 2, h / 2 - 12)
            if not side.compact:
                at = (10 - w / 2, h / 2 - 30 - 33 * index)
            self._stage.attach((spot, status), outlined(icon(status, size), 1.5, CREAM), spot, at)
        if player.out:
            self._stage.attach((spot, "out"), icon("skull", w * 0.5), spot, (0, 4))
        if form := player.form:
            card = self._cards[form.card]
            medal = pieces.medallion(card, form.health, 38 if side.compact else 64)
            tip = cards.card_tip(card, f"{ICON.heart} {form.health} of {card.health} health left.")
            hot_form = None if self._input.held else Hotspot(tip=tip, rise=0)
            self._stage.show(("form", self._seat), medal, side.form, 8, lift=3, hot=hot_form)
        self._show_outcome(spot, Vector2(0, 26 if side.compact else -52))

    def _show_empty(self, spot: Spot, size: tuple[float, float]) -> None:
        wanted = spot in self._options
        picture = pieces.landing(*size) if wanted else widgets.blank(*size)
        own_slot = spot.kind == "slot" and spot.seat == self._view.seat
        aimable = wanted or (self._input.held and own_slot)
        hot = self._input.hotspot(spot, None, size) if aimable else None
        self._stage.show(spot, picture, self._side.at(spot), 1, glow=self._glow(spot), hot=hot)

    def _show_card(self, spot: Spot, held: Held) -> None:
        side, printed = self._side, self._cards[held.card]
        card = replace(printed, cost=columns.cost_of(self._view, self._seat, spot.place, printed))
        uses = held.uses if card.uses else None
        picture = (
            cards.tile(card, side.zone_size, uses, priced=True)
            if side.compact
            else cards.face(card, uses)
        )
        cursed = f"{ICON.curse} This zone is cursed: no casts or counters from it this round."
        notes = [cursed] * (spot.place in self._player.cursed_zones)
        if squatter := self._squatter(spot.place):
            notes.append(
                f"{ICON.lock} {squatter.name} bars this zone: no casts or counters from it."
            )
        if card.cost != printed.cost:
            notes.append(f"{ICON.mana} It costs {card.cost} here, not {printed.cost}.")
        notes += [f"{held.uses} of {card.uses} uses left."] * bool(card.uses)
        answering = self._input.phase == "counter" and self._seat == self._view.seat
        if answering and not self._input.moves_from(spot):
            picture = tinted(picture, _DIM)
        answer = self._answer_from(spot)
        self._show_piece(spot, picture, cards.card_tip(card, *notes), side.zone_size, answer)
        if answer:
            badge = widgets.badge(forecast.reply(answer), "red", 16 if side.compact else 19)
            self._stage.attach((spot, "answer"), badge, spot, (0, -6 if side.compact else -14))

    def _answer_from(self, spot: Spot) -> Preview | None:
        """The counter that this card could make to the move in hand."""
        seen = self._seen
        if not (seen and seen.hit and seen.hit.target.seat == self._seat):
            return None
        return next((a for a in seen.answers if a.move == CounterMove(spot.place)), None)

    def _show_creature(self, spot: Spot, creature: Creature) -> None:
        card, size = self._cards[creature.card], self._side.slot_size
        rally = columns.rally(self._view, self._seat, spot.place) if card.power else 0
        guarded = columns.is_guarded(self._view, self._seat, spot.place)
        rallied = replace(card, power=card.power + rally)
        picture = cards.tile(rallied, size, creature.health, priced=False)
        tired = card.kind == "independent" and not creature.ready
        if tired or "petrify" in creature.statuses:
            picture = tinted(picture, _DIM if tired else _STONE)
        notes = cards.status_notes(creature.statuses, on_creature=True)
        notes += [f"{ICON.hourglass} Tired until the next deal."] * tired
        notes += [f"{ICON.up} Rallied, for +{rally} power."] * bool(rally)
        notes += [f"{ICON.barrier} Guarded: it cannot be attacked."] * guarded
        self._show_piece(spot, picture, cards.card_tip(card, *notes), size, None)
        marks = ["hourglass"] * tired + ["eye"] * (card.kind == "helper") + [*creature.statuses]
        marks += ["up"] * bool(rally) + ["barrier"] * guarded
        for index, mark in enumerate(() if self._is_carried(spot) else marks):
            row, column = index % 2, index // 2
            at = (13 - size[0] / 2 + 22 * column, 14 - size[1] / 2 + 24 * row)
            self._stage.attach((spot, mark), outlined(icon(mark, 25), 1.2, CREAM), spot, at)
        self._show_outcome(spot, Vector2(0, -18 if size[0] > 100 else 2))

    def _show_piece(
        self, spot: Spot, picture: Picture, tip: Tip, size: Point, answer: Preview | None
    ) -> None:
        held, at = self._input.held == spot, self._side.at(spot)
        usable = not self._input.held and bool(self._input.moves_from(spot))
        glow = GILT if held else _DANGER if answer else LEGAL_GLOW if usable else self._glow(spot)
        if self._is_carried(spot):
            picture = resized(picture, _CARRIED)
        hot, (z, lift) = self._input.hotspot(spot, tip, size), (20, 12) if held else (10, 4)
        self._stage.show(spot, picture, at - (0, 10 * held), z, lift=lift, glow=glow, hot=hot)

    def _is_carried(self, spot: Spot) -> bool:
        return self._input.held == spot and self._input.screen.cursor.dragging

    def _glow(self, spot: Spot) -> str | None:
        move = self._options.get(spot)
        if spot in self._concerned:
            return TONES["ice"].base if self._concerned[spot] else _DANGER
        if move is None:
            return None
        over = self._input.over
        chosen = spot == over
        if isinstance(move, CurseZones):
            chosen = move == (over and self._options.get(over))
        return GILT if chosen else LEGAL_GLOW

    def _show_outcome(self, spot: Spot, offset: Vector2) -> None:
        """On each target, what the card in hand would do to it."""
        move = self._options.get(spot)
        seen = self._input.preview(move)
        if seen and seen.hit:
            mark = "skull" if forecast.kills(self._view, seen) else "damage"
            words = f"{ICON['capture' if seen.captures else mark]} {seen.hit.amount}"
            badge = widgets.badge(words, "red", 20 if self._side.compact else 26)
        elif isinstance(move, UseAbility):
            badge = widgets.badge("Ability", "green", 20)
        else:
            return
        at = self._side.at(spot) + offset
        self._stage.show((spot, "outcome"), badge, at, ARROW_Z + 1, lift=3)
