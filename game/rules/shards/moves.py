"""What a player can do. Zones and slots count from 0 here, and from 1 on the table."""

from typing import Literal

import msgspec

from game.rules.contract import Action

Sign = Literal["rock", "star", "paper", "lizard", "scissors"]


class Target(msgspec.Struct, frozen=True, gc=False):
    """A seat's Duelist, or the creature in one of its slots."""

    seat: int
    slot: int | None = None


class Cast(Action, frozen=True):
    """Play the card in a zone. Only a Weapon, or a Summon with power, has a target."""

    zone: int
    target: Target | None = None
    slot: int | None = None
    """SD-35: where a roaming creature enters, if not in the slot by its zone."""

    @property
    def column(self) -> int:
        return self.zone if self.slot is None else self.slot


class Capture(Action, frozen=True):
    """SD-17: discard the card in a zone to make the Duelist's own attack."""

    zone: int
    target: Target


class Attack(Action, frozen=True):
    slot: int
    target: Target


class UseAbility(Action, frozen=True):
    slot: int


class Rouse(Action, frozen=True):
    """SD-31: give the turn to a petrified creature, which frees it."""

    slot: int


class Pass(Action, frozen=True):
    pass


class Counter(Action, frozen=True):
    """Answer the chain's last attack with the card in a zone."""

    zone: int


class Decline(Action, frozen=True):
    """Let the chain's last attack land."""


class CurseZones(Action, frozen=True):
    """SD-33: (0, 2) or (1, 3)."""

    zones: tuple[int, ...]


class ChooseRival(Action, frozen=True):
    """SD-29: whom to vie with."""

    seat: int


class Throw(Action, frozen=True):
    """Pick one secret sign. The last one that a vie asks for locks them all."""

    sign: Sign


Play = Cast | Capture | Attack | UseAbility | Rouse
"""SD-8: the moves that zero an idle count."""
Move = Play | Pass | Counter | Decline | CurseZones | ChooseRival | Throw

PASS = Pass()
DECLINE = Decline()
CURSES = (CurseZones((0, 2)), CurseZones((1, 3)))
