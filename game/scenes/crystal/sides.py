"""Shows one side of the table: its crystal, cards, dice and purse."""

from functools import partial

import pygame
from pygame import Vector2

from game.ecs.components import Drag, Hotspot
from game.rules.crystal.cards import Member
from game.scenes.crystal import cards, pieces
from game.scenes.crystal.forecast import Yield
from game.scenes.crystal.input import CrystalInput
from game.scenes.crystal.layout import CRYSTAL_TONES, HERO_SIZE, MEMBER_SIZE, half_of
from game.scenes.crystal.rail import show_rail
from game.scenes.crystal.staging import CrystalStaging
from game.ui import tips, widgets
from game.ui.art import drawing, icon
from game.ui.dice import die
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.materials import pool
from game.ui.palette import GILT, INK, LEGAL_GLOW, TONES, mix
from game.ui.solids import D6
from game.ui.text import extra_room

_MEMBER_KEYS = (pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_f, pygame.K_g)
_DIE_KEYS = (*range(pygame.K_1, pygame.K_9 + 1), pygame.K_0)
_DICE_TONES = ("bone", "red")
_YAWS = (-7, 5, -3, 8, -5, 3)
_CARD_Z, _DIE_Z = 10, 30
_HEALTH_TIP = tips.tip(
    "Health", "At 0 the crystal breaks and its side loses. Only a hero can harm it."
)
_BARRIER_TIP = tips.tip(
    "Barrier", "While any stands, it absorbs each whole hit of damage. Attacks wear it down first."
)
_PURSE_TIP = tips.tip(
    "Gold",
    "As much gold as you have dice buys another, rolled from the next round. Spare gold is kept.",
)


class SideOfTable:
    """Shows one seat. It is made afresh each time the table is composed."""

    def __init__(
        self, inputs: CrystalInput, staging: CrystalStaging, seat: int, expected: Yield
    ) -> None:
        self._input, self._staging, self._seat = inputs, staging, seat
        match, self._stage, self._show = inputs.match, inputs.screen.stage, inputs.screen.stage.show
        self._side, self._deck = match.view.sides[seat], match.view.setup.decks[seat]
        self._half, self._dice = half_of(seat, match.viewer), staging.dice[seat]
        self._own = seat == match.viewer
        self._live = self._own and bool(match.legal)
        self._view, self._figures = match.view, match.view.figures(seat)
        self._expected, self._changes = expected, expected.changes[seat]

    def compose(self) -> None:
        self._show_crystal()
        self._show_threat()
        self._show_hero()
        spots: dict[int, tuple[Vector2, float]] = {}
        for index, card in enumerate(self._deck.party):
            spots |= self._show_member(index, cards.as_it_stands(card, self._view, self._seat))
        show_rail(self._input, self._seat, self._expected)
        self._show_next_roll()
        for index in range(len(self._side.roll) if self._staging.rolled else 0):
            self._show_die(index, spots.get(index))
        side, area = self._side, self._half.purse
        price, coming = self._view.die_price(self._seat), max(0, self._changes["gold"])
        purse = pieces.purse(side.gold, price, coming, area.w, area.h)
        self._show(
            ("purse", self._seat), purse, area.center, lift=4, hot=Hotspot(tip=_PURSE_TIP, rise=0)
        )

    def _show_crystal(self) -> None:
        show, seat, side, half = self._show, self._seat, self._side, self._half
        tone, full = CRYSTAL_TONES[seat], self._figures.full_health
        most, sound = self._figures.most_barrier, pieces.soundness(side.health, full)
        show(("ward", seat), pieces.ward(side.barrier, max(most, side.barrier)), half.crystal)
        if side.health:
            light = pool(230, 230, mix(INK, TONES[tone].shade, 0.35 + 0.12 * sound))
            show(("light", seat), light, half.crystal, 1, blend=pygame.BLEND_RGB_ADD)
        show(("crystal", seat), pieces.crystal(tone, sound), half.crystal + Vector2(0, -3), 2)
        piece = drawing(f"barriers/{self._deck.hero.barrier_look}", 44, 55)
        for index in range(side.barrier):
            at = half.barrier_piece(index, side.barrier)
            show(("piece", seat, index), piece, at, 3 + at.y / 1000, lift=2)
        wide = 12 * (full > 9)
        shifted = half.barrier + Vector2(wide, 0)
        counters = (
            ("health", "heart", side.health, full, half.health, 92 + 2 * wide, _HEALTH_TIP),
            ("barrier", "barrier", side.barrier, most, shifted, 92, _BARRIER_TIP),
        )
        for stat, symbol, value, limit, at, w, tip in counters:
            plate = widgets.counter(symbol, value, limit, w)
            show((stat, seat), plate, at, 5, lift=3, hot=Hotspot(tip=tip, rise=0))
            if change := self._changes[stat]:  # type: ignore[index]
                tone = "red" if self._own and change < 0 else "green"
                words = self._change_words(stat, change)
                rise = 28 if words.endswith("?") else 21  # a wide one would hide the figure
                show(
                    ("change", stat, seat),
                    widgets.badge(words, tone),
                    at + Vector2(32, -rise - extra_room(9)),
                    6,
                    lift=2,
                    roomy=True,
                )

    def _change_words(self, stat: str, change: int) -> str:
        """A blow that the foe's dice could lessen is given as a range."""
        least = self._expected.least_dealt
        if stat == "health" and not self._own and least < -change:
            return f"−{least} to {-change}?"
        return f"+{change}" if change > 0 else f"−{-change}"

    def _show_threat(self) -> None:
        threat = self._expected.threat
        if not self._own or threat <= max(0, -self._changes["health"]):
            return
        fatal = threat >= self._side.health
        words = "break your crystal" if fatal else f"cost you {threat} health"
        hot = Hotspot(tip=tips.tip("Danger", f"With yours as they lie, their dice could {words}."))
        badge = widgets.badge(f"{ICON.skull if fatal else ICON.heart} −{threat}?", "red", 20)
        at = self._half.crystal + Vector2(-76, -52)
        self._show("threat", badge.capped(1.25), at, 6, lift=3, hot=hot, roomy=True)

    def _show_hero(self) -> None:
        show, seat, at = self._show, self._seat, self._half.hero
        hero = cards.as_it_stands(self._deck.hero, self._view, seat)
        key, energy = ("hero", seat), self._side.energy
        charged = self._staging.charged[seat]
        hot = Hotspot(tip=cards.card_tip(hero, self._figures), size=HERO_SIZE, rise=5)
        glow = TONES["violet"].light if charged else None
        show(key, cards.blank_face(hero), at, _CARD_Z + 2, lift=6, glow=glow, hot=hot)
        for index, spot in enumerate(cards.trigger_spots(hero)):
            coming = index < energy + self._changes["energy"]
            pip = cards.pip("full" if index < energy else "coming" if coming else "empty")
            self._stage.attach(("pip", seat, index), pip, key, spot)
        if charged or energy > hero.cost:
            words = f"Acts ×{charged}" if charged else f"{energy} energy"
            self._stage.attach(("acts", seat), widgets.badge(words, "violet"), key, (0, -112))

    def _show_member(self, index: int, card: Member) -> dict[int, tuple[Vector2, float]]:
        """Shows a member, and gives the place and size of each die on it."""
        screen, key = self._input.screen, ("member", self._seat, card.id)
        dice = self._dice.on.get(card.id, ())
        total = sum(self._dice.faces(dice))
        met = self._dice.is_met(card.id)
        states = self._sockets(card, total if met else 0)
        lit = self._live and self._input.lights(card.id)
        at = self._half.member(index, len(self._deck.party)) - (0, 9 * lit)
        press = partial(self._input.press_member, card.id) if self._live else None
        tip = cards.card_tip(card, self._figures)
        hot = Hotspot(press, _MEMBER_KEYS[index : index + 1], tip, size=MEMBER_SIZE, rise=5)
        acts = (met and self._staging.revealed) or (self._seat, card.id) in self._staging.woken
        glow = LEGAL_GLOW if lit else GILT if acts else None
        face = cards.blank_face(card)
        self._show(
            key, face, at, _CARD_Z + lit, lift=12 if lit else 5, glow=glow, hot=hot, glide=0.12
        )
        spots = cards.trigger_spots(card)
        for number, state, spot in zip(card.numbers, states, spots, strict=True):
            self._stage.attach((*key, number), cards.socket(number, state), key, spot)
        if lit and screen.app.controls.device == "keyboard":
            name = widgets.badge(screen.spell(f"[{chr(_MEMBER_KEYS[index]).upper()}]"), "green", 22)
            self._stage.attach(("shortcut", card.id), name, key, (0, -112))
        elif self._own and (signs := self._expected.by_source.get(card.id)):
            badge = widgets.badge(signs, "dark" if signs == "0" else "green").capped(1)
            self._stage.attach(("yield", key), badge, key, (0, -106))
        if met and len(dice) == 1:
            return {dice[0]: (at + spots[card.numbers.index(total)], 36)}
        size = min(36, 116 / max(1, len(dice)))
        places = spread(len(dice), at.x, size * 1.08)
        return {
            d: (Vector2(x, at.y + spots[0].y - 68), size) for d, x in zip(dice, places, strict=True)
        }

    def _sockets(self, card: Member, total: int) -> list[cards.SocketState]:
        """Rolls are public, so the numbers that the foe could meet stand out too."""
        if total:
            return ["met" if number == total else "plain" for number in card.numbers]
        if self._live:
            return self._input.sockets(card)
        match = self._input.match
        if match.legal or (match.shared and not self._input.screen.busy):
            return cards.sockets_in_reach(self._side, card)
        return ["plain"] * len(card.numbers)

    def _show_die(self, index: int, on_card: tuple[Vector2, float] | None) -> None:
        seat, half = self._seat, self._half
        slot, held = half.slot(index, len(self._side.roll)), index in self._dice.held
        in_tray = half.die_size(len(self._side.roll))
        at, size = on_card or (slot - (0, 14 * held), in_tray)
        if self._own and (on_card or held):
            self._show(("slot", index), pieces.empty_slot(in_tray), slot, 1)
        hot = None
        if self._live:
            drag = Drag(partial(self._input.start_drag, index), self._input.drop)
            extent = (size * 1.1, size * 1.15)
            keys = () if self._input.setting else (_DIE_KEYS[index],)
            hot = Hotspot(partial(self._input.press_die, index), keys, drag=drag, size=extent)
        self._stage.show_die(
            ("die", seat, index),
            D6,
            self._side.roll[index],
            at,
            _DIE_Z,
            size=size,
            tone=_DICE_TONES[seat],
            yaw=0 if on_card else _YAWS[index % len(_YAWS)],
            lift=12 if held else 2 if on_card else 4,
            glow=GILT if held else None,
            alpha=0.45 if self._staging.revealed and not on_card else 1,
            hot=hot,
        )
        if index >= len(self._side.roll) - self._staging.stayed[seat] and not on_card:
            corner = (size * 0.4, -size * 0.4)
            self._stage.attach(
                ("stayed", seat, index), icon("keep", 24), ("die", seat, index), corner
            )

    def _show_next_roll(self) -> None:
        """The dice that are kept for it, and how many are lent or jinxed."""
        seat, side = self._seat, self._side
        waiting = [die(D6, face, 28, _DICE_TONES[seat]) for face in side.kept]
        if side.lent:
            words = f"{ICON.die}+{side.lent}" if side.lent > 0 else f"{ICON.jinx}−{-side.lent}"
            waiting.append(widgets.badge(words, "green" if side.lent > 0 else "red").capped(1))
        for index, picture in enumerate(waiting):
            at = self._half.next_roll(index) - (14 * (0 < index == len(side.kept)), 0)
            self._show(("next roll", seat, index), picture, at, _DIE_Z + 20, lift=3)
