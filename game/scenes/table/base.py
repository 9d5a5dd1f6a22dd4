"""The flow of a match at any table: whose turn, bots, the curtain, saving, and the end."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import chain
from typing import Generic

import pygame

from game.ai.worker import BotError
from game.content.shelf import HUMAN
from game.ecs.components import Key
from game.match.match import IllegalActionError, is_final, seen_by
from game.match.record import AnyStep
from game.rules.advice import ADVISERS
from game.rules.contract import CONCEDED, ActionT, Event, Refusal, Result, ViewT
from game.scenes import routes
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen, Script
from game.scenes.table.curtain import Curtain
from game.scenes.table.hinting import Hinting
from game.scenes.table.host import Host
from game.scenes.table.log import Log
from game.scenes.table.pause import Pause, Ways
from game.ui.app import App
from game.ui.compositor import Stamp
from game.ui.layout import HEIGHT, WIDTH, Point, box
from game.ui.picture import Picture

UNDO_KEYS = (pygame.K_u, pygame.K_BACKSPACE)


class TableScreen(Screen, Generic[ViewT, ActionT]):
    """A game's table shows `view`, offers `legal`, calls `act`, and animates what comes back.

    While a script plays, `view` lags behind the match and the script may change it, event by
    event. When the script ends it is replaced by the real view, so the table cannot drift.
    """

    music = "tables"

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host = host
        self.sitting = sitting = host.sitting
        self.people = host.people
        self._match = sitting.match
        self.scope = sitting.match.rules.key
        self._humans = sitting.choices.humans
        self.shared = len(self._humans) > 1
        """Whether several people play at this screen."""
        mover = self._match.to_move
        self.viewer = mover if mover in self._humans else next(iter(self._humans), 0)
        """The seat whose view is on the screen."""
        self.view: ViewT = self._match.view(self.viewer)
        self.legal: Sequence[ActionT] = ()
        """What the viewer may do now. It is empty during a script, and out of turn."""
        self.hinting = Hinting(self)
        self._refused_by = ""
        self._told = len(self._match.steps)
        self._plan: list[ActionT] = []
        self._thinking = False
        self._arriving = True
        self._alone: int | None = None
        self._hidden = self.shared and not self._match.result and self.needs_curtain(self.viewer)
        if len(self._humans) < len(self.people) and not host.scripted:
            app.bots.warm_up()
        self.host.save()

    @abstractmethod
    def opening(self) -> Script:
        """Lays the table, for a new match or a resumed one."""

    @abstractmethod
    def animate(self, events: Sequence[Event]) -> Script:
        """Shows the viewer's share of the events of one action, whoever took it."""

    @abstractmethod
    def describe(self, event: Event) -> str | None:
        """A line for the log. One that starts with "#" is a heading."""

    @abstractmethod
    def explain(self, result: Result) -> str:
        """Why the game ended, in a sentence."""

    @abstractmethod
    def pieces_of(self, action: ActionT) -> Sequence[Key]:
        """The things on the stage that an action concerns, for a hint to ring."""

    @abstractmethod
    def put_down(self) -> bool:
        """Leaves off whatever the viewer has half done, and says whether there was anything."""

    def needs_curtain(self, seat: int) -> bool:
        """Whether the others must look away before this person decides."""
        return True

    @property
    def overlooked(self) -> bool:
        """Whether another person is watching the screen while the viewer decides in secret."""
        return False

    def view_changed(self) -> None:
        """`view` and `legal` have just been replaced by the real ones."""

    @property
    def mover(self) -> int:
        return self._match.to_move

    @property
    def result(self) -> Result | None:
        """The result, once the table has shown it."""
        return None if self.busy else self._match.result

    @property
    def watching(self) -> bool:
        return not self.legal

    @property
    def arrived(self) -> bool:
        """Whether the opening has begun."""
        return not self._arriving

    def is_human(self, seat: int) -> bool:
        return self._match.seats[seat] == HUMAN

    @property
    def awaiting(self) -> str:
        """What to say while another seat has the move. Nobody thinks in a replay or a lesson."""
        name = self.people[self.mover].name
        return f"To move: {name}." if self.host.scripted else f"{name} is thinking…"

    def why_not(self, action: ActionT) -> Refusal | None:
        refusal = self._match.rules.why_not(self.view, action) or self.host.why_not(action)
        self.cite(refusal.rule if refusal else "")
        return refusal

    def cite(self, rule: str) -> None:
        """The rule that has just refused something. The rulebook opens there until play goes on."""
        self._refused_by = rule

    def act(self, action: ActionT) -> Refusal | None:
        """Takes an action for the viewer, or says why not."""
        if action not in self.legal:
            self.host.refused()
            return self.why_not(action) or Refusal("Wait for your turn.", "")
        self.take(self.viewer, action)
        return None

    def undoable(self) -> list[ActionT]:
        return self._match.undoable(self.viewer) if self.legal and not self.host.scripted else []

    def undo(self, action: ActionT | None = None) -> Refusal | None:
        if self.host.scripted:
            self.host.refused()
            return Refusal("That cannot be taken back here.", "")
        try:
            self._match.undo(self.viewer, action)
        except IllegalActionError as error:
            return error.refusal
        self.host.save()
        self._catch_up()
        return None

    def ask_again(self) -> None:
        """The host has changed what it offers."""
        self._catch_up()
        self.pause_input()

    def compose_over(self) -> None:
        self.hinting.show()
        self.host.show_over(self)

    def log(self) -> list[str]:
        """All that the viewer has been shown so far."""
        events = (e for step in self._match.steps[: self._told] for e in seen_by(step, self.viewer))
        return [*self.log_opening(), *filter(None, map(self.describe, events))]

    def log_opening(self) -> list[str]:
        """Lines for what happened before the first action."""
        return []

    def first_view(self) -> ViewT:
        return self._match.first_view(self.viewer)  # type: ignore[no-any-return]

    def show_table_buttons(self, places: Sequence[Point], size: float = 48) -> None:
        """The hint, the log, the rules and the menu, at four places."""
        self.hinting.show_button(places[0], size)
        buttons = (
            ("log", self._open_log, "Log ([L])", (pygame.K_l,)),
            ("question", self._open_rulebook, "Rulebook ([F1])", (pygame.K_F1,)),
            ("menu", self.pause, "Menu ([Esc])", (pygame.K_PAUSE,)),
        )
        for (symbol, press, about, keys), at in zip(buttons, places[1:], strict=True):
            self.icon_button(symbol, at, press, about=about, size=size, keys=keys)

    def announce(self, news: Picture, at: Point, seconds: float = 1.0) -> None:
        """Holds up something to be read, at the player's text size."""
        news = self.tooltips.magnify(news)
        place = box(news.size(self.stage.viewport.scale), at).clamp((0, 0, WIDTH, HEIGHT))
        self.fx.announce(news, place.center, seconds)

    def cancel(self) -> None:
        self.put_down()

    def back(self) -> None:
        if not self.put_down():
            self.pause()

    def pause(self) -> None:
        why_not = self._why_not_concede()
        ways = Ways(self._open_rulebook, None if why_not else self._concede, self.host.leave)
        self.app.open(Pause(self.app, ways, why_not, saved=self.host.saves))

    def _why_not_concede(self) -> str:
        if self._match.result:
            return "The game is over."
        if self.host.scripted:
            return "There is no conceding here. Just leave the table."
        if not self.is_human(self.viewer):
            return "You are only watching."
        return "Show the table first." if self._hidden else ""

    def idle(self) -> None:
        mover = self._match.to_move
        self.hinting.poll()
        if self._hidden:
            self._draw_curtain(self.viewer)
        elif self._arriving:
            self._arriving = False
            self.play(self._then_catch_up(self.opening()))
        elif self.host.holding:
            return
        elif result := self._match.result:
            self._show_result(result)
        elif not self.is_human(mover):
            self._let_bot_move(mover)
        elif self.shared:
            self._hand_over(mover)

    def open_at_once(self) -> None:
        """Lays the table with no animation and no sound."""
        self._arriving = False
        self.play(self._then_catch_up(chain([1.0], self.opening())))
        self.skip()

    def stamps(self) -> list[Stamp]:
        return [] if self._hidden else super().stamps()

    def take(self, seat: int, action: ActionT) -> None:
        """Makes any seat's move, and shows it."""
        self._move_on()
        step = self._match.act(seat, action)
        self.host.save()
        if is_final(step) or self._match.to_move != seat:
            self._plan = []
        self._ask_bot()  # so that it thinks while the table animates
        self.legal = ()
        self.play(self._show(step))

    def _move_on(self) -> None:
        """Drops what was said of the position that is being left."""
        self.hinting.withdraw()
        self._refused_by = ""

    def _show(self, step: AnyStep) -> Script:
        yield from self._then_catch_up(self.animate(seen_by(step, self.viewer)))
        if is_final(step):
            self.pause_input()

    def _then_catch_up(self, script: Script) -> Script:
        yield from script
        self._catch_up()

    def _catch_up(self) -> None:
        self._move_on()
        self._told = len(self._match.steps)
        self.view = self._match.view(self.viewer)
        legal = self._match.legal(self.viewer) if self.is_human(self.viewer) else ()
        self.legal = self.host.offered(legal)
        self.view_changed()
        self.refresh()

    def _ask_bot(self) -> None:
        match, seat = self._match, self._match.to_move
        decided = self._thinking or self._plan or self.host.scripted
        if not (decided or match.result or self.is_human(seat)):
            self.app.bots.ask(
                match.rules.key, match.view(seat), match.seats[seat], match.bot_seed(seat)
            )
            self._thinking = True

    def _let_bot_move(self, seat: int) -> None:
        self._plan = self._plan or self.host.plan()
        try:
            self._ask_bot()
            if self._thinking and (plan := self.app.bots.poll()):
                self._plan, self._thinking = plan, False  # type: ignore[assignment]
        except BotError as error:
            self._thinking = False
            answers = (Answer("Try again"), Answer("Leave", self.host.leave))
            self.app.open(
                Dialog(self.app, "The bot is stuck", f"{error} Your game is saved.", answers)
            )
        if self._plan:
            self.take(seat, self._plan.pop(0))

    def _hand_over(self, mover: int) -> None:
        """Everyone may watch a public decision, so the next secret one needs the curtain again."""
        if not self.needs_curtain(mover):
            self._alone = None
            if mover != self.viewer:
                self.viewer = mover
                self._catch_up()
        elif self._alone != mover:
            self._draw_curtain(mover)

    def _draw_curtain(self, seat: int) -> None:
        def lift() -> None:
            self.viewer = self._alone = seat
            self._hidden = False
            # Even the way that the last player steered could tell what they did.
            self.cursor.steer(by_keyboard=self.app.controls.device != "mouse")
            self.cursor.forget()
            if not self._arriving:
                self._catch_up()
            self.recompose()
            self.stage.settle()
            self.pause_input()

        self._move_on()
        self._hidden = True
        others = [self.people[other].name for other in self._humans if other != seat]
        self.app.open(Curtain(self.app, self.people[seat], others, lift, self.pause))

    def _show_result(self, result: Result) -> None:
        conceded = self._match.conceded
        why = (
            f"{self.people[conceded].name} conceded."
            if conceded is not None and result.cause == CONCEDED
            else self.explain(result)
        )
        self.host.finish(result, why, self._open_log)

    def _concede(self) -> None:
        self.skip()
        self._match.concede(self.viewer)
        self.host.save()
        self._catch_up()

    def _open_log(self) -> None:
        self.app.open(Log(self.app, self.log()))

    def _open_rulebook(self) -> None:
        game = self._match.rules.key
        if self._hidden:  # everyone is looking, and the rule in force may hang on a secret
            routes.open_rulebook(self.app, game)
            return
        rule = self._refused_by or ADVISERS[game].rule_in_force(self._match.view(self.viewer))
        routes.open_rulebook(self.app, game, rule, "Refused by" if self._refused_by else "In force")
