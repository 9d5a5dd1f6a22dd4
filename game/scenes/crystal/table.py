"""The Crystal Clash table."""

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.crystal.events import Revealed
from game.rules.crystal.state import Move, View
from game.rules.crystal.tricks import tinkerer
from game.scenes.crystal import forecast, layout, pieces, words
from game.scenes.crystal.input import CrystalInput
from game.scenes.crystal.layout import BOTTOM_Y, PROMPT_BOX, SIDEBAR_X, TRACK_Y
from game.scenes.crystal.playback import CrystalPlayback
from game.scenes.crystal.sides import SideOfTable
from game.scenes.crystal.staging import CrystalStaging
from game.scenes.crystal.tricks import TrickInput
from game.scenes.crystal.unseen import UnseenPlacing
from game.scenes.table.base import TableScreen
from game.scenes.table.handover import Secrecy
from game.scenes.table.host import Host
from game.scenes.table.input import UNDO_KEYS
from game.scenes.table.prompt import Prompt
from game.scenes.table.rival import show_rival
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.input import Input, Typed
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.materials import flames
from game.ui.palette import GILT, MUTED, PAPER, WARNING
from game.ui.picture import Picture
from game.ui.text import Style, extra_room, fitted, heading, label, paragraph, within

_PHASE_WIDTHS = (146, 164, 212, 162, 134)
_TALLEST_PROMPT = 148
_LONG_CHAIN = 6
_TRAY_INK = "#ffd9c0"
_YIELD_NOTE = "The figure is what your dice yield, before the foe's have any effect."


class CrystalTable(TableScreen[View, Move]):
    """Two parties across the track of phases, with the viewer's dice below."""

    input: CrystalInput
    secrecy = Secrecy(
        alternative="Play with no curtain",
        is_payoff=lambda step: any(isinstance(event, Revealed) for event in step.events),
        starts_public=lambda view: not (view.own.placed or any(map(view.has_locked, (0, 1)))),
    )

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.staging = CrystalStaging()
        self.words = words.CrystalWords(self.match)
        self.input = CrystalInput(self, self.match, self.staging)
        self.playback = CrystalPlayback(self, self.match, self.staging, self.words)
        self._led = False
        self._expected: forecast.Yield | None = None

    def needs_curtain(self) -> bool:
        return tinkerer(self.match.view) is None

    def ask_person(self) -> None:
        if self.hand_over.is_open and self.needs_curtain():
            self.staging.meant = None
            self.app.open(UnseenPlacing(self, self.match, lambda: self.hand_over.is_open))
        else:
            super().ask_person()

    def hide_secrets(self) -> None:
        self.staging.place_dice(self.match)

    def view_changed(self) -> None:
        self._expected = None
        kind = TrickInput if self.match.view.own.tricks else CrystalInput
        if type(self.input) is not kind:
            self.input = kind(self, self.match, self.staging)

    def idle(self) -> None:
        super().idle()
        if self.staging.meant and self.match.legal and not self.busy:
            (member, self.input.dice.held), self.staging.meant = self.staging.meant, None
            self.input.press_member(member)
            self.refresh()

    def handle(self, given: Input) -> None:
        before, setting = self.input.dice.held, self.input.setting
        super().handle(given)
        if isinstance(given, Typed) and self.input.dice.held != before:
            self._lead_focus()
        if self.input.setting and not setting and self.cursor.by_keyboard:
            self.recompose()
            self.cursor.focus(("face", self.input.setting.die))

    def _lead_focus(self) -> None:
        """A die picked by its number takes the focus to a lit card, and Ready gets it back."""
        if not self.input.holding:
            if self._led:
                self.cursor.focus(None)
            self._led = False
            return
        match self.cursor.over:
            case ("die", *_) if self.cursor.by_keyboard:  # the player is steering by the arrows
                return
        view = self.match.view
        if lit := next(filter(self.input.lights, (*view.deck.members, *view.own.tricks)), None):
            self.cursor.focus(layout.key_of(view, view.seat, lit))
            self._led = True

    def compose(self) -> None:
        self.backdrop(lambda w, h: pieces.backdrop(w, h, self.host.cloth))
        match = self.match
        if match.legal and not self._expected:
            self._expected = forecast.expected(match.view)
        expected = self._expected if match.legal and self._expected else forecast.NO_YIELD
        for seat in (1 - match.viewer, match.viewer):
            SideOfTable(self.input, self.staging, seat, expected).compose()
        self._show_clock()
        self._show_track(expected)
        self._show_chain()
        self._show_foe()
        self._show_tray()
        if not (self.hand_over.is_open and self.needs_curtain() and not self.busy):
            self._show_controls()
        self.show_table_buttons([(x, 585) for x in spread(4, SIDEBAR_X, 48)], 45)
        if match.legal and isinstance(self.input, TrickInput):
            self.input.show_choices()
        for index, ((x, y), size) in enumerate(pieces.CANDLES):
            at, glow = (x, y - size * 0.27), flames(size * 1.3, index)
            self.stage.show_flicker(("flame", index), glow, at, blend=pygame.BLEND_RGB_ADD)

    def _show_clock(self) -> None:
        show, view = self.stage.show, self.match.view
        number, figures = view.round, view.figures(view.seat)
        hot = Hotspot(tip=tips.tip("The clock", *words.clock(figures)), size=(190, 44), rise=0)
        title = heading(f"Round {number}", 27, GILT, 2.2)
        show("round", title, (127, TRACK_Y - 19 - extra_room(5)), hot=hot)
        soon = figures.clock and number + 1 >= min(figures.last_orders, figures.closing_time)
        left = label(words.countdown(number, figures), 16, WARNING if soon else PAPER)
        show("countdown", left, (127, TRACK_Y + 6 - extra_room(2)))
        first = "Your hero acts first" if view.setup.human == view.seat else "Their hero acts first"
        mode = "Heroes act together" if view.setup.human is None else first
        show("mode", label(mode, 16, MUTED), (127, TRACK_Y + 25 + extra_room(3)))

    def _show_track(self, expected: forecast.Yield) -> None:
        x = layout.TRACK_LEFT
        for (phase, (name, meaning)), w in zip(words.PHASES.items(), _PHASE_WIDTHS, strict=True):
            gain = expected.by_phase.get(phase, "")
            hot = Hotspot(tip=tips.tip(name, meaning, _YIELD_NOTE * bool(gain)), rise=0)
            chevron = pieces.chevron(phase, name, gain, w, phase == self.staging.phase)
            at = (x, TRACK_Y)
            self.stage.show(("phase", phase), chevron, at, anchor="midleft", lift=3, hot=hot)
            x += w

    def _show_chain(self) -> None:
        """A long run of the viewer's effects is counted aloud, with what it has done so far."""
        links, harm = self.staging.chain.of(self.match.viewer)
        if links >= _LONG_CHAIN and self.staging.phase:
            words = f"Chain ×{links}" + f"   {ICON.damage} {harm}" * bool(harm)
            size = min(44, 22 + 2 * (links // 3))
            count = widgets.badge(words, "red" if links >= 3 * _LONG_CHAIN else "violet", size)
            self.stage.show("chain", count.capped(1), layout.NEAR.tray.center, 60, lift=6, glide=0)

    def _show_foe(self) -> None:
        view, foe = self.match.view, 1 - self.match.viewer
        person, locked = self.match.people[foe], view.has_locked(foe) and not self.staging.revealed
        score = self._score_line(locked=locked)
        show_rival(self.stage, person, self.match.remark(foe), score, SIDEBAR_X)
        if locked:
            corner = Vector2(layout.FAR.tray.bottomright) - (46, 12)
            self.stage.show(
                "locked", widgets.badge(f"{ICON.lock} Ready", "plum", 16), corner, 40, lift=2
            )

    def _score_line(self, *, locked: bool) -> str:
        match = self.match
        score = match.sitting.score if match.result else match.sitting.earlier
        mine, theirs = score.wins[match.viewer], score.wins[1 - match.viewer]
        is_away = match.legal and match.alone
        state = "My dice are placed." if locked else "I'm not looking." if is_away else "Well?"
        drawn = f", {score.draws} drawn" * bool(score.draws)
        return f"{state}\nYou {mine}, me {theirs}{drawn}."

    def _show_tray(self) -> None:
        show, dice, owner = self.stage.show, self.input.dice, self.match.people[self.match.viewer]
        title = fitted("Your dice" if owner.is_you else owner.name, 108, 20, _TRAY_INK)
        show("tray title", title, (306, BOTTOM_Y - 14 - extra_room(4)))
        placed = f"{len(dice.roll) - len(dice.loose())} of {len(self.match.view.own.roll)} placed"
        count = fitted(placed, 112, 16, _TRAY_INK, face="text")
        show("tray count", count, (306, BOTTOM_Y + 10 + extra_room(2)))

    def _show_controls(self) -> None:
        """With large text the prompt takes the place of the button beside it."""
        match, inputs, crowded = self.match, self.input, self.text_zoom > 1
        k, w = self.stage.viewport.scale, PROMPT_BOX.w + 60 * crowded

        def plate(prompt: Prompt) -> Picture:
            text = paragraph(prompt.words, w - 28, Style(18, prompt.colour))
            return widgets.placard(k, within(k, text, w, _TALLEST_PROMPT - 16), w, PROMPT_BOX.h)

        at = (PROMPT_BOX.right - w / 2, PROMPT_BOX.bottom + extra_room(6))
        self.show_prompt(plate, at, 20, anchor="midbottom", lift=4)
        self.icon_button(
            "undo",
            (1108 if crowded else 772, BOTTOM_Y),
            inputs.undo if inputs.can_undo() else None,
            about="Take back ([U])",
            size=46 if crowded else 54,
            keys=UNDO_KEYS,
            why="You have placed no dice to take back.",
        )
        self.button(
            "ready",
            "Sure?" if inputs.warned else "Keep" if match.view.own.tricks else "Ready",
            (SIDEBAR_X + 24 * crowded, BOTTOM_Y),
            inputs.ready if match.legal else None,
            size=(186 - 48 * crowded, 88),
            main=True,
            keys=(pygame.K_r,),
            why="The game is over." if match.result else "The other side is busy with its dice.",
        )
