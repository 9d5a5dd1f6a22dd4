"""One side of the table: the boss, the gangster on its pillar, its RP and its die."""

from functools import partial

from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.daggers.odds import coming_rp
from game.rules.daggers.resolution import rp_on_activation
from game.rules.phrases import listed
from game.scenes.daggers import cards, figures, pieces
from game.scenes.daggers.figures import Stance
from game.scenes.daggers.input import DaggersInput
from game.scenes.daggers.layout import CORNERS, FIGURE_Z, PIECE_Z
from game.scenes.daggers.staging import SideStaging
from game.ui import tips, widgets
from game.ui.art import looking
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.materials import tray
from game.ui.palette import GILT, LEGAL_GLOW, PAPER
from game.ui.retouch import filled, flipped, tinted, turned
from game.ui.solids import D10
from game.ui.text import extra_room, fitted, heading

_COLUMN = 532
_PAST = "#a8a8c0"
_FELTS = ("#8a2440", "#34488e")


class SideOfTable:
    """Shows one seat. It is made afresh each time the table is composed."""

    def __init__(self, inputs: DaggersInput, staging: SideStaging, seat: int) -> None:
        self._input, self._staging, self._seat = inputs, staging, seat
        self._match, self._view, self._stage = inputs.match, inputs.match.view, inputs.screen.stage
        self._corner, self._side = CORNERS[seat], self._view.sides[seat]
        self._show = self._stage.show

    def compose(self) -> None:
        self._show_boss()
        if self._view.step == "pick":
            self._show_candidate()
            return
        self._show_card()
        self._show_figure()
        self._show_rack()
        self._show_die()

    def _show_boss(self) -> None:
        match, seat, at = self._match, self._seat, partial(self._corner.at, _COLUMN)
        person = match.people[seat]
        deciding = match.shared and bool(match.legal) and match.viewer == seat
        remark = match.remark(seat)
        face = arch(looking(person.who, remark.expression), person.tone, 132, 122)
        self._show(("boss", seat), face, at(68), PIECE_Z, lift=5, glow=GILT if deciding else None)
        name = pieces.slab(fitted(person.name, 176, 21), 200, 40, self._corner.tone)
        self._show(("name", seat), name, at(138), PIECE_Z, lift=3)
        advice = self._input.advice() if seat == match.viewer else ""
        if speech := advice or remark.words:
            wider = round(extra_room(72))
            said = widgets.bubble(speech, 200 + wider, 78 + wider // 3)
            top = self._corner.at(_COLUMN - wider / 2, 159)
            self._show(("speech", seat), said, top, PIECE_Z, anchor="midtop", lift=3)

    def _figure_place(self) -> Vector2:
        offset = figures.CENTRE_FROM_FEET
        return self._corner.feet + Vector2(offset.x * self._corner.facing, offset.y)

    def _show_candidate(self) -> None:
        facing, tone = self._corner
        chosen = self._input.chosen if self._seat == self._match.viewer else None
        body = figures.figure(chosen or "standard", "guard", tone, facing)
        self._show(
            ("figure", self._seat),
            body if chosen else filled(body, "#12162e"),
            self._figure_place(),
            FIGURE_Z,
        )
        if not chosen:
            self._show(
                ("unknown", self._seat), heading("?", 54, PAPER), self._corner.chest, FIGURE_Z
            )

    def _show_card(self) -> None:
        view, seat, corner = self._view, self._seat, self._corner
        gangster, active = view.gangster(seat), view.active == seat and not view.outcome
        now, wound = view.terms(seat).figures, view.terms(1 - seat).figures.wound
        hot = Hotspot(tip=cards.card_tip(gangster, now), rise=6)
        face, at = cards.card(gangster, corner.tone, now), corner.at(_COLUMN, 386 + extra_room(10))
        self._show(
            ("card", seat), face, at, PIECE_Z, lift=6, glow=GILT if active else None, hot=hot
        )
        if active:
            self._show(
                ("active", seat),
                widgets.badge("Active", "gold", 18),
                at - (0, 130 - extra_room(12)),
                PIECE_Z + 1,
                lift=2,
            )
        health = pieces.hearts(self._side.hp, now.hp)
        tip = tips.tip(
            f"{self._side.hp} of {now.hp} HP",
            f"A hit takes {wound}. Each Top-Up gives {now.top_up_hp} back. With none, you fall.",
        )
        self._show(
            ("hp", seat),
            health,
            corner.feet + Vector2(0, 24),
            FIGURE_Z - 1,
            anchor="midtop",
            lift=3,
            hot=Hotspot(tip=tip, rise=0),
        )

    def _stance(self) -> Stance:
        view = self._view
        if self._staging.stance:
            return self._staging.stance
        if view.outcome and self._seat in view.outcome.winners:
            return "triumph"
        return "poised" if view.chain[-1:] == (self._seat,) else "guard"

    def _show_figure(self) -> None:
        seat, (facing, tone) = self._seat, self._corner
        gangster, key = self._view.gangster(seat).id, ("figure", seat)
        body, at = figures.figure(gangster, self._stance(), tone, facing), self._figure_place()
        if fall := self._staging.tumbling:
            self._show(key, turned(body, fall.angle, fall.zoom), at + fall.by, FIGURE_Z, glide=0)
        elif self._side.hp or self._staging.stance:
            inputs = self._input
            glow = LEGAL_GLOW if inputs.held and inputs.target == key else None
            drop = Hotspot(partial(inputs.drop, key), size=(220, 330), rise=0, focusable=False)
            hot = drop if inputs.held else None
            self._show(key, body, at, FIGURE_Z, glow=glow, hot=hot, source=at - (0, 70), fade=0.2)
        if not self._side.hp and self._staging.stance in (None, "falling"):
            hat = figures.part(gangster, "hat")
            feet = self._corner.feet
            self._show(
                ("hat", seat),
                hat if facing > 0 else flipped(hat),
                feet + Vector2(0, 23),
                FIGURE_Z,
                source=feet - (0, 230),
                glide=1.3,
            )

    def _show_rack(self) -> None:
        seat, rack = self._seat, self._corner.rack
        inputs, rp = self._input, self._side.rp
        terms, strict_cap = self._view.terms(seat), self._view.setup.strict_cap
        held = range(terms.starting_rp + 1)
        become = {n: rp_on_activation(n, strict_cap, terms.most_rp) for n in held}
        changes = (f"{n} {'stays' if n == to else 'becomes'} {to}" for n, to in become.items())
        tip = tips.tip(
            "Reflex Points",
            "Each attack, interrupt or boost costs 1.",
            f"What you save counts when you activate: {listed(changes)}.",
            f"Top-Up restores {terms.figures.top_up_rp}, up to {terms.starting_rp}.",
        )
        self._show(
            ("rack", seat),
            pieces.slate(*rack.size, self._corner.tone),
            rack.center,
            PIECE_Z,
            lift=4,
            hot=Hotspot(tip=tip, rise=0),
        )
        both_stand = all(side.hp for side in self._view.sides)
        coming = coming_rp(self._view, seat) if both_stand else None
        note = f"{rp} RP" + (f", {coming} on activating" if coming else "")
        self._show(
            ("rp", seat),
            fitted(note, rack.w - 16, 16, PAPER, face="text"),
            (rack.centerx, rack.bottom - 23),
            PIECE_Z,
        )
        offered = inputs.asked and not inputs.overlooked and seat == self._match.viewer
        staked = self._side.boosting and not self._match.shared
        sockets = max(rp, terms.starting_rp)
        pitch = min(58, 132 / max(1, sockets - 1))
        for index, x in enumerate(spread(sockets, rack.centerx, pitch)):
            key, at = ("token", seat, index), Vector2(x, rack.top + 39)
            self._show(("socket", seat, index), pieces.socket(), at, PIECE_Z)
            if index < rp:
                self._show(
                    key,
                    pieces.token(self._corner.tone),
                    self._stake
                    if staked and index == rp - 1
                    else at - (0, 14 * (inputs.held == key)),
                    PIECE_Z + 3,
                    lift=3,
                    glow=LEGAL_GLOW if offered else None,
                    hot=inputs.token_hotspot(key) if offered else None,
                )

    @property
    def _stake(self) -> Vector2:
        return self._corner.at(282, self._corner.tray.top + 22)

    def _show_die(self) -> None:
        seat, staging, area = self._seat, self._staging, self._corner.tray
        self._show(("tray", seat), tray(*area.size, _FELTS[seat]), area.center, PIECE_Z - 1, lift=4)
        at = Vector2(area.center) - (0, 3)
        self._stage.show_die(("die", seat), D10, staging.face, at, PIECE_Z + 1, size=60)
        above = Vector2(area.centerx, area.top - 4)
        if staging.roll:
            trim = "gold" if staging.won_roll else "steel"
            total = pieces.sum_of(staging.roll, staging.stat, trim)
            total = tinted(total, _PAST) if staging.past else total
            self._show(("sum", seat), total, above, PIECE_Z, anchor="midbottom", lift=4, roomy=True)
        elif staging.locked:
            self._show(
                ("locked", seat),
                widgets.badge(f"{ICON.lock} Chosen", "plum", 19),
                above - (0, 20),
                PIECE_Z,
                lift=3,
            )
        if staging.boosted:
            self._show(
                ("boost", seat),
                pieces.token(self._corner.tone),
                self._stake,
                PIECE_Z + 2,
                lift=3,
                glow=GILT,
            )
