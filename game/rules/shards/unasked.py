"""Why a seat gets no say in something that it might expect to answer."""

from typing import NamedTuple

from game.rules.contract import Event, Refusal
from game.rules.phrases import listed
from game.rules.shards import events as e
from game.rules.shards.legality import why_not_counter
from game.rules.shards.state import State

_ON_A_CREATURE = Refusal("An attack on a creature cannot be countered.", "SD-19")
_NO_ATTACK = Refusal("That makes no attack, so the chain ends.", "SD-21")
_BLAST = Refusal("A blast is not an attack, so it cannot be countered.", "SD-34")
_SCORCH = Refusal("A scorch is not an attack, so it cannot be countered.", "SD-34")
_FUMBLE = Refusal("After a fumble there is no second try.", "SD-32")
_BY_DIE = Refusal("The die throws a vie outside the Vying Phase.", "SD-28")
_PETRIFIED = Refusal("A petrified Duelist can do nothing.", "SD-31")
_NO_PLAY = Refusal("No card can be cast or thrown, and no creature is ready.", "SD-6")
_UNARMED = Refusal("It takes a Weapon or a Summon.", "SD-20")


class Unasked(NamedTuple):
    """A seat that was given no choice, and why."""

    seat: int
    reasons: tuple[Refusal, ...]

    @property
    def words(self) -> str:
        return " ".join(why.reason for why in self.reasons)


def unasked(before: State, event: Event) -> Unasked | None:
    """`before` has followed the events up to this one."""
    match event:
        case e.Unanswered(had_answer=False):
            return Unasked(event.seat, _why_no_counter(before, event.seat))
        case e.Chained(link=link) if link.target and link.target.slot is not None:
            if not before.worn(link.target.seat, "shelter"):
                return Unasked(link.target.seat, (_ON_A_CREATURE,))
        case e.Chained(link=link) if event.cancelled and not link.target:
            return Unasked(event.cancelled.seat, (_NO_ATTACK,))
        case e.Damaged(cause="blast" | "scorch"):
            return Unasked(event.target.seat, (_BLAST if event.cause == "blast" else _SCORCH,))
        case e.Fumbled():
            return Unasked(event.target.seat, (_FUMBLE,))
        case e.Passed(why="petrified" | "no_play"):
            return Unasked(event.seat, (_PETRIFIED if event.why == "petrified" else _NO_PLAY,))
        case e.Vied(by="die") if before.setup.vying != "die":
            return Unasked(event.seats[0], (_BY_DIE,))
    return None


def _why_no_counter(state: State, seat: int) -> tuple[Refusal, ...]:
    """What bars each Weapon and Summon in the hand."""
    player = state.players[seat]
    if "petrify" in player.statuses:
        return (_PETRIFIED,)
    barred: dict[Refusal, list[str]] = {}
    for zone, held in enumerate(player.zones):
        card = state.setup.cards[held.card] if held else None
        if card and card.can_counter and (why := why_not_counter(state, seat, zone, card)):
            barred.setdefault(why, []).append(card.name)
    return tuple(
        Refusal(f"{listed(dict.fromkeys(names))}: {why.reason}", why.rule)
        for why, names in barred.items()
    ) or (_UNARMED,)
