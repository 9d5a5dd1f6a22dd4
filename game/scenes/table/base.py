"""The flow of a match at any table: showing each step, whose turn comes next, and the end."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, Generic

import pygame

from game.ai.worker import BotError
from game.match.match import is_final, seen_by
from game.match.record import AnyStep
from game.rules.advice import Hint
from game.rules.contract import ActionT, ViewT
from game.scenes import routes
from game.scenes.keywords import Keywords
from game.scenes.overlay import Answer, Dialog
from game.scenes.pads import is_out_of_turn
from game.scenes.screen import Screen, Script
from game.scenes.table.bots import BotSeats
from game.scenes.table.handover import HandOver, Secrecy
from game.scenes.table.hint import HintNote
from game.scenes.table.host import Host
from game.scenes.table.input import TableInput
from game.scenes.table.log import Log
from game.scenes.table.match import ShownMatch
from game.scenes.table.pause import Pause, Ways
from game.scenes.table.playback import Playback
from game.scenes.table.prompt import Prompt, commentary
from game.scenes.table.words import Words
from game.scenes.tooltips import PROMPT
from game.ui import widgets
from game.ui.app import App
from game.ui.compositor import Stamp
from game.ui.input import Input
from game.ui.layout import CENTRE, Anchor, Point
from game.ui.palette import WARNING
from game.ui.picture import Picture


class TableScreen(Screen, Generic[ViewT, ActionT]):
    """Plays a match. A game's table makes the three parts below, and composes the view."""

    music = "tables"
    secrecy = Secrecy()
    input: TableInput[ViewT, ActionT]
    playback: Playback[ViewT, Any]
    words: Words[ViewT]

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host, self.music = host, host.music or self.music
        self.match: ShownMatch[ViewT, ActionT] = ShownMatch(host, self._stepped, self._caught_up)
        self.scope = self.match.rules.key
        self.hint = HintNote(self, self.match, self.own_hint)
        self._bots = BotSeats(host)
        self.hand_over = HandOver(
            self, self.match, self.secrecy, self.needs_curtain, self.pause, self._replay
        )
        self._arriving = True
        host.save()

    def needs_curtain(self) -> bool:
        """Whether the others must look away while a person makes the coming decision."""
        return True

    def ask_person(self) -> None:
        """One of the people at a shared screen must decide."""
        self.hand_over.to_mover()

    def hide_secrets(self) -> None:
        """Puts away whatever of the viewer's `compose` does not hide by itself."""

    def own_hint(self) -> Hint | None:
        """A hint that rests on what the table knows and no bot does, such as who is a bot."""
        return None

    def view_changed(self) -> None:
        """The view and the legal actions have just been replaced by the real ones."""

    @property
    def watching(self) -> bool:
        return not self.match.legal

    def shows_tips(self) -> bool:
        return super().shows_tips() and not (self.busy or self.input.holding)

    @property
    def prompt(self) -> Prompt:
        if not self.match.legal:
            narration = self.playback.staging.narration
            return commentary(self.match, narration, busy=self.busy or self._arriving)
        return Prompt(self.input.refusal, WARNING) if self.input.refusal else self.input.prompt()

    def show_prompt(
        self,
        paint: Callable[[Prompt], Picture],
        at: Point,
        z: float = 0,
        *,
        anchor: Anchor = "center",
        lift: float = 0,
    ) -> None:
        """`paint` gives the table's own plate for it, which has room for large text."""
        keywords, (words, colour) = Keywords(self.match.rules.key), self.prompt
        plate = paint(Prompt(keywords.marked(words), colour))
        hot = None if self.input.holding or self.input.overlooked else keywords.hotspot(words)
        self.stage.show(
            PROMPT, plate, at, z, anchor=anchor, lift=lift, hot=hot, glide=0, roomy=True
        )

    def show_table_buttons(self, places: Sequence[Point], size: float = 48) -> None:
        """The hint, the log, the rules and the menu, at four places."""
        self.hint.show_button(places[0], size, overlooked=self.input.overlooked)
        buttons = (
            ("log", self._open_log, "\n".join(("Log ([L])", *self.host.asides)), (pygame.K_l,)),
            ("question", self._open_rulebook, "Rulebook ([F1])", (pygame.K_F1,)),
            ("menu", self.pause, "Menu ([Esc])", (pygame.K_PAUSE,)),
        )
        for (symbol, press, about, keys), at in zip(buttons, places[1:], strict=True):
            self.icon_button(symbol, at, press, about=about, size=size, keys=keys)

    def compose_over(self) -> None:
        self.hint.show(self.input.pieces_of)
        self.host.show_over(self, None if self.busy or self._arriving else self.match.catch_up)

    def stamps(self) -> list[Stamp]:
        return [] if self.hand_over.hidden else super().stamps()

    def handle(self, given: Input) -> None:
        match = self.match
        mover = match.mover if match.legal else None
        if not is_out_of_turn(self, given, match.people, match.humans, mover):
            super().handle(given)

    def cancel(self) -> None:
        self.input.right_click()

    def back(self) -> None:
        if not self.input.put_down():
            self.pause()

    def pause(self) -> None:
        why_not = self._why_not_concede()
        ways = Ways(
            self._open_rulebook,
            None if why_not else self._concede,
            self.host.leave,
            self.hand_over.switch,
        )
        person = self.match.people[self.match.viewer]
        self.app.open(Pause(self.app, ways, person, why_not, saved=self.host.saves))

    def idle(self) -> None:
        match = self.match
        self.hint.poll()
        if self.hand_over.hidden:
            self.hand_over.draw_curtain(match.viewer)
        elif self._arriving:
            self._arriving = False
            rules = self.playback.proclaim_house_rules() if self.host.proclaims else ()
            opening = chain(rules, self.playback.opening())
            self.play(self._then_catch_up(opening))
        elif self.host.holding:
            self.host.while_holding(self, match.catch_up)
        elif match.result:
            self.host.finish(match.result, self.words.outcome(match.result), self._open_log)
        elif not match.is_human(match.mover):
            self._let_bot_move()
        elif match.shared:
            self.ask_person()

    def open_at_once(self) -> None:
        """Lays the table with no animation and no sound."""
        self._arriving = False
        self.play(self._then_catch_up(chain([1.0], self.playback.opening())))
        self.skip()

    def _stepped(self, step: AnyStep) -> None:
        self.hint.withdraw()
        self._bots.stepped(step)
        self.play(self._show(step))

    def _show(self, step: AnyStep) -> Script:
        events = seen_by(step, self.match.viewer)
        if self.hand_over.calls_back_for(step):
            events = [event for event in events if all(map(event.seen_by, self.match.humans))]
            yield from self.hand_over.call_back(self.hide_secrets)
        yield from self._then_catch_up(self.playback.play(events))
        if is_final(step):
            self.pause_input()
        if step.seat != self.match.viewer and self.match.legal:
            self.ignore_drumming()

    def _replay(self, missed: list[AnyStep]) -> None:
        def script() -> Script:
            self.announce(widgets.banner("While you looked away"), CENTRE, 0.9)
            yield 0.7
            for step in missed:
                yield from self.playback.play(seen_by(step, self.match.viewer))
                yield 0.2

        self.play(self._then_catch_up(script()))

    def _then_catch_up(self, script: Script) -> Script:
        yield from script
        self.match.catch_up()

    def _caught_up(self) -> None:
        self.hint.withdraw()
        self.input.view_changed()
        self.view_changed()
        self.refresh()

    def _let_bot_move(self) -> None:
        try:
            action = self._bots.next_action()
        except BotError as error:
            answers = (Answer("Try again"), Answer("Leave", self.host.leave))
            is_saved = self.host.saves and self.app.saver.catch_up()
            message = f"{error} Your game is saved." if is_saved else str(error)
            self.app.open(Dialog(self.app, "The bot is stuck", message, answers))
            return
        if action is not None:
            self.match.take(self.match.mover, action)

    def _why_not_concede(self) -> str:
        if self.host.sitting.match.result:
            return "The game is over."
        if self.host.scripted:
            return "There is no conceding here. Just leave the table."
        if not self.match.is_human(self.match.viewer):
            return "You are only watching."
        return "Show the table first." if self.hand_over.hidden else ""

    def _concede(self) -> None:
        self.skip()
        self.match.concede()

    def _open_log(self) -> None:
        self.app.open(Log(self.app, (*self.words.log(), *self.host.asides)))

    def _open_rulebook(self) -> None:
        match, game = self.match, self.match.rules.key
        if self.hand_over.hidden:  # all are looking, and the rule in force may hang on a secret
            routes.open_rulebook(self.app, game)
        elif match.refused_by:
            routes.open_rulebook(self.app, game, match.refused_by, "Refused by")
        else:
            routes.open_rulebook(self.app, game, match.rule_in_force(), "In force")
