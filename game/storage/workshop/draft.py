"""A Crystal Clash card as its maker has it just now, which need not be a legal one."""

from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

import msgspec

from game.content.crystal import read_card
from game.content.faults import Faults, Place
from game.rules.crystal.cards import UNCOUNTED_KINDS, Effect, Hero, Kin, Member, Rarity, Trick

Role = Literal["member", "hero"]
FIRST_EFFECTS: dict[Role, tuple[Effect, ...]] = {
    "member": (Effect("energy", 1),),
    "hero": (Effect("damage", 3),),
}


class Draft(msgspec.Struct, frozen=True, kw_only=True):
    """A card as its maker has it, legal or not.

    It has the fields of both roles, so that trying the other one loses nothing.
    """

    role: Role = "member"
    name: str = ""
    flavour: str = ""
    picture: Path | None = None
    rarity: Rarity = "common"
    effects: tuple[Effect, ...] = FIRST_EFFECTS["member"]
    numbers: tuple[int, ...] = ()
    trick: Trick | None = None
    kin: Kin | None = None
    cost: int = 3
    barrier_look: str = "shield_wall"

    @classmethod
    def of(cls, card: Hero | Member, picture: Path | None) -> Self:
        given = msgspec.structs.asdict(card)
        fields = {name: given[name] for name in cls.__struct_fields__ if name in given}
        return cls(role="hero" if isinstance(card, Hero) else "member", picture=picture, **fields)

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    def entry(self) -> dict[str, Any]:
        """Its fields as a data file has them, but for the portrait. None is a field left out."""
        effects = [msgspec.to_builtins(effect) for effect in self.effects]
        for effect in effects:
            if effect["do"] in UNCOUNTED_KINDS:
                del effect["amount"]
        own: dict[str, Any] = {"numbers": list(self.numbers), "trick": self.trick, "kin": self.kin}
        if self.role == "hero":
            own = {"cost": self.cost, "barrier_look": self.barrier_look}
        words = {"name": self.name.strip(), "rarity": self.rarity}
        return words | own | {"effects": effects, "flavour": self.flavour.strip() or None}


class Fault(NamedTuple):
    field: str
    """Such as "numbers" or "effects[1].do"."""
    problem: str


class CheckedDraft(NamedTuple):
    """A card, or else what the content reader has against it."""

    card: Hero | Member | None
    faults: tuple[Fault, ...]


@lru_cache(maxsize=32)
def check_draft(draft: Draft, key: str = "draft") -> CheckedDraft:
    faults = Faults()
    raw = {name: value for name, value in draft.entry().items() if value is not None}
    card = read_card(draft.role, key, raw, Place(Path("draft")), faults)
    return CheckedDraft(card, tuple(Fault(*line.split(": ", 2)[1:]) for line in faults.lines))
