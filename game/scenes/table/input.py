"""What every table does with a person's clicks, drags and keys."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

import pygame

from game.ecs.components import Key
from game.rules.contract import ActionT, ViewT
from game.scenes.screen import Screen
from game.scenes.table.match import ShownMatch
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT

UNDO_KEYS = (pygame.K_u, pygame.K_BACKSPACE)


class TableInput(ABC, Generic[ViewT, ActionT]):
    """Turns gestures into actions, and holds whatever the viewer has half done."""

    def __init__(self, screen: Screen, match: ShownMatch[ViewT, ActionT]) -> None:
        self.screen, self.match = screen, match
        self.refusal = ""
        """Why the last gesture did nothing. It takes the prompt's place."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """What to do next. It is asked only while the viewer has a decision."""

    @abstractmethod
    def pieces_of(self, action: ActionT) -> Sequence[Key]:
        """The things on the stage by which an action is taken, for a hint to ring."""

    @property
    @abstractmethod
    def holding(self) -> bool:
        """Whether something has been picked up."""

    @abstractmethod
    def let_go(self) -> None:
        """Drops what has been picked up."""

    @property
    def overlooked(self) -> bool:
        """Whether another person is watching the screen while the viewer decides in secret."""
        return False

    def put_down(self) -> bool:
        """Leaves off whatever is half done, and says whether there was anything."""
        held, self.refusal = self.holding, ""
        self.let_go()
        return held

    def right_click(self) -> None:
        self.put_down()

    def view_changed(self) -> None:
        """The view and the legal actions have just been replaced."""
        self.put_down()

    def attempt(self, action: ActionT, culprit: Key = PROMPT) -> bool:
        """Takes an action, or has the prompt say why not."""
        self.refusal = ""
        if refusal := self.match.act(action):
            self.refuse(refusal.reason, culprit)
        return refusal is None

    def refuse(self, reason: str, culprit: Key = PROMPT, rule: str = "") -> None:
        self.refusal = reason
        self.match.refused_by = rule or self.match.refused_by
        self.screen.rebuff(culprit)
