"""Work that waits on a state's agenda, so that a turn can stop for a decision and go on."""

import msgspec

from game.rules.shards.cards import Effect, Trigger
from game.rules.shards.moves import Counter, Play, Target


class _Step(msgspec.Struct, frozen=True, gc=False, tag=True, tag_field="step"):
    """Saves hold the class name, so a rename migrates."""


class BeginTurn(_Step, frozen=True):
    seat: int


class Nerve(_Step, frozen=True):
    """SD-32: the paralysed actor vies. A loss drops the next step."""

    actor: Target
    rival: int | None


class Perform(_Step, frozen=True):
    seat: int
    move: Play | Counter


class OfferCounter(_Step, frozen=True):
    """Ask the target of the chain's last attack for an answer."""


class Land(_Step, frozen=True):
    """The chain's last attack hits."""


class Spring(_Step, frozen=True):
    """A Helper's trap goes off."""

    helper: Target
    trigger: Trigger
    subject: Target


class Resolve(_Step, frozen=True):
    """One effect of a card that `source` is, wears or cast, or of its house rule."""

    source: Target
    card: str
    effect: Effect
    subject: Target | None


class EndTurn(_Step, frozen=True):
    pass


class Reckon(_Step, frozen=True):
    """Between turns: house rules' moments come, and then the dead and the losers go."""


class Chime(_Step, frozen=True):
    """Sets off all that waits for a round's start or end."""

    trigger: Trigger


class Shuffle(_Step, frozen=True):
    """Hands go back into decks. `penalised` ran away holding four cards (SD-7)."""

    penalised: int | None


class BeginVying(_Step, frozen=True):
    pass


class NextRound(_Step, frozen=True):
    pass


Step = (
    BeginTurn
    | Nerve
    | Perform
    | OfferCounter
    | Land
    | Spring
    | Resolve
    | EndTurn
    | Reckon
    | Chime
    | Shuffle
    | BeginVying
    | NextRound
)
