"""A person's part in a duel: pick a gangster, and then spend 1 RP or hold it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.ecs.components import Drag, Hotspot, Key
from game.rules.daggers import wording
from game.rules.daggers.play import HOLD, SPENDS
from game.rules.daggers.state import Attack, Boost, Hold, Interrupt, Move, Pick, View
from game.scenes.daggers.staging import DaggersStaging
from game.scenes.screen import Screen
from game.scenes.table.input import TableInput
from game.scenes.table.match import ShownMatch
from game.scenes.table.prompt import Prompt
from game.ui.markup import ICON

ABREAST = 7


class DaggersInput(TableInput[View, Move]):
    """Holds the gangster that is chosen and the token that is picked up."""

    def __init__(
        self, screen: Screen, match: ShownMatch[View, Move], staging: DaggersStaging
    ) -> None:
        super().__init__(screen, match)
        self._staging = staging
        self.held: Key | None = None
        self.chosen: str | None = None
        self._openly = False
        # The first of two people gets a shifted line-up, so the pointer left behind tells nothing.
        shifted = match.shared and match.viewer == 0
        self._first = Random(match.sitting.match.seed).getrandbits(16) if shifted else 0

    @property
    def holding(self) -> bool:
        return self.held is not None

    @property
    def asked(self) -> bool:
        """Whether the viewer must now spend or hold."""
        return bool(self.match.legal) and self.match.view.step != "pick"

    @property
    def overlooked(self) -> bool:
        """Only the first answer of a pair needs cover, since the second is revealed at once."""
        view = self.match.view
        secret = view.step in ("initiative", "boost") and view.seat == 0 and view.rival.rp > 0
        return self.asked and self.match.shared and secret and not self._openly

    @property
    def spend(self) -> Move:
        return SPENDS[self.match.view.step]

    @property
    def target(self) -> Key:
        """The figure that a token goes on: one's own to boost, the rival's to attack."""
        seat = self.match.viewer
        return ("figure", seat if isinstance(self.spend, Boost) else 1 - seat)

    def prompt(self) -> Prompt:
        match = self.match
        who = f"{match.people[match.viewer].name}: " * match.shared
        if not self.asked:
            return Prompt(f"{who}{'pick' if who else 'Pick'} your gangster in secret")
        if self.held:
            return Prompt("Put it on the glowing gangster, or in the socket.")
        return Prompt(who + wording.question(match.view) + f" {ICON.lock}" * self.overlooked)

    def advice(self) -> str:
        """How to answer by hand."""
        if not self.asked:
            return ""
        if self.overlooked:
            return "Hide your hand as you answer."
        where = "your gangster to boost" if isinstance(self.spend, Boost) else "your rival to stab"
        return f"Drag an RP on to {where}."

    def pieces_of(self, action: Move) -> Sequence[Key]:
        if isinstance(action, Pick):
            return [("pick", action.gangster)]
        return ["hold" if isinstance(action, Hold) else "spend"]

    def let_go(self) -> None:
        self.held = None

    def right_click(self) -> None:
        if self.overlooked and self.screen.stage.rect("cover").collidepoint(self.screen.cursor.at):
            self.answer(HOLD)
        else:
            self.put_down()

    def line_up(self) -> list[str]:
        roster = list(self.match.view.setup.roster)
        return [roster[(self._first + n) % len(roster)] for n in range(min(ABREAST, len(roster)))]

    def turn_line_up(self, way: int) -> None:
        self._first += way * ABREAST

    def choose(self, gangster: str) -> None:
        screen, self.chosen = self.screen, gangster
        screen.sound("card_swish")
        screen.recompose()
        screen.fx.pop(("figure", self.match.viewer), 1.08)
        if screen.cursor.by_keyboard:
            screen.cursor.focus("confirm")

    def confirm(self) -> None:
        gangster, self.chosen, self._first = self.chosen, None, 0
        if gangster:
            self.attempt(Pick(gangster))

    def uncover(self) -> None:
        self._openly = True

    def answer(self, move: Move) -> None:
        self.put_down()
        if self.overlooked:
            self.screen.cursor.focus(None)  # each way of answering must leave the cursor alike
        self._openly = False
        self.attempt(move)

    def token_hotspot(self, token: Key) -> Hotspot:
        drag = Drag(partial(self._lift, token), self.drop)
        return Hotspot(partial(self._toggle, token), drag=drag, rise=6, focusable=False)

    def drop(self, target: Key | None) -> None:
        if not (self.put_down() and self.asked):
            return
        match = self.match
        if target in ("spend", self.target):
            self.screen.stage.settle()  # or the token would spring back, as if refused
            self._staging.token_dropped = True
            self.answer(self.spend)
            self._staging.token_dropped = False
        elif target in (("figure", 0), ("figure", 1)):
            chain = match.view.chain
            stab = Interrupt() if chain and chain[-1] != match.viewer else Attack()
            refusal = match.why_not(Boost() if target == ("figure", match.viewer) else stab)
            self.refuse(refusal.reason if refusal else "")
        elif target == "hold":
            self.refuse("Holding is free. Just click it.")
        else:
            self.screen.sound("put_down")

    def _lift(self, token: Key) -> list[Key]:
        self.held, self.refusal = token, ""
        self.screen.sound("pick_up")
        return [token]

    def _toggle(self, token: Key) -> None:
        if self.held == token:
            self.drop(None)
        else:
            self._lift(token)
