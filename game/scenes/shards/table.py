"""The Shard Duel table."""

from functools import partial

import pygame

from game.ecs.aiming import show_arrow
from game.ecs.components import Hotspot
from game.rules.advice import Hint
from game.rules.shards.moves import Move
from game.rules.shards.state import Setup, View
from game.scenes.shards import layout, slate, tells
from game.scenes.shards.bowl import show_bowl
from game.scenes.shards.chain import THREAT_Z, show_chain
from game.scenes.shards.choices import show_buttons, show_signs
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.layout import SIDEBAR_X, STRIP, Seating
from game.scenes.shards.playback.rounds import ShardsPlayback
from game.scenes.shards.sidebar import show_page, show_rival
from game.scenes.shards.sides import SideOfTable
from game.scenes.shards.staging import ShardsStaging
from game.scenes.shards.vying import VyingBoard, open_contest
from game.scenes.shards.words import ShardsWords
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.house import show_house_rules
from game.scenes.table.prompt import Prompt
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.input import Input, Typed
from game.ui.layout import HEIGHT, spread
from game.ui.palette import GILT, MUTED
from game.ui.picture import Picture
from game.ui.text import Style, heading, label, paragraph, width_of, within

_TALLEST_STRIP = 82


def _round_tip(setup: Setup) -> tips.Tip:
    end = "the highest share of health wins, then the most mana"
    return tips.tip(
        "Rounds",
        "A round ends when someone has no card left to play, or runs away. Vying follows.",
        f"After round {setup.last_round}, {end if setup.opening(0).clock else 'it is a draw'}.",
    )


class ShardsTable(TableScreen[View, Move]):
    """Open hands on a slate, with the chain, the bowl of shards and a sidebar."""

    input: ShardsInput
    words: ShardsWords

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        match, seats = self.match, len(self.match.people)
        near = match.viewer if seats > 2 else next(iter(match.humans), 0)
        seating = Seating(match.view.setup.order, near)
        self.staging = ShardsStaging(seating=seating)
        self.words = ShardsWords(match)
        self.input = ShardsInput(self, match, self.staging, self.words.names)
        self.playback = ShardsPlayback(self, match, self.staging, self.words)

    def needs_curtain(self) -> bool:
        """Signs are the only secret, and at a shared machine they are never drawn."""
        return False

    def own_hint(self) -> Hint | None:
        return tells.hint(self.match)

    def idle(self) -> None:
        self.input.signs.throw_for_luck()
        if not self.busy:
            super().idle()

    def view_changed(self) -> None:
        view, staging = self.match.view, self.staging
        if len(view.players) > 2 and view.phase != "throw" and staging.seating.near != view.seat:
            staging.seating = Seating(view.setup.order, view.seat)
            self.pause_input()
        staging.acting = None if view.outcome else view.asked
        staging.contest, staging.dropped = open_contest(self.match), {}
        staging.chain.live &= bool(view.chain)  # its first card may have been taken back
        if view.chain and not staging.chain.links:  # it was open when the game was saved
            for link in view.chain:
                staging.chain.push(view, link, first=False)
            staging.chain.threatening = view.phase == "counter"

    @property
    def prompt(self) -> Prompt:
        match = self.match
        onlooker = match.view.own.out and match.is_human(match.viewer) and not match.shared
        if onlooker and not (match.result or self.staging.narration):
            return Prompt("You are out, but the duel goes on. Click to hurry it.", MUTED)
        return super().prompt

    def shows_tips(self) -> bool:
        return super().shows_tips() and self.cursor.over != self.input.left_on

    def handle(self, given: Input) -> None:
        self.input.typed = given.key if isinstance(given, Typed) else None
        super().handle(given)
        if self.cursor.over != self.input.left_on:
            self.input.left_on = None

    def compose(self) -> None:
        inputs, staging, seats = self.input, self.staging, len(self.match.people)
        self.backdrop(partial(slate.backdrop, seats, self.host.cloth))
        for seat in range(seats):
            SideOfTable(inputs, staging, seat, self.words.names[seat]).compose()
        show_bowl(self.stage, self.match.view, staging, inputs.foreseen())
        show_chain(inputs, staging, self.words.names)
        self._show_strip()
        self._show_aim()
        if staging.contest:
            board = VyingBoard(self, self.match, staging.contest)
            board.compose(staging.seating.bowl_mouth)
            show_signs(inputs, board.foot, blind=not staging.contest.readings)
        has_grown = show_page(inputs, staging.lately)
        show_house_rules(self.stage, self.match, layout.HOUSE_RULES)
        if seats == 2:
            show_rival(self.stage, self.match, staging, covered=has_grown)
            self.show_table_buttons([(x, y) for y in (28, 75) for x in (1208, 1254)], 44)
        else:
            self.show_table_buttons([(x, 24) for x in spread(4, SIDEBAR_X, 56)], 42)
        show_buttons(inputs)

    def _show_strip(self) -> None:
        """The round and the prompt, which gives way to the vying board."""
        number = heading(f"Round {self.match.view.round}", 25, GILT, 2)
        setup = self.match.view.setup
        last = [label(f"of {setup.last_round}", 17, MUTED)] * setup.opening(0).clock
        clock = widgets.row((number, *last))
        hot = Hotspot(tip=_round_tip(setup), rise=0, size=(190, 44))
        self.stage.show("round", clock, layout.ROUND, 2, hot=hot)
        if contest := self.staging.contest:
            height = self._placard(self.prompt).size(self.stage.viewport.scale).y
            top = min(HEIGHT - 4 - height, VyingBoard(self, self.match, contest).area.bottom)
            self.show_prompt(self._placard, (STRIP.centerx, top + height / 2), 110)
        else:
            self.show_prompt(self._placard, STRIP.center, THREAT_Z + 1)

    def _placard(self, prompt: Prompt) -> Picture:
        k, trim = self.stage.viewport.scale, "gold" if self.match.legal else "brass"
        size = 18 if width_of(k, prompt.words, Style(18)) < STRIP.w - 30 else 16
        text = paragraph(prompt.words, STRIP.w - 30, Style(size, prompt.colour))
        return widgets.placard(k, within(k, text, STRIP.w, _TALLEST_STRIP - 16), *STRIP.size, trim)

    def _show_aim(self) -> None:
        """An arrow from the card in hand to where it is aimed."""
        held, over, options = self.input.held, self.input.over, self.input.options()
        if options:
            hot = Hotspot(self.input.next_target, (pygame.K_t,), focusable=False)
            self.stage.show("next target", widgets.blank(1, 1), (-99, -99), hot=hot)
        if held and self.cursor.dragging:
            show_arrow(self.stage, self.input.carried_to(), self.cursor.at)
        elif (
            held
            and over
            and over in options
            and not (over.kind == "slot" and over.seat == held.seat)
        ):
            start, end = map(self.staging.seating.at, (held, over))
            show_arrow(self.stage, start.move_towards(end, 100), end.move_towards(start, 56))
