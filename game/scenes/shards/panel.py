"""Shows the figures under a Duelist: name, vials, elements and piles."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from game.ecs.components import Hotspot
from game.rules.shards.state import RUNS_AWAY_AT
from game.scenes.shards import cards, pieces
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.staging import ShardsStaging
from game.ui import tips, widgets
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.picture import Picture
from game.ui.text import fitted, label
from game.ui.tips import Tip

_VIAL_TIPS = {
    "heart": tips.tip("Health", "A Duelist with none is out. It also pays for missing mana."),
    "mana": tips.tip("Mana", "Pays for cards. It does not come back by itself: vie for shards."),
}


class DuelistPanel:
    """Shows one seat's figures. It is made afresh each time the table is composed."""

    def __init__(self, inputs: ShardsInput, staging: ShardsStaging, seat: int, name: str) -> None:
        self._input, self._staging, self._seat, self._name = inputs, staging, seat, name
        self._stage, self._view, self._seen = (
            inputs.screen.stage,
            inputs.match.view,
            inputs.foreseen(),
        )
        self._side, self._cards = staging.seating.side(seat), self._view.setup.cards
        self._player, self._duelist = self._view.players[seat], self._view.setup.duelist(seat)

    def compose(self) -> None:
        self._show_name()
        self._show_vials()
        self._show_piles()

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
