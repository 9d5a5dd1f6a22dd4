"""One hero's side of the table: wheels, gear and intuition cards."""

from collections import Counter
from functools import partial
from itertools import count
from math import ceil

from pygame import Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.fortress import actions as a
from game.rules.fortress.ability_text import card_lines, cost_text, mark_text, power_text
from game.rules.fortress.actions import Intuition, Slot
from game.rules.fortress.cards import STATS
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import LEVELS_AT, MAX_STAT
from game.scenes.fortress import cards, pieces
from game.scenes.fortress.arena_pieces import hurts
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import HUD_Z, PACK, PURSE, SATCHEL, SHEET, SLOT_Y
from game.scenes.table.house import token
from game.ui import tips, widgets
from game.ui.art import icon, portrait, prop
from game.ui.layout import Point, spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, INK, LEGAL_GLOW, MUTED, TONES, WARNING
from game.ui.retouch import outlined, tinted
from game.ui.text import extra_room, fitted, label

_GHOSTS: dict[Slot, str] = {"weapon": "sword", "offhand": "tower_shield", "armour": "mail"}
"""The shape that each empty socket shows."""
_HAND_WIDTH = 410
_PACK_SHAPES = ((4, 3), (5, 4), (7, 5), (9, 7))


class SideOfTable:
    """Shows one hero's things. It is made afresh each time the table is composed."""

    def __init__(self, inputs: FortressInput, seat: int) -> None:
        self._stage, self._areas = inputs.screen.stage, inputs.board.areas
        self._view, self._legal = inputs.match.view, inputs.match.legal
        self._handling, self._held = inputs.handling, inputs.handling.held
        self._inputs = inputs
        self._hero, self._setup = self._view.heroes[seat], self._view.setup
        self._sheet = sheet_of(self._setup, self._hero)

    def compose(self) -> None:
        self._show_card()
        self._show_tokens()
        self._show_wheels()
        self._show_purse()
        self._show_slots()
        self._show_pack()
        self._show_hand()

    def _show_card(self) -> None:
        show, hero, setup = self._stage.show, self._hero, self._setup
        card = setup.heroes[hero.seat]
        face = cards.hero_card(card, hurts(hero.life, card.life))
        show("sheet", face if hero.life else tinted(face, "#887c90"), SHEET.center, lift=5)
        tip = cards.perk_tip(
            setup, card, f"{ICON.boot} Moves {self._sheet.move}, or one more on a lucky D2."
        )
        at, hot = (SHEET.centerx, SHEET.top + 80), Hotspot(tip=tip, size=(SHEET.w, 150), rise=0)
        show("portrait", widgets.blank(1, 1), at, 1, hot=hot)
        goal = next((f"/{needed}" for needed in LEVELS_AT if hero.exp < needed), "")
        about = tips.tip(
            f"Level {hero.level}", "Each new level raises two stats, and brings a talent."
        )
        for key, said, x in (
            ("level", f"Level {hero.level}", SHEET.left + 40 + extra_room(8)),
            ("exp", f"EXP {hero.exp}{goal}", SHEET.right - 48 - extra_room(8)),
        ):
            badge, hot = widgets.badge(said, "plum", 16), Hotspot(tip=about)
            show(key, badge, (x, SHEET.top + 124), 2, hot=hot, roomy=True)
        if hero.pet:
            pet = portrait(f"fortress/{hero.pet}", 58)
            hot = Hotspot(tip=cards.perk_tip(setup, setup.pets[hero.pet]))
            show("pet", outlined(pet, 1.5, CREAM), (SHEET.right - 40, SHEET.top + 80), 2, hot=hot)
        if hero.curse:
            tip = cards.perk_tip(setup, setup.curses[hero.curse], "A pool or the altar lifts it.")
            at = (SHEET.left + 10, SHEET.top + 94)
            cursed = widgets.badge(f"{ICON.curse} Cursed", "violet", 16)
            show("curse", cursed, at, 2, anchor="midleft", hot=Hotspot(tip=tip))

    def _show_tokens(self) -> None:
        """Along the top of the portrait: talents on the left, marks and powers on the right."""
        hero, setup = self._hero, self._setup
        step = min(30, 96 / max(1, len(hero.talents)))
        for index, talent in enumerate(setup.talents[key] for key in hero.talents):
            hot = Hotspot(tip=cards.ability_tip(setup, talent, *card_lines(talent)))
            at = (SHEET.left + 26 + step * index, SHEET.top + 28)
            self._stage.show(("talent", talent.id), token(talent.icon, 32), at, 2, lift=2, hot=hot)
        places = ((SHEET.right - 26 - 34 * index, SHEET.top + 28) for index in count())
        for power in (power for power in self._sheet.powers if power.roaming):
            action, cost = a.Invoke(power.id), f"Costs {cost_text(power)}." * bool(power.cost)
            tip = cards.ability_tip(setup, power, power_text(power), cost)
            hot = Hotspot(self._inputs.taking(action) if self._legal else None, tip=tip)
            glow = LEGAL_GLOW if action in self._legal else None
            self._stage.show(
                action, token(power.icon, 38), next(places), 2, lift=2, glow=glow, hot=hot
            )
        for mark in (setup.marks[key] for key in dict.fromkeys(() if hero.fight else hero.marks)):
            hot = Hotspot(tip=cards.KEYWORDS.tip(mark.name, mark_text(mark)))
            at_mark = next(places)
            self._stage.show(
                ("token", mark.id), outlined(icon(mark.icon, 28), 1.5, CREAM), at_mark, 2, hot=hot
            )

    def _show_wheels(self) -> None:
        show, hero = self._stage.show, self._hero
        most = self._setup.heroes[hero.seat].life
        figures = [(hero.life, hero.life, most)]
        figures += [(self._sheet.stat(stat), hero.wheel(stat), MAX_STAT) for stat in STATS]
        for index, (gauge, (name, tone, about)) in enumerate(cards.WHEELS.items()):
            value, bare, notches = figures[index]
            at = SHEET.topleft + Vector2(cards.wheel_spot(index))
            ink = INK if value == bare else TONES["green" if value > bare else "red"].shade
            change = f"{bare} on the wheel, {value - bare:+} from gear and burden." * (
                value != bare
            )
            hot = Hotspot(tip=tips.tip(name, about, change), rise=0)
            show(gauge, pieces.wheel(value, notches, tone, ink), at, 1, lift=2, hot=hot)
            if value != bare:
                mark = widgets.badge(f"{value - bare:+}", "green" if value > bare else "red", 16)
                show(("shift", gauge), mark.capped(1), at + Vector2(32, -28), 2)
            show(("imp", gauge), prop("imp_knight", 34), at + Vector2(-43, 23), 2)

    def _show_purse(self) -> None:
        show, sheet = self._stage.show, self._sheet
        show("gold", label(f"{ICON.gold} {self._hero.gold}", 20, GILT), PURSE)
        colour = WARNING if sheet.burden > sheet.capacity else CREAM
        tip = tips.tip("Burden", "Each point above what your Brutality carries costs 1 Grace.")
        burden = label(f"Burden {sheet.burden}/{sheet.capacity}", 18, colour)
        show("burden", burden, (SATCHEL.right - 76, PURSE.y), hot=Hotspot(tip=tip))

    def _show_slots(self) -> None:
        for (slot, ghost), x in zip(_GHOSTS.items(), spread(3, SATCHEL.centerx, 74), strict=True):
            item = getattr(self._hero, slot)
            fits = isinstance(self._held, str) and a.Equip(slot, self._held) in self._legal
            press = (
                partial(self._handling.drop, ("slot", slot))
                if isinstance(self._held, str)
                else None
            )
            socket = pieces.socket(66, "" if item else ghost, fits)
            hot, glow = Hotspot(press, rise=0, focusable=fits), LEGAL_GLOW if fits else None
            self._stage.show(("slot", slot), socket, (x, SLOT_Y), 3 * fits, hot=hot, glow=glow)
            worth = fitted(self._worth(slot), 68, 16, MUTED, face="text").capped(1.125)
            self._stage.show(("worth", slot), worth, (x, SLOT_Y + 44))
            if item:
                self._show_item(("worn", slot), item, (x, SLOT_Y), 54)

    def _worth(self, slot: Slot) -> str:
        key = getattr(self._hero, slot)
        if slot == "weapon":
            return f"Combat {self._sheet.combat}"
        if key and (guard := self._setup.items[key].protection):
            return f"+{guard.slash}/{guard.pierce}/{guard.blunt}"
        return "Strikes" if key else "Off hand" if slot == "offhand" else "Armour"

    def _show_pack(self) -> None:
        stage, hero = self._stage, self._hero
        worn = Counter(filter(None, (hero.weapon, hero.offhand, hero.armour)))
        spare = Counter(held.item for held in hero.items) - worn
        columns, rows = next(
            (s for s in _PACK_SHAPES if s[0] * s[1] >= len(spare)), _PACK_SHAPES[-1]
        )
        rows = max(rows, ceil(len(spare) / columns))
        step = Vector2(PACK.w / columns, PACK.h / rows)
        places = [
            PACK.topleft + step.elementwise() * Vector2(column + 0.5, row + 0.5)
            for row in range(rows)
            for column in range(columns)
        ]
        press = partial(self._handling.drop, "pack") if isinstance(self._held, str) else None
        hot = Hotspot(press, rise=0, focusable=False)
        stage.show("pack", pieces.pockets(*PACK.size, columns, rows), PACK.center, hot=hot)
        for (item, copies), at in zip(spare.items(), places, strict=False):
            self._show_item(("spare", item), item, at, round(step.y * 0.82))
            if copies > 1:
                badge = widgets.badge(str(copies), "plum", 16)
                stage.attach(("count", item), badge, ("spare", item), step * 0.28)

    def _show_item(self, key: Key, item: str, at: Point, size: float) -> None:
        handling = self._handling
        card = self._setup.items[item]
        price = f"The shop pays {card.sells_for}." * (a.Sell(item) in self._legal)
        drag = Drag(partial(handling.lift, key, item), handling.drop) if self._legal else None
        press = partial(handling.press_item, key, item) if self._legal else None
        hot = Hotspot(press, tip=cards.item_tip(self._setup, card, self._sheet, price), drag=drag)
        urgent = self._view.prompt == "burden" and a.Dump(item) in self._legal
        glow = GILT if self._held == item else LEGAL_GLOW if urgent else None
        self._stage.show(key, pieces.gear(item, size), at, 4, lift=2, glow=glow, hot=hot)

    def _show_hand(self) -> None:
        handling, hand, setup = self._handling, self._hero.hand, self._setup
        step, seen = min(58, _HAND_WIDTH / max(1, len(hand))), Counter[Intuition]()
        for index, card in enumerate(sorted(hand, key=lambda c: (c.colour, c.face or ""))):
            seen[card] += 1
            up = card == self._held and seen[card] == handling.copy
            press = partial(handling.pick_card, card, seen[card]) if self._legal else None
            self._stage.show(
                ("intuition", card, seen[card]),
                pieces.intuition_card(
                    card.colour, setup.faces[card.face].name if card.face else ""
                ),
                self._areas.hand + Vector2(index * step, -14 * up),
                HUD_Z + 5,
                lift=4,
                glow=GILT if up else LEGAL_GLOW if a.Discard(card) in self._legal else None,
                hot=Hotspot(press, tip=cards.intuition_tip(setup, card), rise=8),
                source=self._areas.hand + Vector2(index * step, -50),
                fade=0.15,
            )
