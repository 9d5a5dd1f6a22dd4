"""The Crystal Clash table."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot, Key
from game.rules.contract import Event, Result
from game.rules.crystal.cards import Member
from game.rules.crystal.events import Phase, RoundBegan
from game.rules.crystal.placing import sums
from game.rules.crystal.state import LAST_ORDERS, Assign, Move, UseTrick, View
from game.rules.crystal.tricks import tinkerer
from game.scenes.crystal import layout, pieces, words
from game.scenes.crystal.assigning import Assigning
from game.scenes.crystal.cards import KEYWORDS, SocketState
from game.scenes.crystal.draft import Draft
from game.scenes.crystal.layout import BOTTOM_Y, HINT, SIDEBAR_X, TRACK_Y
from game.scenes.crystal.playback import Playback
from game.scenes.crystal.sides import SideOfTable
from game.scenes.crystal.tinkering import Tinkering
from game.scenes.people import Mood
from game.scenes.screen import Script
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.input import UNDO_KEYS
from game.scenes.table.rival import show_rival
from game.ui import widgets
from game.ui.app import App
from game.ui.input import Input, Typed
from game.ui.layout import spread
from game.ui.materials import flames
from game.ui.palette import CREAM, GILT, MUTED, PAPER, WARNING
from game.ui.text import Style, extra_room, fitted, heading, label, paragraph, within

_PHASE_WIDTHS = (146, 164, 212, 162, 134)
_TALLEST_HINT = 148
_TRAY_INK = "#ffd9c0"
_CLOCK_TIP = widgets.tip(
    "The clock",
    "{bell} Last Orders, from round 10: no barrier or healing, and 1 extra energy a round.",
    "{hourglass} Closing Time, after round 15: higher health wins, then higher barrier.",
)


class CrystalTable(TableScreen[View, Move]):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self._placing, self._tinkering = Assigning(self), Tinkering(self)
        self.drafts = (Draft(), Draft())
        self.expected = words.NO_YIELD
        self.rolled = False
        self.revealed = False
        self.phase: Phase | None = None
        self.charged = [0, 0]
        self.narration = ""
        self._mood: Mood = "greet" if self.view.round == 1 else "ponder"
        self._led = False
        self._playback = Playback(self)
        self._narrator = words.Narrator([p.name for p in self.people], self.view.setup.decks)

    @property
    def assigning(self) -> Assigning:
        return self._tinkering if self.view.own.tricks else self._placing

    def within_reach(self, seat: int, card: Member) -> list[SocketState]:
        """Which of a card's numbers a side's free dice could meet."""
        totals = {sum(dice) for dice in sums(self.view.sides[seat].free_dice(), card.numbers)}
        return ["open" if number in totals else "plain" for number in card.numbers]

    def needs_curtain(self, seat: int) -> bool:
        return tinkerer(self.view) is None

    def half(self, seat: int) -> layout.Half:
        return layout.NEAR if seat == self.viewer else layout.FAR

    def card_place(self, seat: int, card: str) -> tuple[Key, Vector2]:
        party = [member.id for member in self.view.setup.decks[seat].party]
        if card in party:
            return ("member", seat, card), self.half(seat).member(party.index(card), len(party))
        return ("hero", seat), self.half(seat).hero

    def remark(self, mood: Mood) -> None:
        self._mood = mood

    def follow_view(self) -> None:
        for seat, draft in enumerate(self.drafts):
            draft.follow(self.view.sides[seat], self.legal if seat == self.viewer else ())

    def clear_round(self) -> None:
        self.drafts, self.charged, self.revealed = (Draft(), Draft()), [0, 0], False
        self.follow_view()

    def opening(self) -> Script:
        self.rolled, self.revealed = True, bool(self.view.outcome)
        self.follow_view()
        if not (self.view.outcome or self.view.own.placed):
            yield from self._playback.throw()

    def animate(self, events: Sequence[Event]) -> Script:
        if any(event.seals for event in events):
            self.expected = words.NO_YIELD
            self.follow_view()
        if any(isinstance(event, RoundBegan) for event in events):
            self.remark("ponder")
        return self._playback.tell(events)

    def view_changed(self) -> None:
        self.follow_view()
        self.expected = words.expected(self.view) if self.legal else words.NO_YIELD

    def describe(self, event: Event) -> str | None:
        return self._narrator.line(event)

    def log_opening(self) -> list[str]:
        first, second = self.first_view().sides
        return [self.describe(RoundBegan(1, (first.roll, second.roll))) or ""]

    def explain(self, result: Result) -> str:
        return self._narrator.ending(result, self.view.round)

    def pieces_of(self, action: Move) -> Sequence[Key]:
        if not isinstance(action, Assign | UseTrick):
            return ["ready"]
        draft = self.drafts[self.viewer]
        faces = action.dice if isinstance(action, Assign) else (action.die,)
        dice = [("die", self.viewer, die) for die in draft.loose() if draft.roll[die] in faces]
        return [("member", self.viewer, action.member), *dice]

    def shows_tips(self) -> bool:
        """Not over the cards while dice are being placed on them."""
        return super().shows_tips() and not (self.busy or self.drafts[self.viewer].held)

    def handle(self, given: Input) -> None:
        before = self.drafts[self.viewer].held
        super().handle(given)
        if isinstance(given, Typed) and self.drafts[self.viewer].held != before:
            self._lead_focus()

    def _lead_focus(self) -> None:
        """A die picked by its number takes the focus to a lit card, and Ready gets it back."""
        if not self.drafts[self.viewer].held:
            if self._led:
                self.cursor.focus(None)
            self._led = False
            return
        match self.cursor.over:
            case ("die", *_) if self.cursor.by_keyboard:  # the player is steering by the arrows
                return
        if lit := next(filter(self.assigning.lights, self.view.deck.party), None):
            self.cursor.focus(("member", self.viewer, lit.id))
            self._led = True

    def put_down(self) -> bool:
        return self.assigning.put_down()

    def compose(self) -> None:
        self.backdrop(pieces.backdrop)
        for seat in (1 - self.viewer, self.viewer):
            SideOfTable(self, seat).compose()
        self._show_clock()
        self._show_track()
        self._show_foe()
        self._show_controls()
        if self.legal and self.view.own.tricks:
            self._tinkering.show_odds()
        for index, ((x, y), size) in enumerate(pieces.CANDLES):
            at, glow = (x, y - size * 0.27), flames(size * 1.3, index)
            self.stage.show_flicker(("flame", index), glow, at, blend=pygame.BLEND_RGB_ADD)

    def _show_clock(self) -> None:
        show, number, human = self.stage.show, self.view.round, self.view.setup.human
        hot = Hotspot(tip=_CLOCK_TIP, size=(190, 44), rise=0)
        show(
            "round",
            heading(f"Round {number}", 27, GILT, 2.2),
            (127, TRACK_Y - 19 - extra_room(5)),
            hot=hot,
        )
        urgency = WARNING if number >= LAST_ORDERS - 1 else PAPER
        show(
            "countdown",
            label(words.countdown(number), 16, urgency),
            (127, TRACK_Y + 6 - extra_room(2)),
        )
        first = "Your hero acts first" if human == self.viewer else "Their hero acts first"
        mode = "Heroes act together" if human is None else first
        show("mode", label(mode, 16, MUTED), (127, TRACK_Y + 25 + extra_room(3)))

    def _show_track(self) -> None:
        x = layout.TRACK_LEFT
        for (phase, (name, meaning)), w in zip(words.PHASES.items(), _PHASE_WIDTHS, strict=True):
            gain = self.expected.by_phase.get(phase, "")
            note = "The figure is what your dice yield, before the foe's have any effect." * bool(
                gain
            )
            self.stage.show(
                ("phase", phase),
                pieces.chevron(phase, name, gain, w, phase == self.phase),
                (x, TRACK_Y),
                anchor="midleft",
                lift=3,
                hot=Hotspot(tip=widgets.tip(name, meaning, note), rise=0),
            )
            x += w

    def _show_foe(self) -> None:
        show, foe = self.stage.show, 1 - self.viewer
        person = self.people[foe]
        locked = foe < self.view.turn and not self.revealed
        speech = person.says(self._mood, self.view.round) or self._score_line(locked=locked)
        show_rival(self.stage, person, speech, SIDEBAR_X)
        if locked:
            corner = Vector2(layout.FAR.tray.bottomright) - (46, 12)
            show("locked", widgets.badge("{lock} Ready", "plum", 16), corner, 40, lift=2)

    def _score_line(self, *, locked: bool) -> str:
        score = self.sitting.score if self.result else self.sitting.earlier
        mine, theirs = score.wins[self.viewer], score.wins[1 - self.viewer]
        state = "My dice are placed." if locked else "I'm not looking." if self.legal else "Well?"
        drawn = f", {score.draws} drawn" * bool(score.draws)
        return f"{state}\nYou {mine}, me {theirs}{drawn}."

    def _show_controls(self) -> None:
        show, hands, draft = self.stage.show, self.assigning, self.drafts[self.viewer]
        owner = self.people[self.viewer].name
        title = "Your dice" if owner == "You" else owner
        show("tray title", fitted(title, 108, 20, _TRAY_INK), (306, BOTTOM_Y - 14 - extra_room(4)))
        count = f"{len(draft.roll) - len(draft.loose())} of {len(self.view.own.roll)} placed"
        show(
            "tray count",
            fitted(count, 112, 16, _TRAY_INK, face="text"),
            (306, BOTTOM_Y + 10 + extra_room(2)),
        )
        self._show_hint()
        crowded = self.text_zoom > 1
        undo = hands.undo if hands.can_undo() else None
        self.icon_button(
            "undo",
            (1108 if crowded else 772, BOTTOM_Y),
            undo,
            about="Take back ([U])",
            size=46 if crowded else 54,
            keys=UNDO_KEYS,
            why="You have placed no dice to take back.",
        )
        self.button(
            "ready",
            "Sure?" if hands.warned else hands.button,
            (SIDEBAR_X + 24 * crowded, BOTTOM_Y),
            hands.ready if self.legal else None,
            size=(186 - 48 * crowded, 88),
            main=True,
            keys=(pygame.K_r,),
            why="The game is over." if self.result else "The other side is busy with its dice.",
        )
        self.show_table_buttons([(x, 585) for x in spread(4, SIDEBAR_X, 48)], 45)

    def _show_hint(self) -> None:
        """With large text it takes the place of the button beside it."""
        hint, colour = self.assigning.hint() if self.legal else self._commentary()
        k, w = self.stage.viewport.scale, HINT.w + 60 * (self.text_zoom > 1)
        text = paragraph(KEYWORDS.marked(hint), w - 28, Style(18, colour))
        note = widgets.placard(k, within(k, text, w, _TALLEST_HINT - 16), w, HINT.h)
        at, hot = (HINT.right - w / 2, HINT.bottom + extra_room(6)), KEYWORDS.hotspot(hint)
        self.stage.show("hint", note, at, 20, anchor="midbottom", lift=4, hot=hot, roomy=True)

    def _commentary(self) -> tuple[str, str]:
        if self.narration:
            return self.narration, CREAM
        if self.result:
            return "The game is over.", MUTED
        if self.busy or not self.rolled:
            return "Click to skip ahead.", MUTED
        return f"Waiting for {self.people[self.mover].name}…", MUTED
