"""Shows one seat: its Duelist, its zones and its slots."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect, Vector2

from game.ecs.aiming import ARROW_Z
from game.ecs.components import Hotspot
from game.rules.shards.moves import Counter as CounterMove
from game.rules.shards.moves import CurseZones, UseAbility
from game.rules.shards.preview import Preview
from game.rules.shards.state import RUNS_AWAY_AT, ZONES, Creature, Held
from game.scenes.shards import cards, forecast, pieces
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.layout import Spot
from game.scenes.shards.staging import ShardsStaging
from game.ui import tips, widgets
from game.ui.art import icon
from game.ui.layout import Point
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, LEGAL_GLOW, MUTED, TONES
from game.ui.picture import Picture
from game.ui.retouch import outlined, resized, tinted
from game.ui.text import fitted, label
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

    def compose(self) -> None:
        self._show_duelist()
        self._show_name()
        self._show_vials()
        self._show_piles()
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

    def _show_name(self) -> None:
        match, side, seat, name = self._input.match, self._side, self._seat, self._name
        person, acting = match.people[seat], self._staging.acting == seat
        if side.compact:
            words = fitted(f"{name} · {person.name}", side.name.w, 17, GILT if acting else CREAM)
            self._stage.show(("name", seat), words, side.name.midleft, 6, anchor="midleft")
            return
        trim = "gold" if acting else "brass"
        plaque = widgets.plaque(fitted(name, side.name.w - 20, 19), *side.name.size, trim)
        self._stage.show(("name", seat), plaque, side.name.center, 6, lift=2)
        if match.is_human(seat):
            tag = widgets.badge(person.name, "teal" if acting else "dark", 16)
            self._stage.show(("tag", seat), tag, (22, side.face.top + 12), 6, anchor="midleft")

    def _show_vials(self) -> None:
        setup, player, seat = self._view.setup, self._player, self._seat
        health, mana = self._seen.changes[seat] if self._seen else (0, 0)
        vials = (
            ("heart", player.health, setup.max_health(seat), health, self._side.health),
            ("mana", player.mana, setup.max_mana(seat), mana, self._side.mana),
        )
        for symbol, value, most, change, area in vials:
            vial = pieces.vial(symbol, value, most, change, *area.size)
            self._show_fact((symbol, seat), vial, area, _VIAL_TIPS[symbol])

    def _show_piles(self) -> None:
        player, side, seat, duelist = self._player, self._side, self._seat, self._duelist
        traits = pieces.traits(duelist, compact=side.compact or self._input.screen.text_zoom > 1)
        self._show_fact(("traits", seat), traits, side.traits, cards.duelist_tip(duelist))
        idle = f"{ICON.boot} {player.idle}/{RUNS_AWAY_AT}"
        defence = duelist.defence + self._view.worn(seat, "armour")
        counts = [f"{ICON.deck} {len(player.deck)}", idle]
        if not side.compact:
            counts = [f"{ICON.attack} {duelist.attack}", f"{ICON.barrier} {defence}", *counts]
        tip = tips.tip(
            f"{self._name}'s cards",
            f"{ICON.deck} Deck: {self._listed(player.deck)}.",
            f"{ICON.skull} Discards: {self._listed(player.discards)}.",
            f"{ICON.capture} Captured: {self._listed(c.card for c in player.captives)}.",
            f"{ICON.boot} Idle turns: {player.idle}. Two in a row run away, which ends the round.",
        )
        words = widgets.row(tuple(label(count, 17, MUTED) for count in counts), 9)
        self._show_fact(("piles", seat), words, side.piles, tip)

    def _listed(self, ids: Iterable[str]) -> str:
        copies = Counter(self._cards[key].name for key in ids)
        return ", ".join(name + f" ×{n}" * (n > 1) for name, n in copies.items()) or "none"

    def _show_fact(self, key: tuple[str, int], picture: Picture, area: FRect, tip: Tip) -> None:
        hot = Hotspot(tip=tip, size=area.size, rise=0)
        self._stage.show(key, picture, area.center, 6, hot=None if self._input.held else hot)

    def _show_empty(self, spot: Spot, size: tuple[float, float]) -> None:
        wanted = spot in self._options
        picture = pieces.landing(*size) if wanted else widgets.blank(*size)
        own_slot = spot.kind == "slot" and spot.seat == self._view.seat
        aimable = wanted or (self._input.held and own_slot)
        hot = self._input.hotspot(spot, None, size) if aimable else None
        self._stage.show(spot, picture, self._side.at(spot), 1, glow=self._glow(spot), hot=hot)

    def _show_card(self, spot: Spot, held: Held) -> None:
        side, card = self._side, self._cards[held.card]
        uses = held.uses if card.uses else None
        picture = (
            cards.tile(card, side.zone_size, uses, priced=True)
            if side.compact
            else cards.face(card, uses)
        )
        cursed = f"{ICON.curse} This zone is cursed: no casts or counters from it this round."
        notes = [cursed] * (spot.place in self._player.cursed_zones)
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
        picture = cards.tile(card, size, creature.health, priced=False)
        tired = card.kind == "independent" and not creature.ready
        if tired or "petrify" in creature.statuses:
            picture = tinted(picture, _DIM if tired else _STONE)
        notes = cards.status_notes(creature.statuses, on_creature=True)
        notes += [f"{ICON.hourglass} Tired until the next deal."] * tired
        self._show_piece(spot, picture, cards.card_tip(card, *notes), size, None)
        marks = ["hourglass"] * tired + ["eye"] * (card.kind == "helper") + [*creature.statuses]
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


_VIAL_TIPS = {
    "heart": tips.tip("Health", "A Duelist with none is out. It also pays for missing mana."),
    "mana": tips.tip("Mana", "Pays for cards. It does not come back by itself: vie for shards."),
}
