"""A person's part in a run: getting about, handling things, shopping and trading."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.ecs.components import Key
from game.rules.fortress import actions as a
from game.rules.fortress.actions import AnyAction, Goods
from game.rules.fortress.state import View
from game.scenes.fortress import forecast, words
from game.scenes.fortress.board import Board
from game.scenes.fortress.handling import Handling, slot_of
from game.scenes.fortress.layout import CHOICES
from game.scenes.fortress.outlook import GuardOdds
from game.scenes.fortress.secrecy import hides_secrets
from game.scenes.fortress.staging import FortressMatch, FortressStaging
from game.scenes.fortress.walking import Walking
from game.scenes.screen import Screen
from game.scenes.table.input import TableInput
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT


@dataclass
class Trade:
    partner: int
    goods: list[Goods] = field(default_factory=lambda: [None, None])
    """What the viewer would give, and take."""


class FortressInput(TableInput[View, AnyAction]):
    """Holds a trade in the making, and has a part for each other gesture."""

    def __init__(
        self, screen: Screen, match: FortressMatch, staging: FortressStaging, board: Board
    ) -> None:
        super().__init__(screen, match)
        self._staging, self.board = staging, board
        self.walking, self.handling = Walking(self, board, staging.goals), Handling(self)
        self.trade: Trade | None = None
        self.guard_odds = GuardOdds()
        self._shopping = False
        self._asked = match.view.prompt

    @property
    def holding(self) -> bool:
        """Only while it is dragged. What is picked by a click has buttons, whose tips must show."""
        return self.screen.cursor.dragging and self.handling.held is not None

    @property
    def overlooked(self) -> bool:
        return hides_secrets(self.match)

    @property
    def at_counter(self) -> bool:
        return self._shopping or self.trade is not None

    @property
    def hides_maze(self) -> bool:
        """Whether a counter, or cards to choose from, stand over it."""
        choosing = self.match.view.prompt in ("level", "blessing", "talent") and self.match.legal
        return self.at_counter or bool(choosing) or self.board.shows_event

    def prompt(self) -> Prompt:
        if self.trade:
            return Prompt("Click what each of you would give, then make the offer.")
        if thing := self.handling.held:
            return Prompt(self.handling.advice(thing))
        view, way = self.match.view, self.walking.way
        if self._staging.peeking:
            return Prompt(
                "Name a way out, or go back."
                if view.own.fight and view.own.fight.may_flee
                else "You are locked in combat."
            )
        if self.walking.digging:
            return Prompt(f"Click a wall to dig at it. {forecast.digging(view)}")
        return Prompt(forecast.walk(view, way) if way else words.question(view))

    def pieces_of(self, action: AnyAction) -> Sequence[Key]:
        """A button has its action for a key, and so has a mark on the maze."""
        view = self.match.view
        keys: list[Key] = [action, ("mark", action)]
        match action:
            case a.Buy(item):
                keys += [("ware", item)]
            case a.Equip(slot, item):
                keys += [("spare", item), ("slot", slot)]
            case a.Dump(item) | a.Sell(item) | a.Consume(item) | a.Throw(item):
                keys += [("spare", item), ("worn", slot_of(view.own, item))]
            case a.Flip(colour):
                keys.append(("intuition", a.Intuition(colour), 1))
            case a.Play(card) | a.Discard(card):
                keys.append(("intuition", card, 1))
            case a.ChooseStrike(strike, card):
                keys += [
                    a.ChooseStrike(strike, self.handling.payment() or card),
                    ("intuition", card, 1),
                ]
            case a.Flee():
                keys.append("flee")
            case a.Dig():
                keys.append("dig")
            case a.Offer() | a.SwapClues():
                keys.append("trade")
        return keys

    def first_focus(self) -> Vector2:
        """Beside the hero while there is a way to choose, and otherwise on the first button."""
        asked = self.match.view.prompt
        if asked == "turn" and not self.handling.held:
            return self.board.hero_place(self._staging.actor)
        on_the_maze = asked == "entrance" or self.hides_maze
        return Vector2(self.board.areas.view.center if on_the_maze else CHOICES.midtop)

    def let_go(self) -> None:
        self.handling.held, self.walking.digging, self.trade = None, False, None
        self._staging.peeking = False

    def put_down(self) -> bool:
        half_done = bool(self.handling.held or self.walking.digging or self.trade)
        half_done = half_done or self._staging.peeking
        return super().put_down() or half_done

    def view_changed(self) -> None:
        super().view_changed()
        self.walking.reset()
        self.guard_odds.forget()
        asked = self.match.view.prompt
        if self._asked != asked:  # a new question starts on its own main choice
            self._asked = asked
            self.screen.cursor.forget()
        self._shopping = asked == "shop" and bool(self.match.legal)

    def attempt(self, action: AnyAction, culprit: Key = PROMPT) -> bool:
        if action in self.match.legal:
            self.put_down()
            self.walking.reset()
        taken = super().attempt(action, culprit)
        if taken and isinstance(action, a.Leave | a.Stay):  # they have no event of their own
            self.screen.sound("door" if isinstance(action, a.Leave) else "block")
        return taken

    def taking(self, action: AnyAction) -> Callable[[], None]:
        """The press of something that stands for an action."""

        def press() -> None:
            self.attempt(action)

        return press

    def toggle_secrets(self) -> None:
        self._staging.looking, self.match.alone = not self._staging.looking, False
        self.screen.cut()

    def take_back(self) -> None:
        self._staging.news = ""
        self.match.undo()

    def start_fleeing(self) -> None:
        self._staging.peeking = True

    def trade_with(self, partner: int) -> None:
        self.trade = Trade(partner)

    def choose_goods(self, half: int, thing: Goods) -> None:
        if trade := self.trade:
            trade.goods[half] = None if trade.goods[half] == thing else thing
            self.screen.sound("put_down")
