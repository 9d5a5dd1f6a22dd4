"""What a player can do. A card is named by its id, and a mercenary on the map by its grid."""

from game.rules.contract import Action


class Hire(Action, frozen=True):
    """Play a mercenary onto a grid."""

    card: str
    grid: int


class Cast(Action, frozen=True):
    """Play a spell. One that is aimed at a mercenary has a target."""

    card: str
    target: int | None = None


class Move(Action, frozen=True):
    grid: int
    to: int


class Attack(Action, frozen=True):
    """A lunge names `via`: the last grid before the target, to which it would step back."""

    grid: int
    target: int
    via: int | None = None


class Aim(Action, frozen=True):
    """Choose the mercenary for the pending effect, or then the grid that it is sent to."""

    target: int


class Pick(Action, frozen=True):
    """Choose the card of one's deck that the pending effect puts on top."""

    card: str


class Decline(Action, frozen=True):
    """Let the pending effect go."""


class EndTurn(Action, frozen=True):
    """Always asked for: to end a turn unasked would bar undo, and hint at what the hand holds."""


AnyAction = Hire | Cast | Move | Attack | Aim | Pick | Decline | EndTurn

DECLINE = Decline()
END_TURN = EndTurn()
